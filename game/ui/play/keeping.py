"""Keeps a game in play: its autosave, a save under a name, and its result."""

import os
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.game import Step
from game.core.names import slug
from game.core.saves import write_save
from game.record import Aid, add_result, note_aids, result_of
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.play.session import Session
from game.ui.saving import autosaves_folder, named_path, newest_first, saves_folder, when_in

_AUTOSAVES_KEPT = 30


def save(session: Session, path: Path, name: str = "") -> None:
    """Raises OSError, leaving any earlier file as it was."""
    notes = {"players": session.players, "aids": sorted(session.aids), "name": name}
    write_save(session.game, path, {key: value for key, value in notes.items() if value})


def ask_to_save(app: App, session: Session) -> None:
    def write(name: str, path: Path) -> None:
        try:
            save(session, path, name)
        except OSError as error:
            app.tell(
                "The game was not saved", f"{path}: {error.strerror}. No save has been harmed."
            )
        else:
            app.toast(f"Saved as “{name}”")

    def named(name: str) -> None:
        path = named_path(name)
        if any(path == there for _, there in newest_first(path.parent)):
            question = f"There is already a save called {path.stem}."
            app.confirm("Replace it?", question, "Replace", partial(write, name, path))
        else:
            write(name, path)

    game = session.game
    about = game.rules.about
    suggestion = f"{about.title}, {when_in(about.game, game.state.turn)}"
    app.push(Question(app, "Save as", suggestion, named, "Save"))


def keep_result(app: App, session: Session) -> None:
    """Enter a finished game in the record."""
    if result := result_of(session.game, session.players, session.aids):
        try:
            add_result(result)
        except OSError as error:
            reason = error.strerror or "another copy of the game is holding it"
            app.toast(f"This game cannot be added to your record: {reason}", bad=True)


class Autosave:
    """Each sitting has a file of its own, so two copies of the game never share one."""

    def __init__(self, session: Session) -> None:
        self.session = session
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
        self.path = autosaves_folder() / f"{slug(session.game.rules.about.title)[:40]}-{stamp}.json"
        self._written = self._position()
        self._spare: Path | None = None
        self._earlier: tuple[float, Path] | None = None

    def follows(self, path: Path) -> None:
        """The game was opened from there. If that is an autosave, this one takes its place."""
        found = newest_first(self.path.parent)
        self._earlier = next((each for each in found if each[1] == path), None)

    def write(self) -> str | None:
        """Save if anything has happened. Returns what the player must be told, if it failed."""
        position, game = self._position(), self.session.game
        if not game.outcome:
            note_aids(game.source.name, game.seed, self.session.aids - {Aid.EDITED})
        if position == self._written or not (position[0] or self._written[0]):
            return None
        try:
            save(self.session, self.path)
        except OSError as error:
            spare = self._write_spare()
            elsewhere = f"It is in {spare} instead." if spare else "Earlier saves are unharmed."
            trouble = (
                f"The game cannot be saved in {self.path.parent}: {error.strerror}. {elsewhere}"
            )
            print(trouble, file=sys.stderr)  # The window may be closing.
            return trouble
        self._written = position
        found = newest_first(self.path.parent)
        # One that has been written since belongs to another copy of the game.
        replaced = [each for each in found if each == self._earlier]
        for _, old in (*replaced, *found[_AUTOSAVES_KEPT + len(replaced) :]):
            with suppress(OSError):
                old.unlink()
        return None

    def rescue(self) -> Path | None:
        """Save apart from the autosave, which the error may not have touched."""
        self._written = self._position()
        path = saves_folder() / f"rescued-{self.path.name}"
        try:
            save(self.session, path, "Rescued after an error")
        except OSError:
            return self._write_spare()
        return path

    def _position(self) -> tuple[list[Step], dict[str, str], set[str]]:
        session = self.session
        return list(session.game.history), dict(session.players), set(session.aids)

    def _write_spare(self) -> Path | None:
        try:
            self._spare = self._spare or Path(tempfile.mkdtemp(prefix="yogah-")) / self.path.name
            save(self.session, self._spare)
        except OSError:
            return None
        return self._spare
