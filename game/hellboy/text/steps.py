"""A list of effects, put into words for the team that is playing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.core.names import full_sentence, listed
from game.hellboy.definitions import Definitions
from game.hellboy.effects.board import Remove, SetUp
from game.hellboy.effects.conditions import TeamSize
from game.script.conditions import All, clauses
from game.script.effects import Block, Do, Step


def told(defs: Definitions, block: Block, when: str = "") -> str:
    """Effects as sentences. What depends only on the size of the team is settled already."""
    if when and (said := _clauses(defs, block.steps)):
        return f"{when}: {'; '.join(said)}."
    return " ".join(step_sentences(defs, block))


def step_sentences(defs: Definitions, block: Block) -> list[str]:
    return [full_sentence(clause) for clause in _clauses(defs, block.steps)]


def _clauses(defs: Definitions, steps: Sequence[Step]) -> list[str]:
    """Things set up in one place share a clause, as do points and whatever is removed."""
    said = []
    for key, run in groupby(_for_this_team(defs, steps), lambda step: _shared(defs, step)):
        if key in ("set up", "remove"):
            things = [step.effects[0].describe(defs).removeprefix(f"{key} ") for step in run]
            said.append(f"{key} {listed(things)}")
        elif key:
            said.append(f"set up {_things(defs, list(run))} {key}")
        else:
            said += [clause for step in run for clause in _branches(defs, step)]
    return said


def _for_this_team(defs: Definitions, steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        tests = clauses(step.condition)
        others = tuple(test for test in tests if not isinstance(test, TeamSize))
        if all(len(defs.case.team) >= test.least for test in tests if isinstance(test, TeamSize)):
            yield replace(step, condition=All(others) if others else None)
        elif step.otherwise:
            yield from _for_this_team(defs, step.otherwise.steps)


def _branches(defs: Definitions, step: Step) -> list[str]:
    (effect,) = step.effects
    does = _clauses(defs, effect.block.steps) if isinstance(effect, Do) else [effect.describe(defs)]
    if not step.condition:
        return does
    test, then = step.condition.describe(defs), ", then ".join(does) or "nothing happens"
    if test.endswith(place := "in the boss's area"):
        then = then.replace(place, "there")
    clause = f"if {test}, {then}"
    otherwise = ", then ".join(_clauses(defs, step.otherwise.steps)) if step.otherwise else ""
    return [clause, f"otherwise, {otherwise}"] if otherwise else [clause]


def _shared(defs: Definitions, step: Step) -> str:
    """The place or the verb that it may share with the next step, if any."""
    match None if step.condition else step.effects[0]:
        case SetUp() as effect:
            return "set up" if effect.is_point else effect.where(defs)
        case Remove():
            return "remove"
    return ""


def _things(defs: Definitions, steps: Sequence[Step]) -> str:
    effects = [effect for step in steps for effect in step.effects if isinstance(effect, SetUp)]
    numbers = Counter(effect.thing for effect in effects for _ in range(effect.count))
    return listed([SetUp(thing).what(defs, number) for thing, number in numbers.items()])
