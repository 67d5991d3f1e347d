"""Words that pick models by how they stand to a rule's owner."""

from game.conan import stats
from game.conan.compile import Definitions
from game.conan.definitions import Item
from game.conan.language import LANGUAGE
from game.conan.scope import Scope
from game.conan.state import State
from game.script.selectors import Role


def _sides_with(thing: Item, side: str, friendly: bool) -> bool:
    """An object is a friend or an enemy only if it has a side."""
    return bool(thing.side) and (thing.side == side) == friendly


def _role(phrase: str, friendly: bool, here: bool) -> Role:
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
            # A stat may be asked for as if its model stood elsewhere.
            them, models = scope.them, state.models
            area = scope.here if model == them else models[model].area
            if area != (scope.here if scope.owner == them else models[scope.owner].area):
                return False
        owner, other = state.models.get(scope.owner), state.models.get(model)
        if not (owner and other) or owner is other or (owner.side == other.side) != friendly:
            return False
        return stats.NEUTRAL not in state.rulebook.modified or state.are_concerned(owner, other)

    return Role(phrase, includes, possible)


def _is_target(state: State, scope: Scope, model: str) -> bool:
    return scope.blow is not None and model == scope.blow.target


LANGUAGE.roles |= {
    "target": Role("the target", _is_target),
    "friends": _role("a friend", friendly=True, here=False),
    "enemies": _role("an enemy", friendly=False, here=False),
    "friends-here": _role("a friend in its area", friendly=True, here=True),
    "enemies-here": _role("an enemy in its area", friendly=False, here=True),
}
