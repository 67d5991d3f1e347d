"""Saving a draft from the window, and leaving one that is unsaved."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.scenarios import SUFFIXES, name_of
from game.core.errors import ContentError
from game.core.names import slug
from game.editor import ScenarioDraft
from game.editor.files import free_path, refuges_of
from game.ui.dialogs import Message, Option
from game.ui.file_dialog import FileDialog
from game.ui.kit import Action

if TYPE_CHECKING:
    from game.ui.app import App

_UNSAVED = "The scenario has changes that are not saved."


def save(app: "App", draft: ScenarioDraft, then: Action | None = None) -> None:
    """It asks for a name only if the draft has no file of its own to go to."""
    if draft.is_new or draft.is_read_only:
        save_as(app, draft, then)
        return
    try:
        _write(app, draft, None, draft.path)
    except (ContentError, OSError) as error:
        reason = f"{draft.path}: {error.strerror}" if isinstance(error, OSError) else str(error)
        options = [
            Option("cancel", "Cancel"),
            Option("save-as", "Save a copy…", partial(save_as, app, draft, then)),
        ]
        app.push(Message(app, "Nothing was saved", reason, options))
        return
    app.toast(f"Saved {draft.path.name}")
    if then:
        then()


def save_as(app: "App", draft: ScenarioDraft, then: Action | None = None) -> None:
    usual = draft.path
    if draft.is_new:
        usual = free_path(slug(str(draft.document.data.get("title") or "")) or "scenario")
    elif draft.is_read_only:
        usual = free_path(f"my-{name_of(draft.path)}")
    write = partial(_write, app, draft, then)
    app.push(FileDialog(app, "Save the scenario as", usual, SUFFIXES, write))


def share(app: "App", draft: ScenarioDraft) -> None:
    """A pack is of the file, so that is saved first."""
    from game.ui import sharing  # It is slow to import.

    def offer() -> None:
        if source := draft.source:
            sharing.offer(app, draft.path, source)

    if draft.edited or draft.is_new:
        save(app, draft, offer)
    else:
        offer()


def leave(app: "App", draft: ScenarioDraft, close: Action) -> None:
    """Close a scene, after asking what is to become of any unsaved changes."""

    def discard() -> None:
        draft.revert()
        close()

    if not draft.edited:
        close()
        return
    options = [
        Option("cancel", "Stay"),
        Option("discard", "Drop them", discard),
        Option("save", "Save", partial(save, app, draft, close)),
    ]
    app.push(Message(app, "Save before leaving?", _UNSAVED, options))


def unsaved_words(draft: ScenarioDraft) -> str | None:
    """For ``Scene.unsaved``."""
    if not draft.edited:
        return None
    if refuge := draft.rescue():
        return f"{_UNSAVED} If you leave, they stay in {refuge}."
    return f"{_UNSAVED} They cannot be kept in {draft.refuge().parent} either."


def tell_of_refuges(app: "App", draft: ScenarioDraft) -> None:
    if earlier := [path for path in refuges_of(name_of(draft.path)) if path != draft.refuge()]:
        app.toast(f"Work that was never saved is among your scenarios, as {earlier[-1].name}")


def tell_of_clash(app: "App", draft: ScenarioDraft) -> None:
    if kept := draft.dropped_edits:
        text = (
            f"{draft.path.name} was saved by another program, which changed something that you had "
            f"changed too. The file's value now stands. Undo brings yours back"
        )
        app.tell(
            "The file has changed",
            f"{text}." if kept == draft.path else f"{text}, and it is kept in {kept}.",
        )


def _write(app: "App", draft: ScenarioDraft, then: Action | None, path: Path) -> None:
    draft.save(path)
    if then:
        then()
    tell_of_clash(app, draft)
