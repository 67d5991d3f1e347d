"""What the window owes to the desktop and the terminal around it."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

DESIGN = (1600, 900)
"""The logical size of a 16:9 window at the normal interface scale."""
SMALLEST = (960, 540)

_SHARE = 5 / 6
"""Centred on a desktop 720 pixels high, this leaves 60 for a task bar."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 8_000_000


def window_size(desktop: tuple[int, int]) -> tuple[int, int]:
    scale = min(desktop[0] / DESIGN[0], desktop[1] / DESIGN[1]) * _SHARE
    scale = max(scale, SMALLEST[0] / DESIGN[0])
    return (round(DESIGN[0] * scale), round(DESIGN[1] * scale))


def prefer_plain_blits() -> None:
    """On X11, SDL would load OpenGL, some 80 MB, only to show what the CPU has drawn."""
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def return_free_memory() -> None:
    """Now, and each large block from now on. Left to itself, glibc keeps what pictures free."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            libc = ctypes.CDLL(None)
            libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
            libc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BLOCK)
            libc.malloc_trim(0)


@contextmanager
def quitting_on_hangup() -> Iterator[None]:
    """Closing the terminal asks the window to close, as SDL has SIGTERM do. nohup is respected."""
    if (
        sys.platform == "win32"
        or threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGHUP) != signal.SIG_DFL
    ):
        yield
        return
    signal.signal(signal.SIGHUP, lambda *_: pygame.event.post(pygame.Event(pygame.QUIT)))
    try:
        yield
    finally:
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
