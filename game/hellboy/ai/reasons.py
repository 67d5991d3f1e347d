"""Why a plan is worth following, in words for the Hint button."""

from game.core.names import percent
from game.hellboy.ai.forecast import Forecast
from game.hellboy.state import State


def prospects(state: State, ahead: Forecast) -> str:
    """What hangs on a test, such as "72% to destroy it"."""
    first, *others = ahead.estimates
    match ahead.test.purpose:
        case "defend":
            risk = f", {percent(first.decisive)} to be knocked out" * (first.decisive >= 0.005)
            return f"about {first.expected:.1f} damage{risk}"
        case "examine":
            return f"{percent(first.decisive)} to gain information"
        case "interact" | "act":
            return f"{percent(first.decisive)} to succeed"
    if others:
        damage = sum(estimate.expected for estimate in ahead.estimates)
        return f"about {damage:.1f} damage among {len(ahead.estimates)} enemies"
    if first.decisive < 0.25:
        return f"about {first.expected:.1f} damage"
    return (
        f"{percent(first.decisive)} to {'finish' if first.subject == state.boss else 'destroy'} it"
    )
