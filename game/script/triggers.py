"""The rules that wait for a happening: triggers, replacements and optional actions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from game.core.errors import Trail
from game.core.events import Event
from game.core.names import listed, titled
from game.script.conditions import provided
from game.script.effects import NOTHING, Block
from game.script.selectors import Selector
from game.script.verbs import Condition, Fact, Verb


@dataclass(slots=True)
class RuleRan(Event):
    """A scenario's rule ran. Only the lab sees this, since it could give a secret away."""

    number: int

    def visible_to(self, seat: str | None) -> bool:
        return False

    def uses(self) -> tuple[str, str]:
        return "rule", str(self.number)


@dataclass(frozen=True, slots=True)
class HappeningKind:
    """One word that may follow ``when``."""

    word: str
    phrase: str
    """With ``{who}`` for its model and ``{what}`` for whatever else follows the word."""
    subject: Any = None
    """The schema of what follows the word, if anything does."""
    about: Literal["model", "area", "name"] = "name"
    """What kind of thing follows the word."""
    personal: bool = True
    """Whether it has a model and a place."""
    dealt: bool = False
    """Whether it has an attacker."""
    keys: tuple[str, ...] = ("when",)
    """Which of ``when``, ``instead-of`` and ``during`` take it."""
    called: Callable[[Any, str], str] = lambda names, subject: names.name(subject)
    agent: str = "by"
    """The words before the attacker, as in "dies at the hands of"."""
    brings: tuple[str, ...] | None = None
    """For the lint: which of ``attacker``, ``amount`` and ``attack`` its scope may have."""


Observer = Callable[[Any, Any], tuple[str, Any]]
"""Given the state and an event, the subject and the scope of the happening."""


@dataclass(frozen=True, slots=True)
class Pattern(Verb):
    """The happenings that a rule waits for. What is empty takes any."""

    kind: HappeningKind
    subjects: tuple[str, ...] = ()
    victims: Selector | None = None
    """The subjects, if they are models."""
    who: Selector | None = None
    by: Selector | None = None
    places: tuple[tuple[str, ...], ...] = ()
    """It must happen in one place of each group. That may reveal a secret, so is tested last."""

    def matches(self, state: Any, subject: str, scope: Any) -> bool:
        return (
            (self.who is None or self.who.includes(state, scope, scope.them))
            and (self.by is None or self.by.includes(state, scope, scope.by))
            and (self.victims is None or self.victims.includes(state, scope, subject))
            and (not self.subjects or subject in self.subjects)
        )

    def describe(self, names: Any) -> str:
        actor = self.victims or self.who
        places = [listed([names.label(place) for place in each], "or") for each in self.places]
        what = listed([self.kind.called(names, name) for name in self.subjects], "or")
        if self.kind.about == "area" and places:
            what = places.pop(0)
        anything = "an area" if self.kind.about == "area" else "anything"
        text = self.kind.phrase.format(
            who=actor.describe(names) if actor else "anyone", what=what or anything
        )
        by = [f"{self.kind.agent} {self.by.describe(names)}"] if self.by else []
        return " ".join([text, *by, *(f"at {place}" for place in places)])


@dataclass(frozen=True, slots=True)
class Rule(Verb):
    id: str
    name: str
    text: str
    ability: str
    """What it belongs to, such as ``skills/blocking``; empty if it is the scenario's own."""
    condition: Condition[Any, Any] | None

    @property
    def trail(self) -> Trail:
        """Where it is written."""
        raise NotImplementedError

    def proviso(self, names: Any) -> str:
        return f", {provided(self.condition, names)}" if self.condition else ""


@dataclass(frozen=True, slots=True)
class Scripted(Rule):
    """A rule that runs some steps."""

    lead: ClassVar[str] = ""
    """In its description, the words just before the steps."""

    block: Block
    once: bool = False
    number: int = 0
    """Its place among the scenario's own rules, from 1."""
    pattern: Pattern | None = None
    """None if only the game's own rules start it."""

    @property
    def trail(self) -> Trail:
        return self.block.trail

    def is_open(self, state: Any, scope: Any) -> bool:
        return not self.is_spent(state, scope) and (
            self.condition is None or self.condition.holds(state, scope)
        )

    def is_spent(self, state: Any, scope: Any) -> bool:
        return self.once and self._key(scope) in state.spent_rules

    def is_here(self, state: Any, scope: Any) -> bool:
        places = self.pattern.places if self.pattern else ()
        return all(any(state.is_at(place, scope.here) for place in each) for each in places)

    def begin(self, state: Any, scope: Any) -> bool:
        """Whether it runs now. If so, that is noted."""
        if not (self.is_open(state, scope) and self.is_here(state, scope)):
            return False
        self.note(state, scope)
        return True

    def note(self, state: Any, scope: Any) -> None:
        """Record that it runs."""
        if self.number:
            state.events.append(RuleRan(self.number))
        if self.once:
            state.spent_rules += (self._key(scope),)

    def awaits(self, state: Any, subject: str, scope: Any, owner: str) -> bool:
        """Whether this is what it waits for. Fills in the owner's part of the scope."""
        pattern = self.pattern
        assert pattern
        if not owner:
            return pattern.matches(state, subject, scope)
        scope.owner = owner
        if not pattern.kind.personal:
            scope.them, scope.here = owner, state.area_of(owner)
        # An owner that has just left the board still answers what befell it.
        if not (owner == scope.them and scope.here) and not state.area_of(owner):
            return False
        if self.ability:
            grant = state.grants(owner).get(self.ability) or state.lends(scope, owner, self.ability)
            if grant is None:
                return False
            scope.source = grant.source
        return pattern.matches(state, subject, scope)

    def describe(self, names: Any) -> str:
        once = ", once" if self.once else ""
        steps = self.block.describe(names) or NOTHING
        return f"{self.opening(names)}{self.proviso(names)}{once}{self.lead}: {steps}"

    def opening(self, names: Any) -> str:
        return f"when {self.pattern.describe(names)}" if self.pattern else "when it is chosen"

    def _key(self, scope: Any) -> str:
        return f"{self.id} of {scope.owner}" if self.ability else self.id


@dataclass(frozen=True, slots=True)
class Trigger(Scripted):
    """``when``: it runs after the happening."""


@dataclass(frozen=True, slots=True)
class Replacement(Scripted):
    """``instead-of``: it runs in place of the happening."""

    lead = ", this happens instead"


@dataclass(frozen=True, slots=True)
class Action(Scripted):
    """``action``: a model may choose to run it, in its turn or ``during`` a happening."""

    action: str = ""
    who: Selector | None = None
    terms: Any = None
    """For one that is taken in its turn: the game's own ``action_terms``."""
    at: tuple[str, ...] = ()
    otherwise: Block | None = None
    """What runs if it is tried, and fails."""

    @property
    def title(self) -> str:
        return self.name or titled(self.action)

    def changes(self) -> list[Fact]:
        return [Fact("acts", self.action)] if self.terms else []

    def opening(self, names: Any) -> str:
        who = self.who.describe(names) if self.who else "its owner"
        if self.terms is None:
            return f"{Scripted.opening(self, names)}, {who} may answer"
        at = f" at {listed([names.label(area) for area in self.at], 'or')}" if self.at else ""
        terms = self.terms.describe(names)
        return f"an action for {who}{at}" + (f" ({terms})" if terms else "")

    def describe(self, names: Any) -> str:
        text = Scripted.describe(self, names)
        failure = self.otherwise.describe(names) if self.otherwise else ""
        return f"{text}; on a failure, {failure}" if failure else text
