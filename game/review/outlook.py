"""Which sides could win before the next turn is out."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.ai.wins import threatened_win
from game.core.game import Game
from game.review.playouts import Playout, guessed

TRIALS = 8
_FEWEST_WINS = 2
_POSITIONS = 400


class Prospect(NamedTuple):
    side: str
    wins: int | None
    """Of ``TRIALS`` played by veterans; or None, for a win that needs no luck."""


def prospects(game: Game[Any], viewer: str) -> Iterator[list[Prospect] | None]:
    """By what that seat knows. It yields None between its searches, and then the answer."""
    rules, guess, found = game.rules, guessed(game, viewer, 0), {}
    for seat in rules.about.seats:
        if threatened_win(rules, guess.state, seat, _POSITIONS) is not None:
            found[seat] = Prospect(seat, None)
        yield None
    for side in rules.about.sides:
        wins: Counter[bool] = Counter()
        for trial in range(0 if side in found else TRIALS):
            # The side in play has the rest of this turn. The other has the next, unhindered.
            is_in_play = side == game.seat
            playout = Playout(game, viewer, trial, () if is_in_play else ("end",))
            wins[playout.until_turn(1 if is_in_play else 2).winner == side] += 1
            yield None
            if wins[False] == TRIALS / 2 and not wins[True]:
                break
        if wins[True] >= _FEWEST_WINS:
            found[side] = Prospect(side, wins[True])
    yield list(found.values())
