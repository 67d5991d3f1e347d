"""What a state must offer for rules to run on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine import state as engine
from game.engine.records import DERIVED
from game.script.effects import Block
from game.script.loops import Loop
from game.script.rulebook import Rulebook
from game.script.scope import Grant

_STEPS_AT_ONCE = range(10_000)
"""Any more are left to the machine, which reports a rule that never stops."""


@dataclass(slots=True)
class State(engine.State):
    rulebook: Rulebook = field(metadata=DERIVED, repr=False, compare=False)
    spent_rules: tuple[str, ...]
    """Rules that run once, and have."""

    def grants(self, model: str) -> Mapping[str, Grant]:
        """The abilities in force on a model, by id."""
        raise NotImplementedError

    def lends(self, scope: Any, model: str, ability: str) -> Grant | None:
        """An ability that a model has just for the happening in this scope."""
        return None

    def area_of(self, model: str) -> str:
        """Empty if it is off the board."""
        raise NotImplementedError

    def is_at(self, place: str, area: str) -> bool:
        """Whether a place that a rule names is this area."""
        return place == area

    def start(self, block: Block, scope: Any) -> None:
        """Run some steps next."""
        self.stack.append(self.rulebook.script(block.id, scope))

    def loop(self, block: Block, scopes: tuple[Any, ...]) -> None:
        """Run them next, once in each scope. A game whose scope has more fields overrides this."""
        self.stack.append(Loop(block.id, scopes))

    def run_now(self, block: Block, scope: Any) -> None:
        """Run them at once, until one begins something that takes frames of its own."""
        stack, depth = self.stack, len(self.stack)
        self.start(block, scope)
        for _ in _STEPS_AT_ONCE:
            if len(stack) <= depth or not stack[-1].scripted or self.outcome:
                return
            stack[-1].advance(self)

    def replaces(self, proposal: Any) -> bool:
        rulebook = self.rulebook
        return proposal.word in rulebook.replacements and rulebook.replace(self, proposal)
