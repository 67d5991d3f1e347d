"""Draws what a schema allows. It knows no verb, so a new one is drawn as soon as it is declared."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from game.conan.language import LANGUAGE, TARGETS
from game.core.references import DiceText, DiceTextOrOwn, DieText, Reference
from game.core.schema import Late, Spec, key_of
from game.script.arithmetic import FORMULAS
from game.script.schemas import RULE_KINDS

FAMILIES = {
    "Step": LANGUAGE.effects,
    "Event": LANGUAGE.effects,
    "Condition": LANGUAGE.conditions,
    "Value": LANGUAGE.variables,
    "Target": TARGETS,
    "Modify": LANGUAGE.stats,
    "When": LANGUAGE.happenings,
    "InsteadOf": LANGUAGE.happenings,
    "During": LANGUAGE.happenings,
    "Rule": RULE_KINDS,
}
"""By the name of a schema: the words of which it takes one or a few, besides its other keys."""
WEIGHTS = {
    "when": 5,
    "instead-of": 1.5,
    "modify": 3,
    "action": 3,
    "win": 0.2,
    "kill": 0.5,
    **dict.fromkeys(("turn-starts", "turn-ends", "enters", "activates", "wounded"), 3),
}
"""So that rules fire in a short game, and seldom end it. Any other word weighs 1."""
NEEDS = {"within": "of", "of": "at-least", "value": "at-least"}
"""Keys that are refused without another."""
ACTIONS = ("ring", "heave", "pray")
FREE_NAMES = {
    "action": ACTIONS,
    "own": ("amount", "cost", "load", "move", "range"),
    "pays": ("melee", "ranged", "move", "guard", "reroll", "manipulation"),
}
"""By key: likely words, where a schema takes any."""
DICE = ("y", "o", "r", "y y", "o*", "r y")
DEEP = 5
"""Below this many mappings, nothing optional is drawn."""


class NoSuchName(Exception):
    """The scenario has nothing of the kind that a field names."""


@cache
def fields_of(spec):
    return {key_of(name): field for name, field in spec.model_fields.items()}


def unwrapped(hint):
    """The bare type, and the notes on it."""
    if isinstance(hint, FieldInfo):
        return unwrapped(Annotated[hint.annotation, None, *hint.metadata])
    if get_origin(hint) is not Annotated:
        return hint, []
    inner, *notes = get_args(hint)
    if late := next((note for note in notes if isinstance(note, Late)), None):
        return unwrapped(late.schema())
    return inner, [each for note in notes for each in getattr(note, "metadata", [note])]


def is_spec(hint):
    return isinstance(hint, type) and issubclass(hint, Spec)


class Drawer:
    def __init__(self, rng, known, favoured):
        """``known`` has the names of each kind. The ``favoured`` ones are drawn more often."""
        self.rng, self.known, self.favoured = rng, {**known, "action": ACTIONS}, favoured
        tables = (LANGUAGE.effects, LANGUAGE.variables, LANGUAGE.stats, LANGUAGE.happenings)
        theme = [word for table in tables for word in rng.sample(sorted(table), 4)]
        self.weights = {word: 6 * WEIGHTS.get(word, 1) for word in theme}
        """A few words come up often in each scenario, so that its rules bear on one another."""

    def chance(self, odds):
        return self.rng.random() < odds

    def draw(self, hint, key="", depth=0):
        """Raises NoSuchName."""
        hint, notes = unwrapped(hint)
        origin, inner = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            plainest, *others = [each for each in inner if each is not NoneType]
            varied = others and depth < DEEP and self.chance(0.25)
            return self.draw(self._other(others) if varied else plainest, key, depth)
        if origin is Literal:
            return self._word(inner)[0]
        if origin in (list, tuple):
            return [
                self.draw(inner[0], key, depth)
                for _ in range(max(self._length(notes, depth), 2 if key in FORMULAS else 1))
            ]
        if origin is dict:
            entries = range(self._length(notes, depth))
            return {self.draw(inner[0], key): self.draw(inner[1], key, depth) for _ in entries}
        if is_spec(hint):
            return self._mapping(hint, depth + 1)
        return {bool: self._flag, int: self._number, str: self._text}[hint](notes, key)

    def _other(self, branches):
        """A later branch is a richer one."""
        return self.rng.choices(branches, [4**n for n in range(len(branches))])[0]

    def _length(self, notes, depth):
        wanted = self.rng.choice((1, 1, 1, 2, 2, 3)) if depth < DEEP - 1 else 1
        return min(max(wanted, _bound(notes, "min_length", 0)), _bound(notes, "max_length", 9))

    def _flag(self, notes, key):
        return self.chance(0.75)

    def _number(self, notes, key):
        least, most = _bound(notes, "ge", -999), _bound(notes, "le", 999)
        return min(most, max(least, self.rng.choice((-2, -1, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 5, 12))))

    def _text(self, notes, key):
        checks = [getattr(note, "func", None) for note in notes]
        if reference := next((each for each in checks if isinstance(each, Reference)), None):
            return self._name(reference.kind)
        if _check_of(DiceTextOrOwn) in checks and self.chance(0.05):
            return "own"
        if _check_of(DiceTextOrOwn) in checks or _check_of(DiceText) in checks:
            return self.rng.choice(DICE)
        if _check_of(DieText) in checks:
            return self.rng.choice("yor")
        return self.rng.choice(FREE_NAMES.get(key) or [f"{key}-{n}" for n in (1, 2, 3)])

    def _name(self, kind):
        if not (names := sorted(self.known[kind])):
            raise NoSuchName(kind)
        favoured = [name for name in names if name in self.favoured]
        return self.rng.choice(favoured if favoured and self.chance(0.75) else names)

    def _mapping(self, spec, depth):
        """Its words and required keys, and then any others that the schema allows beside them."""
        fields = fields_of(spec)
        words = [word for word in FAMILIES.get(spec.__name__, ()) if word in fields]
        others = [key for key in fields if key not in words]
        required = [key for key in others if fields[key].is_required()]
        first = self._word(words) or required or [self.rng.choice(others)]
        found = {key: self._entry(spec, key, depth) for key in dict.fromkeys([*first, *required])}
        if spec.__name__ == "Rule" and "modify" not in found:
            found["do"] = self.draw(fields["do"], "do", depth)
        for key in [*others, *self._word(words)]:
            if key not in found and depth < DEEP and self.chance(_odds(spec.__name__, key, found)):
                self._offer(spec, found, key, depth)
        return found

    def _word(self, words):
        weights = [self.weights.get(word) or WEIGHTS.get(word, 1) for word in words]
        return self.rng.choices(words, weights) if words else []

    def _entry(self, spec, key, depth):
        """A happening with nothing after it is any such, and so comes about more often."""
        is_happening = FAMILIES.get(spec.__name__) is LANGUAGE.happenings
        if is_happening and key in LANGUAGE.happenings and self.chance(0.5):
            return []
        if (spec.__name__, key) == ("StatValue", "name"):  # Its schema takes any word.
            return self._word([k for k, s in LANGUAGE.stats.items() if s.type == "number"])[0]
        return self.draw(fields_of(spec)[key], key, depth)

    def _offer(self, spec, found, key, depth):
        try:
            entry = self._entry(spec, key, depth)
            spec.model_validate({**found, key: entry})
        except (NoSuchName, ValidationError):
            return
        found[key] = entry


def _odds(schema, key, found):
    """Of an optional key. A step needs its "who", and a rule that is narrowed seldom fires."""
    if schema == "Rule" and key == "who":
        return 1 if "action" in found else 0.5 if "modify" in found else 0.05
    if FAMILIES.get(schema) is LANGUAGE.happenings or (schema, key) == ("Rule", "at"):
        return 0.07
    if any(NEEDS.get(other) == key for other in found):
        return 1
    if key == "of":
        return 0.05
    usual = 0.15 if schema in (*FAMILIES, "Narrowing") else 0.3
    return {"who": 0.6, "target": 0.5, "reason": 0.02}.get(key, usual)


def _bound(notes, name, otherwise):
    return next((getattr(note, name) for note in notes if hasattr(note, name)), otherwise)


def _check_of(hint):
    return get_args(hint)[-1].func
