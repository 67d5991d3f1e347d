"""Trying a command on a copy, with the real machine, and with the dice and cards under control."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, LEAVE, Command
from game.conan.rules.activation import Activation
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.state import Side, State
from game.core.errors import RunawayRule
from game.core.odds import Odds
from game.core.ruleset import TIME_UP
from game.core.tactics import Plan, greediest
from game.engine.machine import Machine
from game.engine.outcomes import Explorer

T = TypeVar("T")
Rules = Machine[State, Command]

WORST, FAIR, GOOD, BEST = 0.0, 0.5, 0.75, 0.999
"""How high the dice fall, as a share of their odds."""

_USUAL_MODELS = 20
_MOST_TURNINGS = 12
_MOST_FORKS = 40
_MOST_IDLE_STEPS = 80
_TURNS = (HeroesTurn, OverlordsTurn, Activation)
_IDLE = (ACCEPT, END, LEAVE)


class Luck(Explorer):
    """Every roll falls at the same point of its odds. Cards and secrets fork, as in a preview."""

    __slots__ = ("height",)

    def __init__(self, seat: str, path: Sequence[int], height: float | None) -> None:
        super().__init__(0, seat, path, sampling=False)
        self.height = height

    def fork(self, choices: Sequence[tuple[T, float]]) -> T:
        # A card that draws again would go on for ever, if the first were always taken.
        self.sampling = len(self.taken) >= _MOST_TURNINGS
        return super().fork(choices)

    def result(self, odds: Odds) -> int:
        if self.height is None:
            return super().result(odds)
        self.revealed, below = True, 0.0
        for total, chance in enumerate(odds):
            if (below := below + chance) > self.height:
                return total
        return len(odds) - 1


def forks(
    rules: Rules, state: State, command: Command, seat: str, height: float | None
) -> Iterator[tuple[float, State]]:
    """What it can lead to, each with its chance. With no height, the dice fork too."""
    paths: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    for _ in range(_MOST_FORKS):
        if not paths:
            return
        path, share = paths.pop()
        after = state.copy()
        after.chance = luck = Luck(seat, path, height)
        if applied(rules, after, command):
            paths += [(other, share * part) for other, part in luck.others]
            yield share * luck.share, after


def play(rules: Rules, state: State, command: Command, height: float = FAIR) -> bool:
    """In place, and taking the first of any cards. False if it starts a rule that never stops."""
    state.chance = Luck(state.seat or "", (), height)
    return applied(rules, state, command)


def run(rules: Rules, state: State) -> bool:
    """Let the machine go on from something that was done to the state. False as for ``play``."""
    try:
        rules.run(state)
    except RunawayRule:
        return False
    return True


def applied(rules: Rules, state: State, command: Command) -> bool:
    try:
        rules.apply(state, command)
    except RunawayRule:
        state.seat = None
        return False
    return True


def followed(rules: Rules, state: State, commands: Sequence[str], height: float = FAIR) -> State:
    """A copy after those of them that prove legal. The enemy declines what it is asked."""
    state, side = state.copy(), state.seat
    for text in commands:
        legal = rules.legal(state) if state.seat == side else ()
        if text in legal:
            play(rules, state, legal[legal.index(text)], height)
        for _ in range(_MOST_IDLE_STEPS):
            if state.seat == side or not is_asked(state):
                break
            play(rules, state, idle_answer(rules, state))
    return state


def has_the_move(state: State, side: str) -> bool:
    """Whether the side may act as it likes, and is not just being asked a question."""
    return state.seat == side and isinstance(state.stack[-1], _TURNS)


def is_asked(state: State) -> bool:
    return bool(state.seat) and not isinstance(state.stack[-1], (*_TURNS, Stances))


def idle_answer(rules: Rules, state: State) -> Command:
    """To decline, if that may be. A hero's first stance is aggressive, which keeps it able."""
    legal = rules.legal(state)
    return next((each for each in legal if each in _IDLE), legal[0])


def best_command(rules: Rules, state: State, plans: Sequence[Plan]) -> Command:
    """The first of the plan that gains most; or, if that proves not to be legal, nothing much."""
    wanted = greediest(plans).commands[0]
    return next((each for each in rules.legal(state) if each == wanted), idle_answer(rules, state))


def idle_until_move(rules: Rules, state: State, side: str, height: float = FAIR) -> None:
    """In place: nobody does anything until the side has the move, or the game is over."""
    for _ in range(_MOST_IDLE_STEPS):
        if not state.seat or has_the_move(state, side):
            return
        play(rules, state, idle_answer(rules, state), height)


def next_turn(rules: Rules, state: State, side: str) -> State:
    """A copy at the start of the side's next turn, if nobody does anything more."""
    later, left = state.copy(), state.side != side
    for _ in range(_MOST_IDLE_STEPS):
        if not later.seat or (left and later.side == side and has_the_move(later, side)):
            break
        play(rules, later, idle_answer(rules, later))
        left = left or later.side != side or later.turn != state.turn
    return later


def afforded(state: State, positions: int) -> int:
    """Fewer, if each takes longer than in a scenario of the usual size."""
    return positions * _USUAL_MODELS // max(_USUAL_MODELS, len(state.models))


def as_side(side: str) -> Side:
    return w.HEROES if side == w.HEROES else w.OVERLORD


def winner(state: State) -> str | None:
    """A side, ``nobody``, or None while the game goes on."""
    return (state.outcome.winner or w.NOBODY) if state.outcome else None


def is_out_of_time(state: State) -> bool:
    return state.outcome is not None and state.outcome.reason == TIME_UP
