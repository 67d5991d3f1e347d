"""The answers to a blow: a row for each number of gems, with the wounds to expect."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.conan import constants as w
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.queries.decision import GuardChoice
from game.core.names import counted
from game.core.odds import mean
from game.ui.conan.context import ConanContext
from game.ui.conan.forecast import chance_text
from game.ui.conan.prompt_rows import Row, button_row, text_row
from game.ui.kit import Box, Ui, widgets

_SAFE = 0.85
"""Guards dearer than the first that leaves this chance of no harm are folded away."""


class Parry(NamedTuple):
    item: str
    bodyguard: str


class GuardPrompt:
    def __init__(self, context: ConanContext, blow: GuardChoice) -> None:
        self.context = context
        self.target = blow.target
        self.guards = context.offers.of("guard")
        self.parries = list(dict.fromkeys(Parry(each.item, each.model) for each in self.guards))
        self.parry = min(self.parries, key=self._exposure, default=None)
        self.folded = True
        self._wanted: Command | None = None

    def rows(self) -> Iterator[Row]:
        context, state = self.context, self.context.state
        target = state.models[self.target]
        yield text_row(f"Defend {target.sheet.name} (life {state.life(target)}) with:")
        if len(self.parries) > 1:
            yield Row(28, self._draw_parries)
        yield from self._by_gems()
        for cast in context.offers.of("cast"):
            label, tip = f"Cast {state.name(cast.spell)}", context.tooltips.tip(cast.spell)
            yield button_row(f"do:{cast}", label, partial(context.give, cast), "", tip)
        span = "activation" if state.side == w.OVERLORD else "turn"
        note = "You are still asked about a blow that could kill a hero."
        yield button_row(
            "no-guard", f"No guard for this {span}", partial(context.waive, ACCEPT), "g", note
        )

    def reveal(self, answer: Command) -> None:
        """Give this answer a row, whichever parry it uses and however dear it is."""
        if answer in self.guards:
            self._use(Parry(answer.item, answer.model))
            self._wanted = answer

    def _by_gems(self) -> Iterator[Row]:
        previews = self.context.previews
        life = previews.state.life(previews.state.models[self.target])
        answers = [ACCEPT, *(each for each in self.guards if (each.item, each.model) == self.parry)]
        for number, answer in enumerate(answers, 1):
            preview = previews.of(answer)
            harm, unhurt = preview.harm(self.target), 1 - preview.gets_through(self.target)
            wounds = f"{mean(harm.wounds):.1f} wounds" if life > 1 else ""
            risk = chance_text(preview, harm.death or unhurt)
            risk += " to die" if harm.death else " unhurt"
            yield Row(26, partial(self._draw_guard, answer, wounds, risk, bool(harm.death)))
            dearer = answers[number:]
            may_fold = self.folded and len(dearer) > 1 and self._wanted not in dearer
            if may_fold and unhurt >= _SAFE and not harm.death:
                yield Row(22, partial(self._draw_fold, dearer))
                return

    def _exposure(self, parry: Parry) -> tuple[float, float]:
        answer = make_command("guard", gems=1, item=parry.item, model=parry.bodyguard)
        preview = self.context.previews.of(answer)
        return mean(preview.harm(self.target).wounds), preview.gets_through(self.target)

    def _use(self, parry: Parry) -> None:
        self.parry = parry
        self.context.redraw()

    def _unfold(self) -> None:
        self.folded = False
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

    def _draw_guard(
        self, answer: Command, wounds: str, risk: str, deadly: bool, ui: Ui, box: Box
    ) -> None:
        widgets.tile(ui, f"do:{answer}", box, partial(self.context.play, answer), key=_key(answer))
        head, rest = box.inset(8, 0).cut_left(66)
        ui.text(counted(answer.gems, "gem"), head, 15, ui.theme.accent)
        ui.text(wounds, rest, 15)
        ui.text(risk, rest, 14, ui.theme.bad if deadly else ui.theme.dim, align="right")

    def _draw_fold(self, dearer: list[Command], ui: Ui, box: Box) -> None:
        label = f"Up to {dearer[-1].gems} gems…"
        widgets.button(ui, "more-guards", box, label, self._unfold, "flat", size=14)
        for answer in dearer:
            ui.shortcut(f"key:{answer}", _key(answer), partial(self.context.play, answer))


def _key(answer: Command) -> str:
    """Never Enter: that keeps a roll, and pressing it twice must not take a blow unguarded."""
    return str(answer.gems) if answer.gems < 10 else ""
