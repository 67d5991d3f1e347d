"""What is in the box: dice, agents, gear, enemies and cards."""

from typing import Annotated, Any, Literal

from pydantic import Field

from game.core.references import refers
from game.core.schema import Count, Id, Late, Origin, Positive, Several, Slugged, Spec
from game.hellboy import constants
from game.hellboy.language import LANGUAGE, ItemName

Skill = Annotated[constants.Skill, Slugged]
DieName = Annotated[Id, refers("die")]
AgentName = Annotated[Id, refers("agent")]
BossName = Annotated[Id, refers("boss")]
Effects = Several[Annotated[Any, Late(lambda: LANGUAGE.schemas.step)]]
Rules = Several[Annotated[Any, Late(lambda: LANGUAGE.schemas.rule)]]
EffectFace = Annotated[
    Literal["skull", "plus-one", "plus-two", "double", "reroll", "badge"], Slugged
]
Small = Annotated[int, Field(ge=0, le=20)]


class Card(Spec):
    name: str
    text: str = Field("", description="Its story. What it does is told from its other keys.")
    source: Origin = "house"
    ruling: str = Field("", description="How what is printed was read, or what is missing from it.")
    rules: Rules = Field([], description="In force while it is in play.")


class Numbers(Spec):
    source: Origin = "house"
    cubes: Annotated[int, Field(ge=1, le=9)]
    move: Positive
    leaving_damage: Count
    capacity: Annotated[int, Field(ge=2, le=99)]
    clue_scores: Annotated[Several[Positive], Field(min_length=1)]
    rest_healing: Count
    rest_doom: Count
    swarms_per_doom: Positive
    inferno_damage: Count
    test_dice: Annotated[int, Field(ge=1, le=4)]
    effect_die: Annotated[list[EffectFace], Field(min_length=1, max_length=20)]


class Colour(Spec):
    faces: Annotated[list[Small], Field(min_length=1, max_length=12)]
    source: Origin = "house"


class ActionSpec(Spec):
    """The workings of an action, or of an item that is used once."""

    cubes: Positive = 1
    skill: Skill | None = Field(
        None, description="Tested for damage. With none, nothing is rolled."
    )
    reach: Annotated[Literal["self", "here", "sight", "near"], Slugged] = Field(
        "self", description="No target; the agent's area; another area in sight; or either."
    )
    needs: Annotated[Literal["gun", "furniture"], Slugged] | None = None
    costs: Count = Field(0, description="Paid from the agent's own track.")
    whole_area: bool = False
    damage: Count = Field(0, description="Added to the score.")
    track_upgrades: bool = Field(False, description="One upgrade per step of the agent's track.")
    stuns: bool = False
    hurls: bool = False
    drags: bool = False
    removes: bool = False
    then: Effects = Field([])


class Action(ActionSpec, Card):
    pass


class Item(Card):
    gun: bool = False
    damage: Count = Field(0, description="Added to this gun's shots.")
    aim: Small = Field(0, description="Upgrades to this gun's shots.")
    upgrades: dict[Skill, Small] = Field({}, description="To every test of whoever carries it.")
    use: ActionSpec | None = Field(None, description="An action that uses the item up.")


class Skills(Spec):
    fight: DieName
    shoot: DieName
    examine: DieName
    defence: DieName


class Track(Spec):
    name: str
    start: Small = 0
    most: Small


class AgentCard(Card):
    threat: Count = Field(description="The highest starts at the front of target priority.")
    skills: Skills
    slots: Positive
    carries: Several[ItemName] = Field([])
    actions: Several[Annotated[Id, refers("action")]] = Field([])
    track: Track | None = None
    badge: Effects = Field([], description="On a badge in the agent's own action, once a round.")
    each_round: Effects = Field([], description="In every End phase.")


class EnemyCard(Card):
    move: Count
    melee: Count
    ranged: Count = 0
    range: Count = 0
    resilience: Count
    health: Positive


class Minion(EnemyCard):
    figures: Annotated[int, Field(ge=1, le=99)] = 6


class Boss(EnemyCard):
    """Its health is for each agent in the team."""

    size: Annotated[int, Field(ge=1, le=2)] = Field(2, description="How many figures it counts as.")
    behaviours: Several[Annotated[Id, refers("behaviour")]] = Field(
        [], description="Its own, shuffled with the generic ones."
    )


class EffectCard(Card):
    do: Effects = Field([])


class Behaviour(EffectCard):
    generic: bool = Field(False, description="Whether every boss has it.")


class DoomCard(EffectCard):
    base: bool = Field(False, description="Whether every case has it.")
    agent: AgentName | None = Field(None, description="It joins the deck with this agent.")


class Threat(EffectCard):
    """An Unexpected Threat: a boss that appears as far from the agents as it may."""

    boss: BossName
    within_rooms: Count
    dormant: bool = Field(False, description="It does nothing until an agent enters its room.")
    doom_phase: Effects = Field([])
    withdraws_at: Positive = Field(description="The damage at which it leaves, with this card.")


class Confrontation(EffectCard):
    boss: BossName
    health: Count = Field(0, description="More health for the boss, for each agent.")
    fury: Count = Field(0, description="Added to the boss's attacks.")
    rounds: Positive | None = Field(None, description="Full rounds until the case is lost.")
    too_late: str = Field("Time has run out.", description="What is said then.")
    each_round: Effects = Field([], description="In every End phase.")


class Components(Spec):
    numbers: Numbers
    dice: Annotated[dict[Id, Colour], Field(min_length=1, description="Weakest first.")]
    actions: dict[Id, Action]
    items: dict[Id, Item] = Field({})
    agents: dict[Id, AgentCard]
    minions: dict[Id, Minion]
    bosses: dict[Id, Boss]
    behaviours: dict[Id, Behaviour] = Field({})
    doom_cards: dict[Id, DoomCard] = Field({})
    threats: dict[Id, Threat] = Field({})
    encounters: dict[Id, EffectCard] = Field({})
    confrontations: dict[Id, Confrontation] = Field({})
