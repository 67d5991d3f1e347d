"""The player's settings: versioned JSON in the user's folder."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from game.content.data_folders import user_folder
from game.core.json_decoding import Between, decode
from game.core.storage import write_atomically

VERSION = 1
_USUAL_MUSIC = 0.5


class _Version(NamedTuple):
    version: int


@dataclass(frozen=True, slots=True)
class Settings:
    ui_scale: Annotated[float, Between(0.75, 1.25)] = 1.0
    full_screen: bool = False
    volume: Annotated[float, Between(0, 1)] = 0.6
    speed: Annotated[float, Between(0.25, 8)] = 1.0
    reduced_motion: bool = False
    scenario: str = ""
    """The last one played."""
    players: Mapping[str, str] = field(default_factory=dict)
    """Who played each seat last."""
    switches: Mapping[str, bool] = field(default_factory=dict)
    """What each game's table asks about, such as leaving one kind of prompt to a bot."""
    music: Annotated[float, Between(0, 1)] | None = None
    """None until the player sets it."""

    @property
    def music_volume(self) -> float:
        """Whoever has turned the sound off gets no music unasked."""
        if self.music is None:
            return _USUAL_MUSIC if self.volume else 0
        return self.music

    @classmethod
    def load(cls) -> "tuple[Settings, str | None]":
        """The settings, and what the player should be told if they could not be read."""
        try:
            return _read()[0], None
        except OSError as error:
            return cls(), f"The settings cannot be read: {error.strerror}"
        except ValueError as error:
            damage = f"The settings file is damaged ({error})"
            try:
                return cls(), f"{damage}. It is kept as {_set_aside()}"
            except OSError:
                return cls(), f"{damage}. It has been left as it is"

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        return replace(self, **_merged({"switches": self.switches}, changes))


def save_settings(changes: Mapping[str, Any]) -> None:
    """Write these changes only, so that another copy of the game keeps its own."""
    try:
        _, stored = _read()
    except ValueError:
        _set_aside()
        stored = {}
    stored = _merged({"version": VERSION} | stored, changes)
    write_atomically(_path(), json.dumps(stored, indent=2).encode() + b"\n")


def _merged(stored: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Switches that a change does not name stay as they are."""
    merged = {**stored, **changes}
    if "switches" in changes:
        merged["switches"] = {**stored.get("switches", {}), **changes["switches"]}
    return merged


def _path() -> Path:
    return user_folder() / "settings.json"


def _read() -> tuple[Settings, dict[str, Any]]:
    """With all that the file holds, a newer version's names too. Raises ValueError if damaged."""
    try:
        stored = json.loads(_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), {}
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    decode(_Version, stored)
    return decode(Settings, stored), stored


def _set_aside() -> Path:
    names = (_path().with_name(f"settings.damaged-{number}.json") for number in count(1))
    return _path().rename(next(name for name in names if not name.exists()))
