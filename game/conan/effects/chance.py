"""Decks, face-down tokens and secrets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.conan import events as e
from game.conan.compile import Definitions
from game.conan.effects.facts import LEAVING
from game.conan.effects.field_types import (
    Achievement,
    Effect,
    Variable,
    Whoever,
    present,
)
from game.conan.effects.places import Place, locate, needs_a_place
from game.conan.language import LANGUAGE, condition, effect, variable
from game.conan.rules.decks import draw
from game.conan.schema.references import DeckId, SecretId, TokenId
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import listed, unknown
from game.core.references import refers
from game.core.schema import Id
from game.script.verbs import Altered, Fact

LANGUAGE.happening(
    "draws", "{who} draws {what}", Annotated[Id, refers("card", local=True)], brings=()
)
LANGUAGE.happening("reveals", "{what} is revealed", SecretId, brings=())
LANGUAGE.observe(e.CardDrawn, "draws", lambda _, ev: (ev.card, Scope(ev.model or "", ev.area)))
LANGUAGE.observe(e.SecretRevealed, "reveals", lambda _, ev: (ev.secret, Scope(here=ev.area)))


def _unveiled(state: State, event: e.Unveiled) -> tuple[str, Scope]:
    is_model = state.defs.secrets[event.secret].kind == "model"
    return event.secret, Scope(event.answer, state.area_of(event.answer)) if is_model else Scope()


LANGUAGE.observe(e.Unveiled, "reveals", _unveiled)


@effect("draw")
@dataclass(frozen=True, slots=True)
class Draw(Effect):
    """Draws a card from a deck: for that model, for each of "who", or "at" a place."""

    short = "deck"

    deck: DeckId
    who: Whoever = None
    at: Place = ""

    def run(self, state: State, scope: Scope) -> None:
        scopes = [scope]
        if self.who:
            scopes = [
                replace(scope, them=m.id, here=m.area) for m in present(state, scope, self.who)
            ]
        for each in reversed(scopes):  # The last to be stacked up is the first to happen.
            draw(state, self.deck, replace(each, here=locate(state, each, self.at)))

    def describe(self, names: Definitions) -> str:
        who = f" for {self.who.describe(names, 'each')}" if self.who else ""
        at = f" {names.where(self.at)}" if self.at else ""
        return f"a card of {names.decks[self.deck].name} is drawn{who}{at}"

    def changes(self) -> list[Fact]:
        return [Fact("deck", self.deck), *LEAVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        deck = compiler.scenario.decks.get(self.deck)
        yield from needs_a_place(compiler, *filter(None, [self.at]))
        has_items = deck and any(card.item for card in deck.cards)
        if has_items and not (self.who or self.at or compiler.placed):
            yield 'an item that is drawn must go somewhere; give this a "who" or an "at"'


@effect("flip")
@dataclass(frozen=True, slots=True)
class Flip(Effect):
    """Turns face-down tokens over: each leaves the board, and its card is drawn in its area."""

    tokens: tuple[TokenId, ...]

    def run(self, state: State, scope: Scope) -> None:
        for token in [state.defs.tokens[key] for key in reversed(self.tokens)]:
            if token.deck and token.id in state.tokens:
                state.tokens = tuple(key for key in state.tokens if key != token.id)
                state.events.append(e.Removed(token.id))
                draw(state, token.deck, replace(scope, here=token.at))

    def describe(self, names: Definitions) -> str:
        verb = "is" if len(self.tokens) == 1 else "are"
        return f"{listed([names.name(key) for key in self.tokens])} {verb} turned over"

    def changes(self) -> list[Fact]:
        return [*(Altered("token", key) for key in self.tokens), Altered("deck"), *LEAVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        for token in compiler.scenario.tokens:
            if token.id in self.tokens and not token.deck:
                yield f'"{token.id}" is not face down; give it a "deck"'


@variable("cards")
@dataclass(frozen=True, slots=True)
class CardsLeft(Variable):
    """How many cards are left in a deck."""

    deck: DeckId

    def value(self, state: State, scope: Scope) -> int:
        return len(state.decks[self.deck])

    def describe(self, names: Definitions) -> str:
        return f"the number of cards left in {names.decks[self.deck].name}"

    def consults(self) -> list[Fact]:
        return [Fact("deck", self.deck)]


def _strangers(compiler: Any, secret: str, answers: tuple[str, ...]) -> Iterator[str]:
    if secret in compiler.secrets:
        possible = compiler.secrets[secret].answers
        for answer in answers:
            if answer not in possible:
                yield unknown(f"answer to {secret} called", answer, possible)


@effect("guess")
@dataclass(frozen=True, slots=True)
class Guess(Effect):
    """Tests whether a secret "is" that, or else them or here. If so it is revealed."""

    short = "secret"

    secret: SecretId
    is_: Id | None = None

    def run(self, state: State, scope: Scope) -> None:
        kind = state.defs.secrets[self.secret].kind
        answer = self.is_ or (scope.them if kind == "model" else scope.here)
        if answer in state.suspects.get(self.secret, ()) and not state.is_at(self.secret, answer):
            state.events.append(e.RuledOut(self.secret, answer))

    def describe(self, names: Definitions) -> str:
        answer = names.label(self.is_) if self.is_ else "that one"
        return f"everyone learns whether {names.name(self.secret)} is {answer}"

    def changes(self) -> list[Fact]:
        return [Altered("secret", self.secret)]

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from _strangers(compiler, self.secret, (self.is_,) if self.is_ else ())
        secret = compiler.secrets.get(self.secret)
        implied = {"model": compiler.peopled, "area": compiler.placed}
        if secret and not (self.is_ or implied.get(secret.kind)):
            yield 'say what is guessed, with "is"'


@condition("revealed")
@dataclass(frozen=True, slots=True)
class Revealed(Achievement):
    """The secret has come out, and "is" one of these."""

    short = "secret"

    secret: SecretId
    is_: tuple[Id, ...] = ()

    def holds(self, state: State, scope: Scope) -> bool:
        is_out = self.secret not in state.suspects
        return is_out and (not self.is_ or state.secrets[self.secret] in self.is_)

    def describe(self, names: Definitions) -> str:
        answers = listed([names.label(answer) for answer in self.is_], "or")
        return f"{names.name(self.secret)} is revealed" + (f" to be {answers}" if answers else "")

    def consults(self) -> list[Fact]:
        return [Fact("secret", self.secret)]

    def faults(self, compiler: Any) -> Iterator[str]:
        return _strangers(compiler, self.secret, self.is_)
