"""The kinds of value that a key may have."""

from typing import Annotated, Any

from pydantic import Field

from game.core.references import labelled, refers
from game.core.schema import Id, Slugged, several
from game.hellboy import constants
from game.script.effects import Block
from game.script.triggers import Rule
from game.script.verbs import Written

AreaName = Annotated[Id, labelled(), refers("area", local=True)]
RoomName = Annotated[Id, refers("room", local=True)]
PointName = Annotated[Id, refers("point", local=True)]
RoadName = Annotated[Id, refers("road", local=True)]
CounterName = Annotated[Id, refers("counter", local=True)]
WhoName = Annotated[Id, refers("who", "model or group")]
ItemName = Annotated[Id, refers("item")]
DieName = Annotated[Id, refers("die")]
AgentName = Annotated[Id, refers("agent")]
MinionName = Annotated[Id, refers("minion")]
BossName = Annotated[Id, refers("boss")]
BehaviourName = Annotated[Id, refers("behaviour")]
DoomCardName = Annotated[Id, refers("Doom card")]

Skill = Annotated[constants.Skill, Slugged]
Small = Annotated[int, Field(ge=0, le=20)]
Bonus = Annotated[int, Field(ge=-99, le=99)]
Rules = Annotated[
    tuple[Rule, ...],
    Written(lambda language: several(language.rule_spec), lambda c, specs: c.rules(specs)),
]
NO_STEPS = Block("", "", (), ())


def says(meaning: str, **limits: Any) -> Any:
    """What a key means, for the manual and for editors."""
    return Field(description=meaning, **limits)
