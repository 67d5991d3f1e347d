"""The Agent phase: what an agent may spend cubes on, and why not."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.names import counted, unknown
from game.hellboy.commands import END, GRAMMAR, Command, make_command
from game.hellboy.constants import BASIC_ACTIONS, HEROES
from game.hellboy.rules import (
    attacks,
    case_file,
    inventory,
    investigation,
    movement,
    special_actions,
)
from game.hellboy.rules.placement import remove_token
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.rules.tracks import Payment
from game.hellboy.state import Agent, Frame, State

DEEDS = (*BASIC_ACTIONS, "use")
HAZARDS = ("swarm", "inferno")
VERBS = ("move", *DEEDS, "act", "examine", "explore", "interact", "reload", "clear", "trade")


@dataclass(slots=True)
class AgentPhase(Frame):
    """Agents act in any order, and may interleave their actions. It always waits for ``end``."""

    tag = "acting"
    answers = VERBS
    declines = ("end",)

    def advance(self, state: State) -> str | None:
        return None if case_file.advance(state) else HEROES

    def options(self, state: State) -> list[Command]:
        found: list[Command] = []
        for agent in state.agents.values():
            if agent.cubes:
                areas = movement.destinations(state, agent)
                found += [make_command("move", agent.id, area) for area in areas]
                found += on_the_spot(state, agent)
        return [*found, END]

    def prompt(self, state: State) -> str:
        if cubes := sum(agent.cubes for agent in state.agents.values()):
            return f"The agents have {counted(cubes, 'cube')} to spend, in any order."
        return "The agents have spent their cubes: end the phase."

    def choose(self, state: State, command: Command) -> None:
        perform(state, command)

    def refusal(self, state: State, command: Command) -> str | None:
        defs = state.defs
        noun, known = {
            "explore": ("room", [room for room in defs.rooms if room not in state.hidden]),
            "interact": ("point of interest", [*defs.case.points]),
            "trade": ("agent in the team", [*state.agents]),
            "clear": ("token", [*state.tokens]),
        }.get(command.verb, ("enemy or area", [*state.enemies, *defs.board.areas]))
        if command.target and command.target not in known:
            return unknown(noun, command.target, known)
        guns = inventory.guns(state, state.agents[command.model])
        if command.verb == "shoot" and guns and not command.item:
            command = GRAMMAR.changed(command, item=guns[0])
        return refusal(state, command)


def on_the_spot(state: State, agent: Agent) -> list[Command]:
    """Every legal action but Move."""
    return [command for command in _candidates(state, agent) if not refusal(state, command)]


def _candidates(state: State, agent: Agent) -> Iterator[Command]:
    name, area = agent.id, agent.area
    yield from attacks.candidates(state, agent)
    if state.kit(agent).actions:
        added = (each.rule.action for each in special_actions.openings(state, agent))
        yield from (make_command("act", name, action) for action in dict.fromkeys(added))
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
    if command.verb == "act" and (opening := special_actions.opening_for(state, command)):
        return opening.terms.cost
    return state.defs.actions_by_id[command.action_id].cubes if command.verb in DEEDS else 1


def refusal(state: State, command: Command) -> str | None:
    """Why an action whose words all name something cannot be taken now."""
    agent = state.agents[command.model]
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
        case "act":
            if opening := special_actions.opening_for(state, command):
                return special_actions.obstacle(state, opening)
            return f'{defs.name(agent.id)} has no action "{command.action}"'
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
        case "reload" | "trade" if command.item not in agent.carries:
            return f"{defs.name(agent.id)} does not carry {defs.gear_name(command.item)}"
        case "reload" if command.item not in state.unloaded:
            return f"{defs.gear_name(command.item)} needs no reloading"
        case "trade" if target == agent.id or state.agents[target] not in state.agents_in(
            agent.area
        ):
            return "an item can be passed only to a friend standing in the same area"
    return None


def _attack(state: State, command: Command) -> SkillTest:
    """An action with no skill rolls nothing, but lands in the same way."""
    action, gun = command.action_id, attacks.gun_for(state, command)
    skill = state.defs.actions_by_id[action].skill or "fight"
    return SkillTest(command.model, skill, "attack", command.target, action, gun)


def test_for(state: State, command: Command) -> SkillTest | None:
    """The test that an action calls for, if any."""
    if command.verb in DEEDS:
        rolls = state.defs.actions_by_id[command.action_id].skill
        return _attack(state, command) if rolls else None
    if command.verb == "examine":
        return SkillTest(command.model, "examine", "examine")
    if command.verb == "interact" and (skill := state.defs.case.points[command.target].skill):
        return SkillTest(command.model, skill, "interact", command.target)
    opening = special_actions.opening_for(state, command) if command.verb == "act" else None
    if opening and opening.terms.skill:
        return SkillTest(command.model, opening.terms.skill, "act", opening.rule.id)
    return None


def perform(state: State, command: Command) -> None:
    agent, test = state.agents[command.model], test_for(state, command)
    opening = special_actions.opening_for(state, command) if command.verb == "act" else None
    Payment(agent, price(state, command)).propose(state)
    if test:
        state.push(test)
    match command.verb:
        case "move":
            movement.move(state, agent, command.area)
        case verb if verb in DEEDS:
            attack = test or _attack(state, command)
            attacks.begin(state, agent, command, attack)
            if not test:
                attacks.land(state, attack, None)
        case "act" if opening:
            special_actions.begin(state, opening)
            if not test:
                special_actions.conclude(state, opening, succeeded=True)
        case "explore":
            investigation.explore(state, agent, command.target)
        case "interact" if not test:
            investigation.use_point(state, agent, command.target)
        case "reload":
            inventory.reload(state, agent, command.item)
        case "clear":
            remove_token(state, command.target, agent.area, agent.id)
        case "trade":
            inventory.hand_over(state, agent, state.agents[command.target], command.item)
