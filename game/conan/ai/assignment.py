"""Sharing the errands among the heroes, and putting each hero's in order."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.conan import constants as w
from game.conan.ai.distances import FAR, Areas, Distances, distances_for
from game.conan.ai.objectives import HOPELESS, Needs, Objective, Quest
from game.conan.ai.values import punch
from game.conan.compile import Definitions
from game.conan.definitions import Kit, Sheet
from game.conan.state import State
from game.conan.terrain import Terrain

_ORDERED = 4
"""Only so many of a hero's errands are tried in every order."""
_BARRED = 14.0
"""The walk to an errand that nobody can reach yet."""
_ESCORT = 0.8
_USUAL_STRIDE = 3.3
_BOUGHT = 0.43
"""The share of its Move limit that a hero buys in a turn."""
_HANDING_OVER = 0.3

Walker = tuple[str, str, tuple[str, ...]]
"""A hero, its area and what it carries."""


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
    objective: Objective | None = None
    role: str = "help"
    """``errand``, ``leave``, ``bring`` or ``help``."""


class Assignment(NamedTuple):
    tours: dict[str, Tour]
    later: float


def assignment_for(state: State, needs: Needs) -> Assignment:
    walkers = tuple([(hero.id, hero.area, hero.carries) for hero in state.heroes()])
    quests, cargo, leavers = tuple(needs.quests), tuple(needs.cargo), tuple(needs.leavers)
    tours, later = _share(state.defs, state.terrain, walkers, quests, cargo, leavers)
    return Assignment(tours, later + needs.later)


def _slowness(sheet: Sheet, kit: Kit) -> float:
    return _USUAL_STRIDE / max(0.5, kit.pace + _BOUGHT * sheet.limits[w.MOVE])


class _Schedule:
    """One hero's share, as it grows."""

    def __init__(self, defs: Definitions, terrain: Terrain, walker: Walker) -> None:
        self.defs, self.terrain = defs, terrain
        self.id, self.area, self.carries = walker
        self.sheet, self.kit = defs.sheets[self.id], defs.kit(self.id, self.carries, ())
        self.table = distances_for(defs, terrain, self.sheet, self.kit)
        self.slowness = _slowness(self.sheet, self.kit)
        self.jobs: list[tuple[Objective, float]] = []
        self.end, self.clock = self.area, 0.0

    def labour(self, objective: Objective) -> float:
        if objective.verb != "slay":
            return objective.work
        victim = self.defs.sheets.get(objective.subject)
        blow = punch(self.sheet, self.kit, 4) - (victim.armor + 1 if victim else 0)
        return 4 * (objective.work + 1) / max(0.7, blow)

    def haul(self, cargo: list[str]) -> tuple[Distances, float]:
        """How it would get about with all this."""
        extra = list(cargo)
        for item in self.carries:
            if item in extra:
                extra.remove(item)
        kit = self.defs.kit(self.id, (*self.carries, *extra), ())
        if kit.load > self.sheet.max_load or (extra and not kit.pace):
            kit = self.defs.kit(self.id, tuple(cargo), ())
        slowness = _slowness(self.sheet, kit) if kit.load <= self.sheet.max_load else FAR
        return distances_for(self.defs, self.terrain, self.sheet, kit), slowness

    def tour(self, cargo: list[str], leaves: bool) -> Tour:
        exits = tuple(self.defs.scenario.exits)
        table, laden = self.haul(cargo) if leaves else (self.table, 0.0)
        out = table.to(exits)
        if not self.jobs:
            length = laden * (out[self.area] + 1)
            return Tour(
                exits * leaves,
                "get away",
                laden,
                laden,
                length,
                None,
                "leave" if leaves else "help",
            )
        chances = sorted((chance for _, chance in self.jobs), reverse=True)
        objectives = [objective for objective, _ in self.jobs]
        best: tuple[float, float, Objective] | None = None
        for first in permutations(objectives[:_ORDERED]):
            here, total, opening = self.area, 0.0, 0.0
            for objective, chance, onward in zip(
                (*first, *objectives[_ORDERED:]), chances, (*chances[1:], 0.0), strict=True
            ):
                leg = chance * self.slowness * self.table.to(objective.areas)[here]
                opening = opening if objective is not first[0] else leg
                here = objective.areas[0]
                total += leg + chance * objective.work * (objective.verb != "slay")
                total += (chance - onward) / chances[0] * laden * (out[here] + 1)
            if best is None or total < best[0]:
                best = (total, opening, first[0])
        assert best is not None
        total, opening, objective = best
        fights = sum(self.labour(each) for each in objectives if each.verb == "slay")
        pull = chances[0] * self.slowness
        return Tour(
            objective.areas,
            objective.purpose,
            pull,
            total - opening,
            total + fights,
            objective,
            "errand",
        )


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
        fetched = [objective.subject for objective, _ in schedule.jobs if objective.verb == "take"]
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
    open_quests = [(list(quest.objectives), list(quest.chances)) for quest in quests]
    bearers = [schedule for schedule in schedules if any(who == schedule.id for _, who in cargo)]
    while True:
        best, soonest = None, 3 * FAR
        for objectives, chances in open_quests:
            for objective in objectives if chances else ():
                for schedule in schedules:
                    if objective.doers and schedule.id not in objective.doers:
                        continue
                    distance = schedule.table.to(objective.areas)[schedule.end]
                    time = schedule.slowness * distance + schedule.labour(objective)
                    finish = schedule.clock + time + _unsuited(schedule, objective, bearers, cargo)
                    if distance < FAR and finish < soonest:
                        best, soonest = (schedule, objective, time, objectives, chances), finish
        if best is None:
            break
        schedule, objective, time, objectives, chances = best
        objectives.remove(objective)
        schedule.jobs.append((objective, chances.pop(0)))
        schedule.end, schedule.clock = objective.areas[0], schedule.clock + time
    each = _BARRED if schedules else HOPELESS
    return sum(
        sum(chances) * (each + objectives[0].work)
        for objectives, chances in open_quests
        if objectives
    )


def _unsuited(
    schedule: _Schedule,
    objective: Objective,
    bearers: list[_Schedule],
    cargo: tuple[tuple[str, str], ...],
) -> float:
    """What it costs the team later if this hero does it."""
    if objective.verb == "take":
        return 6 * (schedule.haul([objective.subject])[1] - 1)
    if objective.verb == "slay" and schedule in bearers:
        return HOPELESS if any(item in schedule.carries for item, _ in cargo) else _BARRED / 2
    if objective.verb == "unlock" and bearers and schedule not in bearers:
        return _HANDING_OVER * bearers[0].table.to(objective.areas)[bearers[0].area]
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
            return Tour(
                (schedules[who].area,),
                f"bring {name(item)} to {name(who)}",
                _ESCORT * schedule.slowness,
                0.0,
                0.0,
                None,
                "bring",
            )
    jobs = [objective for other in schedules.values() for objective, _ in other.jobs]
    fitting = [objective for objective in jobs if (objective.verb == "slay") != bool(own.goal)]
    if fitting:
        objective = min(fitting, key=lambda each: schedule.table.to(each.areas)[schedule.area])
        return Tour(objective.areas, f"help {objective.purpose}", _ESCORT, own.length, own.length)
    busiest = max(tours, key=lambda key: tours[key].length)
    if busiest == schedule.id:
        return own
    return Tour(
        (schedules[busiest].area,), f"cover {name(busiest)}", _ESCORT, own.length, own.length
    )
