"""Choosing a scenario, and who plays each side of it."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

import pygame

from game import library
from game.content.data_folders import user_folder
from game.content.pictures import Gallery
from game.core.errors import ContentError
from game.core.game import Game
from game.core.names import counted, sentence, titled
from game.record import Medal, Suggestion, medals, read_record
from game.ui import navigation, opening
from game.ui.app import App
from game.ui.dialogs import Option
from game.ui.kit import Box, Scroll, Ui, mix, widgets
from game.ui.play.table import table_for
from game.ui.portraits import cast_of, draw_portrait
from game.ui.scene import Scene
from game.ui.screens import next_game
from game.ui.screens.backdrop import cropped, draw_backdrop
from game.ui.screens.medals import draw_medal, draw_medals
from game.ui.screens.players import draw_players, known_players
from game.ui.screens.record_dialog import RecordDialog

_ROW = 62
_SHELF = 34
_PORTRAIT = 46


@dataclass(slots=True)
class _Item:
    name: str
    shelf: str
    title: str
    caption: str
    broken: bool = False
    medals: tuple[Medal, ...] = ()
    """Those that it has to give."""


def _item(listing: library.Listing) -> _Item:
    item = _Item(listing.name, titled(listing.game), listing.title, listing.objective)
    if next_game.is_lesson(listing):
        return replace(item, shelf="Practice")
    item.medals = tuple(medal for medal in Medal if listing.feat or medal is not Medal.FEAT)
    if listing.shipped:
        return item
    return replace(item, shelf="Yours", caption=listing.path.name, broken=bool(listing.problem))


class ScenarioScene(Scene):
    def __init__(self, app: App, lab: bool = False, file: Path | None = None) -> None:
        super().__init__(app)
        self.lab, self._file = lab, file
        self.results, trouble = read_record()
        if trouble:
            app.toast(trouble, bad=True)
        self.players = known_players(app.settings.players)
        self._list, self._story = Scroll(), Scroll()
        self.poster: pygame.Surface | None = None
        self._cropped = lru_cache(maxsize=1)(cropped)
        self.preview: Game[Any] | ContentError | None = None
        self._layouts: tuple[library.Layout, ...] = ()
        self._opening: Future[opening.Opened] | None = None
        self._designing = False
        self._read_list(str(file or app.settings.scenario))

    def resumed(self) -> None:
        if self._designing:
            self._designing = False
            self._read_list(self.chosen.name if self.chosen else "")

    @property
    def busy(self) -> bool:
        return self.chosen is not None and self.preview is None

    def update(self, seconds: float) -> None:
        if not (self.chosen and self._opening and opening.is_ready(self._opening)):
            return
        opened, self._opening = self._opening, None
        try:
            game, picture = opened.result()
            self._layouts = library.layouts(self.chosen.name)
        except ContentError as error:
            self.preview = error
        else:
            self.preview, self.gallery = game, Gallery(game.source)
            self.poster = table_for(game.rules.about.game).poster(game, picture)
        self.chosen.broken = isinstance(self.preview, ContentError)
        self.app.redraw()

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, dimmed=True)
        page = ui.box.centred(min(ui.box.w - 48, 1440), min(ui.box.h - 32, 850))
        head, body = page.cut_top(56, 10)
        widgets.button(
            ui, "back", head.cut_left(110)[0].inset(0, 8), "← Back", self.back, focusable=False
        )
        title = "Choose a scenario to playtest" if self.lab else "Choose a scenario"
        ui.heading(title, head.inset(120, 0), 32, align="centre")
        left, right = body.cut_left(min(410, body.w * 0.29), 12)
        self._draw_list(ui, left)
        ui.panel(right, shadow=True)
        if isinstance(self.preview, Game):
            self._draw_scenario(ui, right.inset(20), self.preview)
        elif isinstance(self.preview, ContentError):
            self._draw_errors(ui, right.inset(24), self.preview)
        else:
            words = "Opening…" if self.chosen else "There are no scenarios."
            ui.text(words, right, 20, ui.theme.dim, "italic", "centre")

    def _read_list(self, wanted: str) -> None:
        listings, file = next_game.in_menu_order(), self._file
        self.items = [*map(_item, listings)]
        if file:
            self.items.insert(0, _Item(str(file), "From a file", file.name, str(file.parent)))
        self.suggestion = None if self.lab else next_game.suggestion_for(self.results, listings)
        self._placed = False
        self._select(min(self.items, key=lambda item: item.name != wanted, default=None))

    def _design(self, open_screen: Callable[[App, str], object], item: _Item) -> None:
        """The editor and the lab may save, so the list is read again after them."""
        self._designing = True
        open_screen(self.app, item.name)

    def _select(self, item: _Item | None) -> None:
        self.chosen = item
        self._layout: str | None = None
        self.preview = self.poster = None
        self._cropped.cache_clear()
        if self._opening:
            self._opening.cancel()
        self._opening = opening.start(partial(library.new, item.name)) if item else None
        self._story.offset = 0

    def _follow(self, suggestion: Suggestion) -> None:
        self._select(next(item for item in self.items if item.name == suggestion.scenario.name))
        self.players, self._layout = next_game.players_for(suggestion), suggestion.layout
        self._placed = False

    def _begin(self, item: _Item) -> None:
        """The file is read again, since its designer may have saved it meanwhile."""
        if self.lab:
            self._design(navigation.open_lab, item)
        else:
            next_game.start(self.app, item.name, self.players, self._layout, self.close)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        ui.panel(box, shadow=True)
        foot, rows = box.inset(12).cut_bottom(42, 10)
        if self.suggestion and self.results:
            top, rows = rows.cut_top(_ROW, 8)
            follow = partial(self._follow, self.suggestion)
            next_game.draw_suggestion(ui, top, self.suggestion, follow)
        shelves = [(name, [*items]) for name, items in groupby(self.items, attrgetter("shelf"))]
        height = len(self.items) * (_ROW + 6) + len(shelves) * _SHELF - 6
        with ui.scrolling("scenarios", rows, self._list, height) as rest:
            rest = rest if self._list.limit else rest._replace(w=rows.w)
            for name, items in shelves:
                head, rest = rest.cut_top(_SHELF)
                ui.heading(name, head.inset(4, 0), 17, ui.theme.dim)
                for item in items:
                    row, rest = rest.cut_top(_ROW, 6)
                    self._draw_item(ui, row, item)
                    if item is self.chosen and not self._placed:
                        self._placed = True
                        self._list.move(min(0, row.y - rows.y) or max(0, row.bottom - rows.bottom))
                        self.app.redraw()
        where = (
            f"Or drop a file on the window. Those in {user_folder() / 'scenarios'} are listed here."
        )
        widgets.button(
            ui, "open", foot, "Open a scenario…", partial(navigation.browse, self.app), tip=where
        )

    def _draw_item(self, ui: Ui, row: Box, item: _Item) -> None:
        theme, chosen = ui.theme, item is self.chosen
        # A second Enter goes on, as it does where nothing has the focus.
        go_on = chosen and ui.by_keyboard and isinstance(self.preview, Game)
        click = partial(self._begin if go_on else self._select, item)
        widgets.tile(ui, f"scenario:{item.name}", row, click, chosen)
        name, caption = row.inset(14, 7).cut_top(26)
        earned = medals(self.results, item.name)
        for medal in reversed(item.medals):
            cell, name = name.cut_right(24)
            draw_medal(ui, cell, medal, medal in earned)
        ui.heading(item.title, name, 19, theme.accent if chosen else theme.text)
        words = f"{item.caption} has errors" if item.broken else item.caption
        ui.text(
            ui.shortened(words, caption.w, 15),
            caption,
            15,
            theme.bad if item.broken else theme.dim,
            "body",
        )

    def _draw_scenario(self, ui: Ui, box: Box, game: Game[Any]) -> None:
        assert self.chosen and self.poster
        theme, about = ui.theme, game.rules.about
        row, rest = box.cut_bottom(52, 14)
        if not self.lab:
            seats, rest = rest.cut_bottom(48 * len(about.seats) - 8, 14)
            draw_players(ui, seats, about, self.players, self.players.__setitem__)
        if not self.lab and self.chosen.shelf != "Practice":
            shelf, rest = rest.cut_bottom(70, 14)
            draw_medals(ui, shelf, about, medals(self.results, game.source.name))
        art, words = rest.cut_right(rest.w * 0.46, 22)
        ui.stamp(self._cropped(self.poster, ui.px(art.w), ui.px(art.h)), art.centre)
        ui.rounded(art.inset(-1), None, theme.edge, 2, 2)
        name, words = words.cut_top(42)
        ui.heading(about.title, name, 30)
        facts, words = words.cut_top(24, 10)
        length = f" · {counted(about.turns, 'turn')}" if about.turns else ""
        layouts = f" · {len(self._layouts)} layouts" if len(self._layouts) > 1 else ""
        ui.text(titled(about.game) + length + layouts, facts, 16, theme.dim)
        self._draw_story(ui, words, game)
        self._draw_buttons(ui, row, self.chosen, game)

    def _draw_buttons(self, ui: Ui, row: Box, item: _Item, game: Game[Any]) -> None:
        app, rules = self.app, partial(navigation.show_rules, self.app, game.rules)
        record = partial(
            RecordDialog, app, game.source.name, game.rules.about, self._layouts, self.results
        )
        options = [
            Option("rules", "Rules", rules, tip="F1"),
            Option("record", "Record", lambda: app.push(record()), tip="Your wins and losses"),
            Option("share", "Share", partial(self._share, item, game), tip="Print it, or send it"),
            Option("edit", "Edit", partial(self._design, navigation.edit, item)),
        ]
        if not self.lab:
            lab = partial(self._design, navigation.open_lab, item)
            options.append(Option("lab", "Lab", lab, tip="Playtest it with bots"))
        main, row = row.cut_right(row.w * 0.27, 24)
        for cell, option in zip(row.columns(len(options), 8), options, strict=True):
            widgets.button(ui, option.name, cell, option.label, option.action, tip=option.tip)
        ui.shortcut("rules:key", "f1", rules)
        name, label = ("lab", "Open the lab") if self.lab else ("begin", "Play")
        widgets.button(ui, name, main, label, partial(self._begin, item), "primary", key="return")

    def _share(self, item: _Item, game: Game[Any]) -> None:
        from game.ui import sharing  # slow to import

        sharing.offer(self.app, item.name, game.source)

    def _draw_story(self, ui: Ui, box: Box, game: Game[Any]) -> None:
        theme, about, width = ui.theme, game.rules.about, box.w - 14
        goal = ui.height_of(about.objective, width, 19, "bold") + 12
        story = ui.height_of(about.briefing, width) + 14
        casts = {side: cast for side in about.sides if (cast := cast_of(game, side))}
        roll = _SHELF + _PORTRAIT * max(map(len, casts.values()), default=0)
        with ui.scrolling("story", box, self._story, goal + story + roll) as page:
            ui.paragraph(about.objective, page, 19, face="bold")
            ui.paragraph(
                about.briefing, page.moved(0, goal), colour=mix(theme.text, theme.dim, 0.4)
            )
            columns = page.moved(0, goal + story).columns(2, 12)
            for rest, (side, cast) in zip(columns, casts.items(), strict=False):
                head, rest = rest.cut_top(_SHELF)
                ui.heading(sentence(about.sides[side]), head, 18, theme.side(side))
                for piece in cast:
                    row, rest = rest.cut_top(_PORTRAIT)
                    art, name = row.cut_left(_PORTRAIT, 8)
                    draw_portrait(ui, art, piece)
                    ui.text(piece.group, name, 16)

    def _draw_errors(self, ui: Ui, box: Box, error: ContentError) -> None:
        head, rest = box.cut_top(40, 10)
        ui.heading("This scenario cannot be opened", head, 26, ui.theme.bad)
        row, rest = rest.cut_bottom(52, 14)
        text = "\n\n".join(map(str, error.problems))
        with ui.scrolling("errors", rest, self._story, ui.height_of(text, rest.w - 14)) as page:
            ui.paragraph(text, page)
        assert self.chosen
        edit = partial(self._design, navigation.edit, self.chosen)
        widgets.button(ui, "edit", row.cut_left(140)[0], "Edit", edit)
        again = partial(self._select, self.chosen)
        widgets.button(
            ui, "retry", row.cut_right(280)[0], "Read it again", again, "primary", key="return"
        )
