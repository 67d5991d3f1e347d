"""Attacks that a rule's owner makes, and what is true of the attack in hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from game.conan.compile import Definitions
from game.conan.constants import TASKS
from game.conan.effects.facts import LEAVING
from game.conan.effects.field_types import (
    Condition,
    Effect,
    Mortal,
    Who,
    ability_key,
    needs_an_owner,
    present,
)
from game.conan.effects.places import Place, locate, needs_a_place
from game.conan.events import Sacrificed
from game.conan.kits import PROVOKED
from game.conan.language import SELF, condition, effect
from game.conan.rules import strikes
from game.conan.rules.targeting import is_targetable
from game.conan.scope import Blow, Kind, Scope, Task
from game.conan.state import State
from game.conan.survey import Setting
from game.core.names import listed
from game.core.references import refers
from game.core.schema import Id, Slugged
from game.script.selectors import THEM
from game.script.survey import unless_any
from game.script.values import DicePool, Range, Span
from game.script.verbs import UNWRITTEN, Altered, Fact


@dataclass(frozen=True, slots=True)
class OwnersAttack(Effect):
    means: str = field(default="", metadata=UNWRITTEN, kw_only=True)

    def compiled(self, compiler: Any) -> Self:
        return replace(self, means=ability_key(compiler))

    def changes(self) -> list[Fact]:
        return [*LEAVING, Altered("door")]

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_an_owner(compiler, self)


@effect("attack")
@dataclass(frozen=True, slots=True)
class Attack(OwnersAttack):
    """The rule's owner attacks those that it may target, for nothing and with no penalty."""

    short = "dice"

    dice: DicePool
    who: Who = THEM
    kind: Annotated[Literal["melee", "ranged", "spell"], Slugged] = "melee"
    defended: bool = True
    """False leaves its victims no armor or guard."""

    def attack(self, state: State, scope: Scope, target: str) -> strikes.Attack:
        origin = state.area_of(scope.owner) or scope.here
        blow = Blow(scope.owner, self.kind, origin, self.means, riposte=scope.blow is not None)
        blow = strikes.with_attack_stats(
            state, blow._replace(target=target, ignores_armor=not self.defended)
        )
        return strikes.Attack(blow, target, self.dice, may_guard=self.defended)

    def run(self, state: State, scope: Scope) -> None:
        for model in reversed(present(state, scope, self.who)):
            if is_targetable(state, state.models[scope.owner], model, self.kind):
                strikes.launch(state, self.attack(state, scope, model.id))

    def describe(self, names: Definitions) -> str:
        whom = self.who.describe(names, "each")
        text = f"this model attacks {whom} with {names.dice_text(self.dice)}"
        return text if self.defended else f"{text}, against no armor or guard"


@effect("area-attack")
@dataclass(frozen=True, slots=True)
class AreaAttack(OwnersAttack):
    """The rule's owner strikes everyone in an area with one roll."""

    short = "dice"

    dice: DicePool
    at: Place = ""
    defended: bool = True
    """If not, the owner is spared and the others suffer the whole roll."""

    def run(self, state: State, scope: Scope) -> None:
        if area := locate(state, scope, self.at):
            owner = state.models[scope.owner]
            strikes.blast(state, owner, area, self.dice, self.means, self.defended)

    def describe(self, names: Definitions) -> str:
        return f"everyone {names.where(self.at)} is attacked with {names.dice_text(self.dice)}"

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from needs_an_owner(compiler, self)
        yield from needs_a_place(compiler, self.at)


@effect("redirect")
@dataclass(frozen=True, slots=True)
class Redirect(Effect):
    """An attack that is not yet rolled falls on another model, which may or may not "guard"."""

    short = "to"

    to: Who = SELF
    guard: bool = True

    def run(self, state: State, scope: Scope) -> None:
        attacks = [frame for frame in state.stack if isinstance(frame, strikes.Attack)]
        models = present(state, scope, self.to)
        if attacks and models:
            attack = attacks[-1]
            state.events.append(Sacrificed(models[0].id, attack.target))
            attack.target, attack.may_guard = models[0].id, attack.may_guard and self.guard
            attack.blow = attack.blow._replace(target=attack.target)

    def describe(self, names: Definitions) -> str:
        return f"{self.to.describe(names)} takes the blow" + ("" if self.guard else ", unguarded")

    def obstacle(self, setting: Setting) -> str | None:
        return setting.without("attack")


@condition("attack")
@dataclass(frozen=True, slots=True)
class AttackIs(Condition):
    """There is an attack in hand, and it is of this kind, "with" this weapon, spell or skill..."""

    short = "kind"

    kind: tuple[Annotated[Kind, Slugged], ...] = ()
    with_: tuple[Annotated[Id, refers("means", "item, spell or skill")], ...] = ()
    by: Who | None = None
    against: tuple[Mortal, ...] = ()
    two_handed: bool | None = None
    cleaves: bool | None = None
    riposte: bool | None = None
    """Whether it answers another attack."""
    highest: Span | None = None
    """Its best die, for a rule that waits for ``attack-rolled``."""

    def holds(self, state: State, scope: Scope) -> bool:
        blow = scope.blow
        if blow is None or (self.kind and blow.kind not in self.kind):
            return False
        target = blow.target or (scope.them if scope.them != blow.model else "")
        arms, is_called = (blow.means, blow.second), state.defs.is_called
        weapon = state.defs.items.get(blow.means)
        return (
            (not self.with_ or any(is_called(arm, name) for arm in arms for name in self.with_))
            and (not self.against or any(w.includes(state, scope, target) for w in self.against))
            and (self.by is None or self.by.includes(state, scope, blow.model))
            and self.two_handed in (None, bool(weapon and weapon.two_handed))
            and self.cleaves in (None, blow.cleaves)
            and self.riposte in (None, blow.riposte)
            and (self.highest is None or self.highest.holds(scope.highest, state, scope))
        )

    def describe(self, names: Definitions) -> str:
        flags = {"two-handed": self.two_handed, "cleaving": self.cleaves, "a riposte": self.riposte}
        facts = [
            listed(self.kind, "or"),
            self.with_ and f"made with {listed([names.name(key) for key in self.with_], 'or')}",
            self.by and f"made by {self.by.describe(names)}",
            self.against and f"against {listed([w.describe(names) for w in self.against], 'or')}",
            *(word if flag else f"not {word}" for word, flag in flags.items() if flag is not None),
            self.highest and f"one whose best die is {self.highest.describe(names)}",
        ]
        said = [fact for fact in facts if isinstance(fact, str) and fact]
        return f"the attack is {listed(said)}" if said else "there is an attack"

    def consults(self) -> list[Fact]:
        return [Fact("attack"), *([Fact("highest")] if self.highest else [])]

    def obstacle(self, setting: Setting) -> str | None:
        means = unless_any(setting.lack("means", [key]) for key in self.with_)
        return setting.without("attack") or means or setting.nobody(self.by)


@condition("doing")
@dataclass(frozen=True, slots=True)
class Doing(Condition):
    """For a difficulty or a spell's cost: it is of this chest, lock, token, action or spell."""

    tasks: tuple[Annotated[Id, refers("task", "door, token, action or spell", local=True)], ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return isinstance(scope, Task) and not set(self.tasks).isdisjoint(scope.doing)

    def describe(self, names: Definitions) -> str:
        tasks = [f"any {key}" if key in TASKS else names.name(key) for key in self.tasks]
        return f"the task is {listed(tasks, 'or')}"

    def faults(self, compiler: Any) -> Iterator[str]:
        if not compiler.context.modifies:
            yield '"doing" is for a modifier of "difficulty", "spell-cost" or "spell-limit"'


@condition("amount")
@dataclass(frozen=True, slots=True)
class AmountIs(Condition):
    """The damage or payment that set the rule off, or what an earlier step rolled."""

    span: Span

    def holds(self, state: State, scope: Scope) -> bool:
        return self.span.holds(scope.amount, state, scope)

    def describe(self, names: Definitions) -> str:
        return f"the amount is {self.span.describe(names)}"

    def ranges(self) -> list[tuple[Fact, Range]]:
        return [(Fact("amount"), self.span)]


@condition("has-attacked")
@dataclass(frozen=True, slots=True)
class HasAttacked(Condition):
    """The model that the rule is about has attacked one of them."""

    who: Who

    def holds(self, state: State, scope: Scope) -> bool:
        provoked = state.models[scope.them].provoked if scope.them else ()
        return any(self.who.includes(state, scope, key) for key in provoked)

    def describe(self, names: Definitions) -> str:
        return f"that model has attacked {self.who.describe(names)}"

    def consults(self) -> list[Fact]:
        return [PROVOKED]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.without("them") or setting.nobody(self.who)
