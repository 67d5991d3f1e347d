"""What a spell or an action can be aimed at. Its steps know that as "them", "here" or "it"."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

from game.conan import constants as w
from game.conan import stats
from game.conan.action_terms import Use
from game.conan.commands import Command, make_command, with_gems
from game.conan.compile import Definitions
from game.conan.definitions import Item
from game.conan.effects.field_types import Whoever, things
from game.conan.language import target
from game.conan.rules.casting import surcharge
from game.conan.rules.forced_movement import Walks, forced_walks, harmless_walks, hops
from game.conan.rules.inventory import can_carry
from game.conan.rules.movement import stuck_refusal
from game.conan.rules.targeting import is_targetable
from game.conan.schema.references import ItemId
from game.conan.scope import Kind, Scope
from game.conan.state import Model, State
from game.conan.survey import Setting
from game.conan.terrain import Terrain
from game.core.names import slug
from game.core.schema import Count, Slugged
from game.script.conditions import Test
from game.script.values import NEVER, Quantity, Range, Span, in_words, quantity
from game.script.verbs import UNWRITTEN, Verb

_SPELL: Kind = "spell"
_WHOM = {"enemy": "an enemy", "friend": "a friend", "any": "another model"}


class Target(Verb):
    """``describe`` follows "is cast on". Whoever takes an action counts as its caster."""

    __slots__ = ()

    by_the_area: ClassVar[bool] = False
    """Whether the cost is paid for each area moved."""
    picks_a_model: ClassVar[bool] = False

    @property
    def takes_gems(self) -> bool:
        """Whether its commands name a number of gems."""
        return self.by_the_area

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        """Given the most gems that could go on the card."""
        raise NotImplementedError

    def scope(self, state: State, use: Use, command: Command) -> Scope:
        amount = command.gems // use.cost if self.by_the_area else command.gems
        if not self.picks_a_model:
            return Scope(command.model, command.target, "", amount, item=command.item)
        return Scope(command.target, command.area or state.area_of(command.target), "", amount)

    def refusal(self, state: State, caster: Model) -> str | None:
        """Why the caster can pick nothing, if there is more to say than what it takes."""
        return None


@target("model")
@dataclass(frozen=True, slots=True, eq=False)
class OnModel(Target):
    """One model: an "enemy", unless "side" is "friend" or "any". A bare name is "who", on any side.
    With "gems", the caster also names how many, up to that, of its spare gems.
    """

    picks_a_model = True
    short = "side"

    side: Annotated[Literal["enemy", "friend", "any"], Slugged] = "enemy"
    itself: bool = False
    who: Whoever = None
    in_sight: bool = False
    distance: Span | None = None
    """In areas that touch, through walls too."""
    attack: bool = False
    """Whether all that shields a model from attacks shields it from this."""
    gems: Quantity | None = None
    if_: Test | None = None
    varies: bool = field(default=True, metadata=UNWRITTEN)
    """Whether more than sides and places decide whom it can pick."""

    @classmethod
    def expanded(cls, value: Any) -> Any:
        if isinstance(value, str) and slug(value) in _WHOM:
            return {"side": value}
        return {"side": "any", "itself": True, "who": value}

    def compiled(self, compiler: Any) -> Self:
        varies = (
            self.if_
            or (self.who and self.who.roles)
            or (self.distance and any(self.distance.parts()))
        )
        return replace(self, varies=bool(varies))

    @property
    def takes_gems(self) -> bool:
        return self.by_the_area or self.gems is not None

    def models(self, state: State, caster: Model) -> list[Model]:
        areas, models = _areas_within(self, state.terrain, caster.area), state.models
        keys = _candidates(self, state.defs, caster.id)
        found = [model for key in keys if (model := models[key]).area in areas]
        if state.defs.mixes_sides and self.side != "any":
            is_wanted = state.is_friend if self.side == "friend" else state.may_attack
            found = [model for model in found if is_wanted(caster, model)]
        if stats.TARGETABLE in state.rulebook.modified:
            kind, side = _SPELL if self.attack else None, caster.side
            found = [m for m in found if m.side == side or is_targetable(state, caster, m, kind)]
        if self.varies:
            return [model for model in found if self._fits(state, caster, model)]
        return found

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        models = self.models(state, caster)
        if self.gems is None:
            return [make_command(use.verb, caster.id, use.id, model.id) for model in models]
        if not models:
            return []
        extra = surcharge(state, caster) if use.verb == "cast" else 0
        spare = state.funds(caster) - use.cost - extra
        gems = min(spare, quantity(self.gems, state, Scope(owner=caster.id)))
        return [each for m in models for each in with_gems(gems, use.verb, caster.id, use.id, m.id)]

    def describe(self, names: Definitions) -> str:
        whom = f"{'the caster or ' if self.itself else ''}{_WHOM[self.side]}"
        if self.who:
            named = self.who.describe(names)
            whom = named if self.side == "any" and self.itself else f"{whom} ({named})"
        words = [
            whom,
            self.in_sight and "in sight",
            self.distance and _how_far(self.distance, names),
            self.if_ and f"if {self.if_.describe(names)}",
            self.gems is not None
            and f"with up to {in_words(self.gems, names)} gems left in Reserve",
        ]
        return " ".join(word for word in words if isinstance(word, str))

    def obstacle(self, setting: Setting) -> str | None:
        defs = setting.survey.defs
        if any(_candidates(self, defs, key) for key in setting.owners if key in defs.sheets):
            return None
        return (
            f'its target is {_WHOM[self.side]}, and none fits; "side" may be enemy, friend or any'
        )

    def _fits(self, state: State, caster: Model, model: Model) -> bool:
        scope = Scope(model.id, model.area, owner=caster.id)
        away = state.defs.board.distances(caster.area).get(model.area, NEVER)
        return (
            (self.distance is None or self.distance.holds(away, state, scope))
            and (self.who is None or self.who.includes(state, scope, model.id))
            and (self.if_ is None or self.if_.holds(state, scope))
        )


@lru_cache(maxsize=1024)
def _candidates(target: OnModel, defs: Definitions, caster: str) -> tuple[str, ...]:
    """The models that it could ever pick."""
    own = defs.sheets[caster].side
    sides = {"friend": [own], "enemy": [w.OPPONENT[own]], "any": [w.OPPONENT[own], own]}
    return tuple(
        key
        for side in sides["any" if defs.mixes_sides else target.side]
        for key in defs.sides[side]
        if (target.itself or key != caster)
        and (target.who is None or target.who.possible(defs, caster, key))
    )


@lru_cache(maxsize=4096)
def _areas_within(target: OnModel, terrain: Terrain, origin: str) -> frozenset[str]:
    areas = terrain.sight(origin) if target.in_sight else terrain.board.areas
    distance, away = target.distance, terrain.board.distances(origin)
    if distance is None or any(distance.parts()):
        return frozenset(areas)
    return frozenset(area for area in areas if distance.holds(away.get(area, NEVER), None, None))


def _how_far(distance: Range, names: Definitions) -> str:
    if distance.at_least is None and distance.at_most is not None:
        return f"within {in_words(distance.at_most, names)} areas"
    near = {Range(0, 0): "in the caster's area", Range(1, 1): "in an adjacent area"}
    return near.get(distance, f"{distance.describe(names)} areas away")


@target("walk")
@dataclass(frozen=True, slots=True, eq=False)
class OnWalk(OnModel):
    """A model, and an area that it could walk to unhurt. The cost is for each border."""

    by_the_area = True

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        options: list[Command] = []
        terrain, full, steps = state.terrain, state.full, most // use.cost
        for model in self.models(state, caster):
            kit = model.kit
            if kit.footloose and kit.steady and kit.gait.wooden_wall >= NEVER:  # the usual case
                walks = harmless_walks(
                    terrain, model.area, kit.gait, full[model.sheet.size], (), (), steps
                )
            else:
                walks = forced_walks(state, model, steps)
            options += _walk_commands(caster.id, use, model.id, walks)
        return options

    def describe(self, names: Definitions) -> str:
        where = "to= an area that it could walk to unhurt, for exactly a gem a border"
        return f"{OnModel.describe(self, names)}, and takes it {where}"


@lru_cache(maxsize=1 << 14)
def _walk_commands(caster: str, use: Use, model: str, walks: Walks) -> list[Command]:
    return [
        make_command(use.verb, caster, use.id, model, area=area, gems=len(walk) * use.cost)
        for area, walk in walks.items()
    ]


@target("area")
@dataclass(frozen=True, slots=True)
class OnArea(Target):
    """An area: one in sight, unless "in-sight" is false, and perhaps at some "distance"."""

    in_sight: bool = True
    distance: Span | None = None

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        board = state.defs.board
        areas = state.terrain.sight(caster.area) if self.in_sight else tuple(board.areas)
        if span := self.distance:
            away, scope = board.distances(caster.area), Scope(caster.id, owner=caster.id)
            areas = tuple(a for a in areas if a in away and span.holds(away[a], state, scope))
        return _on_areas(caster.id, use, areas)

    def describe(self, names: Definitions) -> str:
        area = "an area in sight" if self.in_sight else "an area"
        return f"{area} at a distance of {self.distance.describe(names)}" if self.distance else area


@lru_cache(maxsize=1024)
def _on_areas(caster: str, use: Use, areas: tuple[str, ...]) -> list[Command]:
    return [make_command(use.verb, caster, use.id, area) for area in areas]


@target("jump")
@dataclass(frozen=True, slots=True)
class OnJump(Target):
    """Another area with room for the caster, through anything. The cost is for each area."""

    by_the_area = True

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        reach = tuple(hops(state, caster, most // use.cost).items())
        return _jump_commands(caster.id, use, reach)

    def refusal(self, state: State, caster: Model) -> str | None:
        return stuck_refusal(state, caster, stats.IMMOBILE, stats.SNARE)

    def describe(self, names: Definitions) -> str:
        return "another area with room, for exactly a gem an area"


@lru_cache(maxsize=4096)
def _jump_commands(caster: str, use: Use, reach: tuple[tuple[str, int], ...]) -> list[Command]:
    return [make_command(use.verb, caster, use.id, area, gems=n * use.cost) for area, n in reach]


@target("object")
@dataclass(frozen=True, slots=True)
class OnObject(Target):
    """An object on the ground in sight, of at most this load, that a hero could carry."""

    load: Count

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        sight = state.terrain.sight(caster.area)
        return [
            make_command(use.verb, caster.id, use.id, area, item=item)
            for area, item in dict.fromkeys(state.floor)
            if area in sight
            and state.defs.items[item].load <= self.load
            and can_carry(state, caster, item)
        ]

    def describe(self, names: Definitions) -> str:
        return "an area in sight and item=, a light object there"


@target("item")
@dataclass(frozen=True, slots=True)
class OnItem(Target):
    """One of the model's own items: any, one of a "kind", or one "among" those listed."""

    short = "kind"

    kind: Annotated[Literal["any", "weapon", "melee", "ranged"], Slugged] = "any"
    among: tuple[ItemId, ...] = ()

    def options(self, state: State, caster: Model, use: Use, most: int) -> list[Command]:
        return [
            make_command(use.verb, caster.id, use.id, item.id)
            for item in caster.kit.items
            if self._fits(item)
        ]

    def scope(self, state: State, use: Use, command: Command) -> Scope:
        return Scope(command.model, state.area_of(command.model), item=command.target)

    def describe(self, names: Definitions) -> str:
        kind = {"any": "items", "weapon": "weapons"}.get(self.kind, f"{self.kind} weapons")
        return f"one of its own {kind}" + (f" ({things(names, self.among)})" if self.among else "")

    def _fits(self, item: Item) -> bool:
        dice = {"weapon": item.melee + item.ranged, w.MELEE: item.melee, w.RANGED: item.ranged}
        return bool(dice.get(self.kind, True)) and (not self.among or item.base in self.among)
