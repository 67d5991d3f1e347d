"""Components as the rules use them: compiled once, shared by every game, never changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from game.conan.action_terms import Use
from game.core.board import Pair
from game.core.dice import Pool
from game.core.references import refers
from game.engine.records import Amount, ModelId, ModelIdOrNone
from game.engine.stats import Stats
from game.script.effects import Block
from game.script.scope import Grant
from game.script.triggers import Action, Scripted
from game.script.values import NEVER

NO_LIMIT = NEVER
MONSTER_SIZE = 2
TWO_HANDED_LOAD = 3
THROWABLE_LOAD = 3


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    name: str
    load: int
    melee: Pool
    ranged: Pool
    thrown: bool
    guard: Pool
    shield: bool
    armor: Pool
    heals: int
    explodes: Pool
    binds_gem: bool
    forbids: frozenset[str]
    life: int
    strength: int
    toughness: int
    attackers: frozenset[str] | None
    """Names among a sheet's ``groups``, or None if anyone may attack it."""
    attacks: tuple[str, ...]
    side: str
    fixed: bool
    base: str
    """The component that it is, or is a variant of."""
    status: str = ""

    def is_called(self, name: str) -> bool:
        return name in (self.id, self.base, self.status)

    @property
    def abilities(self) -> tuple[str, ...]:
        own = f"items/{self.base}"
        return (own, f"statuses/{self.status}") if self.status else (own,)

    @property
    def two_handed(self) -> bool:
        return self.load >= TWO_HANDED_LOAD


@dataclass(frozen=True, slots=True, eq=False)
class Spell:
    id: str
    name: str
    effect: str
    cost: int
    limit: int
    reaction: bool
    dice: Pool
    range: int
    amount: int
    target: Any
    """A ``Target``, or None if it takes none."""
    rule: Scripted
    use: Use

    @property
    def only_affects_caster(self) -> bool:
        """Whether it takes no target and does nothing but give statuses, as a halo does."""
        changes = [effect.brings() for effect in self.rule.block.effects()]
        return not self.target and all(each and each[0].kind == "status" for each in changes)


@dataclass(frozen=True, slots=True)
class StatusKind:
    id: str
    name: str
    until: frozenset[str]
    becomes: str | None
    sourced: bool
    """Whether it matters who caused it."""
    stacks: bool
    """Whether a model may have it once from each spell, skill or item."""
    side: str = ""
    """Whose side it puts a model on, if anyone's."""
    text: str = ""
    news: str = ""
    picture: str = ""
    adds_up: bool = False
    """Whether each time that it is given counts."""


class Status(NamedTuple):
    """A status that a model has."""

    id: Annotated[str, refers("status"), Field(min_length=1)]
    source: ModelIdOrNone = ""
    amount: Amount = 0
    card: str = ""
    """The spell, skill or item that gave it, if it stacks."""


class Guise(NamedTuple):
    """How rules have changed a model for good. What is empty is as the scenario set it up."""

    side: Literal["", "heroes", "overlord"] = ""
    leaders: tuple[ModelId, ...] = ()
    kind: Annotated[str, refers("sheet")] = ""
    life: Amount = 0


UNCHANGED = Guise()


class Mark(NamedTuple):
    id: str
    name: str
    entry_cost: int
    shut_to: frozenset[str]
    blocks_sight: bool

    @property
    def ability(self) -> str:
        return f"marks/{self.id}"

    @property
    def is_terrain(self) -> bool:
        return bool(self.entry_cost or self.shut_to or self.blocks_sight)


class Token(NamedTuple):
    id: str
    name: str
    text: str
    at: str
    difficulty: int
    needs: str | None
    once: bool
    hidden: bool
    deck: str | None


class Counter(NamedTuple):
    name: str
    start: int
    min: int
    max: int
    hidden: bool


class Secret(NamedTuple):
    name: str
    prompt: str
    kind: Literal["area", "model", "card"]
    answers: tuple[str, ...]
    """What it may be."""
    random: bool


class Deck(NamedTuple):
    name: str
    cards: tuple[str, ...]
    """Items and named cards, sorted."""
    reshuffles: bool


class Card(NamedTuple):
    name: str
    text: str
    block: Block


@dataclass(frozen=True, slots=True, eq=False)
class Gait:
    """All that the terrain asks of a model: the stats in ``stats.GAIT``, and the keys it holds."""

    flies: bool
    phases: bool
    flap: int
    boulders: int
    wooden_wall: int
    door: int
    door_wrecking: int
    parapet: int
    rock_slide: int
    water: int
    wading: int
    keys: tuple[str, ...] = ()
    shut: tuple[str, ...] = ()
    """The doors that are shut to it, and such marks by their abilities."""


gait_of: Callable[..., Gait] = lru_cache(maxsize=4096)(Gait)
"""Equal gaits are made once, and compared by identity, since every step looks one up."""


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    """One model's figures. A rule that changes its side or kind gives it another of these."""

    id: str
    name: str
    kind: str
    """Its hero or unit."""
    side: str
    hero: bool
    start: str
    """Empty if it starts in a pool."""
    life: int
    move: int
    dice: Mapping[str, Pool]
    """By action: a hero's die for each gem, or a unit's whole attack."""
    skills: Mapping[str, int]
    """Each with the load that turns it off."""
    spells: tuple[Spell, ...]
    groups: frozenset[str]
    """Every name that picks it in a scenario: its id, tiles, unit, tags and side."""
    limits: Mapping[str, int] = field(default_factory=dict)
    slowed_at: tuple[int, ...] = ()
    max_load: int = 0
    armor: int = 0
    size: int = 1
    tiles: tuple[str, ...] = ()
    cost: int | None = None
    entrances: tuple[str, ...] = ()
    """Its reinforcement areas, if it has its own."""
    leaders: tuple[str, ...] | None = None
    """The heroes who may lead it, if not any with Leadership."""
    leaves_with_leader: bool = False
    opens_doors: bool = True
    drops: tuple[str, ...] = ()
    cards: Mapping[str, str] = field(default_factory=dict)
    """Where gems lie, if not under the name of what they pay for: on an ally's tile, or on the
    second card of a spell."""

    def card(self, purpose: str) -> str:
        return self.cards.get(purpose, purpose)


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    name: str
    unit: str
    """``event`` for the event tile."""
    models: tuple[str, ...]
    groups: frozenset[str]
    events: tuple[int, ...] = ()
    """The events that it offers, counted from 1."""


@dataclass(frozen=True, slots=True)
class Door:
    """Anything that the scenario puts across a border."""

    id: str
    name: str
    areas: Pair
    barricade: bool = False
    locked: bool = False
    key: str | None = None
    difficulty: int | None = None
    sturdy: bool = False
    life: int = 0
    armor: int = 0
    strength: int = 0
    attackers: frozenset[str] | None = None
    """None if anyone may attack it."""
    removable: bool = False
    """Whether beating its difficulty removes it, and does not just unlock it."""
    shut_to: frozenset[str] = frozenset()
    stays_shut: bool = False
    see_through: bool = False

    def beyond(self, area: str) -> str:
        return self.areas[area == self.areas[0]]


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    """All that follows from a model's sheet, what it carries and its statuses.

    ``pace``, ``gait`` and ``grips`` leave out modifiers that come and go; the state has them whole.
    """

    grants: Mapping[str, Grant]
    stats: Stats
    fixed: Mapping[str, Any]
    """The stats that no position changes."""
    load: int
    skills: frozenset[str]
    statuses: frozenset[str]
    pace: int
    """Base movement."""
    gait: Gait
    footloose: bool
    """Whether nothing can ever hold it in place."""
    steady: bool
    """Whether its gait is the same everywhere."""
    items: tuple[Item, ...]
    """What it carries, without repeats."""
    grips: tuple[tuple[str, str], ...]
    """The ways to fight in melee, as one weapon and another. Either may be empty."""
    pairs: tuple[tuple[str, str], ...]
    """The grips that two weapons at once would allow."""
    choices: Mapping[str, tuple[str, ...]]
    """By skill, the others of its skills that it gives up in a melee that names this one."""
    missiles: tuple[str, ...]
    actions: tuple[tuple[Action, str], ...]
    """The special actions that it may come to take, each with the model whose rule that is."""
    remembers: bool
    """Whether any of its rules asks whom it has attacked."""
