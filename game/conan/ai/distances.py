"""How far away things are over several turns, in movement points or gems."""

from functools import lru_cache
from heapq import heappop, heappush

from game.conan import stats
from game.conan.ai.traits import is_jump
from game.conan.compile import Definitions
from game.conan.definitions import Door, Gait, Kit, Sheet
from game.conan.terrain import FALLS, Terrain

FAR = 40.0
"""The distance to what cannot be reached."""
FALL_WOUND = 2.0
"""The detour that is worth making to avoid one wound of a fall."""
_DESPERATE = 20.0
"""The same for a fall that may well kill."""
_JUMP = 1.5
"""A teleport is dearer than its gem, since free movement cannot pay for it."""

Areas = tuple[str, ...]
Tolls = tuple[tuple[str, float], ...]
"""What each area adds to a walk: its enemies to leaving it, or a hazard to entering it."""
Field = dict[str, float]


def forcing(terrain: Terrain, door: Door) -> float:
    """Roughly the gems that it takes to pick or break a door that is in the way."""
    picking = 2.0 * door.difficulty + 2 if door.difficulty is not None else FAR
    breaking = door.life + 2.0 * door.armor + 2 if door.life else FAR
    return min(picking if terrain.is_locked(door) else FAR, breaking)


class Distances:
    """For one state of the doors and one way of getting about."""

    def __init__(
        self, terrain: Terrain, gait: Gait, fall: float, jump: float, hero: bool, hazards: Tolls
    ) -> None:
        self._entries: dict[str, list[tuple[str, float]]] = {key: [] for key in terrain.board.areas}
        self._fields: dict[Areas, Field] = {}
        self.toward = _Toward(self)
        """By a single goal."""
        self.steps: dict[str, Field] = {}
        for origin, area in terrain.board.areas.items():
            steps = self.steps[origin] = dict.fromkeys(area.borders, jump) if jump else {}
            for way in terrain.ways(origin, gait):
                cost = way.cost + (fall if way.effect == FALLS else 0.0)
                steps[way.area] = min(cost, steps.get(way.area, FAR))
            for door in terrain.doors.values():
                if hero and origin in door.areas:
                    steps.setdefault(door.beyond(origin), 1 + forcing(terrain, door))
            steps.update({there: steps[there] + toll for there, toll in hazards if there in steps})
            for there, cost in steps.items():
                self._entries[there].append((origin, cost))

    def to(self, goals: Areas) -> Field:
        """From every area to the nearest of these, over an empty board."""
        if (field := self._fields.get(goals)) is None:
            field = self._fields[goals] = self.spread(goals, ())
        return field

    def spread(self, goals: Areas, tolls: Tolls, flees: bool = False) -> Field:
        field, hindering_cost = dict.fromkeys(self._entries, FAR), dict(tolls)
        field.update({goal: 1 + hindering_cost.get(goal, 0.0) if flees else 0.0 for goal in goals})
        queue = sorted([(field[goal], goal) for goal in goals])
        while queue:
            distance, area = heappop(queue)
            if distance > field[area]:
                continue
            for origin, cost in self._entries[area]:
                further = distance + cost + hindering_cost.get(origin, 0.0)
                if further < field[origin]:
                    field[origin] = further
                    heappush(queue, (further, origin))
        return field

    def road(self, origin: str, goals: Areas, most: int) -> list[str]:
        """The first few areas of the shortest way, starting with the origin."""
        field, road = self.to(goals), [origin]
        while len(road) < most and 0 < field[road[-1]] < FAR:
            steps = self.steps[road[-1]]
            road.append(min(steps, key=lambda area: steps[area] + field[area]))
        return road


class _Toward(dict[str, Field]):
    def __init__(self, distances: Distances) -> None:
        self._distances = distances

    def __missing__(self, area: str) -> Field:
        field = self[area] = self._distances.to((area,))
        return field


@lru_cache(maxsize=1024)
def through_crowds(distances: Distances, goals: Areas, tolls: Tolls, flees: bool = False) -> Field:
    return distances.spread(goals, tolls, flees) if tolls or flees else distances.to(goals)


@lru_cache(maxsize=4096)
def distances_for(
    defs: Definitions,
    terrain: Terrain,
    sheet: Sheet,
    kit: Kit,
    hazards: Tolls,
    wound: float = FALL_WOUND,
) -> Distances:
    dice = defs.leap_dice if kit.stats.usual[stats.SOFT_LANDING] else defs.fall_dice
    wounds = sum(die.mean for die in dice)
    fall = wound * wounds if wounds < sheet.life / 2 else _DESPERATE
    return _shared(terrain, kit.gait, fall, jump_cost(sheet, kit), sheet.hero, hazards)


def jump_cost(sheet: Sheet, kit: Kit) -> float:
    """Of teleporting across one border; 0 for a model that cannot."""
    jumps = [spell.cost for spell in sheet.spells if is_jump(spell)]
    return _JUMP * min(jumps) if jumps and kit.stats.usual[stats.CASTS] else 0.0


_shared = lru_cache(maxsize=512)(Distances)
