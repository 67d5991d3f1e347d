"""The Rest phase: Taking Time."""

from game.hellboy.commands import PRESS_ON, TAKE_TIME, Command, make_command
from game.hellboy.events import Revived, TimeTaken
from game.hellboy.frames import RestChoice, Resting, SkillTest
from game.hellboy.rules import inventory
from game.hellboy.rules.damage import heal_agent
from game.hellboy.rules.placement import room_for, shift
from game.hellboy.rules.tracks import move_doom, move_track
from game.hellboy.state import State


def lull_options(state: State, _: RestChoice) -> list[Command]:
    return [PRESS_ON] if state.enemies else [PRESS_ON, TAKE_TIME]


def decide(state: State, _: RestChoice, command: Command) -> None:
    """Doom advances. The knocked-out return with no injuries, guns reload and own tracks reset."""
    if command.verb == "press-on":
        return
    state.emit(TimeTaken(state.priority[0]))
    move_doom(state, state.defs.numbers.rest_doom, "time")
    for agent in state.agents.values():
        if agent.out:
            shift(state, agent, room_for(state, agent.area) or agent.area, "rest")
            agent.out, agent.injuries = False, ()
            state.emit(Revived(agent.id, agent.area))
        for gun in inventory.guns(state, agent):
            inventory.reload(state, agent, gun)
        if track := state.defs.parts.agents[agent.id].track:
            move_track(state, agent, track.start - agent.track)
    state.push(*map(Resting, state.agents))


def respite_options(state: State, frame: Resting) -> list[Command]:
    here = state.agents[frame.agent].area
    areas = [area for area in state.ways.areas if area == here or state.space(area) > 0]
    return [
        *(make_command("rest", frame.agent, area) for area in areas),
        *(
            make_command("search", frame.agent, area)
            for area in areas
            if area in state.tokens["clue"]
        ),
    ]


def spend_respite(state: State, frame: Resting, command: Command) -> None:
    """Go anywhere explored, to heal or else to examine a clue."""
    agent = state.agents[frame.agent]
    shift(state, agent, command.area, "rest")
    if command.verb == "rest":
        heal_agent(state, agent, state.defs.numbers.rest_healing)
    else:
        state.push(SkillTest(agent.id, "examine", "examine"))
