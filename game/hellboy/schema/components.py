"""What is in the box: dice, agents, gear, enemies and cards."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.core.references import refers
from game.core.schema import ArtName, Count, Id, Origin, Positive, Slugged, Spec
from game.hellboy.schema.field_types import (
    NO_STEPS,
    AgentName,
    BehaviourName,
    Bonus,
    BossName,
    DieName,
    ItemName,
    Rules,
    Skill,
    Small,
    says,
)
from game.script.effects import Steps
from game.script.verbs import Written

EffectFace = Annotated[
    Literal["skull", "plus-one", "plus-two", "double", "reroll", "badge"], Slugged
]
Source = Annotated[Origin, says("Where its figures come from.")]


@dataclass(frozen=True, kw_only=True)
class Card:
    """Every card has these keys, and so has an agent, an enemy, an action and an item."""

    name: Annotated[str, says("What players call it.")]
    text: Annotated[str, says("Its story. What it does is told from its other keys.")] = ""
    art: ArtName = ""
    source: Source = "house"
    ruling: Annotated[str, says("How what is printed was read, or what is missing from it.")] = ""
    rules: Annotated[Rules, says("In force while it is in play.")] = ()


@dataclass(frozen=True, kw_only=True)
class Numbers:
    """The base game's figures."""

    source: Source = "house"
    cubes: Annotated[int, says("Each agent's, every round.", ge=1, le=9)]
    move: Annotated[Positive, says("The areas of one move.")]
    leaving_damage: Annotated[Count, says("From a minion that is left behind.")]
    capacity: Annotated[int, says("The figures that an area holds.", ge=2, le=99)]
    clue_scores: Annotated[
        tuple[Positive, ...], says("Each that an Examine reaches is 1 information.", min_length=1)
    ]
    rest_healing: Annotated[Count, says("What an agent heals when the team Takes Time.")]
    rest_doom: Annotated[Count, says("The doom that Taking Time costs.")]
    swarms_per_doom: Annotated[Positive, says("So many swarms advance doom in the End phase.")]
    inferno_damage: Annotated[Count, says("To each figure in an inferno, in the End phase.")]
    test_dice: Annotated[int, says("The coloured dice of a test.", ge=1, le=4)]
    effect_die: Annotated[tuple[EffectFace, ...], says("Its faces.", min_length=1, max_length=20)]
    effort: Annotated[Small, says("What a cube adds to a test's score, besides its upgrade.")] = 0
    chosen_threat_within: Annotated[
        Positive, says("A threat that is chosen lies among so many top cards of the Deck of Doom.")
    ] = 4


@dataclass(frozen=True, kw_only=True)
class Colour:
    """One colour of die."""

    faces: Annotated[tuple[Small, ...], says("The pips on each.", min_length=1, max_length=12)]
    source: Source = "house"


@dataclass(frozen=True, kw_only=True)
class Workings:
    """What an action does, or an item that is used once."""

    cubes: Annotated[Positive, says("Its price.")] = 1
    skill: Annotated[Skill | None, says("Tested for damage. With none, nothing is rolled.")] = None
    reach: Annotated[
        Literal["self", "here", "sight", "near"],
        Slugged,
        says("No target; the agent's area; another area in sight; or either."),
    ] = "self"
    needs: Annotated[
        Annotated[Literal["gun", "furniture"], Slugged] | None,
        says("A loaded gun, or furniture to use up."),
    ] = None
    costs: Annotated[Count, says("Paid from the agent's own track.")] = 0
    whole_area: Annotated[bool, says("It strikes every enemy in one area.")] = False
    damage: Annotated[Count, says("Added to the score.")] = 0
    track_upgrades: Annotated[bool, says("One upgrade per step of the agent's track.")] = False
    stuns: Annotated[bool, says("A minion that survives is stunned.")] = False
    hurls: Annotated[bool, says("A minion that survives is put in an adjoining area.")] = False
    drags: Annotated[bool, says("A minion that survives comes to the agent.")] = False
    removes: Annotated[bool, says("A minion is destroyed outright.")] = False
    then: Annotated[Steps, says("What follows.")] = NO_STEPS


@dataclass(frozen=True, kw_only=True)
class Action(Workings, Card):
    """A basic attack, or an agent's own action."""


@dataclass(frozen=True, kw_only=True)
class Item(Card):
    """There is one of each. Its rules are its bearer's."""

    cost: Annotated[Positive | None, says("In requisition. With none, it is not on offer.")] = None
    gun: Annotated[bool, says("Whether it can Shoot.")] = False
    damage: Annotated[Count, says("Added to this gun's shots.")] = 0
    aim: Annotated[Small, says("Upgrades to this gun's shots.")] = 0
    upgrades: Annotated[dict[Skill, Small], says("To every test of whoever carries it.")] = field(
        default_factory=dict
    )
    use: Annotated[
        Action | None,
        Written(lambda _: Workings | None, lambda c, spec: c.item_use(spec)),
        says("An action that uses the item up."),
    ] = None


class Skills(Spec):
    fight: DieName
    shoot: DieName
    examine: DieName
    defence: DieName


@dataclass(frozen=True, kw_only=True)
class Track:
    """An agent's own resource. Taking Time resets it."""

    name: Annotated[str, says("What players call it.")]
    start: Annotated[Small, says("Where it starts.")] = 0
    most: Annotated[Small, says("Where it stops.")]


@dataclass(frozen=True, kw_only=True)
class AgentCard(Card):
    """Someone who may be in the team."""

    threat: Annotated[Count, says("The highest starts at the front of target priority.")]
    skills: Annotated[
        dict[str, str],
        Written(lambda _: Skills, lambda _, spec: dict(spec)),
        says("The die for each of fight, shoot, examine and defence."),
    ]
    slots: Annotated[Positive, says("Wound slots.")]
    carries: Annotated[tuple[ItemName, ...], says("Items that the agent always brings.")] = ()
    requests: Annotated[
        tuple[ItemName, ...], says("What the agent asks for in requisition, dearest wish first.")
    ] = ()
    actions: Annotated[
        tuple[Annotated[Id, refers("action")], ...], says("The agent's own actions.")
    ] = ()
    track: Annotated[Track | None, says("The agent's own track.")] = None
    badge: Annotated[Steps, says("On a badge in the agent's own action, once a round.")] = NO_STEPS
    each_round: Annotated[Steps, says("In every End phase.")] = NO_STEPS


@dataclass(frozen=True, kw_only=True)
class EnemyCard(Card):
    move: Annotated[Count, says("In areas.")]
    melee: Annotated[Count, says("Its attack in its own area.")]
    ranged: Annotated[Count, says("Its attack at a distance.")] = 0
    range: Annotated[Count, says("In areas. A minion with any shoots what it sees.")] = 0
    resilience: Annotated[Count, says("Taken off each attack on it.")]
    health: Annotated[Positive, says("The damage that removes it.")]


@dataclass(frozen=True, kw_only=True)
class Minion(EnemyCard):
    """A kind of enemy that a case may put in one of its four slots."""

    figures: Annotated[int, says("How many there are.", ge=1, le=99)] = 6


@dataclass(frozen=True, kw_only=True)
class Boss(EnemyCard):
    """A threat or a Confrontation brings it. Its health is for each agent in the team."""

    size: Annotated[int, says("How many figures it counts as.", ge=1, le=2)] = 2
    behaviours: Annotated[tuple[BehaviourName, ...], says("Its own Behaviour cards.")] = ()
    generic: Annotated[
        tuple[BehaviourName, ...] | None,
        says("The generic cards that are shuffled with them. By default, all."),
    ] = None


@dataclass(frozen=True, kw_only=True)
class EffectCard(Card):
    do: Annotated[Steps, says("What happens.")] = NO_STEPS


@dataclass(frozen=True, kw_only=True)
class Encounter(EffectCard):
    """One lies in each unexplored room. Its rules hold until the next is drawn."""


@dataclass(frozen=True, kw_only=True)
class Behaviour(EffectCard):
    """The boss resolves one in each Enemy phase. Its rules hold until the next is drawn."""

    generic: Annotated[bool, says("Whether it is for any boss.")] = False


@dataclass(frozen=True, kw_only=True)
class DoomCard(EffectCard):
    """One is drawn in each Doom phase. One with rules stays in play, until it is discarded."""

    base: Annotated[bool, says("Whether every case has it.")] = False
    agent: Annotated[AgentName | None, says("It joins the deck with this agent.")] = None
    rounds: Annotated[Positive | None, says("It is discarded after so many more rounds.")] = None


@dataclass(frozen=True, kw_only=True)
class Threat(EffectCard):
    """An Unexpected Threat: a boss that appears as far from the agents as it may."""

    boss: Annotated[BossName, says("Who appears.")]
    within_rooms: Annotated[Count, says("It appears within so many rooms of some agent.")]
    dormant: Annotated[bool, says("It does nothing until an agent enters its room.")] = False
    doom_phase: Annotated[Steps, says("In every Doom phase.")] = NO_STEPS
    withdraws_at: Annotated[Positive, says("The damage at which it leaves, with this card.")]


@dataclass(frozen=True, kw_only=True)
class Confrontation(EffectCard):
    """The last fight of a case. Its rules are the boss's."""

    boss: Annotated[BossName, says("Who appears in the lair.")]
    health: Annotated[Count, says("More health for the boss, for each agent.")] = 0
    fury: Annotated[Count, says("Added to the boss's attacks.")] = 0
    rounds: Annotated[Positive | None, says("Full rounds until the case is lost.")] = None
    too_late: Annotated[str, says("What is said then.")] = "Time has run out."
    each_round: Annotated[Steps, says("In every End phase.")] = NO_STEPS


@dataclass(frozen=True, kw_only=True)
class Difficulty(Card):
    """Players choose one on the briefing. Its rules hold all through the case."""

    doom: Annotated[Bonus, says("Moves the marker on Impending Doom.")] = 0
    budget: Annotated[Bonus, says("Added to a case's budget, for each agent.")] = 0
    health: Annotated[Bonus, says("Added to the Confrontation's boss, for each agent.")] = 0


@dataclass(frozen=True, kw_only=True)
class Components:
    numbers: Numbers
    dice: Annotated[dict[Id, Colour], says("Weakest first.", min_length=1)]
    actions: dict[Id, Action]
    items: dict[Id, Item] = field(default_factory=dict)
    agents: dict[Id, AgentCard]
    minions: dict[Id, Minion]
    bosses: dict[Id, Boss]
    behaviours: dict[Id, Behaviour] = field(default_factory=dict)
    doom_cards: dict[Id, DoomCard] = field(default_factory=dict)
    threats: dict[Id, Threat] = field(default_factory=dict)
    encounters: dict[Id, Encounter] = field(default_factory=dict)
    confrontations: dict[Id, Confrontation] = field(default_factory=dict)
    difficulties: dict[Id, Difficulty] = field(default_factory=dict)
