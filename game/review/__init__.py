"""Looks back over a game: the chance to win at each turn, and the moments that decided it."""

from game.review.findings import Cause, Estimate, Moment, Review
from game.review.reviewing import Effort, review, reviews

__all__ = ["Cause", "Effort", "Estimate", "Moment", "Review", "review", "reviews"]
