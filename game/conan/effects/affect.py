"""A modifier that a step gives, for good or for a while."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from game.conan.compile import Definitions
from game.conan.definitions import Status
from game.conan.effects.field_types import Effect, Who, present
from game.conan.language import effect
from game.conan.rules.statuses import afflict
from game.conan.schema.components import MOMENTS, Moment
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import listed
from game.core.schema import Slugged
from game.script.modifiers import ModifierRule
from game.script.selectors import THEM
from game.script.values import Amount
from game.script.verbs import UNWRITTEN, Fact, Written


def _as_written(compiler: Any, spec: Any) -> Any:
    """It is compiled later, as a rule of the new status."""
    return spec


@effect("affect")
@dataclass(frozen=True, slots=True)
class Affect(Effect):
    """Gives models a modifier "until" some moment, or for good. With "adds-up", once more."""

    modify: Annotated[Any, Written(lambda language: language.schemas.modify, _as_written)]
    who: Who = THEM
    until: tuple[Annotated[Moment, Slugged], ...] = ()
    if_: Annotated[Any, Written(lambda language: language.condition_spec, _as_written)] = None
    """When the modifier counts, while they have it."""
    name: str = ""
    adds_up: bool = False
    rule: ModifierRule | None = field(default=None, metadata=UNWRITTEN)
    status: str = field(default="", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        status, rule = compiler.own_status(
            self.name, self.modify, self.if_, self.until, self.adds_up
        )
        return replace(self, modify=None, if_=None, rule=rule, status=status)

    def run(self, state: State, scope: Scope) -> None:
        keeps_amount = any(isinstance(verb, Amount) for verb in self.walk())
        status = Status(self.status, scope.owner, scope.amount if keeps_amount else 0)
        for model in present(state, scope, self.who):
            afflict(state, model, status)

    def describe(self, names: Definitions) -> str:
        assert self.rule
        ends = listed([MOMENTS[moment] for moment in self.until], "or")
        span = f"until {ends}" if ends else "from now on"
        return f"for {self.who.describe(names, 'each')}, {self.rule.describe(names)}, {span}"

    def changes(self) -> list[Fact]:
        return [Fact("status", self.status)]

    def faults(self, compiler: Any) -> Iterator[str]:
        for moment in self.until:
            if moment in ("parts", "source-starts") and not compiler.has_owner:
                yield f'"{moment}" is about whoever gave it, and no model owns this rule'
