"""Text from a file that any editor, on any system, may have saved last."""

import math
import re
from codecs import BOM_UTF16_BE
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import ContentError, Problem
from game.core.storage import PathLike, read_bounded

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class Encoding(NamedTuple):
    codec: str = "utf_8"
    mark: bytes = b""
    """The byte order mark, if there is one."""

    def encoded(self, text: str) -> bytes:
        """The text in this encoding, or in UTF-8 if it has a character that this one lacks."""
        try:
            return self.mark + text.encode(self.codec)
        except UnicodeEncodeError:
            return text.encode()


def read_text(path: PathLike, limit: int) -> str:
    """Raises ContentError."""
    return read_encoded(path, limit)[0]


def read_encoded(path: PathLike, limit: int) -> tuple[str, Encoding]:
    """The text, and its encoding for writing it back. Raises ContentError."""
    if decoded := _decoded(read_bounded(path, limit)):
        return decoded
    message = "this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"
    raise ContentError(Problem(str(path), None, message))


@lru_cache(maxsize=32)  # Every scenario reads the same files of components.
def _decoded(data: bytes) -> tuple[str, Encoding] | None:
    from charset_normalizer import from_bytes  # It is slow to import.

    # With a threshold, a file that is mostly punctuation would be taken for noise.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # best() would misread UTF-8 with rare Chinese characters as Windows-1252.
    match = max(
        matches, key=lambda it: it.encoding == "utf_8" and "\0" not in str(it), default=None
    )
    if match is None:
        return None
    codec = match.encoding
    if codec == "utf_16":
        codec += "_be" if data.startswith(BOM_UTF16_BE) else "_le"
    return str(match), Encoding(codec, "\ufeff".encode(codec) if match.bom else b"")


def with_plain_line_ends(text: str) -> str:
    return re.sub("\r\n?", "\n", text)
