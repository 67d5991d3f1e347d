"""Before a game: how many heroes play, and what each carries and knows."""

from collections.abc import Callable
from functools import partial
from typing import cast

from game import library
from game.conan import Conan
from game.conan.definitions import Item
from game.conan.queries.sheet_facts import burden, knows_spells
from game.core.errors import ContentError
from game.core.names import listed
from game.core.source import Source
from game.ui.app import App
from game.ui.conan.cards import draw_badge
from game.ui.conan.tooltips import Tooltips
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, game_pieces, widgets

_ACROSS = 10
_CARD = 112
_HEADING = 30


def _is_equipment(item: Item) -> bool:
    """As opposed to what a scenario is played for, such as a crown or a key."""
    return any((item.melee, item.ranged, item.guard, item.armor, item.heals, item.explodes))


class LoadoutDialog(Dialog):
    def __init__(self, app: App, source: Source, done: Callable[[Source], object]) -> None:
        super().__init__(app)
        rules = cast(Conan, library.compile_rules(source))
        self.source = source
        self.defs = rules.defs
        self.entries = self.defs.scenario.heroes
        self.chosen = 0
        self._done = done
        self._tooltips = Tooltips(rules.reference())
        self._scroll = Scroll()
        self._reset()

    def draw(self, ui: Ui) -> None:
        foot, body = self.frame(ui, "Heroes and equipment", 1080, 780).cut_bottom(46, 12)
        head, body = body.cut_top(46, 8)
        self._draw_party(ui, head)
        line, body = body.cut_top(24, 2)
        ui.text(self._burden(), line, 16)
        ui.text("Click a card to take it or put it back", line, 15, ui.theme.dim, "body", "right")
        entry, defs = self.entries[self.chosen], self.defs
        every = defs.components.items
        items = [key for key in every if _is_equipment(defs.items[key]) or key in entry.carries]
        shelves = [("Items", items, self.carries[self.chosen])]
        if knows_spells(defs, entry.hero):
            shelves.append(("Spells", list(defs.spells), self.spells[self.chosen]))
        heights = [_HEADING + (_CARD + 6) * -(-len(cards) // _ACROSS) for _, cards, _ in shelves]
        with ui.scrolling("shelves", body, self._scroll, sum(heights)) as page:
            rest = page
            for shelf, height in zip(shelves, heights, strict=True):
                box, rest = rest.cut_top(height)
                self._draw_shelf(ui, box, *shelf)
        options = [Option("cancel", "Cancel"), Option("reset", "Undo changes", self._reset)]
        self.buttons(ui, foot, [*options, Option("done", "Done", self._finish)])

    def choose(self, option: Option) -> None:
        """It stays open after an undo, and after a choice that the scenario refuses."""
        (option.action or self.close)()

    def _reset(self) -> None:
        self._resize(len(self.defs.party))
        self.carries = [list(entry.carries) for entry in self.entries]
        self.spells = [list(entry.spells) for entry in self.entries]

    def _resize(self, party: int) -> None:
        self.party, self.chosen = party, min(self.chosen, party - 1)

    def _draw_party(self, ui: Ui, box: Box) -> None:
        scenario = self.defs.scenario
        if len(self.entries) > 1 and (scenario.party or scenario.setups):
            sizes = {size: str(size) for size in range(1, len(self.entries) + 1)}
            picker, box = box.cut_right(min(box.w / 2, 70 + 42 * len(sizes)), 16)
            label, picker = picker.cut_left(64, 6)
            ui.text("Heroes", label, 16, align="right")
            widgets.choice(ui, "party", picker.inset(0, 4), sizes, self.party, self._resize)
        cells = box.columns(max(4, self.party), 6)
        for number, (entry, cell) in enumerate(
            zip(self.entries[: self.party], cells, strict=False)
        ):
            pick = partial(setattr, self, "chosen", number)
            tip = self._tooltips.tip(entry.hero, "Heroes")
            widgets.tile(ui, f"hero:{entry.hero}", cell, pick, number == self.chosen, tip=tip)
            face, name = cell.inset(8, 0).cut_left(34, 8)
            game_pieces.token(ui, face.centre, 17, entry.hero, ui.theme.heroes)
            ui.text(self.defs.name(entry.hero), name, 17)

    def _burden(self) -> str:
        hero = self.entries[self.chosen].hero
        load, movement, skills = burden(self.defs, hero, self.carries[self.chosen])
        costs = [*([f"{movement} movement"] if movement else []), *map(self.defs.name, skills)]
        words = f"Load {load} of {self.defs.components.sheets[hero].max_load}"
        return f"{words}, which costs {listed(costs)}" if costs else words

    def _draw_shelf(
        self, ui: Ui, box: Box, section: str, cards: list[str], held: list[str]
    ) -> None:
        head, box = box.cut_top(_HEADING)
        used = ui.heading(section, head, 18)
        if section == "Items":
            ui.text("with the load of each", head.cut_left(used, 8)[1], 15, ui.theme.dim, "body")
        hero = self.entries[self.chosen].hero
        most = self.defs.components.sheets[hero].max_load
        carried = burden(self.defs, hero, self.carries[self.chosen]).load
        for number, key in enumerate(cards):
            row = Box(box.x + 3, box.y + number // _ACROSS * (_CARD + 6), box.w - 3, _CARD)
            cell, taken = row.columns(_ACROSS, 7)[number % _ACROSS], key in held
            load = self.defs.items[key].load if section == "Items" else 0
            heavy = not taken and carried + load > most
            hot = ui.spot(
                f"{section.lower()}:{key}",
                cell,
                partial(held.remove if taken else held.append, key),
                tip=partial(self._tooltips.tip, key, section),
                refusal=f"that would pass a load of {most}" if heavy else None,
            )
            game_pieces.card(ui, cell, key, self.defs.name(key), taken, dim=not (taken or hot))
            if load:
                draw_badge(ui, (cell.x + 14, cell.y + 14), str(load))
            if taken:
                x, y = cell.right - 14, cell.y + 14
                ui.disc((x, y), 11, ui.theme.accent, ui.theme.ink)
                ui.line([(x - 5, y), (x - 1.5, y + 4), (x + 5, y - 4)], ui.theme.ink, 2.6)

    def _finish(self) -> None:
        changes: dict[str, object] = {}
        if self.party != len(self.defs.party):
            changes["party"] = self.party
        for number, entry in enumerate(self.entries):
            spells = self.spells[number]
            running = [spell for spell in entry.already_cast if spell in spells]
            wanted = {"carries": self.carries[number], "spells": spells, "already_cast": running}
            changes |= {
                f"heroes.{number}.{key.replace('_', '-')}": cards
                for key, cards in wanted.items()
                if cards != getattr(entry, key)
            }
        try:
            source = library.changed(self.source, changes)
        except ContentError as error:
            self.app.tell("The scenario does not allow that", str(error))
            return
        self.close()
        if changes:
            self._done(source)
