"""The files that a designer starts from."""

import json
import os
from functools import cache
from importlib import resources
from pathlib import Path

from game.content.data_folders import shipped
from game.content.scenarios import USUAL_NAME
from game.core.errors import ContentError, Problem
from game.core.source import Json
from game.core.storage import make_folder
from game.library.rulesets import ruleset_class, sections_of

_TILED_PROJECT = "yogah.tiled-project"


def scenario_schema(game: str) -> Json:
    """A JSON Schema of that game's scenarios, for text editors."""
    from game.content.json_schema import json_schema  # pydantic is slow to import

    rules = ruleset_class(game)
    return json_schema(rules.scenario_schema, rules.components_schema, sections_of(game))


@cache
def _schema_file(game: str) -> bytes:
    return json.dumps(scenario_schema(game), indent=1).encode()


def write_starter(folder: Path, game: str = "conan") -> list[Path]:
    """Write all of the files or none, and replace nothing. The scenario is the first."""
    templates = resources.files("game.content") / "starter"
    templates = templates if game == "conan" else templates / game
    files = {
        folder / USUAL_NAME: (templates / USUAL_NAME).read_bytes(),
        folder / "map.tmx": (templates / "map.tmx").read_bytes(),
        folder / _TILED_PROJECT: (shipped("maps") / _TILED_PROJECT).read_bytes(),
        folder / "scenario.schema.json": _schema_file(game),
    }
    if taken := [path for path in files if os.path.lexists(path)]:
        message = "this already exists, so nothing was written; choose another folder"
        raise ContentError(*(Problem(str(path), None, message) for path in taken))
    make_folder(folder)
    written = []
    try:
        for path, data in files.items():
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError:
        for path in written:
            path.unlink()
        raise
    return written
