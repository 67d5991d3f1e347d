"""What the heroes still have to do, worked back from the scenario's victory conditions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import ceil, comb
from typing import NamedTuple

from game.conan import constants as w
from game.conan.ai.distances import FAR, Areas, distances_for
from game.conan.compile import Definitions
from game.conan.effects.carrying import CarriedOff, Carries, HasFled, Lies
from game.conan.effects.counters import AddToCounters, CountersAre, SetCounters
from game.conan.effects.doors import AreOpen
from game.conan.effects.field_types import Condition
from game.conan.effects.life import Dead, Killed
from game.conan.effects.movement import Stands
from game.conan.effects.story import Turn
from game.conan.effects.tokens import Worked
from game.conan.rules.damage import area_of, life_of
from game.conan.scope import Scope
from game.conan.state import State
from game.script.conditions import AnyOf, Not, clauses
from game.script.triggers import Pattern, Trigger
from game.script.values import Range, evaluate
from game.script.verbs import Fact

ATTEMPT = 5.8
"""The effort that a chest or a token stands for."""
FETCH = 4.0
LOOK = 2.0
HOPELESS = 25.0
_DEEPEST = 4

Way = Sequence[Condition | Trigger]
"""Conditions that must all hold, and rules that must be set off."""
_NOWHERE = Scope()


class Objective(NamedTuple):
    verb: str
    """``unlock``, ``work``, ``take``, ``slay`` or ``visit``."""
    subject: str
    areas: Areas
    work: float
    """The effort once there; for ``slay``, the life to be taken."""
    purpose: str
    """Words to follow "to"."""
    doers: tuple[str, ...] = ()
    """Anybody, if empty."""


class Quest(NamedTuple):
    objectives: tuple[Objective, ...]
    chances: tuple[float, ...] = (1.0,)
    """How likely it is that a first, a second... of them must be done."""


@dataclass(slots=True)
class Needs:
    quests: list[Quest] = field(default_factory=list)
    cargo: list[tuple[str, str]] = field(default_factory=list)
    """Each item to be carried off the board, and by whom if that matters."""
    leavers: list[str] = field(default_factory=list)
    """Who must flee."""
    kept: list[str] = field(default_factory=list)
    """Every item that is wanted, cargo and keys."""
    later: float = 0.0
    """Effort that nobody can start on yet."""

    def objectives(self) -> Iterator[Objective]:
        return (objective for quest in self.quests for objective in quest.objectives)

    def size(self) -> float:
        work = sum(sum(q.chances) * (q.objectives[0].work + FETCH) for q in self.quests)
        return work + self.later + FETCH * len(self.cargo + self.leavers)


@cache
def search_chances(wanted: int, places: int) -> tuple[float, ...]:
    wanted = min(wanted, places)
    return tuple(1 - comb(done, wanted) / comb(places, wanted) for done in range(places))


class Goals:
    def __init__(self, defs: Definitions) -> None:
        self._defs = defs
        self._changers: dict[Fact, list[Trigger]] = {}
        for rule in [rule for rule in defs.rules if isinstance(rule, Trigger)]:
            for fact in set(rule.block.changes()):
                self._changers.setdefault(fact, []).append(rule)
        self._ways: list[Way] = [clauses(c) for side, c in defs.victory if side == w.HEROES]
        self._ways += [[rule] for rule in self._changing(Fact("winner", w.HEROES))]
        self._locks = [door for door in defs.doors.values() if door.locked]

    def needs(self, state: State) -> Needs:
        needs = Needs()
        if self._ways:
            self._meet(state, self._easiest(state, self._ways, 0), needs, 0)
        if self._locks:
            self._unbar(state, needs)
        return needs

    def members(self, names: Iterable[str]) -> list[str]:
        """The models that these names pick; a name that picks none is a door or an object."""
        return [member for name in names for member in _members(self._defs, name)]

    def _changing(self, fact: Fact) -> list[Trigger]:
        return self._changers.get(fact, [])

    def _meet(self, state: State, wanted: Way, needs: Needs, depth: int) -> None:
        for clause in wanted if depth < _DEEPEST else ():
            match clause:
                case AnyOf(ways) if ways:
                    easiest = self._easiest(state, [clauses(way) for way in ways], depth)
                    self._meet(state, easiest, needs, depth)
                case Trigger():
                    self._set_off(state, [clause], 1, needs, depth)
                    self._meet(state, clauses(clause.condition), needs, depth + 1)
                case Dead(mortals):
                    self._add(needs, self._slayings(state, [each.names[0] for each in mortals]))
                case Killed(by=w.OVERLORD):
                    needs.later += 4 * HOPELESS
                case Killed(what) if not any(m in state.slain for m in self.members(what.names)):
                    self._add(needs, self._slayings(state, what.names), 1)
                case HasFled(hero, items):
                    self._carry_off(state, list(items), hero or "", needs, depth)
                case CarriedOff(items):
                    self._carry_off(state, list(items), "", needs, depth)
                case Carries(items, bearers):
                    who = self.members(bearers.names)
                    self._obtain(state, list(items), who[0] if len(who) == 1 else "", needs, depth)
                case Stands(areas, visitors):
                    self._add(needs, self._visits(state, areas, visitors.names), 1)
                case Lies(item, areas) if not clause.holds(state, _NOWHERE):
                    self._deliver(state, item, list(areas), needs, depth)
                case Worked(tokens):
                    left = [token for token in tokens if token not in state.worked]
                    self._add(needs, self._works(state, left))
                    tools = [self._defs.tokens[token].needs for token in left]
                    self._obtain(state, list(dict.fromkeys(filter(None, tools))), "", needs, depth)
                case AreOpen(doors):
                    for door in doors:
                        self._open(state, door, needs, depth)
                case CountersAre(spans):
                    for counter, span in spans.items():
                        self._count(state, counter, span, needs, depth)
                case Not(inner) if inner.holds(state, _NOWHERE):
                    needs.later += HOPELESS

    def _easiest(self, state: State, ways: Sequence[Way], depth: int) -> Way:
        def size(way: Way) -> float:
            trial = Needs()
            self._meet(state, way, trial, depth)
            # A way with nothing to do, such as outlasting the clock, is not one to work toward.
            return trial.size() or HOPELESS * any(isinstance(each, Turn | Not) for each in way)

        return min(ways, key=size) if len(ways) > 1 else ways[0]

    def _add(self, needs: Needs, objectives: list[Objective], how_many: int = 0) -> None:
        """All of them, unless fewer will do."""
        if objectives and (
            quest := Quest(tuple(objectives), (1.0,) * (how_many or len(objectives)))
        ):
            needs.quests += [quest] * (quest not in needs.quests)

    def _slayings(self, state: State, names: Iterable[str]) -> list[Objective]:
        found = []
        for victim in self.members(names):
            model, door = state.models.get(victim), self._defs.doors.get(victim)
            if (area := area_of(state, victim)) and not (model and model.side == w.HEROES):
                purpose = f"{'kill' if model else 'break'} {state.name(victim)}"
                areas = door.areas if door else (area,)
                found.append(Objective("slay", victim, areas, life_of(state, victim), purpose))
        return found

    def _works(self, state: State, tokens: Iterable[str]) -> list[Objective]:
        found = []
        for token in [self._defs.tokens[key] for key in tokens if key in state.tokens]:
            doers = tuple(hero.id for hero in state.heroes() if token.needs in hero.carries)
            purpose = f"work {state.name(token.id)}"
            if doers or not token.needs:
                found.append(Objective("work", token.id, (token.at,), ATTEMPT, purpose, doers))
        return found

    def _visits(self, state: State, areas: Iterable[str], who: Iterable[str]) -> list[Objective]:
        doers, label = tuple(self.members(who)), self._defs.label
        return [
            Objective("visit", area, (area,), LOOK, f"reach {label(area)}", doers)
            for area in areas
            if area in self._defs.board.areas
        ]

    def _chests(self, areas: Iterable[str], purpose: str) -> tuple[Objective, ...]:
        return tuple([Objective("unlock", area, (area,), ATTEMPT, purpose) for area in areas])

    def _carry_off(
        self, state: State, items: list[str], who: str, needs: Needs, depth: int
    ) -> None:
        if who and who not in state.models:  # a hero who is not in this party
            needs.later += HOPELESS
            return
        left = list(items)
        for hero in [state.models[key] for key in self._defs.heroes if who in ("", key)]:
            if hero.absence == w.FLED:
                left = list((Counter(left) - Counter(hero.carries)).elements())
        if who and not state.models[who].area:
            needs.later += HOPELESS * bool(left or state.models[who].absence == w.DEAD)
            return
        needs.cargo += [(item, who) for item in left]
        if who or not items:
            needs.leavers += [who] if who else [hero.id for hero in state.heroes()[:1]]
        self._obtain(state, left, who, needs, depth)

    def _deliver(self, state: State, item: str, to: list[str], needs: Needs, depth: int) -> None:
        self._obtain(state, [item], "", needs, depth)
        if bearers := [hero.id for hero in state.heroes() if item in hero.carries]:
            self._add(needs, self._visits(state, to, bearers), 1)
        else:
            needs.later += 2 * FETCH

    def _obtain(self, state: State, items: list[str], who: str, needs: Needs, depth: int) -> None:
        if not items or depth >= _DEEPEST:
            return
        heroes, doers = state.heroes(), (who,) if who else ()
        needs.kept += items
        hidden, sought = 0, ""
        for item in dict.fromkeys(items):
            short = items.count(item)
            short -= sum([hero.carries.count(item) for hero in heroes if who in ("", hero.id)])
            if short <= 0:
                continue
            places = [area for area, lying in state.floor if lying == item]
            places += [h.area for h in heroes if who and h.id != who and item in h.carries]
            if places:
                purpose = f"fetch {state.name(item)}"
                takes = [Objective("take", item, (area,), FETCH, purpose, doers) for area in places]
                self._add(needs, takes, min(short, len(places)))
            short -= len(places)
            needs.later += FETCH * max(0, short)
            if short > 0 and item in state.deck and state.chests:
                hidden, sought = hidden + short, item
            elif short > 0:
                self._conjure(state, item, needs, depth)
        if hidden:
            chests = self._chests(state.chests, f"search for {state.name(sought)}")
            needs.quests.append(Quest(chests, search_chances(hidden, len(chests))))

    def _conjure(self, state: State, item: str, needs: Needs, depth: int) -> None:
        """An item that is not in play may be dropped by an enemy, or brought by a rule."""
        if bearers := [m.id for m in state.models.values() if m.area and item in m.sheet.drops]:
            self._add(needs, self._slayings(state, bearers), 1)
            return
        rules = self._changing(Fact("item", item))
        self._set_off(state, rules, 1, needs, depth, f"search for {state.name(item)}")

    def _count(self, state: State, counter: str, span: Range, needs: Needs, depth: int) -> None:
        now = state.counters[counter]
        if span.holds(now, state, _NOWHERE):
            return
        bounds = [bound for bound in (span.at_least, span.at_most) if bound is not None]
        short = min([evaluate(bound, state, _NOWHERE) - now for bound in bounds], key=abs)
        rules = self._changing(Fact("counter", counter))
        moves = [(rule, _move(state, rule, counter)) for rule in rules]
        helpful = [(rule, abs(move)) for rule, move in moves if move * short > 0]
        times = ceil(abs(short) / max([size for _, size in helpful], default=1))
        self._set_off(state, [rule for rule, _ in helpful], times, needs, depth)

    def _open(self, state: State, key: str, needs: Needs, depth: int) -> None:
        door = self._defs.doors[key]
        if key not in state.doors:
            return
        if door.life:
            self._add(needs, self._slayings(state, [key]))
        elif state.terrain.is_locked(door) and door.difficulty is None:
            self._unlock(state, key, needs, depth)
        holders = tuple(hero.id for hero in state.heroes() if door.key in hero.carries)
        near = min(state.heroes(), key=lambda hero: hero.id not in holders, default=None)
        if near and not door.life:
            far = max(door.areas, key=lambda a: self._defs.board.distances(near.area).get(a, 0))
            self._add(needs, [Objective("visit", far, (far,), LOOK, f"open {door.name}", holders)])

    def _unlock(self, state: State, door: str, needs: Needs, depth: int) -> None:
        if key := self._defs.doors[door].key:
            self._obtain(state, [key], "", needs, depth)
        elif rules := self._changing(Fact("door", door)):
            self._set_off(state, rules, 1, needs, depth)

    def _unbar(self, state: State, needs: Needs) -> None:
        """If a goal lies behind a locked door, the way to unlock it is a goal too."""
        shut = [d for d in self._locks if d.id in state.doors and state.terrain.is_locked(d)]
        heroes = state.heroes() if shut else []
        goals = [objective.areas for objective in needs.objectives()]
        goals += [tuple(self._defs.scenario.exits)] * bool(needs.cargo or needs.leavers)
        needs.kept += [door.key for door in shut if door.key]
        tables = [(h, distances_for(self._defs, state.terrain, h.sheet, h.kit)) for h in heroes]
        if any(all(table.to(goal)[h.area] >= FAR for h, table in tables) for goal in goals):
            for door in shut:
                if any(t.to(door.areas)[hero.area] < FAR for hero, t in tables):
                    self._unlock(state, door.id, needs, 0)

    def _set_off(
        self,
        state: State,
        rules: list[Trigger],
        times: int,
        needs: Needs,
        depth: int,
        why: str = "",
    ) -> None:
        """Do what sets off any of these rules, so many times."""
        live = [rule.pattern for rule in rules if rule.pattern and rule.id not in state.spent_rules]
        objectives = [
            each for when in live for each in self._causes(state, when, needs, depth, why)
        ]
        needs.later += HOPELESS * (not live)
        self._add(needs, objectives, min(times, len(objectives)))
        needs.later += 2 * ATTEMPT * max(0, times - len(objectives)) * bool(objectives)

    def _causes(
        self, state: State, when: Pattern, needs: Needs, depth: int, why: str
    ) -> list[Objective]:
        word, who = when.kind.word, when.who.names if when.who else [w.HEROES]
        if word == "works":
            return self._works(state, when.subjects or state.tokens)
        if word in ("dies", "wounded"):
            return self._slayings(state, when.victims.names if when.victims else [w.OVERLORD])
        places = when.places[0] if when.places else ()
        for secret in [place for place in places if place in state.suspects]:
            areas, purpose = state.suspects[secret], why or "search"
            looks = tuple([Objective("visit", area, (area,), LOOK, purpose) for area in areas])
            looks = self._chests(areas, purpose) if word == "opens-chest" else looks
            needs.quests.append(Quest(looks, search_chances(1, len(looks))))
        known = [state.secrets.get(p, p) for p in places if p not in state.suspects]
        if word == "opens-chest":
            chests = [area for area in state.chests if area in known or not places]
            return list(self._chests(chests, why or "open a chest"))
        if word in ("takes", "drops"):
            self._obtain(state, list(when.subjects[:1]), "", needs, depth + 1)
        if word == "opens":
            self._meet(state, [AreOpen(when.subjects)], needs, depth + 1)
        return self._visits(state, known, who)


def _move(state: State, rule: Trigger, counter: str) -> int:
    """By how much the rule would change a counter."""
    move = 0
    for effect in rule.block.effects():
        if isinstance(effect, AddToCounters) and counter in effect.amounts:
            move = evaluate(effect.amounts[counter], state, _NOWHERE)
        elif isinstance(effect, SetCounters) and counter in effect.values:
            move = evaluate(effect.values[counter], state, _NOWHERE) - state.counters[counter]
    return move


def _members(defs: Definitions, name: str) -> list[str]:
    models = [key for key, sheet in defs.sheets.items() if name in sheet.groups]
    return models or defs.twins.get(name, [name])
