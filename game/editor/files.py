"""Where a scenario may be written, and what must change in it when it moves."""

import itertools
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.data_folders import user_folder
from game.content.edits import Edit
from game.content.includes import INCLUDE
from game.content.rewriting import rewritten
from game.content.yaml_reader import parse_yaml
from game.core.errors import ContentError, Trail
from game.core.storage import expanded, is_file


def free_path(name: str, numbered: bool = False) -> Path:
    """A file among the user's scenarios that is not there yet."""
    folder, name = user_folder() / "scenarios", name[:80]
    names = (f"{name}-{n}" if numbered or n > 1 else name for n in itertools.count(1))
    return next(path for each in names if not os.path.lexists(path := folder / f"{each}.yaml"))


def refuges_of(name: str) -> list[Path]:
    """Those that still hold work on a scenario that was never saved."""
    return sorted((user_folder() / "scenarios").glob(f"{name[:70]}-unsaved-*.yaml"))


def new_refuge(name: str) -> Path:
    return free_path(f"{name[:70]}-unsaved", numbered=True)


def relocated(text: str, origin: Path, target: Path) -> str:
    """With the paths of its map, included files and pictures as the target must give them."""
    if origin.parent.resolve() == target.parent.resolve():
        return text
    data = parse_yaml(text, str(origin)).data
    for trail, name in _paths(data, ()):
        if is_file(file := origin.parent / expanded(name.replace("\\", "/"))):
            text = rewritten(text, Edit(trail, path_from(target, file)), str(origin))
    with suppress(ContentError):
        if isinstance(old := data.get("map"), str):
            text = rewritten(text, Edit(("map",), _map_name(old, origin, target)), str(origin))
    return text


def _map_name(name: str, origin: Path, target: Path) -> str:
    """What the target must call the map that the origin has by that name. Raises ContentError."""
    from game.content.maps import find_map  # shapely is slow to import

    found = find_map(name, origin.parent).resolve()
    with suppress(ContentError):
        if find_map(name, target.parent.resolve() / target.name).resolve() == found:
            return name
    return path_from(target, found)


def _paths(value: Any, trail: Trail) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(inner, (*trail, step))
    elif value and (trail[0] == INCLUDE or str(trail[-1]).rpartition(".")[2] == "art"):
        yield trail, value


def path_from(target: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), target.parent.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return file.resolve().as_posix()
