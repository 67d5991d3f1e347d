"""Answering for the player whatever is not worth asking, and the switches that say what is."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from game.ui.play.context import Context

AContext = TypeVar("AContext", bound=Context[Any])


class AutoAnswer(NamedTuple, Generic[AContext]):
    answer: Callable[[AContext], str | None]
    """Gives None if this is no decision of its kind."""
    when: str = ""
    """A switch that must be on."""
    unless: str = ""
    """A switch that must be off."""


def auto_answer(context: AContext, answers: Iterable[AutoAnswer[AContext]]) -> str | None:
    """The first that is switched on and has something to say, if a person is to decide."""
    if context.state.seat not in context.session.humans:
        return None
    for answer, when, unless in answers:
        wanted = (not when or context.switch(when)) and not (unless and context.switch(unless))
        if wanted and (command := answer(context)):
            return command
    return None
