"""What a Conan rule is about while it runs."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.core.references import refers
from game.engine.frames import Frame
from game.engine.records import Amount, AreaIdOrNone, ModelIdOrNone
from game.script import effects, loops, scope

FRAMES = Frame.kinds.new_child()
"""Conan's frames, by tag."""


Kind = Literal["melee", "ranged", "spell", "area", "web"]


class Blow(NamedTuple):
    """What stays true of an attack from its declaration to its last victim."""

    model: ModelIdOrNone
    """Empty when a scenario's rule deals it."""
    kind: Kind
    origin: AreaIdOrNone
    means: str = ""
    cleaves: bool = False
    riposte: bool = False
    """Whether it answers another attack."""
    pierce: Amount = 0
    """How much lower the defence is."""
    forgone: tuple[str, ...] = ()
    """The skills that its attacker chose to do without."""
    target: Annotated[str, refers("target")] = ""
    """Whom it is aimed at, if at one model or thing."""
    second: Annotated[str, refers("item")] = ""
    """The other weapon, if there are two."""
    power: Annotated[int, Field(ge=-9999, le=9999)] = 0
    """Added to its roll."""
    ignores_armor: bool = False


@dataclass(slots=True)
class Scope(scope.Scope):
    blow: Blow | None = None
    item: Annotated[str, refers("item")] = ""
    surplus: Amount = 0
    """The damage that was left over when its victim died."""
    highest: Amount = 0
    """The best die of the attack that has just been rolled."""


@dataclass(slots=True)
class Task(Scope):
    """The scope in which a difficulty or a spell's cost is worked out. It is never saved."""

    doing: tuple[str, ...] = ()
    """The kind of thing, and the id of its spell, door, token or action."""


@dataclass(slots=True)
class Loop(loops.Loop):
    kinds = FRAMES
    tag = "loop"

    scopes: tuple[Scope, ...]


@dataclass(slots=True)
class Script(effects.Script):
    kinds = FRAMES
    tag = "script"

    scope: Scope
