"""The validators of cases and components, made from the records in ``schema/``."""

from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, cast, get_args, get_origin

from pydantic import create_model

from game.core.schema import EpiloguesSpec, FeatSpec, Late, ScenarioSpec, Spec, several
from game.hellboy.language import LANGUAGE
from game.hellboy.schema.case import Case
from game.hellboy.schema.components import Components
from game.script.effects import Block
from game.script.schemas import hints, optional_of, written
from game.script.verbs import Written

_Condition = Annotated[Any, Late(lambda: LANGUAGE.schemas.condition)]


class _WithStory(ScenarioSpec):
    epilogues: EpiloguesSpec[_Condition] | None = None
    feat: FeatSpec[_Condition] | None = None


@cache
def _spec(record: Any, base: type[Spec] = Spec) -> Any:
    columns: dict[str, Any] = {
        each.name: (_as_written(hints(record)[each.name]), _default(each))
        for each in fields(record)
        if each.name not in base.model_fields
    }
    return create_model(record.__name__, __base__=base, __doc__=record.__doc__, **columns)


def _as_written(hint: Any) -> Any:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        note, limits = written(hint), [each for each in inner[1:] if not isinstance(each, Written)]
        bare = _as_written(note.schema(LANGUAGE) if note else inner[0])
        return Annotated[bare, *limits] if limits else bare
    if value := optional_of(hint):
        return _as_written(value) | None
    if origin is tuple:
        return several(_as_written(inner[0]))
    if origin is dict:
        return dict[inner[0], _as_written(inner[1])]  # type: ignore[valid-type,misc]
    return _spec(cast(Any, hint)) if is_dataclass(hint) else hint


def _default(field: Field[Any]) -> Any:
    if field.default_factory is not MISSING:
        return field.default_factory()
    if isinstance(field.default, tuple | Block):
        return []
    return ... if field.default is MISSING else field.default


CaseSpec: type[ScenarioSpec] = _spec(Case, _WithStory)
ComponentsSpec: type[Spec] = _spec(Components)
