"""Writes the results so far as a report or a spreadsheet."""

import codecs
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.content.data_folders import shipped, user_folder
from game.editor import ScenarioDraft
from game.lab import Results
from game.lab.csv_export import spreadsheet
from game.lab.playtest import Playtest
from game.lab.report import report
from game.ui.dialogs import Option
from game.ui.file_dialog import export_option
from game.ui.scenery import board_jpeg

if TYPE_CHECKING:
    from game.ui.app import App


def illustrated_report(results: Results, changes: str) -> bytes:
    """Over the board's picture. It needs no window."""
    return report(results, board_jpeg(results.rules.board, results.batch.source.art), changes)


def _for_excel(results: Results) -> bytes:
    """Without a byte order mark, it would take the file for the system's own encoding."""
    return codecs.BOM_UTF8 + spreadsheet(results)


def offer(app: "App", playtest: Playtest, draft: ScenarioDraft) -> None:
    results, ours = playtest.results, draft.path.is_relative_to(shipped("scenarios"))
    assert results is not None
    folder = user_folder() / "reports" if ours else draft.path.parent
    unsaved = "; ".join(draft.unsaved)
    changes = f"changes that are not in the file: {unsaved}" if draft.edited else ""

    def option(name: str, label: str, ending: str, render: Callable[[Results], bytes]) -> Option:
        def so_far() -> bytes:
            with playtest.lock:
                return render(results)

        usual = folder / f"{results.batch.source.name}{ending}"
        refusal = None if results.rows else "no game is over"
        return replace(export_option(app, name, label, usual, so_far), refusal=refusal)

    page = partial(illustrated_report, changes=changes)
    app.popup([
        option("report", "A report to share", ".html", page),
        option("spreadsheet", "A row for each game", ".csv", _for_excel),
    ])  # fmt: skip
