"""What files may say, made from the fields of a language's verbs."""

import keyword
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import MISSING, fields
from difflib import get_close_matches
from functools import cached_property, partial
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    WrapValidator,
    create_model,
    model_validator,
)

from game.core.names import listed, slug
from game.core.references import DiceTextOrOwn
from game.core.schema import Id, Late, Slugged, Spec, key_of, must_be, several, shorthand
from game.engine.records import per_class
from game.script.arithmetic import FORMULAS
from game.script.modifiers import OPERATIONS, StatKind
from game.script.verbs import Verb, Written

RULE_KINDS = ("when", "instead-of", "modify", "action")
_TAKES = {
    "when": ("do", "once"),
    "instead-of": ("do", "once"),
    "modify": ("refusal",),
    "action": ("do", "once", "during"),
}
"""The keys of a rule that only some kinds take."""
_OPERATIONS = tuple(map(key_of, OPERATIONS))
_AS_A_STEP = "write do: {if: ..., do: ..., else: ...}"
_STRAY_ELSE = {
    "when": '"else" needs an "if" beside it',
    "instead-of": f'a replacement has no "else"; to do one thing or another, {_AS_A_STEP}',
    "modify": 'a modifier has no "else"; write a second one, with if: {not: ...}',
    "action": f'an action\'s "else" is for failing its "difficulty"; for an "if", {_AS_A_STEP}',
}


def attribute(word: str) -> str:
    """The name of a key's field."""
    name = word.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) or hasattr(Spec, name) else name


def given(spec: Spec, among: Any = None) -> dict[str, Any]:
    """The keys that the designer filled in, in the schema's order."""
    values, columns = vars(spec), _columns(type(spec))
    return {
        key: values[name]
        for _, key, name in sorted(columns[name] for name in spec.model_fields_set)
        if values[name] is not None and (among is None or key in among)
    }


@per_class
def _columns(kind: type[Spec]) -> dict[str, tuple[int, str, str]]:
    return {name: (n, key_of(name), name) for n, name in enumerate(kind.model_fields)}


@per_class
def hints(verb: type[Verb]) -> dict[str, Any]:
    """The types of those of a verb's fields that are written."""
    every = get_type_hints(verb, include_extras=True)
    keys = [each.name for each in fields(verb) if not each.metadata]  # type: ignore[arg-type]
    return {name: every[name] for name in keys}


def written(hint: Any) -> Written | None:
    notes = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((note for note in reversed(notes) if isinstance(note, Written)), None)


def optional_of(hint: Any) -> Any:
    """``X`` for ``X | None``, and otherwise None."""
    inner = get_args(hint)
    is_optional = get_origin(hint) in (Union, UnionType) and inner[1:] == (type(None),)
    return inner[0] if is_optional else None


def flat_words(keys: Collection[str], verbs: Mapping[str, Any]) -> list[str]:
    """The keys that are verbs, except one that is another's field, as "do" is of "repeat"."""
    words = [key for key in keys if key in verbs]
    needs = {key_of(f.name): w for w in words for f in fields(verbs[w])[1:] if f.default is MISSING}
    for key, word in needs.items():
        if key not in keys:
            raise ValueError(f'"{word}" needs "{key}" beside it')
    return [word for word in words if word not in needs]


def _bare_word(value: Any) -> Any:
    return {slug(value): []} if isinstance(value, str) else value


def _flag(value: Any) -> Any:
    return True if value == [] else value


Flag = Annotated[bool, BeforeValidator(_flag)]


class Schemas:
    def __init__(self, language: Any) -> None:
        self.language = language
        self._made: dict[Hashable, Any] = {}

    def once(self, key: Hashable, build: Callable[[], Any]) -> Any:
        """A schema that several verbs share."""
        if key not in self._made:
            self._made[key] = build()
        return self._made[key]

    @cached_property
    def condition(self) -> type[Spec]:
        conditions = self.language.conditions

        def check(spec: Spec) -> Spec:
            for key in given(spec, ("at-least", "at-most")) if not self.language.flat else ():
                if not given(spec, ["of"]):
                    raise ValueError(f'"{key}" needs "of" beside it, with a list of conditions')
            if not (self.language.flat or given(spec, conditions)):
                words = listed([*list(conditions)[3:6], "all", "any"], "or")
                raise ValueError(f"this condition is empty; try {words}")
            return spec

        def no_value(written: Any) -> Any:
            for word in written if isinstance(written, dict) and not self.language.flat else ():
                if word in self.language.variables and word not in conditions:
                    example = f"{{compare: {{value: {{{word}: ...}}, at-least: 2}}}}"
                    raise ValueError(f'"{word}" is a number; to test it, write {example}')
            return written

        reason = Field("", description="What to tell the players if this ends the game.")
        keys = self._keys(conditions) | {"reason": (str, reason)}
        return _spec("Condition", keys, check, no_value)

    @cached_property
    def step(self) -> type[Spec]:
        effects = self.language.effects

        def check(spec: Spec) -> Spec:
            keys = given(spec)
            words = flat_words(keys, effects) if self.language.flat else []
            if self.language.flat and not words:
                raise ValueError(f"an effect needs one of {listed(list(effects), 'or')}")
            if self.language.flat and len(words) > 1:
                raise ValueError(f"{listed(words)} are separate effects; give each its own entry")
            if keys.get("else") and "if" not in keys:
                raise ValueError('"else" needs an "if" beside it')
            return spec

        flow: dict[str, Any] = {
            "if": (self.language.condition_spec | None, None),
            "else": (several(self.language.step_spec), []),
        }
        return _spec("Step", self._keys(effects) | flow, check, _bare_word)

    @cached_property
    def rule(self) -> type[Spec]:
        def check(spec: Spec) -> Spec:
            keys, kinds = given(spec), list(given(spec, RULE_KINDS))
            if len(kinds) != 1:
                words = listed([f'"{word}"' for word in RULE_KINDS], "or")
                raise ValueError(f"a rule takes exactly one of {words}")
            for key in ("do", "once", "during", "refusal"):
                if key in keys and key not in _TAKES[kinds[0]]:
                    raise ValueError(f'a rule with "{kinds[0]}" takes no "{key}"')
            if kinds[0] in ("when", "action") and not keys.get("do"):
                raise ValueError('"do" is missing: say what happens')
            if kinds[0] == "action" and "during" not in keys and not terms:
                raise ValueError('"during" is missing: say what the action answers')
            is_taken = kinds[0] == "action" and "during" not in keys
            for key in () if is_taken else given(spec, terms.keys() - {"else"}):
                raise ValueError(f'"{key}" is for an "action" that has no "during"')
            if "else" in keys and ("if" if kinds[0] == "when" else "difficulty") not in keys:
                raise ValueError(_STRAY_ELSE[kinds[0]])
            return spec

        language, terms = self.language, self._terms()
        keys: dict[str, Any] = {
            "name": (str, ""),
            "text": (str, Field("", description="Shown in the rules reference.")),
            "when": (self._pattern("when") | None, None),
            "instead-of": (self._pattern("instead-of") | None, None),
            "modify": (self.modify | None, None),
            "action": (Id | None, None),
            "during": (self._pattern("during") | None, None),
            "who": (several(language.who), []),
            "at": (several(language.area), []),
            "if": (language.condition_spec | None, None),
            "once": (bool, False),
            "do": (several(language.step_spec), []),
            "refusal": (str, Field("", description="What a player is told when it forbids.")),
        }
        return _spec("Rule", keys | terms, check)

    @cached_property
    def modify(self) -> type[Spec]:
        changes = {
            key: (self._change(stat) | None, Field(None, description=stat.text))
            for key, stat in self.language.stats.items()
        }
        return _spec("Modify", changes)

    def rule_keys(self, kind: str) -> list[str]:
        """The keys that a rule of one of the ``RULE_KINDS`` may have, in the schema's order."""
        terms = [*self._terms()]
        own = {"action": terms, "when": ["else"]}.get(kind, [])
        taken = {"name", "text", kind, "who", "at", "if", *_TAKES[kind], *own}
        return [key for key in map(key_of, self.rule.model_fields) if key in taken]

    def _terms(self) -> dict[str, Any]:
        """The further keys of an action that is taken in its turn, if the game has such."""
        if (terms := self.language.action_terms) is None:
            return {}
        keys = {key_of(name): self.field(hint) for name, hint in hints(terms).items()}
        keys["else"] = several(self.language.step_spec)
        return {key: (schema | None, None) for key, schema in keys.items()}

    def one_of(self, name: str, verbs: Mapping[str, type[Verb]], **more: Any) -> type[Spec]:
        """For a family of verbs of which one stands at a time. It may be a bare word."""

        def check(spec: Spec) -> Spec:
            if len(given(spec)) != 1:
                words = listed([*verbs, *more], "or")
                raise ValueError(f"a {name.lower()} is exactly one of {words}, with what it takes")
            for word, written in given(spec, verbs).items():
                if written is False:
                    raise ValueError(f'"{word}: false" is no {name.lower()}; write just "{word}"')
            return spec

        def expand(value: Any) -> Any:
            if isinstance(value, str) and slug(value) not in verbs:
                raise must_be(listed([f'"{word}"' for word in verbs], "or"))
            return _bare_word(value)

        made: type[Spec] = self.once(
            name, lambda: _spec(name, self._keys(verbs, flat=False) | more, check, expand)
        )
        return made

    @property
    def words(self) -> list[str]:
        """The values that are a bare word."""
        variables = self.language.variables
        return ["amount", "never", *(word for word, verb in variables.items() if not hints(verb))]

    def value(self, least: int, most: int) -> Any:
        typed = Annotated[int, Field(ge=least, le=most)]
        words = Annotated[Literal[tuple(self.words)], Slugged]  # type: ignore[valid-type]
        own = (Id | None, Field(None, description="One of this component's own figures."))
        variable = partial(self.one_of, "Value", self.language.variables, own=own)
        value = typed | words | Annotated[Any, Late(variable)]
        return Annotated[value, WrapValidator(self._explain_value)]

    def _explain_value(self, written: Any, validate: Callable[[Any], Any]) -> Any:
        try:
            return validate(written)
        except ValidationError:
            words = ["amount", "never", *self.language.variables]
            text = slug(written) if isinstance(written, str) else ""
            is_number = isinstance(written, str) and written.lstrip("+-").isdecimal()
            if (
                isinstance(written, dict)
                or is_number
                or get_close_matches(text[:100], words, 1, 0.75)
            ):
                raise
        example = next((word for word in self.language.variables if word not in FORMULAS), "own")
        raise must_be(f'a whole number, "amount" or a value such as {{{example}: ...}}')

    def field(self, hint: Any) -> Any:
        """How a verb's field of this type is written."""
        if note := written(hint):
            return note.schema(self.language)
        if inner := optional_of(hint):
            return self.field(inner) | None
        if get_origin(hint) is tuple:
            return several(self.field(get_args(hint)[0]))
        if get_origin(hint) is dict:
            key, value = get_args(hint)
            return dict[key, self.field(value)]  # type: ignore[valid-type,misc]
        return hint

    def _keys(self, verbs: Mapping[str, type[Verb]], flat: bool = True) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        details: dict[str, Any] = {}
        for word, verb in verbs.items():
            types = [(key_of(name), self.field(hint)) for name, hint in hints(verb).items()]
            if len(types) > 1 and not (flat and (self.language.flat or verb.flat)):
                types = [(word, self._nested(verb))]
            text = (verb.__doc__ or "").partition("\n")[0]
            keys[word] = ((types[0][1] if types else Flag) | None, Field(None, description=text))
            details |= {key: (schema | None, None) for key, schema in types[1:]}
        return keys | details

    def _or_value(self, expand: Callable[[Any], Any]) -> BeforeValidator:
        """Tells editors that a value may stand where the mapping does."""
        value = dict[Literal[(*self.language.variables, "own")], Any]  # type: ignore[valid-type]
        return BeforeValidator(expand, json_schema_input_type=value)

    def is_value(self, written: Any, besides: Collection[str] = ()) -> bool:
        """Whether a mapping is a value, even a misspelt one, so that the right error is given."""
        words = {*self.language.variables, "own"}.difference(besides)
        if not (isinstance(written, dict) and written):
            return False
        if written.keys() <= {*words, *besides}:
            return written.keys() <= words
        meant = [get_close_matches(key[:100], [*words, *besides], 1, 0.8) for key in written]
        near = [each[0] for each in meant if each]
        return bool(meant[0]) and all(key in words for key in near)

    def _nested(self, verb: type[Verb]) -> Any:
        def expand(value: Any) -> Any:
            spelt_out = isinstance(value, dict | Spec) and not self.is_value(value, keys)
            if value == [] and not required:
                return {}  # It is a bare word.
            return value if spelt_out else verb.expanded(value) or {}

        keys = [key_of(name) for name in hints(verb)]
        required = any(each.default is MISSING for each in fields(verb))  # type: ignore[arg-type]
        return Annotated[self.record(verb), self._or_value(expand)]

    def record(self, verb: type[Verb]) -> Any:
        """A mapping with a key for each of the verb's fields."""

        def build() -> type[Spec]:
            keys = {
                key_of(each.name): (
                    self.field(hints(verb)[each.name]),
                    ... if each.default is MISSING else None,
                )
                for each in fields(verb)  # type: ignore[arg-type]
                if not each.metadata
            }
            spec = _spec(verb.__name__, keys)
            spec.spelt_out = verb.expanded  # type: ignore[attr-defined]
            return spec

        return self.once((verb.__module__, verb.__name__), build)

    def _change(self, stat: StatKind) -> Any:
        def expand(value: Any) -> Any:
            spelt_out = isinstance(value, dict | Spec) and not self.is_value(value, _OPERATIONS)
            return value if spelt_out else {"add": value}

        def build(operand: Any, *operations: str) -> Any:
            keys = {key_of(how): (operand | None, None) for how in OPERATIONS if how in operations}
            if stat.type != "names":
                keys["times"] = (self.value(0, 999) | None, None)
            return _spec(f"{stat.type.title()}Change", keys)

        match stat.type:
            case "number":
                operand = self.value(-999, 999)
                hows = ("set", "add", "remove", "at_least", "at_most")
                return Annotated[
                    self.once("number", lambda: build(operand, *hows)), self._or_value(expand)
                ]
            case "dice":
                spec = self.once("dice", lambda: build(DiceTextOrOwn, "set", "add", "remove"))
                return Annotated[spec, shorthand("add")]
            case "names":
                members = several(stat.member)
                return Annotated[build(members, "set", "add", "remove"), shorthand("add")]
        return bool

    def _pattern(self, key: str) -> Any:
        language = self.language
        kinds = {word: kind for word, kind in language.happenings.items() if key in kind.keys}

        def check(spec: Spec) -> Spec:
            if len(given(spec, kinds)) != 1:
                raise ValueError(f'"{key}" takes exactly one of {listed(list(kinds), "or")}')
            return spec

        def expand(written: Any) -> Any:
            written = _bare_word(written)
            if "enters" in kinds and isinstance(written, dict) and "moves" in written:
                raise ValueError('there is no "moves"; write {enters: [], who: ...}')
            return written

        who = several(language.who)
        keys: dict[str, Any] = {
            word: ((several(kind.subject) if kind.subject else Flag) | None, None)
            for word, kind in kinds.items()
        } | {
            "who": (who, Field([], description="The model that did it.")),
            "by": (who, Field([], description="The model that dealt the blow.")),
            "at": (several(language.place), []),
        }
        return _spec(key.title().replace("-", ""), keys, check, expand)


def _spec(
    name: str,
    keys: Mapping[str, Any],
    check: Callable[[Spec], Spec] | None = None,
    expand: Callable[[Any], Any] | None = None,
) -> type[Spec]:
    validators: dict[str, Any] = {}
    if check:
        validators["check"] = model_validator(mode="after")(check)
    if expand:
        validators["expand"] = model_validator(mode="before")(expand)
    columns = {attribute(key): column for key, column in keys.items()}
    return create_model(name, __base__=Spec, __validators__=validators, **columns)
