"""Conan's commands and their notation."""

from functools import cache
from typing import Any, NamedTuple

from game.core import commands as core


class Command(core.Command):
    """A command with its parts. Those that its verb lacks are empty or 0."""

    __slots__ = (
        "area",
        "gems",
        "item",
        "model",
        "number",
        "second",
        "spell",
        "stance",
        "target",
        "verb",
        "via",
    )
    verb: str
    model: str
    target: str
    """A model, tile, token, door or object."""
    area: str
    item: str
    second: str
    spell: str
    stance: str
    via: str
    gems: int
    number: int


NUMBERS = ("gems", "number")


class Syntax(NamedTuple):
    words: tuple[str, ...]
    """The parts written in order after the verb."""
    options: dict[str, str]
    """The parts written as ``key=value``, by key."""


def _syntax(text: str) -> Syntax:
    words = tuple(word for word in text.split() if "=" not in word)
    options = (word.partition("=") for word in text.split() if "=" in word)
    return Syntax(words, {key: part for key, _, part in options})


SYNTAX = {
    verb: _syntax(text)
    for verb, text in {
        "stance": "model stance",
        "move": "model area via=via",
        "flee": "model",
        "struggle": "model",
        "melee": "model target gems=gems with=item and=second",
        "shoot": "model target gems=gems with=item",
        "web": "model target",
        "unlock": "model gems=gems",
        "pick": "model target gems=gems",
        "work": "model target gems=gems",
        "take": "model item from=target",
        "drop": "model item",
        "use": "model item fatigue=number",
        "give": "model target item",
        "throw": "model item area gems=gems",
        "cast": "model spell target to=area item=item gems=gems",
        "lead": "model target",
        "activate": "number",
        "dredge": "target",
        "event": "number",
        "reinforce": "model area",
        "march": "target",
        "choose": "area",
        "catch": "model",
        "sacrifice": "model",
        "guard": "gems=gems with=item by=model",
        "reroll": "number",
        "cleave": "target",
        "leave": "",
        "accept": "",
        "end": "",
    }.items()
}


@cache
def make_command(verb: str, *words: Any, **options: Any) -> Command:
    """The command with these words, in its notation's order, and these other parts, by name."""
    syntax = SYNTAX[verb]
    parts = dict(zip(syntax.words, words, strict=False)) | options
    text = [verb, *(str(parts[name]) for name in syntax.words if parts.get(name))]
    text += [f"{key}={parts[name]}" for key, name in syntax.options.items() if parts.get(name)]
    made = Command(" ".join(text))
    for name in Command.__slots__:
        setattr(made, name, parts.get(name, 0 if name in NUMBERS else ""))
    made.verb = verb
    return made


@cache
def with_gems(most: int, verb: str, *words: str, **options: str) -> tuple[Command, ...]:
    """The command with each number of gems from 1 to the most."""
    return tuple(make_command(verb, *words, gems=gems, **options) for gems in range(1, most + 1))


END = make_command("end")
ACCEPT = make_command("accept")
LEAVE = make_command("leave")
