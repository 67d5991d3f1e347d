"""The base classes, field types and helpers that Conan's verbs share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from game.conan.compile import Definitions
from game.conan.constants import HEROES, WAITING
from game.conan.language import LANGUAGE, WhoSpec
from game.conan.schema.references import ONE_MODEL, AreaOrHereId, MortalId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.names import listed
from game.core.schema import Several
from game.script import verbs
from game.script.selectors import Role, Selector, selecting
from game.script.verbs import Written

Effect = verbs.Effect[State, Scope]
Condition = verbs.Condition[State, Scope]
Variable = verbs.Variable[State, Scope]


class Achievement(Condition):
    """A condition whose description also serves to say why the game ended."""

    __slots__ = ()

    def explain(self, state: State, scope: Scope) -> str:
        return self.describe(state.defs)


THE_HEROES = Selector(
    (HEROES,),
    roles=((HEROES, Role("a hero", lambda state, _, key: key in state.defs.heroes)),),
    groups=frozenset([HEROES]),
)


def _place(compiler: Any, name: str) -> str:
    place: str = compiler.place(name)
    return place


Who = Annotated[
    Selector,
    Written(lambda _: Annotated[Several[WhoSpec], Field(min_length=1)], lambda c, n: c.selector(n)),
]
Whoever = Annotated[Selector | None, selecting(WhoSpec)]
"""The same, but it may be left empty."""
Mortal = Annotated[Selector, Written(lambda _: MortalId, lambda c, name: c.selector([name]))]
"""Models, or a door or an object with life."""
AreaOrHere = Annotated[str, Written(lambda _: AreaOrHereId, _place)]


def picked(state: State, scope: Scope, who: Selector) -> list[Model]:
    """The models that a selector means, on the board or gone, but not those yet to come."""
    if (only := who.only(scope)) is not None:
        one = state.models.get(only)
        return [one] if one and one.absence != WAITING else []
    members, roles = who.members, who.roles
    return [
        model
        for key, model in state.models.items()
        if (key in members or (roles and who.includes(state, scope, key)))
        and model.absence != WAITING
    ]


def present(state: State, scope: Scope, who: Selector) -> list[Model]:
    return [model for model in picked(state, scope, who) if model.area]


def model_named(state: State, scope: Scope, name: str) -> Model | None:
    """By its id, or by a role that picks one."""
    only = LANGUAGE.roles[name].only if name in ONE_MODEL and name not in state.models else None
    return state.models.get(only(scope) if only else name)


def player(state: State, scope: Scope, by: str) -> str:
    """A side, which ``them`` or ``self`` may stand for."""
    model = model_named(state, scope, by)
    return model.side if model else by


def player_name(names: Definitions, by: str) -> str:
    return f"{names.model_name(by)}'s side" if by in ONE_MODEL else names.side_name(by)


def needs_its_model(compiler: Any, name: str) -> Iterator[str]:
    if name == "them" and not compiler.peopled:
        yield 'no model sets this off, so "them" means nobody; "choose" a model first'
    elif name == "self" and not (compiler.has_owner or name in compiler.groups):
        yield 'this rule belongs to no model, so "self" means nobody; try "them"'


def needs_an_owner(compiler: Any, verb: verbs.Verb) -> Iterator[str]:
    if not compiler.has_owner:
        yield f'"{verb.word}" is for the rules of a skill, spell, item or model, or for an action'


def names_only_heroes(compiler: Any, who: Selector) -> bool:
    heroes = {entry.hero for entry in compiler.scenario.heroes}
    return not who.roles and who.members <= heroes


def ability_key(compiler: Any) -> str:
    """The id of the skill, spell or item whose rule is being compiled."""
    key: str = compiler.context.ability.rpartition("/")[2]
    return key


def things(names: Definitions, keys: Iterable[str]) -> str:
    counts = Counter(keys).items()
    return listed([f"{names.name(key)} ×{n}" if n > 1 else names.name(key) for key, n in counts])


def places(names: Definitions, areas: Iterable[str]) -> str:
    return listed([names.label(area) for area in areas], "or")
