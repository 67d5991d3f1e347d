"""The Overlord's secret choice of an area, and how the heroes find it out."""

from dataclasses import dataclass
from typing import Annotated

from game.conan.commands import Command, make_command
from game.conan.constants import OVERLORD
from game.conan.events import SecretChosen, SecretRevealed
from game.conan.schema.references import refers
from game.conan.state import Frame, State, without
from game.core.names import titled


def secret_name(state: State, secret: str) -> str:
    return state.defs.scenario.secrets[secret].name or titled(secret)


def reveal(state: State, secret: str) -> str:
    if secret in state.suspects:
        _look(state, secret)
        _announce(state, secret)
    return state.secrets[secret]


def probe(state: State, secret: str, area: str) -> bool:
    """Whether the secret is this area. Either answer tells the heroes something."""
    if secret not in state.suspects:
        return state.secrets[secret] == area
    if area not in state.suspects[secret]:
        return False
    if _look(state, secret) == area:
        _announce(state, secret)
        return True
    state.suspects = {**state.suspects, secret: without(state.suspects[secret], area)}
    return False


def _look(state: State, secret: str) -> str:
    area = state.chance.uncover(state.secrets[secret], state.suspects[secret], OVERLORD)
    state.secrets = {**state.secrets, secret: area}
    return area


def _announce(state: State, secret: str) -> None:
    state.suspects = {key: areas for key, areas in state.suspects.items() if key != secret}
    state.events.append(SecretRevealed(secret, state.secrets[secret]))


@dataclass(slots=True)
class SecretChoice(Frame):
    answers = ("choose",)

    secret: Annotated[str, refers("secret")]

    def advance(self, state: State) -> str:
        return OVERLORD

    def options(self, state: State) -> list[Command]:
        return [make_command("choose", area) for area in state.suspects[self.secret]]

    def prompt(self, state: State) -> str:
        prompt = state.defs.scenario.secrets[self.secret].prompt
        return prompt or f"Secretly choose an area: {secret_name(state, self.secret)}"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        state.secrets = {**state.secrets, self.secret: command.area}
        state.events.append(SecretChosen(OVERLORD, self.secret, command.area))
