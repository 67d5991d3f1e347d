"""The wording of refusals that several rules share."""

from game.conan.state import Model, State
from game.engine.stats import Stat
from game.script.modifiers import Modifier


def forbidder(stat: Stat) -> Modifier | None:
    """The last rule that made a difference."""
    rules = [cause.modifier for cause in stat.causes if isinstance(cause.modifier, Modifier)]
    return rules[-1] if rules else None


def forbidden(state: State, model: Model, stat: Stat, usual: str) -> str:
    """Why a stat forbids something: the ``refusal`` of the rule that changed it, or ``usual``."""
    modifier = forbidder(stat)
    text = usual if not modifier else modifier.rule.refusal or f"{usual} ({modifier.cause})"
    grant = modifier and modifier.grant
    names = {
        "{model}": model.id,
        "{owner}": modifier.owner if modifier else "",
        "{source}": grant.source if grant else "",
    }
    for placeholder, key in names.items():
        text = text.replace(placeholder, state.name(key))
    return text


def not_held(state: State, model: Model, item: str) -> str | None:
    if item in model.carries:
        return None
    return f"{model.sheet.name} does not carry {state.name(item)}"
