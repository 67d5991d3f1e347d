"""The dark over unexplored rooms, their names, and the doors between them."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from statistics import fmean

import pygame
from pygame import Surface, Vector2

from game.core.board import Board, Pair
from game.hellboy.state import State
from game.ui.board import BoardView
from game.ui.board.token_layout import TokenLayout
from game.ui.hellboy.style import BLOOD, BONE, INK
from game.ui.kit import Box, Colour, Point, Ui, faded

_UNEXPLORED: Colour = (5, 5, 7, 226)
_HIDDEN: Colour = (4, 4, 5, 255)
_LIT: Colour = (0, 0, 0, 0)
_HATCH: Colour = (13, 12, 13)
_OUTLINE: Colour = (74, 70, 70)
_BORDER = faded(BONE, 0.3)
_WALL = 0.6
"""How far a room's walls reach beyond its outline, in tokens' radii."""
_WAY_IN = 0.55
"""The share of the board's width and height that a case's poster shows."""


class Fog:
    """One layer over the board's picture, painted anew only when a room or the view changes."""

    def __init__(self, view: BoardView) -> None:
        self.view = view

    def draw(self, ui: Ui, state: State) -> None:
        self.view.coat(ui, partial(self._paint, ui, state), state.explored, state.hidden)

    def _paint(self, ui: Ui, state: State) -> None:
        view = self.view
        rect = ui.rect(view.box)
        ui.surface.blit(self._shade(ui, rect, state), rect)
        for room, areas in state.defs.layout.rooms.items():
            if room not in state.explored | state.hidden:
                box = Box.around(self.middle(areas), 240, 24)
                name = state.defs.room_name(room).upper()
                ui.text(name, box, 15, ui.theme.faint, "heavy", "centre")
        for door in state.defs.layout.doors:
            _draw_door(ui, view, state, door)

    def middle(self, areas: Iterable[str]) -> Point:
        xs, ys = zip(*(self.view.board.areas[area].centre for area in areas), strict=True)
        return self.view.to_screen((fmean(xs), fmean(ys)))

    def _shade(self, ui: Ui, rect: pygame.Rect, state: State) -> Surface:
        def pixels(points: Iterable[Point]) -> list[Vector2]:
            return [Vector2(self.view.to_screen(p)) * ui.scale - rect.topleft for p in points]

        board, room_of = self.view.board, state.defs.layout.room_of
        layer, hatch = Surface(rect.size, pygame.SRCALPHA), Surface(rect.size)
        wall = _WALL * self.view.token_layout.radius * self.view.scale * ui.scale
        closed = set(state.defs.rooms) - state.explored - state.hidden
        _darken(layer, board, state, wall, pixels)
        for x in range(0, rect.w + rect.h, ui.px(11)):
            pygame.draw.line(hatch, _HATCH, (x, 0), (x - rect.h, rect.h), ui.px(2))
        layer.blit(hatch, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        for name, area in board.areas.items():
            if room_of[name] in closed:
                pygame.draw.lines(layer, _OUTLINE, True, pixels(area.outline), ui.px(1.6))
        for (one, other), kinds in board.passages.items():
            if room_of[one] == room_of[other] not in state.hidden:
                # A lit room shows its areas. In a dark one, this rubs out their outlines.
                colour, width = (_UNEXPLORED, 4) if room_of[one] in closed else (_BORDER, 1.4)
                for passage in kinds.values():
                    pygame.draw.lines(layer, colour, False, pixels(passage.line), ui.px(width))
        return layer


def poster_of(picture: Surface, board: Board, state: State) -> Surface:
    """The picture round the explored rooms, with the others as dark as they are in play."""
    room_of = state.defs.layout.room_of
    lit = [Vector2(a.centre) for name, a in board.areas.items() if room_of[name] in state.explored]
    shrunk = picture.width / round(board.width)
    part = picture.get_rect().scale_by(_WAY_IN)
    part.center = sum(lit, Vector2()) / len(lit) * shrunk
    part.clamp_ip(picture.get_rect())
    poster, dark = picture.subsurface(part).copy(), Surface(part.size, pygame.SRCALPHA)
    wall = _WALL * TokenLayout(board).radius * shrunk
    _darken(
        dark, board, state, wall, lambda line: [Vector2(p) * shrunk - part.topleft for p in line]
    )
    poster.blit(dark)
    return poster


def _darken(
    layer: Surface,
    board: Board,
    state: State,
    wall: float,
    pixels: Callable[[Iterable[Point]], list[Vector2]],
) -> None:
    closed = set(state.defs.rooms) - state.explored - state.hidden
    for rooms, colour in ((state.hidden, _HIDDEN), (closed, _UNEXPLORED), (state.explored, _LIT)):
        for name, area in board.areas.items():
            if state.defs.layout.room_of[name] in rooms:
                _fill_with_walls(layer, colour, pixels(area.outline), wall)


def _fill_with_walls(layer: Surface, colour: Colour, outline: list[Vector2], wall: float) -> None:
    pygame.draw.polygon(layer, colour, outline)
    for start, end in pairwise([*outline, outline[0]]):
        pygame.draw.circle(layer, colour, start, wall)
        if span := end - start:
            out = span.normalize().rotate(90) * wall
            pygame.draw.polygon(layer, colour, [start + out, end + out, end - out, start - out])


def door_place(view: BoardView, door: Pair) -> Point:
    """On the screen."""
    return view.to_screen(view.board.passages[door]["open"].middle)


def _draw_door(ui: Ui, view: BoardView, state: State, door: Pair) -> None:
    rooms = {state.defs.layout.room_of[area] for area in door}
    passage = view.board.passages[door]["open"]
    middle = Vector2(door_place(view, door))
    unit = view.token_layout.radius * view.scale
    half = min(1.5 * unit, Vector2(passage.line[0]).distance_to(passage.line[-1]) * view.scale / 2)

    def slab(start: float, end: float, depth: float, fill: Colour, edge: Colour) -> None:
        corners = ((start, -depth), (end, -depth), (end, depth), (start, depth))
        turned = (middle + Vector2(x * half, y * unit).rotate(passage.angle) for x, y in corners)
        ui.polygon([(x, y) for x, y in turned], fill, edge, 1.5)

    if rooms & state.hidden:
        slab(-1.1, 1.1, 0.3, INK, INK)
        return
    if not rooms <= state.explored:
        near = bool(rooms & state.explored)
        slab(-1, 1, 0.22, BLOOD if near else (52, 26, 26), INK)
        slab(-0.02, 0.02, 0.22, INK, INK)
    post = BONE if rooms & state.explored else ui.theme.edge
    slab(-1.16, -0.9, 0.32, post, INK)
    slab(0.9, 1.16, 0.32, post, INK)
