"""Marks as house whatever printed value an edit has changed."""

from collections.abc import Iterator

from game.content.edits import Edit, found_at
from game.content.includes import INCLUDE
from game.content.layouts import LAYOUTS
from game.core.balance import house_mark
from game.core.errors import Trail
from game.core.names import slug
from game.editor.adapter import adapter_for
from game.editor.draft import Reading
from game.editor.layouts import differences
from game.library.rulesets import sections_of

MARK = {"source": "house"}
_NOT_PLAYED = {
    *("title", "objective", "briefing", "prologue", "epilogues", "music", "leads-to", "feat"),
    *("name", "one", "text", "art", "ruling", "reason", "source", "house", INCLUDE, LAYOUTS),
}


def house_marks(before: Reading, after: Reading) -> Iterator[Edit]:
    """A component is marked in its own entry, and anything else in the scenario's ``house``."""
    game, data = after.written.game, after.data
    adapter, sections = adapter_for(game), sections_of(game)
    written = data.get("house") or []
    house = listed = [slug(str(it)) for it in (written if isinstance(written, list) else [written])]
    for trail in _changed(before, after):
        if trail[0] in sections:
            if _is_unmarked(after, trail[:2]):
                yield Edit((*trail[:2], "source"), MARK["source"])
        elif mark := house_mark(
            adapter.house_word(trail), house, adapter.WHOLE, data.get("source")
        ):
            house = mark["house"]
    if house != listed:
        yield Edit(("house",), house)


def _changed(before: Reading, after: Reading) -> list[Trail]:
    if before.layout.name != after.layout.name:
        return []
    trails = (edit.trail for edit in differences(before.data, after.data))
    return [trail for trail in trails if not _NOT_PLAYED.intersection(trail)]


def _is_unmarked(reading: Reading, entry: Trail) -> bool:
    """Whether the file changes a printed component, and does not say where that comes from."""
    own = found_at(reading.data, entry) if len(entry) == 2 else None
    is_printed = found_at(reading.whole, (*entry, "source")) not in (None, MARK["source"])
    return is_printed and isinstance(own, dict) and "source" not in own
