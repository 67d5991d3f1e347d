"""Draws the tip of the hot spot."""

from collections.abc import Callable
from dataclasses import replace

from game.core.names import sentence
from game.ui.kit.box import Box
from game.ui.kit.hot_spots import Spot, Tip
from game.ui.kit.ui import Ui

_DELAY = 0.4
_PAD = 13
_SMALL_AREA = 240
_TEXT = 15.5


def tip_of(spot: Spot) -> Tip | None:
    tip = spot.tip() if callable(spot.tip) else spot.tip
    if isinstance(tip, str):
        tip = Tip(text=tip) if tip else None
    return tip or (Tip() if spot.refusal else None)


def draw_tooltip(
    ui: Ui, spot: Spot, rested: float, notices: Box, room_for: Callable[[Spot, Tip], Box | None]
) -> None:
    """It fills the room that it is given, growing upwards if it must; or floats by the spot."""
    tip = tip_of(spot)
    if tip is None or (spot.anchor and rested < 0):  # An area under a pointer left lying.
        return
    rested = 0 if ui.hushed else rested
    if not tip.instant and rested < _DELAY:
        ui.again(_DELAY - rested + 0.001)
        return
    theme = ui.theme
    if tip.picture and not ui.gallery.find(tip.picture):
        tip = replace(tip, picture="")
    passages = [
        (words, colour)
        for words, colour in (
            (sentence(spot.refusal or ""), theme.bad),
            (tip.text, theme.text),
            (tip.house and f"House: {tip.house}", theme.accent),
            (tip.note, theme.dim),
        )
        if words
    ]
    widths = [ui.width_of(words, _TEXT, "body") + 3 for words, _ in passages]
    title = ui.width_of(tip.title, 18, theme.heading) + 2 + 50 * bool(tip.picture)
    width = tip.width if tip.draw else min(tip.width, max([title, *widths]))
    if room := room_for(spot, tip):
        width = room.w - 2 * _PAD
    head = 46 if tip.picture else 28 if tip.title else 0
    heights = [ui.height_of(words, width, _TEXT) + 4 for words, _ in passages]
    tall = head + tip.height + sum(heights) + 2 * _PAD - 8
    if room:
        box = room.cut_bottom(max(room.h, tall))[0].kept_in(ui.box)
    else:
        box = _beside(ui, spot, notices, width + 2 * _PAD, tall)
    ui.panel(box, theme.sunken, theme.accent, shadow=not room)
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


def _beside(ui: Ui, spot: Spot, notices: Box, w: float, h: float) -> Box:
    """Near the spot without hiding it: above if there is room, else below, else to one side."""
    near = spot.box.overlap(spot.clip)
    if spot.anchor and max(near.w, near.h) > _SMALL_AREA:
        near = Box.around(spot.anchor, 60, 44).kept_in(spot.clip)
    screen = ui.box.inset(6)
    x, y = near.centre
    upright = [Box(x - w / 2, top, w, h) for top in (near.y - h - 8, near.bottom + 8)]
    upright = [box for box in upright if screen.y <= box.y and box.bottom <= screen.bottom]
    sideways = [Box(left, y - h / 2, w, h) for left in (near.right + 14, near.x - w - 14)]
    sideways = [box for box in sideways if screen.x <= box.x and box.right <= screen.right]
    places = sideways + upright if spot.tip_aside else upright + sideways
    places.sort(key=notices.touches)
    return (places[0] if places else Box.around((x, y), w, h)).kept_in(screen)
