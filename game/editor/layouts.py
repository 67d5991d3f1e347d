"""Editing in a further layout, where each edit becomes one of its changes by dotted path."""

from collections.abc import Iterator
from typing import Any

from game.content.documents import Document
from game.content.edits import Edit, deleting, found_at, same, value_at
from game.content.layouts import CHANGES, LAYOUTS, UNNAMED, Layout, layouts_of
from game.content.overrides import trail_of
from game.core.errors import Trail
from game.core.names import slug, titled
from game.core.source import Json

_NAMING_KEYS = ("id", "hero", "unit")


def in_layout(written: Json, layout: Layout) -> Json:
    """It passes over a change that leads nowhere, of which the check complains."""
    for path, value in layout.changes.items():
        if trail := trail_of(written, path):
            written = Edit(trail, value).applied(written)
    return written


def as_changes(written: Json, layout: Layout, edit: Edit) -> Edit:
    """The edit to the file by which the layout shows what was asked for."""
    shown = in_layout(written, layout)
    wanted, changes = edit.applied(shown), dict(layout.changes)
    trails = {path: trail for path in changes if (trail := trail_of(shown, path))}
    for difference in differences(shown, wanted):
        trail = difference.trail
        around = [path for path, own in trails.items() if own == trail[: len(own)]]
        path = around[-1] if around else path_to(shown, trail)
        trail = trails.get(path, trail)
        for inner, own in trails.items():
            if own != trail and own[: len(trail)] == trail:
                changes.pop(inner, None)
        changes[path] = found_at(wanted, trail)
        if len(around) < 2 and same(found_at(written, trail), changes[path]):
            del changes[path]
    return Edit((LAYOUTS, layout.name, CHANGES), changes)


def following(before: Json, after: Json) -> Edit | None:
    """What keeps the layouts true once the top-level set-up has been edited, if anything must.

    A change follows a thing that is renamed or moved, and goes with one that is removed.
    """
    layouts = after.get(LAYOUTS)
    for layout in layouts_of(Document.unplaced(after, ""))[1:]:
        changes = {}
        for path, value in layout.changes.items():
            was = trail_of(before, path)
            now = was and _followed(before, after, was)
            if not was or (now and now == trail_of(after, path)):
                changes[path] = value
            elif now:
                changes[path_to(after, now)] = value
        if list(changes) != list(layout.changes):
            layouts = Edit((layout.name, CHANGES), changes).applied(layouts)
    return None if layouts is after.get(LAYOUTS) else Edit((LAYOUTS,), layouts)


def differences(old: Any, new: Any, trail: Trail = ()) -> Iterator[Edit]:
    """The least that turns one into the other. A list of names is one value."""
    if same(old, new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and _only_grows(old, new, trail):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*trail, key))
    elif old is None and isinstance(new, dict) and new and len(trail) < 3:
        # Components merge key by key, but a layout's change replaces its whole value.
        yield from differences({}, new, trail)
    elif isinstance(old, list) and isinstance(new, list) and _hold_the_same_things(old, new):
        for number, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from differences(was, now, (*trail, number))
    else:
        yield Edit(trail, new)


def path_to(data: Json, trail: Trail) -> str:
    """By names where it can be, which still hold when the River is reordered."""
    steps: list[str] = []
    for length, step in enumerate(trail, 1):
        name = _name(value_at(data, trail[:length])) if isinstance(step, int) else ""
        is_plain = name and trail_of(data, ".".join([*steps, name])) == trail[:length]
        steps.append(name if is_plain else str(step))
    return ".".join(steps)


def _followed(before: Json, after: Json, trail: Trail) -> Trail | None:
    """Where the same place is after one edit. None if an entry on the way has gone."""
    now: Trail = ()
    for length, step in enumerate(trail):
        if isinstance(step, int):
            old, new = value_at(before, trail[:length]), found_at(after, now)
            if not isinstance(new, list):
                return None
            others = [*old[:step], *old[step + 1 :]], [*new[:step], *new[step + 1 :]]
            if len(old) != len(new) or others[0] != others[1]:
                places = [n for n, entry in enumerate(new) if entry == old[step]]
                if not places and len(old) != len(new):
                    return None
                step = step if step in places or not places else places[0]
        now += (step,)
    return now


def _only_grows(old: Json, new: Json, trail: Trail) -> bool:
    return not trail or [key for key in new if key in old] == list(old)


def _hold_the_same_things(old: list[Any], new: list[Any]) -> bool:
    has_groups = any(isinstance(entry, dict) for entry in old)
    return has_groups and list(map(_name, old)) == list(map(_name, new))


def _name(entry: Any) -> str:
    names = [entry.get(key) for key in _NAMING_KEYS] if isinstance(entry, dict) else []
    return next((slug(name) for name in names if isinstance(name, str)), "")


def adding(written: Json, name: str, like: Layout) -> Edit:
    """One that starts as another is. If there was none, the top-level set-up is named first."""
    listed = written.get(LAYOUTS)
    listed = (
        listed if isinstance(listed, dict) and listed else {UNNAMED: {"title": titled(UNNAMED)}}
    )
    new = {"title": name, CHANGES: dict(like.changes)}
    return Edit((LAYOUTS,), listed | {slug(name): new})


def removing(written: Json, name: str) -> Edit:
    listed = {key: entry for key, entry in written[LAYOUTS].items() if key != name}
    return Edit((LAYOUTS,), listed) if listed else deleting(written, (LAYOUTS,))


def describing(written: Json, layout: Layout, key: str, text: str) -> Edit:
    """Its ``title``, ``text`` or ``deal``."""
    listed = written[LAYOUTS] if isinstance(written.get(LAYOUTS), dict) else {}
    entry = listed.get(layout.name)
    entry = dict(entry) if isinstance(entry, dict) else {}
    changes = {CHANGES: entry.pop(CHANGES)} if CHANGES in entry else {}
    entry = {word: it for word, it in (entry | {key: text}).items() if it} | changes
    first = {} if layout.name in listed else {layout.name: entry}
    return Edit((LAYOUTS,), first | listed | {layout.name: entry})
