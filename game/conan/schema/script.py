"""Special rules: ``when`` something happens, ``if`` a condition holds, ``do`` some steps."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.conan.schema.references import (
    AreaId,
    CounterId,
    Dice,
    DoorId,
    HeroId,
    ItemId,
    Place,
    SecretId,
    SkillId,
    TileId,
    TokenId,
    Who,
    refers,
    shorthand,
)
from game.core.names import listed
from game.core.schema import Count, Id, Positive, Several, Slugged, Spec

Side = Annotated[Literal["heroes", "overlord"], Slugged]
Winner = Annotated[Literal["heroes", "overlord", "nobody"], Slugged]
Number = Annotated[int, Field(ge=-999, le=999)]
Mortal = Annotated[Id, refers("mortal", "model, tile, unit, tag, side or living object")]


def given(spec: Spec, *besides: str) -> list[str]:
    """The fields that the designer filled in, in the order that the schema lists them."""
    return [
        name
        for name in type(spec).model_fields
        if name in spec.model_fields_set and name not in besides and getattr(spec, name) is not None
    ]


class Range(Spec):
    at_least: Number | None = None
    at_most: Number | None = None

    def holds(self, number: int) -> bool:
        return (self.at_least is None or number >= self.at_least) and (
            self.at_most is None or number <= self.at_most
        )


def _exactly(value: Any) -> Any:
    if isinstance(value, dict | Spec):
        return value
    if not str(value).removeprefix("-").isdecimal():
        raise ValueError("write one whole number, or a range such as {at-least: 2, at-most: 4}")
    return {"at-least": value, "at-most": value}


Span = Annotated[Range, BeforeValidator(_exactly)]


class Fled(Spec):
    hero: HeroId | None = Field(None, description="Any hero, if left out.")
    with_: Several[ItemId] = Field([])
    without: Several[ItemId] = Field([])


class Standing(Spec):
    who: Who = "heroes"
    at: Several[AreaId]


class Lying(Spec):
    item: ItemId
    at: Several[AreaId]


class Carrying(Spec):
    who: Who = "heroes"
    item: Several[ItemId]


class Skilled(Spec):
    who: Who = "them"
    skill: SkillId


class Killed(Spec):
    what: Mortal
    by: Side | None = None


class Condition(Spec):
    """Several keys in one condition must all hold."""

    all: Several["Condition"] | None = None
    any: Several["Condition"] | None = None
    not_: "Condition | None" = None
    dead: Several[Mortal] | None = Field(None, description="Every one of these is dead.")
    killed: Annotated[Killed, shorthand("what")] | None = None
    fled: Annotated[Fled, shorthand("hero")] | None = None
    carried_off: Several[ItemId] | None = Field(None, description="Fled heroes hold all of these.")
    stands: Annotated[Standing, shorthand("at")] | None = None
    lies: Lying | None = Field(None, description="The item is there, on the ground or in hand.")
    carries: Annotated[Carrying, shorthand("item")] | None = None
    has_skill: Annotated[Skilled, shorthand("skill")] | None = None
    counter: dict[CounterId, Span] | None = None
    turn: Span | None = None
    heroes_left: Span | None = Field(None, description="How many heroes are on the board.")
    worked: Several[TokenId] | None = None
    open: Several[DoorId] | None = None
    reason: str = Field("", description="What to tell the players if this ends the game.")

    @cached_property
    def parts(self) -> list[tuple[str, Any]]:
        return [(key, getattr(self, key)) for key in given(self, "reason")]

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not given(self, "reason"):
            raise ValueError("this condition is empty; try dead, fled, counter, all or any")
        return self


_NARROWERS = ("who", "by", "at")


class Trigger(Spec):
    """One happening, narrowed by ``who``, ``by`` and ``at``. An empty list means any."""

    setup: bool | None = None
    turn_starts: Several[Side] | None = None
    turn_ends: Several[Side] | None = None
    enters: Several[Place] | None = None
    flees: Several[Who] | None = None
    wounded: Several[Who] | None = None
    dies: Several[Mortal] | None = None
    takes: Several[ItemId] | None = None
    drops: Several[ItemId] | None = None
    uses: Several[ItemId] | None = None
    opens_chest: Several[Place] | None = None
    opens: Several[DoorId] | None = None
    works: Several[TokenId] | None = None
    activates: Several[TileId] | None = None
    changes: Several[CounterId] | None = None
    who: Several[Who] = Field([], description="The model that did it.")
    by: Several[Who] = Field([], description="The model that dealt the wound or the death.")
    at: Several[Place] = Field([])

    @property
    def happening(self) -> str:
        return given(self, *_NARROWERS)[0]

    @model_validator(mode="before")
    @classmethod
    def _bare_word(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        word = "-".join(value.lower().replace("_", " ").split())
        return {word: True if word == "setup" else []}

    @model_validator(mode="after")
    def _names_one_happening(self) -> Self:
        if len(given(self, *_NARROWERS)) != 1:
            words = [
                key.replace("_", "-") for key in type(self).model_fields if key not in _NARROWERS
            ]
            raise ValueError(f'"when" takes exactly one of {listed(words, "or")}')
        return self


class Placing(Spec):
    item: ItemId
    at: Place = "here"


class Handing(Spec):
    item: ItemId
    who: Who = "them"


class Harm(Spec):
    dice: Dice = ""
    amount: Count = Field(0, description="Added to the dice.")
    at: Several[Place] = Field([], description="Where the rule was set off, if left out.")
    who: Several[Who] = Field([], description="Everyone there, if left out.")
    defended: bool = Field(True, description="False leaves the victims no armor or guard.")

    @model_validator(mode="before")
    @classmethod
    def _dice_or_number(cls, value: Any) -> Any:
        if isinstance(value, dict | Spec):
            return value
        return {"amount" if str(value).isdecimal() else "dice": value}


class Rolling(Spec):
    dice: Dice
    into: CounterId


class Sending(Spec):
    who: Who = "them"
    to: Place


class Mending(Spec):
    who: Who = "them"
    amount: Positive


class Step(Spec):
    """Several keys in one step happen in the order listed here."""

    if_: Condition | None = None
    say: str | None = None
    choose: Several[AreaId] | None = Field(
        None, min_length=1, description='The Overlord picks "here".'
    )
    reveal: SecretId | None = None
    set: dict[CounterId, Number] | None = None
    add: dict[CounterId, Number] | None = None
    roll: Rolling | None = Field(None, description="Sets a counter to the total of some dice.")
    show: TokenId | None = Field(None, description="Puts a hidden or used token on the board.")
    place: Annotated[Placing, shorthand("item")] | None = None
    give: Annotated[Handing, shorthand("item")] | None = None
    remove: Annotated[Id, refers("removable", "item or token")] | None = None
    unlock: DoorId | None = None
    open: DoorId | None = None
    move: Annotated[Sending, shorthand("to")] | None = None
    heal: Annotated[Mending, shorthand("amount")] | None = None
    damage: Harm | None = None
    kill: Who | None = None
    recover: Count | None = Field(None, description="The Overlord recovers this many gems.")
    recovery: Count | None = Field(None, description="The Overlord's new recovery value.")
    add_tile: TileId | None = None
    reinforce: Count | None = None
    march: Who | None = Field(None, description="Activate one such tile without paying.")
    win: Winner | None = None

    @cached_property
    def actions(self) -> list[tuple[str, Any]]:
        keys = [key for key in given(self, "if_") if key in Step.model_fields]
        return [(key, getattr(self, key)) for key in keys]


class EventSpec(Step):
    """One choice of the event tile: a step of its own, several under ``do``, or both."""

    name: str = ""
    text: str = ""
    once: bool = False
    do: Several[Step] = Field([])


class RuleSpec(Spec):
    name: str = ""
    text: str = Field("", description="Shown in the rules reference.")
    when: Trigger
    if_: Condition | None = None
    once: bool = False
    do: Several[Step] = Field(min_length=1)
