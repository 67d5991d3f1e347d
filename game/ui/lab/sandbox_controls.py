"""What the sandbox is worked with: dragging tokens, and dials."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.board import BoardView, Pose, Token
from game.ui.kit import Box, Point, Scroll, Ui, game_pieces, widgets

_ROW = 34
_GAP = 6


class Dial(NamedTuple):
    target: str
    """What it sets: the words after "set"."""
    label: str
    value: int
    low: int = 0
    high: int = 60


class Group(NamedTuple):
    title: str
    dials: list[Dial]
    token: Token | None = None


class TokenDragger:
    """Moves a token by a drag, or by a click on it and another on an area."""

    def __init__(self, move: Callable[[str, str], object]) -> None:
        self.chosen: str | None = None
        self._move = move
        self._dragged: str | None = None

    def draw(self, ui: Ui, view: BoardView, names: Sequence[str]) -> None:
        """Call it after the tokens are drawn."""
        if self._dragged and not ui.held:
            self._let_go(view)
        if self.chosen not in names:
            self.chosen = None
        if self.chosen:
            for area in view.board.areas:
                view.area_spot(ui, area, partial(self._put, self.chosen, area))
            view.reticle(ui, self.chosen)
        over = view.area_at(ui.pointer) if self._dragged else self.chosen and view.hot_area(ui)
        if over:
            view.highlight(ui, over, ui.theme.accent, 0.18, 3)
        for name in names:
            drag, drop = partial(self._drag, view, name), partial(self._drop, view, name)
            if view.token_spot(ui, name, partial(self._choose, name), drag=drag, drop=drop):
                view.reticle(ui, name, ui.theme.accent)

    def _choose(self, name: str) -> None:
        self.chosen = None if self.chosen == name else name

    def _put(self, name: str, area: str) -> None:
        self.chosen = None
        self._move(name, area)

    def _drag(self, view: BoardView, name: str, point: Point, _: Point) -> None:
        self._dragged, self.chosen = name, None
        view.poses[name] = Pose(view.to_board(point), lift=0.3)

    def _drop(self, view: BoardView, name: str, point: Point) -> None:
        self._let_go(view)
        area = view.area_at(point) if view.box.holds(point) else None
        if area and name in view.tokens and area != view.tokens[name].area:
            self._put(name, area)

    def _let_go(self, view: BoardView) -> None:
        view.poses.pop(self._dragged or "", None)
        self._dragged = None


def draw_dials(
    ui: Ui, box: Box, groups: Sequence[Group], scroll: Scroll, turn: Callable[[str, int], object]
) -> None:
    """With the spots ``less:TARGET`` and ``more:TARGET``. A lone dial sits by its title."""
    rows = [1 if len(g.dials) == 1 else 1 + (len(g.dials) + 1) // 2 for g in groups]
    height = _ROW * sum(rows) + _GAP * len(groups)
    with ui.scrolling("dials", box, scroll, height) as page:
        for group, count in zip(groups, rows, strict=True):
            block, page = page.cut_top(_ROW * count, _GAP)
            ui.fill(Box(block.x, block.y - _GAP / 2, block.w, 1), ui.theme.raised)
            cells = [cell for row in block.rows(count) for cell in row.columns(2, row.w * 0.05)]
            _draw_title(ui, cells[0] if count == 1 else block._replace(h=_ROW), group)
            for cell, dial in zip(cells[min(2, count) :], group.dials, strict=False):
                _draw_dial(ui, cell.inset(0, 3), dial, partial(turn, dial.target))


def _draw_title(ui: Ui, box: Box, group: Group) -> None:
    if token := group.token:
        disc, box = box.cut_left(30, 7)
        game_pieces.token(ui, disc.centre, 14, token.emblem, token.colour, token.shape)
    ui.text(group.title, box, 16, ui.theme.accent)


def _draw_dial(ui: Ui, box: Box, dial: Dial, turn: Callable[[int], object]) -> None:
    stepper, label = box.cut_right(78, 4)
    ui.text(dial.label, label, 15, face="body")
    less, value, more = stepper.columns(3)
    ui.text(str(dial.value), value, 17, align="centre")
    for name, cell, sign, step in (("less", less, "−", -1), ("more", more, "+", 1)):
        wanted = dial.value + step
        beyond = wanted < dial.low if step < 0 else wanted > dial.high
        refusal = f"{dial.value} is the {'least' if step < 0 else 'most'}" if beyond else None
        widgets.button(
            ui, f"{name}:{dial.target}", cell, sign, partial(turn, wanted), refusal=refusal
        )
