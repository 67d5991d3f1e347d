"""A scenario's medals, and what each is for."""

from collections.abc import Collection

from game.ai import BOTS
from game.core.names import titled
from game.core.ruleset import About
from game.record import Medal
from game.ui.kit import Box, Tip, Ui, faded

_UNEARNED = (92, 86, 84)
_TERMS = "A game with help, such as a hint or a retry, earns no medal."


def medal_words(about: About) -> dict[Medal, tuple[str, str]]:
    """The name and the task of each medal that it has."""
    if len(about.seats) > 1:
        win, hardest = "Win against a bot.", f"Win against the {BOTS[-1]}."
    elif about.difficulties:
        win, hardest = "Win.", f"Win on {titled(about.difficulties[-1])}."
    else:
        win, hardest = "Win.", "Win with the whole team on its feet."
    words = {Medal.WIN: ("Victory", win), Medal.MASTER: ("Mastery", hardest)}
    if feat := about.story.feat:
        words[Medal.FEAT] = (feat.name, feat.text)
    return words


def draw_medal(ui: Ui, box: Box, medal: Medal, earned: bool) -> None:
    square = box.centred(min(box.w, box.h))
    ui.picture(f"pieces/medal-{medal}", square, tint=None if earned else _UNEARNED)


def draw_medals(
    ui: Ui, box: Box, about: About, earned: Collection[Medal], fresh: Collection[Medal] = ()
) -> None:
    """Side by side, each with its words. The fresh ones have just been won."""
    theme, words = ui.theme, medal_words(about)
    for cell, (medal, (name, task)) in zip(box.columns(len(words), 8), words.items(), strict=True):
        has = medal in earned
        ui.rounded(cell, theme.sunken, theme.accent if medal in fresh else theme.edge)
        tip = Tip(name, task, "Earned." if has else _TERMS)
        ui.spot(f"medal:{medal}", cell, tip=tip, focusable=False)
        art, rest = cell.inset(8, 5).cut_left(min(cell.h - 10, cell.w / 4), 8)
        if medal in fresh:
            ui.glow(art.centre, art.w, faded(theme.accent, 0.6))
        draw_medal(ui, art, medal, has)
        tall = min(rest.h, 22 + ui.height_of(task, rest.w, 14))
        head, rest = rest.centred(rest.w, tall).cut_top(22)
        title = f"{name} · new" if medal in fresh else name
        ui.heading(title, head, 16, theme.accent if has else theme.dim)
        with ui.clipped(cell.inset(2)):
            ui.paragraph(task, rest, 14, theme.text if has else theme.dim)
