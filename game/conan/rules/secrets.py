"""The Overlord's secret choice of an area, a model or a card."""

from dataclasses import dataclass
from typing import Annotated

from game.conan.commands import Command, make_command
from game.conan.constants import OVERLORD
from game.conan.events import SecretChosen, SecretNamed
from game.conan.state import Frame, State
from game.core.names import listed, titled
from game.core.references import refers


@dataclass(slots=True)
class SecretChoice(Frame):
    tag = "secret-choice"
    answers = ("choose", "select", "option")
    scripted = True  # so that victory is not judged until every secret is chosen

    secret: Annotated[str, refers("secret")]

    def advance(self, state: State) -> str:
        return OVERLORD

    def options(self, state: State) -> list[Command]:
        kind, answers = state.defs.secrets[self.secret].kind, state.suspects[self.secret]
        if kind == "card":
            return [make_command("option", number + 1) for number in range(len(answers))]
        return [make_command("choose" if kind == "area" else "select", each) for each in answers]

    def prompt(self, state: State) -> str:
        secret = state.defs.secrets[self.secret]
        cards = [f"{titled(card)} ({n})" for n, card in enumerate(state.suspects[self.secret], 1)]
        what = {"area": "an area", "model": "a model", "card": listed(cards, "or")}[secret.kind]
        return secret.prompt or f"Secretly choose {what}: {secret.name}"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        answer = command.area or command.target or state.suspects[self.secret][command.number - 1]
        state.secrets = {**state.secrets, self.secret: answer}
        news = SecretChosen if command.area else SecretNamed
        state.events.append(news(OVERLORD, self.secret, answer))

    def fits(self, state: State) -> bool:
        return self.secret in state.suspects
