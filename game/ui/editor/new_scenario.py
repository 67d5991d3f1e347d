"""Starting a scenario: a game and a board, or a copy of one that there is."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game import library
from game.content.file_kinds import MAP_SUFFIXES
from game.content.maps import compile_board, read_map, shipped_maps
from game.core.errors import ContentError
from game.core.names import titled
from game.editor import ScenarioDraft, starting
from game.editor.form import Form
from game.editor.problems import remarks
from game.library.rulesets import GAMES
from game.ui.board.picture import picture_of
from game.ui.dialogs import Dialog
from game.ui.editor.scene import EditorScene
from game.ui.kit import Box, Scroll, Ui, widgets
from game.ui.kit.cache import kept
from game.ui.opening import Opening
from game.ui.scenery import board_picture
from game.ui.screens.file_browser import FileBrowser

if TYPE_CHECKING:
    from game.ui.app import App

_COPY = 40
_PICTURE_WIDTH = 700


def paint_boards() -> None:
    """Those that the dialog shows first. Any thread may do this beforehand."""
    for name in starting.boards_of(next(iter(GAMES))):
        _small_picture(name)


@cache
def _small_picture(name: str) -> pygame.Surface:
    board = compile_board(read_map(shipped_maps()[name]).shapes)
    return board_picture(board, name, min(1, _PICTURE_WIDTH / board.width))


@kept
def _thumbnail(name: str, w: int, h: int) -> pygame.Surface:
    picture = _small_picture(name)
    part = pygame.Rect(0, 0, w, h).fit(picture.get_rect()).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part), (w, h))


class NewScenario(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.title = ""
        self.game = next(iter(GAMES))
        self.board = starting.boards_of(self.game)[0]
        self.original: library.Listing | None = None
        """What to copy, in place of starting on the board."""
        self._listings = [each for each in library.catalogue() if not each.problem]
        self._file: Path | None = None
        self._scroll = Scroll()

    def dropped(self, path: Path) -> bool:
        if is_map := path.suffix.lower() in MAP_SUFFIXES:
            self._use_file(path)
        return is_map

    def draw(self, ui: Ui) -> None:
        row, body = self.frame(ui, "New scenario", 1100, 740).cut_bottom(48, 16)
        top, body = body.cut_top(46, 14)
        games, field = top.cut_left(300, 16)
        options = {game: titled(game) for game in GAMES}
        widgets.choice(ui, "game", games, options, self.game, self._choose_game, size=18)
        change = partial(setattr, self, "title")
        widgets.text_field(ui, "field", field, self.title, change, "Type a title")
        head, body = body.cut_top(30, 6)
        ui.heading("Start on an empty board", head, 19)
        boards, body = body.cut_top(min(250, body.h * 0.55), 14)
        self._draw_boards(ui, boards)
        head, body = body.cut_top(30, 6)
        ui.heading("Or from a copy of", head, 19)
        self._draw_originals(ui, body)
        cancel, start = row.centred(470, row.h).columns(2, 12)
        widgets.button(ui, "cancel", cancel, "Cancel", self.close)
        widgets.button(ui, "start", start, "Start", self._start, "primary", key="return")

    def _draw_boards(self, ui: Ui, box: Box) -> None:
        theme, names = ui.theme, starting.boards_of(self.game)
        *cells, own = box.columns(len(names) + 1, 12)
        for name, cell in zip(names, cells, strict=True):
            is_chosen = not self.original and self.board == name
            widgets.tile(ui, f"board:{name}", cell, partial(self._choose_board, name), is_chosen)
            caption, art = cell.inset(7).cut_bottom(28, 4)
            ui.stamp(_thumbnail(name, ui.px(art.w), ui.px(art.h)), art.centre)
            ui.text(titled(name), caption, 18, theme.accent if is_chosen else None, align="centre")
        is_chosen = not self.original and self.board == str(self._file)
        widgets.tile(ui, "board:file", own, self._browse, is_chosen)
        caption, art = own.inset(7).cut_bottom(28, 4)
        ui.rounded(art, theme.sunken, radius=4)
        ui.text("+", art.moved(0, -24), 64, theme.faint, align="centre")
        ui.text("Choose a file, or drop it here", art.moved(0, 36), 16, theme.dim, "body", "centre")
        name = self._file.name if self._file else "A map drawn in Tiled"
        ui.text(name, caption, 18, theme.accent if is_chosen else None, align="centre")

    def _draw_originals(self, ui: Ui, box: Box) -> None:
        listings = [each for each in self._listings if each.game == self.game]
        lines = -(-len(listings) // 3)
        with ui.scrolling(
            "originals", box._replace(w=box.w + 14), self._scroll, lines * _COPY
        ) as page:
            cells = [cell for row in page.rows(lines, 5) for cell in row.columns(3, 12)]
            for listing, cell in zip(listings, cells, strict=False):
                widgets.button(
                    ui, f"copy:{listing.name}", cell, listing.title,
                    partial(setattr, self, "original", listing),
                    selected=listing is self.original, size=16, tip=listing.objective or None,
                )  # fmt: skip

    def _choose_game(self, game: str) -> None:
        self.game = game
        if self.original or self.board != str(self._file):
            self._choose_board(starting.boards_of(game)[0])

    def _choose_board(self, board: str) -> None:
        self.board, self.original = board, None

    def _browse(self) -> None:
        self.app.push(FileBrowser(self.app, "Choose a Tiled map", self._use_file, MAP_SUFFIXES))

    def _use_file(self, path: Path) -> None:
        self._file = path.absolute()
        self._choose_board(str(self._file))
        self.app.redraw()

    def _start(self) -> None:
        title = self.title.strip()
        if original := self.original:
            read = partial(starting.as_copy, original.path, title or f"{original.title} (copy)")
        else:
            read = partial(starting.on_board, self.game, self.board, title or "My scenario")
        self.app.push(Opening(self.app, partial(_prepared, read), self._edit, self._refuse))

    def _edit(self, draft: ScenarioDraft) -> None:
        self.close()
        self.app.push(EditorScene(self.app, draft))

    def _refuse(self, error: ContentError) -> None:
        self.app.tell("This cannot be used yet", str(error))


def _prepared(read: Callable[[], ScenarioDraft]) -> ScenarioDraft:
    """With the slow work done, whose results are kept: its check, and a shipped board's picture."""
    form = Form(draft := read())
    remarks(form)
    if (art := draft.reading.written.map.art) in shipped_maps() and form.names.board:
        picture_of(form.names.board, art)
    return draft
