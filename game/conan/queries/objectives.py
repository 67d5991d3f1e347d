"""The clauses of victory, and how each stands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.carrying import CarriedOff, Carries, HasFled, HaveEscaped, Lies
from game.conan.effects.counters import CountersAre
from game.conan.effects.doors import AreOpen
from game.conan.effects.field_types import Condition
from game.conan.effects.life import Dead, victims
from game.conan.effects.movement import HeroesLeft
from game.conan.effects.story import Turn, Win
from game.conan.effects.tokens import Worked
from game.conan.scope import Scope
from game.conan.state import State
from game.conan.text.objectives import in_prose, wording
from game.core.names import counted, sentence
from game.core.ruleset import TIME_UP, Objective
from game.script.conditions import SomeOf, ways
from game.script.triggers import Scripted
from game.script.values import Range, evaluate
from game.script.verbs import Fact

Clause = tuple[str, int, Condition | Scripted]
"""A side, one of its ways to win, and a condition to meet or a rule that declares it the winner."""


def clauses_of_victory(defs: Definitions) -> list[Clause]:
    found: list[Clause] = []
    for side in (w.HEROES, w.OVERLORD):
        own: list[list[Condition] | list[Scripted]] = [*ways(dict(defs.victory).get(side))]
        scripted = [rule for rule in defs.rules if isinstance(rule, Scripted)]
        own += [[rule] for rule in scripted if Fact("winner", side) in rule.block.changes()]
        found += [(side, number, clause) for number, way in enumerate(own) for clause in way]
    return found


def objectives(state: State) -> list[Objective]:
    """One for each of ``clauses_of_victory``."""
    clauses = _worded(state.defs)
    sizes = Counter((side, way) for side, way, _, _ in clauses)
    found = []
    for side, way, clause, text in clauses:
        objective = _standing(state, side, clause, text)._replace(way=way)
        # "Yogah fled" also holds when he flees with the Crowns, but then it is not what happened.
        overruled = state.outcome and state.outcome.winner != side and sizes[side, way] == 1
        found.append(objective._replace(met=False) if overruled else objective)
    return found


def checklist(state: State) -> list[Objective]:
    """The objectives, and the clock if it is on either side."""
    found, side, turns = objectives(state), state.defs.out_of_time, state.defs.turns
    if side in w.OPPONENT:
        way = 1 + max((each.way for each in found if each.side == side), default=-1)
        met = state.outcome is not None and state.outcome.reason == TIME_UP
        text = f"Hold out for {counted(turns, 'turn')}"
        found.append(Objective(side, text, met, way, turns if met else state.turn - 1, turns))
    return found


def prizes(defs: Definitions) -> frozenset[str]:
    """The items on which victory hangs."""
    verbs = (verb for _, goal in defs.victory for verb in goal.walk())
    return frozenset(item for verb in verbs for item in _wanted(verb))


@lru_cache(maxsize=16)
def _worded(defs: Definitions) -> list[tuple[str, int, Condition | Scripted, str]]:
    return [(*each, wording(defs, each[0], each[2])) for each in clauses_of_victory(defs)]


def _standing(state: State, side: str, clause: Condition | Scripted, text: str) -> Objective:
    if isinstance(clause, Scripted):
        reasons = [sentence(verb.reason) for verb in clause.block.walk() if isinstance(verb, Win)]
        outcome = state.outcome
        met = outcome is not None and outcome.winner == side and outcome.reason in reasons
        return Objective(side, text, met)
    trial = state.copy() if state.suspects else state
    met, (have, need) = clause.holds(trial, Scope()), tally(trial, clause)
    if trial.suspects != state.suspects:  # The answer would give a secret away.
        return Objective(side, text, False)
    counts = (need if met else max(0, min(have, need)), need) if need > 1 else (0, 0)
    steps = tuple((step, met or done) for step, done in _milestones(state, side, clause))
    return Objective(side, text, met, 0, *counts, steps)


def tally(state: State, clause: Condition) -> tuple[int, int]:
    """How many there are of whatever the clause counts, and how many it needs."""
    scope, defs = Scope(), state.defs
    match clause:
        case Dead(mortals):
            doomed = {victim for each in mortals for victim in victims(state, scope, each)}
            return len(doomed & state.slain.keys()), len(doomed)
        case HasFled() | CarriedOff() | Carries():
            wanted = Counter(_wanted(clause))
            have = max((Counter(hand) & wanted).total() for hand in _hands(state, clause))
            return have, clause.at_least or wanted.total()
        case HaveEscaped():
            need = evaluate(clause.at_least, state, scope)
            return sum(
                replace(clause, at_least=n + 1).holds(state, scope) for n in range(need)
            ), need
        case Worked(tokens):
            return len(set(tokens) & set(state.worked)), len(tokens)
        case AreOpen(doors):
            return len(set(doors) - set(state.doors)), len(doors)
        case SomeOf(at_least=least) if least is not None:
            return len(clause.met(state, scope)), evaluate(least, state, scope)
        case HeroesLeft(Range(at_most=int(most))):
            return len(defs.heroes) - len(state.heroes()), len(defs.heroes) - most
        case Turn(Range(int(first))):
            return state.turn, first
        case CountersAre(spans) if len(spans) == 1:
            ((key, span),) = spans.items()
            start, now = defs.counters[key].start, state.counters[key]
            if span.at_least is not None and evaluate(span.at_least, state, scope) > start:
                return now, evaluate(span.at_least, state, scope)
            if span.at_most is not None:
                return start - now, start - evaluate(span.at_most, state, scope)
    return 0, 0


def _wanted(clause: object) -> tuple[str, ...]:
    match clause:
        case HasFled(with_=items) | HaveEscaped(with_=items) | CarriedOff(items) | Carries(items):
            return items
        case Lies(item):
            return (item,)
    return ()


def _hands(state: State, clause: HasFled | CarriedOff | Carries) -> list[list[str]]:
    """Each pool of items that could meet the clause."""
    keys: Iterable[str] = state.defs.heroes
    if isinstance(clause, Carries):
        keys = [key for key in state.defs.bearers if clause.who.includes(state, Scope(), key)]
    elif isinstance(clause, HasFled) and clause.hero:
        keys = [key for key in keys if key == clause.hero]
    hands = [_kinds(state, state.models[key].carries) for key in keys]
    alone = isinstance(clause, HasFled) or (isinstance(clause, Carries) and clause.alone)
    return [[], *hands] if alone else [[item for hand in hands for item in hand]]


def _kinds(state: State, items: Iterable[str]) -> list[str]:
    return [state.defs.items[item].base for item in items]


def _milestones(state: State, side: str, clause: Condition) -> list[tuple[str, bool]]:
    """Copies of one item, and a choice among several, are counted instead."""
    defs, wanted = state.defs, _wanted(clause)
    if isinstance(clause, SomeOf):
        parts = (
            _standing(state, side, each, wording(defs, side, each)) for each in clause.conditions
        )
        return [(part.text, part.met) for part in parts]
    some = isinstance(clause, HasFled | CarriedOff | Carries) and clause.at_least
    if not wanted or some or len(set(wanted)) < len(wanted):
        return []
    held = _kinds(state, (item for model in state.models.values() for item in model.carries))
    seen = held + _kinds(state, (item for _, item in state.floor))
    in_sight = {each.item for each in defs.scenario.objects}
    in_hand = {item for hero in defs.party for item in hero.carries}
    steps = [
        (f"Pick up {in_prose(defs, item)}", item in held)
        if item in in_sight
        else (f"Find {in_prose(defs, item)}", item in seen)
        for item in wanted
        if item not in in_hand
    ]
    if isinstance(clause, HasFled) and clause.hero in defs.heroes and len(defs.heroes) > 1:
        hand = _kinds(state, state.models[clause.hero].carries)
        what = "them" if len(wanted) > 1 else "it" if steps else in_prose(defs, wanted[0])
        steps.append(
            (f"Put {what} in {in_prose(defs, clause.hero)}'s hands", set(wanted) <= set(hand))
        )
    return steps
