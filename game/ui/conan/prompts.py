"""What is asked of the player: the banner's line, the big button, and the panel of answers."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, LEAVE, Command, make_command
from game.conan.rules.activation import Activation
from game.conan.rules.defence import Defence
from game.conan.rules.inventory import Catch, Loot
from game.conan.rules.river import EventChoice, Marching, Reinforcing
from game.conan.rules.rolls import Roll
from game.conan.rules.strikes import Attack, Cleave, LastBlow
from game.conan.rules.turns import RECOVERY, HeroesTurn, OverlordsTurn, Stances, recovery
from game.conan.state import Frame, Model
from game.core.names import counted, percent
from game.ui.conan import phrases, roll_outcomes
from game.ui.conan.book import between_activations
from game.ui.conan.forecast import forecast
from game.ui.conan.guards import Guards
from game.ui.conan.rows import BUTTON_HEIGHT, Row, button_row, text_row
from game.ui.kit import Box, Scroll, Ui, props, widgets
from game.ui.kit.spots import TipSource
from game.ui.play import Layout

if TYPE_CHECKING:
    from game.ui.conan.table import ConanTable

PANEL_WIDTH = 290
_NARROW = 216
"""For a panel that must leave every area in view."""
_TITLES: dict[type[Frame], str] = {
    Cleave: "Circular Strike",
    LastBlow: "Attack from Beyond",
    Catch: "Catch it?",
    EventChoice: "Choose an event",
    Marching: "Choose a tile",
}


class Prompts:
    def __init__(self, table: "ConanTable") -> None:
        self.table = table
        self._guards: Guards | None = None
        self._scroll = Scroll()
        self._built: tuple[object, str, list[Row]] = (None, "", [])

    def reset(self) -> None:
        self._guards, self._scroll = None, Scroll()

    def reveal(self, answer: Command) -> None:
        if isinstance(frame := self.table.state.stack[-1], Defence):
            self._guards_for(frame).reveal(answer)

    def line(self) -> str:
        table, state = self.table, self.table.state
        aim, actor = table.aim, table.offers.actor
        if aim and aim.victim:
            return f"Choose where {state.name(aim.victim)} goes. Esc cancels"
        if aim:
            means = f" for {state.name(aim.means)}" * bool(aim.means)
            return f"Choose a target{means}. Esc cancels"
        if actor:
            return f"{actor.sheet.name}: {self._advice(actor)}"
        if table.offers.of("activate") and isinstance(frame := state.stack[-1], OverlordsTurn):
            left = counted(frame.activations, "activation")
            return f"Click a tile in the River, or one of its models: {left} left"
        return table.rules.prompt(state)

    def draw(self, ui: Ui, layout: Layout) -> None:
        table = self.table
        self._draw_button(ui, layout.actions)
        if not table.live:
            return
        if self._built[0] != table.revision:
            self._built = (table.revision, *self._content())
        _, title, rows = self._built
        if rows:
            self._draw_panel(ui, layout.board, title, rows)

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        table, roll, reroll = (
            self.table,
            self.table.state.stack[-1],
            make_command("reroll", index + 1),
        )
        if not (isinstance(roll, Roll) and index < len(roll.dice)):
            return
        if reroll not in table.offers.legal:
            ui.spot(f"die:{index + 1}", box, refusal=roll.refusal(table.state, reroll))
            return
        key = str(index + 1) if index < 9 else ""
        if ui.spot(f"die:{index + 1}", box, partial(table.play, reroll), key=key):
            ui.rounded(box.inset(-2), None, ui.theme.accent, 8, 2)
        if roll.is_free(index):
            widgets.pill(ui, (box.centre[0], box.bottom - 1), "free", ui.theme.good, 12)

    def _advice(self, actor: Model) -> str:
        offers = self.table.offers
        if actor.stance == w.CAUTIOUS:
            return "resting, and can only defend in this turn"
        if actor.side == w.OVERLORD and actor.attacked:
            return "attack made, so each further step costs gems"
        if not offers.deeds:
            return "nowhere to go, and nothing to attack"
        aims = "an enemy, a chest or a card" if actor.sheet.hero else "an enemy to attack"
        return f"click an area to move, or {aims}"

    def _draw_button(self, ui: Ui, box: Box) -> None:
        table, state = self.table, self.table.state
        frame, legal = state.stack[-1], table.offers.legal
        orders: tuple[Command, ...] = (END,)
        label, refusal = "End turn", None
        if not table.live:
            refusal = "wait for your decision"
        elif isinstance(frame, Activation):
            turn = between_activations(state)
            if turn and turn.stack[-1].options(turn) == [END]:
                orders = (END, END)
            else:
                label = "End activation"
        elif isinstance(frame, Reinforcing):
            label = "Finish reinforcing"
        elif END not in legal:
            refusal = f"first: {frame.prompt(state)}"
        click = partial(table.give, *orders)
        widgets.button(ui, "end", box, label, click, "primary", size=19, key="e", refusal=refusal)

    def _draw_panel(self, ui: Ui, board: Box, title: str, rows: list[Row]) -> None:
        """Just above the dice, so that a roll and its answers are seen together."""
        tray, room = self.table.tray, board.inset(10)
        if tray.rolls:
            room = room._replace(h=tray.box.y - 8 - room.y)
        content = sum(row.height + 4 for row in rows)
        kind = self.table.delegation()
        height = min(room.h, content + 48 + 26 * bool(kind))
        leftward = tray.rolls and tray.box.centre[0] < board.centre[0]
        width = _NARROW if self.table.offers.of("reinforce") else PANEL_WIDTH
        box = (room.cut_left if leftward else room.cut_right)(width)[0].cut_bottom(height)[0]
        ui.panel(box, ui.theme.sunken, ui.theme.side(self.table.state.seat), 1.6, shadow=True)
        ui.spot("prompt", box)
        head, body = box.inset(10, 8).cut_top(28, 4)
        ui.heading(title, head.inset(2, 0), 18)
        if kind:
            foot, body = body.cut_bottom(24, 2)
            widgets.button(
                ui, "always-delegate", foot, "Always let the computer decide",
                partial(self._always, kind[0]), "flat", size=13,
                tip=f"The veteran bot will decide {kind[1]} for you. Settings turns this off.",
            )  # fmt: skip
        with ui.scrolling("answers", body, self._scroll, content - 1) as page:
            rest = page._replace(w=page.w if self._scroll.limit else body.w)
            for row in rows:
                cell, rest = rest.cut_top(row.height, 4)
                row.draw(ui, cell)

    def _always(self, switch: str) -> None:
        self.table.app.flip(switch, True)
        self.table.app.toast("The veteran bot will decide these. Settings can take them back.")
        self.table.delegate()

    def _content(self) -> tuple[str, list[Row]]:
        table, state = self.table, self.table.state
        match frame := state.stack[-1]:
            case HeroesTurn() | OverlordsTurn() | Activation():
                return "", []
            case Stances():
                return "Choose a stance", self._stances(frame)
            case Roll():
                return roll_outcomes.stake(state, frame).verdict, self._roll(frame)
            case Defence():
                return f"An attack of {frame.power}", list(self._guards_for(frame).rows())
            case Loot():
                return "In the chest", self._loot(frame)
            case Reinforcing():
                return f"{counted(frame.points, 'point')} to spend", self._fallen()
            case Attack():
                keep = self._answer(ACCEPT, f"{state.name(frame.target)} takes it", "return")
                return "Sacrifice?", [*self._answers(table.offers.of("sacrifice")), keep]
        answers = [each for each in table.offers.legal if each.verb not in ("accept", "choose")]
        rows = self._answers(answers)
        if ACCEPT in table.offers.legal:
            rows.append(self._answer(ACCEPT, "No, go on", "return"))
        return _TITLES.get(type(frame), ""), rows

    def _guards_for(self, defence: Defence) -> Guards:
        self._guards = self._guards or Guards(self.table, defence)
        return self._guards

    def _answers(self, orders: Sequence[Command]) -> list[Row]:
        table, rows = self.table, []
        for number, each in enumerate(orders, 1):
            deed = table.deed(each)
            tip: TipSource = forecast(deed).tip()
            if each.verb == "event":
                tip = table.glossary.tip(f"event-{each.number}")
            elif each.verb == "march":
                tip = table.glossary.tile(table.state, each.target, "")
            key = str(number) if number < 10 and each.verb != "march" else ""
            chance = "" if deed.chance is None else f": {percent(deed.chance)}"
            rows.append(self._answer(each, phrases.title(table.state, each) + chance, key, tip))
        return rows

    def _answer(self, answer: Command, label: str, key: str, tip: TipSource = None) -> Row:
        return button_row(f"do:{answer}", label, partial(self.table.give, answer), key, tip)

    def _stances(self, frame: Stances) -> list[Row]:
        first, *others = frame.undecided
        keys = ("a" if others else "a return", "c")
        rows = [
            text_row("A cautious hero rests, and only defends."),
            Row(38, partial(self._draw_stances, hero=first, keys=keys)),
            *(Row(38, partial(self._draw_stances, hero=hero, keys=("", ""))) for hero in others),
        ]
        if others:
            everyone = [make_command("stance", hero, w.AGGRESSIVE) for hero in frame.undecided]
            charge = partial(self.table.play, *everyone)
            rows.append(button_row("all-aggressive", "All aggressive", charge, "return"))
        return rows

    def _draw_stances(self, ui: Ui, box: Box, hero: str, keys: tuple[str, str]) -> None:
        table, state = self.table, self.table.state
        face, rest = box.cut_left(34, 4)
        props.token(ui, face.centre, 16, table.looks[hero].emblem, ui.theme.heroes)
        look = partial(table.view, hero)
        ui.spot(f"face:{hero}", face, look, tip=state.name(hero), focusable=False)
        for cell, stance, key in zip(rest.columns(2, 4), RECOVERY, keys, strict=True):
            answer, purse = make_command("stance", hero, stance), state.purses[hero]
            gems = min(purse.fatigue, recovery(state, stance))
            note = (
                f"{state.name(hero)} would have {counted(purse.reserve + gems, 'gem')} in Reserve."
            )
            widgets.button(
                ui, f"do:{answer}", cell, f"{stance.capitalize()} +{gems}",
                partial(table.play, answer), size=15, key=key,
                tip=partial(table.glossary.tip, stance, "", note),
            )  # fmt: skip

    def _roll(self, roll: Roll) -> list[Row]:
        state = self.table.state
        funds, indexes = (
            state.funds(state.models[roll.model]),
            roll_outcomes.rerollable(state, roll),
        )
        terms = "for free" if all(map(roll.is_free, indexes)) else f"for 1 gem of {funds}"
        advice = {}
        for index in indexes:
            better, worse = map(percent, roll_outcomes.reroll_odds(state, roll, index))
            price = "Free" if roll.is_free(index) else "1 gem"
            advice[f"die:{index + 1}"] = f"{price}: {better} to do better, {worse} worse."

        def line(ui: Ui, box: Box) -> None:
            pointed = advice.get(ui.hot or "")
            words = pointed or f"Click a die to reroll it, {terms}."
            ui.text(words, box.inset(2, 0), 15, None if pointed else ui.theme.dim, "body")

        return [Row(20, line), self._answer(ACCEPT, "Keep the roll", "return space")]

    def _loot(self, loot: Loot) -> list[Row]:
        table, take = self.table, make_command("take", loot.model, loot.item)

        def card(ui: Ui, box: Box) -> None:
            box = box.centred(120, box.h)
            props.card(ui, box, loot.item, table.state.name(loot.item))
            ui.spot("loot", box, tip=table.glossary.tip(loot.item, "Items"))

        return [
            Row(140, card),
            *map(text_row, forecast(table.deed(take)).lines),
            self._answer(take, "Take it", "return"),
            self._answer(LEAVE, "Leave it", "0"),
        ]

    def _fallen(self) -> list[Row]:
        table = self.table
        fallen = dict.fromkeys(each.model for each in table.offers.of("reinforce"))

        def row(ui: Ui, box: Box, key: str) -> None:
            sheet = table.state.defs.sheets[key]
            widgets.tile(ui, f"fallen:{key}", box, partial(table.select, key), key == table.actor)
            face, rest = box.inset(6, 0).cut_left(26, 8)
            props.token(ui, face.centre, 13, *table.looks[key])
            ui.text(sheet.name, rest, 15)
            ui.text(counted(sheet.cost or 0, "point"), rest, 14, ui.theme.dim, align="right")

        rows = [Row(BUTTON_HEIGHT, partial(row, key=key)) for key in fallen]
        return [text_row("Pick one, then an area."), *rows]
