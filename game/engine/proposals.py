"""Damage, movement, payment and death are proposed, perhaps replaced, applied, and reported."""

from typing import Any, ClassVar, Generic

from game.engine.state import S


class Proposal(Generic[S]):
    """Something that is about to happen."""

    __slots__ = ()

    word: ClassVar[str]
    """What rules call it, as in ``instead-of: dies``."""

    def apply(self, state: S) -> None:
        """Make it happen, and report it in events."""
        raise NotImplementedError

    def avert(self, state: S) -> None:
        """Put the state right when a rule replaces this, such as by leaving a model alive."""

    def happening(self, state: S) -> Any:
        """What a rule that could replace it is shown."""
        raise NotImplementedError

    def propose(self, state: S) -> bool:
        """Returns whether it happened."""
        if state.replaces(self):
            self.avert(state)
            return False
        self.apply(state)
        return True
