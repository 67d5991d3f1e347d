"""The kinds of name that a scenario may use."""

from typing import Annotated, Literal

from game.core.references import labelled, refers
from game.core.schema import Id, Slugged

ONE_MODEL = ("them", "self", "attacker", "source", "target")
"""The roles that pick one model at most."""

AreaId = Annotated[Id, labelled(), refers("area", local=True)]
ItemId = Annotated[Id, refers("item")]
SpellId = Annotated[Id, refers("spell")]
SkillId = Annotated[Id, refers("skill")]
StatusId = Annotated[Id, refers("status")]
MarkId = Annotated[Id, refers("mark")]
HeroId = Annotated[Id, refers("hero")]
UnitId = Annotated[Id, refers("unit")]
SheetId = Annotated[Id, refers("sheet", "unit or hero")]
TileId = Annotated[Id, refers("tile", local=True)]
DoorId = Annotated[Id, refers("door", local=True)]
ActionId = Annotated[Id, refers("action", local=True)]
TokenId = Annotated[Id, refers("token", local=True)]
CounterId = Annotated[Id, refers("counter", local=True)]
DeckId = Annotated[Id, refers("deck", local=True)]
SecretId = Annotated[Id, refers("secret", local=True)]
WhoId = Annotated[Id, refers("who", "model, tile, unit, tag or side", local=True)]
"""Picks models, by a name or by a role such as ``them``."""
MortalId = Annotated[
    Id, refers("mortal", "model, tile, unit, tag, side or living object", local=True)
]
PlaceId = Annotated[
    Id, labelled("here", section="secrets"), refers("place", "area or secret", local=True)
]
"""An area, a secret one, or ``here``: where the rule was set off."""
PlaceOrModelId = Annotated[
    Id,
    labelled("here", *ONE_MODEL, section="secrets"),
    refers("place-or-model", "area, secret or single model", local=True),
]
TileOrModelId = Annotated[Id, refers("tile-or-model", "tile", local=True)]
WhoOrItemId = Annotated[Id, refers("who-or-item", "model, tile, side or item", local=True)]
AreaOrHereId = Annotated[Id, labelled("here"), refers("area-or-here", "area", local=True)]
SpotId = Annotated[Id, refers("spot", "model or area", local=True)]

Side = Annotated[Literal["heroes", "overlord"], Slugged]
Winner = Annotated[Literal["heroes", "overlord", "nobody"], Slugged]

IT = "it"
"""In place of an item: the one that a rule is about."""
