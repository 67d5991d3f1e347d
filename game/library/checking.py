"""Everything wrong with a scenario, a map or a file of components."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.content.documents import Document
from game.content.scenarios import (
    SUFFIXES,
    catalogue,
    component_files,
    find_scenario,
    first_shipped,
    read_versioned,
)
from game.core.errors import ContentError, FaultyData, Problem
from game.core.saves import MAX_SAVE_SIZE
from game.core.storage import PathLike, read_bounded
from game.library.drafts import Draft, read_draft
from game.library.games import load
from game.library.rulesets import GAMES, game_of, sections_of

_MAP_SUFFIXES = (".tmx", ".tmj")


@dataclass(frozen=True, slots=True)
class Report:
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    """What is allowed, but probably not meant."""


def check(name_or_path: PathLike) -> Report:
    """Takes a scenario, a map, a file of components or a save."""
    text = os.fspath(name_or_path)
    try:
        if is_save(text):
            load(text)
            return Report()
        if _is_map(text):
            return _check_map(text)
        path = find_scenario(text)
        document = read_versioned(path)
        game = _components_game(path, document)
        return _check_components(path, game) if game else _check_draft(read_draft(path))
    except ContentError as error:
        return Report(error.problems)


def is_save(path: PathLike) -> bool:
    """Whether a file is meant as a save, however damaged: they are JSON, under any name."""
    suffix = Path(path).suffix.lower()
    if suffix in (*SUFFIXES, *_MAP_SUFFIXES):
        return False
    try:
        data = read_bounded(path, MAX_SAVE_SIZE)
    except ContentError:
        return suffix == ".json"
    tiled_map = b'"tilewidth"' in data and b'"snapshot"' not in data
    return (suffix == ".json" or data.startswith(b"{")) and not tiled_map


def _is_map(text: str) -> bool:
    from game.content import maps  # shapely is slow to import

    if Path(text).suffix:
        return text.lower().endswith(maps.SUFFIXES)
    return text in maps.shipped_maps() and all(text != listing.name for listing in catalogue())


def _check_map(text: str) -> Report:
    from game.content.maps import compile_board, find_map, read_map

    path = find_map(text)
    read = read_map(path)
    compile_board(read.shapes, str(path))
    return Report(warnings=tuple(read.warnings))


def _check_draft(draft: Draft) -> Report:
    try:
        rules = draft.compiled()
        rules.start(0)
    except ContentError as error:
        return Report(error.problems, draft.map.warnings)
    except FaultyData as error:
        return Report(tuple(draft.located(error.faults)), draft.map.warnings)
    return Report((), (*draft.located(rules.warnings()), *draft.map.warnings))


def _components_game(path: Path, document: Document) -> str | None:
    """Whose components a file holds, or None if it is a scenario."""
    keys = document.data.keys()
    if keys & {"map", "title"}:
        return None
    for name in (path.stem, path.absolute().parent.name):
        if name in GAMES:
            return name
    games = [game_of(document)] if "game" in keys else list(GAMES)
    likeliest = max(games, key=lambda game: len(keys & sections_of(game)))
    return likeliest if keys & sections_of(likeliest) else None


def _check_components(path: Path, game: str) -> Report:
    """Components make sense only in play, so they are tried in one of the game's scenarios."""
    overrides = [] if path.resolve() in component_files(game) else [path]
    return Report(_check_draft(read_draft(first_shipped(game).path, overrides)).problems)
