"""The board under zoom and pan: its picture, areas and tokens."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Unpack

import pygame

from game.core.board import Board, pair
from game.core.names import titled
from game.ui.board.background import tabletop
from game.ui.board.picture import picture_of
from game.ui.board.tag_layout import Seat, TagLayout
from game.ui.board.token_layout import Token, TokenLayout, encloses
from game.ui.kit import (
    WHITE,
    Action,
    Behaviour,
    Box,
    Colour,
    Point,
    Tip,
    Ui,
    clamp,
    faded,
    game_pieces,
    mix,
    shapes,
    widgets,
)
from game.ui.kit.hot_spots import Spot

_ZOOM_STEP = 1.25
_ZOOM_STEPS = 5
_PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}


@dataclass(slots=True)
class Pose:
    """How an animation shows a token, in place of its seat."""

    point: Point
    lift: float = 0
    """From 0 on the ground to 1 at the top of a leap."""
    opacity: float = 1
    flash: float = 0


def _bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _within_disc(box: Box, point: Point) -> bool:
    return math.dist(point, box.centre) <= box.w / 2


class BoardView:
    """Points are in board pixels, except those said to be on the screen, in logical units."""

    def __init__(self, board: Board, art: str | None) -> None:
        self.board = board
        self.token_layout = TokenLayout(board)
        self.tokens: dict[str, Token] = {}
        self.poses: dict[str, Pose] = {}
        self.box = Box(0, 0, board.width, board.height)
        self.zoom = 0
        """Steps in from showing every area."""
        self._picture = picture_of(board, art)
        self._extents = {name: _bounds(area.outline) for name, area in board.areas.items()}
        played = _bounds(point for area in board.areas.values() for point in area.outline)
        self._played = played.inset(-0.02 * played.w, -0.02 * played.h).overlap(self.box)
        self._focus = self._played.centre
        self.aspect = self._played.w / self._played.h
        self.tags = TagLayout()
        self._shown: tuple[object, pygame.Surface, dict[str, Spot]] | None = None
        self._coats: list[tuple[object, pygame.Surface]] = []
        self.rough = False
        """While it is dragged, the picture is scaled quickly rather than well."""
        self._discs: dict[str, tuple[Point, float]] = {}
        self._aim()

    def to_screen(self, point: Point) -> Point:
        return (self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale)

    def to_board(self, point: Point) -> Point:
        x, y = self._origin
        return ((point[0] - x) / self.scale, (point[1] - y) / self.scale)

    def area_at(self, screen: Point) -> str | None:
        return next((area for area in self.board.areas if self._holds(area, screen)), None)

    def zoom_by(self, steps: int, about: Point | None = None) -> None:
        """Keeps what is under a point of the screen where it is."""
        about = about if about and self.box.holds(about) else self.box.centre
        fixed = self.to_board(about)
        self.zoom = int(clamp(self.zoom + steps, 0, _ZOOM_STEPS))
        self._aim()
        x, y = self.to_screen(fixed)
        self.pan((about[0] - x, about[1] - y))

    def pan(self, by: Point) -> None:
        self._focus = (self._focus[0] - by[0] / self.scale, self._focus[1] - by[1] / self.scale)
        self._aim()

    def reveal(self, screen: Box) -> None:
        """Pan as little as it takes to bring the middle of a box into view."""
        wanted = screen.centred(160)
        moved = wanted.kept_in(self.box)
        self.pan((moved.x - wanted.x, moved.y - wanted.y))

    def set_tokens(self, tokens: Iterable[Token]) -> None:
        self.tokens = {token.id: token for token in tokens if token.area in self.board.areas}
        self.token_layout.arrange(self.tokens.values())

    def place(self, name: str) -> Point:
        """Where a token stands; failing that, the middle of an area or of the board."""
        if name in self.tokens:
            return self.token_layout.places[name].point
        return self.board.areas[name].centre if name in self.board.areas else self._played.centre

    def crossing(self, one: str, other: str, via: str = "") -> Point | None:
        """Where a model passes between two areas, if they touch."""
        touch = pair(one, other) in self.board.passages
        return self.board.passage(one, other, via).middle if touch else None

    def route(self, areas: Sequence[str], vias: Sequence[str] = (), token: str = "") -> list[Point]:
        """From a token in the first area, through each passage, to a free place in the last."""
        points = [self.place(token) if token in self.tokens else self.board.areas[areas[0]].centre]
        for number, (one, other) in enumerate(pairwise(areas)):
            if crossing := self.crossing(one, other, vias[number] if number < len(vias) else ""):
                points.append(crossing)
            points.append(self.token_layout.free_point(other))
        return points

    def draw(self, ui: Ui, box: Box) -> None:
        """The picture, the ``board`` spot that zooms and pans, and a spot for every area."""
        self.box = box
        self._aim()
        rect = ui.rect(box)
        key = (rect, self._origin, self.scale, ui.scale)
        if not self._shown or self._shown[0] != key or (self.rough and not ui.held):
            self.rough, self._coats = bool(ui.held), []
            self._shown = (key, self._paint(ui, rect), ui.record(self._register))
        ui.restore((self._coats[-1] if self._coats else self._shown)[1], rect)
        ui.spots.update(self._shown[2])
        self.tags.begin(box, self._seats)
        self._discs = {name: self._disc(ui, token) for name, token in self.tokens.items()}

    def coat(self, ui: Ui, paint: Action, *key: object, layer: int = 0) -> bool:
        """Paint on the picture, straight after ``draw``. It stays until the key or view changes.

        A second layer lies on the first. Returns whether it had to be painted.
        """
        if self._coats[layer:] and self._coats[layer][0] == key:
            return False
        self.strip(ui, layer)
        paint()
        rect = ui.rect(self.box).clip(ui.surface.get_rect())
        self._coats.append((key, ui.surface.subsurface(rect).copy()))
        return True

    def strip(self, ui: Ui, layer: int) -> None:
        """Take off that coat, and any above it."""
        if self._shown and self._coats[layer:]:
            del self._coats[layer:]
            ui.surface.blit((self._coats[-1] if self._coats else self._shown)[1], ui.rect(self.box))

    def area_spot(
        self, ui: Ui, area: str, click: Action | None = None, **behaviour: Unpack[Behaviour]
    ) -> bool:
        """The spot ``area:ID``. With no tip, it describes the terrain."""
        behaviour.setdefault("tip", partial(self.describe, area))
        extent = self._extents[area]
        box = Box(*self.to_screen(extent[:2]), extent.w * self.scale, extent.h * self.scale)
        anchor = self.to_screen(self.token_layout.free_point(area) if click else self.place(area))
        shape = partial(self._holds, area)
        return ui.add(
            Spot(f"area:{area}", box, self.box, click, shape, anchor, self.reveal, **behaviour)
        )

    def hot_area(self, ui: Ui) -> str | None:
        """The area that is pointed at, even through a token."""
        kind, _, name = (ui.hot or "").partition(":")
        if kind == "token" and name in self.tokens:
            return self.tokens[name].area
        return name if kind == "area" and name in self.board.areas else None

    def describe(self, name: str) -> Tip:
        area = self.board.areas[name]
        kinds = {kind for kinds in area.borders.values() for kind in kinds} - {"open"}
        facts = f"{titled(area.kind)} · level {area.level} · holds {area.capacity}"
        borders = ", ".join(sorted(kind.replace("-", " ") for kind in kinds))
        title = f"Area {area.label}" if area.label.isdigit() else area.label
        return Tip(title, facts, borders and f"Borders: {borders}")

    def highlight(
        self, ui: Ui, area: str, colour: Colour, fill: float = 0.14, edge: float = 2
    ) -> None:
        """Tint an area, with opacity ``fill``, and outline it."""
        region = shapes.region(
            self.board.areas[area].outline,
            round(self.scale * ui.scale, 4),
            faded(colour, fill),
            faded(colour, 0.9),
            edge * ui.scale,
        )
        corner = ui.rect(Box(*self.to_screen(self._extents[area][:2]), 1, 1))
        ui.touched.append(ui.surface.blit(region, corner))

    def label(self, ui: Ui, area: str, text: str, colour: Colour, size: float = 15) -> Box:
        """A pill in the emptiest part of an area."""
        return self.tag(ui, self.to_screen(self.token_layout.free_point(area)), text, colour, size)

    def tag(self, ui: Ui, near: Point, text: str, colour: Colour, size: float = 15) -> Box:
        """A pill as near to a point of the screen as it can be without hiding a token."""
        room = self.tags.place(Box.around(near, ui.width_of(text, size) + size * 1.3, size * 1.6))
        return widgets.pill(ui, room.centre, text, colour, size)

    def clear_edge(self, w: float, h: float, shunned: Sequence[Box] = ()) -> Box:
        """A place for a note along the board's edge."""
        room = self.box.inset(10)
        xs, ys = (room.x, room.right - w, room.centre[0] - w / 2), (room.y, room.bottom - h)
        places = [Box(x, y, w, h) for x in xs for y in (*ys, room.centre[1] - h / 2)][:-1]
        return self.clearest(places, shunned)

    def clearest(self, places: Sequence[Box], shunned: Sequence[Box] = ()) -> Box:
        """The first of those that hide the least. Models count for more than markers."""
        seats = self._seats()

        def hidden(box: Box) -> tuple[int, int, int]:
            under = [seat for seat in seats if box.touches(seat.box)]
            return sum(map(box.touches, shunned)), sum(seat.model for seat in under), len(under)

        return min(places, key=hidden)

    def path(self, ui: Ui, points: Sequence[Point], colour: Colour) -> None:
        """A dotted trail, ringed at its end. It passes under the tags that are there."""
        screen = [self.to_screen(point) for point in points]
        travelled, tags = 0.0, [tag.inset(-3) for tag in self.tags.placed]

        def is_clear(point: Point) -> bool:
            return not any(tag.holds(point) for tag in tags)

        for start, end in pairwise(map(pygame.Vector2, screen)):
            length = start.distance_to(end)
            while travelled < length:
                x, y = start.lerp(end, travelled / length)
                if is_clear((x, y)):
                    ui.disc((x, y), 4.6, colour, (10, 8, 6), 1.3)
                travelled += 14
            travelled -= length
        if is_clear(screen[-1]):
            ui.disc(screen[-1], 11, faded(colour, 0.35), colour, 2.5)

    def border_piece(self, ui: Ui, one: str, other: str, picture: str, via: str = "open") -> Box:
        """Lay a sprite such as a door along a border. Returns its place on the screen."""
        box, angle = self._border_place(one, other, via)
        ui.picture(picture, box, turn=angle)
        return self.border_box(one, other, via)

    def border_box(self, one: str, other: str, via: str = "open") -> Box:
        box, _ = self._border_place(one, other, via)
        return box.centred(box.w * 0.6)

    def _border_place(self, one: str, other: str, via: str) -> tuple[Box, float]:
        passage = self.board.passage(one, other, via)
        length = self.token_layout.radius * self.scale * 2.6
        return Box.around(self.to_screen(passage.middle), length), passage.angle

    def draw_tokens(self, ui: Ui) -> None:
        """Every token, each with a spot that shows its tip. No token hides another's life."""
        badges = []
        for token in sorted(
            self.tokens.values(), key=lambda t: (t.id in self.poses, not t.picture)
        ):
            centre, radius = self._discs.get(token.id) or self._disc(ui, token)
            pose = self.poses.get(token.id) or Pose(centre)
            if token.picture:
                if not ui.picture(
                    token.picture, Box.around(centre, radius * 2.1), opacity=pose.opacity
                ):
                    game_pieces.mark(
                        ui, centre, radius * 0.7, token.shape or "square", token.colour
                    )
            else:
                game_pieces.token(
                    ui, centre, radius, token.emblem, token.colour, token.shape, "", pose.opacity
                )
                if token.life is not None and pose.opacity > 0.5:
                    badges.append((centre, radius, str(token.life), token.colour))
            if pose.flash:
                ui.disc(centre, radius, (255, 236, 220), opacity=pose.flash)
            if not self.poses:  # While a token moves, there is nothing to point at.
                self.token_spot(ui, token.id)
        for badge in badges:
            game_pieces.token_badge(ui, *badge)

    def token_box(self, name: str) -> Box:
        """Where a token is on the screen."""
        seat = self.token_layout.places[name]
        centre, radius = self._discs.get(name) or (
            self.to_screen(seat.point),
            seat.radius * self.scale,
        )
        return Box.around(centre, 2 * radius)

    def token_spot(
        self, ui: Ui, name: str, click: Action | None = None, **behaviour: Unpack[Behaviour]
    ) -> bool:
        """The spot ``token:ID``, if there is such a token."""
        if name not in self.tokens:
            return False
        behaviour.setdefault("tip", self.tokens[name].tip)
        box = self.token_box(name)
        shape = partial(_within_disc, box)
        return ui.add(
            Spot(f"token:{name}", box, self.box, click, shape, None, self.reveal, **behaviour)
        )

    def halo(self, ui: Ui, name: str, colour: Colour) -> None:
        """A glow for under the selected token."""
        if name in self.tokens:
            box = self.token_box(name)
            ui.glow(box.centre, box.w * 0.875, colour)

    def reticle(self, ui: Ui, name: str, colour: Colour = WHITE) -> None:
        """A dashed ring round a token that can be chosen."""
        if name in self.tokens:
            box = self.token_box(name).inset(-6)
            ui.stamp(shapes.dashed_ring(ui.px(box.w), colour, round(2.6 * ui.scale, 1)), box.centre)

    def _seats(self) -> list[Seat]:
        """Where the tokens come to rest."""
        places, scale = self.token_layout.places, self.scale
        return [
            Seat(
                Box.around(self.to_screen(places[k].point), 2 * places[k].radius * scale),
                not t.picture,
            )
            for k, t in self.tokens.items()
        ]

    def _register(self, ui: Ui) -> None:
        ui.spot(
            "board",
            self.box,
            wheel=lambda steps: self.zoom_by(steps, None if ui.by_keyboard else ui.pointer),
            sideways=lambda by: self.pan((by, 0)),
            drag=lambda _, by: self.pan(by),
        )
        ui.shortcut("zoom-in", "pageup", partial(self.zoom_by, 1))
        ui.shortcut("zoom-out", "pagedown", partial(self.zoom_by, -1))
        ui.shortcut("zoom-reset", "home", partial(self.zoom_by, -_ZOOM_STEPS))
        for way, (x, y) in _PANS.items():
            ui.shortcut(f"pan-{way}", f"shift+{way}", partial(self.pan, (x * 120, y * 120)))
        for area in self.board.areas:
            self.area_spot(ui, area)

    def _disc(self, ui: Ui, token: Token) -> tuple[Point, float]:
        seat, pose = self.token_layout.places[token.id], self.poses.get(token.id)
        radius = ui.ease((self, token.id, "radius"), seat.radius) * self.scale
        if pose:
            x, y = self.to_screen(pose.point)
            return (x, y - pose.lift * radius), radius * (1 + 0.3 * round(pose.lift, 1))
        x, y = (ui.ease((self, token.id, axis), seat.point[axis]) for axis in (0, 1))
        return self.to_screen((x, y)), radius

    def _holds(self, area: str, screen: Point) -> bool:
        point = self.to_board(screen)
        return self._extents[area].holds(point) and encloses(self.board.areas[area].outline, point)

    def _aim(self) -> None:
        box, played = self.box, self._played
        self.scale = min(box.w / played.w, box.h / played.h) * _ZOOM_STEP**self.zoom
        """Logical units in a board pixel."""
        slack_x = max(0, played.w - box.w / self.scale) / 2
        slack_y = max(0, played.h - box.h / self.scale) / 2
        x, y = played.centre
        x = clamp(self._focus[0], x - slack_x, x + slack_x)
        y = clamp(self._focus[1], y - slack_y, y + slack_y)
        self._focus = (x, y)
        self._origin = (box.centre[0] - x * self.scale, box.centre[1] - y * self.scale)

    def _paint(self, ui: Ui, rect: pygame.Rect) -> pygame.Surface:
        """The visible part of the picture. Where that ends, the table shows."""
        shrunk = self._picture.width / round(self.board.width)
        scale = self.scale * ui.scale / shrunk
        left, top = (axis * shrunk for axis in self.to_board(self.box[:2]))
        wanted = pygame.Rect(left - 1, top - 1, rect.w / scale + 3, rect.h / scale + 3)
        part = wanted.clip(self._picture.get_rect())
        corner = (round((part.x - left) * scale), round((part.y - top) * scale))
        place = pygame.Rect(corner, (round(part.w * scale), round(part.h * scale)))
        if part == wanted:
            shown = pygame.Surface(rect.size)
        else:
            shown = tabletop(rect.w, rect.h, ui.theme.raised).copy()
            rim, spread = place.inflate(2 * ui.px(5), 2 * ui.px(5)), ui.px(26)
            shadow = shapes.shadow(rim.w, rim.h, spread, (0, 0, 0, 255))
            shown.blit(shadow, rim.move(ui.px(4) - spread, ui.px(4) - spread))
            shown.fill(ui.theme.sunken, rim)
            pygame.draw.rect(shown, mix(ui.theme.edge, ui.theme.accent, 0.2), rim, ui.px(1.6))
        if place.w and place.h:
            visible = self._picture.subsurface(part)
            resize = pygame.transform.scale if self.rough else pygame.transform.smoothscale
            shown.blit(resize(visible, place.size), place)
        return shown
