"""Sharing the errands among the heroes, and putting each hero's in order."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.conan import words as w
from game.conan.parts import Kit, Sheet
from game.conan.setup import Setup
from game.conan.state import State
from game.conan.tactics.distances import FAR, Areas, Distances, distances_for
from game.conan.tactics.goals import HOPELESS, Errand, Needs, Quest
from game.conan.tactics.worth import punch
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
    errand: Errand | None = None
    role: str = "help"
    """``errand``, ``leave``, ``bring`` or ``help``."""


class Agenda(NamedTuple):
    tours: dict[str, Tour]
    later: float


def agenda_for(state: State, needs: Needs) -> Agenda:
    walkers = tuple([(hero.id, hero.area, hero.carries) for hero in state.heroes()])
    quests, cargo, leavers = tuple(needs.quests), tuple(needs.cargo), tuple(needs.leavers)
    tours, later = _share(state.setup, state.terrain, walkers, quests, cargo, leavers)
    return Agenda(tours, later + needs.later)


def _slowness(sheet: Sheet, kit: Kit) -> float:
    return _USUAL_STRIDE / max(0.5, kit.pace + _BOUGHT * sheet.limits[w.MOVE])


class _Diary:
    """One hero's share, as it grows."""

    def __init__(self, setup: Setup, terrain: Terrain, walker: Walker) -> None:
        self.setup, self.terrain = setup, terrain
        self.id, self.area, self.carries = walker
        self.sheet, self.kit = setup.sheets[self.id], setup.kit(self.id, self.carries, ())
        self.table = distances_for(setup, terrain, self.sheet, self.kit)
        self.slowness = _slowness(self.sheet, self.kit)
        self.jobs: list[tuple[Errand, float]] = []
        self.end, self.clock = self.area, 0.0

    def labour(self, errand: Errand) -> float:
        if errand.verb != "slay":
            return errand.work
        victim = self.setup.sheets.get(errand.subject)
        blow = punch(self.sheet, self.kit, 4) - (victim.armor + 1 if victim else 0)
        return 4 * (errand.work + 1) / max(0.7, blow)

    def haul(self, cargo: list[str]) -> tuple[Distances, float]:
        """How it would get about with all this."""
        extra = list(cargo)
        for item in self.carries:
            if item in extra:
                extra.remove(item)
        kit = self.setup.kit(self.id, (*self.carries, *extra), ())
        if kit.load > self.sheet.max_load or (extra and not kit.pace):
            kit = self.setup.kit(self.id, tuple(cargo), ())
        slowness = _slowness(self.sheet, kit) if kit.load <= self.sheet.max_load else FAR
        return distances_for(self.setup, self.terrain, self.sheet, kit), slowness

    def tour(self, cargo: list[str], leaves: bool) -> Tour:
        exits = tuple(self.setup.scenario.exits)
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
        errands = [errand for errand, _ in self.jobs]
        best: tuple[float, float, Errand] | None = None
        for first in permutations(errands[:_ORDERED]):
            here, total, opening = self.area, 0.0, 0.0
            for errand, chance, onward in zip(
                (*first, *errands[_ORDERED:]), chances, (*chances[1:], 0.0), strict=True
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
        return Tour(
            errand.areas, errand.purpose, pull, total - opening, total + fights, errand, "errand"
        )


@lru_cache(maxsize=4096)
def _share(
    setup: Setup,
    terrain: Terrain,
    walkers: tuple[Walker, ...],
    quests: tuple[Quest, ...],
    cargo: tuple[tuple[str, str], ...],
    leavers: tuple[str, ...],
) -> Agenda:
    diaries = {walker[0]: _Diary(setup, terrain, walker) for walker in walkers}
    later = _deal(list(diaries.values()), quests, cargo)
    tours, unclaimed = {}, [item for item, who in cargo if not who]
    for key, diary in diaries.items():
        fetched = [errand.subject for errand, _ in diary.jobs if errand.verb == "take"]
        own = [item for item, who in cargo if who == key]
        for item in (*diary.carries, *fetched):
            if item in unclaimed:
                unclaimed.remove(item)
                own.append(item)
        tours[key] = diary.tour(own, bool(own) or key in leavers)
    later += _BARRED / 2 * len(unclaimed)
    for key, diary in diaries.items():
        lacks = any(who == key and item not in diary.carries for item, who in cargo)
        if not diary.jobs and (lacks or not tours[key].goal):
            tours[key] = _helping(diary, diaries, tours, cargo)
    return Agenda(tours, later)


def _deal(
    diaries: list[_Diary], quests: tuple[Quest, ...], cargo: tuple[tuple[str, str], ...]
) -> float:
    """Give each errand to whoever would finish it first. Returns the effort of those left."""
    open_quests = [(list(quest.errands), list(quest.chances)) for quest in quests]
    bearers = [diary for diary in diaries if any(who == diary.id for _, who in cargo)]
    while True:
        best, soonest = None, 3 * FAR
        for errands, chances in open_quests:
            for errand in errands if chances else ():
                for diary in diaries:
                    if errand.doers and diary.id not in errand.doers:
                        continue
                    distance = diary.table.to(errand.areas)[diary.end]
                    time = diary.slowness * distance + diary.labour(errand)
                    finish = diary.clock + time + _unsuited(diary, errand, bearers, cargo)
                    if distance < FAR and finish < soonest:
                        best, soonest = (diary, errand, time, errands, chances), finish
        if best is None:
            break
        diary, errand, time, errands, chances = best
        errands.remove(errand)
        diary.jobs.append((errand, chances.pop(0)))
        diary.end, diary.clock = errand.areas[0], diary.clock + time
    each = _BARRED if diaries else HOPELESS
    return sum(
        sum(chances) * (each + errands[0].work) for errands, chances in open_quests if errands
    )


def _unsuited(
    diary: _Diary, errand: Errand, bearers: list[_Diary], cargo: tuple[tuple[str, str], ...]
) -> float:
    """What it costs the team later if this hero does it."""
    if errand.verb == "take":
        return 6 * (diary.haul([errand.subject])[1] - 1)
    if errand.verb == "slay" and diary in bearers:
        return HOPELESS if any(item in diary.carries for item, _ in cargo) else _BARRED / 2
    if errand.verb == "unlock" and bearers and diary not in bearers:
        return _HANDING_OVER * bearers[0].table.to(errand.areas)[bearers[0].area]
    return 0.0


def _helping(
    diary: _Diary,
    diaries: dict[str, _Diary],
    tours: dict[str, Tour],
    cargo: tuple[tuple[str, str], ...],
) -> Tour:
    """A hero with no errand brings what it holds, joins a fight, or escorts the busiest."""
    own, name = tours[diary.id], diary.setup.name
    for item, who in cargo:
        if who in diaries and who != diary.id and item in diary.carries:
            return Tour(
                (diaries[who].area,),
                f"bring {name(item)} to {name(who)}",
                _ESCORT * diary.slowness,
                0.0,
                0.0,
                None,
                "bring",
            )
    jobs = [errand for other in diaries.values() for errand, _ in other.jobs]
    fitting = [errand for errand in jobs if (errand.verb == "slay") != bool(own.goal)]
    if fitting:
        errand = min(fitting, key=lambda each: diary.table.to(each.areas)[diary.area])
        return Tour(errand.areas, f"help {errand.purpose}", _ESCORT, own.length, own.length)
    busiest = max(tours, key=lambda key: tours[key].length)
    if busiest == diary.id:
        return own
    return Tour((diaries[busiest].area,), f"cover {name(busiest)}", _ESCORT, own.length, own.length)
