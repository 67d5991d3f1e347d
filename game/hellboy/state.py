"""A case in progress, as small plain data."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field

from game.core.events import Event
from game.core.references import refers
from game.engine import frames
from game.engine.records import DERIVED, Amount, AreaId, copier
from game.hellboy.commands import Command
from game.hellboy.constants import HEROES, PhaseName, Skill
from game.hellboy.definitions import Definitions, Kit
from game.hellboy.rooms import Ways, ways_through
from game.script import state as scripted
from game.script.effects import Block
from game.script.scope import Grant, Scope

# What these say is checked only when a save is read.
Whole = Annotated[int, Field(ge=0, le=10**6)]
Name = Annotated[str, Field(min_length=1)]
AgentId = Annotated[Name, refers("agent")]
EnemyId = Annotated[Name, refers("enemy")]
ItemId = Annotated[Name, refers("item")]
RoomId = Annotated[Name, refers("room")]
PointId = Annotated[Name, refers("point")]
ThreatId = Annotated[Name, refers("threat")]


@dataclass(slots=True)
class Agent:
    id: AgentId
    area: AreaId
    cubes: Whole
    carries: tuple[ItemId, ...]
    track: Amount
    wounds: Amount = 0
    """Slots that are filled, flipped or not."""
    injuries: tuple[Skill, ...] = ()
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


@dataclass(slots=True)
class Enemy:
    carries: ClassVar[tuple[str, ...]] = ()

    id: EnemyId
    kind: str
    area: AreaId
    damage: Whole = 0
    stunned: bool = False
    bonus: Annotated[int, Field(ge=-99, le=99)] = 0
    """To its Melee Attack, until the phase ends."""


Model = Agent | Enemy
_copy_agent, _copy_enemy = copier(Agent), copier(Enemy)


class Deck(NamedTuple):
    cards: tuple[str, ...] = ()
    """Face down, top first. Their order is secret."""
    drawn: tuple[str, ...] = ()


@dataclass(slots=True)
class Occasion(Scope):
    """What a stat is wanted for."""

    means: tuple[str, ...] = ()
    """The action and the gun."""
    against: tuple[str, ...] = ()
    """The models on the other side of the attack."""


@dataclass(slots=True)
class State(scripted.State):
    defs: Definitions = field(metadata=DERIVED, repr=False)
    agents: dict[AgentId, Agent]
    priority: tuple[AgentId, ...]
    explored: frozenset[RoomId]
    hidden: frozenset[RoomId]
    decks: dict[str, Deck]
    """``doom``, ``encounter`` and ``behaviour``."""
    tokens: dict[str, tuple[AreaId, ...]]
    """For each kind, the area of every one."""
    enemies: dict[EnemyId, Enemy]
    phase: PhaseName = "end"
    doom: Amount = 0
    information: Whole = 0
    chapter: Amount = 0
    """Which case card is face up."""
    since: Amount = 1
    """The round in which that card, or the Confrontation's, was turned up."""
    confrontation: Annotated[Name, refers("confrontation")] | None = None
    threat: ThreatId | None = None
    boss: EnemyId | None = None
    dormant: bool = False
    """Whether a trigger marker lies on the behaviour deck."""
    points: tuple[PointId, ...] = ()
    used: tuple[PointId, ...] = ()
    unloaded: tuple[ItemId, ...] = ()
    fielded: tuple[EnemyId, ...] = ()
    """Every enemy that has been on the board."""
    roads: tuple[Annotated[Name, refers("road")], ...] = ()
    """Those that the team has taken."""
    counters: Mapping[Annotated[Name, refers("counter")], Whole] = field(default_factory=dict)
    last_rounds: Mapping[str, Amount] = field(default_factory=dict)
    """For a Doom card that has been drawn, the last round that it stays. 0 once it has gone."""
    foretold: Annotated[Name, refers("behaviour")] | None = None
    """The Behaviour card that the boss will draw next, if the players know it."""
    tried: tuple[tuple[AgentId, str], ...] = ()
    """This round's tries at the actions that rules limit: who, and which rule."""

    def copy(self) -> Self:
        twin = scripted.State.copy(self)
        twin.agents = {name: _copy_agent(agent) for name, agent in self.agents.items()}
        twin.enemies = {name: _copy_enemy(enemy) for name, enemy in self.enemies.items()}
        twin.decks, twin.tokens = self.decks.copy(), self.tokens.copy()
        return twin

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def resolve(self, block: Block, agent: str = "", area: str = "") -> None:
        """Resolve a card's effects next. The agent is ``self``, and the area ``target``."""
        if block.steps:
            self.start(block, Scope(agent, area))

    def grants(self, model: str) -> Mapping[str, Grant]:
        carries = self.agents[model].carries if model in self.agents else ()
        return self.defs.kit(model, carries, self.confrontation, self.threat).grants

    def kit(self, model: Model) -> Kit:
        return self.defs.kit(model.id, model.carries, self.confrontation, self.threat)

    def area_of(self, model: str) -> str:
        """A knocked-out agent is as good as off the board."""
        if agent := self.agents.get(model):
            return "" if agent.out else agent.area
        return self.enemies[model].area if model in self.enemies else ""

    def value(
        self,
        model: Model,
        key: str,
        base: int | None = None,
        means: tuple[str, ...] = (),
        against: tuple[str, ...] = (),
    ) -> int:
        """One of its stats. ``base`` is for those whose base depends on the occasion."""
        stats = self.defs.kit(model.id, model.carries, self.confrontation, self.threat).stats
        if base is None and key in stats.fixed:
            found: int = stats.fixed[key]
        elif base is not None and key not in stats.modifiers:
            found = base
        else:
            occasion = Occasion(model.id, model.area, means=means, against=against)
            found = stats.value(key, self, occasion, base)
        return found

    def causes(
        self,
        model: Model,
        key: str,
        base: int | None = None,
        means: tuple[str, ...] = (),
        against: tuple[str, ...] = (),
    ) -> dict[str, int]:
        """What each card or rule adds to that value, by its name."""
        stats = self.kit(model).stats
        occasion = Occasion(model.id, model.area, means=means, against=against)
        found: Counter[str] = Counter()
        for modifier, before, after in stats.stat(key, self, occasion, base).causes:
            found[modifier.cause] += after - before
        return dict(found)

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

    def stays(self, card: str) -> bool:
        """Whether a Doom card is in play, if it is one that stays."""
        return card in self.decks["doom"].drawn and self.last_rounds.get(card, 1) > 0

    def standing(self) -> list[Agent]:
        """The agents who are not knocked out, in order of target priority."""
        return [agent for name in self.priority if not (agent := self.agents[name]).out]

    def agents_in(self, area: str) -> list[Agent]:
        return [agent for agent in self.agents.values() if agent.area == area and not agent.out]

    def enemies_in(self, area: str) -> list[Enemy]:
        return [enemy for enemy in self.enemies.values() if enemy.area == area]

    def room_of(self, model: Model) -> str:
        return self.defs.layout.room_of[model.area]

    def size(self, enemy: Enemy) -> int:
        return self.defs.parts.bosses[enemy.kind].size if enemy.id == self.boss else 1

    def space(self, area: str) -> int:
        """How many more figures fit. A knocked-out agent takes up none."""
        left = self.defs.capacity[area]
        for agent in self.agents.values():
            if agent.area == area and not agent.out:
                left -= 1
        for enemy in self.enemies.values():
            if enemy.area == area:
                left -= self.size(enemy)
        return left

    def health(self, enemy: Enemy) -> int:
        """The damage that takes it off the board."""
        return self.value(enemy, "health")

    def life(self, enemy: Enemy) -> int:
        """The further damage that does. Any will, if a rule has lowered its Health that far."""
        return max(1, self.health(enemy) - enemy.damage)

    def endurance(self, agent: Agent) -> int:
        """The further damage that knocks the agent out."""
        return 0 if agent.out else 2 * self.defs.parts.agents[agent.id].slots + 1 - agent.damage


@dataclass(slots=True)
class Frame(frames.Frame[State, Command]):
    kinds = frames.Frame.kinds.new_child()


@dataclass(slots=True)
class Question(Frame):
    """One with a single answer is not asked. One that has lost its point has none."""

    def advance(self, state: State) -> str | None:
        options = self.options(state)
        if len(options) > 1:
            return HEROES
        if options:
            self.choose(state, options[0])
        else:
            state.stack.pop()
        return None
