"""A case file."""

from typing import Annotated, Any

from pydantic import Field

from game.core.references import refers
from game.core.schema import Id, Late, Positive, ScenarioSpec, Several, Spec
from game.hellboy.language import LANGUAGE, AreaName, RoomName
from game.hellboy.schema.components import AgentName, EffectCard, Effects, Rules, Skill

MinionName = Annotated[Id, refers("minion")]
ConfrontationName = Annotated[Id, refers("Confrontation")]
Condition = Annotated[Any, Late(lambda: LANGUAGE.schemas.condition)]


class Slots(Spec):
    a: MinionName
    b: MinionName
    c: MinionName
    d: MinionName


class Room(Spec):
    name: str = ""
    text: str = Field("", description="Read out when it is explored.")
    hidden: bool = Field(False, description="It is off the board until an effect reveals it.")
    encounter: bool = Field(True, description="Whether it holds an Encounter card.")
    do: Effects = Field([], description="When it is explored, after its Encounter card.")


class Point(EffectCard):
    """Something to Interact with, once."""

    at: AreaName
    skill: Skill | None = Field(None, description="A test that must be passed first.")
    score: Positive = 1


class CaseCard(EffectCard):
    id: Id
    goal: str = Field(description="One line that says what to do next.")
    doom_phase: Effects = Field([])
    until: Condition | None = Field(None, description="When the next card is turned up.")


class Finale(Spec):
    lair: AreaName = Field(description="Where the boss appears. Exploring its room uncovers it.")
    found: ConfrontationName = Field(
        description="The Confrontation card for a team that uncovers the boss."
    )
    late: ConfrontationName = Field(
        description="The Confrontation card for when doom reaches its marker."
    )


class Case(ScenarioSpec):
    team: Annotated[Several[AgentName], Field(description="Two to four agents.")]
    start: AreaName = Field(description="The agents' area. Its room starts explored.")
    slots: Slots = Field(description="The minions in slots A to D.")
    doom: Positive = Field(description="Where the marker lies on the Impending Doom track.")
    insight: Several[Positive] = Field([], description="Markers on Information Gathered.")
    deck_of_doom: Several[Annotated[Id, refers("Doom card")]] = Field(
        [], description="Added to the base cards and the agents'."
    )
    unexpected_threat: bool = Field(False, description="Whether to add one, unseen, to that deck.")
    encounter_deck: Several[Annotated[Id, refers("Encounter")]] = Field(
        [], description="By default, every Encounter card."
    )
    rooms: dict[RoomName, Room] = Field({})
    points: dict[Id, Point] = Field({})
    case: Annotated[list[CaseCard], Field(min_length=1, description="The cards, in order.")]
    confrontation: Finale
    rules: Rules = Field([], description="The case's own special rules.")
