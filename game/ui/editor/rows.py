"""A form down a page: a row for each short value, and a card for each entry of a list."""

from collections.abc import Iterable
from functools import partial

from game.core.names import counted
from game.editor import menus
from game.editor.adapter import Piece
from game.editor.problems import Remark
from game.editor.sentences import PROSE, Chip, Line, is_block, noun_of
from game.editor.slots import Slot
from game.ui.editor import chips
from game.ui.editor.context import Context
from game.ui.editor.pictures import draw_picture
from game.ui.kit import Action, Box, Point, Ui, game_pieces, widgets

_ROW, _GAP, _PAD = 30, 6, 9
_PIECE_CARD = 48


class Rows:
    """Draws downwards from the top of a box, for one frame."""

    def __init__(self, ui: Ui, context: Context, box: Box) -> None:
        self.ui, self.context, self.form, self.box = ui, context, context.form, box
        self.y = box.y
        self.found: float | None = None
        """Where the thing that was sought is."""

    def take(self, height: float, gap: float = _GAP) -> Box:
        box = Box(self.box.x, self.y, self.box.w, height)
        self.y += height + gap
        return box

    def note(self, text: str, size: float = 15) -> None:
        if text:
            box = self.take(self.ui.height_of(text, self.box.w, size))
            self.ui.paragraph(text, box, size, self.ui.theme.dim)

    def heading(self, text: str, tip: str = "", is_minor: bool = False) -> Box:
        """Returns the room to its right."""
        self.y += 8 * (self.y > self.box.y)
        box = self.take(_ROW, 4)
        room = box._replace(w=box.w * 0.7)
        used = self.ui.text(text, room, 16) if is_minor else self.ui.heading(text, room, 18)
        if tip:
            self.ui.spot(f"about:{text}", box._replace(w=used), tip=tip, focusable=False)
        return box.cut_left(used, 10)[1]

    def remarks(self, remarks: Iterable[Remark]) -> None:
        theme = self.ui.theme
        for remark in remarks:
            box = self.take(self.ui.height_of(remark.text, self.box.w - 14, 15), 4)
            colour = theme.bad if remark.is_error else theme.accent
            self.ui.rounded(box.cut_left(3)[0], colour, radius=1.5)
            self.ui.paragraph(remark.text, box.cut_left(12)[1], 15, colour)

    def keys(self, slot: Slot, keys: Iterable[str] | None = None) -> None:
        """Those of a group: the short ones first."""
        inner = [slot[key] for key in (slot.shape.keys if keys is None else keys)]
        if slot.path in self.form.adapter.ORDERED:
            inner.sort(
                key=lambda it: (
                    list(slot.holding(it.key, None)).index(it.key) - 0.5 * (not it.is_given)
                )
            )
        inner.sort(key=self._has_heading)
        for each in inner:
            self._note_place(each)
            if not self._has_heading(each):
                self._row(each)
            elif is_block(each):
                self._entries(each)
            else:
                self._group(each)

    def _is_clause(self, slot: Slot) -> bool:
        family = self.form.grammar.family(slot.shape)
        return bool(family and family.is_clause)

    def _has_heading(self, slot: Slot) -> bool:
        is_section = slot.shape.kind == "group" and len(slot.path) == 1
        return is_block(slot) or is_section or self._is_clause(slot)

    def _note_place(self, slot: Slot) -> None:
        sought = self.context.sought
        if sought and sought[: len(slot.path)] == slot.path:
            self.found = self.y

    def _button(self, name: str, room: Box, label: str, action: Action) -> None:
        box = room.cut_right(min(room.w, self.ui.width_of(label, 15) + 24))[0].inset(0, 1)
        widgets.button(self.ui, name, box, label, action, size=15)

    def _row(self, slot: Slot) -> None:
        ui, context, kind = self.ui, self.context, slot.shape.kind
        label, room = Box(self.box.x, self.y, self.box.w, _ROW).cut_left(self.box.w * 0.38, 8)
        is_changed = slot.own is not None and slot.path[0] in self.form.sections
        ui.text(context.label(slot), label, 16, ui.theme.accent if is_changed else None, "body")
        ui.spot(f"about:{slot.name}", label, tip=slot.about.text or None, focusable=False)
        if kind == "text":
            self._text(slot, room)
        elif kind == "flag":
            self.take(_ROW)
            change = partial(self._set, slot, str(not slot.is_on).lower())
            widgets.checkbox(ui, f"set:{slot.name}", room, "", slot.is_on, lambda _: change())
        elif kind == "number" and slot.about.shape.kind == kind:
            self._number(slot, self.take(_ROW)._replace(x=room.x, w=118))
        else:
            lines = [
                Line(it.depth, None, it.parts, it.extras) for it in context.shown.sentence(slot)
            ]
            placed, height = chips.laid_out(ui, context, lines, room.moved(0, 1), hang=0)
            chips.draw(ui, context, placed, slot.path)
            self.take(max(_ROW, height + 2))
        self.remarks(context.remarks_on(slot.path))

    def _text(self, slot: Slot, room: Box) -> None:
        ui, text = self.ui, " ".join(slot.value.split())
        if text and (slot.key in PROSE or ui.width_of(text, 16, "body") > room.w - 20):
            self.take(_ROW, 0)
            text = text if len(text) < 420 else f"{text[:400]}…"
            box = self.take(ui.height_of(text, self.box.w - 20, 16) + 12)
        else:
            box = self.take(_ROW)._replace(x=room.x, w=room.w)
        is_hot = ui.spot(f"set:{slot.name}", box, partial(self.context.ask, slot, ()))
        ui.rounded(box, ui.theme.sunken, ui.theme.accent if is_hot else ui.theme.edge, 6)
        if text:
            ui.paragraph(text, box.inset(10, 4.5), 16)
        else:
            ui.text("Click to write", box.inset(10, 0), 15, ui.theme.faint, "italic")

    def _number(self, slot: Slot, box: Box) -> None:
        ui, shape, number = self.ui, slot.shape, slot.number
        least, most = -999 if shape.least is None else shape.least, shape.most or 999
        less, value, more = box.inset(0, 1).columns(3, 2)
        text = slot.value or "–"
        widgets.button(
            ui, f"set:{slot.name}", value, text, partial(self.context.ask, slot, ()), "flat"
        )
        for name, cell, sign, step in (("less", less, "−", -1), ("more", more, "+", 1)):
            wanted = max(least, 1) if number is None else number + step
            is_beyond = wanted < least if step < 0 else wanted > most
            refusal = f"{number} is the {'least' if step < 0 else 'most'}" if is_beyond else None
            change = partial(self._set, slot, str(wanted))
            widgets.button(ui, f"{name}:{slot.name}", cell, sign, change, refusal=refusal)

    def _set(self, slot: Slot, value: str) -> None:
        self.context.attempt(partial(self.form.set, slot.path, value))

    def _group(self, slot: Slot) -> None:
        context = self.context
        room = self.heading(context.label(slot), slot.about.text)
        is_clause = self._is_clause(slot)
        needs_keys = any(key.is_required for key in slot.shape.keys.values())
        if not slot.is_given and (is_clause or needs_keys):
            label = f"+ {noun_of(self.form, slot).partition(' ')[2].capitalize()}"
            self._button(f"add:{slot.name}", room, label, partial(context.ask, slot, slot.path))
        elif is_clause:
            self.card(slot)
        else:
            if slot.own is not None and not slot.about.is_required:
                remove = partial(context.attempt, partial(self.form.remove, slot.path))
                self._button(f"remove:{slot.name}", room, "Remove", remove)
            self.keys(slot)
        if not (is_clause and slot.is_given):
            self.remarks(context.remarks_at(slot.path))

    def _entries(self, slot: Slot) -> None:
        context, is_list = self.context, slot.shape.kind == "list"
        is_minor = len(slot.path) > 1 and len(self.form.adapter.PAGES.get(context.page, "")) > 1
        room = self.heading(context.label(slot), slot.about.text, is_minor)
        is_section = len(slot.path) == 1 and slot.key in self.form.sections
        label = f"+ {noun_of(self.form, slot).partition(' ')[2].capitalize()}"
        if is_list:
            add = partial(context.ask, slot.next, slot.next.path)
        else:
            add = partial(context.ask, slot, () if is_section else slot.path)
        self._button(f"add:{slot.name}", room, label, add)
        self.remarks(context.remarks_at(slot.path))
        boxes: list[Box] = []
        for entry in (each for each in slot if each.own is not None or not is_section):
            self._note_place(entry)
            piece = context.shown.piece_at(entry.path)
            drop = partial(self._drop, entry, boxes) if is_list else None
            is_piece = is_list and piece and piece.entry == entry.path
            boxes.append(
                self._piece_card(entry, piece, drop)
                if piece and is_piece
                else self.card(entry, drop)
            )
        held = next((n for n in range(len(boxes)) if self.ui.held == f"card:{slot.name}.{n}"), None)
        if held is not None and (place := _nearest(boxes, self.ui.pointer)) != held:
            y = boxes[place].y - 4.5 if place < held else boxes[place].bottom + 1.5
            self.ui.rounded(Box(self.box.x, y, self.box.w, 3), self.ui.theme.accent, radius=1.5)

    def _drop(self, entry: Slot, boxes: list[Box], point: Point) -> None:
        self.context.select(None)
        self.context.attempt(partial(self.form.move, entry.path, _nearest(boxes, point)))

    def _plate(
        self, slot: Slot, box: Box, click: Action | None, drop: "partial[None] | None"
    ) -> None:
        ui, name = self.ui, f"card:{slot.name}"
        moves = menus.Menu("Arrange", menus.arrangements(self.form, slot))
        is_hot = ui.spot(
            name,
            box,
            click,
            context=partial(self.context.offer, moves, ()) if moves.choices else None,
            drag=(lambda *_: None) if drop else None,
            drop=drop,
        )
        is_faulty = any(each.is_error for each in self.context.remarks_on(slot.path))
        is_lit = ui.held == name or (is_hot and click)
        edge = ui.theme.accent if is_lit else ui.theme.bad if is_faulty else ui.theme.edge
        if box.touches(ui.clip):
            ui.rounded(box, ui.theme.sunken, edge, 8)

    def card(self, slot: Slot, drop: "partial[None] | None" = None) -> Box:
        ui, context = self.ui, self.context
        lines = _titled(context, slot)
        room = Box(self.box.x + _PAD, self.y + _PAD, self.box.w - 2 * _PAD, 0)
        placed, height = chips.laid_out(ui, context, lines, room)
        box = self.take(height + 2 * _PAD)
        self._plate(slot, box, None, drop)
        if ui.hot == f"card:{slot.name}":
            context.pointed = [it.area for it, _ in placed if isinstance(it, Chip) and it.area]
        chips.draw(ui, context, placed, slot.path)
        self.remarks(context.remarks_on(slot.path))
        return box

    def _piece_card(self, slot: Slot, piece: Piece, drop: "partial[None] | None") -> Box:
        ui, context, box = self.ui, self.context, self.take(_PIECE_CARD)
        self._plate(slot, box, partial(context.select, piece.path), drop)
        areas = [
            it
            for each in context.shown.pieces.values()
            if each.entry == slot.path
            for it in each.areas
        ]
        if ui.hot == f"card:{slot.name}":
            context.pointed = [area for area in areas if area]
        rest = box.inset(_PAD, 5)
        if slot.path[:-1] in self.form.adapter.ORDERED:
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
        self.remarks(context.remarks_on(slot.path))
        return box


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
