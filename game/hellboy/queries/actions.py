"""What an agent can do in the Agent phase: at what price, by which way, to whom, or why not."""

from game.hellboy.commands import GRAMMAR, Command, make_command
from game.hellboy.rules import actions, dice_pools, inventory, movement, special_actions
from game.hellboy.state import State
from game.script.triggers import Action

_NOTHING_TO = {
    "explore": "no closed door is within reach",
    "interact": "no point of interest is within reach and clear of enemies",
    "reload": "no gun is empty",
    "clear": "no swarm or inferno is within reach and clear of enemies",
    "trade": "that needs an item, and a friend in the same area",
}


def available(state: State, name: str) -> dict[Command, tuple[str, ...]]:
    """One agent's legal actions, each with the areas that it enters."""
    agent = state.agents[name]
    if not agent.cubes:
        return {}
    ways = movement.destinations(state, agent)
    moves = {make_command("move", name, area): path for area, path in ways.items()}
    return moves | dict.fromkeys(actions.on_the_spot(state, agent), ())


def special(state: State, name: str) -> dict[str, Action]:
    """The actions that rules give the agent just now, wherever they are taken, by name."""
    found = special_actions.openings(state, state.agents[name])
    return {rule.action: rule for rule, scope in found if rule.is_open(state, scope)}


def price(state: State, command: Command) -> int:
    """In cubes. An answer to a question is no action, and has none."""
    return actions.price(state, command) if command.verb in actions.VERBS else 0


def is_aimed(command: Command) -> bool:
    """Whether it is an attack, an agent's own action or an item's, which may take a target."""
    return command.verb in actions.DEEDS


def targets(state: State, command: Command) -> tuple[str, ...]:
    """The enemies that it strikes."""
    struck = (
        dice_pools.victims(state, command.action_id, command.target) if is_aimed(command) else ()
    )
    return tuple(enemy.id for enemy in struck)


def left_behind(state: State, move: Command) -> tuple[str, ...]:
    """The enemies that a move leaves, each to be suffered, lured or distracted."""
    agent = state.agents[move.model]
    crossed = (agent.area, *movement.destinations(state, agent)[move.area][:-1])
    return tuple(enemy.id for area in crossed for enemy in movement.clingers(state, area))


def refusal(state: State, name: str, action: str, target: str = "") -> str | None:
    """Why the agent cannot take an action, at a target or at all."""
    agent = state.agents[name]
    if not agent.out and not agent.cubes:
        return f"{state.defs.name(name)} has no cubes left"
    if not agent.out and not target and action in _NOTHING_TO:
        return _NOTHING_TO[action]
    if action in special(state, name):
        return actions.refusal(state, GRAMMAR.write("act", name, action))
    if action in actions.VERBS:
        gun = inventory.guns(state, agent)[:1]
        return actions.refusal(state, GRAMMAR.write(action, name, target, *gun))
    enemy = state.enemies.get(target)
    aim = enemy.area if enemy and state.defs.actions_by_id[action].whole_area else target
    return actions.refusal(state, GRAMMAR.write("use", name, action, aim))
