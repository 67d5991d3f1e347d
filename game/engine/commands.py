"""Commands with named parts, and the grammar that writes and reads their notation."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, get_type_hints

from game.core import commands as core
from game.core.errors import IllegalCommand
from game.core.names import slug, unknown


class Command(core.Command):
    """A game subclasses it with a slot for each part: a ``str``, an ``int`` or several ints.

    The parts that a command's verb lacks are empty or 0.
    """

    __slots__ = ("verb",)
    verb: str


C = TypeVar("C", bound=Command)


class Syntax(NamedTuple):
    """Read from text such as ``model spell [target] to=area gems=gems?``."""

    words: tuple[str, ...]
    """The parts written in order after the verb."""
    fewest: int
    """How many of those are needed. The others are in brackets."""
    options: Mapping[str, str]
    """The parts written as ``key=value``, by key."""
    guessed: frozenset[str]
    """Marked with ``?``: left out, they are those of the first legal command that fits."""

    @classmethod
    def of(cls, text: str) -> "Syntax":
        plain = [word for word in text.split() if "=" not in word]
        options = [word.split("=") for word in text.split() if "=" in word]
        return cls(
            words=tuple(word.strip("[]") for word in plain),
            fewest=sum("[" not in word for word in plain),
            options={key: part.rstrip("?") for key, part in options},
            guessed=frozenset(part[:-1] for _, part in options if part.endswith("?")),
        )

    def usage(self, verb: str) -> str:
        words = [verb, *map(str.upper, self.words), *(f"[{key}=…]" for key in self.options)]
        return f"that is written: {' '.join(words)}"


class Grammar(Generic[C]):
    def __init__(self, kind: type[C], verbs: Mapping[str, str], abbreviated: bool = False) -> None:
        """With ``abbreviated``, any last words may be left out if only one legal command fits."""
        self.kind, self.abbreviated = kind, abbreviated
        self.verbs = {verb: Syntax.of(text) for verb, text in verbs.items()}
        self.blanks = {
            part: hint() for part, hint in get_type_hints(kind).items() if part != "verb"
        }
        self.make: Callable[..., C] = cache(self.write)
        """Makes each command only once. Typed text goes to ``write``, so as not to fill this."""
        self.changed: Callable[..., C] = lru_cache(maxsize=4096)(self._changed)
        """A command with some other parts."""

    def add(self, verb: str, syntax: str) -> None:
        self.verbs[verb] = Syntax.of(syntax)

    def write(self, verb: str, *words: Any, **options: Any) -> C:
        """The command with these words, in its notation's order, and these other parts, by name."""
        syntax = self.verbs[verb]
        parts = dict(zip((*syntax.words, *syntax.options.values()), words, strict=False)) | options
        text = [verb, *(_spelt(parts[name]) for name in syntax.words if parts.get(name))]
        text += [f"{key}={parts[name]}" for key, name in syntax.options.items() if parts.get(name)]
        command = self.kind(" ".join(text))
        command.verb = verb
        for part, blank in self.blanks.items():
            setattr(command, part, parts.get(part, blank))
        return command

    def _changed(self, command: C, **changes: Any) -> C:
        parts = {part: getattr(command, part) for part in self.blanks}
        return self.write(command.verb, **parts | changes)

    def read(self, notation: str) -> tuple[str, dict[str, Any]]:
        """The verb and the parts that were typed. Raises IllegalCommand."""
        if not notation.strip():
            raise IllegalCommand("no command was given")
        verb, *typed = notation.lower().split()
        if (verb := slug(verb)) not in self.verbs:
            raise IllegalCommand(unknown("command", verb, self.verbs))
        syntax = self.verbs[verb]
        words = [word for word in typed if "=" not in word]
        if syntax.words and self.blanks[syntax.words[-1]] == ():
            last = len(syntax.words) - 1
            words[last:] = [" ".join(words[last:])]
        slots = (*syntax.words, *syntax.options.values()) if self.abbreviated else syntax.words
        if not (0 if self.abbreviated else syntax.fewest) <= len(words) <= len(slots):
            raise IllegalCommand(syntax.usage(verb))
        parts = dict(zip(slots, words, strict=False))
        for key, _, value in (word.partition("=") for word in typed if "=" in word):
            if key not in syntax.options:
                raise IllegalCommand(f"{verb}: {unknown('option', key, syntax.options)}")
            parts[syntax.options[key]] = value
        return verb, {part: self._value(part, text) for part, text in parts.items()}

    def _value(self, part: str, text: str) -> Any:
        match self.blanks[part]:
            case int():
                return _number(text)
            case tuple():
                return tuple(sorted(map(_number, text.replace(",", " ").split())))
        return slug(text)


def _spelt(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4):
        raise IllegalCommand(f'"{text[:20]}" is not a number from 0 to 9999')
    return int(text)
