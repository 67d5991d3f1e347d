"""Which font draws a character: the face asked for, then the body font, then the system's."""

from functools import cache, lru_cache
from importlib.resources import files

import pygame
import pygame.freetype

from game.ui.kit.theme import Face

_FILES: dict[Face, tuple[str, str]] = {
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
    "heavy": ("font_source_sans_pro", "SourceSansPro-Black.ttf"),
    "carved": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
_STAND_INS: dict[Face, Face] = {"carved": "bold", "italic": "body"}
_SYSTEM_FAMILIES = (
    *("Noto Sans CJK JP", "Noto Sans CJK SC", "Source Han Sans", "WenQuanYi Micro Hei"),
    *("WenQuanYi Zen Hei", "Droid Sans Fallback", "IPAGothic", "NanumGothic", "DejaVu Sans"),
    *("Noto Sans Thai", "Noto Sans Devanagari", "Noto Sans Symbols", "Noto Sans Symbols 2"),
    *("Microsoft YaHei", "Yu Gothic", "MS Gothic", "Malgun Gothic", "Segoe UI"),
    *("Segoe UI Symbol", "Nirmala UI", "Leelawadee UI"),
    *("PingFang SC", "Hiragino Sans", "Hiragino Sans GB", "Apple SD Gothic Neo"),
    *("Arial Unicode MS", "Apple Symbols", "FreeSerif", "Unifont"),
)
"""Those of wide coverage on Linux, Windows and macOS. To open every font would take seconds."""


@cache
def file_of(face: Face) -> str:
    package, name = _FILES[face]
    return str(files(package) / "files" / name)


def face_for(text: str, face: Face) -> Face:
    """A whole line changes face, since a word in two would look like a misprint."""
    fits = text.isascii() or all(_has(file_of(face), letter) for letter in text)
    return face if fits else _STAND_INS.get(face, face)


def is_shipped(letter: str) -> bool:
    return _has(file_of("body"), letter)


@lru_cache(maxsize=8192)
def file_for(letter: str, face: Face) -> str:
    """The face's own, which draws a box, if no font has it."""
    own = file_of(face)
    if _has(own, letter):
        return own
    return next((path for path in (file_of("body"), *_system_files()) if _has(path, letter)), own)


@cache
def _system_files() -> tuple[str, ...]:
    # match_font warns of each family that is not installed.
    installed = set(pygame.font.get_fonts())
    names = (family.replace(" ", "").lower() for family in _SYSTEM_FAMILIES)
    return tuple(filter(None, (pygame.font.match_font(n) for n in names if n in installed)))


@lru_cache(maxsize=8192)
def _has(path: str, letter: str) -> bool:
    try:
        return any(_opened(path).get_metrics(letter))
    except (OSError, pygame.error):  # A system's font may be damaged, or have no outlines.
        return False


@cache
def _opened(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16, ucs4=True)
