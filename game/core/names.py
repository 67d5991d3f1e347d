"""Turns names into ids, and ids, lists and numbers into words."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_APOSTROPHES = re.compile("['`´‘’ʼ]")
_SEPARATORS = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The id of a name as people type it: ``Xuthal's Crown`` is ``xuthals-crown``."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _SEPARATORS.sub("-", bare).strip("-")


def titled(identifier: str) -> str:
    """A readable name for something that has only an id."""
    return identifier.replace("-", " ").capitalize()


def sentence(text: str) -> str:
    """With a capital first, and the rest as it is."""
    return text[:1].upper() + text[1:]


def full_sentence(clause: str) -> str:
    return f"{sentence(clause)}."


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that there is no such thing, and what was probably meant."""
    choices = list(known)
    message = f'there is no {kind} "{name}"'
    if close := difflib.get_close_matches(name[:100].lower(), choices, n=1):
        return f'{message}; did you mean "{close[0]}"?'
    if 0 < len(choices) <= 12:
        return f"{message}; choose from {', '.join(choices)}"
    return message


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(phrases: Sequence[str], joint: str = "and") -> str:
    """``a``, ``a and b``, ``a, b and c``."""
    if len(phrases) <= 1:
        return "".join(phrases)
    return f"{', '.join(phrases[:-1])} {joint} {phrases[-1]}"


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    # A half goes to the even side, so that a chance and its opposite add up.
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{round(chance * 100, 9):.0f}%"
