"""Why a place on the board offers nothing to the model in hand."""

from collections.abc import Container

from game.conan.commands import Command, make_command
from game.conan.queries.refusals import attack_refusal, refusal, walk_refusal
from game.conan.state import Model, State
from game.core.names import sentence
from game.ui.conan.aim import Aim


def why_not(
    state: State, model: Model, aim: Aim | None, spot: str, offered: Container[str]
) -> str | None:
    kind, _, name = spot.partition(":")
    if aim and aim.verbs in (("cast",), ("act",)):
        return refusal(state, make_command(aim.verbs[0], model.id, aim.means))
    if aim and aim.verbs == ("throw",):
        area = name if kind == "area" else model.area
        return refusal(state, make_command("throw", model.id, aim.means, area, gems=1))
    if kind == "area":
        return None if aim or name == model.area else walk_refusal(state, model, name)
    if kind == "door":
        door = state.defs.doors[name]
        if model.area not in door.areas:
            return f"{model.sheet.name} must stand beside it"
        return walk_refusal(state, model, door.beyond(model.area))
    if other := state.models.get(name):
        return None if other.side == model.side else _no_attack(state, model, other, aim, offered)
    if (use := marker_use(model, name)) is None:
        return None
    area = name.split("/")[1]
    if use.verb == "work" or area == model.area:
        return refusal(state, use)
    if f"area:{area}" in offered or aim:
        return f"{model.sheet.name} must go there first"
    return walk_refusal(state, model, area)


def marker_use(model: Model, token: str) -> Command | None:
    """What a hero who stood there would do with a chest, an exit, an item or a fixture."""
    match token.split("/") if model.sheet.hero else []:
        case ["chest", _]:
            return make_command("unlock", model.id, gems=1)
        case ["exit", _]:
            return make_command("flee", model.id)
        case ["item", _, item]:
            return make_command("take", model.id, item)
        case ["fixture", key]:
            return make_command("work", model.id, key, gems=1)
    return None


def _no_attack(
    state: State, model: Model, target: Model, aim: Aim | None, offered: Container[str]
) -> str | None:
    """Of one that is elsewhere, also why the model cannot go and strike it."""
    verb = aim.verbs[0] if aim and aim.verbs[0] in ("melee", "shoot") else ""
    reason = attack_refusal(state, model, target, verb)
    if aim or model.attacked or target.area in ("", model.area):
        return reason
    if f"area:{target.area}" in offered:
        return f"{reason}, and after the walk there {model.sheet.name} could not attack"
    too_far = walk_refusal(state, model, target.area)
    return f"{reason}. {sentence(too_far)}" if too_far and too_far != reason else reason
