"""The Overlord's River: activating tiles, events, reinforcements and Forced March."""

from dataclasses import dataclass

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import END, Command, make_command
from game.conan.events import Activated, EventChosen, Reinforced, TileAdded
from game.conan.rules.activation import begin_activation
from game.conan.rules.damage import is_dead_tile
from game.conan.scope import Scope, Script
from game.conan.state import Frame, Model, State
from game.core.events import Appeared
from game.core.names import counted
from game.engine.records import Amount, without


def play_tile(state: State, tile: str, price: int) -> None:
    state.purses[w.OVERLORD].tire(price)
    state.river = (*without(state.river, tile), tile)
    state.events.append(Activated(tile, price))
    played = state.defs.tiles[tile]
    if played.unit == w.EVENT:
        state.stack.append(EventChoice())
    elif not is_dead_tile(state, tile):
        begin_activation(state, w.OVERLORD, tile, played.models)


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
        if model.absence == w.WAITING and (area := nearest_room(state, model, model.sheet.start)):
            state.place(model, area)
            state.events.append(Appeared(model.id, area))


def tile_price(state: State, position: int) -> int:
    """Of the tile at that place in the River, from 1."""
    models = state.defs.tiles[state.river[position - 1]].models
    price: int = (
        state.modified(state.models[models[0]], stats.PRICE, position) if models else position
    )
    return price


def open_events(state: State) -> list[int]:
    """The events that could be chosen now, counted from 1."""
    events = enumerate(state.defs.events, 1)
    return [number for number, event in events if event.is_open(state, Scope())]


@dataclass(slots=True)
class EventChoice(Frame):
    tag = "event-choice"
    answers = ("event",)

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
        return [make_command("event", number) for number in open_events(state)]

    def prompt(self, state: State) -> str:
        return "Choose an event"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        state.events.append(EventChosen(command.number))
        state.stack.append(Script(state.defs.events[command.number - 1].id, Scope(), begun=False))


@dataclass(slots=True)
class Reinforcing(Frame):
    tag = "reinforcing"
    answers = ("reinforce",)
    declines = ("end", "accept")

    points: Amount

    def advance(self, state: State) -> str | None:
        if len(self.options(state)) > 1:
            return w.OVERLORD
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        fallen = [model for model in state.models.values() if not self._bar(state, model)]
        returns = [
            make_command("reinforce", m.id, area) for m in fallen for area in _entries(state, m)
        ]
        return [END, *returns]

    def prompt(self, state: State) -> str:
        return f"Bring back fallen models with {counted(self.points, 'reinforcement point')}"

    def answer_refusal(self, state: State, command: Command) -> str | None:
        reason = self._bar(state, state.models[command.model])
        if reason:
            return f"{state.name(command.model)} {reason}"
        return "reinforcements enter at a reinforcement area, or beside one that is full"

    def choose(self, state: State, command: Command) -> None:
        model = state.models[command.model]
        self.points -= model.sheet.cost or 0
        revive(state, model, command.area)
        state.events.append(Reinforced(model.id, command.area))

    def _bar(self, state: State, model: Model) -> str | None:
        if model.absence != w.DEAD or model.side != w.OVERLORD:
            return "is not one of the Overlord's fallen"
        if model.sheet.cost is None or not any(tile in state.river for tile in model.sheet.tiles):
            return "cannot come back"
        return "costs more points than are left" if model.sheet.cost > self.points else None


def revive(state: State, model: Model, area: str) -> None:
    model.damage = 0
    model.refresh()
    state.returned = tuple(
        dict.fromkeys((*state.returned, (model.id, state.slain.get(model.id, ""))))
    )
    state.slain = {key: side for key, side in state.slain.items() if key != model.id}
    state.place(model, area)


def _entries(state: State, model: Model) -> list[str]:
    areas = []
    for area in state.defs.entrances:
        beside = [way.area for way in state.terrain.ways(area, model.kit.gait) if not way.effect]
        areas += [area] if state.has_room(area, model) else beside
    return [area for area in dict.fromkeys(areas) if state.has_room(area, model)]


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
