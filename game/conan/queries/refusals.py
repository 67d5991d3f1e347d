"""Why something cannot be done, in the rules' own words."""

from typing import cast

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import Command, make_command
from game.conan.queries.routes import routes
from game.conan.rules import movement
from game.conan.rules.actions import ACTIONS
from game.conan.state import Frame, Model, State
from game.core.names import counted
from game.engine.machine import reason_against

_FAR = 99


def refusal(state: State, command: Command) -> str | None:
    """None if the command is legal."""
    if state.outcome:
        return "the game is over"
    frame = state.stack[-1]
    if command in frame.options(state):
        return None
    return reason_against(state, command, ACTIONS) or f"first: {frame.prompt(state)}"


def acting_refusal(state: State, model: Model) -> str | None:
    """Why a model can take no action at all, as when it rests."""
    if state.outcome:
        return "the game is over"
    return cast(Frame, state.stack[-1]).may_act(
        state, model, make_command("move", model.id, model.area)
    )


def space_refusal(state: State, hero: Model, space: str) -> str | None:
    """Why a hero can put no gem on an action space, whatever the target."""
    if hero.stance == w.CAUTIOUS:
        return f"{hero.sheet.name} is cautious in this turn"
    if space == w.RANGED and not hero.kit.missiles:
        return f"{hero.sheet.name} has no ranged weapon"
    if not state.spendable(hero, space):
        return f"{hero.sheet.name} can put no more gems on {space.capitalize()}"
    return None


def attack_refusal(state: State, model: Model, target: Model, verb: str = "") -> str | None:
    """Why it cannot attack that target, in the way that is most likely meant."""
    kit, sheet = model.kit, model.sheet
    can_shoot = kit.missiles if sheet.hero else sheet.dice[w.RANGED]
    unarmed = not (sheet.hero or sheet.dice[w.MELEE])
    verb = verb or ("shoot" if can_shoot and (target.area != model.area or unarmed) else "melee")
    if not sheet.hero:
        return refusal(state, make_command(verb, model.id, target.id))
    weapon = next(iter(kit.missiles), "") if verb == "shoot" else kit.grips[0][0]
    return refusal(state, make_command(verb, model.id, target.id, gems=1, item=weapon))


def walk_refusal(state: State, model: Model, area: str) -> str | None:
    """Why no walk is on offer to an area, however far off."""
    name = model.sheet.name
    if reason := acting_refusal(state, model) or movement.stuck_refusal(
        state, model, stats.IMMOBILE, stats.SNARE
    ):
        return reason
    if state.terrain.borders(model.area, area):
        return refusal(state, make_command("move", model.id, area))
    if reason := movement.stuck_refusal(state, model):
        return reason
    if not state.has_room(area, model):
        return f"{state.defs.label(area)} is full"
    if (route := routes(state, model, points=_FAR).get(area)) is None:
        return f"{name} has no way there"
    points = movement.free_points(state, model) + movement.buyable_points(state, model)
    if route.points <= points:
        return "the way there starts with a leap: make that first"
    return f"that takes {counted(route.points, 'movement point')}, and {name} has {points}"
