"""The kinds of name that a scenario may use."""

from typing import Annotated, Literal

from game.core.references import refers
from game.core.schema import Id, Slugged

AreaId = Annotated[Id, refers("area")]
ItemId = Annotated[Id, refers("item")]
SpellId = Annotated[Id, refers("spell")]
SkillId = Annotated[Id, refers("skill")]
StatusId = Annotated[Id, refers("status")]
HeroId = Annotated[Id, refers("hero")]
UnitId = Annotated[Id, refers("unit")]
TileId = Annotated[Id, refers("tile")]
DoorId = Annotated[Id, refers("door")]
TokenId = Annotated[Id, refers("token")]
CounterId = Annotated[Id, refers("counter")]
SecretId = Annotated[Id, refers("secret")]
WhoId = Annotated[Id, refers("who", "model, tile, unit, tag or side")]
"""Picks models, by a name or by a role such as ``them``."""
MortalId = Annotated[Id, refers("mortal", "model, tile, unit, tag, side or living object")]
PlaceId = Annotated[Id, refers("place", "area or secret")]
"""An area, a secret one, or ``here``: where the rule was set off."""
AreaOrHereId = Annotated[Id, refers("area-or-here", "area")]

Side = Annotated[Literal["heroes", "overlord"], Slugged]
Winner = Annotated[Literal["heroes", "overlord", "nobody"], Slugged]
