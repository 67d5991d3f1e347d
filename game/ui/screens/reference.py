"""The rules reference, made from the same data as the rules."""

from functools import partial
from typing import Any

from game.core.names import counted, sentence
from game.core.ruleset import About, Entry, Ruleset
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.kit import Box, Scroll, Ui, game_pieces, widgets

_SOURCES = {
    "leaflet": "From the leaflet",
    "rulebook": "From the rulebook",
    "fan": "From fans' lists",
}
_FOLDERS = {
    "Scenario": ("tokens", "marks"),
    "Heroes": ("emblems",),
    "Units": ("emblems",),
    "Skills": ("skills",),
}
_ART = 68
_TEXT = 16.5


def _picture(ui: Ui, entry: Entry) -> str:
    folders = _FOLDERS.get(entry.section, ("cards", "emblems", "skills", "marks", "pieces"))
    return next(filter(ui.gallery.find, (f"{folder}/{entry.id}" for folder in folders)), "")


def _terms(about: About) -> list[Entry]:
    """What the briefing says of the scenario, to head its section."""
    limit = f" The game lasts {counted(about.turns, 'turn')} at most." if about.turns else ""
    terms = [Entry("Scenario", "", "Objective", about.objective + limit, "")]
    if about.house:
        terms.append(Entry("Scenario", "", "Our own choices", "\n".join(about.house), "house"))
    return terms


class Reference(Dialog):
    def __init__(self, app: App, rules: Ruleset[Any]) -> None:
        super().__init__(app)
        self.entries = [*_terms(rules.about), *rules.reference()]
        self.sections = list(dict.fromkeys(entry.section for entry in self.entries))
        self._menu = Scroll()
        self._show(self.sections[0] if self.sections else "")

    @property
    def shown(self) -> list[Entry]:
        if words := self.query.casefold().split():
            texts = (
                (e, f"{e.name} {e.text} {e.ruling} {e.source}".casefold()) for e in self.entries
            )
            found = [entry for entry, text in texts if all(word in text for word in words)]
            named = [e for e in found if all(word in e.name.casefold() for word in words)]
            return sorted(named, key=lambda e: len(e.name)) + [e for e in found if e not in named]
        return [entry for entry in self.entries if entry.section == self.section]

    def draw(self, ui: Ui) -> None:
        left, body = self.frame(ui, "Rules", 1180, 860).cut_left(230, 16)
        field, left = left.cut_top(42, 10)
        widgets.text_field(ui, "search", field, self.query, self._search, "Type to search")
        with ui.scrolling("sections", left, self._menu, 42 * len(self.sections)) as page:
            page = page if self._menu.limit else page._replace(w=left.w)
            for row, section in zip(page.rows(len(self.sections), 4), self.sections, strict=True):
                chosen = section == self.section and not self.query
                show = partial(self._show, section)
                widgets.button(
                    ui, f"section:{section}", row, sentence(section), show, "flat", chosen
                )
        entries = self.shown
        if not entries:
            ui.text("Nothing matches.", body, 19, ui.theme.dim, "italic", "centre")
        heights = [self._height(ui, entry, body.w - 14) for entry in entries]
        with ui.scrolling("entries", body, self._scroll, sum(heights) + 8 * len(heights)) as rest:
            for entry, height in zip(entries, heights, strict=True):
                box, rest = rest.cut_top(height, 8)
                if box.bottom > body.y and box.y < body.bottom:
                    self._draw_entry(ui, box, entry)

    def _show(self, section: str) -> None:
        self.section = section
        self._search("")

    def _search(self, query: str) -> None:
        self.query, self._scroll = query, Scroll()

    def _height(self, ui: Ui, entry: Entry, width: float) -> float:
        art = _ART if _picture(ui, entry) else 0
        width -= 32 + (art and art + 16)
        height = 30 + ui.height_of(entry.text, width, _TEXT)
        if entry.ruling:
            height += 6 + ui.height_of(entry.ruling, width - 68, _TEXT)
        return max(art, height) + 22

    def _draw_entry(self, ui: Ui, box: Box, entry: Entry) -> None:
        theme, words = ui.theme, box.inset(16, 11)
        ui.rounded(box, theme.sunken)
        if picture := _picture(ui, entry):
            art, words = words.cut_left(_ART, 16)
            art = art._replace(h=_ART)
            if picture.startswith("emblems/"):
                game_pieces.token(ui, art.centre, _ART / 2, entry.id, theme.accent)
            elif picture.startswith("cards/"):
                ui.picture(picture, art, cover=True)
                ui.rounded(art.inset(-1), None, theme.edge, 3, 2)
            else:
                ui.picture(picture, art.inset(6))
        head, words = words.cut_top(28, 2)
        used = ui.heading(entry.name, head._replace(w=head.w - 160), 19)
        if entry.source == "house":
            widgets.house_mark(ui, head.moved(used + 12, 0))
        ui.text(_SOURCES.get(entry.source, ""), head, 14, theme.faint, "italic", "right")
        words = words.moved(0, ui.paragraph(entry.text, words, _TEXT) + 6)
        if entry.ruling:
            widgets.house_mark(ui, words._replace(h=22))
            ui.paragraph(entry.ruling, words.cut_left(68)[1], _TEXT, theme.dim)
