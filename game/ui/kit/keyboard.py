"""Names a key press so that a shortcut works on any layout."""

from string import ascii_lowercase, digits

import pygame

_SIGNS = "+-=,.[]"
"""Those that shortcuts use. Each layout has them somewhere else, often behind Shift or AltGr."""
_TYPED = frozenset(digits + _SIGNS)
_PLACES = {
    **dict(enumerate(ascii_lowercase, pygame.KSCAN_A)),
    **dict(enumerate("1234567890", pygame.KSCAN_1)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
"""What an American keyboard has at each scan code."""
_PAD = {"enter": "return", **{f"[{sign}]": sign for sign in digits + "+-."}}
_LEGENDS = _TYPED | set(ascii_lowercase)
_MODIFIERS = (
    ("ctrl+", pygame.KMOD_CTRL | pygame.KMOD_GUI),
    ("alt+", pygame.KMOD_ALT),
    ("shift+", pygame.KMOD_SHIFT),
)


def is_modifier(event: pygame.Event) -> bool:
    return bool(pygame.K_LCTRL <= event.key <= pygame.K_RGUI or event.key == pygame.K_MODE)


def chord(event: pygame.Event) -> str:
    """A key press by name, such as ``ctrl+z`` or ``page up``.

    A digit or a sign goes by what it types, a Latin letter by its legend, and any other
    character by its place.
    """
    held = "".join(name for name, bits in _MODIFIERS if event.mod & bits)
    name = pygame.key.name(event.key)
    if name in _PAD:
        return held + _PAD[name]
    is_command = "ctrl+" in held and "alt+" not in held  # Windows may report AltGr as both.
    typed: str = getattr(event, "unicode", "")
    if typed in _TYPED and not is_command:
        return typed
    if name not in _LEGENDS and len(name) <= 1:
        name = _PLACES.get(getattr(event, "scancode", 0), name)
    return held + name
