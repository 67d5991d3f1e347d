"""A scenario being edited: its file as last saved, and the edits made over it."""

import itertools
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game import library
from game.content.data_folders import user_folder
from game.content.rewriting import rewritten
from game.content.scenarios import find_scenario, name_of
from game.core.errors import ContentError, Problem
from game.core.source import Json, Source
from game.core.storage import PathLike, write_atomically
from game.lab.comparison import edits
from game.lab.file_watcher import Watch


class ScenarioDraft:
    def __init__(self, name_or_path: PathLike) -> None:
        """Raises ContentError only for a name that means nothing: a broken file is watched."""
        self.path = find_scenario(name_or_path).absolute()
        self.problems: tuple[Problem, ...] = ()
        """What is wrong with the files now. ``source`` is then from when they last made sense."""
        self.warnings: tuple[Problem, ...] = ()
        self.dropped_edits = False
        """Whether the last reading of the files overruled an edit."""
        self._versions: list[Source] = []
        """As saved, and then after each edit."""
        self._watch = Watch()
        self._read()

    @property
    def source(self) -> Source | None:
        return self._versions[-1] if self._versions else None

    @property
    def edited(self) -> bool:
        return bool(self._versions) and self._versions[-1] != self._versions[0]

    @property
    def unsaved(self) -> list[str]:
        """The edits, a phrase for each."""
        return edits(self._versions[0], self._versions[-1]) if self._versions else []

    @property
    def can_undo(self) -> bool:
        return len(self._versions) > 1

    def poll(self) -> bool:
        """Read the files again if they have been saved. Returns whether they had."""
        if saved := self._watch.saved():
            self._read()
        return saved

    def edit(self, path: str, value: Any) -> None:
        """Set the value at a dotted path. Raises ContentError, and then changes nothing."""
        source = library.changed(self._versions[-1], {path: value})
        if source != self.source:
            self._versions.append(source)

    def undo(self) -> None:
        del self._versions[max(1, len(self._versions) - 1) :]

    def revert(self) -> None:
        del self._versions[1:]

    def save(self, target: Path) -> None:
        """Write the edited scenario, and work on that file from now on.

        Raises ContentError or OSError, and then changes no file.
        """
        self._read()  # What was typed a moment ago must not be written over.
        if self.problems:
            raise ContentError(*self.problems)
        saved, edited = self._versions[0].scenario, self._versions[-1].scenario
        changes = {key: value for key, value in edited.items() if value != saved.get(key)}
        write_atomically(target, rewritten(self.path, changes, target))
        self.path, self._versions = target.absolute(), self._versions[-1:]
        self._read()

    def refuge(self) -> Path:
        """A name among the user's scenarios that is free."""
        folder = user_folder() / "scenarios"
        paths = (folder / f"{name_of(self.path)}-unsaved-{n}.yaml" for n in itertools.count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def rescue(self) -> None:
        """Keep unsaved edits in the refuge, if that can be done."""
        if self.edited:
            with suppress(ContentError, OSError):
                self.save(self.refuge())

    def _read(self) -> None:
        self._watch.follow(library.watched_files(self.path))
        self.dropped_edits = False
        try:
            fresh = library.open_source(self.path)
        except ContentError as error:
            self.problems = error.problems
            return
        report = library.check(self.path)
        self.problems, self.warnings = report.problems, report.warnings
        if not self.problems:
            self._versions = [fresh, *self._edits_over(fresh)]

    def _edits_over(self, fresh: Source) -> list[Source]:
        if not self.edited:
            return []
        if fresh == self._versions[0]:
            return self._versions[1:]
        merged = self._merged(
            self._versions[0].scenario, self._versions[-1].scenario, fresh.scenario
        )
        source = replace(fresh, scenario=merged)
        try:
            library.compile_rules(source)
        except ContentError:
            self.dropped_edits = True
            return []
        return [] if source == fresh else [source]

    def _merged(self, old: Json, edited: Json, new: Json) -> Json:
        """Where the file and an edit have both changed a value or a list, the file wins."""
        merged = dict(new)
        for key, value in edited.items():
            before, now = old.get(key), new.get(key)
            if value in (before, now):
                continue
            if now == before:
                merged[key] = value
            elif isinstance(before, dict) and isinstance(value, dict) and isinstance(now, dict):
                merged[key] = self._merged(before, value, now)
            else:
                self.dropped_edits = True
        return merged
