"""The page on which layouts are added, described and chosen for editing."""

from functools import partial

from game.content.edits import deleting
from game.content.layouts import CHANGES, LAYOUTS, MOST_LAYOUTS, Layout
from game.content.overrides import trail_of
from game.core.names import counted, slug
from game.editor import layouts
from game.editor.form import Refusal
from game.editor.sentences import Chip
from game.editor.slots import Slot
from game.ui.dialogs import Question
from game.ui.editor.column import Column
from game.ui.editor.context import Context
from game.ui.editor.text_dialog import TextDialog
from game.ui.kit import Ui, widgets

_ABOUT = (
    "A layout is another set-up of the same scenario. While you show a further one, "
    "whatever you move or change belongs to it alone."
)


def show_layout(context: Context, name: str) -> None:
    context.draft.show_layout(name)
    context.select(None)


def draw_layouts(ui: Ui, context: Context, page: Column) -> None:
    draft, theme = context.draft, ui.theme
    page.note(_ABOUT)
    for layout in draft.layouts:
        box, is_shown = page.take(42), layout.name == draft.layout.name
        widgets.tile(
            ui, f"layout:{layout.name}", box, partial(show_layout, context, layout.name), is_shown
        )
        is_first = layout.name == draft.layouts[0].name
        facts = "The first" if is_first else counted(len(layout.changes), "change")
        colour = theme.bad if context.remarks_on((LAYOUTS, layout.name)) else theme.dim
        used = ui.text(facts, box.inset(12, 0), 15, colour, "body", "right")
        ui.text(layout.title, box.inset(12, 0)._replace(w=box.w - used - 34), 17)
    is_full = len(draft.layouts) >= MOST_LAYOUTS
    question = partial(Question, context.app, "Name the layout", "", partial(_add, context), "Add")
    widgets.button(
        ui, "add:layouts", page.take(34), "+ A layout like this one",
        lambda: context.app.push(question()), size=16,
        refusal=f"a scenario has {MOST_LAYOUTS} layouts at most" if is_full else None,
    )  # fmt: skip
    page.remarks(context.remarks_on((LAYOUTS,)))
    _draw_details(ui, context, page, draft.layout)


def _draw_details(ui: Ui, context: Context, page: Column, layout: Layout) -> None:
    app, draft, theme = context.app, context.draft, ui.theme

    def describe(key: str, text: str) -> None:
        edit = layouts.describing(draft.document.data, layout, key, text.strip())
        context.attempt(partial(draft.apply, edit))

    def ask(key: str, title: str, text: str) -> None:
        app.push(TextDialog(app, title, text, partial(describe, key)))

    page.heading(layout.title)
    page.note(layout.text)
    title, text, remove = page.take(32).columns(3, 6)
    rename = partial(ask, "title", "The layout's title", layout.title)
    widgets.button(ui, "layout-title", title, "Rename", rename, size=15)
    explain = partial(ask, "text", "A line for the menu", layout.text)
    widgets.button(ui, "layout-text", text, "Describe", explain, size=15)
    is_first = layout.name == draft.layouts[0].name
    widgets.button(
        ui, "layout-remove", remove, "Remove", partial(_remove, context, layout.name), size=15,
        refusal="the first layout is the scenario itself" if is_first else None,
    )  # fmt: skip
    widgets.checkbox(
        ui, "layout-deal", page.take(32), "The menu may deal it at random", layout.deal,
        lambda on: describe("deal", "" if on else "false"),
    )  # fmt: skip
    typed = {slot.trail: slot for slot in reversed(list(context.form.root.walk()))}
    for path in layout.changes:
        cross, words = page.take(26, 2).cut_right(28, 6)
        slot = typed.get(trail_of(draft.reading.data, path) or (path,))
        said = _in_words(context, slot) if slot else path
        ui.text(ui.shortened(said, words.w, 15), words, 15, theme.dim, "body")
        edit = deleting(draft.document.data, (LAYOUTS, layout.name, CHANGES, path))
        undo = partial(context.attempt, partial(draft.apply, edit))
        widgets.button(ui, f"unchange:{path}", cross, "×", undo, "flat", tip="As in the first")


def _in_words(context: Context, slot: Slot) -> str:
    """As in "Thak, where: North hut"."""
    parts = (part for line in context.shown.sentence(slot) for part in line.parts)
    said = ", ".join(part.text for part in parts if isinstance(part, Chip))
    piece = context.shown.piece_at(slot.path[:-1])
    label = f"{piece.name}, {context.label(slot).lower()}" if piece else context.label(slot)
    return f"{label}: {said}"


def _add(context: Context, name: str) -> None:
    draft = context.draft

    def add() -> None:
        if not slug(name) or any(layout.name == slug(name) for layout in draft.layouts):
            raise Refusal("a layout needs a name of its own, with a letter or a digit in it")
        draft.apply(layouts.adding(draft.document.data, name, draft.layout))
        show_layout(context, name)

    context.attempt(add)


def _remove(context: Context, name: str) -> None:
    draft = context.draft
    context.attempt(partial(draft.apply, layouts.removing(draft.document.data, name)))
