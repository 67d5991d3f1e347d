"""Seeded scripts that paint every picture and synthesise every sound that the game ships."""

from pathlib import Path

SPRITES = Path(__file__).resolve().parent.parent
