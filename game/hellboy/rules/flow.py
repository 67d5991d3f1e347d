"""The state machine: works through the stack until the players have a real choice."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.events import Ended, Event
from game.hellboy import frames
from game.hellboy.orders import Order
from game.hellboy.rules import (
    actions,
    attacks,
    casefile,
    doom,
    effects,
    enemies,
    movement,
    rest,
    rounds,
    trials,
)
from game.hellboy.state import State


class Question(NamedTuple):
    options: Callable[[State, Any], list[Order]]
    answer: Callable[[State, Any, Order], None]


CHORES: dict[type, Callable[[State, Any], None]] = {
    frames.Phase: rounds.begin,
    frames.Script: effects.proceed,
    frames.DoomDraw: doom.draw,
    frames.Muster: enemies.muster,
    frames.Activation: enemies.activate,
    frames.Blow: enemies.strike,
    frames.Stride: movement.stride,
}
QUESTIONS: dict[type, Question] = {
    frames.Acting: Question(actions.options, actions.act),
    frames.Trial: Question(trials.options, trials.answer),
    frames.Parting: Question(movement.parting_options, movement.part),
    frames.Hurling: Question(attacks.hurl_options, attacks.hurl),
    frames.Arrival: Question(doom.arrival_options, doom.arrive),
    frames.Lull: Question(rest.lull_options, rest.decide),
    frames.Respite: Question(rest.respite_options, rest.spend_respite),
}


def legal(state: State) -> list[Order]:
    if state.outcome:
        return []
    frame = state.stack[-1]
    return QUESTIONS[type(frame)].options(state, frame)


def answer(state: State, command: Order) -> None:
    frame = state.stack.pop()
    QUESTIONS[type(frame)].answer(state, frame, command)


def run(state: State) -> list[Event]:
    """Go on to the next decision, and hand over all that has happened since the last.

    A question with one answer is not asked, but the Agent phase always waits for ``end``.
    """
    while not state.outcome:
        kind = type(state.stack[-1])
        if kind in (frames.Phase, frames.Acting) and casefile.advance(state):
            continue
        if kind in CHORES:
            CHORES[kind](state, state.stack.pop())
        elif kind is not frames.Acting and len(options := legal(state)) == 1:
            answer(state, options[0])
        else:
            break
    if state.outcome:
        state.stack.clear()
        state.emit(Ended(state.outcome.winner, state.outcome.reason))
    events, state.events = state.events, []
    return events
