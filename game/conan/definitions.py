"""Components as the rules use them: compiled once, shared by every game, never changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core.board import Pair
from game.core.dice import Pool

NO_LIMIT = 999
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

    @property
    def two_handed(self) -> bool:
        return self.load >= TWO_HANDED_LOAD


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    """What never changes about one model."""

    id: str
    name: str
    kind: str
    """Its hero or unit."""
    side: str
    hero: bool
    payer: str
    """Whose gems it spends: its own, the Overlord's, its leader's, or nobody's."""
    start: str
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
    opens_doors: bool = True
    drops: tuple[str, ...] = ()
    cards: Mapping[str, str] = field(default_factory=dict)
    """Where a spell's gems lie, if another tile has the first card of it."""

    def card(self, spell: str) -> str:
        return self.cards.get(spell, spell)


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    name: str
    unit: str
    """``event`` for the event tile."""
    models: tuple[str, ...]
    groups: frozenset[str]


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

    def beyond(self, area: str) -> str:
        return self.areas[area == self.areas[0]]


@dataclass(frozen=True, slots=True)
class Kit:
    """All that follows from what a model carries and what ails it."""

    load: int
    pace: int
    """Base movement."""
    skills: frozenset[str]
    gait: frozenset[str]
    """What matters to the terrain: some skills, keys, and what it cannot do."""
    items: tuple[Item, ...]
    """One of each."""
    grips: tuple[tuple[str, str], ...]
    """The ways to fight in melee, as one weapon and another. Either may be empty."""
    missiles: tuple[str, ...]
    armor: Pool
