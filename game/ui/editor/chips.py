"""Sentences on the screen: words and chips that wrap, each line with a button for more."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.errors import Trail
from game.editor import menus
from game.editor.sentences import Chip, Line
from game.ui.editor.context import Context
from game.ui.editor.dice_dialog import dice_in
from game.ui.editor.picker import Picker
from game.ui.editor.pictures import draw_picture
from game.ui.kit import Box, Ui, game_pieces, mix

HEIGHT = 28
_STEP, _GAP, _INDENT = 33, 5, 18
_SIZE, _ART, _DIE = 16, 22, 21


class Placed(NamedTuple):
    part: str | Chip | Line
    """A line stands for its button."""
    box: Box


def laid_out(
    ui: Ui, context: Context, lines: list[Line], room: Box, hang: float = _INDENT
) -> tuple[list[Placed], float]:
    """From the top left of the room, with the height that they take. A wrapped line hangs."""
    placed: list[Placed] = []
    y = room.y
    for line in lines:
        left = x = room.x + min(line.depth * _INDENT, room.w / 3)
        parts = list(_parts(context, line))
        for number, part in enumerate(parts):
            widest = room.right - left - (hang if number else 0)
            width = min(_width(ui, context, part), widest - (HEIGHT + _GAP) * (parts[-1] is line))
            following = parts[number + 1 : number + 2]
            # A word stays with what it introduces, and the button with what it follows.
            is_joined = following and (isinstance(part, str) or isinstance(following[0], Line))
            wanted = width + (
                _GAP + min(120, _width(ui, context, following[0])) if is_joined else 0
            )
            if x > left + hang and x + wanted > room.right:
                x, y = left + hang, y + _STEP
            height: float = HEIGHT
            if isinstance(part, Chip) and _is_prose(part):
                height = max(HEIGHT, ui.height_of(part.text, width - 16, _SIZE, "italic") + 7)
            placed.append(Placed(part, Box(x, y, width, height)))
            x, y = x + width + _GAP, y + height - HEIGHT
        y += _STEP
    return placed, max(0, y - room.y - (_STEP - HEIGHT))


def draw(ui: Ui, context: Context, placed: list[Placed], scope: Trail) -> None:
    """After an answer, any blank that is left in the scope is asked for."""
    for part, box in placed:
        if isinstance(part, str):
            ui.text(part, box, _SIZE, ui.theme.dim, "body")
        elif isinstance(part, Line):
            _draw_more(ui, context, part, box, scope)
        else:
            _draw_chip(ui, context, part, box, scope)


def _parts(context: Context, line: Line) -> Iterator[str | Chip | Line]:
    yield from line.parts
    if line.extras or menus.arrangements(context.form, line.subject):
        yield line


def _is_prose(chip: Chip) -> bool:
    return chip.role == "value" and chip.slot.shape.kind == "text"


def _dice(context: Context, chip: Chip) -> list[str]:
    if chip.slot.shape.kind not in ("dice", "die") or chip.role == "verb":
        return []
    return dice_in(chip.slot.value, context.form.names.dice)


def _width(ui: Ui, context: Context, part: str | Chip | Line) -> float:
    if isinstance(part, Line):
        return HEIGHT
    if isinstance(part, str):
        return ui.width_of(part, _SIZE, "body") + 1
    if dice := _dice(context, part):
        return (_DIE + 3) * len(dice) + 9
    if _is_prose(part):
        return max(HEIGHT, ui.width_of(part.text, _SIZE, "italic") + 19)
    art = _ART + 2 if part.picture else 14 if part.role == "add" else 0
    return max(HEIGHT, ui.width_of(part.text, _SIZE, "bold") + 19 + art)


def _draw_chip(ui: Ui, context: Context, chip: Chip, box: Box, scope: Trail) -> None:
    theme, slot = ui.theme, chip.slot
    said = [each for each in context.remarks if each.path == slot.path and each.is_error]
    text = ui.shortened(chip.text, box.w - 16 - _ART * bool(chip.picture), _SIZE, "bold")
    tip = chip.text if text != chip.text and not _is_prose(chip) else slot.about.text
    if chip.role == "add":
        scope = scope or slot.path
    is_hot = ui.spot(chip.name, box, partial(context.click, chip, scope), tip=tip or None)
    if slot.path == context.asking and isinstance(context.app.scene, Picker):
        context.asking_box, is_hot = box.kept_in(ui.clip), True
    if is_hot and chip.area:
        context.pointed = [chip.area]
    if not box.touches(ui.clip):
        return
    fill, edge, ink = {
        "verb": (
            mix(theme.sunken, theme.accent, 0.2),
            mix(theme.edge, theme.accent, 0.4),
            theme.accent,
        ),
        "title": (None, theme.sunken, theme.accent),
        "blank": (mix(theme.sunken, theme.bad, 0.16), theme.bad, theme.bad),
        "unset": (theme.sunken, theme.raised, theme.dim),
        "add": (None, theme.edge, theme.dim),
    }.get(chip.role, (theme.raised, theme.bad if said else theme.edge, theme.text))
    inner = box.inset(8, 0)
    if _is_prose(chip):
        ui.rounded(box, theme.panel, theme.text if is_hot else theme.raised, 7)
        ui.paragraph(chip.text, inner.moved(0, 3.5), _SIZE, theme.paper, "italic")
        return
    ui.rounded(box, fill, theme.text if is_hot else edge, 7)
    if dice := _dice(context, chip):
        game_pieces.dice(ui, box.centred(box.w - 12, _DIE), dice)
        return
    if chip.picture:
        art, inner = inner.moved(-4, 0).cut_left(_ART, 6)
        draw_picture(ui, art.centred(_ART), chip.picture)
        inner = inner._replace(w=inner.w + 6)
    label = f"+ {text}" if chip.role == "add" else text
    ui.text(label, inner, _SIZE, ink, align="left" if chip.picture else "centre")


def _draw_more(ui: Ui, context: Context, line: Line, box: Box, scope: Trail) -> None:
    """With one thing to add and nothing else to offer, it asks for that at once."""
    theme, form = ui.theme, context.form
    about = line.subject or line.extras[0]
    is_single = len(line.extras) == 1 and not menus.arrangements(form, line.subject)

    def offer() -> None:
        if is_single:
            context.ask(line.extras[0], scope)
        else:
            context.offer(menus.line_menu(form, line), scope)

    tip = "Add another" if is_single else "Add to this, move it or remove it"
    is_hot = ui.spot(f"more:{about.name}", box, offer, tip=tip)
    colour = theme.accent if is_hot else theme.dim
    ui.rounded(
        box.inset(2), theme.raised if is_hot else None, colour if is_hot else theme.raised, 12
    )
    x, y = box.centre
    if line.extras:
        ui.fill(Box.around((x, y), 11, 2), colour)
        ui.fill(Box.around((x, y), 2, 11), colour)
    for offset in () if line.extras else (-5, 0, 5):
        ui.disc((x + offset, y), 1.6, colour)
