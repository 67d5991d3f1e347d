"""A screen or a dialog. The app keeps a stack of them."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.content.pictures import Gallery
from game.ui.kit import EMBER, Box, Theme, Tip, Ui
from game.ui.kit.hot_spots import Spot
from game.ui.sound import TITLE_MUSIC

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    overlay = False
    """Whether the scene beneath shows through, frozen."""
    keeps_focus = True
    """Whether the keyboard's focus returns to its spot after a dialog."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.gallery: Gallery = app.scenes[-1].gallery if app.scenes else Gallery()
        """The pictures that it draws. A scene that shows a scenario sets its own."""
        self.music: str = app.scenes[-1].music if app.scenes else TITLE_MUSIC

    @property
    def theme(self) -> Theme:
        return EMBER

    @property
    def busy(self) -> bool:
        """Whether it is going to change without any input."""
        return False

    def hides_all(self, ui: Ui) -> bool:
        """Whether the scenes beneath need not be drawn in this frame."""
        return not self.overlay

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def tip_room(self, spot: Spot, tip: Tip) -> Box | None:
        """A fixed place for a tip, if it is not to float by its spot."""
        return None

    def toast_room(self) -> Box | None:
        """Where toasts go, if not at the top of the window."""
        return None

    def update(self, seconds: float) -> None:
        """Called on the top scene 30 times a second or more. It does not cause a frame."""

    def intercept(self, key: str | None) -> bool:
        """Sees each key, or None for a left press, before any hot spot. True swallows it."""
        return False

    def back(self) -> None:
        """Escape was pressed, and no hot spot wanted it."""
        self.close()

    def close(self) -> None:
        self.app.remove(self)

    def unsaved(self) -> str | None:
        """It is about to be closed. Save what can be saved, and say what cannot."""
        return None

    def closed(self) -> None:
        """It has left the stack, perhaps because the window is closing."""

    def resumed(self) -> None:
        """It is on top again."""

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. True if the scene has dealt with it."""
        return False

    def rescue(self) -> Path | None:
        """After an unexpected error, save whatever would be lost and say where."""
        return None
