"""Turns what someone called a map into a file."""

from pathlib import Path

from game.content.locator import shipped
from game.core.errors import ContentError, Problem
from game.core.names import slug, unknown

SUFFIXES = (".tmx", ".tmj", ".json")


def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("maps").glob("*.tmx"))}


def find_map(name_or_path: str | Path, beside: Path | None = None) -> Path:
    """A map in the folder of ``beside`` (or the current one), or else a shipped map."""
    name = str(name_or_path)
    folder = Path() if beside is None else beside if beside.is_dir() else beside.parent
    names = shipped_maps()
    try:
        typed = Path(name.replace("\\", "/")).expanduser()
        endings = ("",) if typed.suffix.lower() in SUFFIXES else (".tmx", ".tmj", "")
        for ending in endings:
            if (path := folder / f"{typed}{ending}").is_file():
                return path
        nearby = [path.name for ending in SUFFIXES[:2] for path in folder.glob(f"*{ending}")]
    except (OSError, RuntimeError):
        nearby = []
    if found := names.get(slug(name.removesuffix(".tmx"))):
        return found
    message = unknown("map", name[:200], [*names, *sorted(nearby)])
    raise ContentError(Problem(str(beside or name[:200]), None, message))
