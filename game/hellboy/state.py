"""A case in progress, as small plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.chance import Chance
from game.core.events import Event
from game.core.ruleset import Outcome
from game.hellboy.compile import HEROES, Definitions
from game.hellboy.frames import Frame, Script
from game.hellboy.rooms import Ways, ways_through


@dataclass(slots=True)
class Agent:
    id: str
    area: str
    cubes: int
    carries: tuple[str, ...]
    track: int
    wounds: int = 0
    """Slots that are filled, flipped or not."""
    injuries: tuple[str, ...] = ()
    """For each flipped wound, the skill that it downgrades."""
    out: bool = False
    badge_used: bool = False

    @property
    def damage(self) -> int:
        return self.wounds + len(self.injuries)

    def heal(self, amount: int) -> None:
        """Each point flips the latest injury back or, when there is none, clears a wound."""
        mended = min(amount, len(self.injuries))
        self.injuries = self.injuries[: len(self.injuries) - mended]
        self.wounds -= amount - mended

    def copy(self) -> "Agent":
        return Agent(
            self.id,
            self.area,
            self.cubes,
            self.carries,
            self.track,
            self.wounds,
            self.injuries,
            self.out,
            self.badge_used,
        )


@dataclass(slots=True)
class Enemy:
    id: str
    kind: str
    area: str
    damage: int = 0
    stunned: bool = False
    bonus: int = 0
    """To its Melee Attack, until the phase ends."""

    def copy(self) -> "Enemy":
        return Enemy(self.id, self.kind, self.area, self.damage, self.stunned, self.bonus)


class Deck(NamedTuple):
    cards: tuple[str, ...] = ()
    """Face down, top first. Their order is secret."""
    drawn: tuple[str, ...] = ()


@dataclass(slots=True)
class State:
    defs: Definitions
    chance: Chance
    agents: dict[str, Agent]
    priority: tuple[str, ...]
    explored: frozenset[str]
    hidden: frozenset[str]
    decks: dict[str, Deck]
    """``doom``, ``encounter`` and ``behaviour``."""
    tokens: dict[str, tuple[str, ...]]
    """For each kind, the area of every one."""
    enemies: dict[str, Enemy] = field(default_factory=dict)
    stack: list[Frame] = field(default_factory=list)
    turn: int = 0
    phase: str = "end"
    doom: int = 0
    information: int = 0
    chapter: int = 0
    """Which case card is face up."""
    since: int = 1
    """The round in which that card, or the Confrontation's, was turned up."""
    confrontation: str | None = None
    threat: str | None = None
    boss: str | None = None
    dormant: bool = False
    """Whether a trigger marker lies on the behaviour deck."""
    points: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    unloaded: tuple[str, ...] = ()
    fielded: tuple[str, ...] = ()
    """Every enemy that has been on the board."""
    seat: str | None = HEROES
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, compare=False)
    """What the command being carried out has done so far."""

    def copy(self) -> "State":
        return State(
            self.defs,
            self.chance.copy(),
            {name: agent.copy() for name, agent in self.agents.items()},
            self.priority,
            self.explored,
            self.hidden,
            self.decks.copy(),
            self.tokens.copy(),
            {name: enemy.copy() for name, enemy in self.enemies.items()},
            self.stack.copy(),
            self.turn,
            self.phase,
            self.doom,
            self.information,
            self.chapter,
            self.since,
            self.confrontation,
            self.threat,
            self.boss,
            self.dormant,
            self.points,
            self.used,
            self.unloaded,
            self.fielded,
            self.seat,
            self.outcome,
        )

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def push(self, *frames: Frame) -> None:
        """Do these, in this order, before anything that was waiting."""
        self.stack += frames[::-1]

    def resolve(self, script: str, agent: str = "", area: str = "") -> None:
        """Resolve a card's effects next, if it has any."""
        if script in self.defs.scripts:
            self.stack.append(Script(script, agent, area))

    @property
    def ways(self) -> Ways:
        """The explored part of the board."""
        return ways_through(self.defs.layout, self.explored)

    @property
    def all_ways(self) -> Ways:
        """The whole board, as if every door were open. A hidden room is not on it."""
        return ways_through(self.defs.layout, frozenset(self.defs.rooms) - self.hidden)

    @property
    def insight(self) -> int:
        return sum(marker <= self.information for marker in self.defs.case.insight)

    def standing(self) -> list[Agent]:
        """The agents who are not knocked out, in order of target priority."""
        return [agent for name in self.priority if not (agent := self.agents[name]).out]

    def agents_in(self, area: str) -> list[Agent]:
        return [agent for agent in self.agents.values() if agent.area == area and not agent.out]

    def enemies_in(self, area: str) -> list[Enemy]:
        return [enemy for enemy in self.enemies.values() if enemy.area == area]

    def room_of(self, model: Agent | Enemy) -> str:
        return self.defs.layout.room_of[model.area]

    def size(self, enemy: Enemy) -> int:
        return self.defs.parts.bosses[enemy.kind].size if enemy.id == self.boss else 1

    def space(self, area: str) -> int:
        """How many more figures fit. A knocked-out agent takes up none."""
        taken = len(self.agents_in(area)) + sum(map(self.size, self.enemies_in(area)))
        return self.defs.capacity[area] - taken

    def health(self, enemy: Enemy) -> int:
        """The damage that takes it off the board."""
        parts = self.defs.parts
        health = self.defs.enemies[enemy.kind].health
        if enemy.id != self.boss:
            return health
        if self.threat:
            return parts.threats[self.threat].withdraws_at
        extra = parts.confrontations[self.confrontation].health if self.confrontation else 0
        return (health + extra) * len(self.agents)

    def endurance(self, agent: Agent) -> int:
        """The further damage that knocks the agent out."""
        return 0 if agent.out else 2 * self.defs.parts.agents[agent.id].slots + 1 - agent.damage


def without_one(things: tuple[str, ...], thing: str) -> tuple[str, ...]:
    at = things.index(thing)
    return things[:at] + things[at + 1 :]
