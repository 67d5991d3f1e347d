"""Buttons, choices, sliders and fields. Each draws itself and registers its hot spot."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar, Unpack

from game.ui.kit.box import Box, Point, clamp
from game.ui.kit.canvas import Canvas
from game.ui.kit.hot_spots import Action, Behaviour, TipSource
from game.ui.kit.theme import WHITE, Colour, faded, mix
from game.ui.kit.ui import BACKSPACE, CLEAR, Ui

T = TypeVar("T")
Style = Literal["plain", "primary", "flat"]

_LONGEST_ENTRY = 240


def button(
    ui: Ui,
    name: str,
    box: Box,
    label: str,
    click: Action | None,
    style: Style = "plain",
    selected: bool = False,
    size: float = 17,
    **behaviour: Unpack[Behaviour],
) -> bool:
    """Greyed when it has a refusal. Returns whether it is hot."""
    theme = ui.theme
    hot = ui.spot(name, box, click, **behaviour)
    usable = not behaviour.get("refusal")
    lit = hot and usable
    if lit and ui.held == name:
        box = box.moved(0, 1)
    colour = theme.text if usable else theme.faint
    if style == "flat":
        if lit or selected:
            ui.rounded(box, theme.raised, theme.accent if selected else None, theme.radius * 0.7)
    else:
        primary = style == "primary" and usable
        fill = theme.primary if primary else theme.raised if usable else theme.panel
        edge = theme.accent if primary or lit or selected else theme.edge
        ui.panel(box, mix(fill, WHITE, 0.09) if lit else fill, edge, 2.2 if selected else 1.2)
    if style == "primary":
        ui.text(label, box.inset(10, 0), size + 3, colour, theme.heading, "centre")
    else:
        ui.text(label, box.inset(6, 0), size, theme.accent if selected else colour, align="centre")
    return hot


def tile(
    ui: Ui,
    name: str,
    box: Box,
    click: Action | None,
    selected: bool = False,
    **behaviour: Unpack[Behaviour],
) -> bool:
    """A blank button to draw on, such as a row of a list."""
    return button(ui, name, box, "", click, selected=selected, **behaviour)


def choice(
    ui: Ui,
    name: str,
    box: Box,
    options: Mapping[T, str],
    value: T,
    pick: Callable[[T], object],
    tips: Mapping[T, TipSource] | None = None,
    size: float = 16,
) -> None:
    """One of a few, side by side. Each is the spot ``name:value``."""
    theme = ui.theme
    ui.rounded(box, theme.sunken, theme.edge)
    cells = box.inset(3).columns(len(options), 2)
    for cell, (option, label) in zip(cells, options.items(), strict=True):
        hot = ui.spot(f"{name}:{option}", cell, partial(pick, option), tip=(tips or {}).get(option))
        chosen = option == value
        if chosen or hot:
            ui.rounded(cell, theme.accent if chosen else theme.raised, radius=theme.radius * 0.7)
        ui.text(label, cell.inset(4, 0), size, theme.ink if chosen else theme.text, align="centre")


def checkbox(
    ui: Ui,
    name: str,
    box: Box,
    label: str,
    value: bool,
    change: Callable[[bool], object],
    **behaviour: Unpack[Behaviour],
) -> None:
    theme = ui.theme
    hot = ui.spot(name, box, lambda: change(not value), **behaviour)
    cell, rest = box.cut_left(22, 10)
    mark = cell.centred(22)
    ui.rounded(
        mark, theme.accent if value else theme.sunken, theme.accent if hot else theme.edge, 5
    )
    if value:
        x, y = mark.centre
        ui.line([(x - 5.5, y), (x - 1.5, y + 4.5), (x + 5.5, y - 4.5)], theme.ink, 2.6)
    ui.text(label, rest)


def slider(
    ui: Ui,
    name: str,
    box: Box,
    value: float,
    change: Callable[[float], object],
    low: float = 0,
    high: float = 1,
    step: float = 0.05,
) -> None:
    theme = ui.theme
    track = box.centred(box.w - 20, 6)

    def settle(wanted: float) -> None:
        change(round(clamp(low + round((wanted - low) / step) * step, low, high), 6))

    def point_at(point: Point) -> None:
        settle(low + (high - low) * (point[0] - track.x) / track.w)

    hot = ui.spot(
        name,
        box,
        lambda: None if ui.by_keyboard else point_at(ui.pointer),
        wheel=lambda steps: settle(value + steps * step),
        drag=lambda point, _: point_at(point),
        slides=True,
    )
    share = (value - low) / (high - low) if high > low else 0
    progress(ui, track, share)
    knob = (track.x + track.w * share, track.centre[1])
    ui.disc(knob, 10 if hot else 9, theme.text, theme.accent, 2.5)


def progress(ui: Canvas, box: Box, share: float, colour: Colour | None = None) -> None:
    ui.rounded(box, ui.theme.sunken, ui.theme.edge, box.h / 2)
    with ui.clipped(box._replace(w=box.w * clamp(share, 0, 1))):
        ui.rounded(box, colour or ui.theme.accent, radius=box.h / 2)


def text_field(
    ui: Ui,
    name: str,
    box: Box,
    value: str,
    change: Callable[[str], object],
    hint: str = "",
    selected: bool = False,
) -> None:
    """Takes all typing while it is shown; of several, the last one drawn does.

    Typing replaces a selected value. A click, End or Right offers it to ``change`` as it is.
    """
    theme, kept = ui.theme, "" if selected else value

    def edit(typed: str) -> None:
        change({BACKSPACE: kept[:-1], CLEAR: ""}.get(typed, (kept + typed)[:_LONGEST_ENTRY]))

    keep = partial(change, value) if selected else None
    ui.spot(name, box, keep, key="end right" if selected else "", focusable=False)
    ui.typing = edit
    ui.rounded(box, theme.sunken, theme.accent)
    inner = box.inset(12, 0)
    shown = value
    while shown and ui.width_of(shown, 18, "body") > inner.w - 4:
        shown = shown[1:]
    if selected and shown:
        mark = inner.centred(inner.w, 26)._replace(w=ui.width_of(shown, 18, "body"))
        ui.rounded(mark.inset(-2, 0), mix(theme.accent, theme.sunken, 0.6), radius=3)
    width = ui.text(shown, inner, 18, face="body")
    if not value:
        ui.text(hint, inner.moved(6, 0), 18, theme.faint, "italic")
    ui.fill(Box(inner.x + width + 1, box.centre[1] - 11, 1.5, 22), theme.accent)


def pill(ui: Ui, centre: Point, label: str, colour: Colour, size: float = 15) -> Box:
    """A small label that can be read over the board."""
    box = Box.around(centre, ui.width_of(label, size) + size * 1.3, size * 1.6)
    ui.rounded(box, faded(mix(colour, (8, 8, 8), 0.86), 0.93), colour, ui.theme.radius * 0.8, 1.4)
    ui.text(label, box, size, align="centre")
    return box


def house_mark(ui: Ui, box: Box) -> None:
    """Flags what we invented, at the left of the box. It is 58 wide."""
    mark = Box(box.x, box.centre[1] - 10, 58, 20)
    ui.rounded(mark, ui.theme.sunken, ui.theme.accent, 4)
    ui.text("HOUSE", mark, 12.5, ui.theme.accent, align="centre")


def divider(ui: Ui, box: Box) -> None:
    """A rule through the middle of the box, fading at both ends."""
    left, right = box.centred(box.w, 1.2).columns(2)
    ui.gradient(left, faded(ui.theme.accent, 0), faded(ui.theme.accent, 0.7), across=True)
    ui.gradient(right, faded(ui.theme.accent, 0.7), faded(ui.theme.accent, 0), across=True)
    x, y = box.centre
    ui.polygon([(x - 5, y), (x, y - 4), (x + 5, y), (x, y + 4)], ui.theme.accent)
