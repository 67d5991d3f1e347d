"""A scenario's named decks.

A deck keeps no order: a card is picked at random as it is drawn, so there is nothing to hide.
"""

from collections import Counter

from game.conan.events import CardDrawn
from game.conan.rules.inventory import Loot
from game.conan.scope import Scope, Script
from game.conan.state import State
from game.engine.records import without


def take_card(state: State, deck: str) -> str:
    """Empty if none is left."""
    left = state.decks[deck] or _reshuffled(state, deck)
    if not left:
        return ""
    card = state.chance.pick(left)
    state.decks = {**state.decks, deck: without(left, card)}
    return card


def _reshuffled(state: State, deck: str) -> tuple[str, ...]:
    """A card whose steps are still running stays out, so that none can draw itself for ever."""
    kind, named = state.defs.decks[deck], state.defs.cards
    if not kind.reshuffles:
        return ()
    running = Counter(frame.script for frame in state.stack if isinstance(frame, Script))
    out = Counter({card: running[named[card].block.id] for card in kind.cards if card in named})
    return tuple((Counter(kind.cards) - out).elements())


def play_card(state: State, deck: str, card: str, scope: Scope) -> None:
    """A named card's steps run. An item lands there, and a hero who stands there may take it."""
    model = state.models.get(scope.them)
    area = scope.here or (model.area if model else "")
    state.events.append(CardDrawn(deck, card, scope.them or None, area))
    if named := state.defs.cards.get(card):
        state.start(named.block, scope)
    elif card and area:
        state.floor += ((area, card),)
        if model and model.sheet.hero and model.area == area:
            state.stack.append(Loot(model.id, card))


def draw(state: State, deck: str, scope: Scope) -> None:
    play_card(state, deck, take_card(state, deck), scope)
