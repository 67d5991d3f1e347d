"""What a table asks of the player: a question with answers to click, or a confirmation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.ui.kit.hot_spots import TipSource
from game.ui.play.offers import C


@dataclass(frozen=True, slots=True)
class Answer(Generic[C]):
    spot: str
    label: str
    commands: tuple[C, ...]
    key: str = ""
    tip: TipSource = None
    detail: str = ""
    dice: tuple[str, ...] = ()
    """Those that it would roll."""


@dataclass(frozen=True, slots=True)
class Prompt(Generic[C]):
    title: str
    text: str = ""
    answers: Sequence[Answer[C]] = ()
    usual: Answer[C] | None = None
    """The one that Enter gives."""


class Confirmation(NamedTuple):
    """With no reason, it is not asked for."""

    title: str
    reasons: Sequence[str]
    verb: str = "Go ahead"


def digit(number: int) -> str:
    """The key for an answer of that number, while the keyboard has one."""
    return str(number) if number < 10 else ""
