"""The table for Hellboy's cases."""

from game.ui.hellboy.table import HellboyTable

TABLE = HellboyTable
