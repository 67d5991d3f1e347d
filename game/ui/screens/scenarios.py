"""Choosing a scenario, and who plays each side of it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game import library
from game.content.locator import user_folder
from game.core.errors import ContentError
from game.core.game import Game
from game.core.names import counted, titled
from game.ui import routes
from game.ui.board.picture import picture_of
from game.ui.kit import Box, Scroll, Ui, props, widgets
from game.ui.kit.cache import kept
from game.ui.scene import Scene
from game.ui.screens.backdrop import draw_backdrop
from game.ui.screens.players import draw_players, known_players

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 72
_HEADLINERS = ("yaras-trap", "yogahs-rebirth")


@dataclass(frozen=True, slots=True)
class _Item:
    name: str
    title: str
    caption: str
    broken: bool = False


@kept
def _cropped(picture: pygame.Surface, w: int, h: int) -> pygame.Surface:
    part = pygame.Rect(0, 0, w, h).fit(picture.get_rect()).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part), (w, h))


def _listed() -> list[_Item]:
    items = []
    for listing in sorted(
        library.catalogue(),
        key=lambda found: (not found.shipped, found.game or "", found.name not in _HEADLINERS),
    ):
        caption = titled(listing.game or "") + ("" if listing.shipped else " · yours")
        if listing.problem:
            caption = "Has errors"
        items.append(_Item(listing.name, listing.title, caption, bool(listing.problem)))
    return items


class ScenarioScene(Scene):
    def __init__(self, app: "App", lab: bool = False, file: Path | None = None) -> None:
        super().__init__(app)
        self.lab = lab
        self.items = _listed()
        if file:
            self.items.insert(0, _Item(str(file), file.name, str(file.parent)))
        self.players = known_players(app.settings.players)
        self._list, self._story = Scroll(), Scroll()
        self._picture: pygame.Surface | None = None
        self.preview: Game[Any] | ContentError | None = None
        self._patience = 0
        wanted = str(file or app.settings.scenario)
        self._select(min(self.items, key=lambda item: item.name != wanted, default=None))

    @property
    def busy(self) -> bool:
        return self.chosen is not None and self.preview is None

    def update(self, seconds: float) -> None:
        """A scenario is opened after the frame that shows it chosen, as that takes a moment."""
        if self.chosen and self.preview is None:
            self._patience -= 1
            if self._patience < 0:
                self.preview = self._open(self.chosen)
                self.app.redraw()

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, dimmed=True)
        head, body = ui.box.centred(min(ui.box.w - 48, 1360), min(ui.box.h - 32, 840)).cut_top(
            56, 10
        )
        widgets.button(ui, "back", head.cut_left(110)[0].inset(0, 8), "← Back", self.back)
        title = "Choose a scenario to playtest" if self.lab else "Choose a scenario"
        ui.heading(title, head.inset(120, 0), 32, align="centre")
        left, right = body.cut_left(370, 12)
        self._draw_list(ui, left)
        ui.panel(right, shadow=True)
        if isinstance(self.preview, Game):
            self._draw_scenario(ui, right.inset(20), self.preview)
        elif isinstance(self.preview, ContentError):
            self._draw_errors(ui, right.inset(24), self.preview)
        else:
            words = "Opening…" if self.chosen else "There are no scenarios."
            ui.text(words, right, 20, ui.theme.dim, "italic", "centre")

    def _select(self, item: _Item | None) -> None:
        self.chosen = item
        self.preview = None
        self._patience = 1
        self._story.offset = 0

    def _open(self, item: _Item) -> Game[Any] | ContentError:
        try:
            game = library.new(item.name)
        except ContentError as error:
            return error
        self._picture = picture_of(game.rules.board, game.source.art)
        return game

    def _begin(self, item: _Item) -> None:
        """The file is read again, since its designer may have saved it meanwhile."""
        game = self._open(item)
        if isinstance(game, ContentError):
            self.preview = game
            return
        self.app.configure(scenario=item.name, players=self.players)
        self.close()
        routes.play(self.app, game, self.players, briefing=True)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        theme = ui.theme
        ui.panel(box, shadow=True)
        foot, rows = box.inset(12).cut_bottom(42, 10)
        height = len(self.items) * (_ROW + 6) - 6
        with ui.scrolling("scenarios", rows, self._list, height) as page:
            page = page if self._list.limit else page._replace(w=rows.w)
            for row, item in zip(page.rows(len(self.items), 6), self.items, strict=True):
                chosen = item is self.chosen
                widgets.tile(ui, f"scenario:{item.name}", row, partial(self._select, item), chosen)
                name, caption = row.inset(16, 10).cut_top(30)
                ui.heading(item.title, name, 19, theme.accent if chosen else theme.text)
                ui.text(item.caption, caption, 15, theme.bad if item.broken else theme.dim, "body")
        where = (
            f"Or drop a file on the window. Those in {user_folder() / 'scenarios'} are listed here."
        )
        widgets.button(
            ui, "open", foot, "Open a scenario…", partial(routes.browse, self.app), tip=where
        )

    def _draw_scenario(self, ui: Ui, box: Box, game: Game[Any]) -> None:
        assert self.chosen and self._picture
        theme, about = ui.theme, game.rules.about
        row, rest = box.cut_bottom(52, 14)
        if not self.lab:
            seats, rest = rest.cut_bottom(48 * len(about.seats) - 8, 14)
            draw_players(ui, seats, about, self.players, self.players.__setitem__)
        art, words = rest.cut_right(rest.w * 0.46, 22)
        ui.stamp(_cropped(self._picture, ui.px(art.w), ui.px(art.h)), art.centre)
        shade, _ = art.cut_bottom(120)
        ui.gradient(shade, (0, 0, 0, 0), (0, 0, 0, 230))
        ui.rounded(art.inset(-1), None, theme.edge, 2, 2)
        self._draw_cast(ui, shade.inset(12, 10).cut_bottom(60)[0], game)
        name, words = words.cut_top(42)
        ui.heading(about.title, name, 30)
        facts, words = words.cut_top(24, 10)
        length = f" · {counted(about.turns, 'turn')}" if about.turns else ""
        ui.text(titled(about.game) + length, facts, 16, theme.dim)
        top = ui.height_of(about.objective, words.w - 14, 19, "bold") + 12
        height = top + ui.height_of(about.briefing, words.w - 14)
        with ui.scrolling("story", words, self._story, height) as page:
            ui.paragraph(about.objective, page, 19, face="bold")
            ui.paragraph(about.briefing, page.moved(0, top), colour=theme.dim)
        main, row = row.cut_right(280, 12)
        lab = partial(routes.open_lab, self.app, self.chosen.name)
        if self.lab:
            widgets.button(ui, "lab", main, "Open the lab", lab, "primary", key="return")
        else:
            begin = partial(self._begin, self.chosen)
            widgets.button(ui, "begin", main, "Play", begin, "primary", key="return")
            widgets.button(
                ui, "lab", row.moved(152, 0).cut_left(200)[0], "Playtest in the lab", lab
            )
        rules = partial(routes.show_rules, self.app, game.rules)
        widgets.button(ui, "rules", row.cut_left(140)[0], "Rules", rules, key="f1")

    def _draw_cast(self, ui: Ui, box: Box, game: Game[Any]) -> None:
        cast = list({piece.kind: piece for piece in game.rules.pieces(game.state)}.values())[:10]
        size = min(box.h, box.w / max(1, len(cast)))
        cells = box.centred(size * len(cast), size).columns(len(cast))
        for cell, piece in zip(cells, cast, strict=True):
            shape: props.Shape = "circle" if piece.side == "heroes" else "triangle"
            props.token(ui, cell.centre, size * 0.45, piece.kind, ui.theme.side(piece.side), shape)
            ui.spot(f"cast:{piece.kind}", cell, tip=piece.group)

    def _draw_errors(self, ui: Ui, box: Box, error: ContentError) -> None:
        head, rest = box.cut_top(40, 10)
        ui.heading("This scenario cannot be opened", head, 26, ui.theme.bad)
        row, rest = rest.cut_bottom(52, 14)
        text = "\n\n".join(map(str, error.problems))
        with ui.scrolling("errors", rest, self._story, ui.height_of(text, rest.w - 14)) as page:
            ui.paragraph(text, page)
        again = partial(self._select, self.chosen)
        widgets.button(
            ui, "retry", row.cut_right(280)[0], "Read it again", again, "primary", key="return"
        )
