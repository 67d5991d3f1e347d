"""The whole state of a Conan game.

Fields hold ids and immutable values. A tuple or mapping is replaced, never changed, so that a
copy can share it. Only models, purses, frames and the head counts are copied.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from game.conan import stats
from game.conan.commands import Command
from game.conan.compile import Definitions
from game.conan.constants import DEAD, FLED, HEROES, OPPONENT, OVERLORD
from game.conan.definitions import (
    MONSTER_SIZE,
    NO_LIMIT,
    UNCHANGED,
    Gait,
    Guise,
    Kit,
    Sheet,
    Status,
    gait_of,
)
from game.conan.events import SecretRevealed, Unveiled
from game.conan.purse import Purse
from game.conan.scope import FRAMES, Blow, Loop, Scope, Task
from game.conan.terrain import Terrain
from game.core.references import refers
from game.engine import frames
from game.engine.records import (
    DERIVED,
    Amount,
    AreaId,
    AreaIdOrNone,
    ModelId,
    ModelIdOrNone,
    copier,
    without,
)
from game.engine.stats import Stat
from game.script import state as scripted
from game.script.effects import Block
from game.script.scope import Grant

# What these say is checked only when a save is read.
ItemId = Annotated[str, refers("item"), Field(min_length=1)]
TileId = Annotated[str, refers("tile"), Field(min_length=1)]
DoorId = Annotated[str, refers("door"), Field(min_length=1)]
TokenId = Annotated[str, refers("token"), Field(min_length=1)]
TargetId = Annotated[str, refers("target"), Field(min_length=1)]
"""A model, or a door or object with life."""
AnswerId = Annotated[str, refers("answer"), Field(min_length=1)]
"""What a secret is: an area, a model or a card."""
CardId = Annotated[str, refers("card"), Field(min_length=1)]
DieId = Annotated[str, refers("die"), Field(min_length=1)]
BorderKind = Literal["open", "wall", "wooden-wall", "flap", "boulders"]
Side = Literal["heroes", "overlord"]
Absence = Literal["", "dead", "fled", "waiting"]


@dataclass(slots=True)
class Model:
    id: str = field(metadata=DERIVED)
    side: str = field(metadata=DERIVED)
    sheet: Sheet = field(metadata=DERIVED, repr=False)
    kit: Kit = field(metadata=DERIVED, repr=False)
    area: AreaIdOrNone = ""
    absence: Absence = ""
    """Why it has no area."""
    damage: Amount = 0
    """A unit's wounds. A hero's are gems."""
    carries: tuple[ItemId, ...] = ()
    stance: Literal["", "aggressive", "cautious"] = ""
    statuses: tuple[Status, ...] = ()
    """Sorted."""
    provoked: tuple[ModelId, ...] = ()
    """Whom it has attacked, if any of its rules asks."""
    leader: ModelIdOrNone = ""
    """The hero who last led it."""
    guise: Guise = UNCHANGED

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
class State(scripted.State):
    defs: Definitions = field(metadata=DERIVED, repr=False)
    terrain: Terrain = field(metadata=DERIVED, repr=False)
    crowd: dict[str, int] = field(metadata=DERIVED)
    """How many places are taken in each area."""
    heads: dict[str, dict[str, int]] = field(metadata=DERIVED)
    """How many models each side has in each area."""
    capacity: Mapping[str, int] = field(metadata=DERIVED)
    full: Mapping[int, frozenset[str]] = field(metadata=DERIVED)
    """By a model's size, the areas with no room for it."""
    sides: Mapping[str, Sequence[str]] = field(metadata=DERIVED, repr=False)
    """The models that are on each side now."""
    models: dict[str, Model]
    purses: dict[str, Purse]
    """By hero, and ``overlord``."""
    side: Side = "heroes"
    """Whose turn it is. The seat that decides may be the other."""
    river: tuple[TileId, ...] = ()
    recovery: Amount = 0
    chests: tuple[AreaId, ...] = ()
    deck: tuple[ItemId, ...] = ()
    floor: tuple[tuple[AreaId, ItemId], ...] = ()
    doors: tuple[DoorId, ...] = ()
    unlocked: tuple[DoorId, ...] = ()
    gaps: tuple[tuple[AreaId, AreaId], ...] = ()
    locked: tuple[DoorId, ...] = ()
    """The doors that a rule has locked."""
    rebuilt: tuple[tuple[AreaId, AreaId, BorderKind], ...] = ()
    """The borders that a rule has changed."""
    marks: tuple[tuple[AreaId, Annotated[str, refers("mark"), Field(min_length=1)]], ...] = ()
    tokens: tuple[TokenId, ...] = ()
    worked: tuple[TokenId, ...] = ()
    battered: Mapping[TargetId, Amount] = field(default_factory=dict)
    """Damage on doors and objects."""
    slain: Mapping[TargetId, str] = field(default_factory=dict)
    """What is dead, and which side killed it, if either did."""
    returned: tuple[tuple[ModelId, str], ...] = ()
    """The same for models that have since come back."""
    acted: tuple[tuple[ModelId, Annotated[str, refers("script")]], ...] = ()
    """Each try in this turn at a special action that has a limit."""
    moves: Mapping[ModelId, Amount] = field(default_factory=dict)
    """The areas that each model has entered since its side's turn began, if any rule asks."""
    escaped: tuple[ModelId, ...] = ()
    """The units that fled by an exit."""
    counters: Mapping[str, int] = field(default_factory=dict)
    secrets: Mapping[str, AnswerId] = field(default_factory=dict)
    """The answer to each secret. One that chance picks has none until it is revealed."""
    suspects: Mapping[str, tuple[AnswerId, ...]] = field(default_factory=dict)
    """What each secret may still be, as far as the heroes know."""
    decks: Mapping[str, tuple[CardId, ...]] = field(default_factory=dict)
    """The cards that are left in each named deck, sorted."""

    def copy(self) -> "State":
        twin = scripted.State.copy(self)
        twin.crowd = self.crowd.copy()
        twin.heads = {HEROES: self.heads[HEROES].copy(), OVERLORD: self.heads[OVERLORD].copy()}
        twin.models = {key: _copy_model(each) for key, each in self.models.items()}
        twin.purses = {key: _copy_purse(each) for key, each in self.purses.items()}
        return twin

    def grants(self, model: str) -> Mapping[str, Grant]:
        return self.models[model].kit.grants

    def lends(self, scope: Scope, model: str, ability: str) -> Grant | None:
        """A weapon's rules hold throughout its attack, though it has been thrown."""
        weapon = self.defs.items.get(scope.blow.means) if scope.blow and scope.by == model else None
        return Grant(ability, weapon.name) if weapon and ability in weapon.abilities else None

    def area_of(self, model: str) -> str:
        return self.models[model].area

    def is_at(self, place: str, area: str) -> bool:
        """If the place is a secret, asking reveals it or rules the area out."""
        if place not in self.suspects:
            return self.secrets.get(place, place) == area
        if area not in self.suspects[place]:
            return False
        if self._look_up(place) == area:
            self._reveal(place, area)
            return True
        self.suspects = {**self.suspects, place: without(self.suspects[place], area)}
        return False

    def locate(self, place: str, scope: Scope) -> str:
        """The area that a rule means: its own if it names none. A secret one comes out."""
        if place in self.suspects:
            self._reveal(place, self._look_up(place))
        return self.secrets.get(place, place) or scope.here

    def _look_up(self, secret: str) -> str:
        if self.defs.secrets[secret].random:
            return self.chance.pick(self.suspects[secret])
        area = self.chance.uncover(self.secrets[secret], self.suspects[secret], OVERLORD)
        self.secrets = {**self.secrets, secret: area}
        return area

    def _reveal(self, secret: str, answer: str) -> None:
        self.suspects = {key: areas for key, areas in self.suspects.items() if key != secret}
        self.secrets = {**self.secrets, secret: answer}
        news = SecretRevealed if self.defs.secrets[secret].kind == "area" else Unveiled
        self.events.append(news(secret, answer))

    def stat(
        self, model: Model, key: str, area: str = "", blow: Blow | None = None, by: str = ""
    ) -> Any:
        """A stat's value: where the model is or in ``area``, in an attack, or against ``by``."""
        kit = model.kit
        if key in kit.fixed:
            return kit.fixed[key]
        return kit.stats.value(key, self, _scope(model, area, blow, by))

    def modified(
        self,
        model: Model,
        key: str,
        base: Any,
        area: str = "",
        blow: Blow | None = None,
        by: str = "",
    ) -> Any:
        """A stat whose base depends on the position."""
        if key not in model.kit.stats.modifiers:
            return base
        return model.kit.stats.value(key, self, _scope(model, area, blow, by), base)

    def for_task(self, model: Model, key: str, base: int, *doing: str) -> int:
        """A difficulty or a cost. ``doing`` is the kind of task, and its id if it has one."""
        if key not in model.kit.stats.modifiers:
            return base
        figure: int = model.kit.stats.value(
            key, self, Task(model.id, model.area, doing=doing), base
        )
        return figure

    def figure(self, key: str, base: int, area: str = "") -> Stat:
        """A stat of an area, or of the game itself."""
        if key not in self.rulebook.modified:
            return Stat(base, ())
        return self.rulebook.impersonal.stat(key, self, Scope(here=area), base)

    def loop(self, block: Block, scopes: tuple[Scope, ...]) -> None:
        self.stack.append(Loop(block.id, scopes))

    def explain(
        self, model: Model, key: str, area: str = "", blow: Blow | None = None, by: str = ""
    ) -> Stat:
        """A stat with its causes."""
        return model.kit.stats.stat(key, self, _scope(model, area, blow, by))

    def gait(self, model: Model, area: str = "") -> Gait:
        kit = model.kit
        if kit.steady:
            return kit.gait
        figures = (self.stat(model, key, area) for key in stats.GAIT)
        return gait_of(*figures, kit.gait.keys, kit.gait.shut)

    def name(self, key: str) -> str:
        return self.defs.name(key)

    def heroes(self) -> list[Model]:
        """The heroes on the board."""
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
        if stats.NEUTRAL in self.rulebook.modified:
            friends = [other for other in friends if self.neither_neutral(model, other)]
            enemies = [other for other in enemies if self.neither_neutral(model, other)]
        return friends, enemies

    def neither_neutral(self, one: Model, other: Model) -> bool:
        """Whether neither is neutral, so that they are either friends or enemies."""
        return not (self.stat(one, stats.NEUTRAL) or self.stat(other, stats.NEUTRAL))

    def is_friend(self, model: Model, other: Model) -> bool:
        return other is model or (other.side == model.side and self.neither_neutral(model, other))

    def may_attack(self, model: Model, other: Model) -> bool:
        """Whether the other is on the other side, or neutral."""
        return other.side != model.side or (other is not model and self.stat(other, stats.NEUTRAL))

    def has_room(self, area: str, model: Model) -> bool:
        return area not in self.closed_to(model)

    def closed_to(self, model: Model) -> frozenset[str]:
        """The areas that are too full for it, or that a mark keeps it out of."""
        full, gait = self.full[model.sheet.size], model.kit.gait
        return full | self.terrain.barred(gait) if gait.shut else full

    def life(self, model: Model) -> int:
        if model.absence == DEAD:
            return 0
        if model.sheet.hero:
            return self.purses[model.id].life
        if stats.LIFE in model.kit.stats.modifiers:  # Losing a bonus never kills.
            return max(1, self.full_life(model) - model.damage)
        return model.sheet.life - model.damage

    def full_life(self, model: Model) -> int:
        life = model.sheet.life
        return life if model.sheet.hero else int(self.modified(model, stats.LIFE, life))

    def payer(self, model: Model) -> str:
        """Whose gems it spends now: the Overlord's, its own, a leader's, or nobody's."""
        if model.sheet.hero:
            return model.id
        if model.side == OVERLORD:
            return OVERLORD
        leaders = model.sheet.leaders
        for key in (model.leader, *(self.defs.leaders if leaders is None else leaders)):
            if key and self.models[key].area:
                return key
        return ""

    def purse_of(self, model: Model) -> Purse:
        """Its payer's; or an empty one, if nobody pays for it."""
        return self.purses.get(self.payer(model)) or Purse(0, 0)

    def funds(self, model: Model) -> int:
        """The gems in the Reserve that pays for this model."""
        if model.sheet.hero:
            return self.purses[model.id].reserve if model.area else 0
        purse = self.purses[OVERLORD] if model.side == OVERLORD else self.purse_of(model)
        return purse.reserve

    def limit(self, hero: Model, space: str) -> int:
        """The most gems that may lie on one of a hero's action spaces."""
        limit: int = self.stat(hero, stats.LIMITS[space]) if space in stats.LIMITS else NO_LIMIT
        return limit

    def spendable(self, hero: Model, space: str) -> int:
        purse = self.purses[hero.id]
        if not purse.reserve:
            return 0
        key, fixed = stats.LIMITS[space], hero.kit.fixed
        room: int = fixed[key] if key in fixed else self.stat(hero, key)
        if space in purse.spent:
            room -= purse.spent[space]
        return purse.reserve if purse.reserve < room else room if room > 0 else 0

    def place(self, model: Model, area: str) -> None:
        """Put a model in an area, or off the board, with no rule applied."""
        if model.area:
            self.count(model, model.area, -1)
        if area:
            self.count(model, area, 1)
            model.absence = ""
        model.area = area

    def count(self, model: Model, area: str, change: int) -> None:
        """Keep the derived counts true as a model enters or leaves."""
        self.heads[model.side][area] += change
        taken = self.crowd[area] = self.crowd[area] + change * model.sheet.size
        room = self.capacity[area] - taken
        if room < MONSTER_SIZE or area in self.full[MONSTER_SIZE]:
            self._update_full(area, room)

    def _update_full(self, area: str, room: int) -> None:
        for size, areas in self.full.items():
            if (room < size) != (area in areas):
                self.full = {**self.full, size: areas ^ {area}}

    def refit(self, model: Model) -> None:
        """Call after a change to what it carries, to its statuses or to its guise."""
        if self.defs.sheets_vary:
            self._recast(model, self.defs.sheet(model.id, model.guise, model.statuses))
        kit = model.kit = self.defs.kit(model.id, model.carries, model.statuses, None, model.sheet)
        if stats.SKILLS not in kit.fixed:
            skills = self.stat(model, stats.SKILLS)
            model.kit = self.defs.kit(model.id, model.carries, model.statuses, skills, model.sheet)

    def _recast(self, model: Model, sheet: Sheet) -> None:
        if sheet is model.sheet:
            return
        area = model.area
        self.place(model, "")
        model.side, model.sheet = sheet.side, sheet
        self.place(model, area)
        self.update_sides()

    def update_sides(self) -> None:
        models = self.models.values()
        self.sides = {side: [m.id for m in models if m.side == side] for side in OPPONENT}

    def update_capacity(self) -> None:
        """Call after any change, if a rule modifies it. Nobody must leave an area that shrinks."""
        if stats.CAPACITY in self.rulebook.modified:
            usual = self.defs.capacity.items()
            self.capacity = {area: self.figure(stats.CAPACITY, n, area).value for area, n in usual}
            self.full = {
                size: frozenset(a for a, n in self.capacity.items() if n - self.crowd[a] < size)
                for size in self.full
            }

    def update_terrain(self) -> None:
        """Call after a change to doors, locks, borders or marks."""
        marks = tuple([each for each in self.marks if self.defs.marks[each[1]].is_terrain])
        self.terrain = self.defs.terrain(
            self.doors, self.unlocked, self.gaps, self.locked, self.rebuilt, marks
        )


_copy_model, _copy_purse = copier(Model), copier(Purse)


def _scope(model: Model, area: str, blow: Blow | None, by: str) -> Scope:
    return Scope(model.id, area or model.area, blow.model if blow else by, 0, "", "", blow)


@dataclass(slots=True)
class Frame(frames.Frame[State, Command]):
    kinds = FRAMES

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        """Why a model on the board cannot take one of its ``actions`` now."""
        return None

    def refusal(self, state: State, command: Command) -> str | None:
        if command.verb not in self.actions:
            return self.answer_refusal(state, command)
        if (model := state.models.get(command.model)) is None:
            return None
        if model.area:
            return self.may_act(state, model, command)
        fate = {DEAD: "is dead", FLED: "has fled"}.get(model.absence, "is not in play yet")
        return f"{model.sheet.name} {fate}"

    def attack_made(self, state: State, model: Model) -> None:
        """A model has made one of its attacks, or done something in place of one."""

    def spell_cast(self, state: State) -> None:
        """One of the spells that it offered has been paid for."""

    def answer_refusal(self, state: State, command: Command) -> str | None:
        """Why one of its ``answers`` is not on offer."""
        return None
