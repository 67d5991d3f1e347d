"""Building blocks for the schemas of scenarios and components.

The YAML reader hands every scalar over as the text that was typed, and every key as a slug. The
schema decides what is a number, so an area called ``no`` or ``010`` stays itself.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import PydanticCustomError, PydanticUndefined

from game.core.names import slug

T = TypeVar("T")


def _as_slug(value: Any) -> Any:
    return slug(str(value)) if type(value) in (str, int) else value


def _as_list(value: Any) -> Any:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


Slugged = BeforeValidator(_as_slug)
"""Lets a ``Literal`` accept its words as people type them."""

Id = Annotated[str, Field(min_length=1), Slugged]
Count = Annotated[int, Field(ge=0, le=999)]
Positive = Annotated[int, Field(ge=1, le=999)]
Several = Annotated[list[T], BeforeValidator(_as_list)]
"""A list, or one entry written without brackets."""
Origin = Annotated[Literal["leaflet", "rulebook", "fan", "house"], Slugged]
"""Where a figure comes from. ``house`` marks what we had to invent."""
Music = Annotated[Literal["title", "village", "fort", "hellboy", "none"], Slugged]
ArtName = Annotated[
    str, Field(description="A picture's path from this file, or the id of a shipped picture.")
]


def several(schema: Any) -> Any:
    """``Several`` of a schema that is known only at run time."""
    return Several[schema]


def key_of(name: str) -> str:
    """How files spell a field: with hyphens, and ``with_`` as ``with``."""
    return name.rstrip("_").replace("_", "-")


class Spec(BaseModel):
    """Part of a file."""

    model_config = ConfigDict(
        alias_generator=key_of,
        extra="forbid",
        frozen=True,
        defer_build=True,
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        """Pydantic would ``deepcopy`` each empty default, for a tenth of the time of compiling."""
        for field in cls.model_fields.values():
            if field.default in ([], {}):
                field.default, field.default_factory = PydanticUndefined, type(field.default)


def must_be(wanted: str) -> PydanticCustomError:
    """For a validator to raise. The message will name the key, and what was typed."""
    return PydanticCustomError("must_be", "it must be {wanted}", {"wanted": wanted})


def shorthand(key: str) -> BeforeValidator:
    """Lets a mapping be written as just the value of its main key."""
    return BeforeValidator(lambda value: value if isinstance(value, dict | Spec) else {key: value})


@dataclass(frozen=True)
class Late:
    """In ``Annotated[Any, Late(...)]``: a schema that is made when it is first needed."""

    schema: Callable[[], Any]

    def __get_pydantic_core_schema__(self, _: object, handler: GetCoreSchemaHandler) -> Any:
        return handler.generate_schema(self.schema())


class EpilogueSpec(Spec, Generic[T]):
    """Here and below, ``T`` is a condition in the game's own language."""

    text: str = Field(min_length=1)
    if_: T | None = None


class EpiloguesSpec(Spec, Generic[T]):
    """For each ending, a text; or several, of which the first that fits is told."""

    heroes: Several[Annotated[EpilogueSpec[T], shorthand("text")]] = Field([])
    overlord: Several[Annotated[EpilogueSpec[T], shorthand("text")]] = Field([])


class AllEpiloguesSpec(EpiloguesSpec[T], Generic[T]):
    """For each ending, a text; or several, of which the first that fits is told."""

    nobody: Several[Annotated[EpilogueSpec[T], shorthand("text")]] = Field([])
    out_of_time: Several[Annotated[EpilogueSpec[T], shorthand("text")]] = Field([])


class FeatSpec(Spec, Generic[T]):
    name: str = Field(min_length=1)
    text: str = Field(min_length=1)
    if_: T = Field(description="What must hold when the game is won.")
    side: Annotated[Literal["heroes", "overlord"], Slugged] = "heroes"


class ScenarioSpec(Spec):
    """What the scenarios of every game begin with."""

    format: Count = Field(1, description="The version of this file format.")
    game: Id = Field(description="Whose rules to play by.")
    title: str
    objective: str = Field("", description="One line that stays in view during play.")
    briefing: str = Field("", description="What the players need to know, shown before the game.")
    prologue: str = Field("", description="The tale so far, told as the game starts.")
    leads_to: Id | None = Field(None, description="The scenario that follows the heroes' win.")
    music: Music | None = Field(None, description="Left out, it goes by the map or the game.")
    map: str = Field(description="A shipped map's name, or a path relative to this file.")
    house: Several[Id] = Field([], description="What was invented rather than printed.")
