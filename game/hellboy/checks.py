"""What the schema cannot see: names that mean nothing, and cases that cannot be played out."""

from collections.abc import Collection, Iterator

from game.core.errors import Fault, Trail
from game.core.names import unknown
from game.hellboy.compile import BASIC_ACTIONS, Definitions
from game.hellboy.rooms import spread
from game.hellboy.schema.effects import PLACES, SLOTS, TOKENS, Condition, Effect

TEAM_SIZES = range(2, 5)
_LARGEST_ROOM = 4


def faults(defs: Definitions) -> Iterator[Fault]:
    yield from _component_faults(defs)
    yield from _case_faults(defs)
    yield from _team_faults(defs)
    yield from _board_faults(defs)
    for script in defs.scripts.values():
        for step, effect in enumerate(script.effects):
            yield from _effect_faults(defs, effect, (*script.trail, step))


def warnings(defs: Definitions) -> Iterator[Fault]:
    effects = [effect for script in defs.scripts.values() for effect in script.effects]
    for point in defs.case.points:
        if all(effect.set_up != point for effect in effects):
            message = f'no card sets up "{point}"; add "set-up: {point}" to one'
            yield Fault(("scenario", "points", point), message)
    for name, room in defs.case.rooms.items():
        lair = name == defs.lair_room
        if room.hidden and not lair and all(effect.reveal != name for effect in effects):
            message = f'no card reveals "{name}"; add "reveal: {name}" to one'
            yield Fault(("scenario", "rooms", name), message)
    for number, card in enumerate(defs.case.case[:-1]):
        if card.until is None:
            message = 'this card has no "until", so those after it are never turned up'
            yield Fault(("scenario", "case", number), message)
    for name, areas in defs.layout.rooms.items():
        if len(areas) > _LARGEST_ROOM:
            message = f'room "{name}" has {len(areas)} areas, and all of them will adjoin'
            yield Fault(("scenario", "map"), message)


def _known(kind: str, value: object, known: Collection[str], *trail: str | int) -> Iterator[Fault]:
    """Checks a name, or a list of names, if there is one."""
    if isinstance(value, list):
        for number, name in enumerate(value):
            yield from _known(kind, name, known, *trail, number)
    elif isinstance(value, str) and value not in known:
        yield Fault(trail, unknown(kind, value, known))


def _component_faults(defs: Definitions) -> Iterator[Fault]:
    parts, top = defs.parts, "components"
    own = [action for action in parts.actions if action not in BASIC_ACTIONS]
    for name, agent in parts.agents.items():
        trail = (top, "agents", name)
        for skill, colour in defs.skills(name).items():
            yield from _known("die", colour, parts.dice, *trail, "skills", skill)
        yield from _known("item", agent.carries, parts.items, *trail, "carries")
        yield from _known("action", agent.actions, own, *trail, "actions")
        if agent.track and agent.track.start > agent.track.most:
            yield Fault((*trail, "track", "start"), '"start" cannot be more than "most"')
    for action in BASIC_ACTIONS:
        if action not in parts.actions or parts.actions[action].reach == "self":
            yield Fault((top, "actions", action), f'"{action}" must be an action with a target')
    for name, deed in defs.actions_by_id.items():
        if deed.skill and deed.reach == "self":
            section = "actions" if name in parts.actions else "items"
            yield Fault((top, section, name), 'with a "skill", it needs a "reach" to attack in')
    for name, boss in parts.bosses.items():
        trail = (top, "bosses", name)
        yield from _known("behaviour", boss.behaviours, parts.behaviours, *trail, "behaviours")
    for name, card in parts.doom_cards.items():
        yield from _known("agent", card.agent, parts.agents, top, "doom-cards", name, "agent")
    for section, cards in (("threats", parts.threats), ("confrontations", parts.confrontations)):
        for name, bringer in cards.items():
            yield from _known("boss", bringer.boss, parts.bosses, top, section, name, "boss")
    figures = [figure for kind in parts.minions for figure in defs.figures(kind)]
    for section, names, taken in (
        ("items", parts.items, parts.actions),
        ("threats", parts.threats, parts.doom_cards),
        ("dice", parts.dice, [defs.effect_die.id]),
        ("bosses", parts.bosses, [*parts.minions, *figures]),
        ("agents", parts.agents, [*defs.enemies, *figures]),
    ):
        for name in (name for name in names if name in taken):
            yield Fault((top, section, name), f'"{name}" already names something else')


def _case_faults(defs: Definitions) -> Iterator[Fault]:
    case, parts, top = defs.case, defs.parts, "scenario"
    for slot, kind in defs.slots.items():
        yield from _known("minion", kind, parts.minions, top, "slots", slot)
    yield from _known("Doom card", case.deck_of_doom, parts.doom_cards, top, "deck-of-doom")
    yield from _known("Encounter", case.encounter_deck, parts.encounters, top, "encounter-deck")
    if case.unexpected_threat and not parts.threats:
        yield Fault((top, "unexpected-threat"), "there is no Unexpected Threat card to add")
    for key in ("found", "late"):
        card = getattr(case.confrontation, key)
        yield from _known("Confrontation", card, parts.confrontations, top, "confrontation", key)
    for room in case.rooms:
        yield from _known("room", room, defs.rooms, top, "rooms", room)
    for name, point in case.points.items():
        yield from _known("area", point.at, defs.board.areas, top, "points", name, "at")
        if name in (*SLOTS, *TOKENS):
            yield Fault((top, "points", name), f'"{name}" already names something else')
    for number, chapter in enumerate(case.case):
        if chapter.id in (earlier.id for earlier in case.case[:number]):
            yield Fault((top, "case", number, "id"), f'two cards are called "{chapter.id}"')
        yield from _condition_faults(defs, chapter.until, (top, "case", number, "until"))


def _team_faults(defs: Definitions) -> Iterator[Fault]:
    team, trail = defs.case.team, ("scenario", "team")
    yield from _known("agent", team, defs.parts.agents, *trail)
    carried = [
        item for name, card in defs.parts.agents.items() if name in team for item in card.carries
    ]
    if len(team) not in TEAM_SIZES:
        yield Fault(trail, f"a team is two to four agents, not {len(team)}")
    elif len(set(team)) < len(team):
        yield Fault(trail, "an agent can be in the team only once")
    elif twice := [item for item in carried if carried.count(item) > 1]:
        yield Fault(trail, f'there is only one "{twice[0]}", but this team carries two')


def _board_faults(defs: Definitions) -> Iterator[Fault]:
    case, areas = defs.case, defs.board.areas
    yield from _known("area", case.start, areas, "scenario", "start")
    yield from _known("area", case.confrontation.lair, areas, "scenario", "confrontation", "lair")
    if case.start not in areas:
        return
    first = defs.layout.room_of[case.start]
    if defs.capacity[case.start] < len(case.team):
        yield Fault(("scenario", "start"), f'"{case.start}" is too small for the team')
    if defs.rooms[first].hidden:
        yield Fault(("scenario", "rooms", first, "hidden"), "the first room cannot be hidden")
    if first == defs.layout.room_of.get(case.confrontation.lair):
        yield Fault(("scenario", "confrontation", "lair"), "the lair cannot be in the first room")
    reached = spread(first, defs.layout.rooms_beside)
    for room in (room for room in defs.rooms if room not in reached):
        message = f'no door leads to room "{room}"; leave a gap in one of its walls'
        yield Fault(("scenario", "map"), message)


def _effect_faults(defs: Definitions, effect: Effect, trail: Trail) -> Iterator[Fault]:
    things = (*SLOTS, *TOKENS, *defs.case.points)
    yield from _known("slot, token or point", effect.set_up, things, *trail, "set-up")
    yield from _known("area or place", effect.at, (*PLACES, *defs.board.areas), *trail, "at")
    yield from _known("item", effect.give, defs.parts.items, *trail, "give")
    yield from _known("room", effect.reveal, defs.rooms, *trail, "reveal")
    yield from _condition_faults(defs, effect.if_, (*trail, "if"))


def _condition_faults(defs: Definitions, test: Condition | None, trail: Trail) -> Iterator[Fault]:
    if test is None:
        return
    yield from _known("room", test.explored, defs.rooms, *trail, "explored")
    yield from _known("point", test.used, defs.case.points, *trail, "used")
    yield from _condition_faults(defs, test.not_, (*trail, "not"))
    for key, parts in (("all", test.all), ("any", test.any)):
        for number, part in enumerate(parts):
            yield from _condition_faults(defs, part, (*trail, key, number))
