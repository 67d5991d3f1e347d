"""The list of moments. The chosen one opens, to say more and to be watched."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.names import sentence
from game.review import Moment
from game.ui.kit import Box, Scroll, Ui, widgets
from game.ui.kit.theme import Face
from game.ui.review.badges import WORDS, colour_of, draw_badge

if TYPE_CHECKING:
    from game.ui.review.scene import ReviewScene

_PADDING = 10
_KICKER = 26
_STYLES: dict[str, tuple[float, Face]] = {
    "headline": (17, "bold"),
    "detail": (15.5, "body"),
    "advice": (15.5, "body"),
    "evidence": (14, "italic"),
}
_BUTTONS = 34
_HOW = "Pick a moment to see it on the board, or drag along the graph."
_POINTS = "A point is 1% of the chance to win, when veteran bots play on for both sides."


class MomentsPanel:
    def __init__(self, scene: "ReviewScene") -> None:
        self._scene = scene
        self.scroll = Scroll()

    def draw(self, ui: Ui, box: Box) -> None:
        scene = self._scene
        ui.panel(box)
        ui.spot("moments", box, focusable=False)
        head, body = box.inset(10, 8).cut_top(30, 6)
        ui.heading("What decided it" if scene.is_over else "The game so far", head.inset(2, 0), 20)
        foot, body = body.cut_bottom(42, 6)
        self._draw_status(ui, foot.inset(2, 0))
        width = body.w - 12
        heights = [self._height(ui, moment, width) for moment in scene.moments]
        with ui.scrolling(
            "moment-list", body, self.scroll, sum(heights) + 6 * len(heights)
        ) as rest:
            rest = rest._replace(w=width if self.scroll.limit else body.w)
            for number, (moment, height) in enumerate(zip(scene.moments, heights, strict=True), 1):
                row, rest = rest.cut_top(height, 6)
                self._draw_moment(ui, row, width, number, moment)
            if scene.moments and not scene.chosen:
                ui.paragraph(_HOW, rest.inset(4, 2), 14.5, ui.theme.dim, "italic")

    def _draw_status(self, ui: Ui, box: Box) -> None:
        theme, review = ui.theme, self._scene.review
        if failure := self._scene.job.failure:
            ui.paragraph("The review stopped early.", box, 15, theme.bad)
            ui.spot("failure", box, tip=failure)
        elif review and review.progress == 1:
            ui.paragraph(_POINTS, box, 13.5, theme.dim)
        else:
            words, bar = box.cut_top(26)
            stage = review.stage if review else "Reading the game"
            ui.text(f"{stage}…", words, 15, theme.dim, "italic")
            widgets.progress(ui, bar._replace(h=8), review.progress if review else 0)

    def _paragraphs(self, moment: Moment) -> list[tuple[str, str]]:
        found = [("headline", self._scene.headline(moment)), ("detail", sentence(moment.detail))]
        if moment == self._scene.chosen:
            found += [("advice", moment.advice and f"Better: {moment.advice}")]
            found += [("evidence", moment.evidence)]
        return [(kind, text) for kind, text in found if text]

    def _height(self, ui: Ui, moment: Moment, width: float) -> float:
        width -= 2 * _PADDING
        text = sum(
            ui.height_of(words, width, *_STYLES[kind]) + 4
            for kind, words in self._paragraphs(moment)
        )
        return 14 + _KICKER + text + (_BUTTONS + 6 if moment == self._scene.chosen else 0)

    def _draw_moment(self, ui: Ui, box: Box, width: float, number: int, moment: Moment) -> None:
        scene, theme = self._scene, ui.theme
        chosen = moment == scene.chosen
        click = partial(scene.choose, moment)
        widgets.tile(ui, f"moment:{number}", box, click, chosen, key=str(number))
        kicker, rest = box.inset(_PADDING, 7).cut_top(_KICKER)
        badge, kicker = kicker.cut_left(22, 8)
        draw_badge(ui, badge.centred(22), number, moment.cause, chosen)
        ui.text(WORDS[moment.cause], kicker, 14, colour_of(theme, moment.cause))
        ui.text(f"{scene.table.turn_word} {moment.turn}", kicker, 14, theme.dim, align="right")
        colours = {"advice": theme.good, "evidence": theme.dim}
        rest = rest._replace(w=width - 2 * _PADDING)
        for kind, words in self._paragraphs(moment):
            size, face = _STYLES[kind]
            rest = rest.moved(0, ui.paragraph(words, rest, size, colours.get(kind), face) + 4)
        if chosen:
            self._draw_buttons(ui, box.inset(_PADDING).cut_bottom(_BUTTONS)[0], moment)

    def _draw_buttons(self, ui: Ui, box: Box, moment: Moment) -> None:
        scene = self._scene
        cells = box.columns(2 if moment.better else 1, 6)
        widgets.button(
            ui, "watch", cells[0], "What happened", scene.watch, size=15, key="w",
            tip="Play it on the board (W)",
        )  # fmt: skip
        if moment.better:
            widgets.button(
                ui, "better", cells[1], "The better line", scene.show_better, size=15, key="g",
                selected=scene.imagining, tip="Play it on the board, with dice of its own (G)",
            )  # fmt: skip
