"""Plays the games of a batch. This is what runs in a worker."""

import ctypes
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from game import ai, library
from game.core.chance import derive_seed
from game.core.errors import ContentError
from game.core.game import Game
from game.lab.batch import ERROR, NOBODY, SIDES, STALL, Batch, Row, script_of
from game.lab.event_counts import EventCounter, Key, Measure
from game.lab.problems import described
from game.lab.progress_counts import ProgressCounter

MOST_COMMANDS_A_TURN = 2_000
MOST_COMMANDS = 50_000
PATIENCE = 120.0
"""Seconds for one decision. Bots count positions, so only an endless loop takes this long."""

_CHECKS = 10

Stop = Callable[[], bool]


class Played(NamedTuple):
    row: Row
    counts: dict[Key, int]


class _Stalled(BaseException):
    """Not an Exception, so that the code that it interrupts cannot swallow it."""


class _Unwanted(BaseException):
    """Nobody is waiting for this game any more."""


def never() -> bool:
    return False


def play_until(batch: Batch, numbers: Iterable[int], stop: Stop) -> Iterator[Played]:
    """A game that is under way when told to stop is dropped."""
    with suppress(_Unwanted):
        for number in numbers:
            yield play(batch, number, stop)


def play_several(
    batch: Batch, numbers: Iterable[int], stop: Stop = never
) -> tuple[list[Played], float]:
    """Also tells how many seconds they took."""
    began = time.perf_counter()
    return list(play_until(batch, numbers, stop)), time.perf_counter() - began


def play(batch: Batch, number: int, stop: Stop = never) -> Played:
    """A game that raises or stalls comes back as a failed row, with nothing counted."""
    if stop():
        raise _Unwanted
    seed = batch.seed_of(number)
    bots = {seat: ai.bot(name, derive_seed(seed, seat)) for seat, name in batch.players.items()}
    try:
        game = library.start(batch.source, seed)
    except Exception as error:
        nil = (0,) * len(SIDES)
        return Played(Row(number, seed, ERROR, _described(error), 0, 0, nil, nil, b""), {})
    counts: dict[Key, int] = {}
    try:
        with _watchdog(lambda: len(game.history), PATIENCE):
            counts = _play_out(game, bots, stop)
    except _Stalled as stall:
        result, reason = STALL, str(stall) or f"one decision took over {PATIENCE:g} seconds"
    except Exception as error:
        result, reason = ERROR, _described(error)
    else:
        assert game.outcome is not None
        result, reason = game.outcome.winner or NOBODY, game.outcome.reason
    wounds, deaths = (
        tuple(sum(n for key, n in counts.items() if key[:2] == (measure, side)) for side in SIDES)
        for measure in (Measure.WOUNDS, Measure.DEATHS)
    )
    script = script_of(step.command for step in game.history)
    turns, commands = game.state.turn, len(game.history)
    return Played(
        Row(number, seed, result, reason, turns, commands, wounds, deaths, script), counts
    )


def _described(error: Exception) -> str:
    """The designer's own slip is told in the designer's terms; anything else is a bug of ours."""
    if isinstance(error, ContentError):
        return described(error.problems)
    return f"{type(error).__name__}: {error}"


def _play_out(game: Game[Any], bots: dict[str, ai.Bot], stop: Stop) -> dict[Key, int]:
    counter, progress = EventCounter(game), ProgressCounter(game)
    turn, turn_began = game.state.turn, 0
    for count in range(MOST_COMMANDS):
        if game.seat is None:
            return counter.counts() | progress.counts()
        if stop():
            raise _Unwanted
        if game.state.turn != turn:
            turn, turn_began = game.state.turn, count
        elif count - turn_began >= MOST_COMMANDS_A_TURN:
            raise _Stalled(f"a turn was not over after {MOST_COMMANDS_A_TURN:,} commands")
        events = game.play(bots[game.seat].choose(game))
        counter.hear(events)
        progress.hear(events)
    raise _Stalled(f"the game was not over after {MOST_COMMANDS:,} commands")


@contextmanager
def _watchdog(progress: Callable[[], int], seconds: float) -> Iterator[None]:
    """Raises _Stalled in this thread if progress stops. A signal would miss Dask's threads."""
    thread, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def watch() -> None:
        # Counting checks, not reading a clock, forgives a computer that was put to sleep.
        seen, idle = progress(), 0
        while not done.wait(seconds / _CHECKS):
            before, seen = seen, progress()
            idle = idle + 1 if seen == before else 0
            if idle == _CHECKS:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Stalled))

    threading.Thread(target=watch, name="lab watchdog", daemon=True).start()
    try:
        yield
    finally:
        done.set()
