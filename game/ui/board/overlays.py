"""What the rules see in a board: areas, borders and sight."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

import pygame

from game.core.board import Board
from game.ui.board.view import BoardView
from game.ui.kit import BLACK, Colour, Point, Ui, widgets

_SIGHT: Colour = (255, 226, 130)
_BORDERS: dict[str, Colour] = {
    "open": (140, 214, 150),
    "flap": (250, 170, 70),
    "wooden-wall": (214, 150, 100),
    "boulders": (180, 190, 210),
    "parapet": (130, 190, 250),
}
_FEW = 10
_LINES_A_FRAME = 400
_BARRED: Colour = (240, 110, 96)


def draw_sight(ui: Ui, view: BoardView, area: str, seen: Iterable[str] | None = None) -> None:
    """Light what an area sees, by default with every door open, and shade the rest."""
    areas = view.board.areas
    lit = set(areas[area].sees if seen is None else seen) - {area}
    for other in areas:
        if other in lit:
            view.highlight(ui, other, _SIGHT, 0.12)
        elif other != area:
            view.highlight(ui, other, BLACK, 0.42, edge=0)
    view.highlight(ui, area, ui.theme.text, 0.1, edge=3)
    eye = view.to_screen(areas[area].centre)
    for other in lit:
        target = view.to_screen(areas[other].centre)
        ui.hairline(eye, target, _SIGHT)
        ui.disc(target, 4, _SIGHT, BLACK, 1)
    ui.disc(eye, 7, ui.theme.text, BLACK, 2)


def draw_ids(ui: Ui, view: BoardView) -> None:
    for name in view.board.areas:
        view.highlight(ui, name, ui.theme.text, 0, edge=1)
    for name in view.board.areas:
        view.label(ui, name, name, ui.theme.accent, 14)


def draw_borders(ui: Ui, view: BoardView, caption: Callable[[str], str]) -> None:
    """Every border. A common kind is captioned once, and round the area that is pointed at."""
    passages = [
        (ends, *item) for ends, kinds in view.board.passages.items() for item in kinds.items()
    ]
    for _, kind, passage in passages:
        ui.line([view.to_screen(point) for point in passage.line], _BORDERS.get(kind, _BARRED), 3)
    hot, number = view.hot_area(ui), Counter(kind for _, kind, _ in passages)
    examples = {kind: passage for _, kind, passage in passages}
    for ends, kind, passage in passages:
        text = caption(kind)
        if text and (hot in ends or number[kind] <= _FEW or passage is examples[kind]):
            widgets.pill(ui, view.to_screen(passage.middle), text, _BORDERS.get(kind, _BARRED), 13)


def draw_sight_lines(ui: Ui, view: BoardView) -> None:
    """A large board has tens of thousands, so they are kept, and drawn a part in each frame."""
    rect = ui.rect(view.box)
    layer, lines = _sight_layer(
        view.board, tuple(rect), view.to_screen((0, 0)), view.scale, ui.scale
    )
    drawn = 0
    for start, end in islice(lines, _LINES_A_FRAME):
        pygame.draw.aaline(layer, _SIGHT, start, end)
        drawn += 1
    if drawn == _LINES_A_FRAME:
        ui.again()
    ui.touched.append(ui.surface.blit(layer, rect, special_flags=pygame.BLEND_RGB_MAX))
    for area in view.board.areas.values():
        ui.disc(view.to_screen(area.centre), 5, _SIGHT, BLACK, 1.5)


@lru_cache(maxsize=1)
def _sight_layer(
    board: Board, rect: tuple[int, ...], origin: Point, scale: float, pixels: float
) -> tuple[pygame.Surface, Iterator[tuple[Point, Point]]]:
    """A black picture, and the lines that have yet to be drawn on it."""
    left, top = origin[0] * pixels - rect[0], origin[1] * pixels - rect[1]
    points = {
        name: (left + area.centre[0] * scale * pixels, top + area.centre[1] * scale * pixels)
        for name, area in board.areas.items()
    }
    pairs = ((a, b) for a, area in board.areas.items() for b in area.sees if a < b)
    return pygame.Surface(rect[2:]), ((points[a], points[b]) for a, b in pairs)
