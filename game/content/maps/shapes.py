"""A map's rule objects as plain data. Saves embed this format, so it only ever grows."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from game.content.maps import limits

AreaKind = Literal["ground", "hut", "wall", "tower", "rock-slide", "water"]
BarrierKind = Literal["wall", "wooden-wall", "flap", "boulders", "parapet", "ledge"]
Material = Literal["wood", "stone"]
MATERIALS: tuple[Material, ...] = get_args(Material)
AREA_KINDS: tuple[AreaKind, ...] = get_args(AreaKind)
BARRIER_KINDS: tuple[BarrierKind, ...] = get_args(BarrierKind)
SEE_THROUGH = ("parapet", "ledge")
OPEN = "open"

_Coordinate = Annotated[float, Field(ge=-limits.REACH, le=limits.REACH)]
_Point = tuple[_Coordinate, _Coordinate]
_Side = Annotated[float, Field(ge=1, le=limits.PIXELS)]
_Level = Annotated[int, Field(ge=-limits.LEVEL, le=limits.LEVEL)]


class _Shape(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class AreaShape(_Shape):
    id: str = Field(min_length=1)
    label: str
    kind: AreaKind = "ground"
    level: _Level = 0
    capacity: int = Field(8, ge=1, le=limits.CAPACITY)
    room: str | None = None
    outline: tuple[_Point, ...] = Field(min_length=3, max_length=limits.POINTS_IN_A_SHAPE)
    sight_point: _Point | None = None
    sees: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    indoors: Material | None = None


class BarrierShape(_Shape):
    kind: BarrierKind
    line: tuple[_Point, ...] = Field(min_length=2, max_length=limits.POINTS_IN_A_SHAPE)
    filled: bool = False
    height: _Level | None = None


class Shapes(_Shape):
    version: Literal[1]
    origin: _Point = (0, 0)
    """Where the board's top left corner lies. All points are as Tiled shows them."""
    width: _Side
    height: _Side
    areas: tuple[AreaShape, ...] = Field(min_length=1, max_length=limits.AREAS)
    barriers: tuple[BarrierShape, ...] = Field(max_length=limits.BARRIERS)
