"""The set-up, drawn on the board. Shapes and badges tell pieces apart, so that grey will do."""

import base64
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.pictures import Gallery, read_picture
from game.core.board import Area, Board, Point
from game.lab.report.maps import board_shapes, view_box
from game.lab.report.markup import tag
from game.sharing.sheet.contents import Contents, Marker

_PIXELS = 160
_SHORT_ID = 3


class Drawing(NamedTuple):
    """What the client knows of how a board looks."""

    picture: bytes
    """A JPEG."""
    seats: Sequence[tuple[Point, float]]
    """The centre and radius of each marker."""
    labels: Mapping[str, Point]
    """Where each area's name hides the least."""
    radius: float
    """Of a marker with all the room that it needs."""


class Icons:
    """Draws markers, and embeds each picture once however often it is used."""

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._ids: dict[str, str] = {}
        self.definitions = tag("defs")

    def inline(self, marker: Marker) -> Element:
        return tag("svg.icon", self.placed(marker, (0, 0), 50), viewBox="-58 -58 124 124")

    def placed(self, marker: Marker, at: Point, radius: float) -> Element:
        """Heroes are round, their enemies square, and things stand on white."""
        square = {"x": -48, "y": -48, "width": 96, "height": 96, "rx": 14}
        ground = tag("rect", **square) if marker.side == "overlord" else tag("circle", r=50)
        place = f"translate({at[0]:.1f} {at[1]:.1f}) scale({radius / 50:.3f})"
        group = tag(f"g.marker.{marker.side or 'thing'}", ground, transform=place)
        if picture := self._embedded(marker.picture):
            group.append(tag("use", href=f"#{picture}"))
        else:
            group.append(tag("text.initial", marker.name[:1] if marker.picture else marker.badge))
        if marker.badge and marker.picture:
            badge = tag("circle", r=27), tag("text", marker.badge)
            group.append(tag("g.badge", *badge, transform="translate(35 35)"))
        return group

    def _embedded(self, name: str) -> str | None:
        sprite = self._gallery.find(name)
        if not (sprite and sprite.file):
            return None
        if name not in self._ids:
            self._ids[name] = f"picture-{len(self._ids)}"
            picture, stream = read_picture(sprite.file, sprite.saved).copy(), io.BytesIO()
            picture.thumbnail((_PIXELS, _PIXELS))
            picture.save(stream, "WEBP", quality=85)
            address = f"data:image/webp;base64,{base64.b64encode(stream.getvalue()).decode()}"
            box = {"x": -44, "y": -44, "width": 88, "height": 88}
            image = tag("image", href=address, preserveAspectRatio="xMidYMid slice", **box)
            self.definitions.append(
                tag("g", image, id=self._ids[name], style="clip-path:circle(44px)")
            )
        return self._ids[name]


def is_numbered(area: Area) -> bool:
    """Whether the diagram shows its id, which leaves its name to the list of areas."""
    return len(area.id) <= _SHORT_ID


def diagram(board: Board, contents: Contents, drawing: Drawing, icons: Icons) -> Element:
    # From the bottom right up, so that no marker hides its neighbour's badge.
    seated = sorted(zip(drawing.seats, contents.markers, strict=True), key=lambda s: -sum(s[0][0]))
    shapes = {area: f"#area-{number}" for number, area in enumerate(board.areas)}
    shown = [shape for area, shape in shapes.items() if area not in contents.veiled]
    picture = tag(
        "svg",
        tag("clipPath", *(tag("use", href=shape) for shape in shown), id="played"),
        tag("use.surroundings", href="#board"),
        *(tag("use.veiled", href=shape) for shape in shapes.values() if shape not in shown),
        tag("use", href="#board", clip_path="url(#played)"),
        *(tag("use.area", href=shape) for shape in shown),
        *_doors(board, contents, drawing, icons),
        *(icons.placed(marker, *seat) for seat, (_, marker) in seated),
        *_labels(board, contents, drawing),
        viewBox=view_box(board),
    )
    return tag("figure", board_shapes(board, drawing.picture), picture)


def _doors(board: Board, contents: Contents, drawing: Drawing, icons: Icons) -> Iterator[Element]:
    for ends, marker in contents.doors.items():
        yield icons.placed(marker, board.passage(*ends).middle, 0.7 * drawing.radius)


def _labels(board: Board, contents: Contents, drawing: Drawing) -> Iterator[Element]:
    for area in board.areas.values():
        if area.id not in contents.veiled:
            words = [area.id] if is_numbered(area) else (area.label or area.id).rsplit(maxsplit=1)
            size = drawing.radius * (0.8 if is_numbered(area) else 0.62)
            x, y = drawing.labels[area.id]
            for number, line in enumerate(words):
                down = (number - (len(words) - 1) / 2) * size
                yield tag("text.label", line, x=x, y=y + down, font_size=size)
