"""Sharing the errands among the heroes, and putting each hero's in order."""

from collections.abc import Callable
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai.distances import FAR, Areas, Distances, Tolls, distances_for, jump_cost
from game.conan.ai.errands import GAP, HOPELESS, Errand, Needs, Quest
from game.conan.ai.values import punch
from game.conan.compile import Definitions
from game.conan.definitions import Kit, Sheet
from game.conan.state import Model, State
from game.conan.terrain import Terrain

_ORDERED = 4
"""Only so many of a hero's errands are tried in every order."""
_SHARED = 9
"""Of a longer quest, only the nearest errands are shared out."""
_BARRED = 14.0
"""The walk to an errand that nobody can reach yet."""
_ESCORT = 0.8
_USUAL_STRIDE = 3.3
_BOUGHT = 0.43
"""The share of its Move limit that a hero buys in a turn."""
_JUMPING = 0.9
_HANDING_OVER = 0.3
_FIRST = FAR
"""A kill that other errands wait for is dealt before them, so that the best fighter is free."""

Walker = tuple[str, str, tuple[str, ...], Tolls]
"""A hero, its area, what it carries and its hazards."""


class Tour(NamedTuple):
    goal: Areas
    """Where the hero is bound now. Empty if nowhere."""
    purpose: str
    pull: float
    """The effort that each point of distance to there stands for."""
    rest: float
    """The effort from there on."""
    length: float
    """All of it, fights included, to set against the clock."""
    errand: Errand | None = None
    role: str = "help"
    """``errand``, ``leave``, ``bring`` or ``help``."""


class Assignment(NamedTuple):
    tours: dict[str, Tour]
    later: float


def assignment_for(state: State, needs: Needs, hazards: Callable[[Model], Tolls]) -> Assignment:
    walkers = tuple([(h.id, h.area, h.carries, hazards(h)) for h in state.heroes()])
    quests = tuple([quest for quest in needs.quests if is_for_heroes(state, quest)])
    cargo, leavers, beyond = tuple(needs.cargo), tuple(needs.leavers), 0.0
    if any(len(quest.errands) > _SHARED for quest in quests):
        beyond = Needs(list(quests)).size()
        quests = tuple([_nearest(state, quest) for quest in quests])
        beyond -= Needs(list(quests)).size()
    tours, later = _share(state.defs, state.terrain, walkers, quests, cargo, leavers)
    return Assignment(tours, later + beyond + needs.later + GAP * needs.gaps)


def _nearest(state: State, quest: Quest) -> Quest:
    tables = [state.defs.board.distances(hero.area) for hero in state.heroes()]

    def distance(errand: Errand) -> float:
        return min([table.get(errand.areas[0], FAR) for table in tables], default=FAR)

    return Quest(tuple(sorted(quest.errands, key=distance)[:_SHARED]), quest.chances[:_SHARED])


def is_for_heroes(state: State, quest: Quest) -> bool:
    doers = quest.errands[0].doers
    return not doers or any(key in state.defs.heroes for key in doers)


def _slowness(sheet: Sheet, kit: Kit) -> float:
    """The effort of one movement point. No load slows a hero who can teleport."""
    walking = _USUAL_STRIDE / max(0.5, kit.pace + _BOUGHT * sheet.limits[w.MOVE])
    return min(walking, _JUMPING) if jump_cost(sheet, kit) else walking


class _Schedule:
    """One hero's share, as it grows."""

    def __init__(self, defs: Definitions, terrain: Terrain, walker: Walker) -> None:
        self.defs, self.terrain = defs, terrain
        self.id, self.area, self.carries, self.hazards = walker
        self.sheet, self.kit = defs.sheets[self.id], defs.kit(self.id, self.carries, ())
        self.table = distances_for(defs, terrain, self.sheet, self.kit, self.hazards)
        self.slowness = _slowness(self.sheet, self.kit)
        self.jobs: list[tuple[Errand, float]] = []
        self.end, self.clock = self.area, 0.0

    def labour(self, errand: Errand) -> float:
        if errand.verb != "slay":
            return errand.work
        victim = self.defs.sheets.get(errand.subject)
        blow = punch(self.sheet, self.kit, 4) - (victim.armor + 1 if victim else 0)
        return 4 * (errand.work + 1) / max(0.7, blow)

    def haul(self, cargo: list[str]) -> tuple[Distances, float]:
        """How it would get about with all this."""
        extra = list(cargo)
        for item in self.carries:
            if item in extra:
                extra.remove(item)
        kit = self.defs.kit(self.id, (*self.carries, *extra), ())
        most = kit.stats.usual[stats.MAX_LOAD]
        if kit.load > most or (extra and not kit.pace):
            kit = self.defs.kit(self.id, tuple(cargo), ())
        slowness = _slowness(self.sheet, kit) if kit.load <= most else FAR
        return distances_for(self.defs, self.terrain, self.sheet, kit, self.hazards), slowness

    def tour(self, cargo: list[str], leaves: bool) -> Tour:
        exits = tuple(self.defs.scenario.exits)
        table, laden = self.haul(cargo) if leaves else (self.table, 0.0)
        out = table.to(exits)
        if not self.jobs:
            length = laden * (out[self.area] + 1)
            role = "leave" if leaves else "help"
            return Tour(exits * leaves, "get away", laden, laden, length, role=role)
        chances = sorted((chance for _, chance in self.jobs), reverse=True)
        errands = sorted([errand for errand, _ in self.jobs], key=lambda each: each.verb == "stand")
        ordered = min(_ORDERED, sum([errand.verb != "stand" for errand in errands])) or 1
        best: tuple[float, float, Errand] | None = None
        for first in permutations(errands[:ordered]):
            here, total, opening = self.area, 0.0, 0.0
            for errand, chance, onward in zip(
                (*first, *errands[ordered:]), chances, (*chances[1:], 0.0), strict=True
            ):
                leg = chance * self.slowness * self.table.to(errand.areas)[here]
                opening = opening if errand is not first[0] else leg
                here = errand.areas[0]
                total += leg + chance * errand.work * (errand.verb != "slay")
                total += (chance - onward) / chances[0] * laden * (out[here] + 1)
            if best is None or total < best[0]:
                best = (total, opening, first[0])
        assert best is not None
        total, opening, errand = best
        fights = sum(self.labour(each) for each in errands if each.verb == "slay")
        pull = chances[0] * self.slowness
        rest, length = total - opening, total + fights
        return Tour(errand.areas, errand.purpose, pull, rest, length, errand, "errand")


@lru_cache(maxsize=4096)
def _share(
    defs: Definitions,
    terrain: Terrain,
    walkers: tuple[Walker, ...],
    quests: tuple[Quest, ...],
    cargo: tuple[tuple[str, str], ...],
    leavers: tuple[str, ...],
) -> Assignment:
    schedules = {walker[0]: _Schedule(defs, terrain, walker) for walker in walkers}
    later = _deal(list(schedules.values()), quests, cargo)
    tours, unclaimed = {}, [item for item, who in cargo if not who]
    for key, schedule in schedules.items():
        fetched = [errand.subject for errand, _ in schedule.jobs if errand.verb == "take"]
        own = [item for item, who in cargo if who == key]
        for item in (*schedule.carries, *fetched):
            if item in unclaimed:
                unclaimed.remove(item)
                own.append(item)
        tours[key] = schedule.tour(own, bool(own) or key in leavers)
    later += _BARRED / 2 * len(unclaimed)
    for key, schedule in schedules.items():
        lacks = any(who == key and item not in schedule.carries for item, who in cargo)
        if not schedule.jobs and (lacks or not tours[key].goal):
            tours[key] = _helping(schedule, schedules, tours, cargo)
    return Assignment(tours, later)


def _deal(
    schedules: list[_Schedule], quests: tuple[Quest, ...], cargo: tuple[tuple[str, str], ...]
) -> float:
    """Give each errand to whoever would finish it first. Returns the effort of those left."""
    open_quests = [(list(quest.errands), list(quest.chances)) for quest in quests]
    bearers = [schedule for schedule in schedules if any(who == schedule.id for _, who in cargo)]
    while True:
        best, soonest = None, 3 * FAR
        for errands, chances in open_quests:
            for errand in errands if chances else ():
                for schedule in schedules:
                    if errand.doers and schedule.id not in errand.doers:
                        continue
                    distance = schedule.table.to(errand.areas)[schedule.end]
                    time = schedule.slowness * distance + schedule.labour(errand)
                    finish = schedule.clock + time + _unsuited(schedule, errand, bearers, cargo)
                    finish -= _FIRST * (len(errands) == 1 and _yields(schedule.defs, errand, cargo))
                    if distance < FAR and finish < soonest:
                        best, soonest = (schedule, errand, time, errands, chances), finish
        if best is None:
            break
        schedule, errand, time, errands, chances = best
        errands.remove(errand)
        schedule.jobs.append((errand, chances.pop(0)))
        schedule.end, schedule.clock = errand.areas[0], schedule.clock + time
    each = _BARRED if schedules else HOPELESS
    return sum(
        sum(chances) * (each + errands[0].work) for errands, chances in open_quests if errands
    )


def _yields(defs: Definitions, errand: Errand, cargo: tuple[tuple[str, str], ...]) -> bool:
    """Whether it is to kill a model that leaves something to be carried off."""
    victim = defs.sheets.get(errand.subject) if errand.verb == "slay" else None
    return bool(victim and any(item in victim.drops for item, _ in cargo))


def _unsuited(
    schedule: _Schedule,
    errand: Errand,
    bearers: list[_Schedule],
    cargo: tuple[tuple[str, str], ...],
) -> float:
    """What it costs the team later if this hero does it."""
    if errand.verb == "take":
        return 6 * (schedule.haul([errand.subject])[1] - 1)
    if errand.verb == "slay" and schedule in bearers:
        return HOPELESS if any(item in schedule.carries for item, _ in cargo) else _BARRED / 2
    if errand.verb == "unlock" and bearers and schedule not in bearers:
        return _HANDING_OVER * bearers[0].table.to(errand.areas)[bearers[0].area]
    return 0.0


def _helping(
    schedule: _Schedule,
    schedules: dict[str, _Schedule],
    tours: dict[str, Tour],
    cargo: tuple[tuple[str, str], ...],
) -> Tour:
    """A hero with no errand brings what it holds, joins a fight, or escorts the busiest."""
    own, name = tours[schedule.id], schedule.defs.name
    for item, who in cargo:
        if who in schedules and who != schedule.id and item in schedule.carries:
            purpose, pull = f"bring {name(item)} to {name(who)}", _ESCORT * schedule.slowness
            return Tour((schedules[who].area,), purpose, pull, 0.0, 0.0, role="bring")
    jobs = [errand for other in schedules.values() for errand, _ in other.jobs]
    fitting = [errand for errand in jobs if (errand.verb == "slay") != bool(own.goal)]
    if fitting:
        errand = min(fitting, key=lambda each: schedule.table.to(each.areas)[schedule.area])
        return Tour(errand.areas, f"help {errand.purpose}", _ESCORT, own.length, own.length)
    busiest = max(tours, key=lambda key: tours[key].length)
    if busiest == schedule.id:
        return own._replace(goal=(), role="help")  # It must not leave without what it lacks.
    return Tour(
        (schedules[busiest].area,), f"cover {name(busiest)}", _ESCORT, own.length, own.length
    )
