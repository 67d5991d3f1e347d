"""The tokens that a scenario puts on the board."""

from dataclasses import dataclass

from game.conan.compile import Definitions
from game.conan.effects.field_types import Achievement, Effect, things
from game.conan.events import TokenShown
from game.conan.language import condition, effect
from game.conan.schema.references import TokenId
from game.conan.scope import Scope
from game.conan.state import State
from game.conan.survey import Setting
from game.script.verbs import Fact


@effect("show")
@dataclass(frozen=True, slots=True)
class Show(Effect):
    """Puts a hidden or used token on the board."""

    token: TokenId

    def run(self, state: State, scope: Scope) -> None:
        if self.token not in state.tokens:
            state.tokens += (self.token,)
            state.events.append(TokenShown(self.token))

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.token)} appears"

    def changes(self) -> list[Fact]:
        return [Fact("token", self.token)]


@condition("worked")
@dataclass(frozen=True, slots=True)
class Worked(Achievement):
    """These tokens have been worked."""

    tokens: tuple[TokenId, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return all(token in state.worked for token in self.tokens)

    def describe(self, names: Definitions) -> str:
        return f"the heroes worked {things(names, self.tokens)}"

    def consults(self) -> list[Fact]:
        return [Fact("token", token) for token in self.tokens]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.lack("works", self.tokens)
