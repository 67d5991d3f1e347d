"""Turns what someone called a map, or a part of one, into a file."""

import unicodedata
from contextlib import suppress
from pathlib import Path

from game.content.data_folders import shipped
from game.content.file_kinds import MAP_SUFFIXES
from game.core.errors import ContentError, Problem
from game.core.names import slug, unknown
from game.core.storage import expanded, is_file


def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("maps").glob("*.tmx"))}


def find_map(name_or_path: str | Path, beside: Path | None = None) -> Path:
    """A map in the folder of ``beside`` (or the current one), or else a shipped map."""
    name = str(name_or_path)
    folder = Path() if beside is None else beside if beside.is_dir() else beside.parent
    # A scenario written on Windows may be played anywhere.
    typed = expanded(name.replace("\\", "/"))
    endings = ("",) if typed.suffix.lower() in MAP_SUFFIXES else (*MAP_SUFFIXES, "")
    paths, names = [folder / f"{typed}{ending}" for ending in endings], shipped_maps()
    if found := (
        next(filter(is_file, paths), None)
        or names.get(slug(name.removesuffix(".tmx")))
        or next(filter(None, map(in_any_case, paths)), None)
    ):
        return found
    nearby: list[str] = []
    with suppress(OSError):
        nearby = [path.name for ending in MAP_SUFFIXES for path in folder.glob(f"*{ending}")]
    message = unknown("map", name[:200], [*names, *sorted(nearby)])
    raise ContentError(Problem(str(beside or name[:200]), None, message))


def in_any_case(path: Path) -> Path | None:
    """The file that Windows and macOS would open, which overlook case and how accents are coded."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFD", name).casefold()

    found = Path()
    with suppress(OSError, ValueError):
        for part in path.parts:
            if (found / part).exists():
                found /= part
            else:
                found = min(each for each in found.iterdir() if folded(each.name) == folded(part))
        return found if is_file(found) else None
    return None
