"""Where the parts of a table go: the board at full height, between two columns."""

from typing import NamedTuple

from game.ui.kit import Box, clamp

GAP = 7
_LEFT, _RIGHT = 244, 332
_MOST_WIDENING = 70
_ACTIONS = 44
_LEAST_DOCK = 290
_MOST_GROWTH = 80


class Layout(NamedTuple):
    banner: Box
    """In the top bar: whose decision it is, and what is wanted."""
    left: Box
    board: Box
    foot: Box
    """Under the board. It has no height unless the table asks for some."""
    side: Box
    dock: Box
    actions: Box


def lay_out(box: Box, aspect: float, side_height: float, foot_height: float) -> Layout:
    """The columns take whatever width a board of that aspect leaves, up to a point."""
    foot_height += GAP if foot_height else 0
    spare = box.w - _LEFT - _RIGHT - 4 * GAP - aspect * (box.h - foot_height)
    widening = clamp(spare / 2, 0, _MOST_WIDENING)
    left, rest = box.cut_left(_LEFT + widening + 2 * GAP)
    right, middle = rest.cut_right(_RIGHT + widening + 2 * GAP)
    foot, board = middle.cut_bottom(foot_height)
    actions, column = right.inset(GAP).cut_bottom(_ACTIONS, GAP)
    growth = clamp((column.h - side_height - _LEAST_DOCK) / 2 - 30, 0, _MOST_GROWTH)
    height = min(side_height + growth, column.h - _LEAST_DOCK) if side_height else 0
    side, dock = column.cut_top(height, GAP if height else 0)
    foot = foot._replace(h=max(0, foot.h - GAP))
    return Layout(box._replace(h=0), left.inset(GAP), board, foot, side, dock, actions)
