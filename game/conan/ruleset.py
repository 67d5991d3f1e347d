"""Conan, as the core, the bots and the lab see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, cast

from game.conan import sandbox, snapshot
from game.conan import words as w
from game.conan.checks import faults_in
from game.conan.doubts import doubts_about
from game.conan.machine import Machine
from game.conan.opening import deal, lay_out
from game.conan.orders import Order
from game.conan.parsing import parse
from game.conan.schema.components import Components
from game.conan.schema.scenario import Scenario
from game.conan.setup import Setup
from game.conan.state import State
from game.conan.telling import figures, reference, view
from game.conan.telling.narration import narrate
from game.core.board import Board
from game.core.commands import Command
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
        self.setup = Setup(scenario, components, board)
        self.board = board
        self.dice: Mapping[str, Die] = self.setup.dice
        self.about = About(
            game=scenario.game,
            title=scenario.title,
            objective=scenario.objective,
            briefing=scenario.briefing,
            turns=self.setup.turns,
            seats=(w.HEROES, w.OVERLORD),
            sides={w.HEROES: "Heroes", w.OVERLORD: "Overlord"},
            house=reference.house_notes(self.setup),
        )
        self._machine = Machine(self.setup)
        self._layout = lay_out(self.setup)

    def warnings(self) -> list[Fault]:
        try:
            return doubts_about(self.setup, self.start(0)[0])
        except RunawayRule as error:
            return list(error.faults)

    def start(self, seed: int) -> tuple[State, list[Event]]:
        state = deal(self._layout, seed)
        events = self._machine.run(state)
        state.chance = state.chance.copy()  # forgets what the setup rolled
        return state, events

    def legal(self, state: State) -> Sequence[Order]:
        return state.stack[-1].options(state) if state.seat else ()

    def parse(self, state: State, notation: str) -> Order:
        return parse(state, notation)

    def apply(self, state: State, command: Command) -> list[Event]:
        return self._machine.apply(state, command)  # type: ignore[arg-type]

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
        return snapshot.restore(self.setup, saved)

    @cached_property
    def tactics(self) -> Tactics[State]:
        from game.conan.tactics import ConanTactics  # only bots need it

        return ConanTactics(self)

    def prompt(self, state: State) -> str:
        return state.outcome.reason if state.outcome else state.stack[-1].prompt(state)

    def narrate(self, event: Event) -> str | None:
        return narrate(self.setup, event)

    def reference(self) -> list[Entry]:
        return reference.entries(self.setup)

    def pieces(self, state: State) -> list[Piece]:
        return figures.pieces(state)

    def gauges(self, state: State) -> dict[str, float]:
        return figures.gauges(state)

    def features(self) -> dict[str, dict[str, str]]:
        return figures.features(self.setup)
