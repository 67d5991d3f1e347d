"""Draws the tip of the hot spot."""

from dataclasses import replace

from game.ui.kit.box import Box
from game.ui.kit.spots import Spot, Tip
from game.ui.kit.sprites import exists
from game.ui.kit.ui import Ui

_DELAY = 0.4
_PAD = 13
_TEXT = 15.5


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def tip_of(spot: Spot) -> Tip | None:
    tip = spot.tip() if callable(spot.tip) else spot.tip
    if isinstance(tip, str):
        tip = Tip(text=tip) if tip else None
    return tip or (Tip() if spot.refusal else None)


def draw_tooltip(ui: Ui, spot: Spot, rested: float) -> None:
    tip = tip_of(spot)
    if tip is None:
        return
    if not tip.instant and rested < _DELAY:
        ui.again(_DELAY - rested + 0.001)
        return
    theme = ui.theme
    if tip.picture and not exists(tip.picture):
        tip = replace(tip, picture="")
    passages = [
        (words, colour)
        for words, colour in (
            (tip.text, theme.text),
            (tip.house and f"House: {tip.house}", theme.accent),
            (sentence(spot.refusal or ""), theme.bad),
            (tip.note, theme.dim),
        )
        if words
    ]
    widths = [ui.width_of(words, _TEXT, "body") + 3 for words, _ in passages]
    title = ui.width_of(tip.title, 18, theme.heading) + 2 + 50 * bool(tip.picture)
    width = tip.width if tip.draw else min(tip.width, max([title, *widths]))
    head = 46 if tip.picture else 28 if tip.title else 0
    heights = [ui.height_of(words, width, _TEXT) + 4 for words, _ in passages]
    box = _beside(ui, spot, width + 2 * _PAD, head + tip.height + sum(heights) + 2 * _PAD - 8)
    ui.panel(box, theme.sunken, theme.accent, shadow=True)
    top, rest = box.inset(_PAD, _PAD - 3).cut_top(head)
    if tip.picture:
        art, top = top.cut_left(42, 8)
        ui.picture(tip.picture, art.centred(42), cover=True)
    if tip.title:
        ui.heading(tip.title, top, 18)
    strip, rest = rest.cut_top(tip.height)
    if tip.draw:
        tip.draw(ui, strip)
    for (words, colour), height in zip(passages, heights, strict=True):
        ui.paragraph(words, rest, _TEXT, colour)
        rest = rest.moved(0, height)


def _beside(ui: Ui, spot: Spot, w: float, h: float) -> Box:
    """Near the spot without hiding it: above if there is room, else below, else to one side."""
    near = Box.around(spot.anchor, 60, 44).kept_in(spot.clip) if spot.anchor else spot.box
    screen = ui.box.inset(6)
    x, y = near.centre
    if near.y - h - 8 >= screen.y:
        return Box(x - w / 2, near.y - h - 8, w, h).kept_in(screen)
    if near.bottom + h + 8 <= screen.bottom:
        return Box(x - w / 2, near.bottom + 8, w, h).kept_in(screen)
    left = near.x - w - 8 if x > screen.centre[0] else near.right + 8
    return Box(left, y - h / 2, w, h).kept_in(screen)
