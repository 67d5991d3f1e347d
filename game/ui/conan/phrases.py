"""Commands, prices and chances in words."""

from collections import Counter

from game.conan.commands import Command
from game.conan.queries.routes import Route
from game.conan.state import State
from game.conan.terrain import FALLS, OPENS, WRECKS
from game.core.names import counted, listed, percent
from game.ui.conan.action_preview import Deed

_EXPLOITS = {FALLS: "leap", WRECKS: "wreck", OPENS: "door"}


def price(gems: int) -> str:
    return counted(gems, "gem") if gems else "free"


def exploits(route: Route) -> str:
    """What makes a route a shortcut, such as ``leap``."""
    return " + ".join(dict.fromkeys(_EXPLOITS[way.effect] for way in route.ways if way.effect))


def route_sum(route: Route) -> str:
    """Such as ``1 + 1 flap + 2 hindering``."""
    extras: Counter[str] = Counter()
    for way in route.ways:
        extras.update(dict(way.extras))
    extras["hindering"] = route.hindering
    terms = [f"{points} {cause}" for cause, points in extras.items() if points]
    return " + ".join([str(len(route.ways)), *terms])


def weapons(state: State, command: Command) -> str:
    return listed([state.name(item) for item in (command.item, command.second) if item])


def title(state: State, command: Command) -> str:
    """What a command does, leaving out its gems and weapon."""
    name, label = state.name, state.defs.label
    target, item = name(command.target), name(command.item)
    match command.verb:
        case "move" | "choose":
            return label(command.area)
        case "cast":
            return name(command.spell)
        case "take" if command.target:
            return f"{name(command.model)} takes {item}"
        case "use":
            gems = state.defs.items[command.item].heals
            mix = f"{command.number} from Fatigue, {gems - command.number} from Wounds"
            return f"Drink: {mix if command.number else 'Wounds first'}"
        case "throw":
            return f"Throw {item} to {label(command.area)}"
        case "reinforce":
            return f"{name(command.model)} returns here"
        case "event":
            return state.defs.event_name(command.number)
        case "activate":
            return f"Activate {name(state.river[command.number - 1])}"
        case "shoot" if command.item and state.defs.items[command.item].thrown:
            return f"Throw at {target}"
    return {
        "melee": f"Strike {target}",
        "shoot": f"Shoot {target}",
        "web": f"Web {target}",
        "cleave": f"Cleave {target}",
        "unlock": "Open the chest",
        "pick": f"Pick {target}",
        "work": f"Work {target}",
        "take": f"Take {item}",
        "drop": f"Drop {item}",
        "give": f"Give to {target}",
        "flee": "Flee the board",
        "struggle": "Struggle free",
        "lead": f"Lead {target}",
        "dredge": f"Dredge {target}",
        "march": f"March {target}",
        "sacrifice": f"{name(command.model)} takes the blow",
        "catch": f"{name(command.model)} catches it",
    }.get(command.verb, command.verb.capitalize())


def menu_line(deed: Deed) -> tuple[str, str]:
    """A label and a detail that tell a deed from the others at the same place."""
    state, command, route = deed.state, deed.command, deed.route
    label = title(state, command)
    if command.verb == "move" and route:
        label = f"Walk: {route_sum(route)}" + f" ({exploits(route)})" * (not route.harmless)
    elif command.verb in ("melee", "shoot") and state.models[command.model].sheet.hero:
        label = f"{label.split()[0]}: {weapons(state, command) or 'unarmed'}"
    if deed.waits:
        label = "Walk there, and wait"
    elif route and command.verb != "move":
        label = f"Walk, then {label[0].lower()}{label[1:]}"
    payer = state.models[command.model].sheet.payer if command.model else ""
    detail = [price(deed.cost(payer))] if payer else []
    if deed.chance is not None:
        detail.append(
            percent(deed.chance) + " to kill" * bool(deed.attack and command.verb != "web")
        )
    return label, " · ".join(detail)
