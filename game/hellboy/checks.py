"""What the schema cannot see: cases that cannot be played out, and positions that cannot arise."""

from collections.abc import Collection, Iterator

from game.core.errors import Fault
from game.hellboy import requisition
from game.hellboy.constants import BASIC_ACTIONS, HEROES, OVERLORD, SLOTS, TOKENS
from game.hellboy.definitions import Definitions
from game.hellboy.rooms import spread
from game.hellboy.rules.rounds import Phase
from game.hellboy.state import State

TEAM_SIZES = range(2, 5)


def faults(defs: Definitions) -> Iterator[Fault]:
    """These pass over names that mean nothing, which the check of references reports."""
    for check in (_component_faults, _case_faults, _team_faults, _gear_faults, _board_faults):
        yield from check(defs)


def _component_faults(defs: Definitions) -> Iterator[Fault]:
    parts, top = defs.parts, "components"
    for name, agent in parts.agents.items():
        if agent.track and agent.track.start > agent.track.most:
            yield Fault(
                (top, "agents", name, "track", "start"), '"start" cannot be more than "most"'
            )
    for name in BASIC_ACTIONS:
        if name not in parts.actions or parts.actions[name].reach == "self":
            yield Fault((top, "actions", name), f'"{name}" must be an action with a target')
    for name, action in defs.actions_by_id.items():
        if action.skill and action.reach == "self":
            section = "actions" if name in parts.actions else "items"
            yield Fault((top, section, name), 'with a "skill", it needs a "reach" to attack in')
    figures = [figure for each in defs.figures.values() for figure in each]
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
    case, top = defs.case, "scenario"
    if case.unexpected_threat and not defs.parts.threats:
        yield Fault((top, "unexpected-threat"), "there is no Unexpected Threat card to add")
    for name in case.points:
        if name in (*SLOTS, *TOKENS):
            yield Fault((top, "points", name), f'"{name}" already names something else')
    for number, card in enumerate(case.case):
        if card.id in (earlier.id for earlier in case.case[:number]):
            yield Fault((top, "case", number, "id"), f'two cards are called "{card.id}"')


def _team_faults(defs: Definitions) -> Iterator[Fault]:
    team, trail = defs.case.team, ("scenario", "team")
    carried = [
        item for name, card in defs.parts.agents.items() if name in team for item in card.carries
    ]
    if len(team) not in TEAM_SIZES:
        yield Fault(trail, f"a team is two to four agents, not {len(team)}")
    elif len(set(team)) < len(team):
        yield Fault(trail, "an agent can be in the team only once")
    elif twice := [item for item in carried if carried.count(item) > 1]:
        yield Fault(trail, f'there is only one "{twice[0]}", but this team carries two')


def _gear_faults(defs: Definitions) -> Iterator[Fault]:
    case, parts, trail = defs.case, defs.parts, ("scenario", "requisition")
    left = requisition.on_offer(case, parts)
    asked = [(agent, item) for agent in case.team for item in case.requisition.get(agent, ())]
    for agent, item in asked:
        if item in left:
            left.remove(item)
        elif item in parts.items:
            why = "there is only one" if parts.items[item].cost else 'it has no "cost"'
            yield Fault((*trail, agent), f'"{item}" cannot be requisitioned: {why}')
    spent = requisition.price(parts, (item for _, item in asked))
    if spent > (budget := requisition.budget(case)):
        yield Fault(trail, f"this gear costs {spent}, and this team's budget is {budget}")


def _board_faults(defs: Definitions) -> Iterator[Fault]:
    case = defs.case
    if case.start not in defs.board.areas:
        return
    first = defs.layout.room_of[case.start]
    if defs.capacity[case.start] < len(case.team):
        yield Fault(("scenario", "start"), f'"{case.start}" is too small for the team')
    if defs.rooms[first].hidden:
        yield Fault(("scenario", "rooms", first, "hidden"), "the first room cannot be hidden")
    if first == defs.layout.room_of.get(defs.lair):
        yield Fault(("scenario", "confrontation", "lair"), "the lair cannot be in the first room")
    sealed = {name for name, room in defs.rooms.items() if room.sealed}
    for room in sorted(sealed & {first, defs.lair_room}):
        yield Fault(("scenario", "rooms", room, "sealed"), "the case needs this room")
    reached = spread(first, lambda room: set(defs.layout.rooms_beside(room)) - sealed)
    for room in (room for room in defs.rooms if room not in reached and room not in sealed):
        message = f'no door leads to room "{room}"; leave a gap in one of its walls'
        yield Fault(("scenario", "map"), message)


def contradictions(state: State) -> Iterator[tuple[str, str]]:
    """In a position read from a save, each with its key. Each relies on there being none before."""
    defs, parts = state.defs, state.defs.parts
    decks: dict[str, Collection[str]] = {
        "doom": [*parts.doom_cards, *parts.threats],
        "encounter": parts.encounters,
        "behaviour": parts.behaviours,
    }
    for key, found, wanted in (
        ("agents", state.agents, defs.case.team),
        ("priority", state.priority, defs.case.team),
        ("decks", state.decks, decks),
        ("tokens", state.tokens, TOKENS),
        ("counters", state.counters, defs.case.counters),
    ):
        if sorted(found) != sorted(wanted):
            yield key, f"it must hold exactly {', '.join(wanted)}"
    for name, (cards, drawn) in state.decks.items():
        if not set(cards + drawn) <= set(decks[name]):
            yield "decks", f"the {name} deck holds a card that is none of its own"
    for name, agent in state.agents.items():
        card = parts.agents[name]
        if not (
            agent.id == name
            and len(agent.injuries) <= agent.wounds <= card.slots
            and agent.track <= (card.track.most if card.track else 0)
            and not (agent.out and agent.cubes)
            and state.room_of(agent) in state.explored - state.hidden
        ):
            yield "agents", f"{name} is not as an agent can be"
    for name, enemy in state.enemies.items():
        if (enemy.id, enemy.kind) != (name, defs.kind_of(name)):
            yield "enemies", f"{name} is not as an enemy can be"
    bosses = [name for name in state.enemies if name in parts.bosses]
    if bosses != ([state.boss] if state.boss else []):
        yield "boss", "it must name the one boss on the board"
    if state.chapter >= len(defs.case.case):
        yield "chapter", "the case has no such card"
    if state.outcome and state.outcome.winner not in (HEROES, OVERLORD):
        yield "outcome", "one of the two sides must win"
    if not state.outcome and not state.standing():
        yield "agents", "all are knocked out, but the case goes on"
    if state.stack and not isinstance(state.stack[0], Phase):
        yield "stack", "it must begin with a phase"
