"""Which models a rule means."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.names import listed
from game.core.schema import several
from game.script.verbs import Verb, Written


class Role(NamedTuple):
    """A word that picks models by how they stand to the rule, such as ``them``."""

    phrase: str
    includes: Callable[[Any, Any, str], bool]
    """Given the state, the scope and a model."""
    possible: Callable[[Any, str, str], bool] = lambda names, owner, model: True
    """Whether it could ever pick a model for that owner. If not, play need never ask."""


ROLES = {
    "them": Role("that model", lambda state, scope, model: model == scope.them),
    "self": Role(
        "it",
        lambda state, scope, model: model == scope.owner,
        lambda names, owner, model: model == owner,
    ),
    "attacker": Role("the attacker", lambda state, scope, model: model == scope.by),
    "source": Role("whoever caused it", lambda state, scope, model: model == scope.source),
}


class Narrowing(Verb):
    """Those of some models that pass a test. It stands in a selector as a role does."""

    __slots__ = ()

    @property
    def name(self) -> str:
        raise NotImplementedError

    def includes(self, state: Any, scope: Any, model: str) -> bool:
        raise NotImplementedError

    def possible(self, names: Any, owner: str, model: str) -> bool:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Selector(Verb):
    names: tuple[str, ...]
    """As they were written."""
    members: frozenset[str] = frozenset()
    """Whatever the names of models and groups among them pick."""
    roles: tuple[tuple[str, Role | Narrowing], ...] = ()

    def includes(self, state: Any, scope: Any, model: str) -> bool:
        if model in self.members:
            return True
        for _, role in self.roles:
            if model and role.includes(state, scope, model):
                return True
        return False

    def possible(self, names: Any, owner: str, model: str) -> bool:
        return model in self.members or any(r.possible(names, owner, model) for _, r in self.roles)

    def has_role(self, word: str) -> bool:
        return any(word == each for each, _ in self.roles)

    def describe(self, names: Any) -> str:
        phrases = {word: role.phrase for word, role in self.roles if isinstance(role, Role)}
        narrowed = [word for word, _ in self.roles if word not in phrases]
        said = [
            phrases.get(name) or names.name(name) for name in self.names if name not in narrowed
        ]
        return listed([*said, *(part.describe(names) for part in self.parts())], "or")

    def parts(self) -> Iterator[Verb]:
        return (role for _, role in self.roles if isinstance(role, Narrowing))


def role(word: str) -> Selector:
    return Selector((word,), roles=((word, ROLES[word]),))


THEM = role("them")
SELF = role("self")


def selecting(name: Any) -> Written:
    """One name of that schema, or several."""
    return Written(lambda _: several(name), lambda compiler, names: compiler.selector(names))
