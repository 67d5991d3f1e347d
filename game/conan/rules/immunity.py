"""What a model is immune to, and how much of other damage it takes."""

from game.conan import stats
from game.conan.constants import SPELLS
from game.conan.scope import Blow
from game.conan.state import Model, State


def is_immune(state: State, model: Model, key: str) -> bool:
    """To a status, or to a spell, weapon or skill."""
    if stats.IMMUNE not in model.kit.stats.modifiers:
        return False
    names = state.stat(model, stats.IMMUNE)
    if SPELLS in names and key in state.defs.spells:
        return True
    return any(state.defs.is_called(key, name) for name in names)


def damage_taken(state: State, model: Model, damage: int, by: str, blow: Blow | None) -> int:
    """What it suffers of some damage that has got past its defence."""
    if blow and is_immune(state, model, blow.means):
        return 0
    suffered: int = state.modified(model, stats.DAMAGE, damage, blow=blow, by=by)
    return suffered
