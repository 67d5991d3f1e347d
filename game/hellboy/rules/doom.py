"""The Deck of Doom, and the Unexpected Threat that may lie in it."""

from game.hellboy.commands import Command, make_command
from game.hellboy.events import CardDrawn, ThreatAdded
from game.hellboy.frames import DoomDraw, ThreatArrival
from game.hellboy.rooms import spread
from game.hellboy.rules import decks
from game.hellboy.rules.placement import set_up_boss, wake_boss
from game.hellboy.rules.tracks import move_doom
from game.hellboy.state import State


def build_deck(state: State) -> None:
    """If the case calls for one, shuffle all the Unexpected Threats and add one, unseen."""
    cards = state.defs.doom_deck()
    if state.defs.case.unexpected_threat:
        cards.append(state.chance.shuffled(list(state.defs.parts.threats))[0])
        state.emit(ThreatAdded())
    decks.shuffle(state, "doom", cards)


def begin_phase(state: State) -> None:
    """Cards in play act first, so a threat does nothing in the phase that brings it."""
    state.push(DoomDraw())
    state.resolve(f"case/{state.defs.case.case[state.chapter].id}/doom-phase")
    if state.threat:
        state.resolve(f"threats/{state.threat}/doom-phase")


def draw(state: State, _: DoomDraw) -> None:
    if state.confrontation:
        return
    card = decks.draw(state, "doom")
    if card is None:
        move_doom(state, 1, "deck")
    elif card in state.defs.parts.threats:
        state.emit(CardDrawn("threats", card))
        state.push(ThreatArrival(card))
    else:
        state.emit(CardDrawn("doom-cards", card))
        state.resolve(f"doom-cards/{card}/do", state.defs.parts.doom_cards[card].agent or "")


def arrival_options(state: State, frame: ThreatArrival) -> list[Command]:
    """Of the areas within so many rooms of some agent, those farthest from the nearest agent."""
    defs, layout = state.defs, state.defs.layout
    threat = defs.parts.threats[frame.threat]
    agents, ways = state.standing(), state.all_ways

    def rooms_beside(room: str) -> list[str]:
        return [other for other in layout.rooms_beside(room) if other not in state.hidden]

    near = {
        room
        for agent in agents
        for room, away in spread(state.room_of(agent), rooms_beside).items()
        if away <= threat.within_rooms
    }
    areas = [area for area in ways.areas if layout.room_of[area] in near]
    roomy = [area for area in areas if state.space(area) >= defs.parts.bosses[threat.boss].size]
    distance = {a: min(ways.between(agent.area, a) for agent in agents) for a in roomy or areas}
    farthest = max(distance.values())
    return [make_command("choose", area) for area in distance if distance[area] == farthest]


def arrive(state: State, frame: ThreatArrival, command: Command) -> None:
    threat = state.defs.parts.threats[frame.threat]
    state.threat = frame.threat
    state.dormant = threat.dormant
    set_up_boss(state, threat.boss, command.area)
    wake_boss(state)
    state.resolve(f"threats/{frame.threat}/do", "", command.area)
