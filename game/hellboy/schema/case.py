"""A case file."""

from typing import Annotated

from pydantic import Field

from game.core.schema import Id, Positive, ScenarioSpec, Several, Spec
from game.hellboy.schema.components import EffectCard, Skill
from game.hellboy.schema.effects import Condition, Effects


class Slots(Spec):
    a: Id
    b: Id
    c: Id
    d: Id


class Room(Spec):
    name: str = ""
    text: str = Field("", description="Read out when it is explored.")
    hidden: bool = Field(False, description="It is off the board until an effect reveals it.")
    encounter: bool = Field(True, description="Whether it holds an Encounter card.")
    do: Effects = Field([], description="When it is explored, after its Encounter card.")


class Point(EffectCard):
    """Something to Interact with, once."""

    at: Id
    skill: Skill | None = Field(None, description="A test that must be passed first.")
    score: Positive = 1


class CaseCard(EffectCard):
    id: Id
    goal: str = Field(description="One line that says what to do next.")
    doom_phase: Effects = Field([])
    until: Condition | None = Field(None, description="When the next card is turned up.")


class Finale(Spec):
    lair: Id = Field(description="Where the boss appears. Exploring its room uncovers it.")
    found: Id = Field(description="The Confrontation card for a team that uncovers the boss.")
    late: Id = Field(description="The Confrontation card for when doom reaches its marker.")


class Case(ScenarioSpec):
    team: Annotated[Several[Id], Field(description="Two to four agents.")]
    start: Id = Field(description="The agents' area. Its room starts explored.")
    slots: Slots = Field(description="The minions in slots A to D.")
    doom: Positive = Field(description="Where the marker lies on the Impending Doom track.")
    insight: Several[Positive] = Field([], description="Markers on Information Gathered.")
    deck_of_doom: Several[Id] = Field([], description="Added to the base cards and the agents'.")
    unexpected_threat: bool = Field(False, description="Whether to add one, unseen, to that deck.")
    encounter_deck: Several[Id] = Field([], description="By default, every Encounter card.")
    rooms: dict[Id, Room] = Field({})
    points: dict[Id, Point] = Field({})
    case: Annotated[list[CaseCard], Field(min_length=1, description="The cards, in order.")]
    confrontation: Finale
