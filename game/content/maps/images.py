"""Finds, measures and opens a map's images."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.images import UNREADABLE, open_image
from game.content.maps import limits
from game.content.maps.document import Colour, Node, Reading, element
from game.content.maps.parsing import linked_file


@dataclass(frozen=True, slots=True)
class Picture:
    """A rectangle of an image file."""

    file: Path
    left: int
    top: int
    width: int
    height: int
    transparent: Colour | None = None

    def part(self, left: int, top: int, width: int, height: int) -> "Picture":
        return replace(self, left=left, top=top, width=width, height=height)


class Images:
    def __init__(self, reading: Reading) -> None:
        self.pictures: list[Picture] = []
        self._reading = reading
        self._owners: dict[Path, Node] = {}

    def read(self, owner: Node) -> Picture | None:
        """The whole image of a layer, tileset or tile, if it has one. No pixel is unpacked."""
        image = owner.child("image")
        if image is not None and image.child("data") is not None:
            raise owner.error("its image is embedded in the file; save the image and link to it")
        if image is None or not (source := image.get("source")):
            return None
        path = linked_file(self._reading, owner, source, "image")
        try:
            with open_image(path) as opened:
                width, height = opened.size
        except OSError as error:
            why = error.strerror or UNREADABLE
            raise owner.error(f'cannot read the image "{source}": {why}') from None
        if max(width, height) > limits.PIXELS:
            raise owner.error(
                f'the image "{source}" is {width:,} x {height:,} px; '
                f"the limit is {limits.PIXELS:,} px a side"
            )
        self._owners.setdefault(path, owner)
        return Picture(path, 0, 0, width, height, image.colour("trans"))

    def element(self, picture: Picture) -> Element:
        """An ``image`` element for pytmx, whose source is an index into ``pictures``."""
        self.pictures.append(picture)
        size = {"width": picture.width, "height": picture.height}
        return element("image", source=len(self.pictures) - 1, **size)

    def warn_of_damage(self, shown: set[Path]) -> None:
        for path, owner in self._owners.items():
            if path in shown and _is_damaged(path, path.stat().st_mtime_ns):
                why = f'the image "{path.name}" is damaged, so no art is shown; export it again'
                self._reading.warn(owner.problem(why))


@lru_cache(maxsize=1024)
def _is_damaged(path: Path, saved: int) -> bool:
    try:
        with open_image(path) as image:
            image.draft(None, (1, 1))  # A JPEG can be read through without being built in full.
            image.load()
    except OSError:
        return True
    return False
