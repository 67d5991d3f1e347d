"""Short messages near the top of the window, which go away by themselves."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.ui.kit import Box, Ui, clamp

Kind = Literal["news", "trouble", "refusal"]

_MOST = 3
_TOP = 96.0
_GAP = 6


class Toast(NamedTuple):
    text: str
    kind: Kind
    until: float


class Toasts:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._shown: list[Toast] = []
        self.box = Box(0, 0, 0, 0)
        """The room that they took in the last frame."""

    def __iter__(self) -> Iterator[Toast]:
        return iter(self._shown)

    def clear(self) -> None:
        self._shown = []

    def add(self, text: str, kind: Kind) -> None:
        others = [toast for toast in self._shown if toast.text != text]
        self._shown = [*others, Toast(text, kind, self.ui.now + 2.5 + len(text) / 25)][-_MOST:]

    def forget_refusals(self) -> None:
        """Once the player has done something else, they would seem to be about that."""
        self._shown = [toast for toast in self._shown if toast.kind != "refusal"]

    def draw(self, dialog: Box | None, room: Box | None) -> None:
        """In the room given; or else above any open dialog, as far as the window allows."""
        ui, theme = self.ui, self.ui.theme
        self._shown = [toast for toast in self._shown if toast.until > ui.now]
        sizes = [self._size(toast.text, room) for toast in self._shown]
        height = sum(h + _GAP for _, h in sizes)
        width = max((w for w, _ in sizes), default=0)
        top = clamp(dialog.y - height, 2, _TOP) if dialog else _TOP
        self.box = rest = (
            room._replace(h=height)
            if room
            else Box(ui.box.centre[0] - width / 2, top, width, height)
        )
        for toast, (w, h) in zip(self._shown, sizes, strict=True):
            row, rest = rest.cut_top(h, _GAP)
            box, edge = row.centred(w, h), theme.accent if toast.kind == "news" else theme.bad
            ui.panel(box, theme.sunken, edge, shadow=True)
            ui.paragraph(toast.text, box.inset(20, 10), face="bold", align="centre")
            ui.again(toast.until - ui.now)

    def _size(self, text: str, room: Box | None) -> tuple[float, float]:
        width = room.w - 40 if room else min(720, self.ui.width_of(text) + 4)
        return width + 40, self.ui.height_of(text, width, face="bold") + 20
