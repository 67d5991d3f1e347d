"""The Agent phase: what an agent may spend cubes on, and why not."""

from collections.abc import Iterator

from game.core.names import counted
from game.hellboy.commands import END, Command, make_command
from game.hellboy.compile import BASIC_ACTIONS
from game.hellboy.frames import AgentPhase, SkillTest
from game.hellboy.rules import attacks, inventory, investigation, movement
from game.hellboy.rules.placement import remove_token
from game.hellboy.rules.tracks import change_cubes
from game.hellboy.state import Agent, State

DEEDS = (*BASIC_ACTIONS, "use")
HAZARDS = ("swarm", "inferno")
VERBS = ("move", *DEEDS, "examine", "explore", "interact", "reload", "clear", "trade")


def options(state: State, _: AgentPhase) -> list[Command]:
    """Agents act in any order, and may interleave their actions."""
    found: list[Command] = []
    for agent in state.agents.values():
        if agent.cubes:
            found += [
                make_command("move", agent.id, area) for area in movement.destinations(state, agent)
            ]
            found += on_the_spot(state, agent)
    return [*found, END]


def on_the_spot(state: State, agent: Agent) -> list[Command]:
    """Every legal action but Move."""
    return [command for command in _candidates(state, agent) if not refusal(state, command)]


def _candidates(state: State, agent: Agent) -> Iterator[Command]:
    name, area = agent.id, agent.area
    yield from attacks.candidates(state, agent)
    if area in state.tokens["clue"]:
        yield make_command("examine", name)
    yield from (
        make_command("explore", name, room) for room in investigation.closed_rooms(state, area)
    )
    yield from (make_command("interact", name, point) for point in state.points)
    yield from (make_command("reload", name, gun) for gun in state.unloaded)
    yield from (
        make_command("clear", name, token) for token in HAZARDS if area in state.tokens[token]
    )
    for friend in state.agents_in(area):
        yield from (make_command("trade", name, friend.id, item) for item in agent.carries)


def price(state: State, command: Command) -> int:
    """In cubes."""
    return state.defs.actions_by_id[command.action].cubes if command.verb in DEEDS else 1


def refusal(state: State, command: Command) -> str | None:
    """Why an action whose words all name something cannot be taken now."""
    agent = state.agents[command.agent]
    if agent.out:
        return f"{state.defs.name(agent.id)} is knocked out"
    if command.verb in DEEDS:
        reason = attacks.refusal(state, agent, command)
    else:
        reason = _obstacle(state, agent, command)
    if not reason and (cubes := price(state, command)) > agent.cubes:
        name = state.defs.name(agent.id)
        return f"that takes {counted(cubes, 'cube')}, and {name} has {agent.cubes or 'none'} left"
    return reason


def _obstacle(state: State, agent: Agent, command: Command) -> str | None:
    defs, target = state.defs, command.target
    match command.verb:
        case "move" if command.area not in movement.destinations(state, agent):
            return movement.refusal(state, agent, command.area)
        case "examine" if agent.area not in state.tokens["clue"]:
            return f"there is no clue in {defs.area_name(agent.area)}"
        case "explore" if target in state.explored:
            return f"{defs.room_name(target)} is already explored"
        case "explore" if target not in investigation.closed_rooms(state, agent.area):
            return f"{defs.area_name(agent.area)} has no door to {defs.room_name(target)}"
        case "interact" if target not in state.points:
            return f"{defs.case.points[target].name} is not on the board"
        case "interact" if (point := defs.case.points[target]).at != agent.area:
            return f"{point.name} is in {defs.area_name(point.at)}"
        case "clear" if target not in HAZARDS or agent.area not in state.tokens[target]:
            return f"there is no {target} to clear in {defs.area_name(agent.area)}"
        case "interact" | "clear" if state.enemies_in(agent.area):
            return f"that cannot be done with an enemy in {defs.area_name(agent.area)}"
        case "reload" | "trade" if command.means not in agent.carries:
            return f"{defs.name(agent.id)} does not carry {defs.gear_name(command.means)}"
        case "reload" if command.means not in state.unloaded:
            return f"{defs.gear_name(command.means)} needs no reloading"
        case "trade" if target == agent.id or state.agents[target] not in state.agents_in(
            agent.area
        ):
            return "an item can be passed only to a friend standing in the same area"
    return None


def test_for(state: State, command: Command) -> SkillTest | None:
    """The test that an action calls for, if any."""
    if command.verb in DEEDS:
        return (
            attacks.test_for(state, command)
            if state.defs.actions_by_id[command.action].skill
            else None
        )
    if command.verb == "examine":
        return SkillTest(command.agent, "examine", "examine")
    if command.verb == "interact" and (skill := state.defs.case.points[command.target].skill):
        return SkillTest(command.agent, skill, "interact", command.target)
    return None


def act(state: State, frame: AgentPhase, command: Command) -> None:
    if command.verb == "end":
        return
    state.push(frame)
    agent = state.agents[command.agent]
    change_cubes(state, agent, -price(state, command))
    match command.verb:
        case "move":
            movement.move(state, agent, command)
        case verb if verb in DEEDS:
            attacks.perform(state, agent, command)
        case _ if test := test_for(state, command):
            state.push(test)
        case "explore":
            investigation.explore(state, agent, command.target)
        case "interact":
            investigation.use_point(state, agent, command.target)
        case "reload":
            inventory.reload(state, agent, command.means)
        case "clear":
            remove_token(state, command.target, agent.area, agent.id)
        case "trade":
            inventory.hand_over(state, agent, state.agents[command.target], command.means)
