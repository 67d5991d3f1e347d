"""Sharing from the window, and the part of a sheet that only the client can draw."""

from functools import partial
from typing import TYPE_CHECKING

from game import library
from game.content.data_folders import shipped, user_folder
from game.content.packs import SUFFIX
from game.content.scenarios import find_scenario
from game.core.source import Source
from game.core.storage import PathLike
from game.sharing import sheet
from game.sharing.packing import packed
from game.ui.board.token_layout import Token, TokenLayout
from game.ui.file_dialog import export_option
from game.ui.scenery import board_jpeg

if TYPE_CHECKING:
    from game.ui.app import App

_MODEL, _THING, _SIGN = 1.25, 1.0, 0.6
"""Markers are larger in print than tokens are on the table."""


def illustrated_sheet(source: Source) -> bytes:
    """It needs no window."""
    rules = library.compile_rules(source)
    contents, layout = sheet.contents_of(rules, source), TokenLayout(rules.board)
    tokens = [
        Token(
            str(number), area, size=_MODEL if marker.side else _THING if marker.picture else _SIGN
        )
        for number, (area, marker) in enumerate(contents.markers)
    ]
    layout.arrange(tokens)
    drawing = sheet.Drawing(
        board_jpeg(rules.board, source.art),
        [layout.places[token.id] for token in tokens],
        {area: layout.free_point(area) for area in rules.board.areas},
        layout.radius,
    )
    return sheet.page(rules, source, contents, drawing)


def offer(app: "App", scenario: PathLike, source: Source) -> None:
    """A menu of the two. The sheet is of the source, and the pack is of the scenario's file."""
    path = find_scenario(scenario).absolute()
    # Among listed scenarios, the pack would be listed as a second one.
    is_listed = any(map(path.is_relative_to, (shipped("scenarios"), user_folder() / "scenarios")))
    folder = user_folder() / "shared" if is_listed else path.parent
    page, pack = (folder / f"{source.name}{ending}" for ending in (".html", SUFFIX))
    app.popup([
        export_option(app, "sheet", "A sheet to print", page, partial(illustrated_sheet, source)),
        export_option(app, "pack", "A pack to send", pack, partial(packed, path)),
    ])  # fmt: skip
