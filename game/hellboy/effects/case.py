"""What a card does to the case itself: its tracks and counters, its Deck of Doom and its end."""

from dataclasses import dataclass

from game.core.names import counted, listed, titled
from game.core.schema import Positive
from game.hellboy.constants import HEROES, OVERLORD
from game.hellboy.definitions import Definitions
from game.hellboy.effects.models import Change, Some, shift
from game.hellboy.events import Counted
from game.hellboy.language import LANGUAGE
from game.hellboy.rules import doom, tracks
from game.hellboy.schema.field_types import CounterName, DoomCardName
from game.hellboy.state import State
from game.script.scope import Scope
from game.script.values import NEVER, Value, evaluate, in_words, quantity
from game.script.verbs import Effect, Fact


@LANGUAGE.effect("doom")
@dataclass(frozen=True, slots=True)
class MoveDoom(Effect[State, Scope]):
    """Move Impending Doom."""

    amount: Change

    def run(self, state: State, scope: Scope) -> None:
        tracks.move_doom(state, evaluate(self.amount, state, scope), "card")

    def describe(self, names: Definitions) -> str:
        return f"doom {shift(self.amount, names, 'advances', 'falls back')}"

    def changes(self) -> list[Fact]:
        return [Fact("doom")]


@LANGUAGE.effect("information")
@dataclass(frozen=True, slots=True)
class Inform(Effect[State, Scope]):
    """Advance Information Gathered."""

    amount: Some

    def run(self, state: State, scope: Scope) -> None:
        if amount := quantity(self.amount, state, scope):
            tracks.gather_information(state, amount)

    def describe(self, names: Definitions) -> str:
        return f"Information Gathered advances by {in_words(self.amount, names)}"

    def changes(self) -> list[Fact]:
        return [Fact("information")]


@LANGUAGE.effect("draw")
@dataclass(frozen=True, slots=True)
class Draw(Effect[State, Scope]):
    """Draw from the Deck of Doom."""

    cards: Positive

    def run(self, state: State, scope: Scope) -> None:
        state.push(*(doom.DoomDraw() for _ in range(self.cards)))

    def describe(self, names: Definitions) -> str:
        return f"draw {counted(self.cards, 'card')} from the Deck of Doom"

    def changes(self) -> list[Fact]:
        return [Fact("deck", "doom")]


@LANGUAGE.effect("discard")
@dataclass(frozen=True, slots=True)
class Discard(Effect[State, Scope]):
    """A Doom card leaves play."""

    card: DoomCardName

    def run(self, state: State, scope: Scope) -> None:
        doom.discard(state, self.card)

    def describe(self, names: Definitions) -> str:
        return f"discard {names.parts.doom_cards[self.card].name}"

    def changes(self) -> list[Fact]:
        return [Fact("deck", "doom")]


@LANGUAGE.effect("add")
@dataclass(frozen=True, slots=True)
class AddToCounters(Effect[State, Scope]):
    """Add to counters, or with a negative number take away. None goes below 0."""

    amounts: dict[CounterName, Value]

    def run(self, state: State, scope: Scope) -> None:
        for counter, amount in self.amounts.items():
            value = min(max(state.counters[counter] + evaluate(amount, state, scope), 0), NEVER)
            if value != state.counters[counter]:
                state.counters = {**state.counters, counter: value}
                state.emit(Counted(counter, value))

    def describe(self, names: Definitions) -> str:
        added = self.amounts.items()
        return listed([f"{titled(key)} {shift(n, names, 'rises', 'falls')}" for key, n in added])

    def changes(self) -> list[Fact]:
        return [Fact("counter", counter) for counter in self.amounts]


@LANGUAGE.effect("win")
@dataclass(frozen=True, slots=True)
class Win(Effect[State, Scope]):
    """The case is won, for this reason."""

    reason: str

    def run(self, state: State, scope: Scope) -> None:
        state.finish(HEROES, self.reason)

    def describe(self, names: Definitions) -> str:
        return "the case is won"

    def changes(self) -> list[Fact]:
        return [Fact("outcome", HEROES)]


@LANGUAGE.effect("lose")
@dataclass(frozen=True, slots=True)
class Lose(Effect[State, Scope]):
    """The case is lost, for this reason."""

    reason: str

    def run(self, state: State, scope: Scope) -> None:
        state.finish(OVERLORD, self.reason)

    def describe(self, names: Definitions) -> str:
        return "the case is lost"

    def changes(self) -> list[Fact]:
        return [Fact("outcome", OVERLORD)]
