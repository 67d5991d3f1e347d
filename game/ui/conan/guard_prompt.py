"""The answers to a blow: a chip for each number of gems, with the wounds to expect."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.conan import constants as w
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.queries.decision import GuardChoice
from game.core.odds import mean
from game.ui.conan.cards import gem_kind
from game.ui.conan.context import ConanContext
from game.ui.conan.forecast import chance_text, forecast_tip
from game.ui.kit import Box, Ui, game_pieces, widgets
from game.ui.play import digit
from game.ui.play.rows import Row, button_row

_ACROSS = 5
_CHIP = 55
_LEGEND = 55
_LOW_ROW = 28


class Parry(NamedTuple):
    item: str
    bodyguard: str


class GuardPrompt:
    """So many gems are always in the same place, whatever the blow and whoever takes it."""

    def __init__(self, context: ConanContext, blow: GuardChoice) -> None:
        self.context = context
        self.target = blow.target
        self.guards = context.offers.of("guard")
        self.parries = list(dict.fromkeys(Parry(each.item, each.model) for each in self.guards))
        self.parry = min(self.parries, key=self._exposure, default=None)

    def rows(self) -> Iterator[Row]:
        answers = [ACCEPT, *(each for each in self.guards if (each.item, each.model) == self.parry)]
        for start in range(0, len(answers), _ACROSS):
            yield Row(_CHIP, partial(self._draw_chips, answers=answers[start : start + _ACROSS]))

    def foot(self) -> Iterator[Row]:
        """What must stay in view, however many gems there are."""
        context = self.context
        if len(self.parries) > 1:
            yield Row(26, self._draw_parries)
        for cast in context.offers.of("cast"):
            label, tip = f"Cast {context.state.name(cast.spell)}", context.tooltips.tip(cast.spell)
            row = button_row(f"do:{cast}", label, partial(context.give, cast), "", tip)
            yield row._replace(height=_LOW_ROW)
        span = "activation" if context.state.side == w.OVERLORD else "turn"
        note = "You are still asked about a blow that could kill a hero."
        waive = partial(context.waive, ACCEPT)
        row = button_row("no-guard", f"No guard for this {span}", waive, "g", note)
        yield row._replace(height=_LOW_ROW)

    def reveal(self, answer: Command) -> None:
        """Show the parry that this answer uses."""
        if answer in self.guards:
            self._use(Parry(answer.item, answer.model))

    def _exposure(self, parry: Parry) -> tuple[float, float]:
        answer = make_command("guard", gems=1, item=parry.item, model=parry.bodyguard)
        preview = self.context.previews.of(answer)
        return mean(preview.harm(self.target).wounds), preview.gets_through(self.target)

    def _use(self, parry: Parry) -> None:
        self.parry = parry
        self.context.redraw()

    def _draw_parries(self, ui: Ui, box: Box) -> None:
        name = self.context.state.name
        options = {"+".join(filter(None, each)) or "dodge": each for each in self.parries}
        labels = {
            key: f"{name(by)}: {name(item)}" if by else name(item) if item else "Dodge"
            for key, (item, by) in options.items()
        }
        chosen = next(key for key, each in options.items() if each == self.parry)
        widgets.choice(ui, "parry", box, labels, chosen, lambda k: self._use(options[k]), size=14)

    def _draw_chips(self, ui: Ui, box: Box, answers: list[Command]) -> None:
        context = self.context
        deadly = bool(context.previews.of(ACCEPT).harm(self.target).death)
        # The width leaves room for a scroll bar, so that none moves when there is one.
        legend, rest = box._replace(w=context.scene.dock.box.w - 36).cut_left(_LEGEND)
        words = ("gems", "wounds", "to die" if deadly else "unhurt")
        for line, word in zip(legend.inset(2, 2).rows(3), words, strict=True):
            ui.text(word, line, 13.5, ui.theme.dim, "body")
        for cell, answer in zip(rest.columns(_ACROSS, 3), answers, strict=False):
            # Never Enter: that keeps a roll, and pressing it twice must not take a blow unguarded.
            click, tip = partial(context.play, answer), forecast_tip(context.offer(answer), False)
            widgets.tile(ui, f"do:{answer}", cell, click, key=digit(answer.gems), tip=tip)
            if cell.touches(ui.clip):
                self._draw_odds(ui, cell.inset(2, 2), answer, deadly)

    def _draw_odds(self, ui: Ui, box: Box, answer: Command, deadly: bool) -> None:
        theme, preview = ui.theme, self.context.previews.of(answer)
        harm, (gems, wounds, risk) = preview.harm(self.target), box.rows(3)
        figure, gem = gems.centred(34, gems.h).columns(2)
        ui.text(str(answer.gems), figure, 16, theme.accent, "heavy", "centre")
        game_pieces.gem(ui, gem.centre, 15, gem_kind(preview.state.seat or ""))
        ui.text(f"{mean(harm.wounds):.1f}", wounds, 15, align="centre")
        chance = harm.death if deadly else 1 - preview.gets_through(self.target)
        colour = theme.bad if harm.death else theme.dim
        ui.text(
            chance_text(preview, chance).replace("about ", "~"), risk, 14, colour, align="centre"
        )
