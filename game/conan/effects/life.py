"""Wounds, healing and death."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.facts import FATE, GEMS, LEAVING, WOUNDS, altered
from game.conan.effects.field_types import (
    Achievement,
    Condition,
    Effect,
    Mortal,
    Who,
    Whoever,
    picked,
    present,
)
from game.conan.effects.places import Region, locate_all, needs_a_place, where
from game.conan.events import AreaAttacked
from game.conan.language import LANGUAGE, condition, effect
from game.conan.rules.damage import heal, hurt, kill
from game.conan.rules.defence import Defence
from game.conan.rules.rolls import Rolling, cast_dice, roll
from game.conan.rules.strikes import everyone_in
from game.conan.schema.references import ONE_MODEL, Side
from game.conan.scope import Blow, Scope
from game.conan.state import State
from game.conan.survey import Setting
from game.core.names import listed
from game.engine.records import Amount, Dice, ModelId
from game.script import values
from game.script.selectors import THEM, Selector
from game.script.values import DicePool, Number, Quantity, in_words, quantity
from game.script.verbs import Fact


def _total(names: Definitions, dice: DicePool, amount: Number) -> str:
    terms = [names.dice_text(dice) if dice else "", in_words(amount, names) if amount else ""]
    return " plus ".join(filter(None, terms))


def _dice_or_amount(value: Any) -> dict[str, Any]:
    is_word = value in LANGUAGE.schemas.words
    is_number = is_word or isinstance(value, dict) or str(value).isdecimal()
    return {"amount" if is_number else "dice": value}


@effect("heal")
@dataclass(frozen=True, slots=True)
class Heal(Effect):
    """Heals wounds. A rule's owner rolls any dice, and may reroll them."""

    who: Who = THEM
    amount: Quantity = 0
    dice: DicePool = ()

    expanded = staticmethod(_dice_or_amount)

    def run(self, state: State, scope: Scope) -> None:
        amount = quantity(self.amount, state, scope)
        for model in present(state, scope, self.who):
            if self.dice and scope.owner:
                state.stack.append(Healing(scope.owner, model.id, self.dice, amount))
            else:
                heal(state, model, amount + sum(cast_dice(state, None, self.dice, "healing")))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} heals {_total(names, self.dice, self.amount)}"

    def changes(self) -> list[Fact]:
        return altered(WOUNDS, GEMS)

    def faults(self, compiler: Any) -> Iterator[str]:
        if not (self.dice or self.amount or compiler.context.ability):
            yield 'healing needs an "amount" or "dice"'


@dataclass(slots=True)
class Healing(Rolling):
    tag = "healing"

    model: ModelId
    target: ModelId
    dice: Dice
    amount: Amount = 0

    def advance(self, state: State) -> None:
        roll(state, state.models[self.model], self.dice, "healing")

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        if state.models[self.target].area:
            heal(state, state.models[self.target], self.amount + sum(faces))


@effect("damage")
@dataclass(frozen=True, slots=True)
class Damage(Effect):
    """One roll against "who", or everyone "at" a place, who may defend unless "defended" is false.
    The killer is the Overlord or, if there was no defence, the rule's owner.
    """

    dice: DicePool = ()
    amount: Quantity = 0
    at: tuple[Region, ...] = ()
    who: Whoever = None
    defended: bool = True
    """False leaves the victims no armor or guard."""

    expanded = staticmethod(_dice_or_amount)

    @property
    def places(self) -> tuple[Region, ...]:
        return self.at or (() if self.who else ("",))

    def run(self, state: State, scope: Scope) -> None:
        areas = locate_all(state, scope, self.places)
        if self.who:
            models = present(state, scope, self.who)
            victims = [model.id for model in models if not self.at or model.area in areas]
        else:
            victims = [victim for area in areas for victim in everyone_in(state, area)]
        state.events += [AreaAttacked(None, area, None) for area in areas]
        if not victims:
            return
        power = quantity(self.amount, state, scope)
        power += sum(cast_dice(state, None, self.dice, "attack"))
        if self.defended:
            state.push(*(Defence(Blow("", w.AREA, ""), victim, power) for victim in victims))
            return
        for victim in victims:
            hurt(state, victim, power, scope.owner or w.OVERLORD)

    def describe(self, names: Definitions) -> str:
        victims = self.who.describe(names, "each") if self.who else "everyone"
        at = f" {where(names, *self.places)}" if self.places else ""
        total = _total(names, self.dice, self.amount)
        how = f"faces an attack of {total}" if self.defended else f"suffers {total} damage"
        return f"{victims}{at} {how}"

    def changes(self) -> list[Fact]:
        return [*LEAVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from needs_a_place(compiler, *self.places)
        if not (self.dice or self.amount or compiler.context.ability):
            yield 'damage needs "dice" or an "amount"'

    def compiled(self, compiler: Any) -> Self:
        """A die may be called "amount" or "turn"."""
        word = "amount" if self.amount == values.Amount() else getattr(self.amount, "word", "")
        if word in compiler.dice and word in LANGUAGE.schemas.words and not self.dice:
            return replace(self, amount=0, dice=compiler.pool(word))
        return self


@effect("kill")
@dataclass(frozen=True, slots=True)
class Kill(Effect):
    """Kills models outright."""

    who: Who

    def run(self, state: State, scope: Scope) -> None:
        for model in present(state, scope, self.who):
            kill(state, model.id, scope.owner or None)

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} dies"

    def changes(self) -> list[Fact]:
        return [*LEAVING]


def victims(state: State, scope: Scope, mortal: Selector) -> list[str]:
    """A name that picks no model is a door or an object."""
    return (
        [model.id for model in picked(state, scope, mortal)]
        or sorted(mortal.members)
        or list(mortal.names)
    )


@condition("dead")
@dataclass(frozen=True, slots=True)
class Dead(Achievement):
    """Every one of these is dead now."""

    mortals: tuple[Mortal, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        slain = state.slain
        return bool(slain) and all(
            victim in slain for each in self.mortals for victim in victims(state, scope, each)
        )

    def describe(self, names: Definitions) -> str:
        keys = [mortal.names[0] for mortal in self.mortals]
        single = {*names.sheets, *names.items, *names.doors, *names.secrets, *ONE_MODEL}
        said = [
            mortal.describe(names)
            if key in single and key not in names.twins
            else f"the last of {names.group(key, 'all')}"
            for key, mortal in zip(keys, self.mortals, strict=True)
        ]
        return f"{listed(said)} {'fell' if set(keys) & {*names.doors, *names.twins} else 'died'}"

    def consults(self) -> list[Fact]:
        return [FATE]

    def obstacle(self, setting: Setting) -> str | None:
        return next(filter(None, map(setting.nobody, self.mortals)), None)


@condition("killed")
@dataclass(frozen=True, slots=True)
class Killed(Condition):
    """One of these has been killed, by that side, even if it came back."""

    short = "what"

    what: Mortal
    by: Side | None = None

    def holds(self, state: State, scope: Scope) -> bool:
        wanted, killings = victims(state, scope, self.what), (*state.slain.items(), *state.returned)
        return any(victim in wanted and self.by in (None, side) for victim, side in killings)

    def describe(self, names: Definitions) -> str:
        by = f" by {names.side_name(self.by)}" if self.by else ""
        return f"{self.what.describe(names)} was killed{by}"

    def explain(self, state: State, scope: Scope) -> str:
        """A finished save holds these words, so they stay as they are."""
        what = state.defs.model_name(self.what.names[0])
        return f"{what} was killed" + (f" by the {self.by}" if self.by else "")

    def consults(self) -> list[Fact]:
        return [FATE]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.what)
