"""The list of saved games."""

import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game import library
from game.core.errors import ContentError
from game.core.names import sentence
from game.ui import navigation, saving
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.kit import Box, Scroll, Tip, Ui, widgets

_ROW = 64
_EMPTY = {
    "saves": "During a game, Ctrl+S saves it here under a name of your own.",
    "autosaves": "Each game is saved here after every turn, and when you leave it.",
}


class SaveList(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._folders = {"saves": saving.saves_folder(), "autosaves": saving.autosaves_folder()}
        self._show("saves" if saving.newest_first(self._folders["saves"]) else "autosaves")

    def draw(self, ui: Ui) -> None:
        top, body = self.frame(ui, "Saved games", 940, 720).cut_top(40, 12)
        tabs = {"saves": "Named saves", "autosaves": "Autosaves"}
        widgets.choice(ui, "folder", top.cut_left(340)[0], tabs, self._kind, self._show)
        widgets.button(
            ui,
            "browse",
            top.cut_right(170)[0],
            "Another file…",
            partial(navigation.browse, self.app),
        )
        if not self._files:
            ui.text(_EMPTY[self._kind], body, 19, ui.theme.dim, "italic", "centre")
        with ui.scrolling("saves", body, self._scroll, len(self._files) * (_ROW + 6)) as page:
            for row, (when, path) in zip(page.rows(len(self._files)), self._files, strict=True):
                # Only the files in view, or next to it, are read.
                if body.y - 2 * row.h < row.y < body.bottom + row.h:
                    if path not in self._read:
                        self._read[path] = saving.described(when, path)
                    self._draw_row(ui, row._replace(h=_ROW), self._read[path])

    def _show(self, kind: str) -> None:
        self._kind = kind
        self._files = saving.newest_first(self._folders[kind])
        self._read: dict[Path, saving.Saved] = {}
        self._scroll = Scroll()

    def _draw_row(self, ui: Ui, row: Box, saved: saving.Saved) -> None:
        theme, header, stem = ui.theme, saved.header, saved.path.stem
        open_it = partial(navigation.open_save, self.app, saved.path)
        remove, row = row.cut_right(84, 6)
        buttons, narrower = row.cut_right(186, 6)
        row = row if isinstance(header, ContentError) else narrower
        widgets.tile(ui, f"save:{stem}", row, open_it, tip=Tip(note=str(saved.path), width=560))
        first, second = row.inset(16, 8).rows(2)
        when, first = first.cut_right(150, 10)
        moment = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.when))
        ui.text(moment, when, 15, theme.dim, "body", "right")
        if isinstance(header, ContentError):
            ui.text(saved.path.name, first, 18)
            ui.text(sentence(header.problems[0].message), second, 15, theme.bad, "body")
        else:
            name = str(header.notes.get("name") or "")
            ui.text(name or header.title, first, 18)
            stage = "finished" if header.outcome else saving.when_in(header.game, header.turn)
            players = " against ".join(header.players.values())
            facts = " · ".join(filter(None, (name and header.title, stage, players)))
            ui.text(sentence(facts), second, 15, theme.dim, "body")
            review, watch = buttons.columns(2, 6)
            early = None if header.outcome else "This game will then count apart in your record"
            judge = partial(self._review, saved.path, header.players)
            widgets.button(ui, f"review:{stem}", review, "Review", judge, size=16, tip=early)
            widgets.button(
                ui, f"watch:{stem}", watch, "Replay", partial(open_it, replay=True), size=16
            )
        delete = partial(self._delete, saved.path)
        ask = partial(
            self.app.confirm, "Delete it?", f"{saved.path.name} will be gone.", "Delete", delete
        )
        widgets.button(ui, f"delete:{stem}", remove, "Delete", ask, "flat", size=16)

    def _review(self, path: Path, players: Mapping[str, str]) -> None:
        review = partial(navigation.review, self.app, players=players)
        navigation.open_game(self.app, partial(library.load, path), review, "save")

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.refuse(f"{path.name} cannot be deleted: {error.strerror}")
        self._show(self._kind)
