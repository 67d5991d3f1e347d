"""The Rest phase: Taking Time."""

from dataclasses import dataclass

from game.hellboy.commands import PRESS_ON, TAKE_TIME, Command, make_command
from game.hellboy.events import Revived, TimeTaken
from game.hellboy.rules import inventory
from game.hellboy.rules.damage import heal
from game.hellboy.rules.placement import Movement, room_for, shift
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.rules.tracks import move_doom, move_track
from game.hellboy.state import Agent, AgentId, Question, State


@dataclass(slots=True)
class RestChoice(Question):
    tag = "lull"
    answers = ("press-on", "take-time")

    def options(self, state: State) -> list[Command]:
        return [PRESS_ON] if state.enemies else [PRESS_ON, TAKE_TIME]

    def prompt(self, state: State) -> str:
        return "No enemy is on the board: Take Time, or press on."

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        if command == TAKE_TIME:
            _take_time(state)


def revive(state: State, agent: Agent) -> None:
    """One who is knocked out gets up, wounded but with no injuries."""
    if agent.out:
        Movement(agent, room_for(state, agent.area) or agent.area, "rest").apply(state)
        agent.out, agent.injuries = False, ()
        state.emit(Revived(agent.id, agent.area))


def _take_time(state: State) -> None:
    """Doom advances. The knocked-out return with no injuries, guns reload and own tracks reset."""
    state.emit(TimeTaken(state.priority[0]))
    move_doom(state, state.defs.numbers.rest_doom, "time")
    for agent in state.agents.values():
        revive(state, agent)
        for gun in inventory.guns(state, agent):
            inventory.reload(state, agent, gun)
        if track := state.defs.parts.agents[agent.id].track:
            move_track(state, agent, track.start - agent.track)
    state.push(*map(Resting, state.agents))


@dataclass(slots=True)
class Resting(Question):
    """The team is Taking Time, and this agent goes anywhere explored."""

    tag = "respite"
    answers = ("rest", "search")

    agent: AgentId

    def options(self, state: State) -> list[Command]:
        if not (here := state.area_of(self.agent)):
            return []
        areas = [area for area in state.ways.areas if area == here or state.space(area) > 0]
        clues = [area for area in areas if area in state.tokens["clue"]]
        return [
            *(make_command("rest", self.agent, area) for area in areas),
            *(make_command("search", self.agent, area) for area in clues),
        ]

    def prompt(self, state: State) -> str:
        name = state.defs.mention(self.agent)
        return f"Move {name} to any explored area, to heal or to examine a clue there."

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        agent = state.agents[self.agent]
        shift(state, agent, command.area, "rest")
        if command.verb == "rest":
            heal(state, agent, state.defs.numbers.rest_healing)
        else:
            state.push(SkillTest(agent.id, "examine", "examine"))
