"""A case file."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from game.core.references import refers
from game.core.schema import Count, Id, Positive, Spec
from game.hellboy.schema.components import EffectCard
from game.hellboy.schema.field_types import (
    NO_STEPS,
    AgentName,
    AreaName,
    DoomCardName,
    ItemName,
    MinionName,
    RoadName,
    RoomName,
    Rules,
    Skill,
    says,
)
from game.script.conditions import Test
from game.script.effects import Steps
from game.script.verbs import Written

ConfrontationName = Annotated[Id, refers("Confrontation")]
ThreatChoice = Annotated[
    bool | Annotated[Id, refers("Unexpected Threat")], Field(union_mode="left_to_right")
]


class Slots(Spec):
    a: MinionName
    b: MinionName
    c: MinionName
    d: MinionName


@dataclass(frozen=True, kw_only=True)
class Room:
    """The areas of the map that have this ``room``."""

    name: Annotated[str, says("By default, its id as a title.")] = ""
    text: Annotated[str, says("Read out when it is explored.")] = ""
    hidden: Annotated[bool, says("It is off the board until an effect reveals it.")] = False
    sealed: Annotated[bool, says("It is no part of the case: nothing ever opens it.")] = False
    encounter: Annotated[bool, says("Whether it holds an Encounter card.")] = True
    do: Annotated[Steps, says("When it is explored, after its Encounter card.")] = NO_STEPS


@dataclass(frozen=True, kw_only=True)
class Point(EffectCard):
    """Something to Interact with, once. Its rules hold while it is on the board."""

    at: Annotated[AreaName, says("Where it is set up.")]
    skill: Annotated[Skill | None, says("A test that must be passed first.")] = None
    score: Annotated[Positive, says("What that test must reach.")] = 1
    else_: Annotated[Steps, says("What happens when it is failed.")] = NO_STEPS


@dataclass(frozen=True, kw_only=True)
class Road(EffectCard):
    """One of several ways to turn a case card. Once it is taken, its rules hold to the end."""

    goal: Annotated[str, says("One line that says what it takes, and what it brings.")]
    until: Annotated[Test, says("When it is taken.")]


@dataclass(frozen=True, kw_only=True)
class CaseCard(EffectCard):
    """One step of the story. Its rules hold while it is face up."""

    id: Annotated[Id, says("Its name in saves, and that of its picture.")]
    goal: Annotated[str, says("One line that says what to do next.")]
    doom_phase: Annotated[Steps, says("In every Doom phase.")] = NO_STEPS
    until: Annotated[Test | None, says("When the next card is turned up.")] = None
    roads: Annotated[tuple[RoadName, ...], says("Taking any of these turns it too.")] = ()


@dataclass(frozen=True, kw_only=True)
class Finale:
    """How the last fight begins."""

    lair: Annotated[AreaName, says("Where the boss appears. Exploring its room uncovers it.")]
    found: Annotated[ConfrontationName, says("The card for a team that uncovers the boss.")]
    late: Annotated[ConfrontationName, says("The card for when doom reaches its marker.")]


@dataclass(frozen=True, kw_only=True)
class Case:
    """A case also has the keys that every game's scenarios begin with."""

    house: tuple[str, ...] = ()
    team: Annotated[tuple[AgentName, ...], says("Two to four agents.")]
    start: Annotated[AreaName, says("The agents' area. Its room starts explored.")]
    slots: Annotated[
        dict[str, str],
        Written(lambda _: Slots, lambda _, spec: dict(spec)),
        says("The minions in slots a to d."),
    ]
    doom: Annotated[Positive, says("Where the marker lies on the Impending Doom track.")]
    insight: Annotated[tuple[Positive, ...], says("Markers on Information Gathered.")] = ()
    difficulty: Annotated[
        Annotated[Id, refers("difficulty")] | None, says('By default, "normal".')
    ] = None
    budget: Annotated[Count, says("Requisition points for each agent, which the team pools.")] = 0
    requisition: Annotated[
        dict[AgentName, tuple[ItemName, ...]],
        says("What each agent takes. One who is not listed takes its own requests."),
    ] = field(default_factory=dict)
    deck_of_doom: Annotated[
        tuple[DoomCardName, ...], says("Added to the base cards and the agents'.")
    ] = ()
    unexpected_threat: Annotated[
        ThreatChoice, says("true adds one, unseen, to that deck. A card's id adds it near the top.")
    ] = False
    encounter_deck: Annotated[
        tuple[Annotated[Id, refers("Encounter")], ...], says("By default, every Encounter card.")
    ] = ()
    counters: Annotated[
        dict[Id, Count], says("Numbers that rules keep, and where each starts.")
    ] = field(default_factory=dict)
    rooms: Annotated[dict[RoomName, Room], says("By id.")] = field(default_factory=dict)
    points: Annotated[dict[Id, Point], says("Points of interest.")] = field(default_factory=dict)
    roads: Annotated[dict[Id, Road], says("By id.")] = field(default_factory=dict)
    case: Annotated[tuple[CaseCard, ...], says("The cards, in order.", min_length=1)]
    confrontation: Annotated[
        Finale | None,
        says("With none, turning the last card wins, and doom reaching its marker loses."),
    ] = None
    rules: Annotated[Rules, says("The case's own special rules.")] = ()
