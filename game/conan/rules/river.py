"""The Overlord's River: activating tiles, moving them, events and Forced March."""

from dataclasses import dataclass
from typing import Annotated

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import Command, make_command
from game.conan.events import Activated, EventChosen, TileAdded, TileMoved, TileRemoved
from game.conan.rules.orders import activate_tile
from game.conan.rules.reinforcements import revive
from game.conan.scope import Scope, Script
from game.conan.state import Frame, Model, State
from game.core.events import Appeared
from game.core.references import refers
from game.engine.records import without


def play_tile(state: State, tile: str, price: int) -> None:
    state.purses[w.OVERLORD].tire(price)
    state.river = (*without(state.river, tile), tile)
    state.events.append(Activated(tile, price))
    if state.defs.tiles[tile].unit == w.EVENT:
        state.stack.append(EventChoice(tile))
    else:
        activate_tile(state, tile)


def nearest_room(state: State, model: Model, area: str) -> str:
    """The area, or else the nearest with room; empty if there is none."""
    nearby = [area, *state.terrain.adjoining(area), *state.defs.board.distances(area)]
    return next((each for each in nearby if state.has_room(each, model)), "")


def add_tile(state: State, tile: str) -> None:
    """Bring a waiting tile to the end of the River, and its models to the board."""
    members = [state.models[member] for member in state.defs.tiles[tile].models]
    if tile in state.river or (members and all(model.absence == w.DEAD for model in members)):
        return
    state.river += (tile,)
    state.events.append(TileAdded(tile))
    for model in members:
        start = model.sheet.start if model.absence == w.WAITING else ""
        if start and (area := nearest_room(state, model, start)):
            revive(state, model, area)
            state.events.append(Appeared(model.id, area))


def move_tile(state: State, tile: str, place: int) -> None:
    """To that place in the River, from 1, or as near as there is one."""
    if tile not in state.river:
        return
    others, index = without(state.river, tile), max(1, min(place, len(state.river))) - 1
    if state.river[index] != tile:
        state.river = (*others[:index], tile, *others[index:])
        state.events.append(TileMoved(tile, index + 1))


def remove_tile(state: State, tile: str) -> None:
    if tile in state.river:
        state.river = without(state.river, tile)
        state.events.append(TileRemoved(tile))


def place_of(state: State, tile: str) -> int:
    """From 1; or 0 if it is not in the River."""
    return state.river.index(tile) + 1 if tile in state.river else 0


def tile_price(state: State, position: int) -> int:
    """The gems that activate the tile at that place in the River, counted from 1."""
    models = state.defs.tiles[state.river[position - 1]].models
    if not models:
        return position
    return int(state.modified(state.models[models[0]], stats.PRICE, position))


def open_events(state: State, tile: str = "") -> list[int]:
    """The events that could be chosen now, of one tile or of all, counted from 1."""
    events = state.defs.events
    numbers = state.defs.tiles[tile].events if tile else range(1, len(events) + 1)
    return [number for number in numbers if events[number - 1].is_open(state, Scope())]


@dataclass(slots=True)
class EventChoice(Frame):
    tag = "event-choice"
    answers = ("event",)

    tile: Annotated[str, refers("tile")] = ""

    def advance(self, state: State) -> str | None:
        options = self.options(state)
        if len(options) > 1:
            return w.OVERLORD
        if options:
            self.choose(state, options[0])
        else:
            state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        return [make_command("event", number) for number in open_events(state, self.tile)]

    def prompt(self, state: State) -> str:
        return "Choose an event"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        state.events.append(EventChosen(command.number))
        state.stack.append(Script(state.defs.events[command.number - 1].id, Scope(), begun=False))


@dataclass(slots=True)
class Marching(Frame):
    """Forced March: one tile of a group is activated for nothing."""

    tag = "marching"
    answers = ("march",)

    group: str

    def advance(self, state: State) -> str | None:
        if self.options(state):
            return w.OVERLORD
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        tiles = [state.defs.tiles[tile] for tile in state.river]
        return [make_command("march", t.id) for t in tiles if self.group in t.groups and t.models]

    def prompt(self, state: State) -> str:
        return f"Choose a {self.group.replace('-', ' ').title()} tile to activate for nothing"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        play_tile(state, command.target, 0)
