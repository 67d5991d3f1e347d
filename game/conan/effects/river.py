"""The River, and reinforcements."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.conan.compile import Definitions
from game.conan.constants import OVERLORD
from game.conan.effects.fields import Effect
from game.conan.language import effect
from game.conan.rules.river import Marching, Reinforcing, add_tile
from game.conan.schema.references import TileId, WhoId
from game.conan.schema.scenario import nicknames
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import counted, titled
from game.script.values import Quantity, quantity
from game.script.verbs import Fact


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
        return [Fact("tile", self.tile)]

    def faults(self, compiler: Any) -> Iterator[str]:
        if any(self.tile == tile.key for tile in compiler.scenario.overlord.river):
            yield 'that tile is already in the River; list it under "waiting"'


@effect("reinforce")
@dataclass(frozen=True, slots=True)
class Reinforce(Effect):
    """Reinforcement points, to be spent at once."""

    points: Quantity

    def run(self, state: State, scope: Scope) -> None:
        state.stack.append(Reinforcing(quantity(self.points, state, scope)))

    def describe(self, names: Definitions) -> str:
        if isinstance(self.points, int):
            return counted(self.points, "reinforcement point")
        return f"reinforcement points: {self.points.describe(names)}"

    def changes(self) -> list[Fact]:
        return [Fact("reinforcements")] if self.points else []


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
        return [Fact("activation", self.group)]

    def faults(self, compiler: Any) -> Iterator[str]:
        overlord = compiler.scenario.overlord
        tiles = [tile for tile in [*overlord.river, *overlord.waiting] if tile.at or tile.models_of]
        if self.group not in (OVERLORD, *(name for t in tiles for name in (t.unit, *nicknames(t)))):
            yield "a march takes one of the Overlord's tiles, units or tags"
