"""The Deck of Doom, and the Unexpected Threat that may lie in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.hellboy.commands import Command, make_command
from game.hellboy.events import CardDiscarded, CardDrawn, ThreatAdded
from game.hellboy.rooms import spread
from game.hellboy.rules import decks
from game.hellboy.rules.placement import set_up_boss, wake_boss
from game.hellboy.rules.tracks import move_doom
from game.hellboy.schema.components import Threat
from game.hellboy.state import Deck, Frame, Question, State, ThreatId


def build_deck(state: State) -> None:
    cards = state.defs.doom_deck()
    if state.defs.case.unexpected_threat:
        state.decks["doom"] = Deck(with_threat(state, cards))
        state.emit(ThreatAdded())
    else:
        decks.shuffle(state, "doom", cards)


def with_threat(state: State, cards: Sequence[str], drawn: int = 0) -> tuple[str, ...]:
    """Shuffle all the Unexpected Threats and add one, unseen. A chosen one goes near the top."""
    defs, shuffled = state.defs, state.chance.shuffled
    if not isinstance(chosen := defs.case.unexpected_threat, str):
        return shuffled([*cards, shuffled(list(defs.parts.threats))[0]])
    deck, depth = shuffled(cards), max(1, defs.numbers.chosen_threat_within - drawn)
    return (*shuffled([*deck[: depth - 1], chosen]), *deck[depth - 1 :])


def in_play(state: State) -> list[str]:
    """The Doom cards that stay."""
    cards = state.defs.parts.doom_cards
    drawn = dict.fromkeys(state.decks["doom"].drawn)
    return [name for name in drawn if name in cards and cards[name].rules and state.stays(name)]


def discard(state: State, card: str) -> None:
    if state.stays(card):
        state.last_rounds = {**state.last_rounds, card: 0}
        state.emit(CardDiscarded(card))


def end_round(state: State) -> None:
    for card, last in state.last_rounds.items():
        if last == state.turn:
            discard(state, card)


def begin_phase(state: State) -> None:
    """Cards in play act first, so a threat does nothing in the phase that brings it."""
    state.push(DoomDraw())
    state.resolve(state.defs.case.case[state.chapter].doom_phase)
    if state.threat:
        state.resolve(state.defs.parts.threats[state.threat].doom_phase)


@dataclass(slots=True)
class DoomDraw(Frame):
    tag = "doom-draw"

    def advance(self, state: State) -> None:
        state.stack.pop()
        if state.confrontation:
            return
        name = decks.draw(state, "doom")
        if name is None:
            move_doom(state, 1, "deck")
        elif card := state.defs.parts.doom_cards.get(name):
            state.emit(CardDrawn("doom-cards", name))
            if card.rounds:
                state.last_rounds = {**state.last_rounds, name: state.turn + card.rounds}
            elif name in state.last_rounds:  # Its twin was discarded.
                state.last_rounds = {k: n for k, n in state.last_rounds.items() if k != name}
            state.resolve(card.do, card.agent or "")
        else:
            state.emit(CardDrawn("threats", name))
            state.push(ThreatArrival(name))


@dataclass(slots=True)
class ThreatArrival(Question):
    tag = "arrival"
    answers = ("choose",)

    threat: ThreatId

    def options(self, state: State) -> list[Command]:
        threat = state.defs.parts.threats[self.threat]
        return [make_command("choose", area) for area in _farthest(state, threat)]

    def prompt(self, state: State) -> str:
        boss = state.defs.mention(state.defs.parts.threats[self.threat].boss)
        return f"These areas are equally far away: choose where {boss} appears."

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        threat = state.defs.parts.threats[self.threat]
        state.threat, state.dormant = self.threat, threat.dormant
        set_up_boss(state, threat.boss, command.area)
        wake_boss(state)
        state.resolve(threat.do, "", command.area)


def _farthest(state: State, threat: Threat) -> list[str]:
    """Of the areas within so many rooms of some agent, those farthest from the nearest agent."""
    defs, layout = state.defs, state.defs.layout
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
    return [area for area in distance if distance[area] == farthest]
