"""Tilesets and tile layers, in the forms that pytmx can read."""

import base64
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import pairwise
from xml.etree.ElementTree import Element

import zstandard

from game.content.maps.document import Node, Reading, element
from game.content.maps.images import Images, Picture
from game.content.maps.parsing import linked_file, open_document
from game.core.errors import Problem

LAST_GID = 2**32 - 1

_FOR_TEMPLATES = 2**27
"""A template numbers its tiles for itself, so they are moved here, beyond the map's own."""
_TEMPLATE_ROOM = 2**18
_TILE_COST = 16
"""What each tile of a sheet counts as, in bytes. pytmx visits them all."""
_CSV = re.compile(r"\d{1,10}(?:\s*,\s*\d{1,10})*+")


class Tilesets:
    """Every tileset of a map and its templates, written out in full."""

    def __init__(self, reading: Reading, root: Node, images: Images) -> None:
        self.elements: list[Element] = []
        self.faults: list[tuple[range, Problem]] = []
        """Why tiles are missing, by their numbers. It is an error only if one of them shows."""
        self._reading, self._images = reading, images
        self._moved: dict[object, int] = {}
        links: dict[int, Node] = {}
        for link in root.children("tileset"):
            with reading.carrying_on():
                links.setdefault(link.whole("firstgid", 1, high=LAST_GID), link)
        for first, stop in pairwise([*sorted(links), _FOR_TEMPLATES]):
            self._add(links[first], range(first, stop))

    def shift(self, link: Node | None) -> int:
        """What to add to a tile's number, if it is from a template with this tileset."""
        if link is None:
            return 0
        key = link.file.parent / source if (source := link.get("source")) else link
        if key not in self._moved:
            first = self._moved[key] = _FOR_TEMPLATES + len(self._moved) * _TEMPLATE_ROOM
            self._add(link, range(first, first + _TEMPLATE_ROOM))
        return self._moved[key] - link.whole("firstgid", 1, high=LAST_GID)

    def _warning_if_unused(self, numbers: range) -> AbstractContextManager[None]:
        def note(problem: Problem) -> None:
            self.faults.append((numbers, problem))
            self._reading.warn(replace(problem, message=f"{problem.message} (it is unused)"))

        return self._reading.carrying_on(note)

    def _add(self, node: Node, numbers: range) -> None:
        with self._warning_if_unused(numbers):
            if source := node.get("source"):
                path = linked_file(self._reading, node, source, "tileset")
                node = open_document(self._reading, path, "tileset")
            looks = ("objectalignment", "tilerendersize", "fillmode")
            tileset = element(
                "tileset", firstgid=numbers.start, **{k: node.get(k, "") for k in looks}
            )
            for offset in node.children("tileoffset"):
                tileset.append(element("tileoffset", x=offset.number("x"), y=offset.number("y")))
            if sheet := self._images.read(node):
                self._add_sheet(tileset, node, sheet)
            for tile in node.children("tile"):
                # A tileset that has grown since the map was saved runs into the next one.
                if own := numbers[tile.whole("id", high=LAST_GID) :][:1]:
                    with self._warning_if_unused(own):
                        tileset.append(self._tile(tile, own.start - numbers.start))
            self.elements.append(tileset)

    def _add_sheet(self, tileset: Element, node: Node, sheet: Picture) -> None:
        width, height = (node.whole(key, 1, low=1) for key in ("tilewidth", "tileheight"))
        margin, spacing = node.whole("margin"), node.whole("spacing")
        count = (sheet.width // width) * (sheet.height // height)
        self._reading.spend(_TILE_COST * count, node.file, node.line)
        cuts = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
        tileset.attrib |= {key: str(value) for key, value in cuts.items()}
        # pytmx would cut tiles that overhang the image by as much as the margin.
        inside = replace(sheet, width=sheet.width - margin, height=sheet.height - margin)
        tileset.append(self._images.element(inside))

    def _tile(self, node: Node, number: int) -> Element:
        tile = element("tile", id=number)
        if picture := self._images.read(node):
            # A tile of an image collection may show only part of its image.
            left = node.whole("x", high=picture.width - 1)
            top = node.whole("y", high=picture.height - 1)
            width = min(node.whole("width") or picture.width, picture.width - left)
            height = min(node.whole("height") or picture.height, picture.height - top)
            tile.append(self._images.element(picture.part(left, top, width, height)))
        for animation in node.children("animation"):
            for frame in animation.children("frame")[:1]:
                still = element("frame", tileid=frame.whole("tileid", high=LAST_GID), duration=0)
                tile.append(element("animation", still))
        return tile


def grids(reading: Reading, layer: Node, index: int) -> Iterator[Element]:
    """A tile layer, or each chunk of an infinite one as a layer with its first column and row."""
    for data in layer.children("data")[:1]:
        for holder, box in [(chunk, chunk) for chunk in data.children("chunk")] or [(data, layer)]:
            width, height = box.whole("width"), box.whole("height")
            try:
                encoding, text, count = _cells(reading, data, holder)
            except (ValueError, zlib.error, zstandard.ZstdError):
                advice = "undo the last edit, or save the map again from Tiled"
                raise layer.error(f"its tiles are damaged; {advice}") from None
            if count not in (0, width * height):
                raise layer.error(f"it has {count:,} tiles, but its size is {width} x {height}")
            if count:
                cells = element("data", encoding=encoding)
                cells.text = text
                x, y = round(box.number("x")), round(box.number("y"))
                yield element("layer", cells, id=index, x=x, y=y, width=width, height=height)


def _cells(reading: Reading, data: Node, holder: Node) -> tuple[str, str, int]:
    """An encoding, the cells in it with no compression, and how many they are."""
    encoding, compression = data.get("encoding"), data.get("compression")
    text = (holder.text or "").strip().rstrip(",")
    if not encoding:
        gids = [str(tile.whole("gid", high=LAST_GID)) for tile in holder.children("tile")]
        return "csv", ",".join(gids), len(gids)
    if not text:
        return encoding, text, 0
    if encoding == "csv":
        reading.spend(max(0, 4 * text.count(",") - len(text)), holder.file, holder.line)
        if not _CSV.fullmatch(text.rstrip()):
            raise ValueError
        return encoding, text, text.count(",") + 1
    if encoding != "base64" or compression not in (None, "", "zlib", "gzip", "zstd"):
        raise holder.error("unknown format; choose CSV in Map Properties > Tile Layer Format")
    # pytmx knows no zstd, and would unpack the others without limit.
    packed, most = base64.b64decode(text), reading.allowance + len(text) + 1
    if compression == "zstd":
        packed = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(most)
    elif compression:
        packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)
    reading.spend(len(packed) - len(text), holder.file, holder.line)
    if len(packed) % 4:
        raise ValueError
    return encoding, base64.b64encode(packed).decode(), len(packed) // 4
