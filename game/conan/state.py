"""The whole state of a Conan game.

Fields hold ids and immutable values. A tuple or mapping is replaced, never changed, so that a
copy can share it. Only models, purses, frames and the head counts are copied.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, PlainValidator

from game.conan.commands import Command
from game.conan.compile import Definitions
from game.conan.constants import CONSTRICTION, DEAD, HORROR, OPPONENT, OVERLORD
from game.conan.definitions import MONSTER_SIZE, NO_LIMIT, Kit, Sheet
from game.conan.schema.references import read_pool, refers
from game.conan.terrain import Terrain
from game.core.chance import Chance
from game.core.dice import Pool
from game.core.events import Event
from game.core.ruleset import Outcome

T = TypeVar("T")

# What these say is checked only when a save is read.
AreaId = Annotated[str, refers("area"), Field(min_length=1)]
AreaIdOrNone = Annotated[str, refers("area")]
ModelId = Annotated[str, refers("model"), Field(min_length=1)]
ModelIdOrNone = Annotated[str, refers("model")]
ItemId = Annotated[str, refers("item"), Field(min_length=1)]
TileId = Annotated[str, refers("tile"), Field(min_length=1)]
DoorId = Annotated[str, refers("door"), Field(min_length=1)]
TokenId = Annotated[str, refers("token"), Field(min_length=1)]
TargetId = Annotated[str, refers("target"), Field(min_length=1)]
"""A model, or a door or object with life."""
DieId = Annotated[str, refers("die"), Field(min_length=1)]
Dice = Annotated[Pool, PlainValidator(read_pool)]
Amount = Annotated[int, Field(ge=0, le=9999)]
Side = Literal["heroes", "overlord"]

DERIVED = {"derived": True}
"""Marks a field that follows from the others, and so is not saved."""

HORROR_LIMIT = 2


@dataclass(slots=True)
class Purse:
    """A hero's gems, or the Overlord's."""

    reserve: Amount
    fatigue: Amount
    wound: Amount = 0
    """For the Overlord, the gems lost by dredging."""
    bound: Amount = 0
    spent: Mapping[str, Amount] = field(default_factory=dict)
    """By action space or spell."""

    @property
    def life(self) -> int:
        return self.reserve + self.fatigue + sum(self.spent.values())

    def spend(self, space: str, gems: int) -> None:
        self.reserve -= gems
        self.spent = {**self.spent, space: self.spent.get(space, 0) + gems}

    def tire(self, gems: int) -> int:
        gems = min(gems, self.reserve)
        self.reserve -= gems
        self.fatigue += gems
        return gems

    def recover(self, gems: int) -> int:
        gems = min(gems, self.fatigue)
        self.fatigue -= gems
        self.reserve += gems
        return gems

    def clear_spaces(self) -> None:
        if self.spent:
            self.fatigue += sum(self.spent.values())
            self.spent = {}

    def take(self, gems: int) -> int:
        """Take gems from Fatigue, then from spaces in the order first used, then from Reserve."""
        owed = gems - min(gems, self.fatigue)
        self.fatigue -= gems - owed
        left = {}
        for space, lying in self.spent.items():
            taken = min(owed, lying)
            owed -= taken
            if lying > taken:
                left[space] = lying - taken
        self.spent = left
        taken = min(owed, self.reserve)
        self.reserve -= taken
        return gems - owed + taken


@dataclass(slots=True)
class Model:
    id: str = field(metadata=DERIVED)
    side: str = field(metadata=DERIVED)
    sheet: Sheet = field(metadata=DERIVED, repr=False)
    kit: Kit = field(metadata=DERIVED, repr=False)
    area: AreaIdOrNone = ""
    absence: Literal["", "dead", "fled", "waiting"] = ""
    """Why it has no area."""
    damage: Amount = 0
    """A unit's wounds. A hero's are gems."""
    carries: tuple[ItemId, ...] = ()
    stance: Literal["", "aggressive", "cautious"] = ""
    effects: tuple[str, ...] = ()
    halo: Amount = 0
    held_by: ModelIdOrNone = ""
    provoked: tuple[ModelId, ...] = ()
    """Whom it has attacked, if it has Fascination."""
    # The rest lasts for one turn or activation.
    walked: Amount = 0
    """Free movement points used."""
    bought: Amount = 0
    """Movement points paid for."""
    halted: bool = False
    """Whether its free movement is lost."""
    attacked: bool = False
    led: bool = False

    def refresh(self) -> None:
        self.walked = self.bought = 0
        self.halted = self.attacked = False


@dataclass(slots=True)
class Frame:
    """Something unfinished. The frame on top of the stack says who decides, and among what."""

    actions: ClassVar[tuple[str, ...]] = ()
    """The general verbs that it may offer."""
    answers: ClassVar[tuple[str, ...]] = ()
    """The verbs that it carries out itself, in ``choose``."""
    declines: ClassVar[tuple[str, ...]] = ()
    """The verbs that mean going on without choosing anything."""

    def advance(self, state: "State") -> str | None:
        """Name the seat that must decide, or else do the next piece of work."""
        raise NotImplementedError

    def options(self, state: "State") -> list[Command]:
        return []

    def prompt(self, state: "State") -> str:
        return ""

    def decline(self, state: "State") -> None:
        state.stack.pop()

    def choose(self, state: "State", command: Command) -> None:
        raise NotImplementedError

    def refusal(self, state: "State", command: Command) -> str | None:
        """Why an answer is not among the options, if there is more to say than the prompt."""
        return None

    def may_act(self, state: "State", model: Model, command: Command) -> str | None:
        """Why this model cannot take a general action now."""
        return None

    def rolled(self, state: "State", faces: tuple[int, ...]) -> None:
        """Take the final faces of a roll that this frame called for."""
        raise NotImplementedError

    def copy(self) -> Self:
        return type(self)(*[getattr(self, name) for name in self.__match_args__])  # type: ignore[var-annotated]


@dataclass(slots=True)
class State:
    defs: Definitions = field(metadata=DERIVED, repr=False)
    terrain: Terrain = field(metadata=DERIVED, repr=False)
    crowd: dict[str, int] = field(metadata=DERIVED)
    """How many places are taken in each area."""
    heads: dict[str, dict[str, int]] = field(metadata=DERIVED)
    """How many models each side has in each area."""
    full: Mapping[int, frozenset[str]] = field(metadata=DERIVED)
    """By a model's size, the areas with no room for it."""
    events: list[Event] = field(metadata=DERIVED, repr=False)
    """What the command under way has caused so far."""
    chance: Chance
    models: dict[str, Model]
    purses: dict[str, Purse]
    """By hero, and ``overlord``."""
    stack: list[Frame]
    turn: Amount = 0
    side: Side = "heroes"
    """Whose turn it is. The seat that decides may be the other."""
    seat: str | None = None
    outcome: Outcome | None = None
    river: tuple[TileId, ...] = ()
    recovery: Amount = 0
    chests: tuple[AreaId, ...] = ()
    deck: tuple[ItemId, ...] = ()
    floor: tuple[tuple[AreaId, ItemId], ...] = ()
    doors: tuple[DoorId, ...] = ()
    unlocked: tuple[DoorId, ...] = ()
    gaps: tuple[tuple[AreaId, AreaId], ...] = ()
    tokens: tuple[TokenId, ...] = ()
    worked: tuple[TokenId, ...] = ()
    battered: Mapping[TargetId, Amount] = field(default_factory=dict)
    """Damage on doors and objects."""
    slain: Mapping[TargetId, str] = field(default_factory=dict)
    """What is dead, and which side killed it, if either did."""
    returned: tuple[tuple[ModelId, str], ...] = ()
    """The same for models that have since come back."""
    counters: Mapping[str, int] = field(default_factory=dict)
    secrets: Mapping[str, AreaId] = field(default_factory=dict)
    suspects: Mapping[str, tuple[AreaId, ...]] = field(default_factory=dict)
    """Where each secret may still be, as far as the heroes know."""
    spent_rules: tuple[str, ...] = ()
    """Rules and events that happen once, and have."""

    def copy(self) -> "State":
        twin = State(*_state_fields(self))
        twin.crowd = self.crowd.copy()
        twin.heads = {side: counts.copy() for side, counts in self.heads.items()}
        twin.events = []
        twin.chance = self.chance.copy()
        twin.models = {key: Model(*_model_fields(each)) for key, each in self.models.items()}
        twin.purses = {key: Purse(*_purse_fields(each)) for key, each in self.purses.items()}
        twin.stack = [frame.copy() for frame in self.stack]
        return twin

    def name(self, key: str) -> str:
        return self.defs.name(key)

    def heroes(self) -> list[Model]:
        """Those on the board."""
        models = self.models
        return [models[key] for key in self.defs.heroes if models[key].area]

    def occupants(self, area: str) -> list[Model]:
        return [model for model in self.models.values() if model.area == area]

    def company(self, model: Model, area: str = "") -> tuple[Sequence[Model], Sequence[Model]]:
        """Its other friends and its enemies in its area, or in another."""
        area = area or model.area
        if not area or self.crowd[area] == (model.sheet.size if area == model.area else 0):
            return (), ()
        friends: list[Model] = []
        enemies: list[Model] = []
        for other in self.models.values():
            if other.area == area and other is not model:
                (friends if other.side == model.side else enemies).append(other)
        return friends, enemies

    def faces(self, model: Model, skill: str, area: str = "") -> bool:
        """Whether an enemy with this skill is there."""
        if skill not in self.defs.skills_in_play:
            return False
        return any(skill in enemy.kit.skills for enemy in self.company(model, area)[1])

    def has_room(self, area: str, model: Model) -> bool:
        return area not in self.full[model.sheet.size]

    def life(self, model: Model) -> int:
        if model.absence == DEAD:
            return 0
        return self.purses[model.id].life if model.sheet.hero else model.sheet.life - model.damage

    def funds(self, model: Model) -> int:
        """The gems in the Reserve that pays for this model."""
        payer = model.sheet.payer
        if payer == OVERLORD or (payer and self.models[payer].area):
            return self.purses[payer].reserve
        return 0

    def limit(self, hero: Model, space: str) -> int:
        """The most gems that may lie on one of a hero's action spaces."""
        limit = hero.sheet.limits.get(space, NO_LIMIT)
        if HORROR in self.defs.skills_in_play and limit < NO_LIMIT and self.faces(hero, HORROR):
            return min(limit, HORROR_LIMIT)
        return limit

    def spendable(self, hero: Model, space: str) -> int:
        purse = self.purses[hero.id]
        if not purse.reserve:
            return 0
        room = self.limit(hero, space) - purse.spent.get(space, 0)
        return purse.reserve if purse.reserve < room else room if room > 0 else 0

    def place(self, model: Model, area: str) -> None:
        """Put a model in an area, or off the board, with no rule applied."""
        if model.area:
            self.count(model, model.area, -1)
        if area:
            self.count(model, area, 1)
            model.absence = ""
        model.area = area
        if CONSTRICTION in self.defs.skills_in_play:
            for other in self.models.values():
                if other is model or other.held_by == model.id:
                    other.held_by = ""

    def count(self, model: Model, area: str, change: int) -> None:
        """Keep the derived counts true as a model enters or leaves."""
        self.heads[model.side][area] += change
        taken = self.crowd[area] = self.crowd[area] + change * model.sheet.size
        room = self.defs.capacity[area] - taken
        if room < MONSTER_SIZE or area in self.full[MONSTER_SIZE]:
            self.full = {
                size: areas | {area} if room < size else areas - {area}
                for size, areas in self.full.items()
            }

    def refit(self, model: Model) -> None:
        model.kit = self.defs.kit(model.id, model.carries, model.effects)

    def afflict(self, model: Model, effect: str) -> None:
        if effect not in model.effects:
            model.effects += (effect,)
            self.refit(model)

    def relieve(self, model: Model, *effects: str) -> None:
        model.effects = tuple(effect for effect in model.effects if effect not in effects)
        self.refit(model)

    def update_terrain(self) -> None:
        """Call after a change to doors, locks or gaps."""
        self.terrain = self.defs.terrain(self.doors, self.unlocked, self.gaps)


_state_fields = attrgetter(*(each.name for each in fields(State)))
_model_fields = attrgetter(*(each.name for each in fields(Model)))
_purse_fields = attrgetter(*(each.name for each in fields(Purse)))


def empty_board(defs: Definitions) -> dict[str, Any]:
    """The derived fields of a state before any model is counted."""
    capacity = defs.capacity
    return {
        "defs": defs,
        "events": [],
        "crowd": dict.fromkeys(capacity, 0),
        "heads": {side: dict.fromkeys(capacity, 0) for side in OPPONENT},
        "full": {
            size: frozenset(area for area, room in capacity.items() if room < size)
            for size in (1, MONSTER_SIZE)
        },
    }


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The same, less one of these."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
