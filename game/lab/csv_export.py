"""A batch as CSV, with a row for each game."""

import csv
import io

from game.lab.batch import SIDES
from game.lab.results import Results

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def spreadsheet(results: Results) -> bytes:
    players, title = results.batch.players, results.rules.about.title
    text = io.StringIO()
    # Quoted, text stays in one cell even where the separator is taken to be a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([
        "game", "seed", "scenario", *(f"{side}_bot" for side in SIDES), "result", "reason", "turns",
        "commands", *(f"{side}_{what}" for what in ("wounds", "deaths") for side in SIDES),
    ])  # fmt: skip
    for row in results.rows:
        words = (title, *(players.get(side, "") for side in SIDES), row.result, row.reason)
        numbers = (row.turns, row.commands, *row.wounds, *row.deaths)
        writer.writerow([row.number, row.seed, *map(_as_text, words), *numbers])
    return text.getvalue().encode(errors="replace")


def _as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from running it as a formula."""
    risky = words.lstrip().startswith(_FORMULA_SIGNS) or words[:1] in ("\t", "\r")
    return f"'{words}" if risky else words
