"""Fields that name something, and the check that it exists.

What exists is known only once the map and components are read. So data is validated twice: first
for its shape, then with a context that lists the names of each kind.
"""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationError, ValidationInfo
from pydantic_core import ErrorDetails

from game.core.board import Board
from game.core.dice import parse_pool
from game.core.errors import Circumstantial, Fault, Trail
from game.core.names import listed, slug, unknown
from game.core.schema import Spec

Known = Mapping[str, Collection[str]]

MOST_DICE = 20
OWN_DICE = "own"
"""In a component's rules, the dice that the component itself lists."""
_ANY = ("any", "anyone", "anything", "anywhere")


class _NotInScenario(ValueError):
    pass


class _BadDice(ValueError):
    """Its message follows the name of its key."""


@dataclass(frozen=True)
class Reference:
    """In an ``AfterValidator``: the name must be one of that kind."""

    kind: str
    noun: str
    local: bool

    def __call__(self, name: str, info: ValidationInfo) -> str:
        if name and isinstance(info.context, Mapping) and name not in info.context[self.kind]:
            error = _NotInScenario if self.local else ValueError
            if name in _ANY:
                raise error(f'"{name}" names nothing; a bare word means any, as in "when: enters"')
            raise error(unknown(self.noun, name, info.context[self.kind]))
        return name


def refers(kind: str, noun: str = "", local: bool = False) -> AfterValidator:
    """``local`` is for the names that a scenario or its map gives, rather than the components."""
    return AfterValidator(Reference(kind, noun or kind, local))


@dataclass(frozen=True)
class Labels:
    """The context of the first validation, in which an area's label becomes its id."""

    board: Board
    scenario: Mapping[str, Any]


@dataclass(frozen=True)
class Labelled:
    """In a ``BeforeValidator``: an area may go by its label. Any other meaning comes first."""

    words: Collection[str] = ()
    """What else may stand there."""
    section: str = ""
    """The part of the scenario whose keys may stand there too."""

    def __call__(self, text: Any, info: ValidationInfo) -> Any:
        if not (isinstance(text, str) and isinstance(info.context, Labels)):
            return text
        areas, coined = info.context.board.areas, info.context.scenario.get(self.section)
        others, key = [*self.words, *(coined if isinstance(coined, dict) else ())], slug(text)
        if text in areas or key in others:
            return text
        alike = [area.id for area in areas.values() if key and slug(area.label) == key]
        exact = [area.id for area in areas.values() if _same(area.label, text)]
        found = exact or alike
        if key in areas and (key in found or key not in alike):
            return key
        if len(found) > 1:
            raise ValueError(f'"{text}" is the label of areas {listed(found)}; write one such id')
        labels = {slug(area.label): area.label for area in areas.values()}
        close = get_close_matches(key[:100], [*labels, *areas, *others], 1, cutoff=0.75)
        if close and not found and close[0] not in (*areas, *others):
            raise ValueError(f'there is no area "{text}"; did you mean "{labels[close[0]]}"?')
        return found[0] if found else text


def _same(label: str, text: str) -> bool:
    return unicodedata.normalize("NFC", label) == unicodedata.normalize("NFC", text)


def labelled(*words: str, section: str = "") -> BeforeValidator:
    return BeforeValidator(Labelled(words, section))


def spaced(dice: Any) -> Any:
    return " ".join(map(str, dice)) if isinstance(dice, list) else dice or ""


def _check_pool(text: str, info: ValidationInfo) -> str:
    if not isinstance(info.context, Mapping):
        return text
    dice = info.context["die"]
    if text.strip().lstrip("+-").isdecimal() and text not in dice:
        die = min(dice, key=len, default="")
        raise _BadDice(f'give dice, such as "{die}" or "2{die}", not the number {text}')
    try:
        size = len(parse_pool(text, dice))
    except ValueError as error:
        raise _BadDice(str(error)) from None
    if size > MOST_DICE:
        raise _BadDice(f"a roll has {MOST_DICE} dice at most")
    return text


def _check_pool_or_own(text: str, info: ValidationInfo) -> str:
    return text if text == OWN_DICE else _check_pool(text, info)


def _check_die(text: str, info: ValidationInfo) -> str:
    name = slug(text)
    if not name:
        raise ValueError('name a die, such as "o" or "o*"')
    if isinstance(info.context, Mapping) and name not in info.context["die"]:
        raise ValueError(unknown("die", name, info.context["die"]))
    return f"{name}*" if text.endswith("*") else name


DieText = Annotated[str, AfterValidator(_check_die)]
"""One die, which may have a star."""
DiceText = Annotated[str, BeforeValidator(spaced), AfterValidator(_check_pool)]
DiceTextOrOwn = Annotated[str, BeforeValidator(spaced), AfterValidator(_check_pool_or_own)]


def faults_of(error: ValidationError, *trail: str, only: str = "") -> list[Fault]:
    """``only`` keeps one of pydantic's types of error."""

    def steps(location: Trail) -> list[str | int]:
        # Pydantic also names dictionary keys and the branches of unions.
        return [
            step for step in location if "[" not in str(step) and str(step) == str(step).lower()
        ]

    def fault(found: ErrorDetails) -> Fault:
        where, cause = (*trail, *steps(found["loc"])), found.get("ctx", {}).get("error")
        message = found["msg"].removeprefix("Value error, ")
        if isinstance(cause, _BadDice):
            # "add" is what a bare value stands for, so it may not have been typed.
            key = next(step for step in reversed(where) if isinstance(step, str) and step != "add")
            message = f'for "{key}", {message}'
        return (Circumstantial if isinstance(cause, _NotInScenario) else Fault)(where, message)

    return [fault(each) for each in error.errors() if only in ("", each["type"])]


def broken_references(section: str, spec: Spec, known: Known) -> list[Fault]:
    try:
        type(spec).model_validate(spec.model_dump(by_alias=True, exclude_unset=True), context=known)
    except ValidationError as error:
        # Its shape is known to be right, so other errors are those of a union's other branches.
        return faults_of(error, section, only="value_error")
    return []


def besides(broken: Sequence[Fault], others: Iterable[Fault]) -> list[Fault]:
    """The broken references, then the other faults, less any that those may have caused."""
    around = {fault.trail[:length] for fault in broken for length in range(len(fault.trail) + 1)}
    return [*broken, *(fault for fault in others if fault.trail not in around)]
