"""The help that unfinished games have had, kept apart from their saves.

An earlier save of a game knows nothing of a later hint. Each aid is an empty file, which neither a
crash nor a second copy of the game can damage.
"""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.content.data_folders import user_folder
from game.core.storage import make_folder
from game.record.results import Aid


def note_aids(scenario: str, seed: int, aids: Iterable[str]) -> None:
    """Where that cannot be written, the game's own save still has them."""
    with suppress(OSError):
        for aid in set(aids) & set(Aid):
            make_folder(user_folder() / "aids")
            _path(scenario, seed, aid).touch()


def noted_aids(scenario: str, seed: int) -> set[str]:
    with suppress(OSError):
        return {aid.value for aid in Aid if _path(scenario, seed, aid).exists()}
    return set()


def forget_aids(scenario: str, seed: int) -> None:
    for aid in Aid:
        with suppress(OSError):
            _path(scenario, seed, aid).unlink()


def _path(scenario: str, seed: int, aid: str) -> Path:
    game = hashlib.sha256(f"{scenario} {seed}".encode()).hexdigest()[:16]
    return user_folder() / "aids" / f"{game}.{aid}"
