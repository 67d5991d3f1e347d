"""A draft is a scenario as it was read from its files: unchecked, with a line for every value."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.data_folders import shipped
from game.content.documents import Document
from game.content.file_kinds import Kind, expecting
from game.content.includes import INCLUDE, Includes
from game.content.layouts import LAYOUTS, Layout, layout_problems, layouts_of
from game.content.overrides import Change, steps_of, with_change
from game.content.packs import unpacked
from game.content.pictures import art_folders
from game.content.scenarios import SHIPPED_COMPONENTS, component_files, house_file, name_of
from game.content.yaml_reader import read_versioned
from game.core.board import Board
from game.core.errors import Circumstantial, ContentError, Fault, FaultyData, Problem, Trail, Unused
from game.core.names import slug, unknown
from game.core.ruleset import Ruleset
from game.core.source import Changes, Json, Source
from game.library.name_clashes import overridden
from game.library.rulesets import game_of, ruleset_class, sections_of

_HEADINGS = ("format", "game", INCLUDE)
"""The top-level keys of a file of components that are not sections."""


@dataclass(frozen=True)
class MapDraft:
    file: str
    shapes: Json | None = None
    art: str | None = None
    files: tuple[Path, ...] = ()
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()

    def board(self) -> Board | None:
        """None if it could not be read. Raises ContentError if its shapes make no board."""
        from game.content.maps import compile_board  # shapely is slow to import

        return None if self.shapes is None else compile_board(self.shapes, self.file)


@dataclass(frozen=True)
class Draft:
    name: str
    game: str
    scenario: Document
    components: Document
    map: MapDraft
    files: tuple[Path, ...] = ()
    """Every file that it came from, or would if it existed."""
    unread: tuple[Problem, ...] = ()
    """Why some of the component files, or the list of layouts, could not be read."""
    art_folders: Mapping[str, str] = field(default_factory=dict)
    """Carried over from a ``Source``, which does not know its files."""
    layouts: tuple[Layout, ...] = ()
    layout: str = ""
    """The name of the layout that is applied."""

    @classmethod
    def of(cls, source: Source) -> "Draft":
        scenario = Document.unplaced(source.scenario, source.name)
        components = Document.unplaced(source.components, source.name)
        drawn = MapDraft(source.name, source.map, source.art)
        return cls(
            source.name,
            game_of(scenario),
            scenario,
            components,
            drawn,
            art_folders=source.art_folders,
            layout=source.layout,
        )

    @property
    def is_whole(self) -> bool:
        """Whether all of its files could be read."""
        return not self.unread and self.map.shapes is not None

    @property
    def shipped_files(self) -> set[str]:
        return {str(file) for file in self.files if file.parent.parent == SHIPPED_COMPONENTS}

    @cached_property
    def source(self) -> Source:
        shapes = self.map.shapes or {}
        scenario, components, ours = self.scenario, self.components, self.shipped_files
        lines = {trail: at for trail, at in components.places.items() if at.file not in ours}
        lines.update(scenario.places)
        folders = {**art_folders(scenario, components), **self.art_folders}
        data = scenario.data, components.data, shapes
        return Source(self.name, *data, self.map.art, lines, folders, self.layout)

    def changed(self, changes: Changes) -> "Draft":
        """Raises ContentError."""
        file = self.scenario.places[()].file
        return self._with(Change.given(path, value, file) for path, value in changes.items())

    def in_layout(self, name: str | None) -> "Draft":
        """Apply a layout to a draft that is still in its first. Raises ContentError."""
        if not name or slug(name) == self.layout:
            return self
        known = {layout.name: layout for layout in self.layouts}
        if not (layout := known.get(slug(name))):
            file = self.scenario.places[()].file
            raise ContentError(*self.unread, Problem(file, None, unknown("layout", name, known)))
        changes = (
            Change(path, value, {t[1:]: at for t, at in layout.places.items() if t[:1] == (path,)})
            for path, value in layout.changes.items()
        )
        return replace(self._with(changes), layout=layout.name)

    def _with(self, changes: Iterable[Change]) -> "Draft":
        scenario, components, sections = self.scenario, self.components, sections_of(self.game)
        problems: list[Problem] = []
        for change in changes:
            section = steps_of(change.path)[0]
            try:
                if section in ("game", "map", INCLUDE, LAYOUTS):
                    raise change.refused("change the scenario's file instead")
                if section in sections:
                    # Otherwise a misspelt name would quietly add a component that nothing uses.
                    components = with_change(components, change, existing=2)
                else:
                    scenario = with_change(scenario, change)
            except ContentError as error:
                problems += error.problems
        if problems:
            raise ContentError(*problems)
        return replace(self, scenario=scenario, components=components)

    def compiled(self, borrowed: bool = False) -> Ruleset[Any]:
        """Raises ContentError with everything wrong in the scenario, components and map.

        If the scenario is only ``borrowed`` to try components in, the error leaves out the faults
        that depend on the scenario, and so may be empty.
        """
        from game.content.validation import validated  # pydantic is slow to import
        from game.core.references import Labels

        kind, problems = ruleset_class(self.game), [*self.unread, *self.map.problems]
        try:
            board = self.map.board()
        except ContentError as error:
            board, problems = None, [*problems, *error.problems]
        labels = Labels(board, self.scenario.data) if board else None
        neighbours = [*sections_of(self.game), INCLUDE, LAYOUTS]
        parts: dict[str, Any] = {
            "scenario": validated(kind.scenario_schema, self.scenario.data, neighbours, labels),
            "components": validated(
                kind.components_schema,
                self.components.data,
                [INCLUDE],
                None if borrowed else labels,
            ),
        }
        faults = [
            replace(fault, trail=(name, *fault.trail))
            for name, part in parts.items()
            for fault in part.faults
        ]
        guesses = [(name, *trail) for name, part in parts.items() for trail in part.guessed]
        scenario, components = (part.model for part in parts.values())
        try:
            if scenario and components and board and not self.unread:
                rules = kind(scenario, components, board)
                if not faults and not problems:
                    return rules
        except FaultyData as error:
            faults += [f for f in error.faults if not any(_touches(f.trail, g) for g in guesses)]
        if borrowed:
            foreign = [fault.trail for fault in faults if isinstance(fault, Circumstantial)]
            faults = [f for f in faults if not any(_touches(f.trail, each) for each in foreign)]
        raise ContentError(*dict.fromkeys([*self.located(faults), *problems]))

    def warnings(self, faults: Iterable[Fault]) -> list[Problem]:
        """The faults that the designer can act on, with their files and lines."""
        own, ours = self.scenario.places[()].file, self.shipped_files
        return self.located(
            fault
            for fault in dict.fromkeys(faults)
            for problem in self.located([fault])
            if problem.file not in ours and (problem.file == own or type(fault) is not Unused)
        )

    def located(self, faults: Iterable[Fault]) -> list[Problem]:
        """The faults with their files and lines, in the order that a reader meets them."""
        problems = [
            (self.components if trail[:1] == ("components",) else self.scenario).problem(
                trail[1:], message
            )
            for trail, message in ((fault.trail, fault.message) for fault in faults)
        ]
        own = self.scenario.places[()].file
        return sorted(problems, key=lambda p: (p.file != own, p.file, p.line or 0))


def read_draft(
    path: Path, overrides: Sequence[Path] = (), written: Document | None = None
) -> Draft:
    """Raises ContentError only if the file is unreadable, or names no game that we have.

    ``written`` is used in place of the file's contents, for the editor's unsaved work.
    """
    named, (path, packed_house) = path, unpacked(path)
    with expecting(path, Kind.SCENARIO):
        written = written or read_versioned(path)
        game = game_of(written)
    sections = sections_of(game)
    layers = [*component_files(game), house_file(game), *packed_house, *overrides]
    includes = Includes(game)
    components = _read_components(layers, includes, str(path))
    for included in includes.under(written, path):
        components = overridden(components, included.without(_HEADINGS))
    drawn, layouts = _read_map(written, path), layouts_of(written)
    return Draft(
        name_of(named),
        game,
        written.without([*sections, INCLUDE, LAYOUTS]),
        overridden(components, written.only(sections)),
        drawn,
        (named, path, *layers, *includes.files, *drawn.files),
        (*includes.problems, *layout_problems(written)),
        layouts=layouts,
        layout=layouts[0].name,
    )


def shipped_components(game: str) -> Json:
    return _read_components(list(component_files(game)), Includes(game), game).data


def _read_components(layers: list[Path], includes: Includes, file: str) -> Document:
    components = Document.unplaced({}, file)
    for layer in filter(os.path.lexists, layers):
        try:
            document = read_versioned(layer)
        except ContentError as error:
            includes.problems += error.problems
            continue
        for each in (*includes.under(document, layer), document):
            components = overridden(components, each.without(_HEADINGS))
    return components


def _read_map(scenario: Document, path: Path) -> MapDraft:
    from game.content.maps import find_map, read_map

    name = scenario.data.get("map")
    if not isinstance(name, str):
        return MapDraft(str(path))  # The schema says what is wrong.
    try:
        found = find_map(name, path.parent)
    except ContentError as error:
        problems = tuple(scenario.problem(("map",), problem.message) for problem in error.problems)
        return MapDraft(name, files=(path.parent / name,), problems=problems)
    try:
        read = read_map(found)
    except ContentError as error:
        return MapDraft(str(found), files=(found,), problems=error.problems)
    art = found.stem if found.parent == shipped("maps") else str(found.resolve())
    return MapDraft(str(found), read.shapes, art, (found, *read.files), (), read.warnings)


def _touches(trail: Trail, guess: Trail) -> bool:
    """Whether a guessed value may have caused a fault: one in it, or in the entry around it."""
    return _within(trail, guess) or (len(trail) > 2 and _within(guess, trail))


def _within(trail: Trail, outer: Trail) -> bool:
    """A list of one may be typed without brackets, so an index of 0 proves nothing."""
    steps, start = ([step for step in each if step != 0] for each in (trail, outer))
    return steps[: len(start)] == start and (outer[-1] != 0 or trail[: len(outer)] == outer)
