"""The only user of pytmx: a normalised map goes in, and plain data comes out."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

# pytmx imports pygame, which would print its banner.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
from pytmx import pytmx

from game.content.maps import limits
from game.content.maps.art import ArtLayer, Stamp
from game.content.maps.document import Node
from game.content.maps.geometry import Floats
from game.content.maps.images import Picture
from game.content.maps.normalise import Layer, Normalised
from game.content.maps.tiled_objects import Figure
from game.core.errors import ContentError

_HEXAGONAL_TURN = 1 << 28


class ParsedMap(pytmx.TiledMap):  # type: ignore[misc]
    def __init__(self, source: Normalised) -> None:
        super().__init__(image_loader=self._loader, invert_y=False, allow_duplicate_names=True)
        self._source, self.filename = source, ""
        # Cached, as pytmx calls it for every cell. It would take the hexagonal flag for a tile.
        register = super().register_gid_check_flags
        self.register_gid_check_flags = cache(lambda gid: register(gid & ~_HEXAGONAL_TURN))
        self.parse_xml(source.document)
        self._flips = {gid: flips for each in self.gidmap.values() for gid, flips in each}
        self._grid = np.array([source.root.number(k, low=0) for k in ("tilewidth", "tileheight")])

    def figures(self) -> list[Figure]:
        """The rule objects."""
        nodes = self._source.objects
        return [
            Figure(nodes[each.id], each.form, each.apply_transformations(), each.properties)
            for each in self.objects
            if hasattr(each, "form")
        ]

    def art_layers(self) -> Iterator[ArtLayer]:
        """The art, from the bottom up, placed as Tiled's orthogonal renderer places it."""
        parts = defaultdict(list)
        for part in self.layers:
            parts[part.id].append(part)
        makers = {"layer": self._tiles, "imagelayer": self._image, "objectgroup": self._objects}
        for index in sorted(parts):
            layer = self._source.layers[index]
            with self._source.reading.carrying_on():
                if (art := makers[layer.node.tag](layer, *parts[index])).stamps:
                    if layer.node.get("mode", "normal") != "normal":
                        message = "its blend mode is drawn as Normal in the game"
                        self._source.reading.warn(layer.node.problem(message))
                    yield art

    def _loader(self, source: str, *_: object, **__: object) -> Callable[..., Picture]:
        picture = self._source.images.pictures[int(source)]
        return lambda area=None, flips=None: picture.part(*area) if area else picture

    def _image(self, layer: Layer, part: Any) -> ArtLayer:
        picture = self._loader(part.source)()  # pytmx may give an image layer a tile's image.
        stamp = Stamp(
            picture, (part.x, part.y), (picture.width, 0), (0, picture.height), layer.tint
        )
        return ArtLayer.of([stamp], (layer.node.flag("repeatx"), layer.node.flag("repeaty")))

    def _tiles(self, layer: Layer, *chunks: Any) -> ArtLayer:
        grids = [(np.array(chunk.data), np.array([chunk.x, chunk.y])) for chunk in chunks]
        squares = np.concatenate([np.argwhere(cells)[:, ::-1] + start for cells, start in grids])
        gids = np.concatenate([cells[cells > 0] for cells, _ in grids])
        heading = (-1 if "left" in self.renderorder else 1, -1 if "up" in self.renderorder else 1)
        order = np.lexsort((squares * heading).T)
        used, choices = np.unique(gids[order], return_inverse=True)
        if len(used) > limits.TILES:
            raise layer.node.error(f"it uses over {limits.TILES:,} different tiles, the limit")
        stamps = []
        for gid in used.tolist():
            picture, tileset = self._tile(layer.node, gid)
            fitted = tileset.tilerendersize == "grid"
            size = self._grid if fitted else np.array([picture.width, picture.height])
            # A tile stands on the bottom left corner of its square.
            shift = np.array([layer.x, layer.y + self._grid[1] - size[1]])
            corners = _box(picture, tileset, self._flips[gid], size) + shift
            stamps.append(Stamp.on(picture, corners.tolist(), layer.tint))
        return ArtLayer(stamps, choices, squares[order] * self._grid)

    def _objects(self, layer: Layer, group: Any) -> ArtLayer:
        stamps = []
        for each in group if group.draworder == "index" else sorted(group, key=lambda it: it.y):
            if hasattr(each, "form"):
                continue
            with self._source.reading.carrying_on():
                picture, tileset = self._tile(self._source.objects[each.id], each.gid)
                size = np.array([each.width or picture.width, each.height or picture.height])
                box = _box(picture, tileset, self._flips[each.gid], size) - size * _anchor(tileset)
                points = [pytmx.Point(each.x + x, each.y + y) for x, y in box.tolist()]
                tint = (*layer.tint[:3], layer.tint[3] * each.opacity)
                stamps.append(Stamp.on(picture, pytmx.rotate(points, each, each.rotation), tint))
        return ArtLayer.of(stamps)

    def _tile(self, user: Node, gid: int) -> tuple[Picture, Any]:
        """A tile's picture, or its first frame's, and its tileset."""
        frames = self.tile_properties.get(gid, {}).get("frames")
        number = self.tiledgidmap.get(frames[0].gid if frames else gid, 0)
        if faults := [why for numbers, why in self._source.tilesets.faults if number in numbers]:
            raise ContentError(*faults)
        # Of a tile's flipped forms, only the first is sure to have been given a picture.
        if not (number and (picture := self.images[self.gidmap[number][0][0]])):
            raise user.error(
                "it uses a tile that is in no tileset; erase it or restore the tileset"
            )
        return picture, self.get_tileset_from_gid(gid)


def _anchor(tileset: Any) -> Sequence[float]:
    """The point of a tile object that its position names, as shares of its size."""
    align = tileset.objectalignment.replace("unspecified", "") or "bottomleft"
    return (
        0 if "left" in align else 1 if "right" in align else 0.5,
        0 if "top" in align else 1 if "bottom" in align else 0.5,
    )


def _box(picture: Picture, tileset: Any, flips: Any, size: Floats) -> Floats:
    """Where the picture's top left, top right and bottom left go, in a box of this size."""
    natural = np.array([picture.width, picture.height])
    scale = size / natural
    if tileset.fillmode == "preserve-aspect-fit":
        scale = np.full(2, scale.min())
    width, height = drawn = natural * scale
    corners = np.array([[0.0, 0], [1, 0], [0, 1]])
    shift = (size - drawn) / 2 + scale * np.array(tileset.offset, dtype=float)
    if flips.flipped_diagonally:
        corners, drawn = corners[:, ::-1], drawn[::-1]
        shift[1] += height - width
    corners = np.where([flips.flipped_horizontally, flips.flipped_vertically], 1 - corners, corners)
    box: Floats = corners * drawn + shift
    return box
