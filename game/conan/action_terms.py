"""What an action of a scenario's own asks of the model that takes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from game.conan.language import LANGUAGE, TARGETS, TargetSpec
from game.conan.schema.references import AreaId, ItemId, WhoId
from game.core.names import counted, listed
from game.core.schema import Positive
from game.script.selectors import Selector, selecting
from game.script.values import Quantity, in_words
from game.script.verbs import Fact, Verb, Written


class Use(NamedTuple):
    """A spell or an action, as far as its target needs to know it."""

    verb: str
    id: str
    cost: int


@dataclass(frozen=True, slots=True)
class Terms(Verb):
    """The further keys of a rule with ``action`` and no ``during``."""

    difficulty: Quantity | None = None
    cost: Quantity | None = None
    """Gems from Reserve to Fatigue, in place of the one gem of a simple manipulation."""
    target: Annotated[Any, Written(lambda _: TargetSpec, lambda c, t: c.one_of(t, TARGETS))] = None
    needs: tuple[ItemId, ...] = ()
    uses_up: tuple[ItemId, ...] = ()
    per_turn: Positive | None = None
    """How often each model may try it."""
    with_: Annotated[Selector | None, selecting(WhoId)] = None
    with_at: tuple[AreaId, ...] = ()
    """Where the partner stands, if not in the same area."""

    def describe(self, names: Any) -> str:
        facts = []
        if self.difficulty is not None:
            facts.append(f"difficulty {in_words(self.difficulty, names)}")
        if isinstance(self.cost, int):
            facts.append(counted(self.cost, "gem") if self.cost else "free")
        elif self.cost is not None:
            facts.append(f"gems: {self.cost.describe(names)}")
        if self.target:
            facts.append(f"on {self.target.describe(names)}")
        for word, items in (("needs", self.needs), ("uses up", self.uses_up)):
            if items:
                facts.append(f"{word} {listed([names.name(item) for item in items])}")
        if self.with_:
            where = names.where(*self.with_at) if self.with_at else "in the same area"
            facts.append(f"together with {self.with_.describe(names)} {where}")
        if self.per_turn:
            facts.append(f"{'once' if self.per_turn == 1 else f'{self.per_turn} times'} a turn")
        return "; ".join(facts)

    def changes(self) -> list[Fact]:
        return [Fact("uses", item) for item in self.uses_up]

    def obstacle(self, setting: Any) -> str | None:
        reason: str | None = setting.lack("item", (*self.needs, *self.uses_up))
        partners = setting.picks(self.with_)
        if self.with_ and len(partners) == 1 and partners == list(setting.owners):
            return 'its only partner under "with" is the model itself'
        reason = reason or setting.nobody(self.with_)
        return reason or (self.target.obstacle(setting) if self.target else None)

    def faults(self, compiler: Any) -> Iterator[str]:
        if self.with_at and not self.with_:
            yield '"with-at" says where a partner stands; name the partner under "with"'
        if self.target and self.target.takes_gems and (self.difficulty is not None or self.with_):
            yield 'this target takes a number of gems, so there is no "difficulty" or "with"'


LANGUAGE.action_terms = Terms
