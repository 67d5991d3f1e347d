"""Units at work: the models of a tile, or an ally that a hero leads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import END, Command, make_command
from game.conan.events import Dredged, Led
from game.conan.rules import attacks, casting, movement, special_actions, unit_handling
from game.conan.rules.costs import funds_refusal, handling_refusal, pay
from game.conan.rules.damage import is_dead_tile
from game.conan.rules.refusals import forbidden
from game.conan.rules.statuses import expire, expire_from
from game.conan.state import Frame, Model, Side, State
from game.core.names import listed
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


def sleeps(state: State, model: Model) -> bool:
    return bool(state.stat(model, stats.ASLEEP))


def acting_refusal(state: State, model: Model, side: str) -> str | None:
    """Why a side cannot act with a model, even when that model's moment has come."""
    if model.side != side:
        return f"{model.sheet.name} is with {state.defs.side_name(model.side)}"
    if sleeps(state, model):
        return forbidden(state, model, state.explain(model, stats.ASLEEP), "{model} cannot act")
    return None


def ready_units(state: State, members: Sequence[str]) -> None:
    """These units are about to be played."""
    for member in members:
        ready(state, state.models[member])
        if state.models[member].statuses:
            expire(state, state.models[member], "stirs")
    expire_from(state, members)


def begin_activation(state: State, side: Side, name: str, members: tuple[str, ...]) -> None:
    ready_units(state, members)
    state.stack.append(Activation(side, name, members))


@dataclass(slots=True)
class Activation(Frame):
    tag = "activation"
    actions: ClassVar[tuple[str, ...]] = (
        *("move", "struggle", "flee", "melee", "shoot", "web", "cast", "act", "dredge"),
        *unit_handling.VERBS,
    )
    declines = ("end",)

    side: Side
    tile: str
    """The tile, or the ally itself."""
    models: tuple[ModelId, ...]

    def advance(self, state: State) -> str | None:
        return self.side

    def options(self, state: State) -> list[Command]:
        options, is_bent = [END], state.defs.bends_command
        have_hands = stats.MANIPULATES in state.rulebook.modified
        for member in self.models:
            model = state.models[member]
            if model.area and not (is_bent and acting_refusal(state, model, self.side)):
                movement.offer(state, model, options)
                if not model.sheet.hero:
                    attacks.offer_unit(state, model, options)
                    if have_hands and state.stat(model, stats.MANIPULATES):
                        unit_handling.offer(state, model, options)
                elif not model.attacked:
                    attacks.offer_hero(state, model, options)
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
        if model.id not in self.models:
            return f"{model.sheet.name} is not active; {state.name(self.tile)} must finish first"
        reason = acting_refusal(state, model, self.side)
        if reason or command.verb not in unit_handling.VERBS:
            return reason
        if model.sheet.hero:
            return f"{model.sheet.name} manipulates only in the heroes' own turn"
        return handling_refusal(state, model)

    def attack_made(self, state: State, model: Model) -> None:
        """The first attack ends the free movement of every model of the tile."""
        model.attacked = True
        for member in self.models:
            state.models[member].halted = True

    def decline(self, state: State) -> None:
        state.stack.pop()
        for member in self.models:
            stand_down(state, state.models[member])


def offer_dredging(state: State, options: list[Command]) -> None:
    if state.slain and state.purses[w.OVERLORD].life >= DREDGING_GEMS:
        slain, tiles = state.slain.keys(), state.defs.tiles
        for tile in state.river:
            if not slain.isdisjoint(tiles[tile].models) and is_dead_tile(state, tile):
                options.append(make_command("dredge", tile))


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
    allies = [state.models[key] for key in state.defs.followers if state.funds(hero)]
    options += [
        make_command("lead", hero.id, ally.id)
        for ally in allies
        if ally.area and not ally.led and _may_lead(state, hero, ally)
        if not (state.defs.bends_command and acting_refusal(state, ally, w.HEROES))
    ]


def _may_lead(state: State, hero: Model, ally: Model) -> bool:
    """A named leader needs no Leadership, but one whose sheet has it must have it in force."""
    named = ally.sheet.leaders
    if named is not None and (hero.id not in named or hero.id not in state.defs.leaders):
        return hero.id in named
    return bool(state.stat(hero, stats.LEADS))


def lead(state: State, command: Command) -> None:
    ally = state.models[command.target]
    ally.leader, ally.led = command.model, True
    pay(state, ally, w.LEADERSHIP, 1)
    state.events.append(Led(command.model, command.target))
    begin_activation(state, w.HEROES, command.target, (command.target,))


def lead_refusal(state: State, command: Command) -> str | None:
    hero, ally = state.models[command.model], state.models.get(command.target)
    if ally and (named := ally.sheet.leaders) is not None and hero.id not in named:
        leaders = f"only {listed([*map(state.name, named)], 'or')}" if named else "nobody"
        return f"{leaders} leads {ally.sheet.name}"
    if not _may_lead(state, hero, ally or hero):
        lack = f"{{model}} has no {state.defs.skill_names(stats.LEADS)}"
        return forbidden(state, hero, state.explain(hero, stats.LEADS), lack)
    if ally is None or ally.sheet.hero or ally.side != w.HEROES or not ally.area:
        return f"{state.name(command.target)} is not an ally of {hero.sheet.name} on the board"
    return (
        acting_refusal(state, ally, w.HEROES)
        or funds_refusal(state, hero, 1)
        or f"{ally.sheet.name} has already acted this turn"
    )
