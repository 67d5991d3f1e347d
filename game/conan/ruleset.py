"""Conan, as the core, the bots and the lab see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, cast

from game.conan import constants as w
from game.conan import sandbox, snapshot, view
from game.conan.checks import faults_in
from game.conan.commands import Command
from game.conan.compile import Definitions
from game.conan.lint import warnings
from game.conan.machine import Machine
from game.conan.parsing import parse
from game.conan.queries import statistics
from game.conan.schema.components import Components
from game.conan.schema.scenario import Scenario
from game.conan.setup import deal, lay_out
from game.conan.state import State
from game.conan.text import reference
from game.conan.text.log import narrate
from game.core.board import Board
from game.core.dice import Die
from game.core.errors import Fault, FaultyData, RunawayRule
from game.core.events import Event
from game.core.plans import Tactics
from game.core.ruleset import About, Entry, Piece
from game.core.schema import ScenarioSpec, Spec
from game.core.source import Json


class Conan:
    scenario_schema: ClassVar[type[ScenarioSpec]] = Scenario
    components_schema: ClassVar[type[Spec]] = Components

    def __init__(self, scenario: Scenario, components: Components, board: Board) -> None:
        if faults := faults_in(scenario, components, board):
            raise FaultyData(faults)
        self.defs = Definitions(scenario, components, board)
        self.board = board
        self.dice: Mapping[str, Die] = self.defs.dice
        self.about = About(
            game=scenario.game,
            title=scenario.title,
            objective=scenario.objective,
            briefing=scenario.briefing,
            turns=self.defs.turns,
            seats=(w.HEROES, w.OVERLORD),
            sides={w.HEROES: "Heroes", w.OVERLORD: "Overlord"},
            house=reference.house_notes(self.defs),
        )
        self._machine = Machine(self.defs)
        self._layout = lay_out(self.defs)

    def warnings(self) -> list[Fault]:
        try:
            return warnings(self.defs, self.start(0)[0])
        except RunawayRule as error:
            return list(error.faults)

    def start(self, seed: int) -> tuple[State, list[Event]]:
        state = deal(self._layout, seed)
        events = self._machine.run(state)
        state.chance = state.chance.copy()  # forgets what the setup rolled
        return state, events

    def legal(self, state: State) -> Sequence[Command]:
        return state.stack[-1].options(state) if state.seat else ()

    def parse(self, state: State, notation: str) -> Command:
        return parse(state, notation)

    def apply(self, state: State, command: Any) -> list[Event]:
        return self._machine.apply(state, command)

    def edit(self, state: State, notation: str) -> list[Event]:
        state.events = []
        sandbox.edit(state, notation)
        return self._machine.run(state)

    def view(self, state: State, seat: str) -> Json:
        return view.view(state, seat)

    def resample(self, state: State, seat: str, seed: int) -> State:
        return view.resample(state, seat, seed)

    def snapshot(self, state: State) -> Json:
        return cast(Json, snapshot.plain(state))

    def restore(self, saved: Json) -> State:
        return snapshot.restore(self.defs, saved)

    @staticmethod
    def upgrade_components(components: Json, shipped: Json) -> Json:
        return components

    def upgrade_snapshot(self, saved: Json) -> Json:
        return saved

    @cached_property
    def tactics(self) -> Tactics[State]:
        from game.conan.ai import ConanTactics  # only bots need it

        return ConanTactics(self)

    def prompt(self, state: State) -> str:
        return state.outcome.reason if state.outcome else state.stack[-1].prompt(state)

    def narrate(self, event: Event) -> str | None:
        return narrate(self.defs, event)

    def reference(self) -> list[Entry]:
        return reference.entries(self.defs)

    def pieces(self, state: State) -> list[Piece]:
        return statistics.pieces(state)

    def gauges(self, state: State) -> dict[str, float]:
        return statistics.gauges(state)

    def features(self) -> dict[str, dict[str, str]]:
        return statistics.features(self.defs)
