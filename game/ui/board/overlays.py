"""What the rules see in a board: areas, borders and sight."""

from collections import Counter
from collections.abc import Callable, Iterable

from game.ui.board.view import BoardView
from game.ui.kit import BLACK, Colour, Ui, widgets

_SIGHT: Colour = (255, 226, 130)
_BORDERS: dict[str, Colour] = {
    "open": (140, 214, 150),
    "flap": (250, 170, 70),
    "wooden-wall": (214, 150, 100),
    "boulders": (180, 190, 210),
    "parapet": (130, 190, 250),
}
_FEW = 10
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
    areas = view.board.areas
    for name, area in areas.items():
        for other in area.sees:
            if name < other:
                ui.hairline(
                    view.to_screen(area.centre), view.to_screen(areas[other].centre), _SIGHT
                )
    for area in areas.values():
        ui.disc(view.to_screen(area.centre), 5, _SIGHT, BLACK, 1.5)
