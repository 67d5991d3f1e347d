"""The end of the game."""

from game.conan.effects.conditions import explain, holds
from game.conan.state import State
from game.core.events import Ended
from game.core.ruleset import Outcome


def finish(state: State, winner: str, reason: str) -> None:
    state.outcome = Outcome(None if winner == "nobody" else winner, reason[:1].upper() + reason[1:])
    state.events.append(Ended(state.outcome.winner, state.outcome.reason))


def judge(state: State) -> None:
    for winner, condition in state.defs.scenario.victory.entries:
        if holds(state, condition):
            finish(state, winner, explain(state, condition) or "The victory condition was met")
            return
