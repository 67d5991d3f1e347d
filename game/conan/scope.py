"""What a Conan rule is about while it runs."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.references import refers
from game.engine.frames import Frame
from game.engine.records import Amount, AreaIdOrNone, ModelIdOrNone
from game.script import effects, scope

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


@dataclass(slots=True)
class Scope(scope.Scope):
    blow: Blow | None = None
    item: Annotated[str, refers("item")] = ""
    surplus: Amount = 0
    """The damage that was left over when its victim died."""
    highest: Amount = 0
    """The best die of the attack that has just been rolled."""


@dataclass(slots=True)
class Script(effects.Script):
    kinds = FRAMES
    tag = "script"

    scope: Scope
