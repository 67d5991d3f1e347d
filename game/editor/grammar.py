"""Which groups of keys are sentences of the rule language, and what each starts as."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any, Literal, NamedTuple

from game.core.schema import key_of
from game.editor.shapes import Shape, keys_are_a_span
from game.script.language import Language
from game.script.schemas import RULE_KINDS, hints
from game.script.triggers import HappeningKind
from game.script.verbs import Verb

BLANK = ""
"""Stands for a value that is yet to be chosen. No name or number may be that."""

_RULES = {
    "when": "Something happens, and steps follow.",
    "instead-of": "Steps take the place of something that was about to happen.",
    "modify": "Armor, dice or another figure differs while the rule holds.",
    "action": "Something new that a model can do.",
}
_PATTERNS = ("When", "InsteadOf", "During")


class Family(NamedTuple):
    """The verbs of which a group holds one, or a few."""

    noun: Literal["rule", "happening", "condition", "step", "figure", "kind"]
    verbs: dict[str, str]
    """Each with what it means."""
    joins: bool = False
    """Whether several may stand side by side."""

    @property
    def is_clause(self) -> bool:
        """Whether it is too long to stand in the middle of a line."""
        return self.noun != "kind"


class Grammar:
    def __init__(self, language: Language) -> None:
        self.language, self.schemas = language, language.schemas
        self.family = cache(self._family)
        self.shared = cache(self._shared)
        self._rule_keys = cache(self.schemas.rule_keys)

    def _family(self, shape: Shape) -> Family | None:
        model, language, schemas = shape.model, self.language, self.schemas
        if not model:
            return None

        def among(words: Any) -> dict[str, str]:
            return {word: key.text for word, key in shape.keys.items() if word in words}

        if model is schemas.rule:
            return Family("rule", {kind: _RULES.get(kind, "") for kind in RULE_KINDS})
        if issubclass(model, schemas.step):
            return Family("step", among(language.effects))
        if model is schemas.condition:
            return Family("condition", among(language.conditions), joins=True)
        if model is schemas.modify:
            return Family("figure", among(shape.keys), joins=True)
        if model.__name__ in _PATTERNS:
            return Family("happening", among(language.happenings))
        is_change = "set" in shape.keys and "remove" in shape.keys
        if is_change or keys_are_a_span(model):
            return Family("kind", among(shape.keys), joins=True)
        is_one_of = "expand" in model.__pydantic_decorators__.model_validators
        return Family("kind", among(shape.keys)) if is_one_of else None

    def happening(self, word: str) -> HappeningKind:
        return self.language.happenings[word]

    def beside(self, shape: Shape, verb: str) -> list[str]:
        """The keys that belong to a verb, but stand beside it."""
        family = self.family(shape)
        if family and family.noun == "rule":
            return [key for key in self._rule_keys(verb) if key != verb]
        if family and family.noun == "happening":
            kind = self.happening(verb)
            has = {"who": kind.personal and kind.about != "model", "by": kind.dealt}
            has["at"] = kind.personal and kind.about != "area"
            return [key for key in shape.keys if has.get(key)]
        return list(self._flat_keys(shape, verb))

    def _shared(self, shape: Shape) -> list[str]:
        """The keys that go with any of its verbs, such as ``if``."""
        family = self.family(shape)
        if not family:
            return list(shape.keys)
        owned = {key for verb in family.verbs for key in (verb, *self.beside(shape, verb))}
        return [key for key in shape.keys if key not in owned]

    def blank(self, shape: Shape) -> Any:
        """With a blank for everything that must be given."""
        match shape.kind:
            case "flag":
                return "true"
            case "list":
                return [self.blank(shape.inner[0]) for _ in range(shape.least or 1)]
            case "map":
                return {}
            case "group" if self.family(shape):
                return {}
            case "group":
                keys = [word for word, key in shape.keys.items() if key.is_required]
                keys = keys or [key for key in [shape.main] if key]
                return {key: self.blank(shape.keys[key].shape) for key in keys}
        return BLANK

    def opening(self, shape: Shape, verb: str) -> dict[str, Any]:
        """A new sentence with that verb."""
        needed = [key for key, is_needed in self._flat_keys(shape, verb).items() if is_needed]
        if shape.model is self.schemas.rule and "do" in self.beside(shape, verb):
            needed.append("do")
        blanks = {key: self.blank(shape.keys[key].shape) for key in (verb, *needed)}
        if (takes := shape.keys[verb].shape).kind == "group":
            blanks[verb] = takes.shortened(blanks[verb])
        return blanks

    def _flat_keys(self, shape: Shape, word: str) -> dict[str, bool]:
        """Each with whether it must be given."""
        family, language = self.family(shape), self.language
        tables = {"step": language.effects, "condition": language.conditions}
        verb: type[Verb] | None = tables.get(family.noun if family else "", {}).get(word)
        if not verb or not (language.flat or verb.flat):
            return {}
        written = [each for each in fields(verb) if each.name in hints(verb)]  # type: ignore[arg-type]
        return {key_of(each.name): each.default is MISSING for each in written[1:]}
