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
    read_versioned,
)
from game.core.errors import ContentError, FaultyData, Problem
from game.core.storage import PathLike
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
        if _is_map(text):
            return _check_map(text)
        path = find_scenario(text)
        if is_save(path):
            load(path)
            return Report()
        document = read_versioned(path)
        game = _components_game(path, document)
        return _check_components(path, game) if game else _check_draft(read_draft(path))
    except ContentError as error:
        return Report(error.problems)


def is_save(path: PathLike) -> bool:
    """Whether a file is meant as a save, however damaged: they are JSON, under any name."""
    file = Path(path)
    if file.suffix.lower() in SUFFIXES:
        return False
    try:
        if not file.is_file():
            return False
        with file.open("rb") as stream:
            return file.suffix.lower() == ".json" or stream.read(1) == b"{"
    except OSError:
        return False


def _is_map(text: str) -> bool:
    from game.content.maps import find_map

    if Path(text).suffix:
        return text.lower().endswith(_MAP_SUFFIXES)
    if any(listing.name == text for listing in catalogue()):
        return False
    try:
        find_map(text, Path())
    except ContentError:
        return False
    return True


def _check_map(text: str) -> Report:
    from game.content.maps import compile_board, find_map, read_map

    path = find_map(text, Path())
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
    host = next(listing for listing in catalogue() if listing.shipped and listing.game == game)
    overrides = [] if path.resolve() in component_files(game) else [path]
    return Report(_check_draft(read_draft(host.path, overrides)).problems)
