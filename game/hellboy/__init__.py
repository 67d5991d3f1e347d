"""Hellboy with the Baba Yaga booster: two to four agents against the cards."""

from game.hellboy.ruleset import Hellboy

__all__ = ["Hellboy"]
