"""Hellboy as the core sees it."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, cast

from game.core.board import Board
from game.core.commands import Command
from game.core.errors import Fault, FaultyData
from game.core.events import Event
from game.core.plans import Tactics
from game.core.ruleset import About, Entry, Piece
from game.core.schema import ScenarioSpec, Spec
from game.core.source import Json
from game.hellboy import checks, parsing, sandbox, snapshots, views
from game.hellboy.book import BASIC_ACTIONS, HEROES, OVERLORD, Book
from game.hellboy.events import CARD_KINDS
from game.hellboy.orders import Order
from game.hellboy.rules import flow, rounds
from game.hellboy.schema.case import Case
from game.hellboy.schema.components import Components
from game.hellboy.state import State
from game.hellboy.telling import narration, prompts, reference


class Hellboy:
    scenario_schema: ClassVar[type[ScenarioSpec]] = Case
    components_schema: ClassVar[type[Spec]] = Components

    def __init__(self, scenario: Case, components: Components, board: Board) -> None:
        self.book = book = Book(scenario, components, board)
        if faults := list(checks.faults(book)):
            raise FaultyData(faults)
        self.board = board
        self.dice = {die.id: die for die in (*book.colours, book.effect_die)}
        self.about = About(
            game="hellboy",
            title=scenario.title,
            objective=scenario.objective,
            briefing=scenario.briefing,
            turns=None,
            seats=(HEROES,),
            sides={HEROES: "Agents", OVERLORD: "Darkness"},
            house=reference.house_notes(book),
        )

    def warnings(self) -> list[Fault]:
        return list(checks.warnings(self.book))

    def start(self, seed: int) -> tuple[State, list[Event]]:
        state = rounds.set_up(self.book, seed)
        events = flow.run(state)
        # What the setup turned up is no part of the first command.
        state.chance = state.chance.copy()
        return state, events

    def legal(self, state: State) -> Sequence[Command]:
        return flow.legal(state)

    def parse(self, state: State, notation: str) -> Command:
        return parsing.parse(state, notation)

    def apply(self, state: State, command: Command) -> list[Event]:
        flow.answer(state, cast(Order, command))
        return flow.run(state)

    def edit(self, state: State, notation: str) -> list[Event]:
        return sandbox.edit(state, notation)

    def view(self, state: State, seat: str) -> Json:
        return views.view(state)

    def resample(self, state: State, seat: str, seed: int) -> State:
        return views.resample(state, seed)

    def snapshot(self, state: State) -> Json:
        return snapshots.snapshot(state)

    def restore(self, snapshot: Json) -> State:
        return snapshots.restore(self.book, snapshot)

    @cached_property
    def tactics(self) -> Tactics[State]:
        from game.hellboy.tactics import AgentTactics  # only bots need it

        return AgentTactics(self.book)

    def prompt(self, state: State) -> str:
        return prompts.prompt(state)

    def narrate(self, event: Event) -> str | None:
        return narration.narrate(self.book, event)

    def reference(self) -> list[Entry]:
        return reference.reference(self.book)

    def pieces(self, state: State) -> list[Piece]:
        name = self.book.name
        pieces = [
            Piece(a.id, name(a.id), HEROES, a.id, name(a.id), a.area, state.endurance(a))
            for a in state.agents.values()
        ]
        for model in state.fielded:
            kind, enemy = self.book.kind_of(model), state.enemies.get(model)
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
        book = self.book
        cards = {
            section: {name: card.name for name, card in chosen.items()}
            for section, chosen in reference.cards_in_case(book).items()
        }
        own = {name: text for name, text in cards["actions"].items() if name not in BASIC_ACTIONS}
        items = {name: text for name, text in cards["items"].items() if name in book.deeds}
        first = book.layout.room_of[book.case.start]
        found = {kind: cards[section] for section, kind in CARD_KINDS.items()} | {
            "action": own | items | {"take-time": "Take Time"},
            "point of interest": cards["points"],
            "room": {room: book.room_name(room) for room in book.rooms if room != first},
        }
        return {kind: names for kind, names in found.items() if names}
