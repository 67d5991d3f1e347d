"""Portraits for the models' round tokens, bold enough to tell apart at 36 pixels."""

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas, Painting, radial
from sprites.painter.emblems import adventurers, beasts, heroes, soldiers
from sprites.painter.shapes import oval

EMBLEMS: dict[str, Painting] = {
    "yogah": heroes.yogah,
    "conan": heroes.conan,
    "hadrathus": heroes.hadrathus,
    "shevatas": heroes.shevatas,
    "belit": heroes.belit,
    "belits-guards": heroes.belits_guards,
    "yselda": heroes.yselda,
    "amra": adventurers.amra,
    "conan-warlord": adventurers.conan_warlord,
    "balthus": adventurers.balthus,
    "savage-belit": adventurers.savage_belit,
    "pelias": adventurers.pelias,
    "bossonian-guards": soldiers.bossonian_guards,
    "bossonian-archers": soldiers.bossonian_archers,
    "captain": soldiers.captain,
    "afari": soldiers.afari,
    "ghayoor": soldiers.ghayoor,
    "shafiah": soldiers.shafiah,
    "shubba": soldiers.shubba,
    "pict-hunters": soldiers.pict_hunters,
    "pict-warriors": soldiers.pict_warriors,
    "pict-archers": soldiers.pict_archers,
    "zogar-sag": soldiers.zogar_sag,
    "thak": beasts.thak,
    "hyenas": beasts.hyenas,
    "giant-snake": beasts.giant_snake,
    "conans-lion": beasts.conans_lion,
    "slasher": beasts.slasher,
    "forest-demon": beasts.forest_demon,
    "dragon": beasts.dragon,
    "event": beasts.raven,
    "overlord": beasts.overlord,
    "unknown": beasts.unknown,
}


def paint(name: str) -> Canvas:
    c = Canvas(256, 256, name)
    # The pale backlight parts black hair and fur from the dark disc behind them.
    c.fill(oval(0, 0, 49.5), radial((0, 0), 49.5, ("ffe8c090", "ffe8c070", "ffe8c040", "ffe8c000")))
    with c.inside(oval(0, 0, 49.5)), c.layer():
        EMBLEMS[name](c)
    c.grain()
    return c


def paint_all() -> None:
    for name in EMBLEMS:
        paint(name).save(SPRITES / "emblems" / f"{name}.png")
