"""Paints a board that has no art, from its area kinds and barriers."""

import pygame

from game.core.board import Board


def paint_board(board: Board) -> pygame.Surface:
    canvas = pygame.Surface((round(board.width), round(board.height)), depth=32)
    for area in board.areas.values():
        pygame.draw.polygon(canvas, (96, 100, 56), area.outline)
    for barrier in board.barriers:
        pygame.draw.lines(canvas, (70, 48, 28), barrier.filled, barrier.line, 8)
    return canvas
