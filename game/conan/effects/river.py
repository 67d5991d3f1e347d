"""The River's tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from game.conan.compile import Definitions
from game.conan.constants import OVERLORD
from game.conan.effects.facts import FATE, POSITIONS, RIVER, altered
from game.conan.effects.field_types import Condition, Effect, Variable, model_named, needs_its_model
from game.conan.language import condition, effect, variable
from game.conan.rules.river import Marching, add_tile, move_tile, place_of, remove_tile
from game.conan.schema.references import TileId, TileOrModelId, WhoId
from game.conan.schema.scenario import nicknames
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import titled
from game.core.schema import Slugged
from game.script.values import Number, Span, evaluate, in_words
from game.script.verbs import Fact, Verb, Written

_FRONT, _END = 1, 999
_ENDS = {"front": _FRONT, "end": _END}


def _read_place(compiler: Any, written: Any) -> Number:
    place: Number = _ENDS.get(str(written)) or compiler.value(written)
    return place


def _place_schema(language: Any) -> Any:
    return Annotated[Literal["front", "end"], Slugged] | language.schemas.value(1, 99)


RiverPlace = Annotated[Number, Written(_place_schema, _read_place)]
"""``front``, ``end``, or a place counted from 1."""


@dataclass(frozen=True, slots=True)
class OnTile(Verb):
    tile: TileOrModelId

    def meant(self, state: State, scope: Scope) -> str:
        """A model stands for the foremost of its tiles in the River, if any."""
        if self.tile in state.defs.tiles:
            return self.tile
        model = model_named(state, scope, self.tile)
        return next((tile for tile in state.river if model and tile in model.sheet.tiles), "")

    def subject(self, names: Definitions) -> str:
        if self.tile in names.tiles:
            return f"the tile {names.name(self.tile)}"
        return f"{names.model_name(self.tile)}'s tile"

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_its_model(compiler, self.tile)


@effect("add-tile")
@dataclass(frozen=True, slots=True)
class AddTile(Effect):
    """A waiting tile joins the end of the River, and its models appear."""

    tile: TileId

    def run(self, state: State, scope: Scope) -> None:
        add_tile(state, self.tile)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.tile)} joins the River"

    def changes(self) -> list[Fact]:
        return [Fact("tile", self.tile), *altered(RIVER, FATE, POSITIONS)]

    def faults(self, compiler: Any) -> Iterator[str]:
        starts_there = any(self.tile == tile.key for tile in compiler.scenario.overlord.river)
        if starts_there and not compiler.uses("remove-tile", "replace-tile"):
            yield 'that tile is already in the River; list it under "waiting"'


@effect("move-tile")
@dataclass(frozen=True, slots=True)
class MoveTile(OnTile, Effect):
    """A tile goes to the "end" of the River, to its "front", or to a place counted from 1."""

    short = "tile"

    to: RiverPlace = _END

    def run(self, state: State, scope: Scope) -> None:
        move_tile(state, self.meant(state, scope), evaluate(self.to, state, scope))

    def describe(self, names: Definitions) -> str:
        ends = [f"the {word}" for word, place in _ENDS.items() if place == self.to]
        place = ends[0] if ends else f"place {in_words(self.to, names)}"
        return f"{self.subject(names)} goes to {place} of the River"

    def changes(self) -> list[Fact]:
        return [RIVER]


@effect("remove-tile")
@dataclass(frozen=True, slots=True)
class RemoveTile(OnTile, Effect):
    """A tile leaves the River. Its models stay where they are."""

    def run(self, state: State, scope: Scope) -> None:
        remove_tile(state, self.meant(state, scope))

    def describe(self, names: Definitions) -> str:
        return f"{self.subject(names)} leaves the River"

    def changes(self) -> list[Fact]:
        return [RIVER]


@effect("replace-tile")
@dataclass(frozen=True, slots=True)
class ReplaceTile(OnTile, Effect):
    """A waiting tile takes the place of one in the River, and its models appear."""

    with_: TileId

    def run(self, state: State, scope: Scope) -> None:
        tile = self.meant(state, scope)
        if tile != self.with_ and (place := place_of(state, tile)):
            remove_tile(state, tile)
            add_tile(state, self.with_)
            move_tile(state, self.with_, place)

    def describe(self, names: Definitions) -> str:
        return f"the tile {names.name(self.with_)} takes the place of {self.subject(names)}"

    def changes(self) -> list[Fact]:
        return [RIVER, Fact("tile", self.with_), *altered(FATE, POSITIONS)]

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from OnTile.faults(self, compiler)
        if self.tile == self.with_:
            yield "a tile cannot take its own place"


@condition("in-river")
@dataclass(frozen=True, slots=True)
class InRiver(OnTile, Condition):
    """A tile is in the River, perhaps at such a "place", counted from 1."""

    short = "tile"

    place: Span | None = None

    def holds(self, state: State, scope: Scope) -> bool:
        place = place_of(state, self.meant(state, scope))
        return bool(place) and (self.place is None or self.place.holds(place, state, scope))

    def describe(self, names: Definitions) -> str:
        place = f", at place {self.place.describe(names)}" if self.place else ""
        return f"{self.subject(names)} is in the River{place}"

    def deny(self, names: Definitions) -> str:
        return self.describe(names).replace(" is in the River", " is not in the River")

    def consults(self) -> list[Fact]:
        return [RIVER]


@variable("place-of")
@dataclass(frozen=True, slots=True)
class PlaceOf(OnTile, Variable):
    """A tile's place in the River, from 1; or 0 if it is not there."""

    def value(self, state: State, scope: Scope) -> int:
        return place_of(state, self.meant(state, scope))

    def describe(self, names: Definitions) -> str:
        return f"the place of {self.subject(names)} in the River"

    def consults(self) -> list[Fact]:
        return [RIVER]


@effect("march")
@dataclass(frozen=True, slots=True)
class March(Effect):
    """The Overlord activates one such tile without paying."""

    group: WhoId

    def run(self, state: State, scope: Scope) -> None:
        state.stack.append(Marching(self.group))

    def describe(self, names: Definitions) -> str:
        return f"activate a {titled(self.group)} tile without paying"

    def changes(self) -> list[Fact]:
        return [Fact("activation", self.group), *altered(RIVER)]

    def faults(self, compiler: Any) -> Iterator[str]:
        overlord = compiler.scenario.overlord
        tiles = [t for t in overlord.tiles if t.count or t.models_of]
        if self.group not in (OVERLORD, *(name for t in tiles for name in (t.unit, *nicknames(t)))):
            yield "a march takes one of the Overlord's tiles, units or tags"
