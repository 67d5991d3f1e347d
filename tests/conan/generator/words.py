"""Which words of the language a scenario has in it, and which of them run."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from game.conan.language import LANGUAGE, TARGETS
from game.core.schema import Spec
from game.script.modifiers import Modifier
from game.script.schemas import given
from game.script.triggers import Scripted
from tests.conan.generator.forms import FAMILIES

TABLES = {
    "step": LANGUAGE.effects,
    "condition": LANGUAGE.conditions,
    "value": LANGUAGE.variables,
    "target": TARGETS,
    "stat": LANGUAGE.stats,
    "happening": LANGUAGE.happenings,
}
METHODS = {"step": "run", "condition": "holds", "value": "value", "target": "scope"}


def vocabulary():
    """Each word that a file may have, with its family."""
    assert LANGUAGE.schemas  # this imports the verbs
    inner = {("happening", word) for word, kind in LANGUAGE.happenings.items() if not kind.keys}
    return {(family, word) for family, table in TABLES.items() for word in table} - inner


def written(rules, data):
    """Those in a scenario and in the components that its own file has."""
    components = given(rules.defs.components).items()
    own = [
        each
        for section, all_ in components
        for key, each in all_.items()
        if key in data.get(section, ())
    ]
    return set(_words_in([rules._abilities.scenario, *own]))


def _words_in(value):
    if isinstance(value, Spec):
        table, value = FAMILIES.get(type(value).__name__), given(value)
        for family in (name for name, each in TABLES.items() if each is table):
            yield from ((family, word) for word in value if word in table)
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words_in(each)
    elif isinstance(value, str) and value in LANGUAGE.variables:
        yield "value", value


@contextmanager
def watching():
    """Yields a set of the words that run meanwhile.

    A happening runs when it sets off a rule, and a stat when a modifier changes it.
    """
    ran = set()

    def spy(owner, name, words):
        method = getattr(owner, name)

        def spied(self, *arguments):
            result = method(self, *arguments)
            ran.update(words(self, arguments, result))
            return result

        return patch.object(owner, name, spied)

    def verb(family):
        return lambda self, *_: [(family, self.word)]

    def happening(rule, *_):
        return [("happening", rule.pattern.kind.word)] if rule.pattern else []

    def stats(modifier, arguments, result):
        changes = modifier.rule.operations if result != arguments[0] else ()
        return [("stat", each.stat.key) for each in changes if each.operand is modifier.operand]

    with ExitStack() as stack:
        for family, method in METHODS.items():
            for kind in TABLES[family].values():
                stack.enter_context(spy(kind, method, verb(family)))
        stack.enter_context(spy(Scripted, "note", happening))
        stack.enter_context(spy(Modifier, "apply", stats))
        yield ran
