"""Words that pick models by how they stand to a rule's owner."""

from game.conan import stats
from game.conan.compile import Definitions
from game.conan.definitions import Item
from game.conan.effects.facts import POSITIONS, SIDE
from game.conan.effects.places import area_for_rule
from game.conan.language import LANGUAGE
from game.conan.scope import Scope
from game.conan.state import State
from game.script.selectors import Role
from game.script.verbs import Fact


def _sides_with(thing: Item, side: str, friendly: bool) -> bool:
    """An object is a friend or an enemy only if it has a side."""
    return bool(thing.side) and (thing.side == side) == friendly


def _role(phrase: str, friendly: bool, here: bool, supposes: bool = True) -> Role:
    """Outside a step ``them`` counts as standing ``here``, as when a move is priced or replaced."""

    def possible(defs: Definitions, owner: str, model: str) -> bool:
        sheets = defs.sheets
        if owner in sheets and model in defs.items and model not in sheets:
            return _sides_with(defs.items[model], sheets[owner].side, friendly)
        if owner not in sheets or model not in sheets or model == owner:
            return False
        return defs.sides_vary or (sheets[owner].side == sheets[model].side) == friendly

    def includes(state: State, scope: Scope, model: str) -> bool:
        if model not in state.models:
            thing, owner = state.defs.items.get(model), state.models.get(scope.owner)
            near = owner is not None and (not here or owner.area == scope.here)
            return bool(thing and owner and near and _sides_with(thing, owner.side, friendly))
        if here and scope.owner:
            one, own = state.models[model], state.models[scope.owner]
            if area_for_rule(one, scope, supposes) != area_for_rule(own, scope, supposes):
                return False
        owner, other = state.models.get(scope.owner), state.models.get(model)
        if not (owner and other) or owner is other or (owner.side == other.side) != friendly:
            return False
        return stats.NEUTRAL not in state.rulebook.modified or state.neither_neutral(owner, other)

    reads = (SIDE, Fact("stat", stats.NEUTRAL), *([POSITIONS] if here else []))
    in_steps = _role(phrase, friendly, here, supposes=False) if here and supposes else None
    return Role(phrase, includes, possible, reads=reads, in_steps=in_steps)


def _target(scope: Scope) -> str:
    return scope.blow.target if scope.blow else ""


LANGUAGE.roles |= {
    "target": Role("the target", lambda _, scope, model: model == _target(scope), only=_target),
    "friends": _role("a friend", friendly=True, here=False),
    "enemies": _role("an enemy", friendly=False, here=False),
    "friends-here": _role("a friend in the same area", friendly=True, here=True),
    "enemies-here": _role("an enemy in the same area", friendly=False, here=True),
}
