"""Commands, routes and prices in a few words."""

from collections import Counter

from game.conan.commands import GRAMMAR, Command
from game.conan.compile import Definitions
from game.conan.definitions import Door
from game.conan.queries.decision import option_name
from game.conan.queries.routes import Route
from game.conan.queries.sheet_facts import crossing, target
from game.conan.state import State
from game.conan.terrain import FALLS, OPENS, WRECKS
from game.core.names import counted, listed, sentence, titled
from game.script.triggers import Action

_SHORTCUTS = {FALLS: "leap", WRECKS: "wreck", OPENS: "door"}
_BREACHES = {
    WRECKS: "Wrecks the wall, and leaves a gap that anyone can use.",
    OPENS: "Opens the door, for good and for everyone.",
}


def price(gems: int) -> str:
    return counted(gems, "gem") if gems else "free"


def shortcuts(route: Route) -> str:
    """What makes a route a shortcut, such as ``leap``."""
    return " + ".join(dict.fromkeys(_SHORTCUTS[way.effect] for way in route.ways if way.effect))


def breaches(route: Route) -> list[str]:
    """What a route does to the walls and doors on its way."""
    return [_BREACHES[way.effect] for way in route.ways if way.effect in _BREACHES]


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


def action_name(state: State, command: Command) -> str:
    return next((rule.title for rule in _actions(state, command)), titled(command.action))


def action_text(state: State, command: Command) -> str:
    texts = [rule.text or rule.describe(state.defs) for rule in _actions(state, command)]
    return "\n".join(map(sentence, dict.fromkeys(texts)))


def _actions(state: State, command: Command) -> list[Action]:
    rules = [rule for rule, _ in state.models[command.model].kit.actions]
    return [rule for rule in rules if rule.action == command.action]


def skill_note(state: State, command: Command) -> str:
    return f", {state.name(command.skill)}" if command.skill else ""


def title(state: State, command: Command) -> str:
    """What a command does, leaving out its gems and weapon."""
    name, label = state.name, state.defs.label
    whom, item = name(command.target), name(command.item)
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
            return f"Drink: {mix if command.number else f'{gems} gems back, Wounds first'}"
        case "throw":
            return f"Throw {item} to {label(command.area)}"
        case "act":
            doers = listed([name(key) for key in (command.model, command.partner) if key])
            aims = [label(key) for key in (command.item or command.target, command.area) if key]
            on = f" ({' to '.join(aims)})" if aims else ""
            return f"{doers}: {action_name(state, command)}{on}"
        case "pick" if state.defs.doors[command.target].removable:
            return f"Remove {whom}"
        case "reinforce":
            is_fallen = command.model in state.slain
            return f"{name(command.model)} {'returns' if is_fallen else 'enters'} here"
        case "select":
            return whom
        case "option":
            return option_name(state, command.number)
        case "event":
            return state.defs.event_name(command.number)
        case "activate":
            return f"Activate {name(state.river[command.number - 1])}"
        case "shoot" if command.item and state.defs.items[command.item].thrown:
            return f"Throw at {whom}"
    return {
        "melee": f"Strike {whom}{skill_note(state, command)}",
        "shoot": f"Shoot {whom}",
        "web": f"Web {whom}",
        "cleave": f"Cleave {whom}",
        "unlock": "Open the chest",
        "pick": f"Pick {whom}",
        "work": f"Work {whom}",
        "take": f"Take {item}",
        "drop": f"Drop {item}",
        "give": f"Give to {whom}",
        "flee": "Flee the board",
        "struggle": "Struggle free",
        "lead": f"Lead {whom}",
        "command": f"Command {name(command.model)}",
        "dredge": f"Dredge {whom}",
        "march": f"March {whom}",
        "sacrifice": f"{name(command.model)} takes the blow",
        "catch": f"{name(command.model)} catches it",
    }.get(command.verb, _plain_title(state, command))


def _plain_title(state: State, command: Command) -> str:
    """The notation, with names for ids."""

    def name(word: str | int) -> str:
        if isinstance(word, int):
            return str(word)
        return state.defs.label(word) if word in state.defs.board.areas else state.name(word)

    words = [getattr(command, part) for part in GRAMMAR.verbs[command.verb].words]
    names = [name(word) for word in words if word]
    return f"{titled(command.verb)}: {', '.join(names)}" if names else titled(command.verb)


def border_caption(defs: Definitions, kind: str) -> str:
    """A kind of border and what it costs, such as ``Boulders 3, Climb``."""
    if (way := crossing(defs, kind)) is None:
        return f"{titled(kind)}: no way"
    cost = str(way.points) if kind == "open" else f"{titled(kind)} {way.points}"
    needs = "from above" if way.leap else (way.skill and defs.name(way.skill))
    return f"{cost}, {needs}" if needs else cost


def door_facts(state: State, door: Door) -> list[str]:
    facts = []
    if state.terrain.is_locked(door):
        facts.append("Locked.")
        if door.key:
            facts.append(f"{state.name(door.key)} opens it.")
        if door.removable:
            facts.append(f"A manipulation of difficulty {door.difficulty} removes it.")
        elif door.difficulty:
            facts.append(f"Its lock has difficulty {door.difficulty}.")
    if door.life:
        facts.append(f"Life {target(state, door.id).life}, armor {door.armor}.")
    if door.strength:
        facts.append(f"A blow of less than {door.strength} does nothing to it.")
    if door.attackers:
        facts.append(f"Only {_kinds(state, door.attackers)} can attack it.")
    if door.shut_to:
        facts.append(f"It is shut to {_kinds(state, door.shut_to)}.")
    if door.stays_shut:
        facts.append("It closes again behind whoever passes.")
    if door.see_through:
        facts.append("It does not block sight.")
    if door.sturdy:
        facts.append("Wall Wrecker cannot pass it.")
    return facts


def _kinds(state: State, groups: frozenset[str]) -> str:
    """Their heroes and tiles."""
    sheets = [model.sheet for model in state.models.values() if model.sheet.groups & groups]
    return listed(list({state.name((*each.tiles, each.id)[0]): 0 for each in sheets}))


def secret_name(state: State, secret: str) -> str:
    return state.defs.secrets[secret].name
