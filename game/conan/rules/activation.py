"""Units at work: the models of a tile, or an ally that a hero leads."""

from dataclasses import dataclass

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import END, Command, make_command
from game.conan.events import Dredged, Led
from game.conan.rules import attacks, casting, movement, special_actions
from game.conan.rules.costs import funds_refusal, pay
from game.conan.rules.damage import is_dead_tile
from game.conan.rules.statuses import expire, expire_from
from game.conan.state import Frame, Model, Side, State
from game.engine.records import ModelId, without

DREDGING_GEMS = 2


def ready(state: State, model: Model) -> None:
    """A model is about to act."""
    model.refresh()
    if model.statuses:
        expire(state, model, "acts")


def stand_down(state: State, model: Model) -> None:
    if model.statuses:
        expire(state, model, "has-acted")


def begin_activation(state: State, side: Side, name: str, members: tuple[str, ...]) -> None:
    for member in members:
        ready(state, state.models[member])
        if state.models[member].statuses:
            expire(state, state.models[member], "stirs")
    expire_from(state, members)
    state.stack.append(Activation(side, name, members))


@dataclass(slots=True)
class Activation(Frame):
    tag = "activation"
    actions = ("move", "struggle", "melee", "shoot", "web", "cast", "act", "dredge")
    declines = ("end",)

    side: Side
    tile: str
    """The tile, or the ally itself."""
    models: tuple[ModelId, ...]

    def advance(self, state: State) -> str:
        return self.side

    def options(self, state: State) -> list[Command]:
        options = [END]
        for member in self.models:
            model = state.models[member]
            if model.area:
                movement.offer(state, model, options)
                attacks.offer_unit(state, model, options)
                if model.kit.actions:
                    special_actions.offer(state, model, options)
                if model.sheet.spells:
                    casting.offer(state, model, options)
        if self.side == state.side == w.OVERLORD:
            offer_dredging(state, options)
        return options

    def prompt(self, state: State) -> str:
        return f"Move and attack with {state.name(self.tile)}, then end the activation"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        if model.id in self.models:
            return None
        return f"{model.sheet.name} is not active; {state.name(self.tile)} must finish first"

    def decline(self, state: State) -> None:
        state.stack.pop()
        for member in self.models:
            stand_down(state, state.models[member])


def offer_dredging(state: State, options: list[Command]) -> None:
    if state.slain and state.purses[w.OVERLORD].life >= DREDGING_GEMS:
        options += [
            make_command("dredge", tile) for tile in state.river if is_dead_tile(state, tile)
        ]


def dredge(state: State, command: Command) -> None:
    purse = state.purses[w.OVERLORD]
    purse.wound += purse.take(DREDGING_GEMS)
    state.river = without(state.river, command.target)
    state.events.append(Dredged(command.target))


def dredge_refusal(state: State, command: Command) -> str | None:
    if state.side != w.OVERLORD:
        return "the Overlord dredges only in the Overlord's turn"
    if command.target not in state.river or not is_dead_tile(state, command.target):
        return f"{state.name(command.target)} is not a dead tile in the River"
    return f"dredging costs {DREDGING_GEMS} gems"


def offer_leading(state: State, hero: Model, options: list[Command]) -> None:
    if state.stat(hero, stats.LEADS) and state.funds(hero):
        allies = [state.models[ally] for ally in state.defs.allies]
        options += [
            make_command("lead", hero.id, ally.id) for ally in allies if ally.area and not ally.led
        ]


def lead(state: State, command: Command) -> None:
    ally = state.models[command.target]
    ally.leader, ally.led = command.model, True
    pay(state, ally, w.LEADERSHIP, 1)
    state.events.append(Led(command.model, command.target))
    begin_activation(state, w.HEROES, command.target, (command.target,))


def lead_refusal(state: State, command: Command) -> str | None:
    hero, ally = state.models[command.model], state.models.get(command.target)
    if not state.stat(hero, stats.LEADS):
        return f"{hero.sheet.name} has no {state.defs.skill_names(stats.LEADS)}"
    if ally is None or ally.id not in state.defs.allies or not ally.area:
        return f"{state.name(command.target)} is not an ally of {hero.sheet.name} on the board"
    return funds_refusal(state, hero, 1) or f"{ally.sheet.name} has already acted this turn"
