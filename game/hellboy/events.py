"""What happens in a case, beside the events that every game has. None of them is secret."""

from dataclasses import dataclass

from game.core.events import Died, Event
from game.hellboy.constants import PhaseName, Skill


@dataclass(slots=True)
class PhaseBegan(Event):
    phase: PhaseName


@dataclass(slots=True)
class CardDrawn(Event):
    section: str
    """The section of the files that holds it: a key of ``CARD_KINDS``."""
    card: str

    def uses(self) -> tuple[str, str]:
        return CARD_KINDS[self.section], self.card


CARD_KINDS = {
    "case": "case card",
    "roads": "road",
    "doom-cards": "Doom card",
    "threats": "Unexpected Threat",
    "encounters": "Encounter",
    "behaviours": "Boss Behaviour",
    "confrontations": "Confrontation",
}
DECKS = {"doom": "doom-cards", "encounter": "encounters", "behaviour": "behaviours"}
"""The section that each deck's cards come from. A threat may lie in the Deck of Doom too."""


@dataclass(slots=True)
class ThreatAdded(Event):
    """An Unexpected Threat went into the Deck of Doom. Nobody knows which, unless it was chosen."""


@dataclass(slots=True)
class CardDiscarded(Event):
    """A Doom card left play."""

    card: str


@dataclass(slots=True)
class BehaviourForetold(Event):
    card: str


@dataclass(slots=True)
class TookEffect(Event):
    """The rule or card in play that caused the next events."""

    name: str
    owner: str
    """The model whose rule it is, if any."""


@dataclass(slots=True)
class Counted(Event):
    counter: str
    value: int


@dataclass(slots=True)
class Reshuffled(Event):
    deck: str


@dataclass(slots=True)
class DoomMoved(Event):
    amount: int
    doom: int
    cause: str
    """``card``, ``time``, ``swarms``, ``figures``, ``deck`` or ``sandbox``."""


@dataclass(slots=True)
class InformationGathered(Event):
    amount: int
    information: int


@dataclass(slots=True)
class InsightGained(Event):
    insight: int


@dataclass(slots=True)
class RoomRevealed(Event):
    room: str


@dataclass(slots=True)
class RoomExplored(Event):
    room: str
    model: str | None
    """Nobody, when the Confrontation throws every door open."""

    def uses(self) -> tuple[str, str] | None:
        return ("room", self.room) if self.model else None


@dataclass(slots=True)
class TokenPlaced(Event):
    token: str
    area: str


@dataclass(slots=True)
class TokenRemoved(Event):
    token: str
    area: str
    by: str | None = None


@dataclass(slots=True)
class PointPlaced(Event):
    point: str
    area: str


@dataclass(slots=True)
class PointRemoved(Event):
    point: str


@dataclass(slots=True)
class PointUsed(Event):
    point: str
    area: str
    model: str

    def uses(self) -> tuple[str, str]:
        return "point of interest", self.point


@dataclass(slots=True)
class CubesChanged(Event):
    model: str
    amount: int
    cubes: int
    refill: bool = False


@dataclass(slots=True)
class CubesLost(CubesChanged):
    """Taken away by a card, not spent."""


@dataclass(slots=True)
class Acted(Event):
    """An agent's own action, or an item, was used."""

    model: str
    action: str
    target: str

    def uses(self) -> tuple[str, str]:
        return "action", self.action


@dataclass(slots=True)
class ActionTaken(Event):
    """One that a rule adds."""

    model: str
    rule: str

    def uses(self) -> tuple[str, str]:
        return "action", self.rule


@dataclass(slots=True)
class Boosted(Event):
    model: str
    by: str


@dataclass(slots=True)
class Scored(Event):
    model: str
    skill: str
    purpose: str
    score: int
    effect: str
    """What the effect die showed."""
    against: int
    """The attack to withstand, the score needed, or the target's Resilience."""
    bonus: int = 0
    """Damage that the action or the gun adds."""


@dataclass(slots=True)
class Injured(Event):
    model: str
    skill: Skill


@dataclass(slots=True)
class Healed(Event):
    model: str
    area: str
    amount: int


@dataclass(slots=True)
class KnockedOut(Died):
    """The agent stays where it fell."""


@dataclass(slots=True)
class Revived(Event):
    model: str
    area: str


@dataclass(slots=True)
class Withdrew(Died):
    """An Unexpected Threat's boss left the game, with its card."""


@dataclass(slots=True)
class Stunned(Event):
    model: str


@dataclass(slots=True)
class Recovered(Event):
    model: str


@dataclass(slots=True)
class Awoke(Event):
    """The trigger marker came off the behaviour deck."""

    model: str


@dataclass(slots=True)
class Distracted(Event):
    model: str
    by: str


@dataclass(slots=True)
class PriorityChanged(Event):
    priority: tuple[str, ...]


@dataclass(slots=True)
class TrackMoved(Event):
    model: str
    amount: int
    track: int


@dataclass(slots=True)
class GunEmptied(Event):
    model: str
    item: str


@dataclass(slots=True)
class Reloaded(Event):
    model: str
    item: str


@dataclass(slots=True)
class ItemGained(Event):
    model: str
    item: str
    giver: str | None = None


@dataclass(slots=True)
class TimeTaken(Event):
    model: str
    """The foremost agent, who stands for the team."""

    def uses(self) -> tuple[str, str]:
        return "action", "take-time"
