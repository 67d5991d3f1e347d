"""Keeps the games that raised or stalled, as saves."""

from pathlib import Path

from game.content.data_folders import user_folder
from game.core.names import slug
from game.core.saves import write_save
from game.lab.results import Results

MOST_SAVED = 20


def save_failures(results: Results) -> dict[int, Path]:
    """Save the first few as they stood just before failing, by number. Raises OSError."""
    batch, saved = results.batch, {}
    stem = "-".join(
        [slug(batch.source.name)[-40:], batch.source.digest[:6], *batch.players.values()]
    )
    for row in [row for row in results.failures if row.began][:MOST_SAVED]:
        saved[row.number] = path = user_folder() / "failed-games" / f"{stem}-{row.seed}.json"
        write_save(batch.replayed(row), path, {"players": batch.players, "failure": row.reason})
    return saved
