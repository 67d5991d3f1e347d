"""A drawn card, held up over the table. Whatever is being animated waits for it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.hellboy.definitions import Definitions
from game.hellboy.events import CARD_KINDS
from game.hellboy.schema.components import Card
from game.hellboy.text.cards import GOAL, rules_lines, rules_text
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.hellboy import style
from game.ui.kit import Box, Colour, Ui, widgets
from game.ui.kit.theme import Face

Drawn = tuple[str, str]
"""A section and a card in it."""

_WIDTH, _WIDE = 400, 580
_MOST_LETTERS = 480
"""On a card of the usual width."""
_LETTERS_A_SECOND = 26


class _Passage(NamedTuple):
    words: str
    size: float = 17
    colour: Colour = style.INK
    face: Face = "bold"
    gap: float = 6


def _passages(defs: Definitions, section: str, card: Card) -> list[_Passage]:
    """Goals and rules stand out, since the game itself carries out the rest."""
    lines = rules_lines(defs, card)
    if section == "roads":  # It is shown only once it has been taken.
        lines = [line for line in lines if line.title != GOAL]
    has_goal = any(line.title == GOAL for line in lines)
    passages = [_Passage(card.text, 17, style.FADED_INK, "italic")]
    for text, title in lines:
        passages.append(_Passage(title.upper(), 14, style.BLOOD, "heavy", -1))
        passages.append(
            _Passage(text, 16, face="body") if has_goal and not title else _Passage(text)
        )
    passages.append(_Passage(card.ruling and f"House: {card.ruling}", 14, style.BLOOD, "body"))
    return [passage for passage in passages if passage.words]


class CardDialog(Dialog):
    """A timed one goes by itself once it could have been read, unless the pointer rests on it."""

    def __init__(self, app: App, defs: Definitions, cards: Sequence[Drawn], timed: bool) -> None:
        super().__init__(app)
        self.defs = defs
        self.cards = list(cards)
        self.timed = timed
        self._age = 0.0
        self._letters: dict[Drawn, int] = {}
        self._pointer = app.ui.pointer
        self._kept: tuple[object, Surface, Box] | None = None
        """The screen with the card on it, since only the timer moves."""

    @property
    def busy(self) -> bool:
        return self.timed and not self._held

    @property
    def _held(self) -> bool:
        ui = self.app.ui
        return ui.hot == "card" and ui.pointer != self._pointer

    @property
    def _seconds(self) -> float:
        if (drawn := self.cards[0]) not in self._letters:
            card = self.defs.cards[drawn[0]][drawn[1]]
            self._letters[drawn] = len(card.text + rules_text(self.defs, card))
        return 2 + self._letters[drawn] / _LETTERS_A_SECOND

    def update(self, seconds: float) -> None:
        if self.busy:
            self._age += seconds * self.app.settings.speed**0.5
            self.app.ui.again(0.05)
            if self._age >= self._seconds:
                self.turn_over()

    def turn_over(self) -> None:
        self._age = 0
        if self.cards[1:]:
            del self.cards[0]
            self.app.redraw()
        else:
            self.close()

    def hides_all(self, ui: Ui) -> bool:
        return self._kept is not None and self._kept[0] == self._look(ui)

    def draw(self, ui: Ui) -> None:
        if self._kept and self.hides_all(ui):
            _, screen, box = self._kept
            ui.surface.blit(screen)
        else:
            box, self._kept = self._draw_card(ui), None
            if self.timed and not ui.behind:
                self._kept = (self._look(ui), ui.surface.copy(), box)
        ui.spot("continue", ui.box, self.turn_over, key="return space", focusable=False)
        ui.spot("card", box, self.turn_over, focusable=False)
        self._draw_foot(ui, Box(box.x, box.bottom + 12, box.w, 34))

    def _look(self, ui: Ui) -> object:
        return ui.box, ui.scale, self.cards[0]

    def _draw_card(self, ui: Ui) -> Box:
        section, name = self.cards[0]
        card = self.defs.cards[section][name]
        passages = _passages(self.defs, section, card)
        wordy = sum(len(passage.words) for passage in passages) > _MOST_LETTERS
        width = _WIDE if wordy else _WIDTH
        heights = [
            ui.height_of(words, width - 44, size, face) + gap
            for words, size, _, face, gap in passages
        ]
        art = max(0, min(230, ui.box.h - sum(heights) - 190))
        box = ui.box.centred(width, sum(heights) + art + 108).moved(0, -24)
        ui.fill(ui.box, (0, 0, 0, 165))
        style.paper(ui, box)
        band, rest = box.inset(10).cut_top(30)
        ui.fill(band, style.INK if section in ("case", "roads", "encounters") else style.BLOOD)
        ui.text(CARD_KINDS[section].upper(), band.inset(12, 0), 16, face="heavy")
        if card.source == "house":
            style.house_stamp(ui, band.inset(10, 0), style.BONE)
        else:
            ui.text(f"From the {card.source}", band.inset(12, 0), 14, align="right")
        picture, rest = rest.cut_top(art, 4)
        style.card_art(ui, picture, section, name)
        title, rest = rest.inset(12, 0).cut_top(42, 2)
        ui.text(card.name, title, 26, style.INK, "heavy")
        for (words, size, colour, face, _), height in zip(passages, heights, strict=True):
            ui.paragraph(words, rest, size, colour, face)
            rest = rest.moved(0, height)
        return box

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        more = len(self.cards) - 1
        words = f"Next ({more} more)" if more else "Continue"
        widgets.button(ui, "next-card", box, words, self.turn_over)
        if self.timed:
            bar = box.inset(2).cut_bottom(3)[0]
            ui.fill(bar._replace(w=bar.w * max(0, 1 - self._age / self._seconds)), style.RED)


def show_cards(app: App, defs: Definitions, cards: Sequence[Drawn], timed: bool = False) -> None:
    """They queue behind any that is being shown."""
    if isinstance(showing := app.scene, CardDialog):
        showing.cards += cards
        showing.timed &= timed
    else:
        app.push(CardDialog(app, defs, cards, timed))
