"""Hellboy as the core sees it."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import ClassVar

from game.core.balance import Balance
from game.core.board import Board
from game.core.errors import Fault
from game.core.events import Event
from game.core.references import Known
from game.core.ruleset import About, Ending, Entry, Objective, Piece
from game.core.schema import ScenarioSpec, Spec
from game.core.source import Json
from game.core.tactics import Tactics
from game.engine.machine import Machine
from game.engine.snapshot import damaged
from game.hellboy import checks, lint, migrations, sandbox, view
from game.hellboy.commands import GRAMMAR, Command
from game.hellboy.compile import compile_case
from game.hellboy.constants import BASIC_ACTIONS, HEROES, OVERLORD
from game.hellboy.events import CARD_KINDS, RoomExplored
from game.hellboy.setup import set_up
from game.hellboy.specs import CaseSpec, ComponentsSpec
from game.hellboy.state import Frame, State
from game.hellboy.text import log, objectives, reference
from game.script.scope import Scope
from game.script.triggers import Action, Scripted


class Hellboy(Machine[State, Command]):
    scenario_schema: ClassVar[type[ScenarioSpec]] = CaseSpec
    components_schema: ClassVar[type[Spec]] = ComponentsSpec
    grammar, state_type, frames = GRAMMAR, State, Frame.kinds

    def __init__(self, scenario: ScenarioSpec, components: Spec, board: Board) -> None:
        defs, self._story, self._warnings = compile_case(scenario, components, board)
        self.defs, self.watched = defs, defs.rulebook.watched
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
            story=self._story.about,
            difficulties=tuple(defs.parts.difficulties),
            difficulty=defs.case.difficulty or "",
        )

    def warnings(self) -> list[Fault]:
        return [*self._warnings, *lint.warnings(self.defs, self._story)]

    def start(self, seed: int) -> tuple[State, list[Event]]:
        return self.begin(set_up(self.defs, seed))

    def react(self, state: State, events: list[Event]) -> bool:
        # Nobody explores the rooms that the Confrontation throws open.
        own = [event for event in events if not isinstance(event, RoomExplored) or event.model]
        state.rulebook.react(state, own)
        return False

    def names(self, state: State) -> Mapping[str, tuple[str, Collection[str]]]:
        return {
            "model": ("agent in the team", state.agents),
            "area": ("area", self.board.areas),
            "item": ("item", self.defs.parts.items),
        }

    def edit(self, state: State, notation: str) -> list[Event]:
        sandbox.edit(state, notation)
        return self.run(state)

    def view(self, state: State, seat: str) -> Json:
        return view.view(state)

    def resample(self, state: State, seat: str, seed: int) -> State:
        return view.resample(state, seed)

    def known(self) -> Known:
        defs, parts = self.defs, self.defs.parts
        enemies = [*parts.bosses, *defs.minions()]
        return {
            "agent": defs.case.team,
            "enemy": enemies,
            "model": [*parts.agents, *enemies],
            "area": self.board.areas,
            "room": defs.rooms,
            "point": defs.case.points,
            "road": defs.case.roads,
            "counter": defs.case.counters,
            "behaviour": parts.behaviours,
            "item": parts.items,
            "action": defs.actions_by_id,
            "threat": parts.threats,
            "confrontation": parts.confrontations,
            "script": defs.rulebook.blocks,
        }

    def complete(self, state: State) -> None:
        state.defs, state.rulebook = self.defs, self.defs.rulebook
        for key, message in checks.contradictions(state):
            raise damaged((key,), message)

    def upgrade_snapshot(self, saved: Json, replayed: Json, /) -> Json:
        return migrations.upgrade_snapshot(saved)

    @cached_property
    def tactics(self) -> Tactics[State]:
        from game.hellboy.ai import AgentTactics  # only bots need it
        from game.hellboy.ai.values import Values

        return AgentTactics(Values(self, self.defs))

    @cached_property
    def balance(self) -> Balance[State]:
        from game.hellboy.queries.balance import CaseBalance  # only the lab needs it

        return CaseBalance()

    def objectives(self, state: State) -> list[Objective]:
        return objectives.objectives(state)

    def ending(self, state: State) -> Ending:
        return self._story.ending(state, Scope())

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
            area, life = (enemy.area, state.life(enemy)) if enemy else (None, 0)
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
        rules = (rule for rule, _ in defs.rulebook.in_play if isinstance(rule, Action))
        added = {rule.id: rule.title for rule in rules}
        first = defs.layout.room_of[defs.case.start]
        found = {kind: cards[section] for section, kind in CARD_KINDS.items()} | {
            "action": own | items | added | {"take-time": "Take Time"},
            "point of interest": cards["points"],
            "room": {room: defs.room_name(room) for room in defs.rooms if room != first},
            "rule": {
                str(rule.number): rule.block.title
                for rule in defs.case.rules
                if isinstance(rule, Scripted)
            },
        }
        return {kind: names for kind, names in found.items() if names}
