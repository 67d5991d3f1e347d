"""What play has added to the painted board: doors, gaps, rubble and marked areas."""

from game.conan.definitions import Door
from game.conan.state import State
from game.ui.board import BoardView
from game.ui.kit import Colour, Point, Ui

_MARKED: Colour = (224, 84, 40)
_LAMP: Colour = (255, 200, 110, 120)


def draw_terrain(ui: Ui, view: BoardView, state: State) -> None:
    for area in dict(state.marks):
        view.highlight(ui, area, _MARKED, 0.16, 1.6)
    for one, other in state.gaps:
        _draw_piece(ui, view, one, other, "pieces/gap", "wooden-wall")
    for one, other, kind in state.rebuilt:
        _draw_piece(ui, view, one, other, "pieces/gap" if kind == "open" else "marks/rubble")
    for door in state.doors:
        _draw_piece(ui, view, *state.defs.doors[door].areas, "pieces/door")


def door_place(view: BoardView, door: Door) -> Point:
    return view.crossing(*door.areas) or view.place(door.areas[0])


def _draw_piece(
    ui: Ui, view: BoardView, one: str, other: str, picture: str, via: str = "open"
) -> None:
    """Lit, so that a way through a wall stands out from the painted one."""
    centre = view.border_box(one, other, via).centre
    ui.glow(centre, view.token_layout.radius * view.scale * 1.7, _LAMP)
    view.border_piece(ui, one, other, picture, via)
