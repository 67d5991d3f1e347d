"""The board as doors and gaps have left it: the ways across each border, and what is in sight."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.conan import stats
from game.conan.definitions import Door, Gait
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

    __slots__ = ()
    __hash__ = object.__hash__


@lru_cache(maxsize=1 << 14)
def _interned(ways: tuple[Way, ...]) -> Ways:
    return Ways(ways)


class Terrain:
    """Shared by every state with the same doors and gaps, so its answers are worth keeping."""

    def __init__(
        self, board: Board, doors: Iterable[Door], unlocked: Collection[str], gaps: Iterable[Pair]
    ) -> None:
        self.board = board
        self.doors = {door.areas: door for door in doors}
        self.unlocked = unlocked
        self.gaps = frozenset(gaps)
        self.locks = [door for door in self.doors.values() if self.is_locked(door)]
        self._ways: dict[Gait, dict[str, Ways]] = defaultdict(dict)
        self._sights: dict[str, tuple[str, ...]] = {}
        self._adjoining: dict[str, tuple[str, ...]] = {}

    def borders(self, origin: str, area: str) -> tuple[str, ...]:
        """The kinds of border between two areas now."""
        kinds = self.board.areas[origin].borders.get(area, ())
        between = pair(origin, area)
        door = self.doors.get(between)
        if door and door.barricade:
            return ("barricade",)
        if between in self.gaps:
            kinds = ("gap", *(kind for kind in kinds if kind != "wooden-wall"))
        return tuple("door" if door and kind == "open" else kind for kind in kinds)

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
        return door.locked and door.id not in self.unlocked

    def sight(self, origin: str) -> tuple[str, ...]:
        """The areas in sight, starting with this one."""
        if (seen := self._sights.get(origin)) is None:
            here = self.board.areas[origin]
            clear = [
                area
                for area in here.sees
                if self.doors.keys().isdisjoint(self.board.crossings.get(pair(origin, area), ()))
                and pair(origin, area) not in self.doors
            ]
            gaps = [area for area in here.borders if pair(origin, area) in self.gaps]
            seen = self._sights[origin] = tuple(dict.fromkeys([origin, *clear, *gaps]))
        return seen

    def ways(self, origin: str, gait: Gait) -> Ways:
        """Every way out of an area for such a model; to each neighbour, the cheapest first."""
        if (known := self._ways[gait].get(origin)) is None:
            found: list[Way] = []
            for area in self.board.areas[origin].borders:
                tries = [self.way(origin, area, kind, gait) for kind in self.borders(origin, area)]
                usable = [way for way in tries if isinstance(way, Way)]
                usable.sort(key=lambda way: (way.cost, bool(way.effect)))
                found += [way._replace(cheapest=way is usable[0]) for way in usable]
            known = self._ways[gait][origin] = _interned(tuple(found))
        return known

    def way(self, origin: str, area: str, kind: str, gait: Gait) -> Way | Barred:
        """Price one kind of border."""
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
        shut = self.is_locked(door) and door.key not in gait.keys
        if not shut and gait.door < NEVER:
            return gait.door, OPENS
        if gait.door_wrecking < NEVER and not door.sturdy:
            return gait.door_wrecking, OPENS
        return Barred("the door is locked") if shut else Barred("{model} cannot open doors", "door")
