"""What the bots' rules of thumb need to know of a model, read from its abilities."""

from functools import lru_cache
from typing import NamedTuple

from game.conan import stats
from game.conan.compile import Definitions
from game.conan.definitions import Kit
from game.conan.effects.attacks import Attack, Redirect
from game.conan.state import Model, State
from game.core.dice import Pool
from game.script.modifiers import ModifierRule
from game.script.triggers import Action, Trigger

# The statuses that the shipped spells give.
POSSESSED, YIELDING, AIRBORNE, DIZZY = "possessed", "yielding", "airborne", "dizzy"

_CROWD = 9


class Traits(NamedTuple):
    blocks: bool
    """Whether it can keep enemies from leaving."""
    shields: bool
    """Whether it can take an attack in a friend's place."""
    ripostes: Pool
    """The dice with which it answers a blow."""


@lru_cache(maxsize=4096)
def traits_of(defs: Definitions, kit: Kit) -> Traits:
    rules = [rule for key in kit.grants for rule in defs.rulebook.abilities[key].rules]
    auras = [rule for rule in rules if isinstance(rule, ModifierRule) and rule.who]
    offers = [verb for rule in rules if isinstance(rule, Action) for verb in rule.walk()]
    answers = [
        verb.dice
        for rule in rules
        if isinstance(rule, Trigger) and rule.pattern and rule.pattern.kind.word == "defends"
        for verb in rule.walk()
        if isinstance(verb, Attack)
    ]
    return Traits(
        blocks=any(rule.changes_stat(stats.BLOCKED) for rule in auras),
        shields=any(isinstance(verb, Redirect) for verb in offers),
        ripostes=sum(answers, ()),
    )


def traits(state: State, model: Model) -> Traits:
    return traits_of(state.defs, model.kit)


def blocks_by_nature(state: State, model: Model) -> bool:
    """Whatever ails it just now."""
    return traits_of(state.defs, state.defs.kit(model.id, (), ())).blocks


def slips(state: State, model: Model) -> bool:
    """Whether no crowd slows it."""
    return not state.modified(model, stats.MOVE_HINDERING, _CROWD)


def shields_of(state: State, target: str) -> list[Model]:
    """The friends who might take an attack in the target's place."""
    model = state.models.get(target)
    friends = state.company(model)[0] if model else ()
    return [friend for friend in friends if traits(state, friend).shields]
