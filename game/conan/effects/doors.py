"""Doors and barricades."""

from dataclasses import dataclass

from game.conan.compile import Definitions
from game.conan.effects.fields import Condition, Effect, things
from game.conan.language import condition, effect
from game.conan.rules.doors import remove_door, unlock_door
from game.conan.schema.references import DoorId
from game.conan.scope import Scope
from game.conan.state import State
from game.conan.survey import Setting
from game.script.verbs import Fact


@effect("unlock")
@dataclass(frozen=True, slots=True)
class Unlock(Effect):
    """Unlocks a door."""

    door: DoorId

    def run(self, state: State, scope: Scope) -> None:
        unlock_door(state, self.door, None)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.door)} is unlocked"

    def changes(self) -> list[Fact]:
        return [Fact("door", self.door)]


@effect("open")
@dataclass(frozen=True, slots=True)
class Open(Effect):
    """Removes a door or a barricade."""

    door: DoorId

    def run(self, state: State, scope: Scope) -> None:
        remove_door(state, self.door, None)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.door)} opens"

    def changes(self) -> list[Fact]:
        return [Fact("door", self.door)]


@condition("open")
@dataclass(frozen=True, slots=True)
class AreOpen(Condition):
    """These doors are gone."""

    doors: tuple[DoorId, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return all(door not in state.doors for door in self.doors)

    def describe(self, names: Definitions) -> str:
        return f"{things(names, self.doors)} opened"

    def explain(self, state: State, scope: Scope) -> str:
        return self.describe(state.defs)

    def reads(self) -> list[Fact]:
        return [Fact("door", door) for door in self.doors]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.lack("opens", self.doors)
