"""A draft as slots to read, and the ways of changing them by path."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from typing import Any

from pydantic import Field, create_model

from game.content.edits import Edit, deleting, inserting, moving
from game.content.includes import INCLUDE
from game.core.errors import ContentError, Trail
from game.core.names import slug
from game.core.schema import Several
from game.editor.adapter import Adapter, adapter_for
from game.editor.draft import Reading, ScenarioDraft
from game.editor.grammar import Grammar
from game.editor.house_marks import MARK, house_marks
from game.editor.shapes import Key, shape_of
from game.editor.slots import Slot
from game.editor.vocabulary import Vocabulary
from game.library.rulesets import ruleset_class, sections_of


class Refusal(Exception):
    """Says why something cannot be done, in words for the designer."""


class Form:
    """Slots are of one version. Paths outlast an edit, so that is what the edits take."""

    def __init__(self, draft: ScenarioDraft) -> None:
        self.draft = draft
        self._view: _View | None = None

    @property
    def root(self) -> Slot:
        return self._current.root

    @property
    def names(self) -> Vocabulary:
        return self._current.names

    @property
    def adapter(self) -> Adapter:
        return adapter_for(self.draft.reading.written.game)

    @property
    def grammar(self) -> Grammar:
        return self._current.grammar

    @property
    def sections(self) -> set[str]:
        """The keys that hold components."""
        return self._current.sections

    def at(self, *path: str | int) -> Slot:
        """Raises LookupError if the path means nothing any more."""
        slot = self.root
        for step in path:
            slot = slot[step]
        return slot

    @contextmanager
    def step(self) -> Iterator[None]:
        """One step of undo, in which any printed value that changes is marked as house."""
        before = self.draft.reading
        with self.draft.step():
            yield
            for mark in list(house_marks(before, self.draft.reading)):
                self.draft.apply(mark)

    def set(self, path: Trail, value: Any) -> None:
        slot = self.at(*path)
        if isinstance(value, dict) and slot.shape.kind == "group":
            value = slot.typed(value)
        self._write(slot, value)

    def insert(self, path: Trail, value: Any) -> Trail:
        """Into a list, at the place that the path ends with. Returns the path."""
        self._rearrange(path, inserting(self.at(*path[:-1]).value, path[-1:], value))
        return path

    def append(self, path: Trail, value: Any) -> Trail:
        """To the list at the path. Returns the new entry's."""
        return self.insert(self.at(*path).next.path, value)

    def move(self, path: Trail, place: int) -> None:
        self._rearrange(path, moving(self.at(*path[:-1]).value, path[-1:], place))

    def remove(self, path: Trail) -> None:
        """A figure of a component goes back to what its own file says. Raises Refusal."""
        slot, around = self.at(*path), self.at(*path[:-1])
        if isinstance(slot.key, int) and len(around.value) == 1 and self._is_dispensable(around):
            self.remove(around.path)
        elif isinstance(slot.key, int) or not slot.stands_alone:
            self._rearrange(path, deleting(around.value, path[-1:]))
        elif slot.key not in (around.own or ()):
            raise Refusal("this is part of a component that another file describes")
        elif self._says_only(around, slot.key):
            self._remove_or_empty(around)
        else:
            self.draft.apply(Edit(around.path, deleting(around.own, path[-1:]).value))

    def rename(self, path: Trail, old: str, new: str) -> None:
        """Set an id, and with it every name of the scenario's own that meant the old one."""
        with self.draft.step():
            for slot in list(self.root.walk()) if old else ():
                reference = slot.shape.reference
                if reference and reference.local and slot.id == old != self.names.area(old):
                    self.set(slot.path, new)
            self.set(path, new)

    def create(self, path: Trail, name: str) -> str:
        """Add an entry of that name to the map at the path, unless it has one. Returns its id."""
        if not (key := slug(name)):
            raise Refusal("a name needs a letter or a digit")
        entries = self.at(*path)
        if key not in entries.value:
            shape = entries[key].shape
            value = None if entries.shape.takes_nothing else self.grammar.blank(shape)
            if value is not None and "name" in shape.keys:
                # A blank would ask for what has a default, such as where a counter starts.
                wanted = {word: it for word, it in value.items() if not shape.keys[word].default}
                value = wanted | {"name": name}
            self.set((*path, key), value)
        return key

    @property
    def _current(self) -> "_View":
        if not self._view or self._view.reading is not self.draft.reading:
            self._view = _View(self.draft.reading)
        return self._view

    def _says_only(self, around: Slot, key: str) -> bool:
        """Whether nothing would be left of a map, or of what the file changes in a component."""
        rest = {word: it for word, it in around.own.items() if word != key}
        if around.path and around.path[0] in self.sections:
            return rest in ({}, MARK)
        return not rest and around.shape.kind == "map"

    def _is_dispensable(self, entries: Slot) -> bool:
        """Whether a list is better left out than left empty."""
        parent = entries.parent
        if not parent or parent.shape.kind != "group" or entries.path[0] in self.sections:
            return False
        family = self.grammar.family(parent.shape)
        is_verb = family and entries.key in family.verbs
        return not (is_verb or entries.about.is_required or entries.key == "do")

    def _remove_or_empty(self, slot: Slot) -> None:
        if len(slot.path) == 1 or slot.path[0] in self.sections:
            self.remove(slot.path)
        else:
            self.draft.apply(Edit(slot.path, {}))

    def _rearrange(self, path: Trail, edit: Edit) -> None:
        around = self.at(*path[:-1])
        is_own = around.is_spelt_out and around.own is not None
        self._write(around, around.typed(edit.value), edit.origins if is_own else None)

    def _write(self, slot: Slot, raw: Any, origins: tuple[int | None, ...] | None = None) -> None:
        while slot.parent and not slot.stands_alone:
            parent = slot.parent
            slot, raw, origins = parent, parent.typed(parent.holding(slot.key, raw)), None
        if (group := slot.parent) and group.own and slot.own is None:  # It is a new key.
            slot, raw = group, group.with_key(group.own, str(slot.key), raw)
        self.draft.write(Edit(slot.path, raw, origins))


class _View:
    def __init__(self, reading: Reading) -> None:
        self.reading, shown = reading, reading.shown
        self.sections = sections_of(shown.game)
        self.grammar = _grammar(shown.game)
        self.root = Slot(_whole_file(shown.game), reading.whole, reading.data)

    @cached_property
    def names(self) -> Vocabulary:
        board = None
        with suppress(ContentError):
            board = self.reading.shown.map.board()
        return Vocabulary(self.reading.shown, self.root, board)


@cache
def _grammar(game: str) -> Grammar:
    return Grammar(adapter_for(game).LANGUAGE)


@cache
def _whole_file(game: str) -> Key:
    """A scenario's own keys, and then the components that it may include or add to."""
    rules = ruleset_class(game)
    own = rules.scenario_schema.model_fields
    sections: dict[str, Any] = {
        name: (info.rebuild_annotation() | None, None)
        for name, info in rules.components_schema.model_fields.items()
        if name not in own
    }
    about = "Files of components, such as units and items, that several scenarios can share."
    more: dict[str, Any] = {INCLUDE: (Several[str], Field([], description=about))} | sections
    return Key(shape_of(create_model("File", __base__=rules.scenario_schema, **more)))
