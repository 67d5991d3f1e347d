"""Whether a card's condition holds."""

from collections.abc import Collection, Sequence

from game.hellboy.rules.targeting import group
from game.hellboy.schema.effects import Condition
from game.hellboy.state import State


def holds(state: State, test: Condition, subject: str = "") -> bool:
    def enough(wanted: Sequence[str], done: Collection[str]) -> bool:
        return not wanted or sum(name in done for name in wanted) >= (test.at_least or len(wanted))

    return (
        len(state.agents) >= test.agents
        and state.doom >= test.doom
        and state.information >= test.information
        and max(0, state.turn - state.since) >= test.rounds
        and enough(test.explored, state.explored)
        and enough(test.used, state.used)
        and (not test.track or any(a.track >= test.track for a in group(state, "self", subject)))
        and (not test.anyone or bool(group(state, test.anyone, subject)))
        and all(holds(state, part, subject) for part in test.all)
        and (not test.any or any(holds(state, part, subject) for part in test.any))
        and not (test.not_ and holds(state, test.not_, subject))
    )
