"""Hellboy as the core sees it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar

from game.core.board import Board
from game.core.errors import Fault, FaultyData
from game.core.events import Event
from game.core.plans import Tactics
from game.core.ruleset import About, Entry, Piece
from game.core.schema import ScenarioSpec, Spec
from game.core.source import Json
from game.hellboy import checks, parsing, sandbox, snapshot, view
from game.hellboy.commands import Command
from game.hellboy.compile import BASIC_ACTIONS, HEROES, OVERLORD, Definitions
from game.hellboy.events import CARD_KINDS
from game.hellboy.rules import flow, rounds
from game.hellboy.schema.case import Case
from game.hellboy.schema.components import Components
from game.hellboy.state import State
from game.hellboy.text import log, prompts, reference


class Hellboy:
    scenario_schema: ClassVar[type[ScenarioSpec]] = Case
    components_schema: ClassVar[type[Spec]] = Components

    def __init__(self, scenario: Case, components: Components, board: Board) -> None:
        self.defs = defs = Definitions(scenario, components, board)
        if faults := list(checks.faults(defs)):
            raise FaultyData(faults)
        self.board = board
        self.dice = {die.id: die for die in (*defs.colours, defs.effect_die)}
        self.about = About(
            game="hellboy",
            title=scenario.title,
            objective=scenario.objective,
            briefing=scenario.briefing,
            turns=None,
            seats=(HEROES,),
            sides={HEROES: "Agents", OVERLORD: "Darkness"},
            house=reference.house_notes(defs),
        )

    def warnings(self) -> list[Fault]:
        return list(checks.warnings(self.defs))

    def start(self, seed: int) -> tuple[State, list[Event]]:
        state = rounds.set_up(self.defs, seed)
        events = flow.run(state)
        # What the setup turned up is no part of the first command.
        state.chance = state.chance.copy()
        return state, events

    def legal(self, state: State) -> Sequence[Command]:
        return flow.legal(state)

    def parse(self, state: State, notation: str) -> Command:
        return parsing.parse(state, notation)

    def apply(self, state: State, command: Any) -> list[Event]:
        flow.answer(state, command)
        return flow.run(state)

    def edit(self, state: State, notation: str) -> list[Event]:
        return sandbox.edit(state, notation)

    def view(self, state: State, seat: str) -> Json:
        return view.view(state)

    def resample(self, state: State, seat: str, seed: int) -> State:
        return view.resample(state, seed)

    def snapshot(self, state: State) -> Json:
        return snapshot.snapshot(state)

    def restore(self, saved: Json) -> State:
        return snapshot.restore(self.defs, saved)

    @staticmethod
    def upgrade_components(components: Json, shipped: Json) -> Json:
        return components

    def upgrade_snapshot(self, saved: Json) -> Json:
        return saved

    @cached_property
    def tactics(self) -> Tactics[State]:
        from game.hellboy.ai import AgentTactics  # only bots need it

        return AgentTactics(self.defs)

    def prompt(self, state: State) -> str:
        return prompts.prompt(state)

    def narrate(self, event: Event) -> str | None:
        return log.narrate(self.defs, event)

    def reference(self) -> list[Entry]:
        return reference.reference(self.defs)

    def pieces(self, state: State) -> list[Piece]:
        name = self.defs.name
        pieces = [
            Piece(a.id, name(a.id), HEROES, a.id, name(a.id), a.area, state.endurance(a))
            for a in state.agents.values()
        ]
        for model in state.fielded:
            kind, enemy = self.defs.kind_of(model), state.enemies.get(model)
            area, life = (enemy.area, state.health(enemy) - enemy.damage) if enemy else (None, 0)
            pieces.append(Piece(model, name(model), OVERLORD, kind, name(kind), area, life))
        return pieces

    def gauges(self, state: State) -> dict[str, float]:
        return {
            "Impending Doom": state.doom,
            "Information Gathered": state.information,
            "Agents' damage": sum(agent.damage for agent in state.agents.values()),
            "Enemies on the board": len(state.enemies),
        }

    def features(self) -> dict[str, dict[str, str]]:
        defs = self.defs
        cards = {
            section: {name: card.name for name, card in chosen.items()}
            for section, chosen in reference.cards_in_case(defs).items()
        }
        own = {name: text for name, text in cards["actions"].items() if name not in BASIC_ACTIONS}
        items = {name: text for name, text in cards["items"].items() if name in defs.actions_by_id}
        first = defs.layout.room_of[defs.case.start]
        found = {kind: cards[section] for section, kind in CARD_KINDS.items()} | {
            "action": own | items | {"take-time": "Take Time"},
            "point of interest": cards["points"],
            "room": {room: defs.room_name(room) for room in defs.rooms if room != first},
        }
        return {kind: names for kind, names in found.items() if names}
