"""What can come about in a scenario, judged without playing it.

So that no warning is a false alarm, whatever a survey does not know of is taken to be possible.
A reason is a phrase that can follow a colon.
"""

from collections.abc import Collection, Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.core.errors import Trail
from game.core.names import listed
from game.script.conditions import AnyOf, Not, clauses
from game.script.modifiers import Operation
from game.script.selectors import Selector
from game.script.values import Range
from game.script.verbs import Condition, Fact

ABSENCES = {
    "them": '"them" means nobody here, as no model sets this off',
    "attacker": '"attacker" means nobody here, as there is no blow',
    "source": '"source" means nobody here; it is for the rules of a status',
    "amount": '"amount" is always 0 here, as no damage or payment sets this off',
    "attack": "there is no attack in hand here",
}
"""What a rule's scope may be without, and how to say so."""


class Values(NamedTuple):
    """All that a number can be."""

    span: range
    reason: str
    """Why it is nothing else."""


class Survey:
    """A game overrides what it can tell."""

    innate: ClassVar[Collection[str]] = ()
    """The sections of components whose abilities nobody bestows."""

    def __init__(self, names: Any, changes: Set[Fact]) -> None:
        """``names`` is the game's definitions, and ``changes`` all that its rules can do."""
        self.names, self.changes = names, changes

    @property
    def models(self) -> Collection[str]:
        """Those that can come into play, with the doors and objects that have life."""
        raise NotImplementedError

    def unused(self, section: str, key: str) -> str | None:
        """Why that component never comes into play."""
        return None

    def lack(self, fact: Fact) -> str | None:
        """Why that never comes about. A happening is the fact of its word and subject."""
        return None

    def inability(self, model: str, happening: Fact) -> str | None:
        """Why that model never does it, or has it happen."""
        return None

    def sites(self, happening: Fact) -> Collection[str] | None:
        """The only areas where it can happen, if it is tied to some."""
        return None

    def areas(self, place: str) -> Collection[str]:
        """What a place may turn out to be."""
        return [place]

    def can_reach(self, model: str, area: str) -> bool:
        return True

    def values(self, fact: Fact, happening: str) -> Values | None:
        return None

    def futility(self, operation: Operation, models: Collection[str]) -> str | None:
        """Why it makes no difference to any of these models."""
        return None

    def stat_lacks(self, stat: str) -> Collection[str]:
        """Which of the ``ABSENCES`` hold whenever it is asked for."""
        return ()

    def component(self, trail: Trail) -> str | None:
        """Why the component that a trail leads into is unused, if it leads into one."""
        return self.unused(str(trail[1]), str(trail[2])) if trail[0] == "components" else None


def unless_any(reasons: Iterable[str | None]) -> str | None:
    """Why none of some alternatives can happen: the first reason, if each has one."""
    found = list(reasons)
    return found[0] if found and all(found) else None


S = TypeVar("S", bound=Survey)


@dataclass(frozen=True)
class Setting(Generic[S]):
    """What the lint knows of the rule that a verb stands in. A verb's ``obstacle`` is given it."""

    survey: S
    owners: Sequence[str] = ("",)
    absent: frozenset[str] = frozenset()
    """Keys of ``ABSENCES``."""
    happening: str = ""

    def without(self, word: str) -> str | None:
        return ABSENCES[word] if word in self.absent else None

    def lack(self, kind: str, names: Iterable[str]) -> str | None:
        """Why one of these never is."""
        return next(filter(None, (self.survey.lack(Fact(kind, name)) for name in names)), None)

    def picks(self, who: Selector | None) -> list[str]:
        """The models that it could ever pick."""
        survey = self.survey
        if who is None:
            return list(survey.models)
        roles = [role for word, role in who.roles if word not in self.absent]
        return [
            model
            for model in survey.models
            if model in who.members
            or any(role.possible(survey.names, it, model) for role in roles for it in self.owners)
        ]

    def nobody(self, who: Selector | None) -> str | None:
        if who is None or self.picks(who):
            return None
        word = who.names[0]
        if not who.has_role(word):
            return f'no "{word}" ever comes into play'
        if any(self.owners):
            return self.without(word) or f'nobody in this scenario is ever its "{word}"'
        fix = 'name the models, or put it among the "rules" of whatever it belongs to'
        unowned = f'"{word}" means nobody here, as the rule belongs to no model; {fix}'
        return self.without(word) or unowned

    def out_of_reach(self, models: Collection[str], areas: Collection[str]) -> str | None:
        """Why none of these models is ever in any of these areas."""
        survey = self.survey
        if not areas or any(survey.can_reach(model, area) for model in models for area in areas):
            return None
        lone = [f"{survey.names.name(model)} cannot" for model in models if len(models) == 1]
        return f"{''.join(lone) or 'none of them can'} reach area {listed(sorted(areas), 'or')}"

    def obstacle(self, condition: Condition[Any, Any] | None) -> str | None:
        """Why it never holds."""
        tests = clauses(condition)
        reasons = [*map(self._clause_obstacle, tests), self._contradiction(tests)]
        return next(filter(None, reasons), None)

    def _clause_obstacle(self, test: Condition[Any, Any]) -> str | None:
        if isinstance(test, AnyOf):
            return unless_any(map(self.obstacle, test.conditions))
        if isinstance(test, Not):
            return unless_any(map(self._certainty, clauses(test.condition)))
        return test.obstacle(self)

    def _values(self, fact: Fact) -> Values | None:
        if fact.kind in self.absent:
            return Values(range(1), ABSENCES[fact.kind])
        return self.survey.values(fact, self.happening)

    def _certainty(self, test: Condition[Any, Any]) -> str | None:
        """Why it always holds."""
        return unless_any(
            f"it is always so that {test.describe(self.survey.names)}"
            if (values := self._values(fact))
            and not any(span.parts())
            and _narrowed(values.span, span) == values.span
            else None
            for fact, span in test.ranges()
        )

    def _contradiction(self, tests: Iterable[Condition[Any, Any]]) -> str | None:
        left: dict[Fact, range] = {}
        for test in tests:
            for fact, span in test.ranges():
                if not _narrowed(_ANY, span):
                    return f"no number is {span.describe(self.survey.names)}"
                values = self._values(fact)
                if values and not _narrowed(values.span, span):
                    return values.reason
                left[fact] = _narrowed(left.get(fact, _ANY), span)
                if not left[fact]:
                    return f"the rest of it rules out that {test.describe(self.survey.names)}"
        return None


_ANY = range(-(10**6), 10**6)


def _narrowed(numbers: range, span: Range) -> range:
    """A bound that depends on the position rules nothing out."""
    least = span.at_least if isinstance(span.at_least, int) else numbers.start
    most = span.at_most if isinstance(span.at_most, int) else numbers.stop
    return range(max(numbers.start, least), min(numbers.stop, most + 1))
