"""Commands, prices and chances in words."""

from collections import Counter

from game.conan.orders import Order
from game.conan.routes import Route
from game.conan.state import State
from game.conan.terrain import FALLS, OPENS, WRECKS
from game.core.names import counted, listed, percent
from game.ui.conan.deeds import Deed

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


def weapons(state: State, order: Order) -> str:
    return listed([state.name(item) for item in (order.item, order.second) if item])


def title(state: State, order: Order) -> str:
    """What a command does, leaving out its gems and weapon."""
    name, label = state.name, state.setup.label
    target, item = name(order.target), name(order.item)
    match order.verb:
        case "move" | "choose":
            return label(order.area)
        case "cast":
            return name(order.spell)
        case "take" if order.target:
            return f"{name(order.model)} takes {item}"
        case "use":
            gems = state.setup.items[order.item].heals
            mix = f"{order.number} from Fatigue, {gems - order.number} from Wounds"
            return f"Drink: {mix if order.number else 'Wounds first'}"
        case "throw":
            return f"Throw {item} to {label(order.area)}"
        case "reinforce":
            return f"{name(order.model)} returns here"
        case "event":
            return state.setup.event_name(order.number)
        case "activate":
            return f"Activate {name(state.river[order.number - 1])}"
        case "shoot" if order.item and state.setup.items[order.item].thrown:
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
        "sacrifice": f"{name(order.model)} takes the blow",
        "catch": f"{name(order.model)} catches it",
    }.get(order.verb, order.verb.capitalize())


def menu_line(deed: Deed) -> tuple[str, str]:
    """A label and a detail that tell a deed from the others at the same place."""
    state, order, route = deed.state, deed.order, deed.route
    label = title(state, order)
    if order.verb == "move" and route:
        label = f"Walk: {route_sum(route)}" + f" ({exploits(route)})" * (not route.harmless)
    elif order.verb in ("melee", "shoot") and state.models[order.model].sheet.hero:
        label = f"{label.split()[0]}: {weapons(state, order) or 'unarmed'}"
    if deed.waits:
        label = "Walk there, and wait"
    elif route and order.verb != "move":
        label = f"Walk, then {label[0].lower()}{label[1:]}"
    payer = state.models[order.model].sheet.payer if order.model else ""
    detail = [price(deed.cost(payer))] if payer else []
    if deed.chance is not None:
        detail.append(percent(deed.chance) + " to kill" * bool(deed.attack and order.verb != "web"))
    return label, " · ".join(detail)
