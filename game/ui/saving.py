"""Where the client keeps games: autosaves and named saves in the user's folder."""

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content.data_folders import shipped, user_folder
from game.content.scenarios import find_scenario
from game.core.errors import ContentError
from game.core.game import Step
from game.core.names import slug
from game.core.saves import Header, read_header, write_save
from game.core.source import Source
from game.core.storage import is_reserved
from game.record import Aid, add_result, note_aids, result_of

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play import Session

_AUTOSAVES_KEPT = 30


class Saved(NamedTuple):
    path: Path
    when: float
    header: Header | ContentError


def saves_folder() -> Path:
    return user_folder() / "saves"


def autosaves_folder() -> Path:
    return user_folder() / "autosaves"


def named_path(name: str) -> Path:
    stem = slug(name)[:60] or "game"
    return saves_folder() / f"{stem}{'-game' if is_reserved(stem) else ''}.json"


def newest_first(folder: Path) -> list[tuple[float, Path]]:
    found = []
    with suppress(OSError):
        for path in folder.glob("[!.]*.json"):
            with suppress(OSError):  # Another copy of the game may be pruning.
                found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def described(when: float, path: Path) -> Saved:
    try:
        return Saved(path, when, read_header(path))
    except ContentError as error:
        return Saved(path, when, error)


def aids_of(header: Header) -> set[str]:
    aids = header.notes.get("aids")
    return {aid for aid in aids if isinstance(aid, str)} if isinstance(aids, list) else set()


def first_aids(origin: str, source: Source) -> set[str]:
    """A designer's copy of a shipped scenario, under the same name, earns none of its medals."""
    ours = shipped("scenarios")
    is_copy = not find_scenario(origin).resolve().is_relative_to(ours.resolve())
    return {Aid.EDITED} if is_copy and (ours / f"{source.name}.yaml").exists() else set()


def when_in(game: str, turn: int) -> str:
    """As that game's table words it. The menu cannot wait for a table to load."""
    return f"{'round' if game == 'hellboy' else 'turn'} {turn}"


def save(session: "Session", path: Path, name: str = "") -> None:
    """Raises OSError, leaving any earlier file as it was."""
    notes = {"players": session.players, "aids": sorted(session.aids), "name": name}
    write_save(session.game, path, {key: value for key, value in notes.items() if value})


def keep_result(app: "App", session: "Session") -> None:
    """Enter a finished game in the record."""
    if result := result_of(session.game, session.players, session.aids):
        try:
            add_result(result)
        except OSError as error:
            reason = error.strerror or "another copy of the game is holding it"
            app.toast(f"This game cannot be added to your record: {reason}", bad=True)


class Autosave:
    """Each sitting has a file of its own, so two copies of the game never share one."""

    def __init__(self, session: "Session") -> None:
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
