"""The tale so far, told over the scenario's own board."""

from functools import lru_cache, partial
from typing import Any

import pygame

from game.core.game import Game
from game.core.names import titled
from game.ui.app import App
from game.ui.board.picture import picture_of
from game.ui.kit import Box, Scroll, Theme, Ui, clamp, faded, mix, shapes, widgets
from game.ui.play.table import table_for
from game.ui.portraits import cast_of, draw_portrait
from game.ui.scene import Scene
from game.ui.screens.backdrop import cropped

_SIZE = 23
_GAP = 20
_NIGHT = (7, 6, 8)
_PACE = 0.7
"""Seconds from one paragraph's appearing to the next's."""
_SHADES = 8


def paragraphs_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _scenery(poster: pygame.Surface, w: int, h: int) -> pygame.Surface:
    """The board at the right, sinking into the dark on which the words stand."""
    surface, left = pygame.Surface((w, h)), round(w * 0.4)
    surface.fill(_NIGHT)
    surface.blit(cropped(poster, w - left, h), (left, 0))
    dusk = shapes.gradient(round(w * 0.5), h, faded(_NIGHT, 1), faded(_NIGHT, 0), True)
    surface.blit(dusk, (left, 0))
    surface.blit(shapes.gradient(w, h // 3, faded(_NIGHT, 0.8), faded(_NIGHT, 0), False))
    floor = shapes.gradient(w, h // 3, faded(_NIGHT, 0), faded(_NIGHT, 0.9), False)
    surface.blit(floor, (0, h - floor.height))
    return surface


class Prologue(Scene):
    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self.about = game.rules.about
        self._table = table_for(self.about.game)
        poster = self._table.poster(game, picture_of(game.rules.board, game.source.art))
        self._scenery = lru_cache(maxsize=1)(partial(_scenery, poster))
        self._cast = [piece for piece in cast_of(game, "heroes") if piece.name == piece.group][:4]
        self._opened = app.ui.now
        self._scroll = Scroll()

    @property
    def theme(self) -> Theme:
        return self._table.theme

    def draw(self, ui: Ui) -> None:
        ui.surface.blit(self._scenery(*ui.surface.size))
        paragraphs, width = paragraphs_of(self.about.story.prologue), min(720, ui.box.w * 0.52)
        heights = [ui.height_of(text, width - 14, _SIZE) + _GAP for text in paragraphs]
        tall = min(sum(heights) + 206, ui.box.h - 56)
        column = Box(ui.box.w * 0.06, (ui.box.h - tall) * 0.46, width, tall)
        line, column = column.cut_top(26)
        ui.heading(f"{titled(self.about.game)} · Prologue", line, 18, ui.theme.dim)
        name, column = column.cut_top(66)
        ui.heading(self.about.title, name, 52)
        rule, column = column.cut_top(30, 12)
        widgets.divider(ui, rule)
        foot, body = column.cut_bottom(54, 18)
        with ui.scrolling("prologue", body, self._scroll, sum(heights)) as rest:
            for number, (text, height) in enumerate(zip(paragraphs, heights, strict=True)):
                box, rest = rest.cut_top(height)
                ui.paragraph(text, box, _SIZE, mix(_NIGHT, ui.theme.text, self._light(ui, number)))
        button, _ = foot.cut_left(240)
        widgets.button(ui, "begin", button, "Go on", self.close, "primary", key="return")
        self._draw_cast(ui)

    def _light(self, ui: Ui, paragraph: int) -> float:
        """In a few shades, as each is painted afresh."""
        light = 1 if ui.calm else clamp((ui.now - self._opened) / _PACE - paragraph, 0, 1)
        if light < 1:
            ui.again(_PACE / _SHADES)
        return round(light * _SHADES) / _SHADES

    def _draw_cast(self, ui: Ui) -> None:
        row = ui.box.inset(48, 36).cut_bottom(140)[0].cut_right(140 * len(self._cast))[0]
        for cell, piece in zip(row.columns(len(self._cast)), self._cast, strict=True):
            name, face = cell.cut_bottom(28, 2)
            draw_portrait(ui, face, piece)
            ui.text(piece.name, name, 17, face=ui.theme.heading, align="centre", outline=True)
