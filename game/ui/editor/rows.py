"""A form down a page: a row for each short value, and a card for each entry of a list."""

from collections.abc import Iterable
from functools import partial

from game.editor.sentences import PROSE, Chip, Line, is_block, noun_of
from game.editor.slots import Slot
from game.ui.editor import cards, chips
from game.ui.editor.column import ROW, Column
from game.ui.kit import Action, Box, game_pieces, widgets

_CARDS_ACROSS, _CARD = 5, 96


class Rows(Column):
    def keys(self, slot: Slot, keys: Iterable[str] | None = None) -> None:
        """Those of a group: the short ones first."""
        inner = [slot[key] for key in (slot.shape.keys if keys is None else keys)]
        if slot.path in self.form.adapter.ORDERED:
            # One that is left out stands where it would go.
            inner.sort(key=lambda it: (list(slot.holding(it.key, "")).index(it.key), it.is_given))
        inner.sort(key=self._has_heading)
        for each in inner:
            self.note_place(each)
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

    def _button(self, name: str, room: Box, label: str, action: Action) -> None:
        box = room.cut_right(min(room.w, self.ui.width_of(label, 15) + 24))[0].inset(0, 1)
        widgets.button(self.ui, name, box, label, action, size=15)

    def _row(self, slot: Slot) -> None:
        ui, context, kind = self.ui, self.context, slot.shape.kind
        label, room = Box(self.box.x, self.y, self.box.w, ROW).cut_left(self.box.w * 0.38, 8)
        is_changed = slot.own is not None and slot.path[0] in self.form.sections
        ui.text(context.label(slot), label, 16, ui.theme.accent if is_changed else None, "body")
        ui.spot(f"about:{slot.name}", label, tip=slot.about.text or None, focusable=False)
        if kind == "text":
            self._text(slot, room)
        elif kind == "flag":
            self.take(ROW)
            change = partial(self._set, slot, str(not slot.is_on).lower())
            widgets.checkbox(ui, f"set:{slot.name}", room, "", slot.is_on, lambda _: change())
        elif kind == "list" and (hand := self._cards_in(slot)):
            self.take(ROW, 0)
            self._hand(slot, hand)
        elif kind == "number" and slot.about.shape.kind == kind:
            self._number(slot, self.take(ROW)._replace(x=room.x, w=118))
        else:
            lines = [
                Line(it.depth, None, it.parts, it.extras) for it in context.shown.sentence(slot)
            ]
            placed, height = chips.laid_out(ui, context, lines, room.moved(0, 1), hang=0)
            chips.draw(ui, context, placed, slot.path)
            self.take(max(ROW, height + 2))
        self.remarks(context.remarks_on(slot.path))

    def _cards_in(self, slot: Slot) -> list[Chip]:
        """Its entries, if they are all cards."""
        parts = self.context.shown.sentence(slot)[0].parts
        hand = [it for it in parts if isinstance(it, Chip) and it.picture.startswith("cards/")]
        return hand if hand == parts else []

    def _hand(self, slot: Slot, hand: list[Chip]) -> None:
        ui, context = self.ui, self.context
        lines = range(len(hand) // _CARDS_ACROSS + 1)
        cells = [cell for _ in lines for cell in self.take(_CARD).columns(_CARDS_ACROSS, 6)]
        for chip, cell in zip(hand, cells, strict=False):
            is_hot = ui.spot(chip.name, cell, partial(context.click, chip, slot.path))
            if cell.touches(ui.clip):
                game_pieces.card(ui, cell, chip.picture.removeprefix("cards/"), chip.text, is_hot)
        add, tip = partial(context.ask, slot.next, slot.path), "Add another"
        widgets.button(ui, f"more:{slot.name}", cells[len(hand)], "+", add, size=30, tip=tip)

    def _text(self, slot: Slot, room: Box) -> None:
        ui, text = self.ui, " ".join(slot.value.split())
        if text and (slot.key in PROSE or ui.width_of(text, 16, "body") > room.w - 20):
            self.take(ROW, 0)
            text = text if len(text) < 420 else f"{text[:400]}…"
            box = self.take(ui.height_of(text, self.box.w - 20, 16) + 12)
        else:
            box = self.take(ROW)._replace(x=room.x, w=room.w)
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
            label = f"+ {noun_of(self.form, slot).capitalize()}"
            self._button(f"add:{slot.name}", room, label, partial(context.ask, slot, slot.path))
        elif is_clause:
            cards.draw_card(self, slot)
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
        label = f"+ {noun_of(self.form, slot).capitalize()}"
        if is_list:
            add = partial(context.ask, slot.next, slot.next.path)
        else:
            add = partial(context.ask, slot, () if is_section else slot.path)
        self._button(f"add:{slot.name}", room, label, add)
        self.remarks(context.remarks_at(slot.path))
        cards.draw_entries(self, slot, [it for it in slot if it.own is not None or not is_section])
