"""The board as play has left it: the ways across each border, and what is in sight."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.conan import stats
from game.conan.definitions import Door, Gait, Mark
from game.core.board import Board, Pair, pair
from game.script.values import NEVER

# What crossing a border may do besides moving the model.
OPENS = "opens"
WRECKS = "wrecks"
FALLS = "falls"

_BARRIERS = {
    stats.FLAP: ("", "{model} cannot pass a flap"),
    stats.BOULDERS: ("", "only a model with {skills} crosses boulders"),
    stats.WOODEN_WALL: (WRECKS, "only a model with {skills} breaks through a wooden wall"),
    stats.PARAPET: (FALLS, "{model} cannot leap"),
}
"""The kinds of border whose cost is the stat of that name: what crossing does, and why not."""
_PLAIN = ("open", "gap")
_OPAQUE = ("wall", "wooden-wall", "flap")
_FLOWN_OVER = (*_PLAIN, "flap", "boulders", "parapet", "ledge")


class Way(NamedTuple):
    """One way across one border."""

    area: str
    via: str
    cost: int
    """Movement points, before hindering."""
    extras: tuple[tuple[str, int], ...]
    """What the cost holds beyond 1 for the border, such as ``("flap", 1)``."""
    effect: str = ""
    cheapest: bool = True


class Barred(NamedTuple):
    """Why a border cannot be crossed."""

    reason: str
    """With ``{model}``, and ``{skills}`` for those that lower the stat."""
    stat: str = ""
    """The cost that is ``never``, if that is why."""


class Ways(tuple[Way, ...]):
    """The ways out of an area. Equal ones are made only once, so they hash cheaply by identity."""

    __hash__ = object.__hash__

    def __init__(self, ways: Iterable[Way]) -> None:
        self.areas = frozenset(way.area for way in self)
        self.dearest = max((way.cost for way in self), default=0)


@lru_cache(maxsize=1 << 14)
def _interned(ways: tuple[Way, ...]) -> Ways:
    return Ways(ways)


@lru_cache(maxsize=1 << 12)
def _line(board: Board, ends: Pair) -> tuple[str, ...]:
    """The areas that a sight line runs over, with its ends."""
    return (*ends, *board.areas_along(*ends))


class Terrain:
    """Shared by every state with the same doors and gaps, so it caches its answers."""

    def __init__(
        self,
        board: Board,
        doors: Iterable[Door],
        unlocked: Collection[str],
        gaps: Iterable[Pair],
        locked: Collection[str] = (),
        rebuilt: Iterable[tuple[str, str, str]] = (),
        marks: Iterable[tuple[str, Mark]] = (),
        intact: "Terrain | None" = None,
    ) -> None:
        """``intact`` is the same without the gaps, which already knows most of the answers."""
        self.board, self.intact = board, intact
        self.marks = tuple(marks)
        self.doors = {door.areas: door for door in doors}
        self.unlocked, self.locked = unlocked, locked
        self.rebuilt = {(one, other): kind for one, other, kind in rebuilt}
        self.gaps = frozenset(gaps)
        self.locks = [door for door in self.doors.values() if self.is_locked(door)]
        self._ways: dict[Gait, dict[str, Ways]] = defaultdict(dict)
        self._sights: dict[str, tuple[str, ...]] = {}
        self._adjoining: dict[str, tuple[str, ...]] = {}

    def borders(self, origin: str, area: str) -> tuple[str, ...]:
        """The kinds of border between two areas now."""
        between = pair(origin, area)
        kinds = self._built(between)
        door = self.doors.get(between)
        if door and door.barricade:
            return ("barricade",)
        if between in self.gaps:
            kinds = ("gap", *(kind for kind in kinds if kind != "wooden-wall"))
        if door is None:
            return kinds
        opening = self.opening(between)
        return (
            tuple("door" if kind == opening else kind for kind in kinds)
            if opening
            else ("door", *kinds)
        )

    def opening(self, between: Pair) -> str:
        """The kind of border that a door there closes. With none, it makes a way of its own."""
        return next((kind for kind in ("open", "flap") if kind in self._built(between)), "")

    def _built(self, between: Pair) -> tuple[str, ...]:
        if between in self.rebuilt:
            return (self.rebuilt[between],)
        return self.board.areas[between[0]].borders.get(between[1], ())

    def is_open(self, origin: str, area: str) -> bool:
        return any(kind in _PLAIN for kind in self.borders(origin, area))

    def adjoining(self, origin: str) -> tuple[str, ...]:
        """The neighbours across an open border or a flap."""
        if (areas := self._adjoining.get(origin)) is None:
            areas = self._adjoining[origin] = tuple(
                area
                for area in self.board.areas[origin].borders
                if self.is_open(origin, area) or "flap" in self.borders(origin, area)
            )
        return areas

    def is_locked(self, door: Door) -> bool:
        return (door.locked or door.id in self.locked) and door.id not in self.unlocked

    def sight(self, origin: str) -> tuple[str, ...]:
        """The areas in sight, starting with this one."""
        if (seen := self._sights.get(origin)) is None:
            here = self.board.areas[origin]
            clear = [
                area
                for area in here.sees
                if self._screens.isdisjoint(self.board.crossings.get(pair(origin, area), ()))
                and pair(origin, area) not in self._screens
            ]
            gaps = [area for area in here.borders if pair(origin, area) in self._windows]
            others = [area for area in (*clear, *gaps) if not self._is_obscured(origin, area)]
            seen = self._sights[origin] = tuple(dict.fromkeys([origin, *others]))
        return seen

    def _is_obscured(self, origin: str, area: str) -> bool:
        obscured = {where for where, mark in self.marks if mark.blocks_sight}
        return bool(obscured) and not obscured.isdisjoint(_line(self.board, pair(origin, area)))

    def barred(self, gait: Gait) -> set[str]:
        """The areas that a mark keeps such a model out of."""
        return {area for area, mark in self.marks if mark.ability in gait.shut}

    @cached_property
    def _screens(self) -> set[Pair]:
        """The borders at which a door or a rule cuts the map's sight lines."""
        doors = [door for door in self.doors.values() if not door.see_through]
        walls = {between for between, kind in self.rebuilt.items() if kind in _OPAQUE}
        return walls | {door.areas for door in doors if door.barricade or self.opening(door.areas)}

    @cached_property
    def _windows(self) -> set[Pair]:
        """The borders across which neighbours see each other, whatever the map says."""
        clear = {between for between, kind in self.rebuilt.items() if kind == "open"}
        doors = {door.areas for door in self.doors.values() if door.see_through}
        return (clear - self._screens) | doors | self.gaps

    def ways(self, origin: str, gait: Gait) -> Ways:
        """Every way out of an area for such a model; to each neighbour, the cheapest first."""
        if (known := self._ways[gait].get(origin)) is None:
            known = self._ways[gait][origin] = self._find_ways(origin, gait)
        return known

    def _find_ways(self, origin: str, gait: Gait) -> Ways:
        if self.intact and not any(origin in gap for gap in self.gaps):
            return self.intact.ways(origin, gait)
        found: list[Way] = []
        for area in self.board.areas[origin].borders:
            tries = [self.way(origin, area, kind, gait) for kind in self.borders(origin, area)]
            usable = [way for way in tries if isinstance(way, Way)]
            usable.sort(key=lambda way: (way.cost, bool(way.effect)))
            found += [way._replace(cheapest=way is usable[0]) for way in usable]
        return _interned(tuple(found))

    def way(self, origin: str, area: str, kind: str, gait: Gait) -> Way | Barred:
        """Price one kind of border."""
        marks = [mark for where, mark in self.marks if where == area]
        for mark in marks:
            if mark.ability in gait.shut:
                return Barred(f"{mark.name} keeps {{model}} out")
        if gait.phases or (gait.flies and kind in _FLOWN_OVER):
            return Way(area, kind, 1, ())
        barrier = self._barrier(origin, area, kind, gait)
        if isinstance(barrier, Barred):
            return barrier
        points, effect = barrier
        extras = [(kind.replace("-", " "), points)]
        ground = "" if gait.flies else self.board.areas[area].kind
        if ground == "water":
            if gait.water >= NEVER:
                return Barred("only a model with {skills} enters water", stats.WATER)
            extras.append(("water", gait.water))
        if ground == "rock-slide":
            if gait.rock_slide >= NEVER:
                return Barred("{model} cannot enter a rock slide", stats.ROCK_SLIDE)
            extras.append(("rock slide", gait.rock_slide))
        extras.append(("water", self.wading(origin, gait)))
        extras += [(mark.name.lower(), mark.entry_cost) for mark in marks if not gait.flies]
        paid = tuple(extra for extra in extras if extra[1])
        return Way(area, kind, 1 + sum(points for _, points in paid), paid, effect)

    def wading(self, origin: str, gait: Gait) -> int:
        wet = self.board.areas[origin].kind == "water" and not (gait.flies or gait.phases)
        return gait.wading if wet else 0

    def _barrier(self, origin: str, area: str, kind: str, gait: Gait) -> tuple[int, str] | Barred:
        if kind in _PLAIN:
            return 0, ""
        if kind == "door":
            return self._door(self.doors[pair(origin, area)], gait)
        if kind == "barricade":
            return Barred("the barricade must be broken first")
        if kind not in _BARRIERS:
            return Barred(f"a {kind} is in the way")
        if kind == "parapet" and self.board.areas[origin].level <= self.board.areas[area].level:
            return Barred("a parapet is crossed only from above")
        effect, reason = _BARRIERS[kind]
        points: int = getattr(gait, kind.replace("-", "_"))
        return (points, effect) if points < NEVER else Barred(reason, kind)

    def _door(self, door: Door, gait: Gait) -> tuple[int, str] | Barred:
        locked = self.is_locked(door) and door.key not in gait.keys
        flap = gait.flap if self.opening(door.areas) == "flap" and not gait.flies else 0
        if not (locked or door.id in gait.shut) and gait.door + flap < NEVER:
            return gait.door + flap, "" if door.stays_shut else OPENS
        if gait.door_wrecking < NEVER and not door.sturdy:
            return gait.door_wrecking, OPENS
        if door.id in gait.shut:
            return Barred(f"{door.name} is shut to {{model}}")
        return (
            Barred("the door is locked") if locked else Barred("{model} cannot open doors", "door")
        )
