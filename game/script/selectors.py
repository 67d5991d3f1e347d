"""Which models a rule means."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from game.core.names import listed
from game.core.schema import several
from game.script.verbs import Fact, Verb, Written

Form = Literal["one", "each", "all"]
"""How some models are spoken of: "a hero", "each hero" or "the heroes"."""


class Role(NamedTuple):
    """A word that picks models by how they stand to the rule, such as ``them``."""

    phrase: str
    includes: Callable[[Any, Any, str], bool]
    """Given the state, the scope and a model."""
    possible: Callable[[Any, str, str], bool] = lambda names, owner, model: True
    """Whether it could ever pick a model for that owner. If not, play need never ask."""
    only: Callable[[Any], str] | None = None
    """If the scope alone names its one model: given the scope, that model."""
    reads: tuple[Fact, ...] = ()
    in_steps: "Role | None" = None
    """What it means in a step, if that differs because ``them`` need not be ``here``."""


def _named(phrase: str, field: str) -> Role:
    only = attrgetter(field)
    return Role(phrase, lambda state, scope, model: model == only(scope), only=only)


ROLES = {
    "them": _named("that model", "them"),
    "self": _named("it", "owner")._replace(possible=lambda names, owner, model: model == owner),
    "attacker": _named("the attacker", "by"),
    "source": _named("whoever caused it", "source"),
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

    def describe(self, names: Any, form: Form = "one") -> str:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Selector(Verb):
    names: tuple[str, ...]
    """As they were written."""
    members: frozenset[str] = frozenset()
    """Whatever the names of models and groups among them pick."""
    roles: tuple[tuple[str, Role | Narrowing], ...] = ()
    groups: frozenset[str] = frozenset()
    """Those of the names that the game words with ``names.group``, as they pick several."""

    def includes(self, state: Any, scope: Any, model: str) -> bool:
        if model in self.members:
            return True
        for _, role in self.roles:
            if model and role.includes(state, scope, model):
                return True
        return False

    def only(self, scope: Any) -> str | None:
        """The one name that it means, if that can be told without trying every model."""
        if self.members or len(self.roles) != 1:
            return None
        role = self.roles[0][1]
        return role.only(scope) if isinstance(role, Role) and role.only else None

    def possible(self, names: Any, owner: str, model: str) -> bool:
        return model in self.members or any(r.possible(names, owner, model) for _, r in self.roles)

    def has_role(self, word: str) -> bool:
        return any(word == each for each, _ in self.roles)

    def describe(self, names: Any, form: Form = "one") -> str:
        roles = dict(self.roles)
        plain = [name for name in self.names if not isinstance(roles.get(name), Narrowing)]
        said = [self._called(names, name, roles.get(name), form) for name in plain]
        said += [r.describe(names, form) for _, r in self.roles if isinstance(r, Narrowing)]
        return listed(said, "or" if form == "one" else "and")

    def _called(self, names: Any, name: str, role: Any, form: Form) -> str:
        if name in self.groups:
            return str(names.group(name, form))
        if role is None:
            return str(names.name(name))
        return str(role.phrase if form == "one" else re.sub("^an? ", "each ", role.phrase))

    def consults(self) -> list[Fact]:
        return [fact for _, role in self.roles if isinstance(role, Role) for fact in role.reads]

    def parts(self) -> Iterator[Verb]:
        return (role for _, role in self.roles if isinstance(role, Narrowing))


def role(word: str, roles: Mapping[str, Role] = ROLES) -> Selector:
    return Selector((word,), roles=((word, roles[word]),))


THEM = role("them")
SELF = role("self")


def selecting(name: Any) -> Written:
    """One name of that schema, or several."""
    return Written(lambda _: several(name), lambda compiler, names: compiler.selector(names))
