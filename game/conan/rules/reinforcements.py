"""Models that come on to the board in play, from among the fallen or from a pool."""

from dataclasses import dataclass
from typing import ClassVar

from game.conan import constants as w
from game.conan.commands import END, Command, make_command
from game.conan.events import Reinforced
from game.conan.state import Frame, Model, Side, State
from game.core.names import counted
from game.engine.records import Amount, AreaId, ModelId


def revive(state: State, model: Model, area: str) -> None:
    model.damage = 0
    model.refresh()
    if model.absence == w.DEAD:
        death = (model.id, state.slain.get(model.id, ""))
        state.returned = tuple(dict.fromkeys((*state.returned, death)))
        state.slain = {key: side for key, side in state.slain.items() if key != model.id}
    state.place(model, area)


@dataclass(slots=True)
class Reinforcing(Frame):
    tag = "reinforcing"
    answers = ("reinforce",)
    declines: ClassVar[tuple[str, ...]] = ("end", "accept")

    points: Amount
    models: tuple[ModelId, ...] | None = None
    """Who may come, if not everyone."""
    areas: tuple[AreaId, ...] | None = None
    """Where, if not at their reinforcement areas."""
    per_area: Amount | None = None
    filled: tuple[AreaId, ...] = ()
    """Where each model has come so far. Kept only if there is a limit for each area."""

    def advance(self, state: State) -> str | None:
        if self.arrivals(state):
            return w.OVERLORD
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        return [END, *self.arrivals(state)]

    def arrivals(self, state: State) -> list[Command]:
        return [
            make_command("reinforce", model.id, area)
            for model in state.models.values()
            if not model.area and not self.obstacle(state, model)
            for area in self._entries(state, model)
        ]

    def price(self, model: Model) -> int:
        return model.sheet.cost or 0

    def prompt(self, state: State) -> str:
        return f"Bring models on with {counted(self.points, 'reinforcement point')}"

    def answer_refusal(self, state: State, command: Command) -> str | None:
        if reason := self.obstacle(state, state.models[command.model]):
            return f"{state.name(command.model)} {reason}"
        if self._is_filled(command.area):
            return f"an area takes {counted(self.per_area or 0, 'model')} at most"
        areas = self._entrances(state, state.models[command.model])
        where = "at a reinforcement area"
        if areas and areas != state.defs.entrances:
            where = state.defs.where(*areas)
        return f"reinforcements enter {where}, or beside one that is full"

    def choose(self, state: State, command: Command) -> None:
        model = state.models[command.model]
        self.points -= self.price(model)
        if self.per_area is not None:
            self.filled += (command.area,)
        revive(state, model, command.area)
        state.events.append(Reinforced(model.id, command.area))

    def obstacle(self, state: State, model: Model) -> str | None:
        """Why the model cannot come."""
        if model.absence not in (w.DEAD, w.WAITING) or model.side != w.OVERLORD:
            return "is not one of the Overlord's fallen"
        if model.sheet.cost is None or not any(tile in state.river for tile in model.sheet.tiles):
            return "cannot come back"
        if self.models is not None and model.id not in self.models:
            return "is not among these reinforcements"
        return "costs more points than are left" if model.sheet.cost > self.points else None

    def _entrances(self, state: State, model: Model) -> tuple[str, ...]:
        if self.areas is None:
            return model.sheet.entrances or state.defs.entrances
        return self.areas

    def _is_filled(self, area: str) -> bool:
        return self.per_area is not None and self.filled.count(area) >= self.per_area

    def _entries(self, state: State, model: Model) -> list[str]:
        areas = []
        for area in self._entrances(state, model):
            if state.has_room(area, model):
                areas.append(area)
            elif not self._is_filled(area):
                ways = state.terrain.ways(area, model.kit.gait)
                areas += [way.area for way in ways if not way.effect]
        roomy = [area for area in dict.fromkeys(areas) if state.has_room(area, model)]
        return [area for area in roomy if not self._is_filled(area)]


@dataclass(slots=True)
class Spawning(Reinforcing):
    """So many models must come, whatever they cost. Their side is asked only if it matters."""

    tag = "spawning"
    declines = ()

    side: Side = "overlord"

    def advance(self, state: State) -> str | None:
        options = self.options(state)
        sheets = [state.models[each.model].sheet for each in options]
        kinds = {(sheet.kind, sheet.tiles) for sheet in sheets}
        if len({each.area for each in options}) > 1 or (len(kinds) > 1 and sheets[self.points :]):
            return self.side
        if not options:
            state.stack.pop()
        else:
            self.choose(state, options[0])
        return None

    def options(self, state: State) -> list[Command]:
        return self.arrivals(state)

    def price(self, model: Model) -> int:
        return 1

    def prompt(self, state: State) -> str:
        return f"Bring {counted(self.points, 'model')} on to the board"

    def obstacle(self, state: State, model: Model) -> str | None:
        is_due = self.points and not model.area and model.id in (self.models or ())
        return None if is_due else "is not among these reinforcements"
