"""The rules that change stats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from game.core.dice import Pool
from game.core.errors import Trail
from game.core.names import listed
from game.core.references import MOST_DICE
from game.script.scope import Grant
from game.script.selectors import Selector
from game.script.triggers import Rule
from game.script.values import NEVER, Number, evaluate, in_words, quantity
from game.script.verbs import Fact, Variable, Verb


@dataclass(frozen=True, slots=True)
class StatKind:
    """One key of ``modify``."""

    key: str
    name: str
    """For players."""
    type: Literal["number", "dice", "flag", "names"]
    text: str
    least: int | None = 0
    member: Any = None
    """For ``names``: the schema of one."""
    of: Literal["model", "area", "game"] = "model"
    """Whose stat it is."""


def _add(value: Any, more: Any) -> Any:
    return value | more if isinstance(value, frozenset) else value + more


def _remove(value: Any, less: Any) -> Any:
    """A pool loses the die that is named or, if it has none, another of that colour."""
    if not isinstance(value, tuple):
        return value - less
    pool = list(value)
    for die in less:
        if alike := [each for each in pool if each.id == die.id]:
            pool.remove(die if die in alike else alike[0])
    return tuple(pool)


def _times(value: Any, times: int) -> Any:
    if isinstance(value, tuple):
        return (value * max(0, times))[:MOST_DICE]
    return max(-NEVER, min(NEVER, value * times))


OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "set": lambda _, new: new,
    "add": _add,
    "remove": _remove,
    "times": _times,
    "at_least": max,
    "at_most": min,
}
"""In the order in which one change applies them."""
_PHRASES = {
    "set": "{stat} is {by}",
    "add": "{stat} gains {by}",
    "remove": "{stat} loses {by}",
    "times": "{stat} is multiplied by {by}",
    "at_least": "{stat} is at least {by}",
    "at_most": "{stat} is at most {by}",
}


@dataclass(frozen=True, slots=True)
class Repeated(Variable[Any, Any]):
    """Some dice, or a number, so many times over."""

    operand: Pool | Number
    times: Number

    def value(self, state: Any, scope: Any) -> Any:
        each = self.operand
        once = each if isinstance(each, tuple) else evaluate(each, state, scope)
        return _times(once, quantity(self.times, state, scope))

    def describe(self, names: Any) -> str:
        each = self.operand
        once = names.dice_text(each) if isinstance(each, tuple) else in_words(each, names)
        return f"{once} times {in_words(self.times, names)}"


@dataclass(frozen=True, slots=True)
class Operation(Verb):
    stat: StatKind
    how: str
    operand: Any

    @property
    def is_idle(self) -> bool:
        return self.how in ("add", "remove") and not self.operand

    def describe(self, names: Any) -> str:
        how, by = self.how, self.operand
        match self.stat.type:
            case "flag":
                return f"{self.stat.name}: {'yes' if by else 'no'}"
            case "dice" if isinstance(by, tuple):
                by = names.dice_text(by)
            case "names":
                by = listed([names.name(each) for each in sorted(by)])
            case _ if how == "add" and isinstance(by, int) and by < 0:
                how, by = "remove", -by
            case _:
                by = in_words(by, names)
        return _PHRASES[how].format(stat=self.stat.name, by=by)


@dataclass(frozen=True, slots=True)
class ModifierRule(Rule):
    """``modify``: in force for as long as its ``who``, ``at`` and ``if`` hold."""

    operations: tuple[Operation, ...]
    who: Selector | None
    """None means its owner or, for a scenario's own rule, everyone."""
    at: tuple[str, ...]
    refusal: str
    """What a player is told when it forbids something, with ``{model}`` and ``{owner}``."""
    written_at: Trail = field(default=(), kw_only=True)

    @property
    def trail(self) -> Trail:
        return self.written_at

    @property
    def varies(self) -> bool:
        """Whether the position can decide if it bears on a model."""
        return bool(self.condition or self.at or (self.who and (self.who.roles or self.ability)))

    def changes_stat(self, key: str) -> bool:
        return any(each.stat.key == key for each in self.operations)

    def changes(self) -> list[Fact]:
        """The names that it can give a model."""
        return [
            Fact(each.stat.key, name)
            for each in self.operations
            if each.stat.type == "names" and each.how != "remove"
            for name in sorted(each.operand)
        ]

    def describe(self, names: Any) -> str:
        who = f"for {self.who.describe(names, 'each')}" if self.who else ""
        at = f"at {listed([names.label(area) for area in self.at], 'or')}" if self.at else ""
        changes = listed([each.describe(names) for each in self.operations])
        reach = " ".join(filter(None, [who, at]))
        return (f"{reach}, {changes}" if reach else changes) + self.proviso(names)


class Modifier(NamedTuple):
    """One operation of a rule, as it bears on one model."""

    rule: ModifierRule
    operate: Callable[[Any, Any], Any]
    operand: Any
    cause: str
    constant: bool
    owner: str
    grant: Grant | None
    """Set if the ability is the model's own. Another's is looked up, as it may have lost it."""
    who: Selector | None
    """None if the rule is already known to pick this model."""

    def apply(self, value: Any, state: Any, scope: Any) -> Any:
        rule, operate, operand, _, constant, owner, grant, who = self
        if constant:
            return operate(value, operand)
        if owner:
            grant = grant or (state.area_of(owner) and state.grants(owner).get(rule.ability))
            if not grant:
                return value
            scope.owner, scope.source, scope.amount = owner, grant.source, grant.amount
        elif scope.owner:  # left by the modifier before
            scope.owner, scope.source, scope.amount = "", "", 0
        if (
            (who and not who.includes(state, scope, scope.them))
            or (rule.at and scope.here not in rule.at)
            or (rule.condition and not rule.condition.holds(state, scope))
        ):
            return value
        return operate(
            value, operand.value(state, scope) if isinstance(operand, Variable) else operand
        )


def bind(
    rule: ModifierRule, model: str, cause: str, owner: str = "", grant: Grant | None = None
) -> Mapping[str, list[Modifier]]:
    """The rule's modifiers by stat, for a model that it could pick."""
    who = rule.who
    if who and (model in who.members or (model == owner and who.has_role("self"))):
        who = None
    always = not (who or rule.at or rule.condition or (owner and not grant))
    bound: dict[str, list[Modifier]] = {}
    for each in rule.operations:
        constant = always and not isinstance(each.operand, Variable)
        modifier = Modifier(
            rule, OPERATIONS[each.how], each.operand, cause, constant, owner, grant, who
        )
        bound.setdefault(each.stat.key, []).append(modifier)
    return bound
