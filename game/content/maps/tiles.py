"""Tilesets, and the grids of numbers that refer to them."""

import base64
import io
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.content.maps import adapter
from game.content.maps.document import Node, Reading
from game.content.maps.images import Picture, read_picture
from game.content.maps.parsing import linked_file, open_document
from game.core.board import Point

Cells = NDArray[np.uint32]
LAST_GID = 2**32 - 1


@dataclass(frozen=True, slots=True)
class Tileset:
    offset: Point = (0, 0)
    anchor: Point = (0, 1)
    """The point of a tile object that its position names, as shares of its size."""
    fills_grid: bool = False
    keeps_aspect: bool = False
    sheet: Picture | None = None
    tile_size: tuple[int, int] = (1, 1)
    margin: int = 0
    spacing: int = 0
    collection: dict[int, Picture] = field(default_factory=dict)
    first_frames: dict[int, int] = field(default_factory=dict)

    def picture(self, number: int) -> Picture | None:
        number = self.first_frames.get(number, number)
        if self.sheet is None:
            return self.collection.get(number)
        width, height = self.tile_size
        across, down = width + self.spacing, height + self.spacing
        columns = (self.sheet.width - self.margin + self.spacing) // across
        row, column = divmod(number, max(1, columns))
        left, top = self.margin + column * across, self.margin + row * down
        if columns < 1 or top + height > self.sheet.height:
            return None
        return replace(self.sheet, left=left, top=top, width=width, height=height)


@dataclass(frozen=True, slots=True)
class Tile:
    tileset: Tileset
    picture: Picture
    flips: adapter.Flips


class Tilesets:
    """Every tileset that a map or its templates name, each read once."""

    def __init__(self, reading: Reading, root: Node) -> None:
        self._reading = reading
        self._files: dict[Path, Tileset] = {}
        self._opened: dict[Node, Tileset | None] = {}
        self._own = self._numbered(root.children("tileset"))

    def tile(self, user: Node, gid: int, link: Node | None = None) -> Tile | None:
        """``link`` is a template's own tileset. None means a tileset whose fault is on record."""
        number, flips = adapter.split_gid(gid)
        for first, tileset in self._own if link is None else self._numbered([link]):
            if first <= number:
                if tileset is None:
                    return None
                if picture := tileset.picture(number - first):
                    return Tile(tileset, picture, flips)
                break
        raise user.error("it uses a tile that is in no tileset; erase it or restore the tileset")

    def _numbered(self, links: Sequence[Node]) -> list[tuple[int, Tileset | None]]:
        found = []
        for link in links:
            if link not in self._opened:
                self._opened[link] = None
                with self._reading.carrying_on():
                    self._opened[link] = self._open(link)
            with self._reading.carrying_on():
                found.append((link.whole("firstgid", 1, high=LAST_GID), self._opened[link]))
        return sorted(found, key=lambda entry: -entry[0])

    def _open(self, link: Node) -> Tileset | None:
        if not (source := link.get("source")):
            return self._read(link)
        path = linked_file(self._reading, link, source, "tileset")
        if path not in self._files:
            if not (tileset := self._read(open_document(self._reading, path, "tileset"))):
                return None
            self._files[path] = tileset
        return self._files[path]

    def _read(self, node: Node) -> Tileset | None:
        known = len(self._reading.problems)
        collection, first_frames = {}, {}
        for tile in node.children("tile"):
            with self._reading.carrying_on():
                number = tile.whole("id", high=LAST_GID)
                if picture := read_picture(self._reading, tile):
                    collection[number] = _cropped(picture, tile)
                for animation in tile.children("animation"):
                    for frame in animation.children("frame")[:1]:
                        first_frames[number] = frame.whole("tileid", high=LAST_GID)
        offset = node.child("tileoffset")
        align = node.get("objectalignment", "").replace("unspecified", "") or "bottomleft"
        sheet = read_picture(self._reading, node)
        least = 1 if sheet else 0
        tileset = Tileset(
            offset=(0, 0) if offset is None else (offset.number("x"), offset.number("y")),
            anchor=(
                0 if "left" in align else 1 if "right" in align else 0.5,
                0 if "top" in align else 1 if "bottom" in align else 0.5,
            ),
            fills_grid=node.get("tilerendersize") == "grid",
            keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
            sheet=sheet,
            tile_size=(node.whole("tilewidth", 1, least), node.whole("tileheight", 1, least)),
            margin=node.whole("margin"),
            spacing=node.whole("spacing"),
            collection=collection,
            first_frames=first_frames,
        )
        return tileset if len(self._reading.problems) == known else None


def _cropped(picture: Picture, tile: Node) -> Picture:
    """A tile of an image collection may show only part of its image."""
    left = tile.whole("x", high=picture.width - 1)
    top = tile.whole("y", high=picture.height - 1)
    width = min(tile.whole("width") or picture.width, picture.width - left)
    height = min(tile.whole("height") or picture.height, picture.height - top)
    return replace(picture, left=left, top=top, width=width, height=height)


def read_grids(reading: Reading, layer: Node) -> Iterator[tuple[int, int, Cells]]:
    """A tile layer's cells by row, with their first column and row. Infinite maps have many."""
    if (data := layer.child("data")) is None:
        return
    chunks = data.children("chunk")
    for holder, box in [(chunk, chunk) for chunk in chunks] or [(data, layer)]:
        width, height = box.whole("width"), box.whole("height")
        try:
            cells = _cells(reading, holder, data.get("encoding"), data.get("compression"))
        except (ValueError, OverflowError, zlib.error, zstandard.ZstdError):
            raise layer.error(
                "its tiles are damaged; undo the last edit, or save the map again from Tiled"
            ) from None
        if len(cells) not in (0, width * height):
            raise layer.error(f"it has {len(cells):,} tiles, but its size is {width} x {height}")
        if len(cells):
            yield round(box.number("x")), round(box.number("y")), cells.reshape(height, width)


def _cells(reading: Reading, holder: Node, encoding: str | None, compression: str | None) -> Cells:
    if not encoding:
        gids = [tile.whole("gid", high=LAST_GID) for tile in holder.children("tile")]
        return np.array(gids, dtype=np.uint32)
    if not (text := (holder.text or "").strip()):
        return np.empty(0, dtype=np.uint32)
    if encoding == "csv":
        reading.spend(max(0, 4 * text.count(",") - len(text)), holder.file, holder.line)
        return np.array(adapter.csv_gids(text), dtype=np.uint32)
    if encoding != "base64" or compression not in (None, "", "zlib", "gzip", "zstd"):
        raise holder.error("unknown format; choose CSV in Map Properties > Tile Layer Format")
    packed = base64.b64decode(text)
    most = reading.allowance + len(text) + 1
    if compression == "zstd":
        packed = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(most)
    elif compression:
        packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)
    reading.spend(len(packed) - len(text), holder.file, holder.line)
    return np.frombuffer(packed, dtype="<u4")
