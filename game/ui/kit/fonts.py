"""Text in pixels: the pinned fonts, fitting and wrapping."""

from functools import lru_cache
from importlib.resources import files

import pygame
import pygame.freetype

from game.ui.kit.cache import kept
from game.ui.kit.theme import Colour, Face

_FILES: dict[Face, tuple[str, str]] = {
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
    "heavy": ("font_source_sans_pro", "SourceSansPro-Black.ttf"),
    "carved": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
_SMALLEST_SHARE = 0.78
_LONGEST_LINE = 400


class _VariableBold:
    """The bold of a variable font. ``pygame.Font`` can only smear the regular weight."""

    _SECOND_NAMED_WEIGHT = 2 << 16

    def __init__(self, path: str, size: int) -> None:
        pygame.freetype.init()
        self._font = pygame.freetype.Font(path, size, self._SECOND_NAMED_WEIGHT, ucs4=True)
        self._font.pad = True

    def size(self, text: str) -> tuple[int, int]:
        return self._font.get_rect(text).size if text else (0, 0)

    def render(self, text: str, antialias: bool, colour: Colour) -> pygame.Surface:
        return self._font.render(text, colour)[0]


@lru_cache(maxsize=96)
def _font(face: Face, size: int) -> pygame.Font | _VariableBold:
    package, name = _FILES[face]
    kind = _VariableBold if face == "carved" else pygame.Font
    return kind(str(files(package) / "files" / name), max(4, size))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_LINE])


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    return _font(face, size).size(_printable(text))[0]


@kept
def line(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    if not width(text, face, size):
        return pygame.Surface((0, 0))
    return _font(face, size).render(_printable(text), True, colour[:3])


@kept
def outlined(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    """A line with a dark rim, to be read over a picture."""
    rim = max(1, size // 14)
    dark = line(text, face, size, (8, 6, 4))
    surface = pygame.Surface((dark.width + 2 * rim, dark.height + 2 * rim), pygame.SRCALPHA)
    surface.fblits([(dark, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    surface.blit(line(text, face, size, colour), (rim, rim))
    return surface


@lru_cache(maxsize=4096)
def fitted(text: str, face: Face, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit: first a little smaller, then cut short."""
    text = text[:_LONGEST_LINE]
    smallest = round(size * _SMALLEST_SHARE)
    while size > smallest and width(text, face, size) > room:
        size -= 1
    return shortened(text, face, size, room), size


def shortened(text: str, face: Face, size: int, room: int) -> str:
    if width(text, face, size) <= room:
        return text
    return text[: _longest_start(text, "…", face, size, room)].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split():
            longer = f"{current} {word}" if current else word
            if width(longer, face, size) <= room and len(longer) <= _LONGEST_LINE:
                current = longer
                continue
            if current:
                lines.append(current)
            while len(word) > 1 and width(word, face, size) > room:
                cut = max(1, _longest_start(word, "", face, size, room))
                lines.append(word[:cut])
                word = word[cut:]
            current = word
        lines.append(current)
    return tuple(lines)


def _longest_start(text: str, ending: str, face: Face, size: int, room: int) -> int:
    low, high = 0, min(len(text), _LONGEST_LINE)
    while low < high:
        middle = (low + high + 1) // 2
        if width(text[:middle] + ending, face, size) <= room:
            low = middle
        else:
            high = middle - 1
    return low
