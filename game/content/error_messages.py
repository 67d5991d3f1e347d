"""Pydantic's complaints, in a board gamer's words."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from pydantic_core import ErrorDetails

from game.core.errors import Trail
from game.core.names import counted, listed, unknown

_GROUP = 'a group of "key: value" entries'
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string_type": "a name or some text",
    "list": "a list, such as [one, two]",
    "tuple": "a list, such as [one, two]",
    "set": "a list, such as [one, two]",
    "frozen_set": "a list, such as [one, two]",
    "dict": _GROUP,
    "model": _GROUP,
    "dataclass": _GROUP,
    "union_tag_not_found": _GROUP,
}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


def subject(trail: Trail) -> str:
    if not trail:
        return "the file"
    if isinstance(trail[-1], int):
        return f"entry {trail[-1] + 1} of {subject(trail[:-1])}"
    return f'"{trail[-1]}"'


def choices(error: ErrorDetails) -> list[str]:
    """The words that would have been accepted, if only certain ones are."""
    context = error.get("ctx", {})
    return re.findall("'([^']*)'", str(context.get("expected", context.get("expected_tags", ""))))


def wanted(error: ErrorDetails) -> str | None:
    """What belongs there, if the complaint is of the wrong kind of value."""
    if error["type"] == "must_be":
        return str(error["ctx"]["wanted"])
    if words := choices(error):
        return listed([f'"{word}"' for word in words], "or")
    return next((kind for code, kind in _KINDS.items() if error["type"].startswith(code)), None)


def mismatch(trail: Trail, value: Any, kinds: list[str], words: list[str]) -> str:
    """Say that a value is none of the kinds, or the words, that belong there."""
    expected = listed(list(dict.fromkeys(kinds)), "or")
    if value is None:
        return f"{subject(trail)} is empty; it must be {expected}"
    if isinstance(value, str) and words:
        message = unknown("choice", _short(value), words)
        if "did you mean" in message or len(words) > 12:
            return f"for {subject(trail)} {message}"
    return f"{subject(trail)} must be {expected}, not {_shown(value)}"


def _unknown_key(key: str, keys: list[str], homes: Sequence[str]) -> str:
    """Suggest a key only if it is very close. Otherwise list them all."""
    if 0 < len(homes) <= 3 and not get_close_matches(key, keys, 1, cutoff=0.8):
        return f'there is no key "{key}" here; it belongs {listed(homes, "or")}'
    swapped = any(sorted(key) == sorted(each) for each in keys)
    same_stem = len(key) > 3 and any(
        key[:4] == each[:4] for each in get_close_matches(key, keys, 1)
    )
    if swapped or same_stem or get_close_matches(key, keys, 1, cutoff=0.76) or not keys:
        return unknown("key", key, keys)
    return f'there is no key "{key}"; choose from {", ".join(keys)}'


def misplaced(key: str, word: str, mended: dict[Any, Any]) -> str:
    return f'there is no key "{key}" here; it belongs under "{word}", as in {_flow({word: mended})}'


def _flow(value: Any) -> str:
    """As it would be typed on one line."""
    if isinstance(value, dict):
        text = f"{{{', '.join(f'{key}: {_flow(each)}' for key, each in value.items())}}}"
    else:
        text = f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else str(value)
    return text if len(text) <= 100 else "..."


def explained(error: ErrorDetails, trail: Trail, keys: list[str], homes: Sequence[str] = ()) -> str:
    """``keys`` are those allowed here, and ``homes`` the places where a stray key belongs."""
    code, value, context = error["type"], error["input"], error.get("ctx", {})
    if code == "extra_forbidden":
        return _unknown_key(_short(str(trail[-1])), keys, homes)
    if code == "missing":
        return f"{subject(trail)} is missing" + (
            f" from {subject(trail[:-1])}" if len(trail) > 1 and isinstance(trail[-1], str) else ""
        )
    if kind := wanted(error):
        if error["loc"][-1:] == ("[key]",) and not choices(error):
            return f"each key of {subject(trail[:-1])} must be {kind}, not {_shown(value)}"
        return mismatch(trail, context.get("tag", value), [kind], choices(error))
    for key, words in _BOUNDS.items():
        if key in context:
            return f"{subject(trail)} must be {words} {context[key]}, not {_short(str(value))}"
    if code == "string_too_short":
        return f"{subject(trail)} needs a letter or a digit"
    if code in ("too_short", "too_long"):
        words, key = (
            ("at least", "min_length") if code == "too_short" else ("at most", "max_length")
        )
        return f"{subject(trail)} must have {words} {counted(context[key], 'entry', 'entries')}"
    if "error" in context:
        return str(context["error"])
    return f"{subject(trail)}: {error['msg'][:1].lower()}{error['msg'][1:]}"


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "a group of keys"
    return "a list" if isinstance(value, list | tuple) else f'"{_short(str(value))}"'


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 60 else f"{text[:57]}..."
