"""The Overlord's secret choice of an area."""

from dataclasses import dataclass
from typing import Annotated

from game.conan.commands import Command, make_command
from game.conan.constants import OVERLORD
from game.conan.events import SecretChosen
from game.conan.state import Frame, State
from game.core.references import refers


@dataclass(slots=True)
class SecretChoice(Frame):
    tag = "secret-choice"
    answers = ("choose",)

    secret: Annotated[str, refers("secret")]

    def advance(self, state: State) -> str:
        return OVERLORD

    def options(self, state: State) -> list[Command]:
        return [make_command("choose", area) for area in state.suspects[self.secret]]

    def prompt(self, state: State) -> str:
        secret = state.defs.secrets[self.secret]
        return secret.prompt or f"Secretly choose an area: {secret.name}"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        state.secrets = {**state.secrets, self.secret: command.area}
        state.events.append(SecretChosen(OVERLORD, self.secret, command.area))

    def fits(self, state: State) -> bool:
        return self.secret in state.suspects
