"""The beats of a game at any table: the camera on a fight, and a card for each turning point."""

from game.ui.play.story.beats import Beats

__all__ = ["Beats"]
