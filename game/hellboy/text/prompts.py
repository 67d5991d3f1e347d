"""The team's goal, and each command, in words."""

from typing import cast

from game.core.names import listed
from game.hellboy.commands import Command
from game.hellboy.definitions import Definitions
from game.hellboy.rules import special_actions
from game.hellboy.rules.inventory import guns
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import State


def goal(state: State) -> str:
    """What the team should be doing now."""
    if state.confrontation:
        boss = state.defs.parts.confrontations[state.confrontation].boss
        return f"Defeat {state.defs.mention(boss)}."
    return state.defs.case.case[state.chapter].goal


def at_the_marker(defs: Definitions) -> str:
    """What happens when Impending Doom reaches it."""
    return "the Confrontation begins, on worse terms" if defs.lair else "the case is lost"


def no_rest(state: State) -> str:
    """Why the team cannot Take Time, if it cannot."""
    enemy = next(iter(state.enemies.values()), None)
    if enemy is None:
        return ""
    return f"No rest while {state.defs.mention(enemy.id)} is in {state.defs.area_name(enemy.area)}."


def label(state: State, command: Command) -> str:
    """A legal command as a button would put it. The acting agent is left unsaid."""
    defs, target = state.defs, command.target
    match command.verb:
        case "move":
            return f"Move to {defs.area_name(command.area)}"
        case "fight":
            return f"Fight {defs.mention(target)}"
        case "shoot" if len(guns(state, state.agents[command.model])) == 1:
            return f"Shoot {defs.mention(target)}"
        case "shoot":
            return f"Shoot {defs.mention(target)} with the {defs.gear_name(command.means)}"
        case "throw":
            return f"Throw furniture at {defs.mention(target)}"
        case "use" if target:
            aim = defs.mention(target) if target in state.enemies else defs.area_name(target)
            return f"Use {defs.gear_name(command.means)} on {aim}"
        case "use" | "reload":
            return f"{command.verb.title()} the {defs.gear_name(command.means)}"
        case "act" if opening := special_actions.opening_for(state, command):
            return opening.rule.title
        case "explore":
            return f"Explore the {defs.room_name(target)}"
        case "interact":
            return f"Interact with the {defs.case.points[target].name}"
        case "clear":
            return f"Clear the {target}"
        case "trade":
            return f"Pass the {defs.gear_name(command.means)} to {defs.name(target)}"
        case "boost":
            return f"Spend {defs.name(command.model)}'s cube"
        case "reroll":
            faces = cast(SkillTest, state.stack[-1]).faces or ()
            return f"Reroll {listed([f'the {faces[n - 1]}' for n in command.dice])}"
        case "suffer":
            return f"Take {defs.numbers.leaving_damage} damage"
        case "distract":
            return f"{defs.name(command.model)} spends a cube to distract it"
        case "choose":
            return defs.area_name(command.area)
        case "rest":
            return f"Heal in {defs.area_name(command.area)}"
        case "search":
            return f"Examine the clue in {defs.area_name(command.area)}"
    return _PLAIN.get(command.verb) or command.replace("-", " ").capitalize()


def lowered(words: str) -> str:
    """A label, to go inside a sentence."""
    return words[0].lower() + words[1:]


_PLAIN = {
    "examine": "Examine the clue",
    "end": "End the Agent phase",
    "roll": "Roll",
    "accept": "Keep the dice",
    "lure": "Let it follow",
    "take-time": "Take Time",
    "press-on": "Press on",
}
