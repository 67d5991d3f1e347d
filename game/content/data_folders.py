"""Where the shipped data and the user's own files are."""

import os
from functools import cache
from pathlib import Path
from typing import Literal

import platformdirs

from game.core.storage import expanded

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["maps", "scenarios", "sprites"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    packed = _PACKAGE / "data" / folder
    return packed if packed.is_dir() else _PACKAGE.parent / folder


def user_folder() -> Path:
    """Holds saves, settings and the user's scenarios. It may not exist yet."""
    return expanded(os.environ.get("YOGAH_HOME") or _usual_folder())


@cache
def _usual_folder() -> str:
    return platformdirs.user_data_dir("yogah", False)
