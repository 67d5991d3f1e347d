"""What is wrong with the scenario's files."""

from collections.abc import Sequence

from game.core.errors import Problem
from game.core.names import counted
from game.lab.problems import described
from game.ui.kit import Box, Scroll, Ui

_SIZE = 16


def draw_problems(
    ui: Ui, room: Box, problems: Sequence[Problem], scroll: Scroll, stale: bool
) -> None:
    """A panel at the top of the room. If ``stale``, the last good version is showing."""
    theme, text = ui.theme, described(problems)
    width = min(860, room.w - 24)
    height = ui.height_of(text, width - 50, _SIZE)
    box = Box(room.centre[0] - width / 2, room.y + 12, width, min(room.h * 0.6, height + 84))
    ui.panel(box, theme.sunken, theme.bad, 2, shadow=True)
    head, body = box.inset(18, 10).cut_top(28)
    ui.heading(f"{counted(len(problems), 'problem')} in the files", head, 19, theme.bad)
    advice = "Mend it and save: the lab is watching."
    if stale:
        advice = f"The last good version is showing. {advice}"
    line, body = body.cut_top(22, 6)
    ui.text(advice, line, 15, theme.dim, "body")
    with ui.scrolling("problems", body, scroll, height) as page:
        ui.paragraph(text, page, _SIZE)
