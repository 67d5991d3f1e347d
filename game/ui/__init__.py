"""The pygame client. Importing it loads no pygame; ``launch`` does."""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.core.game import Game
    from game.ui.app import App
    from game.ui.scene import Scene

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "yogah")  # Or a task bar shows the script's name.
# Or Windows stretches the picture on a scaled desktop.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")


class NoDisplay(Exception):
    """The window cannot be opened."""


def launch(
    game: "Game[Any] | None" = None,
    players: Mapping[str, str] | None = None,
    replay: bool = False,
    first: "Callable[[App], Scene] | None" = None,
    origin: str = "",
) -> None:
    """Open the window until it is closed: at the menu, a game, its replay or another scene.

    ``origin`` is the scenario or the save that the game came from.
    """
    app = _open_window()

    from game import library
    from game.core.storage import expanded
    from game.ui import navigation
    from game.ui.desktop import quitting_on_hangup
    from game.ui.screens.crash_dialog import report_error
    from game.ui.screens.title import TitleScene

    with quitting_on_hangup(), closing(app):
        app.push(TitleScene(app))
        if first:
            app.push(first(app))
        elif game and replay:
            navigation.watch(app, game)
        elif game and library.is_save(origin):
            navigation.carry_on(app, expanded(origin), game, players or {})
        elif game:
            navigation.begin(app, origin or game.source.name, game, players or {})
        app.run(report_error)


def require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise NoDisplay(
            "plain pygame is installed over pygame-ce. To mend it: "
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )


def _is_blind() -> bool:
    import pygame

    # With none of these, SDL's search for Wayland would print an error of its own.
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    if sys.platform == "linux" and not any(map(os.environ.get, signs)):
        return True
    pygame.display.init()
    return pygame.display.get_driver() in ("offscreen", "dummy")


def _open_window() -> "App":
    require_pygame_ce()

    import pygame

    from game.ui.app import App

    try:
        if not os.environ.get("SDL_VIDEODRIVER") and _is_blind():
            raise NoDisplay("there is no display to open a window on")
        return App()
    except pygame.error as error:
        raise NoDisplay(f"the window cannot be opened: {error}") from None
