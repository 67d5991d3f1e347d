"""Sure wins, for whoever wants to warn of one or to point one out. No luck can spoil them."""

from game.core.commands import Command
from game.core.ruleset import Ruleset, S
from game.core.tactics import Foresight

POSITIONS = 1500
"""The most that a search plays. It is made only where a win is near."""


def sure_win(rules: Ruleset[S], state: S, positions: int = POSITIONS) -> tuple[Command, ...] | None:
    """A line with which the deciding seat wins in this turn. Resample the state for it first."""
    is_its_turn = state.seat and state.seat == getattr(state, "side", state.seat)
    return threatened_win(rules, state, state.seat or "", positions) if is_its_turn else None


def threatened_win(
    rules: Ruleset[S], state: S, seat: str, positions: int = POSITIONS
) -> tuple[Command, ...] | None:
    """The same for that seat's next turn, if the other does nothing more. It may be empty."""
    tactics = rules.tactics
    if state.outcome or not isinstance(tactics, Foresight):
        return None
    return tactics.winning_line(state, seat, positions)
