"""Marks on a board's picture what the compiler made of the map, for its designer to check."""

import pygame
from pygame import Vector2

from game.core.board import Board, Point
from game.ui.kit import fonts

_WHITE, _DARK = (250, 244, 228), (16, 12, 10)
_BORDER_COLOURS = {"open": (140, 226, 160), "wall": (200, 200, 205), "ledge": (200, 200, 205)}
_OBSTACLE = (255, 196, 96)


def annotate(picture: pygame.Surface, board: Board, scale: float) -> None:
    """Outlines, each area's id at its sight point, and the kind of every border."""
    pygame.font.init()
    size = round(min(34, max(12, (picture.width * picture.height / len(board.areas)) ** 0.5 / 11)))

    def scaled(*points: Point) -> list[Vector2]:
        return [Vector2(point) * scale for point in points]

    def write(text: str, size: int, colour: tuple[int, int, int], centre: Vector2) -> None:
        label = fonts.outlined(text, "bold", size, colour)
        picture.blit(label, label.get_rect(center=centre).clamp(picture.get_rect()))

    for area in board.areas.values():
        pygame.draw.aalines(picture, _WHITE, True, scaled(*area.outline))
    for passages in board.passages.values():
        for kind, passage in passages.items():
            colour = _BORDER_COLOURS.get(kind, _OBSTACLE)
            pygame.draw.lines(picture, colour, False, scaled(*passage.line), 3)
            write(kind, max(11, size * 3 // 5), colour, *scaled(passage.middle))
    for area in board.areas.values():
        (centre,) = scaled(area.centre)
        pygame.draw.aacircle(picture, _DARK, centre, size / 4 + 2)
        pygame.draw.aacircle(picture, _WHITE, centre, size / 4)
        name = f"{area.id} (level {area.level})" if area.level else area.id
        write(name, size, _WHITE, centre - (0, size))
