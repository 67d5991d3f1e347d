"""What-ifs: bending a position without playing for it."""

from collections.abc import Collection

from game.core.errors import IllegalCommand
from game.core.names import slug, unknown
from game.hellboy.constants import TOKENS
from game.hellboy.events import Revived
from game.hellboy.rules import damage, placement, tracks
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.state import Agent, Enemy, Model, State

_USAGE = 'an edit is "place MODEL AREA" or "set WHOSE WHAT NUMBER", such as "set case doom 4"'


def edit(state: State, notation: str) -> None:
    if state.outcome or not isinstance(state.stack[-1], AgentPhase):
        raise IllegalCommand("the position can be edited only between the agents' actions")
    state.events = []
    match [word for typed in notation.split() if (word := slug(typed.rpartition("=")[2]))]:
        case ["place", thing, area]:
            _place(state, thing, _require("area", area, state.all_ways.areas))
        case ["set", whose, what, _]:
            _set(state, whose, what, notation.split()[-1])
        case _:
            raise IllegalCommand(_USAGE)


def _require(kind: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise IllegalCommand(unknown(kind, name, known))
    return name


def _place(state: State, thing: str, area: str) -> None:
    """Takes a model, a minion's spare figure or a kind of token."""
    defs = state.defs
    _require("model or token", thing, [*state.agents, *state.enemies, *defs.minions(), *TOKENS])
    if thing in TOKENS:
        placement.place_token(state, thing, area)
        return
    model = state.agents.get(thing) or state.enemies.get(thing)
    if isinstance(model, Agent) and defs.layout.room_of[area] not in state.explored:
        raise IllegalCommand(f"{defs.area_name(area)} is unexplored")
    size = state.size(model) if isinstance(model, Enemy) else 1
    if state.space(area) < size and not (model and model.area == area):
        raise IllegalCommand(f"{defs.area_name(area)} is full")
    if model:
        placement.Movement(model, area, "sandbox").apply(state)
    else:
        placement.enter(state, Enemy(thing, defs.kind_of(thing), area))


def _limits(state: State, whose: str) -> dict[str, int]:
    """What can be set, and how high."""
    _require("model", whose, ["case", *state.agents, *state.enemies])
    if whose == "case":
        return {"doom": state.defs.case.doom, "information": 99}
    if whose in state.enemies:
        return {"life": state.health(state.enemies[whose])}
    card = state.defs.parts.agents[whose]
    return {"life": 2 * card.slots + 1, "cubes": 9, "track": card.track.most if card.track else 0}


def _set(state: State, whose: str, what: str, typed: str) -> None:
    limits = _limits(state, whose)
    most = limits[_require(f"figure of {whose}'s called", what, limits)]
    if not (typed.isdecimal() and len(typed) < 9 and (number := int(typed)) <= most):
        raise IllegalCommand(f"{what} must be a whole number from 0 to {most}")
    match what:
        case "doom":
            tracks.move_doom(state, number - state.doom, "sandbox")
        case "information":
            tracks.gather_information(state, number - state.information)
        case "life" if enemy := state.enemies.get(whose):
            _mend_or_harm(state, enemy, number - state.life(enemy))
        case "life":
            _set_life(state, state.agents[whose], number)
        case _ if state.agents[whose].out:
            raise IllegalCommand(f"{state.defs.name(whose)} is knocked out")
        case "cubes":
            tracks.change_cubes(state, state.agents[whose], number - state.agents[whose].cubes)
        case "track":
            tracks.move_track(state, state.agents[whose], number - state.agents[whose].track)


def _set_life(state: State, agent: Agent, life: int) -> None:
    if agent.out and life:
        if state.space(agent.area) <= 0:
            raise IllegalCommand(f"{state.defs.area_name(agent.area)} is full")
        agent.out = False
        state.emit(Revived(agent.id, agent.area))
        placement.wake_boss(state)
    _mend_or_harm(state, agent, life - state.endurance(agent))


def _mend_or_harm(state: State, model: Model, change: int) -> None:
    if change < 0:
        damage.Damage(model, -change).apply(state)
    else:
        damage.heal(state, model, change)
