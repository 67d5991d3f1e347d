"""Where the client keeps games: autosaves and named saves in the user's folder."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.data_folders import shipped, user_folder
from game.content.scenarios import find_scenario
from game.core.errors import ContentError
from game.core.names import slug
from game.core.saves import Header, read_header
from game.core.source import Source
from game.core.storage import is_reserved
from game.record import Aid


class Saved(NamedTuple):
    path: Path
    when: float
    header: Header | ContentError


def saves_folder() -> Path:
    return user_folder() / "saves"


def autosaves_folder() -> Path:
    return user_folder() / "autosaves"


def named_path(name: str) -> Path:
    stem = slug(name)[:60] or "game"
    return saves_folder() / f"{stem}{'-game' if is_reserved(stem) else ''}.json"


def newest_first(folder: Path) -> list[tuple[float, Path]]:
    found = []
    with suppress(OSError):
        for path in folder.glob("[!.]*.json"):
            with suppress(OSError):  # Another copy of the game may be pruning.
                found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def described(when: float, path: Path) -> Saved:
    try:
        return Saved(path, when, read_header(path))
    except ContentError as error:
        return Saved(path, when, error)


def aids_of(header: Header) -> set[str]:
    aids = header.notes.get("aids")
    return {aid for aid in aids if isinstance(aid, str)} if isinstance(aids, list) else set()


def first_aids(origin: str, source: Source) -> set[str]:
    """A designer's copy of a shipped scenario, under the same name, earns none of its medals."""
    ours = shipped("scenarios")
    is_copy = not find_scenario(origin).resolve().is_relative_to(ours.resolve())
    return {Aid.EDITED} if is_copy and (ours / f"{source.name}.yaml").exists() else set()


def when_in(game: str, turn: int) -> str:
    """As that game's table words it. The menu cannot wait for a table to load."""
    return f"{'round' if game == 'hellboy' else 'turn'} {turn}"
