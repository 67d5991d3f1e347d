"""Choosing the team before a case."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from game import library
from game.core.errors import ContentError
from game.core.names import counted, listed
from game.core.source import Source
from game.hellboy import Hellboy
from game.hellboy.text.cards import rules_text
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.hellboy import style, tooltips
from game.ui.kit import Box, Ui, game_pieces, widgets

_FEWEST, _MOST = 2, 4


class TeamDialog(Dialog):
    def __init__(self, app: App, source: Source, done: Callable[[Source], object]) -> None:
        super().__init__(app)
        self.source = source
        self.defs = cast(Hellboy, library.compile_rules(source)).defs
        self.team = set(self.defs.case.team)
        self._done = done

    def draw(self, ui: Ui) -> None:
        agents = self.defs.parts.agents
        body = self.frame(ui, "Choose the team", 56 + 250 * max(3, len(agents)), 640)
        row, body = body.cut_bottom(48, 10)
        note, body = body.cut_bottom(26, 8)
        words = "Two to four agents. A larger team meets more enemies, and a hardier boss."
        ui.text(words, note, 16, ui.theme.dim, "body", "centre")
        for cell, name in zip(body.columns(len(agents), 10), agents, strict=True):
            self._draw_agent(ui, cell, name)
        refusal = None if _FEWEST <= len(self.team) <= _MOST else "a team is two to four agents"
        send = Option(
            "send", f"Send {counted(len(self.team), 'agent')}", self._send, refusal=refusal
        )
        self.buttons(ui, row, [Option("cancel", "Cancel"), send])

    def _draw_agent(self, ui: Ui, box: Box, name: str) -> None:
        defs, theme, chosen = self.defs, ui.theme, name in self.team
        card = defs.parts.agents[name]
        toggle = partial(self.team.symmetric_difference_update, {name})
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
        picture, rest = rest.inset(12, 0).cut_top(116, 2)
        game_pieces.token(ui, picture.centre, 56, name, style.BONE, opacity=1 if chosen else 0.5)
        title, rest = rest.cut_top(30)
        ui.text(card.name.upper(), title, 21, face="heavy", align="centre")
        story, rest = rest.cut_top(66, 2)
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
        ui.paragraph(gear, rest, 15, theme.dim)

    def _send(self) -> None:
        team = [name for name in self.defs.parts.agents if name in self.team]
        try:
            self._done(library.changed(self.source, {"team": team}))
        except ContentError as error:
            self.app.tell("This team cannot take the case", str(error))
