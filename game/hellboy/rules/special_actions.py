"""The actions that a rule adds: ``act abe ring``."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.names import counted, listed
from game.core.schema import Positive
from game.hellboy.commands import Command
from game.hellboy.events import ActionTaken
from game.hellboy.schema.field_types import Skill
from game.hellboy.state import Agent, State
from game.script.scope import Scope
from game.script.triggers import Action
from game.script.verbs import Verb


@dataclass(frozen=True, slots=True)
class Terms(Verb):
    """The further keys of a rule with ``action``."""

    cost: Positive = 1
    """In cubes."""
    skill: Skill | None = None
    difficulty: Positive | None = None
    """The score that the skill's test must reach."""
    per_turn: Positive | None = None
    """How often each agent may try it in a round."""

    def describe(self, names: Any) -> str:
        facts = [counted(self.cost, "cube")]
        if self.skill:
            facts.append(f"score {self.difficulty} in {self.skill.title()}")
        if self.per_turn:
            facts.append(f"{'once' if self.per_turn == 1 else f'{self.per_turn} times'} a round")
        return "; ".join(facts)

    def faults(self, compiler: Any) -> Iterator[str]:
        if (self.skill is None) != (self.difficulty is None):
            yield 'a test needs both a "skill" and a "difficulty"'


class Opening(NamedTuple):
    """An action that is in force for an agent."""

    rule: Action
    scope: Scope

    @property
    def terms(self) -> Terms:
        terms: Terms = self.rule.terms
        return terms


def openings(state: State, agent: Agent) -> Iterator[Opening]:
    """Wherever the agent stands, and whether or not their ``if`` holds."""
    for rule, owner in state.kit(agent).actions:
        scope = Scope(agent.id, agent.area, owner=owner)
        if rule.ability and not (state.area_of(owner) and rule.ability in state.grants(owner)):
            continue
        if rule.who is None or rule.who.includes(state, scope, agent.id):
            yield Opening(rule, scope)


def obstacle(state: State, opening: Opening) -> str | None:
    (rule, scope), defs = opening, state.defs
    if rule.is_spent(state, scope):
        return f"{rule.title} is done only once"
    if not rule.is_open(state, scope):
        return f"{rule.title} cannot be done just now"
    if rule.at and scope.here not in rule.at:
        return f"{rule.title} is done in {listed([defs.area_name(at) for at in rule.at], 'or')}"
    if (most := opening.terms.per_turn) and state.tried.count((scope.them, rule.id)) >= most:
        return f"{defs.name(scope.them)} may try that {counted(most, 'time')} in a round"
    return None


def opening_for(state: State, command: Command) -> Opening | None:
    """Several rules may share one action's name. The first that is open is taken."""
    found = openings(state, state.agents[command.model])
    named = [each for each in found if each.rule.action == command.action]
    return min(named, key=lambda each: bool(obstacle(state, each)), default=None)


def resumed(state: State, agent: str, rule: str) -> Opening | None:
    """The one whose test is under way, unless a rule has taken it away."""
    found = openings(state, state.agents[agent])
    return next((each for each in found if each.rule.id == rule), None)


def begin(state: State, opening: Opening) -> None:
    rule, scope = opening
    state.emit(ActionTaken(scope.them, rule.id))
    if opening.terms.per_turn:
        state.tried += ((scope.them, rule.id),)


def conclude(state: State, opening: Opening, succeeded: bool) -> None:
    rule, scope = opening
    if succeeded:
        rule.note(state, scope)
    if block := rule.block if succeeded else rule.otherwise:
        state.start(block, scope)
