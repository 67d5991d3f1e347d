"""Who holds which items, and who has fled with them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from game.conan.compile import Definitions
from game.conan.constants import FLED
from game.conan.effects.facts import FATE
from game.conan.effects.field_types import (
    THE_HEROES,
    Achievement,
    AreaOrHere,
    Condition,
    Who,
    picked,
    places,
    things,
)
from game.conan.language import condition
from game.conan.schema.references import HeroId, ItemId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.survey import Setting
from game.core.schema import Positive
from game.script.survey import unless_any
from game.script.values import Quantity, in_words, quantity
from game.script.verbs import Fact


def _includes(
    state: State, items: Iterable[str], wanted: tuple[str, ...], at_least: int | None = None
) -> bool:
    """All of them, unless fewer will do. One counts no more often than it is listed."""
    held = Counter(state.defs.items[item].base for item in items)
    return (held & Counter(wanted)).total() >= (at_least or len(wanted))


def _some(names: Definitions, items: tuple[str, ...], at_least: int | None) -> str:
    return f"{at_least} of {things(names, items)}" if at_least else things(names, items)


def _too_many(items: tuple[str, ...], at_least: int | None) -> Iterator[str]:
    if (at_least or 0) > len(items):
        yield f'"at-least" is {at_least}, of {len(items)} listed; list an item once for each copy'


def _fugitives(state: State) -> list[Model]:
    return [hero for key in state.defs.heroes if (hero := state.models[key]).absence == FLED]


@condition("fled")
@dataclass(frozen=True, slots=True)
class HasFled(Achievement):
    """A hero left the board with all, or "at-least" some, of these items; or without those."""

    short = "hero"

    hero: HeroId | None = None
    with_: tuple[ItemId, ...] = ()
    without: tuple[ItemId, ...] = ()
    at_least: Positive | None = None

    def holds(self, state: State, scope: Scope) -> bool:
        return any(
            self.hero in (None, hero.id)
            and _includes(state, hero.carries, self.with_, self.at_least)
            and not (self.without and _includes(state, hero.carries, self.without))
            for hero in _fugitives(state)
        )

    def describe(self, names: Definitions) -> str:
        loads = {
            "with": _some(names, self.with_, self.at_least),
            "without": things(names, self.without),
        }
        said = [f"{word} {items}" for word, items in loads.items() if items]
        return " ".join([names.name(self.hero) if self.hero else "a hero", "fled", *said])

    def consults(self) -> list[Fact]:
        return [FATE]

    def obstacle(self, setting: Setting) -> str | None:
        survey = setting.survey
        reason = survey.lack(Fact("flees")) or survey.shortage(self.with_, self.at_least)
        load = () if self.at_least else self.with_
        return reason or (survey.overload(self.hero, load) if self.hero else None)

    def faults(self, compiler: Any) -> Iterator[str]:
        return _too_many(self.with_, self.at_least)


@condition("escaped")
@dataclass(frozen=True, slots=True)
class HaveEscaped(Achievement):
    """Of these heroes or units, "at-least" so many fled by an exit, each "with" these items."""

    short = "who"

    who: Who
    with_: tuple[ItemId, ...] = ()
    at_least: Quantity = 1

    def holds(self, state: State, scope: Scope) -> bool:
        gone = [*_fugitives(state), *(state.models[key] for key in state.escaped)]
        theirs = [model for model in gone if self.who.includes(state, scope, model.id)]
        laden = [model for model in theirs if _includes(state, model.carries, self.with_)]
        return len(laden) >= quantity(self.at_least, state, scope)

    def describe(self, names: Definitions) -> str:
        many = f"{in_words(self.at_least, names)} of {self.who.describe(names, 'all')}"
        load = f" with {things(names, self.with_)}" if self.with_ else ""
        return f"{self.who.describe(names) if self.at_least == 1 else many} escaped{load}"

    def consults(self) -> list[Fact]:
        return [FATE]

    def obstacle(self, setting: Setting) -> str | None:
        survey, flees = setting.survey, Fact("flees")
        unable = unless_any(survey.inability(model, flees) for model in setting.picks(self.who))
        return (
            setting.nobody(self.who) or unable or survey.lack(flees) or survey.shortage(self.with_)
        )


@condition("carried-off")
@dataclass(frozen=True, slots=True)
class CarriedOff(Achievement):
    """The heroes who fled hold all of these between them, or "at-least" so many."""

    short = "items"

    items: tuple[ItemId, ...]
    at_least: Positive | None = None

    def holds(self, state: State, scope: Scope) -> bool:
        held = (item for hero in _fugitives(state) for item in hero.carries)
        return _includes(state, held, self.items, self.at_least)

    def describe(self, names: Definitions) -> str:
        return f"the heroes carried off {_some(names, self.items, self.at_least)}"

    def consults(self) -> list[Fact]:
        return [FATE]

    def obstacle(self, setting: Setting) -> str | None:
        survey = setting.survey
        return survey.lack(Fact("flees")) or survey.shortage(self.items, self.at_least)

    def faults(self, compiler: Any) -> Iterator[str]:
        return _too_many(self.items, self.at_least)


@condition("lies")
@dataclass(frozen=True, slots=True)
class Lies(Condition):
    """The item is in one of these areas, on the ground or in hand."""

    item: ItemId
    at: tuple[AreaOrHere, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        areas = [area or scope.here for area in self.at]
        held = [(hero.area, item) for hero in state.models.values() for item in hero.carries]
        items = state.defs.items
        return any(
            items[item].base == self.item and area in areas for area, item in (*state.floor, *held)
        )

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.item)} is {names.where(*self.at)}"

    def deny(self, names: Definitions) -> str:
        return f"{names.name(self.item)} is not {names.where(*self.at)}"

    def explain(self, state: State, scope: Scope) -> str:
        return f"{state.name(self.item)} came to {places(state.defs, self.at)}"

    def consults(self) -> list[Fact]:
        return [Fact("item", self.item), *(Fact("position", area) for area in self.at)]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.lack("item", [self.item])


@condition("carries")
@dataclass(frozen=True, slots=True)
class Carries(Condition):
    """They hold all of these, or "at-least" so many, between them or one of them "alone"."""

    short = "item"

    item: tuple[ItemId, ...]
    who: Who = THE_HEROES
    at_least: Positive | None = None
    alone: bool = False

    def holds(self, state: State, scope: Scope) -> bool:
        hands = [model.carries for model in picked(state, scope, self.who)]
        pools = hands if self.alone else [sum(hands, ())]
        return any(_includes(state, held, self.item, self.at_least) for held in pools)

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} holds {_some(names, self.item, self.at_least)}"

    def explain(self, state: State, scope: Scope) -> str:
        defs = state.defs
        return f"{things(defs, self.who.names)} held {_some(defs, self.item, self.at_least)}"

    def consults(self) -> list[Fact]:
        return [*(Fact("item", item) for item in self.item), FATE]

    def obstacle(self, setting: Setting) -> str | None:
        survey, models = setting.survey, setting.picks(self.who)
        unable = unless_any(survey.inability(model, Fact("takes")) for model in models)
        return setting.nobody(self.who) or unable or survey.shortage(self.item, self.at_least)

    def faults(self, compiler: Any) -> Iterator[str]:
        return _too_many(self.item, self.at_least)
