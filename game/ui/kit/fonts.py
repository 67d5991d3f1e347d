"""Text in pixels: drawing, fitting and wrapping."""

from functools import lru_cache
from itertools import groupby
from unicodedata import normalize

import pygame
import pygame.freetype

from game.ui.kit import typefaces
from game.ui.kit.cache import kept
from game.ui.kit.theme import Colour, Face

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

    def get_ascent(self) -> int:
        return self._font.get_sized_ascender(0)

    def render(self, text: str, antialias: bool, colour: Colour) -> pygame.Surface:
        return self._font.render(text, colour)[0]


@lru_cache(maxsize=96)
def _font(path: str, size: int) -> pygame.Font | _VariableBold:
    kind = _VariableBold if path == typefaces.file_of("carved") else pygame.Font
    return kind(path, max(4, size))


def _runs(text: str, face: Face, size: int) -> list[tuple[pygame.Font | _VariableBold, str]]:
    """A line in stretches, each with the font that has its letters."""
    text = normalize("NFC", text[:_LONGEST_LINE])
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    if text.isascii():
        return [(_font(typefaces.file_of(face), size), text)]
    face = typefaces.face_for(text, face)
    stretches = groupby(text, lambda letter: typefaces.file_for(letter, face))
    return [(_font(path, size), "".join(letters)) for path, letters in stretches]


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face, size))


@kept
def line(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    runs = [(font, run) for font, run in _runs(text, face, size) if font.size(run)[0]]
    pieces = [(font.render(run, True, colour[:3]), font.get_ascent()) for font, run in runs]
    return pieces[0][0] if len(pieces) == 1 else _joined(pieces)


def _joined(pieces: list[tuple[pygame.Surface, int]]) -> pygame.Surface:
    """Side by side on one baseline, given how far down each has its own."""
    above = max((ascent for _, ascent in pieces), default=0)
    below = max((piece.height - ascent for piece, ascent in pieces), default=0)
    size = (sum(piece.width for piece, _ in pieces), above + below)
    surface, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for piece, ascent in pieces:
        x += surface.blit(piece, (x, above - ascent)).width
    return surface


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
