"""The entries of a list or a map, each on a card. A list's can be dragged into another order."""

from collections.abc import Callable
from functools import partial

from game.core.names import counted
from game.editor import menus
from game.editor.adapter import Piece
from game.editor.sentences import Chip, Line
from game.editor.slots import Slot
from game.ui.editor import chips
from game.ui.editor.column import Column
from game.ui.editor.context import Context
from game.ui.editor.pictures import draw_picture
from game.ui.kit import Action, Box, Point, game_pieces

Drop = Callable[[Point], object] | None
_PAD, _PIECE_CARD, _MEANING = 9, 48, 15


def draw_entries(column: Column, slot: Slot, entries: list[Slot]) -> None:
    ui, context, is_list = column.ui, column.context, slot.shape.kind == "list"
    boxes: list[Box] = []

    def move(entry: Slot, point: Point) -> None:
        context.select(None)
        context.attempt(partial(context.form.move, entry.path, _nearest(boxes, point)))

    for entry in entries:
        column.note_place(entry)
        piece, drop = context.shown.piece_at(entry.path), partial(move, entry) if is_list else None
        if drop and piece and piece.entry == entry.path:
            boxes.append(_draw_piece_card(column, entry, piece, drop))
        else:
            boxes.append(draw_card(column, entry, drop))
    held = next((n for n in range(len(boxes)) if ui.held == f"card:{slot.name}.{n}"), None)
    if held is not None and (place := _nearest(boxes, ui.pointer)) != held:
        y = boxes[place].y - 4.5 if place < held else boxes[place].bottom + 1.5
        ui.rounded(boxes[place]._replace(y=y, h=3), ui.theme.accent, radius=1.5)


def draw_card(column: Column, slot: Slot, drop: Drop = None) -> Box:
    ui, context = column.ui, column.context
    room = column.box._replace(y=column.y).inset(_PAD)
    placed, height = chips.laid_out(ui, context, _titled(context, slot), room)
    meaning, below = context.meaning(slot), room.moved(0, height + 6)
    if meaning:
        height += 4 + ui.height_of(meaning, room.w, _MEANING, "italic")
    box = column.take(height + 2 * _PAD)
    if _draw_plate(column, slot, box, None, drop):
        context.pointed = [it.area for it, _ in placed if isinstance(it, Chip) and it.area]
    chips.draw(ui, context, placed, slot.path)
    if meaning and box.touches(ui.clip):
        ui.paragraph(meaning, below, _MEANING, ui.theme.dim, "italic")
    column.remarks(context.remarks_on(slot.path))
    return box


def _draw_piece_card(column: Column, slot: Slot, piece: Piece, drop: Drop) -> Box:
    ui, context, box = column.ui, column.context, column.take(_PIECE_CARD)
    alike = (each for each in context.shown.pieces.values() if each.entry == slot.path)
    areas = [area for each in alike for area in each.areas if area]
    if _draw_plate(column, slot, box, partial(context.select, piece.path), drop):
        context.pointed = areas
    rest = box.inset(_PAD, 5)
    if slot.path[:-1] in context.form.adapter.ORDERED:
        price, rest = rest.cut_left(28, 6)
        game_pieces.gem(ui, price.centre, 28, "overlord")
        ui.text(str(int(slot.key) + 1), price, 15, align="centre", outline=True)
    art, rest = rest.cut_left(38, 10)
    draw_picture(ui, art, piece.picture, context.shown.looks[piece.band])
    grip, rest = rest.cut_right(14, 10)
    for line in grip.centred(14, 14).rows(3, 4):
        ui.fill(line, ui.theme.edge)
    facts = counted(len(areas), "model") if piece.band and areas else ""
    used = ui.text(facts, rest, 15, ui.theme.dim, "body", "right")
    ui.text(piece.name, rest._replace(w=rest.w - used - 8), 17)
    column.remarks(context.remarks_on(slot.path))
    return box


def _draw_plate(column: Column, slot: Slot, box: Box, click: Action | None, drop: Drop) -> bool:
    """Returns whether it is hot."""
    ui, context, name = column.ui, column.context, f"card:{slot.name}"
    moves = menus.Menu("Arrange", menus.arrangements(context.form, slot))
    offer = partial(context.offer, moves, ()) if moves.choices else None
    drag = (lambda *_: None) if drop else None
    is_hot = ui.spot(name, box, click, context=offer, drag=drag, drop=drop)
    is_faulty = any(each.is_error for each in context.remarks_on(slot.path))
    is_lit = ui.held == name or (is_hot and click)
    edge = ui.theme.accent if is_lit else ui.theme.bad if is_faulty else ui.theme.edge
    if box.touches(ui.clip):
        ui.rounded(box, ui.theme.sunken, edge, 8)
    return is_hot


def _titled(context: Context, slot: Slot) -> list[Line]:
    """A card's sentence, under its name if it has one."""
    has_name = "name" in slot.shape.keys and slot["name"].is_given
    is_entry = bool(slot.parent and slot.parent.shape.kind == "map")
    if not (has_name or is_entry):
        return context.shown.sentence(slot)
    lines = context.shown.sentence(slot, *(["name"] if has_name else []))
    term = context.form.names.term(str(slot.key))
    picture = term.picture if is_entry else ""
    if has_name:
        title = Chip("title", slot["name"], slot["name"].value or "Unnamed", picture)
    else:
        title = Chip("key", slot, term.label, picture)
    if is_entry and lines:
        return [Line(0, slot, [title, *lines[0].parts], lines[0].extras), *lines[1:]]
    return [Line(0, None, [title]), *lines]


def _nearest(boxes: list[Box], point: Point) -> int:
    return min(range(len(boxes)), key=lambda place: abs(boxes[place].centre[1] - point[1]))
