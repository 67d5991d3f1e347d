"""Work in progress, stacked up. The last frame is what happens, or is asked, next."""

from dataclasses import dataclass

from game.hellboy.schema.components import Skill


@dataclass(frozen=True, slots=True)
class Phase:
    """A phase is about to begin."""

    phase: str


@dataclass(frozen=True, slots=True)
class Script:
    """A card's effects are being resolved."""

    script: str
    agent: str = ""
    """Who ``self`` is."""
    area: str = ""
    """Where ``target`` is, and which ``room`` is meant."""
    step: int = 0


@dataclass(frozen=True, slots=True)
class DoomDraw:
    """A card is to be drawn from the Deck of Doom."""


@dataclass(frozen=True, slots=True)
class SlotTurn:
    """The minions of one slot are about to act."""

    slot: str


@dataclass(frozen=True, slots=True)
class Activation:
    enemy: str


@dataclass(frozen=True, slots=True)
class IncomingAttack:
    """An attack is on its way to an agent."""

    agent: str
    enemy: str
    """Empty when a card attacks."""
    kind: str
    strength: int


@dataclass(frozen=True, slots=True)
class MoveStep:
    """An agent is about to cross into the next area of a move."""

    agent: str
    area: str


@dataclass(frozen=True, slots=True)
class AgentPhase:
    """Asks: which agent does what?"""


@dataclass(frozen=True, slots=True)
class SkillTest:
    """A test. Asks: spend a cube or roll? Then, if the effect die allows it: reroll which dice?"""

    agent: str
    skill: Skill
    purpose: str
    """``attack``, ``examine``, ``interact`` or ``defend``."""
    target: str = ""
    """The enemy or area attacked, the point of interest, or the attacker."""
    action: str = ""
    gun: str = ""
    strength: int = 0
    """Of the attack to be withstood."""
    boosts: int = 0
    faces: tuple[int, ...] | None = None
    """The coloured dice, while a reroll is on offer."""


@dataclass(frozen=True, slots=True)
class Disengage:
    """An agent has left an enemy behind. Asks: take damage, let it follow, or distract it?"""

    agent: str
    enemy: str


@dataclass(frozen=True, slots=True)
class Hurl:
    """Asks: into which area?"""

    enemy: str


@dataclass(frozen=True, slots=True)
class ThreatArrival:
    """An Unexpected Threat is appearing. Asks: in which of the equally distant areas?"""

    threat: str


@dataclass(frozen=True, slots=True)
class RestChoice:
    """Asks: Take Time, or press on?"""


@dataclass(frozen=True, slots=True)
class Resting:
    """The team is Taking Time. Asks: where does this agent go, to heal or to examine?"""

    agent: str


Frame = (
    Phase
    | Script
    | DoomDraw
    | SlotTurn
    | Activation
    | IncomingAttack
    | MoveStep
    | AgentPhase
    | SkillTest
    | Disengage
    | Hurl
    | ThreatArrival
    | RestChoice
    | Resting
)
