"""The board as doors and gaps have left it: the ways across each border, and what is in sight."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.conan.constants import CLIMB, FLYING, INTANGIBLE, SWIMMING, WALL_WRECKER
from game.conan.definitions import Door
from game.core.board import Board, Pair, pair

TERRAIN_SKILLS = frozenset({CLIMB, FLYING, INTANGIBLE, SWIMMING, WALL_WRECKER})
NO_DOORS = "cannot open doors"
NO_FALLS = "cannot fall"

# What crossing a border may do besides moving the model.
OPENS = "opens"
WRECKS = "wrecks"
FALLS = "falls"

_PLAIN = ("open", "gap")
_FLOWN_OVER = (*_PLAIN, "flap", "boulders", "parapet", "ledge")

Gait = frozenset[str]


def key_trait(item: str) -> str:
    return f"carries {item}"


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
        self._ways: dict[tuple[str, Gait], Ways] = {}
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
        if (known := self._ways.get((origin, gait))) is None:
            found: list[Way] = []
            for area in self.board.areas[origin].borders:
                tries = [self.way(origin, area, kind, gait) for kind in self.borders(origin, area)]
                usable = [way for way in tries if isinstance(way, Way)]
                usable.sort(key=lambda way: (way.cost, bool(way.effect)))
                found += [way._replace(cheapest=way is usable[0]) for way in usable]
            known = self._ways[origin, gait] = _interned(tuple(found))
        return known

    def way(self, origin: str, area: str, kind: str, gait: Gait) -> Way | str:
        """Price one kind of border, or say why ``{model}`` cannot cross it."""
        if INTANGIBLE in gait or (FLYING in gait and kind in _FLOWN_OVER):
            return Way(area, kind, 1, ())
        barrier = self._barrier(origin, area, kind, gait)
        if isinstance(barrier, str):
            return barrier
        hindering_cost, effect = barrier
        extras = [(kind.replace("-", " "), hindering_cost)] if hindering_cost else []
        if FLYING not in gait:
            ground = self.board.areas[area].kind
            if ground == "water" and SWIMMING not in gait:
                return "only a model with Swimming enters water"
            if ground == "rock-slide" and CLIMB not in gait:
                extras.append(("rock slide", 2))
            extras += self.wading(origin, gait)
        return Way(area, kind, 1 + sum(points for _, points in extras), tuple(extras), effect)

    def wading(self, origin: str, gait: Gait) -> list[tuple[str, int]]:
        wet = self.board.areas[origin].kind == "water"
        return [("water", 1)] if wet and FLYING not in gait and INTANGIBLE not in gait else []

    def _barrier(self, origin: str, area: str, kind: str, gait: Gait) -> tuple[int, str] | str:
        match kind:
            case "open" | "gap":
                return 0, ""
            case "flap":
                return 1, ""
            case "boulders":
                return (2, "") if CLIMB in gait else "only a model with Climb crosses boulders"
            case "wooden-wall":
                if WALL_WRECKER in gait:
                    return 2, WRECKS
                return "only a model with Wall Wrecker breaks through a wooden wall"
            case "parapet":
                if self.board.areas[origin].level <= self.board.areas[area].level:
                    return "a parapet is crossed only from above"
                return "the bearer of {burden} cannot leap" if NO_FALLS in gait else (0, FALLS)
            case "door":
                return self._door(self.doors[pair(origin, area)], gait)
            case "barricade":
                return "the barricade must be broken first"
        return f"a {kind} is in the way"

    def _door(self, door: Door, gait: Gait) -> tuple[int, str] | str:
        shut = self.is_locked(door) and not (door.key and key_trait(door.key) in gait)
        if not shut and NO_DOORS not in gait:
            return 1, OPENS
        if WALL_WRECKER in gait and not door.sturdy:
            return 2, OPENS
        return "the door is locked" if shut else "{model} cannot open doors"
