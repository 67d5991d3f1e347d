"""Opens image files, whatever is in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

UNREADABLE = "it is damaged, or is not a PNG, JPEG, WebP, GIF or BMP"
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


@contextmanager
def open_image(path: Path) -> Iterator["Image"]:
    """Raises OSError for any damage, whether it shows at once or when the pixels are read."""
    from PIL import Image  # It is slow to import.

    Image.MAX_IMAGE_PIXELS = None  # The limit on a side is checked before any pixel is read.
    try:
        with Image.open(path, formats=_FORMATS) as image:
            yield image
    except (SyntaxError, ValueError, EOFError) as error:
        raise OSError(str(error)) from error


def converted(image: "Image", mode: str) -> "Image":
    if image.mode == "I;16":  # Converting would clip its greys rather than scale them.
        image = image.point(lambda grey: grey / 256)
    return image.convert(mode)
