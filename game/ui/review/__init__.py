"""The review in the window: a replay with a graph to scrub, and the moments that decided it."""

from game.ui.review.scene import ReviewScene

__all__ = ["ReviewScene"]
