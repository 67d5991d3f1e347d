"""What happens after an error that nobody expected."""

import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game.content.data_folders import user_folder
from game.ui.app import App
from game.ui.dialogs import Message


class CrashDialog(Message):
    """An error while this is shown ends the program."""


def report_error(app: App, error: Exception) -> None:
    """Save any game, go back to the menu and say what happened. A second error ends the program."""
    details = "".join(traceback.format_exception(error))
    cause = details.strip().rpartition("\n")[2]
    lines = [f"Yogah met an error that it did not expect. {cause:.300}"]
    for scene in app.scenes:
        with suppress(Exception):  # The error may have left the game unfit to save.
            if path := scene.rescue():
                lines.append(f"Your work is saved in {path}")
    if log := _write_log(details):
        lines.append(f"The details are in {log}")
    print(details, *lines, sep="\n", file=sys.stderr)
    if len(app.scenes) < 2 or isinstance(app.scene, CrashDialog):
        raise SystemExit(1)
    for scene in app.scenes[:0:-1]:
        with suppress(Exception):
            scene.close()
    app.push(CrashDialog(app, "Something went wrong", "\n\n".join(lines)))


def _write_log(details: str) -> Path | None:
    path = user_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{details}\n")
    except OSError:
        return None
    return path
