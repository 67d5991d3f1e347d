"""Fields that name something, and the check that it exists.

What exists is known only once the map and components are read. So data is validated twice: first
for its shape, then with a context that lists the names of each kind.
"""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationError, ValidationInfo

from game.core.dice import Pool, parse_pool
from game.core.errors import Fault
from game.core.names import unknown
from game.core.schema import Id, Spec

Known = Mapping[str, Collection[str]]

MOST_DICE = 20


def refers(kind: str, noun: str = "") -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        if name and info.context and name not in info.context[kind]:
            raise ValueError(unknown(noun or kind, name, info.context[kind]))
        return name

    return AfterValidator(check)


def shorthand(key: str) -> BeforeValidator:
    """Lets a mapping be written as just the value of its main key."""
    return BeforeValidator(lambda value: value if isinstance(value, dict | Spec) else {key: value})


def _check_pool(text: str, info: ValidationInfo) -> str:
    if info.context and len(parse_pool(text, info.context["die"])) > MOST_DICE:
        raise ValueError(f"a roll has {MOST_DICE} dice at most")
    return text


def _spaced(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list) else value or ""


def read_pool(dice: Any, info: ValidationInfo) -> Pool:
    """A pool as a save holds it."""
    return parse_pool(str(_spaced(dice)), (info.context or {})["die"])


Dice = Annotated[str, BeforeValidator(_spaced), AfterValidator(_check_pool)]
DieId = Annotated[Id, refers("die")]
AreaId = Annotated[Id, refers("area")]
ItemId = Annotated[Id, refers("item")]
SpellId = Annotated[Id, refers("spell")]
SkillId = Annotated[Id, refers("skill")]
HeroId = Annotated[Id, refers("hero")]
UnitId = Annotated[Id, refers("unit")]
TileId = Annotated[Id, refers("tile")]
DoorId = Annotated[Id, refers("door")]
TokenId = Annotated[Id, refers("token")]
CounterId = Annotated[Id, refers("counter")]
SecretId = Annotated[Id, refers("secret")]
Who = Annotated[Id, refers("who", "model, tile, unit, tag or side")]
"""Picks models. In a rule, ``them`` is the model that set it off."""
Place = Annotated[Id, refers("place", "area or secret")]
"""An area, a secret one, or ``here``: where the rule was set off."""


def broken_references(section: str, spec: Spec, known: Known) -> list[Fault]:
    try:
        type(spec).model_validate(spec.model_dump(by_alias=True, exclude_unset=True), context=known)
    except ValidationError as error:
        return [
            Fault(
                (section, *(step for step in each["loc"] if step != "[key]")),
                each["msg"].removeprefix("Value error, "),
            )
            for each in error.errors()
        ]
    return []
