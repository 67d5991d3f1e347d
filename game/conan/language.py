"""Conan's vocabulary. Each module of ``effects`` adds its verbs to it."""

from collections.abc import Callable
from typing import Annotated, Any

from game.conan.schema.references import AreaId, PlaceId, WhoId
from game.core.schema import Late
from game.script.language import Language, V, registering
from game.script.selectors import role
from game.script.verbs import Verb

# Files rely on this order of the keys in one step, and the ending's wording on that of conditions.
_EFFECTS = """say choose reveal set add roll show place give remove unlock open move heal damage
    kill recover recovery add-tile reinforce march win"""
_CONDITIONS = """all any not dead killed fled carried-off stands lies carries has-skill counter turn
    heroes-left worked"""

WhoSpec = WhoId | Annotated[Any, Late(lambda: _narrowing())]
"""A name that picks models, or a mapping that picks only some of them."""

LANGUAGE = Language(
    "game.conan.effects",
    who=WhoSpec,
    place=PlaceId,
    area=AreaId,
    order=(*_CONDITIONS.split(), *_EFFECTS.split()),
    tolerated=("reason",),
)
LANGUAGE.roles["self"] = LANGUAGE.roles["self"]._replace(phrase="this model")
SELF = role("self", LANGUAGE.roles)
effect, condition, variable = LANGUAGE.effect, LANGUAGE.condition, LANGUAGE.variable

TARGETS: dict[str, type[Verb]] = {}
"""What a spell can be cast on."""
TargetSpec = Annotated[Any, Late(lambda: LANGUAGE.schemas.one_of("Target", TARGETS))]
RuleSpec = Annotated[Any, Late(lambda: LANGUAGE.schemas.rule)]
StepSpec = Annotated[Any, Late(lambda: LANGUAGE.schemas.step)]
ConditionSpec = Annotated[Any, Late(lambda: LANGUAGE.schemas.condition)]


def _narrowing() -> Any:
    assert LANGUAGE.narrowing
    return LANGUAGE.schemas.record(LANGUAGE.narrowing)


def target(word: str) -> Callable[[V], V]:
    return registering(TARGETS, word)
