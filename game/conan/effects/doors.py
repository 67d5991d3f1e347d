"""Doors, barricades and borders."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from game.conan.compile import Definitions
from game.conan.effects.facts import FATE, WOUNDS, altered
from game.conan.effects.field_types import Achievement, Effect, things
from game.conan.language import condition, effect
from game.conan.rules.doors import close_door, lock_door, rebuild, remove_door, unlock_door
from game.conan.schema.references import DoorId
from game.conan.schema.scenario import Between, door_id
from game.conan.scope import Scope
from game.conan.state import BorderKind, State
from game.conan.survey import Setting
from game.core.board import pair
from game.core.names import listed
from game.core.schema import Slugged
from game.script.verbs import Altered, Fact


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
        return [Fact("door", self.door), Altered("border")]


@effect("close")
@dataclass(frozen=True, slots=True)
class Close(Effect):
    """Puts back a door or a barricade, whole."""

    door: DoorId

    def run(self, state: State, scope: Scope) -> None:
        close_door(state, self.door)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.door)} closes"

    def changes(self) -> list[Fact]:
        return [Fact("door", self.door), *altered(Fact("border"), FATE, WOUNDS)]


@effect("lock")
@dataclass(frozen=True, slots=True)
class Lock(Effect):
    """Locks a door."""

    door: DoorId

    def run(self, state: State, scope: Scope) -> None:
        lock_door(state, self.door)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.door)} is locked"

    def changes(self) -> list[Fact]:
        return [Altered("door", self.door)]

    def faults(self, compiler: Any) -> Iterator[str]:
        if self.door in map(door_id, compiler.scenario.barricades):
            yield "a barricade has no lock"


@effect("border")
@dataclass(frozen=True, slots=True)
class ChangeBorder(Effect):
    """The border "between" two areas "becomes" open, a wall, a wooden wall, a flap or boulders."""

    between: Between
    becomes: Annotated[BorderKind, Slugged]

    def run(self, state: State, scope: Scope) -> None:
        rebuild(state, pair(*self.between), self.becomes)

    def describe(self, names: Definitions) -> str:
        areas = listed([names.label(area) for area in self.between])
        return f"the border of {areas} becomes: {self.becomes.replace('-', ' ')}"

    def changes(self) -> list[Fact]:
        return [Fact("border", self.becomes), Altered("border")]

    def faults(self, compiler: Any) -> Iterator[str]:
        (one, other), areas = self.between, compiler.board.areas
        if one in areas and other in areas and other not in areas[one].borders:
            yield f"{one} and {other} do not touch; {one} borders {', '.join(areas[one].borders)}"


@condition("open")
@dataclass(frozen=True, slots=True)
class AreOpen(Achievement):
    """These doors are gone."""

    doors: tuple[DoorId, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return all(door not in state.doors for door in self.doors)

    def describe(self, names: Definitions) -> str:
        return f"{things(names, self.doors)} opened"

    def deny(self, names: Definitions) -> str:
        return f"{listed([names.name(door) for door in self.doors], 'or')} is still shut"

    def consults(self) -> list[Fact]:
        return [Fact("door", door) for door in self.doors]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.lack("opens", self.doors)
