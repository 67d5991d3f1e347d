"""Turns what someone called a map into a file."""

from contextlib import suppress
from pathlib import Path

from game.content.kinds import MAP_SUFFIXES
from game.content.locator import shipped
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
    for ending in ("",) if typed.suffix.lower() in MAP_SUFFIXES else (*MAP_SUFFIXES, ""):
        if is_file(path := folder / f"{typed}{ending}"):
            return path
    names = shipped_maps()
    if found := names.get(slug(name.removesuffix(".tmx"))):
        return found
    nearby: list[str] = []
    with suppress(OSError):
        nearby = [path.name for ending in MAP_SUFFIXES for path in folder.glob(f"*{ending}")]
    message = unknown("map", name[:200], [*names, *sorted(nearby)])
    raise ContentError(Problem(str(beside or name[:200]), None, message))
