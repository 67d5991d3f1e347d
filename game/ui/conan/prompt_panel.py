"""What is asked of the player: the banner's line, the big button, and the dock's page."""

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
from game.ui.conan.pieces import short_name
from game.ui.kit import WHITE, Box, Tip, Ui, game_pieces, widgets
from game.ui.kit.hot_spots import TipSource
from game.ui.play import Answer, Page, Prompt, digit
from game.ui.play.rows import BUTTON_HEIGHT, Row, button_row, text_row


class PromptPanel:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self._guards: GuardPrompt | None = None
        self._built: tuple[object, Page | None] = (None, None)

    def reset(self) -> None:
        self._guards = None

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

    def page(self) -> Page | None:
        if self._built[0] != self.context.revision:
            self._built = (self.context.revision, self._page())
        return self._built[1]

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        context, reroll = self.context, make_command("reroll", index + 1)
        roll = d.decision(context.state)
        if not (isinstance(roll, d.RerollChoice) and index < len(roll.dice)):
            return
        if reroll not in context.offers.legal:
            ui.spot(f"die:{index + 1}", box, refusal=refusal(context.state, reroll))
            return
        key = digit(index + 1)
        hot = ui.spot(f"die:{index + 1}", box, partial(context.play, reroll), key=key)
        ui.rounded(
            box.inset(-2), None, ui.theme.accent if hot else ui.theme.dim, 8, 2 if hot else 1.2
        )
        if roll.free[index]:
            game_pieces.mark(ui, (box.right - 4, box.y + 3), box.h * 0.22, "star", WHITE)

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

    def draw_button(self, ui: Ui, box: Box) -> None:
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

    def _page(self) -> Page | None:
        context, asked = self.context, d.decision(self.context.state)
        prompt, rows = self._prompt()
        rows += map(self._row, prompt.answers)
        foot = [self._row(prompt.usual)] if prompt.usual else []
        if isinstance(asked, d.LootChoice):
            foot.insert(0, self._row(_answer(LEAVE, "Leave it", "0")))
        if isinstance(asked, d.GuardChoice):
            foot = list(self._guards_for(asked).foot())
        if isinstance(asked, d.HeroActions | d.UnitActions | d.TileChoice):
            return Page(prompt.title, rows, asks=False) if rows else None
        corner = partial(self._draw_auto, kind=kind) if (kind := context.delegation()) else None
        rolled = isinstance(asked, d.RerollChoice | d.GuardChoice)
        return Page(prompt.title, rows or [text_row(self.line())], foot, corner, rolled)

    def _draw_auto(self, ui: Ui, box: Box, kind: tuple[str, str]) -> None:
        switch, what = kind
        tip = f"The veteran bot will decide {what} for you from now on. Settings turns this off."
        always = partial(self._always, switch)
        widgets.button(ui, "always-delegate", box.inset(0, 2), "Auto", always, size=13, tip=tip)

    def _always(self, switch: str) -> None:
        self.context.app.flip(switch, True)
        self.context.app.toast("The veteran bot will decide these. Settings can take them back.")
        self.context.scene.delegate()

    def _prompt(self) -> tuple[Prompt[Command], list[Row]]:
        """With the rows of its own that stand above its plain answers."""
        context, state = self.context, self.context.state
        asked, legal = d.decision(state), context.offers.legal
        title, usual, answers = asked.title, None, list[Answer[Command]]()
        match asked:
            case d.HeroActions() | d.UnitActions() | d.TileChoice():
                others = [each for each in context.offers.unplaced if each.verb != "act"]
                return Prompt("Other actions", answers=self._answers(others)), self._actions()
            case d.StanceChoice(heroes):
                rows, shown = self._stances(asked), ["stance"]
                if len(heroes) > 1:
                    everyone = tuple(make_command("stance", hero, w.AGGRESSIVE) for hero in heroes)
                    usual = Answer("all-aggressive", "All aggressive", everyone, "return")
            case d.RerollChoice():
                title = roll_outcomes.verdict(context.previews, asked)
                rows, shown = self._reroll_advice(asked), ["reroll", "accept"]
                usual = _answer(ACCEPT, "Keep the roll", "return space")
            case d.GuardChoice(target):
                life = state.life(state.models[target])
                title = f"Defend {short_name(state, target)}: life {life}"
                rows, shown = list(self._guards_for(asked).rows()), ["guard", "cast", "accept"]
            case d.LootChoice():
                take = make_command("take", asked.model, asked.item)
                rows, shown = self._loot(take), ["take", "leave", "accept"]
                usual = _answer(take, "Take it", "return")
            case d.ReinforceChoice():
                rows, shown = self._fallen(asked), ["reinforce", "end", "accept"]
            case _:
                return Prompt(
                    title or "Choose", answers=self._any_question(), usual=self._decline(asked)
                ), []
        others = [each for each in legal if each.verb not in shown]
        return Prompt(title, answers=answers + self._answers(others), usual=usual), rows

    def _any_question(self) -> list[Answer[Command]]:
        """Each legal command, except the areas that are clicked on the board."""
        legal = self.context.offers.legal
        return self._answers([c for c in legal if c.verb not in ("accept", "choose")], keyed=True)

    def _decline(self, asked: d.Decision) -> Answer[Command] | None:
        name = self.context.state.name
        targeted = isinstance(asked, d.TargetChoice) and f"{name(asked.target)} takes it"
        decline = _answer(ACCEPT, targeted or "No, go on", "return")
        return decline if ACCEPT in self.context.offers.legal else None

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
        """A hero who has chosen keeps the row, so that the others stay where they are."""
        first, *others = asked.heroes
        keys = {first: ("a" if others else "a return", "c")}
        heroes = [hero.id for hero in self.context.state.heroes()]
        height = min(38, 200 / len(heroes) - 4)
        return [
            text_row("A cautious hero rests, and only defends."),
            *(
                Row(height, partial(self._draw_stances, hero=hero, keys=keys.get(hero, ("", ""))))
                for hero in heroes
            ),
        ]

    def _draw_stances(self, ui: Ui, box: Box, hero: str, keys: tuple[str, str]) -> None:
        context, state = self.context, self.context.state
        face, rest = box.cut_left(34, 4)
        game_pieces.token(
            ui, face.centre, min(16, box.h / 2), context.looks[hero].emblem, ui.theme.heroes
        )
        look = partial(context.view, hero)
        ui.spot(f"face:{hero}", face, look, tip=state.name(hero), focusable=False)
        for cell, stance, key in zip(
            rest.columns(2, 4), (w.AGGRESSIVE, w.CAUTIOUS), keys, strict=True
        ):
            answer, purse = make_command("stance", hero, stance), state.purses[hero]
            if answer not in context.offers.legal:
                chosen = state.models[hero].stance == stance
                widgets.button(
                    ui, f"chosen:{answer}", cell, stance.capitalize(), None, "flat", chosen, 15,
                    refusal=refusal(state, answer), focusable=False,
                )  # fmt: skip
                continue
            gems = context.previews.of(answer).likeliest.state.purses[hero].reserve - purse.reserve
            note = (
                f"{state.name(hero)} would have {counted(purse.reserve + gems, 'gem')} in Reserve."
            )
            widgets.button(
                ui, f"do:{answer}", cell, f"{stance.capitalize()} +{gems}",
                partial(context.play, answer), size=15, key=key,
                tip=partial(context.tooltips.tip, stance, "", note),
            )  # fmt: skip

    def _reroll_advice(self, roll: d.RerollChoice) -> list[Row]:
        """The total that would change the result, and the chance of it with the die pointed at."""
        state, previews = self.context.state, self.context.previews
        funds, indexes = state.funds(state.models[roll.model]), roll_outcomes.rerollable(previews)
        free = [roll.free[n] for n in indexes]
        terms = "for free" if all(free) else f"for 1 gem of {funds}"
        if any(free) and not all(free):
            terms += ", or for free if it has a star"
        how = text_row(f"Click a die to reroll it, {terms}.")
        if (goal := roll_outcomes.next_result(previews, roll)) is None:
            kept = previews.of(ACCEPT)
            guarded = kept.guarded(roll.target)
            if guarded is kept or not kept.harm(roll.target).death:
                return [how]
            risk = chance_text(guarded, guarded.harm(roll.target).death)
            return [text_row(f"Against the best guard: {risk} to kill."), how]
        total, gain = goal
        chances = {
            f"die:{n + 1}": roll_outcomes.chance_to_reach(state, roll, n, total) for n in indexes
        }
        need = f"Needs {total}{' or less' if total < sum(roll.faces) else ''} to {gain}"

        def odds(ui: Ui, box: Box) -> None:
            chance = chances.get(ui.hot or "", max(chances.values()))
            which = "this die" if ui.hot in chances else "one reroll"
            ui.text(f"{need}: {percent(chance)} with {which}", box.inset(2, 0), 16, ui.theme.accent)

        return [Row(24, odds), how]

    def _loot(self, take: Command) -> list[Row]:
        context = self.context

        def card(ui: Ui, box: Box) -> None:
            box = box.centred(110, box.h)
            game_pieces.card(ui, box, take.item, context.state.name(take.item))
            ui.spot("loot", box, tip=context.tooltips.tip(take.item, "Items"))

        return [Row(126, card), *map(text_row, forecast(context.offer(take)).lines)]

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
