"""Building blocks for the schemas of scenarios and components.

The YAML reader hands every scalar over as the text that was typed, and every key as a slug. The
schema decides what is a number, so an area called ``no`` or ``010`` stays itself.
"""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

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


class Spec(BaseModel):
    """Part of a file. Fields are spelt with hyphens there, and ``with_`` is ``with``."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        extra="forbid",
        frozen=True,
        defer_build=True,
    )


class ScenarioSpec(Spec):
    """What the scenarios of every game begin with."""

    format: Count = Field(1, description="The version of this file format.")
    game: Id = Field(description="Whose rules to play by.")
    title: str
    objective: str = Field("", description="One line that stays in view during play.")
    briefing: str = Field("", description="The story, shown before the game.")
    map: str = Field(description="A shipped map's name, or a path relative to this file.")
    house: Several[Id] = Field([], description="What was invented rather than printed.")
