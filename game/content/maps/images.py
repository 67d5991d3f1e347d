"""Finds a map's images and learns their sizes, without unpacking a pixel."""

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from game.content.maps import limits
from game.content.maps.document import Node, Reading
from game.content.maps.normalise import Colour, colour
from game.content.maps.parsing import linked_file

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 10_000


@dataclass(frozen=True, slots=True)
class Picture:
    """A rectangle of an image file."""

    file: Path
    left: int
    top: int
    width: int
    height: int
    transparent: Colour | None = None


def read_picture(reading: Reading, owner: Node) -> Picture | None:
    """The whole image of a layer, tileset or tile, if it has one."""
    image = owner.child("image")
    if image is not None and image.child("data") is not None:
        raise owner.error("its image is embedded in the file; save the image and link to it")
    if image is None or not (source := image.get("source")):
        return None
    path = linked_file(reading, owner, source, "image")
    try:
        with path.open("rb") as stream:
            width, height = _size(stream)
    except OSError as error:
        raise owner.error(f'cannot read the image "{source}": {error.strerror}') from None
    except struct.error:
        width = height = 0
    if min(width, height) <= 0:
        raise owner.error(f'"{source}" is damaged, or is not a PNG, JPEG, WebP, GIF or BMP image')
    if max(width, height) > limits.PIXELS:
        raise owner.error(
            f'the image "{source}" is {width:,} x {height:,} px; '
            f"the limit is {limits.PIXELS:,} px a side"
        )
    transparent = colour(image, "trans", "") if image.get("trans") else None
    return Picture(path, 0, 0, width, height, transparent)


def _size(stream: BinaryIO) -> tuple[int, ...]:
    head = stream.read(32)
    if head.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        return tuple(map(abs, struct.unpack_from("<ii", head, 18)))
    if head[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", head, 26))
    if head[8:16] == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if head[8:16] == b"WEBPVP8X":
        return tuple(int.from_bytes(head[start : start + 3], "little") + 1 for start in (24, 27))
    if head.startswith(b"\xff\xd8"):
        start = 2
        for _ in range(_MOST_JPEG_SEGMENTS):
            stream.seek(start)
            marker, length, height, width = struct.unpack(">xBHxHH", stream.read(9))
            if marker in _JPEG_FRAMES:
                return width, height
            start += 1 if marker == 0xFF else 2 + length
    return 0, 0
