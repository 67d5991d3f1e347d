"""What is being asked of the players, and each answer in words."""

from typing import cast

from game.core.names import counted, listed
from game.hellboy import frames
from game.hellboy.orders import Order
from game.hellboy.state import State


def goal(state: State) -> str:
    """What the team should be doing now."""
    if state.confrontation:
        boss = state.book.parts.confrontations[state.confrontation].boss
        return f"Defeat {state.book.mention(boss)}."
    return state.book.case.case[state.chapter].goal


def prompt(state: State) -> str:
    if state.outcome:
        return state.outcome.reason
    book, name = state.book, state.book.mention
    match state.stack[-1]:
        case frames.Trial(faces=tuple()) as trial:
            return f"{name(trial.agent)} may reroll any of the dice, once."
        case frames.Trial(purpose="defend") as trial:
            attacker = f"{name(trial.target)}'s attack" if trial.target else "an attack"
            return (
                f"{name(trial.agent)} faces {attacker} of {trial.strength}: spend a cube, or roll."
            )
        case frames.Trial() as trial:
            return f"{name(trial.agent)} tests {trial.skill.title()}: spend a cube, or roll."
        case frames.Parting(agent, enemy):
            return f"{name(agent)} is leaving {name(enemy)}: take damage, or let it follow."
        case frames.Hurling(enemy):
            return f"Choose where {name(enemy)} is hurled."
        case frames.Arrival(threat):
            boss = name(book.parts.threats[threat].boss)
            return f"These areas are equally far away: choose where {boss} appears."
        case frames.Lull():
            return "No enemy is on the board: Take Time, or press on."
        case frames.Respite(agent):
            return f"Move {name(agent)} to any explored area, to heal or to examine a clue there."
    if cubes := sum(agent.cubes for agent in state.agents.values()):
        return f"The agents have {counted(cubes, 'cube')} to spend, in any order."
    return "The agents have spent their cubes: end the phase."


def label(state: State, command: Order) -> str:
    """A legal command as a button would put it. The acting agent is left unsaid."""
    book, target = state.book, command.target
    match command.verb:
        case "move":
            return f"Move to {book.area_name(command.area)}"
        case "fight":
            return f"Fight {book.mention(target)}"
        case "shoot":
            return f"Shoot {book.mention(target)} with the {book.gear_name(command.means)}"
        case "throw":
            return f"Throw furniture at {book.mention(target)}"
        case "use" if target:
            aim = book.mention(target) if target in state.enemies else book.area_name(target)
            return f"Use {book.gear_name(command.means)} on {aim}"
        case "use" | "reload":
            return f"{command.verb.title()} the {book.gear_name(command.means)}"
        case "explore":
            return f"Explore the {book.room_name(target)}"
        case "interact":
            return f"Interact with the {book.case.points[target].name}"
        case "clear":
            return f"Clear the {target}"
        case "trade":
            return f"Pass the {book.gear_name(command.means)} to {book.name(target)}"
        case "boost":
            return f"Spend {book.name(command.agent)}'s cube"
        case "reroll":
            faces = cast(frames.Trial, state.stack[-1]).faces or ()
            return f"Reroll {listed([f'the {faces[n - 1]}' for n in command.dice])}"
        case "suffer":
            return f"Take {book.numbers.leaving_damage} damage"
        case "distract":
            return f"{book.name(command.agent)} spends a cube to distract it"
        case "choose":
            return book.area_name(command.area)
        case "rest":
            return f"Heal in {book.area_name(command.area)}"
        case "search":
            return f"Examine the clue in {book.area_name(command.area)}"
    return _PLAIN[command.verb]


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
