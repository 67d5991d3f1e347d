"""Preparing a case: the team, its gear, the difficulty and the Unexpected Threat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from game import library
from game.core.errors import ContentError
from game.core.names import counted, listed
from game.core.source import Source
from game.hellboy import Hellboy
from game.hellboy.checks import TEAM_SIZES
from game.hellboy.definitions import Definitions
from game.hellboy.text.cards import rule_text, rules_text
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.hellboy import style, tooltips
from game.ui.hellboy.gear_page import draw_gear
from game.ui.kit import Box, Scroll, Ui, game_pieces, widgets

_TEAM, _GEAR, _TERMS = "team", "gear", "terms"


class SetupDialog(Dialog):
    def __init__(self, app: App, source: Source, done: Callable[[Source], object]) -> None:
        super().__init__(app)
        self.source = source
        """With every choice so far, but for a team of the wrong size."""
        self.team = set(self.defs.case.team)
        self.page = _TEAM
        self._done = done
        self._scroll = Scroll()

    @property
    def defs(self) -> Definitions:
        return cast(Hellboy, library.compile_rules(self.source)).defs

    def draw(self, ui: Ui) -> None:
        defs = self.defs
        body = self.frame(ui, "Prepare the case", 56 + 260 * max(4, len(defs.parts.agents)), 700)
        row, body = body.cut_bottom(48, 10)
        tabs, body = body.cut_top(36, 10)
        pages = {_TEAM: "Team", _GEAR: "Requisition", _TERMS: "Difficulty and threat"}
        if not defs.case.budget:
            del pages[_GEAR]
        tabs = tabs.centred(220 * len(pages), tabs.h)
        widgets.choice(ui, "page", tabs, pages, self.page, partial(setattr, self, "page"))
        if self.page == _TEAM:
            self._draw_team(ui, body)
        elif self.page == _GEAR:
            draw_gear(ui, body, defs, self._scroll, lambda gear: self._change(requisition=gear))
        else:
            self._draw_terms(ui, body)
        refusal = None if len(self.team) in TEAM_SIZES else "a team is two to four agents"
        words = f"Send {counted(len(self.team), 'agent')}"
        send = Option("send", words, lambda: self._done(self.source), refusal=refusal)
        self.buttons(ui, row, [Option("cancel", "Cancel"), send])

    def _change(self, **changes: Any) -> bool:
        try:
            self.source = library.changed(self.source, changes)
        except ContentError as error:
            self.app.tell("The case cannot be taken on so", str(error))
            return False
        return True

    def _recruit(self, name: str) -> None:
        """The gear is chosen afresh, since the budget has changed."""
        team = [each for each in self.defs.parts.agents if each in self.team ^ {name}]
        if len(team) not in TEAM_SIZES or self._change(team=team, requisition={}):
            self.team = set(team)

    def _draw_team(self, ui: Ui, box: Box) -> None:
        agents = self.defs.parts.agents
        note, box = box.cut_bottom(24, 6)
        words = "Two to four agents. A larger team meets more enemies, and a hardier boss."
        ui.text(words, note, 16, ui.theme.dim, "body", "centre")
        for cell, name in zip(box.columns(len(agents), 10), agents, strict=True):
            self._draw_agent(ui, cell, name)

    def _draw_terms(self, ui: Ui, box: Box) -> None:
        defs = self.defs
        case, parts = defs.case, defs.parts
        top, bottom = box.rows(2, 12)
        for cell, name in _cells(ui, top, "Difficulty", list(parts.difficulties)):
            card, pick = parts.difficulties[name], {"difficulty": name, "requisition": {}}
            words = rules_text(defs, card)
            self._draw_term(ui, cell, name, card.name, words, name == case.difficulty, pick)
        if not parts.threats:
            return
        depth = counted(defs.numbers.chosen_threat_within, "card")
        threats: dict[Any, tuple[str, str, str]] = {
            False: ("none", "None", "No threat joins the Deck of Doom."),
            True: ("unseen", "Unseen", "The printed rule: one at random, anywhere in the deck."),
        }
        threats |= {
            name: (name, card.name, f"{defs.name(card.boss)} comes within the first {depth}.")
            for name, card in parts.threats.items()
        }
        title = "Unexpected Threat (to choose one is a house rule)"
        for cell, value in _cells(ui, bottom, title, list(threats)):
            chosen = value == case.unexpected_threat
            self._draw_term(ui, cell, *threats[value], chosen, {"unexpected-threat": value})

    def _draw_term(
        self,
        ui: Ui,
        box: Box,
        name: str,
        title: str,
        words: str,
        chosen: bool,
        pick: dict[str, Any],
    ) -> None:
        widgets.tile(ui, f"term:{name}", box, partial(self._change, **pick), chosen)
        foot, art = box.inset(6).cut_bottom(96, 4)
        ui.fill(art, style.INK)
        opacity = 1 if chosen else 0.45
        if name in ("none", "unseen"):
            ui.picture(
                "pieces/card-back", art.inset(4), opacity=0.12 if name == "none" else opacity
            )
        else:
            ui.picture(f"cards/{name}", art, cover=True, opacity=opacity)
        head, foot = foot.inset(4, 0).cut_top(26, 2)
        ui.text(title, head.cut_right(50)[1], 19, style.RED if chosen else None, "heavy")
        if (card := self.defs.parts.difficulties.get(name)) and card.source == "house":
            style.house_stamp(ui, head, ui.theme.faint)
        with ui.clipped(foot):
            ui.paragraph(words, foot, 14.5, ui.theme.dim)

    def _draw_agent(self, ui: Ui, box: Box, name: str) -> None:
        defs, theme, chosen = self.defs, ui.theme, name in self.team
        card = defs.parts.agents[name]
        toggle = partial(self._recruit, name)
        rules = [
            f"{defs.gear_name(a)}: {rules_text(defs, defs.parts.actions[a])}" for a in card.actions
        ]
        tip = tooltips.card_tip(defs, card)
        tip = replace(tip, text="\n".join([tip.text, *rules]), note="", width=440)
        widgets.tile(ui, f"recruit:{name}", box, toggle, chosen, tip=tip)
        band, rest = box.inset(2).cut_top(28, 10)
        ui.fill(band, style.BLOOD if chosen else theme.sunken)
        style.caption(ui, band.inset(10, 0), "On the case" if chosen else "In reserve", theme.text)
        if card.source == "house":
            style.house_stamp(ui, band.inset(8, 0), style.BONE)
        picture, rest = rest.inset(12, 0).cut_top(84, 0)
        game_pieces.token(ui, picture.centre, 40, name, style.BONE, opacity=1 if chosen else 0.5)
        title, rest = rest.cut_top(30)
        ui.text(card.name.upper(), title, 21, face="heavy", align="centre")
        story, rest = rest.cut_top(60, 0)
        with ui.clipped(story):
            ui.paragraph(card.text, story, 15, theme.dim, "italic", "centre")
        for skill in card.skills:
            line, rest = rest.cut_top(22, 2)
            ui.text(skill.title(), line, 15)
            game_pieces.dice(
                ui, line.cut_right(72)[0], [die.id for die in defs.pool(name, skill, 0)]
            )
        line, rest = rest.cut_top(22, 4)
        ui.text("Wound slots", line, 15)
        ui.text(str(card.slots), line.cut_right(72)[0], 16, face="heavy", align="centre")
        gear = listed([defs.gear_name(means) for means in (*card.actions, *card.carries)])
        always = [rule_text(defs, rule, titled=True) for rule in card.rules]
        with ui.clipped(rest):
            ui.paragraph("\n".join([f"{gear}.", *always]), rest, 14, theme.dim)


def _cells(ui: Ui, box: Box, title: str, options: list[Any]) -> list[tuple[Box, Any]]:
    """A captioned row, with a cell for each option."""
    head, row = box.cut_top(20, 4)
    style.caption(ui, head, title if options else "")
    return list(zip(row.columns(max(1, len(options)), 8), options, strict=False))
