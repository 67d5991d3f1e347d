"""The state machine: works through the stack until the players have a real choice."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.events import Ended, Event
from game.hellboy import frames
from game.hellboy.commands import Command
from game.hellboy.rules import (
    actions,
    attacks,
    case_file,
    doom,
    effects,
    enemies,
    movement,
    rest,
    rounds,
    skill_tests,
)
from game.hellboy.state import State


class Question(NamedTuple):
    options: Callable[[State, Any], list[Command]]
    answer: Callable[[State, Any, Command], None]


CHORES: dict[type, Callable[[State, Any], None]] = {
    frames.Phase: rounds.begin,
    frames.Script: effects.proceed,
    frames.DoomDraw: doom.draw,
    frames.SlotTurn: enemies.muster,
    frames.Activation: enemies.activate,
    frames.IncomingAttack: enemies.strike,
    frames.MoveStep: movement.stride,
}
QUESTIONS: dict[type, Question] = {
    frames.AgentPhase: Question(actions.options, actions.act),
    frames.SkillTest: Question(skill_tests.options, skill_tests.answer),
    frames.Disengage: Question(movement.parting_options, movement.part),
    frames.Hurl: Question(attacks.hurl_options, attacks.hurl),
    frames.ThreatArrival: Question(doom.arrival_options, doom.arrive),
    frames.RestChoice: Question(rest.lull_options, rest.decide),
    frames.Resting: Question(rest.respite_options, rest.spend_respite),
}


def legal(state: State) -> list[Command]:
    if state.outcome:
        return []
    frame = state.stack[-1]
    return QUESTIONS[type(frame)].options(state, frame)


def answer(state: State, command: Command) -> None:
    frame = state.stack.pop()
    QUESTIONS[type(frame)].answer(state, frame, command)


def run(state: State) -> list[Event]:
    """Go on to the next decision, and hand over all that has happened since the last.

    A question with one answer is not asked, but the Agent phase always waits for ``end``.
    """
    while not state.outcome:
        kind = type(state.stack[-1])
        if kind in (frames.Phase, frames.AgentPhase) and case_file.advance(state):
            continue
        if kind in CHORES:
            CHORES[kind](state, state.stack.pop())
        elif kind is not frames.AgentPhase and len(options := legal(state)) == 1:
            answer(state, options[0])
        else:
            break
    if state.outcome:
        state.stack.clear()
        state.emit(Ended(state.outcome.winner, state.outcome.reason))
    events, state.events = state.events, []
    return events
