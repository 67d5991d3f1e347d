"""Conan, as the core, the bots and the lab see it."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, ClassVar

from game.conan import constants as w
from game.conan import events as e
from game.conan import lint, migrations, sandbox, setup, stats, view
from game.conan.abilities import Abilities
from game.conan.checks import faults_in
from game.conan.commands import ACCEPT, GRAMMAR, Command
from game.conan.compile import Definitions
from game.conan.effects.facts import FATE
from game.conan.ignored_keys import ignored_keys
from game.conan.queries import lab_counts, objectives
from game.conan.rules import attacks, casting, movement
from game.conan.rules.actions import ACTIONS
from game.conan.rules.turns import finish
from game.conan.schema.components import Components
from game.conan.schema.scenario import Scenario
from game.conan.scope import FRAMES, Scope
from game.conan.state import State
from game.conan.survey import Survey
from game.conan.text import reference
from game.conan.text.log import narrate
from game.core.balance import Balance
from game.core.board import Board
from game.core.dice import Die
from game.core.errors import Fault, FaultyData, IllegalCommand, RunawayRule
from game.core.events import Appeared, Died, Event
from game.core.references import Known
from game.core.ruleset import About, Ending, Entry, Objective, Piece
from game.core.schema import ScenarioSpec, Spec
from game.core.source import Json
from game.core.tactics import Tactics
from game.engine.machine import Machine
from game.script.story import CompiledStory

_FATE_EVENTS = {
    e.Began,
    e.Unveiled,
    Died,
    e.Destroyed,
    e.Fled,
    e.Withdrew,
    e.ChangedSide,
    Appeared,
    e.Reinforced,
    e.EventChosen,
}
"""The events that can change who has died or fled."""


class Conan(Machine[State, Command]):
    grammar, state_type, frames, actions = GRAMMAR, State, FRAMES, ACTIONS
    scenario_schema: ClassVar[type[ScenarioSpec]] = Scenario
    components_schema: ClassVar[type[Spec]] = Components

    def __init__(self, scenario: Scenario, components: Components, board: Board) -> None:
        abilities = Abilities(scenario, components, board)
        self._story = CompiledStory(abilities, scenario)
        if faults := self._story.without_strays(faults_in(abilities)):
            raise FaultyData(faults)
        self.defs = defs = Definitions(scenario, components, board, abilities)
        self.board, self._abilities = board, abilities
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
            story=self._story.about,
        )
        self._layout = setup.lay_out(defs)
        self._by_fate = all(fact == FATE for _, test in defs.victory for fact in test.reads())
        """Whether victory hangs only on who has died or fled, which few events change."""
        if self._by_fate and not (defs.skills_vary or stats.CAPACITY in defs.rulebook.modified):
            self.watched = _FATE_EVENTS | defs.rulebook.watched
        else:
            self.watched = None

    def warnings(self) -> list[Fault]:
        try:
            found = lint.warnings(self.defs, self.start(0)[0])
            found += self._story.warnings(Survey(self.defs, self.defs.changes))
            return [*ignored_keys(self.defs, self._abilities), *found]
        except RunawayRule as error:
            return list(error.faults)

    def start(self, seed: int) -> tuple[State, list[Event]]:
        return self.begin(setup.deal(self._layout, seed))

    def react(self, state: State, events: list[Event]) -> bool:
        if self.defs.skills_vary:
            for model in state.models.values():
                if stats.SKILLS not in model.kit.fixed:
                    state.refit(model)
        state.update_capacity()
        state.rulebook.react(state, events)
        return not (self._by_fate and _FATE_EVENTS.isdisjoint(map(type, events)))

    def judge(self, state: State) -> None:
        scope = Scope()
        for winner, test in self.defs.victory:
            if test.holds(state, scope):
                finish(state, winner, test.explain(state, scope) or "The victory condition was met")
                return

    def names(self, state: State) -> Mapping[str, tuple[str, Collection[str]]]:
        defs, areas = self.defs, self.board.areas
        targets = [*defs.sheets, *defs.tiles, *defs.doors, *defs.tokens, *defs.items, *areas]
        return {
            "model": ("model", defs.sheets),
            "target": ("target", targets),
            "area": ("area", areas),
            "item": ("item", defs.items),
            "action": ("action", defs.action_ids),
            "partner": ("model", defs.sheets),
            "second": ("item", defs.items),
            "skill": ("skill", defs.components.skills),
            "spell": ("spell", defs.spells),
            "stance": ("stance", (w.AGGRESSIVE, w.CAUTIOUS)),
        }

    def usual_form(self, state: State, verb: str, parts: dict[str, Any]) -> Command:
        if parts.get("number") == 0:
            raise IllegalCommand(f"{verb} counts from 1")
        if parts == {"gems": 0} and verb in state.stack[-1].answers:
            return ACCEPT
        if parts.get("gems") == 0 and parts.get("model", "") in ("", *self.defs.heroes):
            raise IllegalCommand("that takes at least 1 gem")
        if "second" in parts:
            parts["item"], parts["second"] = sorted((parts.get("item", ""), parts["second"]))
        if verb == "cast":
            spell = casting.priced(state, state.models[parts["model"]], parts["spell"])
            if parts.get("gems") == spell.cost and not (spell.target and spell.target.takes_gems):
                parts["gems"] = 0
        asked = GRAMMAR.write(verb, **parts)
        if asked.skill and asked.skill in state.models[asked.model].kit.skills:
            matters = attacks.skill_matters(state, asked)
            return asked if matters else GRAMMAR.changed(asked, skill="")
        if verb == "move" and state.area_of(asked.model) and (way := movement.way_of(state, asked)):
            return movement.step_command(asked.model, way)
        return asked

    def wanted(self, state: State) -> str:
        whose = "the heroes'" if state.seat == w.HEROES else "the Overlord's"
        return f"It is {whose} decision: {self.prompt(state)}"

    def edit(self, state: State, notation: str) -> list[Event]:
        state.events = []
        sandbox.edit(state, notation)
        return self.run(state)

    def view(self, state: State, seat: str) -> Json:
        return view.view(state, seat)

    def resample(self, state: State, seat: str, seed: int) -> State:
        return view.resample(state, seat, seed)

    def known(self) -> Known:
        defs = self.defs
        return {
            "area": self.board.areas,
            "model": defs.sheets,
            "item": defs.items,
            "tile": defs.tiles,
            "sheet": [*defs.components.units, *defs.components.sheets],
            "door": defs.doors,
            "token": defs.tokens,
            "die": defs.dice,
            "secret": defs.secrets,
            "answer": [answer for secret in defs.secrets.values() for answer in secret.answers],
            "card": [card for deck in defs.decks.values() for card in deck.cards],
            "mark": defs.marks,
            "status": defs.statuses,
            "script": defs.rulebook.blocks,
            "target": [*defs.sheets, *defs.doors, *defs.items],
        }

    def complete(self, state: State) -> None:
        setup.complete(self.defs, state)

    @staticmethod
    def upgrade_components(components: Json, shipped: Json) -> Json:
        return migrations.upgrade_components(components, shipped)

    def upgrade_snapshot(self, saved: Json, replayed: Json) -> Json:
        return migrations.upgrade_snapshot(self.defs, saved, replayed)

    @property
    def tactics(self) -> Tactics[State]:
        from game.conan.ai import ConanTactics  # only bots need it

        return ConanTactics(self._facts)

    @cached_property
    def _facts(self) -> Any:
        from game.conan.ai import ScenarioFacts

        return ScenarioFacts(self, self.start(0)[0])

    @cached_property
    def balance(self) -> Balance[State]:
        from game.conan.queries.balance import ConanBalance  # only the lab needs it

        return ConanBalance()

    def objectives(self, state: State) -> list[Objective]:
        return objectives.objectives(state)

    def ending(self, state: State) -> Ending:
        return self._story.ending(state, Scope())

    def narrate(self, event: Event) -> str | None:
        return narrate(self.defs, event)

    def reference(self) -> list[Entry]:
        return reference.entries(self.defs)

    def pieces(self, state: State) -> list[Piece]:
        return lab_counts.pieces(state)

    def gauges(self, state: State) -> dict[str, float]:
        return lab_counts.gauges(state)

    def features(self) -> dict[str, dict[str, str]]:
        return lab_counts.features(self.defs)
