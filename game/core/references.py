"""Fields that name something, and the check that it exists.

What exists is known only once the map and components are read. So data is validated twice: first
for its shape, then with a context that lists the names of each kind.
"""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationError, ValidationInfo

from game.core.dice import parse_pool
from game.core.errors import Fault, Trail
from game.core.names import slug, unknown
from game.core.schema import Spec

Known = Mapping[str, Collection[str]]

MOST_DICE = 20
OWN_DICE = "own"
"""In a component's rules, the dice that the component itself lists."""


def refers(kind: str, noun: str = "") -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        if name and info.context and name not in info.context[kind]:
            raise ValueError(unknown(noun or kind, name, info.context[kind]))
        return name

    return AfterValidator(check)


def spaced(dice: Any) -> Any:
    return " ".join(map(str, dice)) if isinstance(dice, list) else dice or ""


def _check_pool(text: str, info: ValidationInfo) -> str:
    if info.context and len(parse_pool(text, info.context["die"])) > MOST_DICE:
        raise ValueError(f"a roll has {MOST_DICE} dice at most")
    return text


def _check_pool_or_own(text: str, info: ValidationInfo) -> str:
    return text if text == OWN_DICE else _check_pool(text, info)


def _check_die(text: str, info: ValidationInfo) -> str:
    name = slug(text)
    if not name:
        raise ValueError('name a die, such as "o" or "o*"')
    if info.context and name not in info.context["die"]:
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

    return [
        Fault((*trail, *steps(each["loc"])), each["msg"].removeprefix("Value error, "))
        for each in error.errors()
        if only in ("", each["type"])
    ]


def broken_references(section: str, spec: Spec, known: Known) -> list[Fault]:
    try:
        type(spec).model_validate(spec.model_dump(by_alias=True, exclude_unset=True), context=known)
    except ValidationError as error:
        # Its shape is known to be right, so other errors are those of a union's other branches.
        return faults_of(error, section, only="value_error")
    return []
