"""A Conan scenario."""

from functools import cache, cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    create_model,
    field_validator,
    model_validator,
)

from game.conan.constants import EVENT
from game.conan.language import LANGUAGE, ConditionSpec, RuleSpec, StepSpec
from game.conan.schema.components import Few
from game.conan.schema.references import (
    AreaId,
    DeckId,
    HeroId,
    ItemId,
    Side,
    SpellId,
    TileId,
    UnitId,
    WhoId,
    Winner,
)
from game.core.names import slug
from game.core.references import DiceText, refers
from game.core.schema import (
    AllEpiloguesSpec,
    ArtName,
    Count,
    FeatSpec,
    Id,
    Late,
    Origin,
    Positive,
    ScenarioSpec,
    Several,
    Slugged,
    Spec,
    shorthand,
)

Purse = Annotated[int, Field(ge=0, le=60)]
Between = Annotated[list[AreaId], Field(min_length=2, max_length=2)]
Number = Annotated[int, Field(ge=-999, le=999)]


@cache
def _event() -> type[Spec]:
    """One choice of the event tile: a step of its own, several under ``do``, or both."""
    step = LANGUAGE.schemas.step
    tile = Field(None, description="The event tile that offers it, if there are several.")
    keys: dict[str, Any] = {"name": (str, ""), "text": (str, ""), "once": (bool, False)}
    return create_model("Event", __base__=step, tile=(TileId | None, tile), **keys)


EventSpec = Annotated[Any, Late(_event)]


class HeroSpec(Spec):
    hero: HeroId
    at: AreaId
    fatigue: Count = 0
    wounds: Count = 0
    carries: Several[ItemId] = Field([])
    spells: Several[SpellId] = Field([])
    already_cast: Several[SpellId] = Field([], description="Spells that run from the start.")


class TileSpec(Spec):
    unit: UnitId | None = Field(None, description='A unit, or "event".')
    id: Id | None = Field(None, description="Needed when two tiles have the same unit.")
    name: str = ""
    at: Several[AreaId] = Field([], description="An area for each model.")
    pool: Annotated[int, Field(ge=0, le=99)] = Field(
        0, description="How many more models start off the board."
    )
    reinforce_at: Several[AreaId] = Field([], description="Its own reinforcement areas.")
    models_of: Id | None = Field(None, description="A second tile for another's models.")
    life: Positive = 1
    tags: Several[Id] = Field([])
    spells: Several[SpellId] = Field([])
    carries: Several[ItemId] = Field([], description="What each model starts with.")
    drops: Several[ItemId] = Field([], description="What each model leaves when it dies.")

    @property
    def key(self) -> str:
        return self.id or self.unit or ""

    @property
    def count(self) -> int:
        """How many models it has."""
        return len(self.at) + self.pool


class AllySpec(TileSpec):
    leader: Several[Annotated[Id, refers("leader", "hero")]] = Field(
        [], description='The only heroes who may lead it, or "nobody".'
    )
    leaves_with_leader: bool = Field(False, description="Once they have all died or fled.")


Tile = Annotated[TileSpec, shorthand("unit")]


class OverlordGems(Spec):
    reserve: Purse | None = None
    fatigue: Purse | None = None
    recovery: Purse | None = None


class OverlordSpec(Spec):
    reserve: Purse
    fatigue: Purse = 0
    recovery: Purse
    river: Several[Tile]
    waiting: Several[Tile] = Field([], description="Tiles that a rule may add to the River.")
    events: Several[EventSpec] = Field([])
    reinforce_at: Several[AreaId] = Field([])

    @field_validator("river")
    @classmethod
    def _number_event_tiles(cls, river: list[TileSpec]) -> list[TileSpec]:
        """A second plain ``event`` is ``event-2``."""
        plain = [n for n, tile in enumerate(river) if tile.unit == EVENT and not tile.id]
        for number, n in enumerate(plain[1:], 2):
            names = {"id": f"{EVENT}-{number}", "name": river[n].name or "Event"}
            river[n] = river[n].model_copy(update=names)
        return river

    @property
    def tiles(self) -> list[TileSpec]:
        return [*self.river, *self.waiting]

    def events_of(self, tile: str) -> tuple[int, ...]:
        """Counted from 1: those that name an event tile or, failing any, those that name none."""
        numbered = list(enumerate(self.events, 1))
        own = tuple(n for n, event in numbered if event.tile == tile)
        return own or tuple(n for n, event in numbered if event.tile is None)


class ChestsSpec(Spec):
    at: Several[AreaId] = Field([])
    deck: Several[ItemId] = Field([])
    decks: dict[AreaId, DeckId] = Field({}, description="Chests there draw from a named deck.")
    difficulty: Few = 2


class CardSpec(Spec):
    """An item, or a card with a name and steps of its own."""

    item: ItemId | None = None
    name: str = ""
    text: str = ""
    do: Several[StepSpec] = Field([])
    copies: Annotated[int, Field(ge=1, le=50)] = 1

    @property
    def key(self) -> str:
        return self.item or slug(self.name)

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if not self.key or (self.item and (self.name or self.text or self.do)):
            raise ValueError('a card is either an "item", or a "name" with any "text" and "do"')
        return self


class DeckSpec(Spec):
    name: str = ""
    cards: Several[Annotated[CardSpec, shorthand("item")]] = Field(min_length=1)
    reshuffle: bool = Field(False, description="When it is empty, its used cards go back.")


class BarricadeSpec(Spec):
    """A border with life. Nobody crosses it until it is broken."""

    between: Between
    id: Id | None = None
    name: str = ""
    life: Positive
    armor: Few = 0
    see_through: bool = False

    @property
    def whole_life(self) -> int:
        return self.life


class DoorSpec(Spec):
    between: Between
    id: Id | None = None
    name: str = ""
    locked: bool = Field(False, description="A key or a difficulty locks it too.")
    key: ItemId | None = Field(None, description="Its bearer passes as through any door.")
    difficulty: Few | None = Field(None, description="The manipulation that picks the lock.")
    sturdy: bool = Field(False, description="Wall Wrecker cannot pass it.")
    life: Count = Field(0, description="If it has life, it can be broken down.")
    armor: Few = 0
    strength: Few = Field(0, description="A blow that deals it less than this does nothing.")
    attackers: Several[WhoId] = Field([], description="Only these models can attack it.")
    removal: Positive | None = Field(
        None, description="It is locked; this manipulation removes it."
    )
    shut_to: Several[WhoId] = Field([], description="These models cannot open it, locked or not.")
    stays_shut: bool = Field(False, description="It closes again behind whoever passes.")
    see_through: bool = False
    open: bool = Field(False, description="It is not on the board until a rule closes it.")

    @property
    def whole_life(self) -> int:
        return self.life or self.strength

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.removal and self.difficulty is not None:
            raise ValueError(
                'a manipulation either picks it ("difficulty") or removes it ("removal")'
            )
        if self.attackers and not self.whole_life:
            raise ValueError('"attackers" is for a door with "life" or "strength"')
        return self


Door = Annotated[DoorSpec, shorthand("between")]


def _one_door_or_more(value: Any) -> Any:
    lone = isinstance(value, dict) or (
        value and isinstance(value, list) and isinstance(value[0], str)
    )
    return [value] if lone else value or []


class ObjectSpec(Spec):
    item: ItemId
    at: AreaId


class TokenSpec(Spec):
    id: Id
    name: str = ""
    text: str = ""
    at: AreaId
    difficulty: Few = Field(0, description="0 is a simple manipulation: one gem and no roll.")
    needs: ItemId | None = None
    once: bool = True
    hidden: bool = Field(False, description="It is not on the board until a rule shows it.")
    deck: DeckId | None = Field(None, description="It lies face down, as a card of this deck.")
    art: ArtName = ""


class CounterSpec(Spec):
    name: str = ""
    start: Number = 0
    min: Number = 0
    max: Number = 999
    hidden: bool = Field(False, description="Kept off the screen and out of the log.")


class SecretSpec(Spec):
    name: str = ""
    prompt: str = ""
    areas: Several[AreaId] = Field([], description="It is one of these areas.")
    models: Several[WhoId] = Field([], description="It is one of these models.")
    cards: Several[Id] = Field([], description="It is one of these words.")
    by: Annotated[Literal["overlord", "chance"], Slugged] = Field(
        "overlord", description="Who picks it at setup. What chance picks, nobody knows."
    )

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(map(bool, (self.areas, self.models, self.cards))) != 1:
            raise ValueError('a secret lists exactly one of "areas", "models" or "cards"')
        return self


class FallingSpec(Spec):
    dice: DiceText | None = None
    with_leap: DiceText | None = None


class SetupSpec(Spec):
    """What changes with the number of heroes."""

    overlord: OverlordGems = OverlordGems.model_construct()
    turns: Positive | None = None
    fallen: Count | None = None
    add_tiles: Several[TileId] = Field([])


class VictorySpec(Spec):
    heroes: ConditionSpec | None = None
    overlord: ConditionSpec | None = None
    nobody: ConditionSpec | None = None
    out_of_time: Winner = "overlord"
    _order: list[str] = PrivateAttr(default_factory=list)

    @model_validator(mode="wrap")
    @classmethod
    def _keep_order(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        victory = handler(data)
        if isinstance(data, dict):
            victory._order = [key for key in data if key != "out-of-time"]
        return victory

    @cached_property
    def entries(self) -> list[tuple[str, Any]]:
        """Each winner and condition, in the order written."""
        return [(key, getattr(self, key)) for key in self._order if getattr(self, key)]


class Scenario(ScenarioSpec):
    turns: Positive
    first: Side = "heroes"
    source: Origin | None = Field(None, description="Where its special rules come from.")
    heroes: Several[HeroSpec] = Field(min_length=1)
    party: Positive | None = Field(None, description="How many heroes play, from the top.")
    setups: dict[Positive, SetupSpec] = Field({}, description="Changes by number of heroes.")
    fallen: Count = Field(0, description="Recover as if this many heroes were already dead.")
    allies: Several[AllySpec] = Field([])
    overlord: OverlordSpec
    chests: ChestsSpec = ChestsSpec.model_construct()
    objects: Several[ObjectSpec] = Field([], description="Items that lie on the board.")
    tokens: Several[TokenSpec] = Field([])
    doors: Annotated[list[Door], BeforeValidator(_one_door_or_more)] = Field([])
    barricades: Several[BarricadeSpec] = Field([])
    exits: Several[AreaId] = Field([])
    falling: FallingSpec = FallingSpec.model_construct()
    counters: dict[Id, Annotated[CounterSpec, shorthand("start")]] = Field({})
    secrets: dict[Id, Annotated[SecretSpec, shorthand("areas")]] = Field({})
    decks: dict[Id, Annotated[DeckSpec, shorthand("cards")]] = Field({})
    rules: Several[RuleSpec] = Field([])
    victory: VictorySpec
    epilogues: AllEpiloguesSpec[ConditionSpec] | None = None
    feat: FeatSpec[ConditionSpec] | None = None

    @property
    def has_entrances(self) -> bool:
        return bool(self.overlord.reinforce_at) or any(t.reinforce_at for t in all_tiles(self))


def model_ids(tile: TileSpec) -> tuple[str, ...]:
    if tile.count == 1:
        return (tile.key,)
    return tuple(f"{tile.key}-{number + 1}" for number in range(tile.count))


def nicknames(tile: TileSpec) -> list[str]:
    """What a scenario may call a tile and its models, besides their unit and side."""
    return [name for name in (tile.key, slug(tile.name), *tile.tags) if name]


def door_id(door: DoorSpec | BarricadeSpec) -> str:
    kind = "door" if isinstance(door, DoorSpec) else "barricade"
    return door.id or "-".join([kind, *door.between])


def all_tiles(scenario: Scenario) -> list[TileSpec]:
    return [*scenario.overlord.tiles, *scenario.allies]


def starting_items(scenario: Scenario) -> list[str]:
    """Every item that exists without a rule to make it."""
    cards = [card for deck in scenario.decks.values() for card in deck.cards]
    return [
        *scenario.chests.deck,
        *(card.item for card in cards if card.item for _ in range(card.copies)),
        *(thing.item for thing in scenario.objects),
        *(item for hero in scenario.heroes[: scenario.party] for item in hero.carries),
        *(
            item
            for tile in all_tiles(scenario)
            for item in (tile.drops + tile.carries) * tile.count
        ),
    ]
