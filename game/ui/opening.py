"""Opens things on a thread of its own, since reading rules and painting a board take seconds."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import Surface

from game.core.errors import ContentError
from game.core.game import Game
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.kit import Ui

T = TypeVar("T")

_SLICE = 0.008
"""How long a frame stands back for the thread, which otherwise has to fight it for Python."""
_UNNOTICED = 0.15

_thread = ThreadPoolExecutor(1, "opener")


class Opened(NamedTuple):
    game: Game[Any]
    picture: Surface


def start(read: Callable[[], Game[Any]]) -> Future[Opened]:
    """Its result raises whatever ``read`` does."""
    return _thread.submit(prepared, read)


def is_ready(opening: Future[Any]) -> bool:
    return bool(wait([opening], _SLICE).done)


def prepared(read: Callable[[], Game[Any]]) -> Opened:
    from game.ui.board.picture import picture_of
    from game.ui.board.token_layout import survey
    from game.ui.play.table import table_for

    game = read()
    import_module("game.ui.play.play_scene")
    table_for(game.rules.about.game)
    survey(game.rules.board)
    return Opened(game, picture_of(game.rules.board, game.source.art))


class Opening(Dialog, Generic[T]):
    """Stands in while something is read. Escape gives up."""

    def __init__(
        self,
        app: App,
        read: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[ContentError], object],
    ) -> None:
        super().__init__(app)
        self._opening, self._done, self._failed = _thread.submit(read), done, failed
        self._since = app.ui.now

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if is_ready(self._opening):
            self.close()
            try:
                self._done(self._opening.result())
            except ContentError as error:
                self._failed(error)

    def draw(self, ui: Ui) -> None:
        waited = ui.now - self._since
        if waited > _UNNOTICED:
            box = ui.box.centred(240, 64)
            ui.panel(box, ui.theme.sunken, ui.theme.accent, shadow=True)
            dots = "." * (1 + int(waited * 4) % 3)
            ui.heading(f"Opening{dots}", box.cut_left(58)[1], 22)
        ui.again(0.1)
