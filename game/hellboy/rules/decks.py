"""Drawing cards."""

from collections.abc import Sequence

from game.engine.records import without
from game.hellboy.events import Reshuffled
from game.hellboy.state import Deck, State


def shuffle(state: State, deck: str, cards: Sequence[str]) -> None:
    state.decks[deck] = Deck(state.chance.shuffled(cards))


def draw(state: State, deck: str) -> str | None:
    """Turn the top card, if there is one."""
    cards, drawn = state.decks[deck]
    if not cards:
        return None
    card, rest = state.chance.draw(cards)
    state.decks[deck] = Deck(rest, (*drawn, card))
    return card


def draw_named(state: State, deck: str, card: str) -> str:
    """One that the players know to be next."""
    cards, drawn = state.decks[deck]
    state.chance.reveal()
    state.decks[deck] = Deck(without(cards, card), (*drawn, card))
    return card


def draw_or_reshuffle(state: State, deck: str) -> str | None:
    cards, drawn = state.decks[deck]
    if drawn and not cards:
        shuffle(state, deck, drawn)
        state.emit(Reshuffled(deck))
    return draw(state, deck)
