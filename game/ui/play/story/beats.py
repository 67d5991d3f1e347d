"""Adds the camera's moves and the cards to a table's own animation.

Both are clips of that animation. So whatever skips it skips them, and no card is up while a
decision is asked for.
"""

from functools import partial

from game.core.events import Appeared, Attacked, Ended, Event, Moved, TurnBegan
from game.ui.board import BoardView
from game.ui.play.animator import Animation, Animator, Clip
from game.ui.play.session import Session
from game.ui.play.story.camera import Camera
from game.ui.play.story.card import draw_card
from game.ui.play.story.turning_points import TurningPoint, TurningPoints

_CARD_SECONDS = 2.4


class Beats:
    def __init__(self, session: Session, board: BoardView, animator: Animator) -> None:
        self._session, self._board, self._animator = session, board, animator
        self._camera = Camera(board)
        self.reset()

    def reset(self) -> None:
        """The position has jumped, as it does at an undo."""
        self._points = TurningPoints(self._session.game)
        self._camera.cut_out()
        self._fought = False
        """Only a turn's first fight draws the camera, which would otherwise never rest."""

    def around(self, event: Event, animation: Animation) -> Animation:
        yield from self._move_camera(event)
        yield from animation
        yield from self._show(self._points.of(event))

    def after_command(self) -> Animation:
        """The camera stays close for a guard or a reroll, and for no other decision."""
        game = self._session.game
        yield from self._show(self._points.after_command())
        if game.seat in self._session.humans and "accept" not in game.legal():
            yield from self._camera.ease_out()

    def _move_camera(self, event: Event) -> Animation:
        animator, camera = self._animator, self._camera
        if isinstance(event, TurnBegan):
            self._fought = False
        if animator.calm:
            camera.cut_out()
        elif isinstance(event, Attacked):
            is_first, self._fought = not self._fought, True
            if not camera.shows(event.model, event.target):
                yield from camera.ease_out()
            elif is_first and not animator.skipping:
                yield from camera.ease_in(event.model, event.target)
        elif isinstance(event, Moved | Appeared | TurnBegan | Ended):
            yield from camera.ease_out()

    def _show(self, point: TurningPoint | None) -> Animation:
        if point:
            self._animator.sound("card")
            yield Clip(_CARD_SECONDS, draw=partial(draw_card, self._board, point))
