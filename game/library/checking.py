"""Everything wrong with a scenario, a map or a file of components."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.content.documents import Document
from game.content.kinds import Kind, expecting, kind_of
from game.content.scenarios import (
    catalogue,
    component_files,
    find_scenario,
    first_shipped,
    read_versioned,
)
from game.core.errors import ContentError, FaultyData, Problem
from game.core.storage import PathLike, is_file
from game.library.drafts import Draft, read_draft
from game.library.games import load
from game.library.rulesets import GAMES, game_of, sections_of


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
    with expecting(path, Kind.SCENARIO):
        game = _components_game(path, read_versioned(path))
    return _check_components(path, game) if game else _check_draft(read_draft(path))


def _check_map(text: str) -> Report:
    from game.content.maps import find_map, read_map

    return Report(warnings=read_map(find_map(text)).warnings)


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
