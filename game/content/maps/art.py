"""A map's art as a list of pictures and where they go. Nothing here draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.content.maps import limits
from game.content.maps.adapter import place_boxes
from game.content.maps.document import Node, Reading
from game.content.maps.geometry import Floats, Indices
from game.content.maps.images import Picture, read_picture
from game.content.maps.normalise import Colour, Layer
from game.content.maps.tiles import LAST_GID, Tile, Tilesets, read_grids
from game.core.board import Point


@dataclass(frozen=True, slots=True)
class Stamp:
    """A picture laid on a parallelogram, which says how it is flipped, turned and scaled."""

    picture: Picture
    corner: Point
    """Where its top left corner goes."""
    across: Point
    """From there to its top right corner."""
    down: Point
    """From there to its bottom left corner."""
    tint: tuple[float, ...]
    """Multiplies red, green, blue and opacity."""

    def bounds(self) -> Floats:
        """The top left and bottom right of all that it covers."""
        sides = np.array([self.across, self.down], dtype=float)
        reach = np.array([sides.clip(max=0).sum(axis=0), sides.clip(min=0).sum(axis=0)])
        return np.asarray(reach + self.corner)


@dataclass(frozen=True, eq=False)
class Coat:
    """One layer: ``stamps[choices[i]]`` is moved by ``places[i]``, for each i in turn."""

    stamps: Sequence[Stamp]
    choices: Indices
    places: Floats
    repeats: tuple[bool, bool] = (False, False)

    def bounds(self) -> Floats:
        boxes = np.array([stamp.bounds() for stamp in self.stamps])[self.choices]
        boxes += self.places[:, None]
        return np.array([boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)])


@dataclass(frozen=True, slots=True)
class Art:
    origin: Point
    """Where the board's top left corner lies among the coats."""
    size: tuple[int, int]
    background: Colour | None
    coats: tuple[Coat, ...]
    """From the bottom up. A map with no art has none."""


TileObject = tuple[Node, Node | None]
"""An object, and its template's tileset if that is where its tile comes from."""


class Studio:
    """Turns layers into coats, placing each picture as Tiled's orthogonal renderer does."""

    def __init__(self, reading: Reading, root: Node) -> None:
        self._reading = reading
        self._tilesets = Tilesets(reading, root)
        self._grid = np.array([root.number("tilewidth", low=0), root.number("tileheight", low=0)])
        self._order = root.get("renderorder", "right-down")

    def coat(self, layer: Layer, objects: Sequence[TileObject]) -> Coat | None:
        if layer.node.tag == "layer":
            coat = self._tile_layer(layer)
        elif layer.node.tag == "imagelayer":
            coat = self._image_layer(layer)
        else:
            coat = _once_each(list(self._tile_objects(layer, objects)))
        if not (layer.visible and coat and len(coat.choices)):
            return None
        if layer.node.get("mode", "normal") != "normal":
            self._reading.warn(layer.node.problem("its blend mode is drawn as Normal in the game"))
        return coat

    def _image_layer(self, layer: Layer) -> Coat | None:
        node = layer.node
        # A hidden layer is often a sketch to trace over, which its designer does not hand on.
        with self._reading.carrying_on(only_warn=not layer.visible):
            if picture := read_picture(self._reading, node):
                corner = layer.x + node.number("x"), layer.y + node.number("y")
                stamp = Stamp(picture, corner, (picture.width, 0), (0, picture.height), layer.tint)
                return _once_each([stamp], (node.flag("repeatx"), node.flag("repeaty")))
        return None

    def _tile_layer(self, layer: Layer) -> Coat | None:
        found = [
            (np.argwhere(cells)[:, ::-1] + np.array([column, row]), cells[cells > 0])
            for column, row, cells in read_grids(self._reading, layer.node)
        ]
        if not found:
            return None
        squares, gids = (np.concatenate(part) for part in zip(*found, strict=True))
        used = np.unique(gids)
        if len(used) > limits.TILES:
            raise layer.node.error(f"it uses over {limits.TILES:,} different tiles, the limit")
        tiles = [self._tilesets.tile(layer.node, gid) for gid in used.tolist()]
        stamps = [self._cell(tile, layer) for tile in tiles if tile]
        if len(stamps) < len(tiles):
            return None
        heading = (-1 if "left" in self._order else 1, -1 if "up" in self._order else 1)
        order = np.lexsort((squares * heading).T)
        return Coat(stamps, np.searchsorted(used, gids[order]), squares[order] * self._grid)

    def _cell(self, tile: Tile, layer: Layer) -> Stamp:
        """A tile stands on the bottom left corner of its square."""
        picture = tile.picture
        size = self._grid if tile.tileset.fills_grid else np.array([picture.width, picture.height])
        corners = _box(tile, size) + np.array([layer.x, layer.y + self._grid[1] - size[1]])
        return _stamp(picture, corners, layer.tint)

    def _tile_objects(self, layer: Layer, objects: Sequence[TileObject]) -> Iterator[Stamp]:
        shown = []
        for node, link in objects:
            with self._reading.carrying_on():
                tile = self._tilesets.tile(node, node.whole("gid", high=LAST_GID), link)
                if tile and node.flag("visible", True):
                    width = node.number("width") or tile.picture.width
                    size = np.array([width, node.number("height") or tile.picture.height])
                    box = _box(tile, size) - size * tile.tileset.anchor
                    opacity = layer.tint[3] * min(1, node.number("opacity", 1, low=0))
                    place = node.number("x"), node.number("y"), node.number("rotation")
                    shown.append((place, box, tile.picture, (*layer.tint[:3], opacity)))
        if layer.node.get("draworder") != "index":
            shown.sort(key=lambda entry: entry[0][1])
        placed = place_boxes(layer, [(place, box.tolist()) for place, box, _, _ in shown])
        for (_, _, picture, tint), corners in zip(shown, placed, strict=True):
            yield _stamp(picture, np.array(corners), tint)


def _box(tile: Tile, size: Floats) -> Floats:
    """Where the picture's top left, top right and bottom left go, in a box of this size."""
    natural = np.array([tile.picture.width, tile.picture.height])
    scale = size / natural
    if tile.tileset.keeps_aspect:
        scale = np.full(2, scale.min())
    width, height = drawn = natural * scale
    corners = np.array([[0.0, 0], [1, 0], [0, 1]])
    shift = (size - drawn) / 2 + scale * tile.tileset.offset
    if tile.flips.diagonal:
        corners, drawn = corners[:, ::-1], drawn[::-1]
        shift[1] += height - width
    corners = np.where([tile.flips.horizontal, tile.flips.vertical], 1 - corners, corners)
    box: Floats = corners * drawn + shift
    return box


def _stamp(picture: Picture, corners: Floats, tint: tuple[float, ...]) -> Stamp:
    (x, y), (right_x, right_y), (low_x, low_y) = corners.tolist()
    across = round(right_x - x, 4), round(right_y - y, 4)
    return Stamp(picture, (x, y), across, (round(low_x - x, 4), round(low_y - y, 4)), tint)


def _once_each(stamps: Sequence[Stamp], repeats: tuple[bool, bool] = (False, False)) -> Coat:
    return Coat(stamps, np.arange(len(stamps)), np.zeros((len(stamps), 2)), repeats)
