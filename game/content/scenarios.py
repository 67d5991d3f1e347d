"""Finds scenario and component files, and lists them without compiling anything."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.data_folders import shipped, user_folder
from game.content.includes import included_names, included_path
from game.content.layouts import Layout, layouts_of
from game.content.packs import SUFFIX as PACK_SUFFIX
from game.content.packs import is_pack, scenario_file
from game.content.yaml_reader import read_versioned
from game.core.errors import ContentError, Problem
from game.core.names import slug, titled, unknown
from game.core.storage import PathLike, expanded, is_file

SUFFIXES = (".yaml", ".yml")
SUFFIXES_WITH_PACKS = (*SUFFIXES, PACK_SUFFIX)
SHIPPED_COMPONENTS = shipped("scenarios") / "components"
USUAL_NAME = "scenario.yaml"
"""A folder with a file of this name stands for that scenario."""


@dataclass(frozen=True, slots=True)
class Listing:
    """A scenario, as a menu shows it."""

    name: str
    game: str
    title: str
    objective: str
    path: Path
    shipped: bool
    problem: Problem | None = None
    """Why the file cannot be read. Errors in its rules show only when it is opened."""
    layouts: tuple[Layout, ...] = (Layout(),)
    """The first is the default."""
    leads_to: str = ""
    feat: str = ""
    """The name of its feat, if it has one."""
    feat_side: str = "heroes"


def catalogue() -> list[Listing]:
    """The shipped scenarios, then the user's, but not the files that they include."""
    files = _named_files()
    included = {os.path.realpath(each) for path in files.values() for each in _included_by(path)}
    listings = [_listing(name, path) for name, path in files.items()]
    return [it for it in listings if not (it.problem and os.path.realpath(it.path) in included)]


def first_shipped(game: str) -> Listing:
    """A scenario in which to try that game's components."""
    return next(listing for listing in catalogue() if listing.shipped and listing.game == game)


def find_scenario(name_or_path: PathLike) -> Path:
    """Raises ContentError."""
    text = os.fspath(name_or_path)
    path = expanded(text)
    if is_file(path):
        return path
    known = _named_files()
    is_bare = path.name == text
    if is_bare and slug(text) in known:
        return known[slug(text)]
    if text and is_file(path / USUAL_NAME):
        return path / USUAL_NAME
    if text and os.path.isdir(path):  # noqa: PTH112 (Path's raises for too long a name)
        message = f"this is a folder with no {USUAL_NAME}; name a file in it"
    elif (path.suffix or len(path.parts) > 1) and not (is_bare and slug(path.stem) in known):
        return path  # Reading it will say what is wrong.
    else:
        message = unknown("scenario", text, known)
    raise ContentError(Problem(text or '""', None, message))


def name_of(path: Path) -> str:
    stem = path.absolute().parent.name if path.name == USUAL_NAME else path.stem
    return slug(stem) or "scenario"


def component_files(game: str) -> list[Path]:
    return sorted((SHIPPED_COMPONENTS / game).glob("*.yaml"))


def house_file(game: str) -> Path:
    """The user's own figures for a game, in any letter case. The file need not exist."""
    # Notepad adds ".txt", and Windows then hides it.
    names = [f"{game}{suffix}{added}" for added in ("", ".txt") for suffix in SUFFIXES]
    present = {path.name.lower(): path for path in sorted(house_folder().glob("*"))}
    return next((present[name] for name in names if name in present), house_folder() / names[0])


def house_folder() -> Path:
    return user_folder() / "house"


def _named_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for folder in (shipped("scenarios"), user_folder() / "scenarios"):
        for path in _scenario_files(folder):
            name, copies = name_of(path), 1
            while name in files:
                copies += 1
                name = f"{name_of(path)}-{copies}"
            files[name] = path
    return files


def _scenario_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name != "components" and name[0] != ".")
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES_WITH_PACKS) and name[0] != ".":
                yield Path(parent, name)


def _included_by(path: Path) -> list[Path]:
    if is_pack(path):
        return []
    with suppress(ContentError):
        named = [included_path(name, path) for name in included_names(read_versioned(path))]
        return [file for file in named if is_file(file) and file != path]
    return []


def _listing(name: str, path: Path) -> Listing:
    ours = path.is_relative_to(shipped("scenarios"))
    try:
        document = read_versioned(scenario_file(path))
    except ContentError as error:
        return Listing(name, "", titled(name), "", path, ours, error.problems[0])
    text, feat = _texts(document.data), _texts(document.data.get("feat"))
    lacking = [key for key in ("game", "title") if key not in text]
    return Listing(
        name,
        slug(text.get("game", "")),
        text.get("title", titled(name)),
        text.get("objective", ""),
        path,
        ours,
        document.problem((), f'"{lacking[0]}" is missing') if lacking else None,
        layouts_of(document),
        slug(text.get("leads-to", "")),
        feat.get("name", ""),
        slug(feat.get("side", "heroes")),
    )


def _texts(group: object) -> dict[str, str]:
    entries = group.items() if isinstance(group, dict) else ()
    return {key: value for key, value in entries if isinstance(value, str)}
