"""Telling the players, and ending the game."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.field_types import Condition, Effect
from game.conan.events import Said
from game.conan.language import condition, effect
from game.conan.rules.turns import finish
from game.conan.schema import references as ids
from game.conan.scope import Scope
from game.conan.state import State
from game.script.values import Range, Span
from game.script.verbs import UNWRITTEN, Altered, Fact


@effect("say")
@dataclass(frozen=True, slots=True)
class Say(Effect):
    """Writes in the log."""

    text: str

    def run(self, state: State, scope: Scope) -> None:
        state.events.append(Said(self.text))

    def describe(self, names: Definitions) -> str:
        return ""


@effect("reveal")
@dataclass(frozen=True, slots=True)
class Reveal(Effect):
    """Tells everyone a secret."""

    secret: ids.SecretId

    def run(self, state: State, scope: Scope) -> None:
        state.locate(self.secret, scope)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.secret)} is revealed"

    def changes(self) -> list[Fact]:
        return [Altered("secret", self.secret)]


@effect("win")
@dataclass(frozen=True, slots=True)
class Win(Effect):
    """Ends the game. The rule's name is the reason."""

    winner: ids.Winner
    reason: str = field(default="", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        return replace(self, reason=compiler.context.name or "A special rule decided it")

    def run(self, state: State, scope: Scope) -> None:
        finish(state, self.winner, self.reason)

    def describe(self, names: Definitions) -> str:
        verdicts = {w.HEROES: "the heroes win", w.OVERLORD: "the Overlord wins"}
        return verdicts.get(self.winner, "both sides lose")

    def changes(self) -> list[Fact]:
        return [Fact("winner", self.winner)]


@condition("turn")
@dataclass(frozen=True, slots=True)
class Turn(Condition):
    """The turn's number."""

    span: Span

    def holds(self, state: State, scope: Scope) -> bool:
        return self.span.holds(state.turn, state, scope)

    def describe(self, names: Definitions) -> str:
        return f"the turn is {self.span.describe(names)}"

    def deny(self, names: Definitions) -> str:
        return f"the turn is not {self.span.describe(names)}"

    def explain(self, state: State, scope: Scope) -> str:
        return f"turn {state.turn} came"

    def consults(self) -> list[Fact]:
        return [Fact("turn")]

    def ranges(self) -> list[tuple[Fact, Range]]:
        return [(Fact("turn"), self.span)]
