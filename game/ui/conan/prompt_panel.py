"""What is asked of the player: the banner's line, the big button, and the panel of answers."""

from collections.abc import Sequence
from functools import partial

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, LEAVE, Command, make_command
from game.conan.queries import decision as d
from game.conan.queries import roll_outcomes
from game.conan.queries.refusals import refusal
from game.conan.state import Model
from game.conan.text import labels
from game.core.names import counted, percent
from game.ui.conan.context import ConanContext
from game.ui.conan.forecast import chance_text, forecast, forecast_tip, side_effects
from game.ui.conan.guard_prompt import GuardPrompt
from game.ui.conan.prompt_rows import BUTTON_HEIGHT, Row, button_row, text_row
from game.ui.kit import Box, Scroll, Tip, Ui, game_pieces, widgets
from game.ui.kit.hot_spots import TipSource
from game.ui.play import Answer, Layout, Prompt, digit

PANEL_WIDTH = 290
_NARROW = 216
"""For a panel that must leave every area in view."""


class PromptPanel:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self._guards: GuardPrompt | None = None
        self._scroll = Scroll()
        self._built: tuple[object, str, list[Row]] = (None, "", [])

    def reset(self) -> None:
        self._guards, self._scroll = None, Scroll()

    def reveal(self, answer: Command) -> None:
        if isinstance(asked := d.decision(self.context.state), d.GuardChoice):
            self._guards_for(asked).reveal(answer)

    def line(self) -> str:
        context, state = self.context, self.context.state
        aim, actor = context.aim, context.offers.actor
        if aim and aim.victim:
            return f"Choose where {state.name(aim.victim)} goes. Esc cancels"
        if aim:
            means = f" for {state.name(aim.means)}" if aim.means else ""
            return f"Choose a target{means}. Esc cancels"
        if actor:
            return f"{actor.sheet.name}: {self._advice(actor)}"
        if context.offers.of("activate") and isinstance(asked := d.decision(state), d.TileChoice):
            left = counted(asked.activations, "activation")
            return f"Click a tile in the River, or one of its models: {left} left"
        return context.rules.prompt(state)

    def draw(self, ui: Ui, layout: Layout) -> None:
        context = self.context
        self._draw_button(ui, layout.actions)
        if not context.live:
            return
        if self._built[0] != context.revision:
            prompt, rows = self._prompt()
            self._built = (context.revision, prompt.title, [*rows, *map(self._row, prompt.answers)])
        _, title, rows = self._built
        if rows:
            self._draw_panel(ui, layout.board, title, rows)

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        context, reroll = self.context, make_command("reroll", index + 1)
        roll = d.decision(context.state)
        if not (isinstance(roll, d.RerollChoice) and index < len(roll.dice)):
            return
        if reroll not in context.offers.legal:
            ui.spot(f"die:{index + 1}", box, refusal=refusal(context.state, reroll))
            return
        key = digit(index + 1)
        if ui.spot(f"die:{index + 1}", box, partial(context.play, reroll), key=key):
            ui.rounded(box.inset(-2), None, ui.theme.accent, 8, 2)
        if roll.free[index]:
            widgets.pill(ui, (box.centre[0], box.bottom - 1), "free", ui.theme.good, 12)

    def _advice(self, actor: Model) -> str:
        offers = self.context.offers
        if actor.stance == w.CAUTIOUS:
            return "resting, and can only defend in this turn"
        if actor.side == w.OVERLORD and actor.attacked:
            return "attack made, so each further step costs gems"
        if not offers.by_spot:
            return "nowhere to go, and nothing to attack"
        aims = "an enemy, a chest or a card" if actor.sheet.hero else "an enemy to attack"
        return f"click an area to move, or {aims}"

    def _draw_button(self, ui: Ui, box: Box) -> None:
        context, offers, asked = self.context, self.context.offers, d.decision(self.context.state)
        commands: tuple[Command, ...] = (END,)
        label, reason = "End turn", None
        if not context.live:
            reason = "wait for your decision"
        elif isinstance(asked, d.UnitActions):
            turn = offers.between_activations
            if turn and list(turn.legal) == [END]:
                commands = (END, END)
            else:
                label = "End activation"
        elif isinstance(asked, d.ReinforceChoice):
            label = "Finish reinforcing"
            reason = None if END in offers.legal else "these models must be placed first"
        elif END not in offers.legal:
            reason = refusal(context.state, END)

        def tip() -> Tip | None:
            lines = [] if reason else side_effects(offers.previews.of(*commands))
            return Tip(label, "\n".join(lines)) if lines else None

        click = partial(context.give, *commands)
        widgets.button(
            ui, "end", box, label, click, "primary", size=19, key="e", tip=tip, refusal=reason
        )

    def _draw_panel(self, ui: Ui, board: Box, title: str, rows: list[Row]) -> None:
        """Just above the dice, so that a roll and its answers are seen together."""
        tray, room = self.context.tray, board.inset(10)
        if tray.rolls:
            room = room._replace(h=tray.box.y - 8 - room.y)
        content = sum(row.height + 4 for row in rows)
        kind = self.context.delegation()
        height = min(room.h, content + 48 + (26 if kind else 0))
        leftward = tray.rolls and tray.box.centre[0] < board.centre[0]
        width = _NARROW if self.context.offers.of("reinforce") else PANEL_WIDTH
        box = (room.cut_left if leftward else room.cut_right)(width)[0].cut_bottom(height)[0]
        ui.panel(box, ui.theme.sunken, ui.theme.side(self.context.state.seat), 1.6, shadow=True)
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
        self.context.app.flip(switch, True)
        self.context.app.toast("The veteran bot will decide these. Settings can take them back.")
        self.context.scene.delegate()

    def _prompt(self) -> tuple[Prompt[Command], list[Row]]:
        """With the rows of its own that stand above its plain answers."""
        context, state = self.context, self.context.state
        asked, legal = d.decision(state), context.offers.legal
        title, answers = asked.title, list[Answer[Command]]()
        match asked:
            case d.HeroActions() | d.UnitActions() | d.TileChoice():
                others = [each for each in context.offers.unplaced if each.verb != "act"]
                return Prompt("Other actions", answers=self._answers(others)), self._actions()
            case d.StanceChoice(heroes):
                rows, shown = self._stances(asked), ["stance"]
                if len(heroes) > 1:
                    everyone = tuple(make_command("stance", hero, w.AGGRESSIVE) for hero in heroes)
                    answers = [Answer("all-aggressive", "All aggressive", everyone, "return")]
            case d.RerollChoice():
                title = roll_outcomes.verdict(context.previews, asked)
                rows, shown = [self._reroll_advice(asked)], ["reroll", "accept"]
                answers = [_answer(ACCEPT, "Keep the roll", "return space")]
            case d.GuardChoice():
                rows, shown = list(self._guards_for(asked).rows()), ["guard", "cast", "accept"]
            case d.LootChoice():
                take = make_command("take", asked.model, asked.item)
                rows, shown = self._loot(take), ["take", "leave", "accept"]
                answers = [_answer(take, "Take it", "return"), _answer(LEAVE, "Leave it", "0")]
            case d.ReinforceChoice():
                rows, shown = self._fallen(asked), ["reinforce", "end", "accept"]
            case _:
                return Prompt(title or "Choose", answers=self._any_question(asked)), []
        others = [each for each in legal if each.verb not in shown]
        return Prompt(title, answers=answers + self._answers(others)), rows

    def _any_question(self, asked: d.Decision) -> list[Answer[Command]]:
        """Each legal command, except the areas that are clicked on the board."""
        legal, name = self.context.offers.legal, self.context.state.name
        listed = [each for each in legal if each.verb not in ("accept", "choose")]
        answers = self._answers(listed, keyed=True)
        if ACCEPT in legal:
            targeted = isinstance(asked, d.TargetChoice) and f"{name(asked.target)} takes it"
            answers.append(_answer(ACCEPT, targeted or "No, go on", "return"))
        return answers

    def _guards_for(self, blow: d.GuardChoice) -> GuardPrompt:
        self._guards = self._guards or GuardPrompt(self.context, blow)
        return self._guards

    def _actions(self) -> list[Row]:
        """A row for each model's special action, however many ways there are to take it."""
        context, rows = self.context, []
        ways: dict[tuple[str, str], list[Command]] = {}
        for each in context.offers.of("act") if not context.aim else ():
            ways.setdefault((each.model, each.action), []).append(each)
        for (model, action), commands in ways.items():
            name = labels.action_name(context.state, commands[0])
            label = f"{context.state.name(model)}: {name}"
            if commands[1:] or commands[0].target:
                click = partial(context.pick_among, commands, name)
                tip = Tip(
                    name, labels.action_text(context.state, commands[0]), "Click, then choose"
                )
                rows.append(button_row(f"act:{model}:{action}", f"{label}…", click, "", tip))
            else:
                rows += map(self._row, self._answers(commands))
        return rows

    def _answers(self, commands: Sequence[Command], keyed: bool = False) -> list[Answer[Command]]:
        context, answers = self.context, []
        for number, each in enumerate(commands, 1):
            offer = context.offer(each)
            tip: TipSource = forecast_tip(offer)
            if each.verb == "event":
                tip = context.tooltips.tip(f"event-{each.number}")
            elif each.verb == "march":
                tip = context.tooltips.tile(context.state, each.target, "")
            key = digit(number) if keyed and each.verb != "march" else ""
            chance = "" if offer.chance is None else f": {chance_text(offer.preview, offer.chance)}"
            caster = f"{context.state.name(each.model)}: " if each.spell else ""
            label = caster + labels.title(context.state, each) + chance
            answers.append(_answer(each, label, key, tip))
        return answers

    def _row(self, answer: Answer[Command]) -> Row:
        click = partial(self.context.give, *answer.commands)
        return button_row(answer.spot, answer.label, click, answer.key, answer.tip)

    def _stances(self, asked: d.StanceChoice) -> list[Row]:
        first, *others = asked.heroes
        keys = ("a" if others else "a return", "c")
        return [
            text_row("A cautious hero rests, and only defends."),
            Row(38, partial(self._draw_stances, hero=first, keys=keys)),
            *(Row(38, partial(self._draw_stances, hero=hero, keys=("", ""))) for hero in others),
        ]

    def _draw_stances(self, ui: Ui, box: Box, hero: str, keys: tuple[str, str]) -> None:
        context, state = self.context, self.context.state
        face, rest = box.cut_left(34, 4)
        game_pieces.token(ui, face.centre, 16, context.looks[hero].emblem, ui.theme.heroes)
        look = partial(context.view, hero)
        ui.spot(f"face:{hero}", face, look, tip=state.name(hero), focusable=False)
        for cell, stance, key in zip(
            rest.columns(2, 4), (w.AGGRESSIVE, w.CAUTIOUS), keys, strict=True
        ):
            answer, purse = make_command("stance", hero, stance), state.purses[hero]
            gems = context.previews.of(answer).likeliest.state.purses[hero].reserve - purse.reserve
            note = (
                f"{state.name(hero)} would have {counted(purse.reserve + gems, 'gem')} in Reserve."
            )
            widgets.button(
                ui, f"do:{answer}", cell, f"{stance.capitalize()} +{gems}",
                partial(context.play, answer), size=15, key=key,
                tip=partial(context.tooltips.tip, stance, "", note),
            )  # fmt: skip

    def _reroll_advice(self, roll: d.RerollChoice) -> Row:
        state = self.context.state
        funds, indexes = (
            state.funds(state.models[roll.model]),
            roll_outcomes.rerollable(self.context.previews),
        )
        terms = "for free" if all(roll.free[n] for n in indexes) else f"for 1 gem of {funds}"
        advice = {}
        for index in indexes:
            better, worse = map(percent, roll_outcomes.reroll_odds(state, roll, index))
            price = "Free" if roll.free[index] else "1 gem"
            advice[f"die:{index + 1}"] = f"{price}: {better} to do better, {worse} worse."

        def line(ui: Ui, box: Box) -> None:
            pointed = advice.get(ui.hot or "")
            words = pointed or f"Click a die to reroll it, {terms}."
            ui.text(words, box.inset(2, 0), 15, None if pointed else ui.theme.dim, "body")

        return Row(20, line)

    def _loot(self, take: Command) -> list[Row]:
        context = self.context

        def card(ui: Ui, box: Box) -> None:
            box = box.centred(120, box.h)
            game_pieces.card(ui, box, take.item, context.state.name(take.item))
            ui.spot("loot", box, tip=context.tooltips.tip(take.item, "Items"))

        return [
            Row(140, card),
            *map(text_row, forecast(context.offer(take)).lines),
        ]

    def _fallen(self, asked: d.ReinforceChoice) -> list[Row]:
        context = self.context
        fallen = dict.fromkeys(each.model for each in context.offers.of("reinforce"))

        def row(ui: Ui, box: Box, key: str) -> None:
            sheet = context.state.defs.sheets[key]
            widgets.tile(
                ui, f"fallen:{key}", box, partial(context.select, key), key == context.actor
            )
            face, rest = box.inset(6, 0).cut_left(26, 8)
            game_pieces.token(ui, face.centre, 13, *context.looks[key])
            ui.text(sheet.name, rest, 15)
            if asked.priced:
                ui.text(counted(sheet.cost or 0, "point"), rest, 14, ui.theme.dim, align="right")

        rows = [Row(BUTTON_HEIGHT, partial(row, key=key)) for key in fallen]
        return [text_row("Pick one, then an area."), *rows]


def _answer(command: Command, label: str, key: str, tip: TipSource = None) -> Answer[Command]:
    return Answer(f"do:{command}", label, (command,), key, tip)
