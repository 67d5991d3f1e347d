"""Everything wrong with a scenario, a map or a file of components."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.documents import Document
from game.content.file_kinds import Kind, expecting, kind_of
from game.content.includes import INCLUDE, Includes, is_scenario
from game.content.packs import is_pack
from game.content.pictures import Gallery
from game.content.scenarios import (
    catalogue,
    component_files,
    find_scenario,
    first_shipped,
    house_file,
)
from game.content.yaml_reader import read_versioned
from game.core.errors import Circumstantial, ContentError, FaultyData, Problem
from game.core.storage import PathLike, is_file
from game.library.drafts import Draft, read_draft
from game.library.games import load
from game.library.rulesets import GAMES, game_of, sections_of
from game.library.sequels import sequel_warnings
from game.library.sources import checked_source, compile_rules


@dataclass(frozen=True, slots=True)
class Report:
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    """What is allowed, but probably not meant."""


def check(name_or_path: PathLike) -> Report:
    """Takes a scenario, a map, a file of components or a save."""
    text = os.fspath(name_or_path)
    kind = kind_of(text)
    try:
        if kind is Kind.SAVE:
            load(text)
            return Report()
        if kind is Kind.MAP or _names_a_shipped_map(text):
            return _check_map(text)
        if kind in (Kind.MAP_PART, Kind.EDITORS) and is_file(text):
            # These lie beside a scenario, so "check mine/*" meets them.
            return Report(warnings=(Problem(text, None, f"{kind.value} is not checked alone"),))
        return _check_yaml(find_scenario(text))
    except ContentError as error:
        return Report(error.problems)


def is_save(path: PathLike) -> bool:
    """Whether a file is meant as a save, however damaged and under whatever name."""
    return kind_of(path) is Kind.SAVE


def _names_a_shipped_map(text: str) -> bool:
    from game.content.maps import shipped_maps  # shapely is slow to import

    return text in shipped_maps() and all(text != listing.name for listing in catalogue())


def _check_yaml(path: Path) -> Report:
    if is_pack(path):
        return check_draft(read_draft(path))
    with expecting(path, Kind.SCENARIO):
        games = _components_games(path, read_versioned(path))
    reports = [_check_components(path, game) for game in games] or [check_draft(read_draft(path))]
    return min(reports, key=lambda report: len(report.problems))


def _check_map(text: str) -> Report:
    from game.content.maps import find_map, read_map

    return Report(warnings=read_map(find_map(text)).warnings)


def check_draft(draft: Draft) -> Report:
    """Check every layout. A problem that several share is reported once."""
    first = check_layout(draft)
    problems, warnings = list(first.problems), list(first.warnings)
    for layout in draft.layouts[1:]:
        report = check_layout(draft, layout.name)
        for told, found in ((problems, report.problems), (warnings, report.warnings)):
            told += [
                replace(each, message=f'in the layout "{layout.name}", {each.message}')
                for each in found
                if each not in told
            ]
    return Report(tuple(problems), tuple(warnings))


def check_layout(draft: Draft, layout: str | None = None) -> Report:
    try:
        draft = draft.in_layout(layout)
        rules = compile_rules(checked_source(draft))
        rules.start(0)
    except ContentError as error:
        return Report(error.problems, draft.map.warnings)
    except FaultyData as error:
        return Report(tuple(draft.located(error.faults)), draft.map.warnings)
    faults = [*rules.warnings(), *Gallery(draft.source).warnings(), *sequel_warnings(rules.about)]
    return Report((), (*draft.warnings(faults), *draft.map.warnings))


def _components_games(path: Path, document: Document) -> list[str]:
    """The games whose components a file may hold; none if it is a scenario."""
    if is_scenario(document):
        return []
    for name in (path.stem, path.absolute().parent.name):
        if name in GAMES:
            return [name]
    keys = {key for each in (*Includes().under(document, path), document) for key in each.data}
    games = [game_of(document)] if "game" in document.data else list(GAMES)
    fits = {game: len(keys & {*sections_of(game), INCLUDE}) for game in games}
    return [game for game, fit in fits.items() if fit and fit == max(fits.values())]


def _check_components(path: Path, game: str) -> Report:
    """Components make sense only in play, so they are tried in one of the game's scenarios.

    An included file may name its own scenario's areas and models. A house file may not.
    """
    overrides = [] if path.resolve() in component_files(game) else [path]
    draft = read_draft(first_shipped(game).path, overrides)
    is_house = path.resolve() == house_file(game).resolve()
    try:
        rules = draft.compiled(borrowed=not is_house)
        rules.start(0)
    except ContentError as error:
        return Report(error.problems)
    except FaultyData as error:
        return Report(tuple(draft.located(error.faults)))
    lasting = [fault for fault in rules.warnings() if not isinstance(fault, Circumstantial)]
    lasting += Gallery(draft.source).warnings()
    return Report((), tuple(draft.warnings(f for f in lasting if f.trail[0] == "components")))
