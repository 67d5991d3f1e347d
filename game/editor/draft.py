"""A scenario being edited: the text of its file, with every version since it was opened.

It may make no sense yet. Whatever is unsaved is at once copied to a refuge among the user's
scenarios, so not even a power cut loses it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from game import library
from game.content.data_folders import shipped
from game.content.documents import Document
from game.content.edits import Edit, found_at, same, value_at
from game.content.layouts import LAYOUTS, Layout, layouts_of
from game.content.overrides import Change, trail_of
from game.content.packs import is_pack, scenario_file
from game.content.rewriting import rewritten
from game.content.scenarios import find_scenario, name_of
from game.content.text_files import Encoding, read_encoded
from game.content.yaml_reader import MAX_SIZE, parse_yaml
from game.core.errors import ContentError, Problem
from game.core.names import slug
from game.core.source import Json, Source
from game.core.storage import PathLike, write_atomically
from game.editor.file_watcher import Watch
from game.editor.files import new_refuge, relocated
from game.editor.layouts import as_changes, differences, following, in_layout, path_to
from game.library.checking import Report, check_layout
from game.library.drafts import Draft, read_draft
from game.library.rulesets import sections_of


class Reading:
    """One version in one layout, read with the other files as they now are."""

    def __init__(self, path: Path, text: str, layout: Layout) -> None:
        """Raises ContentError if it names no game that we have."""
        self.text, self.layout, document = text, layout, parse_yaml(text, str(path))
        self.data = in_layout(document.data, layout)
        self.written: Draft = read_draft(path, written=document)

    @cached_property
    def shown(self) -> Draft:
        with suppress(ContentError):
            return self.written.in_layout(self.layout.name)
        return self.written

    @cached_property
    def whole(self) -> Json:
        """With all the components, from whichever file."""
        components = self.shown.components.data
        return self.data | {key: components.get(key) for key in sections_of(self.written.game)}

    @cached_property
    def report(self) -> Report:
        return check_layout(self.written, self.layout.name)


class ScenarioDraft:
    def __init__(self, name_or_path: PathLike, layout: str | None = None, text: str = "") -> None:
        """With a text, it is a new scenario, and that file is yet to be written.

        Raises ContentError only for a name that means nothing: a broken file is watched.
        """
        self.path = Path(name_or_path) if text else find_scenario(name_or_path).absolute()
        self.is_new = bool(text)
        self.unreadable: tuple[Problem, ...] = ()
        """Why the file cannot be read now. The draft is then as it was before."""
        self.dropped_edits: Path | None = None
        """If the last reading of the file overruled an edit, where the draft has been kept."""
        self._layout = slug(layout or "")
        self._saved, self._encoding = text, Encoding()
        self._versions, self._place = [text], 0
        self._in_step = False
        self._reading: Reading | None = None
        self._source: Source | None = None
        self._refuge: Path | None = None
        self._watch = Watch()
        self._read()

    @property
    def text(self) -> str:
        return self._versions[self._place]

    @property
    def document(self) -> Document:
        return parse_yaml(self.text, str(self.path))

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return layouts_of(self.document)

    @property
    def layout(self) -> Layout:
        """The one that is shown, and takes the edits."""
        layouts = self.layouts
        return next((each for each in layouts if each.name == self._layout), layouts[0])

    @property
    def reading(self) -> Reading:
        """The same object for as long as nothing changes. It needs a ``text``."""
        if not self._reading or self._reading.text != self.text:
            self._reading = Reading(self.path, self.text, self.layout)
        return self._reading

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.unreadable or self.reading.report.problems

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self.reading.report.warnings if self.text else ()

    @property
    def source(self) -> Source | None:
        """As it was when it was last seen to make sense."""
        if self.text and not self.reading.report.problems:
            self._source = self.reading.shown.source
        return self._source

    @property
    def edited(self) -> bool:
        return self.text != self._saved

    @property
    def is_read_only(self) -> bool:
        return is_pack(self.path) or self.path.is_relative_to(shipped("scenarios"))

    @property
    def unsaved(self) -> list[str]:
        """The edits, a phrase for each."""
        saved = in_layout(parse_yaml(self._saved, str(self.path)).data, self._saved_layout())
        found = differences(saved, in_layout(self.document.data, self.layout))
        return [_phrase(saved, edit) for edit in found if edit.trail[0] != LAYOUTS]

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place < len(self._versions) - 1

    def show_layout(self, name: str) -> None:
        self._layout, self._reading = slug(name), None

    def apply(self, edit: Edit) -> None:
        """To the layout that is shown. Raises ContentError only if YAML cannot say it so."""
        before, file = self.document.data, str(self.path)
        if self.layout != self.layouts[0] and edit.trail[:1] != (LAYOUTS,):
            edit = as_changes(before, self.layout, edit)
        text = rewritten(self.text, edit, file)
        if consequence := following(before, edit.applied(before)):
            text = rewritten(text, consequence, file)
        self._add(text)

    def write(self, edit: Edit) -> None:
        """Apply one that gives values, and leaves the rest of a component as it is."""
        entry = edit.trail[:2]
        is_component = len(entry) == 2 and entry[0] in sections_of(self.reading.written.game)
        before = found_at(self.reading.whole, entry) if is_component else None
        with self.step():
            self.apply(edit)
            # With some keys, an entry takes the place of the shipped one instead of changing it.
            if isinstance(before, dict):
                now = found_at(self.reading.whole, entry)
                if isinstance(now, dict) and before.keys() - now.keys():
                    self.apply(Edit(entry, before | now))

    def edit(self, path: str, value: Any) -> None:
        """Set the value at a dotted path. Raises ContentError, and then changes nothing."""
        library.changed(self.reading.shown.source, {path: value})
        change, whole = Change.given(path, value, str(self.path)), self.reading.whole
        trail = trail_of(whole, path) or ()
        wanted = Edit(trail, change.value).applied(whole)
        # A list that another file gives can only be replaced whole.
        for length, step in enumerate(trail):
            if isinstance(step, int) and found_at(self.reading.data, trail[:length]) is None:
                trail = trail[:length]
                break
        self.write(Edit(trail, value_at(wanted, trail)))

    @contextmanager
    def step(self) -> Iterator[None]:
        """The edits inside are undone together, and at once if one of them raises."""
        if self._in_step:
            yield
            return
        versions, place, self._in_step = list(self._versions), self._place, True
        try:
            yield
            if self.text != versions[place]:
                versions, place = [*versions[: place + 1], self.text], place + 1
        finally:
            self._versions, self._in_step = versions, False
            self._go_to(place)

    def undo(self) -> None:
        self._go_to(self._place - self.can_undo)

    def redo(self) -> None:
        self._go_to(self._place + self.can_redo)

    def revert(self) -> None:
        self._add(self._saved)

    def poll(self) -> bool:
        """Read the files again if they have been saved. Returns whether they had."""
        if saved := self._watch.saved():
            self._read()
        return saved

    def save(self, target: Path | None = None) -> None:
        """Write it, and work on that file from now on.

        Raises ContentError or OSError, and then changes no file.
        """
        target = (target or self.path).absolute()
        self._read()  # What was typed a moment ago must not be written over.
        if self.unreadable and (not self.text or (target == self.path and target.exists())):
            raise ContentError(*self.unreadable)
        text = relocated(self.text, scenario_file(self.path), target)
        write_atomically(target, self._encoding.encoded(text))
        if text != self.text:  # The earlier versions give their paths from the old folder.
            self._versions, self._place = [text], 0
        if self._refuge == target:
            self._refuge = None
        self.path, self._saved, self.is_new = target, text, False
        overruled = self.dropped_edits
        self._read()
        self.dropped_edits = overruled

    def refuge(self) -> Path:
        """Where unsaved edits are kept."""
        return self._refuge or new_refuge(name_of(self.path))

    def rescue(self) -> Path | None:
        """Bring the refuge up to date. Returns it, unless it is not needed or cannot be written."""
        with suppress(ContentError, OSError):
            if self.edited:
                refuge = self.refuge()
                write_atomically(
                    refuge, relocated(self.text, scenario_file(self.path), refuge).encode()
                )
                self._refuge = refuge
                return refuge
            if self._refuge:
                self._refuge.unlink(missing_ok=True)
                self._refuge = None
        return None

    def _saved_layout(self) -> Layout:
        layouts = layouts_of(parse_yaml(self._saved, str(self.path)))
        return next((each for each in layouts if each.name == self.layout.name), layouts[0])

    def _add(self, text: str) -> None:
        if text != self.text:
            self._versions[self._place + 1 :] = [text]
            self._go_to(self._place + 1)

    def _go_to(self, place: int) -> None:
        self._place = place
        if not self._in_step:
            self.rescue()

    def _read(self) -> None:
        if not self.is_new:
            self._watch.follow(library.watched_files(self.path))
        self._reading, self.dropped_edits = None, None
        try:
            if not self.is_new:
                text, self._encoding = read_encoded(scenario_file(self.path), MAX_SIZE)
                read_draft(self.path)
                self._take(text)
            self.unreadable = ()
        except ContentError as error:
            self.unreadable = error.problems
        if self.is_new:
            self._watch.follow(file.resolve() for file in self.reading.written.files[1:])
        self.rescue()

    def _take(self, fresh: str) -> None:
        """Where the file and an edit have both changed a value or a list, the file wins."""
        if fresh == self._saved:
            return
        merged = fresh
        if self.edited:
            texts = (self._saved, self.text, fresh)
            old, mine, theirs = (parse_yaml(each, str(self.path)).data for each in texts)
            wanted, clashed = _merged(old, mine, theirs)
            try:
                merged = rewritten(fresh, Edit((), wanted), str(self.path))
            except ContentError:
                clashed = True
            if clashed:
                self.dropped_edits, self._refuge = self.rescue() or self.path, None
        if not self.text:
            self._versions = [fresh]
        self._saved = fresh
        self._add(merged)


def _merged(old: Json, mine: Json, theirs: Json) -> tuple[Json, bool]:
    """With whether any of mine was overruled."""
    merged, clashed = dict(theirs), False
    for key in old | mine:
        before, edited, now = old.get(key), mine.get(key), theirs.get(key)
        if same(edited, before) or same(edited, now):
            continue
        if same(now, before):
            merged[key] = edited
            if key not in mine:
                del merged[key]
        elif all(isinstance(each, dict) for each in (before or {}, edited, now)):
            merged[key], inner = _merged(before or {}, mine[key], theirs[key])
            clashed |= inner
        else:
            clashed = True
    return merged, clashed


def _phrase(saved: Json, edit: Edit) -> str:
    path = path_to(saved, edit.trail)
    if isinstance(old := found_at(saved, edit.trail), str) and isinstance(edit.value, str):
        return f"{path} {old:.30} → {edit.value:.30}"
    return path
