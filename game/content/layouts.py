"""Layouts: the several set-ups of one scenario, each a set of changes to the first."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.content.documents import FALSE_WORDS, TRUE_WORDS, Document, Place
from game.core.errors import Problem, Trail
from game.core.names import slug, titled, unknown

LAYOUTS = "layouts"
CHANGES = "changes"
UNNAMED = "standard"
"""What the top-level set-up is called, unless the file names it."""
MOST_LAYOUTS = 50

_WANTED = {
    "title": "text",
    "text": "text",
    "deal": "true or false",
    CHANGES: 'paths with their new values, one to a line, such as "heroes.0.at: 7"',
}


@dataclass(frozen=True, slots=True)
class Layout:
    name: str = UNNAMED
    title: str = titled(UNNAMED)
    text: str = ""
    """A line for the menu."""
    deal: bool = True
    """Whether the menu may deal it at random."""
    changes: Mapping[str, Any] = field(default_factory=dict)
    """New values by dotted path. The first layout has none."""
    places: Mapping[Trail, Place] = field(default_factory=dict, compare=False, repr=False)
    """Where its changes are written, by trails that start with their paths."""


def holds_paths(trail: Trail) -> bool:
    """Whether the keys there are dotted paths, which must stay as they were typed."""
    return len(trail) == 3 and (trail[0], trail[2]) == (LAYOUTS, CHANGES)


def layouts_of(scenario: Document) -> tuple[Layout, ...]:
    """The top-level set-up comes first. What ``layout_problems`` complains of is passed over."""
    entries = list(_group(scenario.data.get(LAYOUTS)).items())[:MOST_LAYOUTS]
    listed = [_layout(scenario, name, _group(entry)) for name, entry in entries]
    return (*listed,) if listed and not listed[0].changes else (Layout(), *listed)


def dealt(layouts: Sequence[Layout]) -> Layout:
    """One at random of those that may be dealt, or else the first."""
    return random.choice([layout for layout in layouts if layout.deal] or layouts[:1])


def layout_problems(scenario: Document) -> list[Problem]:
    """What is wrong with the list itself. Whether the changes make sense is the game's to say."""
    faults = _faults(scenario.data.get(LAYOUTS))
    return [scenario.problem((LAYOUTS, *trail), message) for trail, message in faults]


def _layout(scenario: Document, name: str, entry: dict[str, Any]) -> Layout:
    fitting = {key: value for key, value in entry.items() if _fits(key, value)}
    home = (LAYOUTS, name, CHANGES)
    return Layout(
        name,
        fitting.get("title") or titled(name),
        fitting.get("text", ""),
        slug(fitting.get("deal", "true")) in TRUE_WORDS,
        fitting.get(CHANGES, {}),
        {trail[3:]: place for trail, place in scenario.places.items() if trail[:3] == home},
    )


def _faults(written: Any) -> Iterator[tuple[Trail, str]]:
    if not isinstance(written, dict | None):
        yield (), f'"{LAYOUTS}" takes a name for each, as in "by-night:", with its keys under it'
    entries = _group(written)
    if len(entries) > MOST_LAYOUTS:
        yield (), f"a scenario has {MOST_LAYOUTS} layouts at most"
        return
    is_first_named = not _group(next(iter(entries.values()), None)).get(CHANGES)
    for number, (name, entry) in enumerate(entries.items()):
        if not isinstance(entry, dict | None):
            yield (name,), f'a layout takes keys such as "title" and "{CHANGES}"'
        elif mistakes := list(_mistakes(name, _group(entry))):
            yield from mistakes
        elif number and not _group(entry).get(CHANGES):
            yield (name,), f'"{name}" needs "{CHANGES}": only the first is the set-up as it stands'
        elif name == UNNAMED and not is_first_named:
            yield (name,), f'"{UNNAMED}" is the set-up without changes; choose another name'


def _mistakes(name: str, entry: dict[str, Any]) -> Iterator[tuple[Trail, str]]:
    for key, value in entry.items():
        if key not in _WANTED:
            yield (name, key), f'{unknown("key", key, _WANTED)} (new values go under "{CHANGES}")'
        elif value is not None and not _fits(key, value):
            yield (name, key), f'"{key}" must be {_WANTED[key]}'


def _fits(key: str, value: Any) -> bool:
    if key == CHANGES:
        return isinstance(value, dict)
    return isinstance(value, str) and (key != "deal" or slug(value) in TRUE_WORDS + FALSE_WORDS)


def _group(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
