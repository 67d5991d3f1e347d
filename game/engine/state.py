"""What the state of every game has."""

from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from game.core.chance import Chance
from game.core.events import Event
from game.core.ruleset import Outcome
from game.engine.frames import Frame
from game.engine.records import DERIVED, Amount, shallow_copy


@dataclass(slots=True)
class State:
    """A game adds its own fields. Tuples and mappings are replaced, never changed, so that a copy
    can share them; a game's ``copy`` copies whatever else it changes in place.
    """

    chance: Chance
    stack: list[Frame[Any, Any]]
    turn: Amount
    seat: str | None
    outcome: Outcome | None
    events: list[Event] = field(metadata=DERIVED, repr=False, compare=False)
    """What the command under way has caused so far."""
    urgent: tuple[Frame[Any, Any], ...] = field(metadata=DERIVED, repr=False)
    """Frames that go on top of the stack once the piece of work in hand is done."""

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.chance = self.chance.copy()
        twin.stack = [shallow_copy(frame) for frame in self.stack]
        twin.events = []
        return twin

    def push(self, *frames: Frame[Any, Any]) -> None:
        """Do these, in this order, before anything that was waiting."""
        self.stack += frames[::-1]

    def finish(self, winner: str | None, reason: str) -> None:
        """End the game, unless it is already decided."""
        if self.outcome is None:
            self.outcome = Outcome(winner, reason)

    def replaces(self, proposal: Any) -> bool:
        """Whether a rule does something else in place of this proposal."""
        return False


S = TypeVar("S", bound=State)


def blank(*stack: Frame[Any, Any], chance: Chance, turn: int = 0) -> dict[str, Any]:
    """The fields of ``State`` for a game that has not begun. The last frame is the first to run."""
    return {
        "chance": chance,
        "stack": list(stack),
        "turn": turn,
        "seat": None,
        "outcome": None,
        "events": [],
        "urgent": (),
    }
