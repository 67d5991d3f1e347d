"""A JSON Schema with which a text editor completes keys and underlines slips.

It accepts every spelling that the game does. It requires no key, since an override of a component
may give any part of one: ``yogah check`` has the last word.
"""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.content.documents import FALSE_WORDS, TRUE_WORDS
from game.content.includes import INCLUDE
from game.content.layouts import CHANGES, LAYOUTS
from game.core.references import Labelled
from game.core.schema import Slugged
from game.core.source import Json

_GROUPS = ("model", "model-fields", "dict", "definition-ref")
_INCLUDED = {
    "description": "Files of components, by path from this file. Later ones override earlier ones.",
    "type": ["array", "string", "null"],
    "items": {"type": "string"},
}


def json_schema(
    scenario: type[BaseModel], components: type[BaseModel], sections: Collection[str]
) -> Json:
    _, generated = models_json_schema(
        [(scenario, "validation"), (components, "validation")],
        ref_template="#/definitions/{model}",
        schema_generator=_Lenient,
    )
    definitions = generated["$defs"]
    own, shared = (definitions.pop(kind.__name__)["properties"] for kind in (scenario, components))
    overrides = {key: _either(shared[key], {"type": "null"}) for key in shared if key in sections}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Yogah scenario",
        **_group(own | {INCLUDE: _INCLUDED, LAYOUTS: _layouts()} | overrides),
        "definitions": definitions,
    }


def _layouts() -> Json:
    nothing, anything = {"type": "null"}, ["string", "number", "boolean", "null"]
    keys = {
        "title": {"type": anything},
        "text": {"type": anything, "description": "A line for the menu."},
        "deal": {"type": anything, "description": "Whether the menu may deal it at random."},
        CHANGES: {"type": ["object", "null"], "description": "New values, by dotted path."},
    }
    return {
        "description": "Set-ups, by name. A first one without changes names the set-up above.",
        "type": ["object", "null"],
        "additionalProperties": _either(_group(keys), nothing),
    }


def _any_spelling(*slugs: str) -> str:
    """JSON Schema's patterns have no flag to ignore case."""
    gap = "[^A-Za-z0-9]"
    spellings = (
        "".join(f"{gap}+" if sign == "-" else f"[{sign}{sign.upper()}]" for sign in slug)
        for slug in slugs
    )
    return f"^{gap}*({'|'.join(spellings)}){gap}*$"


def _group(properties: Json) -> Json:
    return {
        "type": "object",
        "properties": properties,
        # Under its usual spelling, a key must satisfy its entry above as well.
        "patternProperties": {_any_spelling(key): {} for key in properties},
        "additionalProperties": False,
    }


def _either(*schemas: Json) -> Json:
    return {"anyOf": list(schemas)}


def _text(pattern: str) -> Json:
    return {"type": "string", "pattern": pattern}


class _Lenient(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> Json:
        # An editor's YAML reader takes an area called 7 for a number.
        return {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: Any) -> Json:
        return _either(super().int_schema(schema), _text(r"^\s*[-+]?[0-9_]+(\.0*)?\s*$"))

    def float_schema(self, schema: Any) -> Json:
        return _either(super().float_schema(schema), _text("[0-9]"))

    def bool_schema(self, schema: Any) -> Json:
        return _either(
            {"type": "boolean"}, {"enum": [0, 1]}, _text(_any_spelling(*TRUE_WORDS, *FALSE_WORDS))
        )

    def literal_schema(self, schema: Any) -> Json:
        words = schema["expected"]
        return _either({"enum": words}, _text(_any_spelling(*map(str, words))))

    def dict_schema(self, schema: Any) -> Json:
        values = self.generate_inner(schema["values_schema"]) if "values_schema" in schema else {}
        return {"type": "object", "additionalProperties": values}

    def model_schema(self, schema: Any) -> Json:
        return self.generate_inner(schema["schema"])

    def model_fields_schema(self, schema: Any) -> Json:
        return _group(super().model_fields_schema(schema)["properties"])

    def default_schema(self, schema: Any) -> Json:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(self, schema: Any) -> Json:
        """A validator that runs first accepts a shorthand too, so the schema must allow one."""
        inner = schema["schema"]
        full = self.generate_inner(inner)
        function = schema["function"]["function"]
        if function is Slugged.func or isinstance(function, Labelled):
            return full
        if inner["type"] == "list":
            single = {"allOf": [full["items"], {"not": {"type": "array"}}]}
            return _either(full, single, {"type": "null"})
        while inner["type"].startswith("function"):
            inner = inner.get("schema", {"type": "any"})
        others = ["string", "number", "boolean", "array", "null"]
        short: list[Json] = [{"type": others} if inner["type"] in _GROUPS else {}]
        if keys := schema.get("json_schema_input_schema", {}).get("keys_schema"):
            short.append({"type": "object", "propertyNames": self.generate_inner(keys)})
        return _either(full, *short)
