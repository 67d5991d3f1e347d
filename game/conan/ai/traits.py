"""What the bots' rules of thumb need to know of a model or a spell, read from its rules."""

from functools import lru_cache
from typing import NamedTuple

from game.conan import stats
from game.conan.compile import Definitions
from game.conan.definitions import Kit, Spell
from game.conan.effects.attacks import AreaAttack, Attack, Redirect
from game.conan.effects.targets import OnModel
from game.conan.rules.activation import ready
from game.conan.rules.movement import is_immobile
from game.conan.state import Model, State
from game.core.dice import Pool
from game.script.modifiers import ModifierRule
from game.script.triggers import Action, Trigger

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


def readied(state: State, model: Model) -> tuple[State, Model]:
    """A copy in which it is about to act, so that its statuses are as they would be then."""
    twin = state.copy()
    ready(twin, twin.models[model.id])
    return twin, twin.models[model.id]


def is_rooted(state: State, model: Model) -> bool:
    """Whether it could not move at its next chance."""
    return bool(model.statuses) and is_immobile(*readied(state, model))


def is_jump(spell: Spell) -> bool:
    return bool(spell.target and spell.target.by_the_area and not spell.target.picks_a_model)


def has_range(spell: Spell) -> bool:
    """Whether it matters where its caster stands."""
    target = spell.target
    return not isinstance(target, OnModel) or target.in_sight or target.distance is not None


def drag_of(spell: Spell) -> int:
    """How many areas it can move an enemy."""
    target = spell.target
    drags = isinstance(target, OnModel) and target.by_the_area and target.side != "friend"
    return min(spell.limit // max(1, spell.cost), 4) if drags else 0


@lru_cache(maxsize=256)
def is_attack(spell: Spell) -> bool:
    return any(isinstance(each, Attack | AreaAttack) for each in spell.rule.block.effects())


@lru_cache(maxsize=256)
def blast_of(spell: Spell) -> AreaAttack | None:
    return next((e for e in spell.rule.block.effects() if isinstance(e, AreaAttack)), None)


@lru_cache(maxsize=256)
def eases_a_walk(spell: Spell) -> bool:
    """Whether it might lessen hindering: it moves somebody, or does something to its caster."""
    changes = {fact.kind for effect in spell.rule.block.effects() for fact in effect.brings()}
    on_itself = not isinstance(spell.target, OnModel) or spell.target.itself
    return "position" in changes or (on_itself and "status" in changes)


@lru_cache(maxsize=256)
def gets_past(spell: Spell) -> bool:
    """Whether it might take its caster past a blocker: by a jump, or by doing something to it."""
    aims = isinstance(spell.target, OnModel) and spell.target.side != "friend"
    return is_jump(spell) or (aims and not is_attack(spell))
