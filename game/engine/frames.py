"""Whatever is unfinished is a frame on the state's stack."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.core.errors import Fault
from game.engine.commands import C
from game.engine.records import shallow_copy

T = TypeVar("T")


@dataclass(slots=True)
class Frame(Generic[T, C]):
    """The frame on top says who must decide and among what, or does the next piece of work.

    Its fields hold immutable values. They and its ``tag`` are part of the save format.
    """

    kinds: ClassVar[ChainMap[str, type["Frame[Any, Any]"]]] = ChainMap()
    """By tag. A game's own base class sets this to ``Frame.kinds.new_child()``."""
    tag: ClassVar[str]
    actions: ClassVar[tuple[str, ...]] = ()
    """The verbs that it may offer from the machine's table of actions."""
    answers: ClassVar[tuple[str, ...]] = ()
    """The verbs that it carries out itself, in ``choose``."""
    declines: ClassVar[tuple[str, ...]] = ()
    """The verbs that mean going on without choosing anything."""
    scripted: ClassVar[bool] = False
    """Whether it runs a designer's rule. Victory waits until those have had their say."""

    def __init_subclass__(cls) -> None:
        super(Frame, cls).__init_subclass__()  # with slots, the class is not the one defined here
        if "tag" in vars(cls):
            cls.kinds[cls.tag] = cls

    def advance(self, state: T) -> str | None:
        """Name the seat that must decide, or else do the next piece of work."""
        raise NotImplementedError

    def options(self, state: T) -> Sequence[C]:
        return ()

    def prompt(self, state: T) -> str:
        return ""

    def choose(self, state: T, command: C) -> None:
        raise NotImplementedError

    def decline(self, state: T) -> None:
        state.stack.pop()  # type: ignore[attr-defined]

    def refusal(self, state: T, command: C) -> str | None:
        """Why it does not offer a command, if there is more to say than its prompt."""
        return None

    def fits(self, state: T) -> bool:
        """Whether it makes sense in a position that was read from a save."""
        return True

    def runaway(self, state: T) -> Fault:
        """For a scripted frame: the complaint that its rule never stops."""
        raise NotImplementedError

    def copy(self) -> Self:
        return shallow_copy(self)
