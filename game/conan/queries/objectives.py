"""The clauses of victory, and how each stands."""

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.field_types import Condition
from game.conan.scope import Scope
from game.conan.state import State
from game.core.ruleset import Objective
from game.script.conditions import ways
from game.script.triggers import Scripted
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
    trial, outcome, found = state.copy(), state.outcome, []  # asking about a secret reveals it
    for side, way, clause in clauses_of_victory(state.defs):
        if isinstance(clause, Scripted):
            text = clause.block.title
            met = bool(outcome and outcome.winner == side and outcome.reason == text)
        else:
            text, met = clause.describe(state.defs), clause.holds(trial, Scope())
        found.append(Objective(side, text[:1].upper() + text[1:], met, way))
    return found
