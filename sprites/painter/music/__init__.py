"""The four loops. Each is a score, played by FluidSynth on the Fluid R3 soundfont."""

from sprites.painter import SPRITES
from sprites.painter.music import fort, hellboy, title, village
from sprites.painter.music.rendering import render

SCORES = {
    "title": title.compose,
    "village": village.compose,
    "fort": fort.compose,
    "hellboy": hellboy.compose,
}


def paint_all() -> None:
    for name, compose in SCORES.items():
        render(compose(), SPRITES / "music" / f"{name}.ogg")
