"""The pending question, drawn in place of the agent's actions, and the big button."""

from functools import partial

from game.hellboy.commands import END, ROLL, Command
from game.hellboy.queries.skill_tests import PendingTest
from game.hellboy.text.prompts import label
from game.ui.hellboy import style
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.offers import Offer
from game.ui.kit import Box, Ui, game_pieces, widgets
from game.ui.play import Answer, Prompt


def draw_prompt(context: HellboyContext, ui: Ui, box: Box, prompt: Prompt[Command]) -> None:
    test = context.test
    ui.rounded(box, ui.theme.sunken, style.RED, thickness=2)
    head, rest = box.cut_top(28, 5)
    ui.fill(head, style.BLOOD)
    ui.text(prompt.title.upper(), head.inset(10, 0), 17, face="heavy")
    rest = rest.inset(8, 0).cut_bottom(8)[1]
    rest = rest.cut_top(ui.paragraph(prompt.text, rest.inset(2, 0), 15), 6)[1]
    if test and test.faces is not None:
        row, rest = rest.cut_top(52, 8)
        _draw_dice(context, ui, row, test)
    elif test and test.purpose == "defend":
        row, rest = rest.cut_bottom(26, 4)
        widgets.button(
            ui, "no-cubes", row, "No cubes for the rest of this phase",
            partial(context.waive, ROLL), size=14, key="n",
            tip="Roll every Defence of this phase as it is (N)",
        )  # fmt: skip
    if len(boosts := context.offers.of("boost")) > 1:
        row, rest = rest.cut_bottom(26, 4)
        _draw_payers(context, ui, row, boosts)
    rows = rest._replace(h=min(rest.h, 54 * len(prompt.answers))).rows(len(prompt.answers), 4)
    for row, answer in zip(rows, prompt.answers, strict=False):
        _draw_answer(context, ui, row, answer)


def draw_big_button(context: HellboyContext, ui: Ui, box: Box) -> None:
    """It ends the Agent phase or, at a question, gives the usual answer."""
    prompt = context.prompt
    if prompt and (usual := prompt.usual):
        click = partial(context.give, *usual.commands)
        widgets.button(ui, usual.spot, box, usual.label, click, "primary", key="return space")
        return
    refusal = "answer the question first" if prompt else None if context.live else "not now"
    # It calls for attention only once there is nothing else to do.
    busy = any(agent.cubes for agent in context.state.agents.values())
    widgets.button(
        ui, "end", box, "End phase", partial(context.give, END), "plain" if busy else "primary",
        key="e", tip="End the Agent phase (E)", refusal=refusal,
    )  # fmt: skip


def offer_die(context: HellboyContext, ui: Ui, box: Box, index: int, name: str) -> None:
    """Give a die its spot, if it can be picked for a reroll."""
    test, number = context.test, index + 1
    if test and test.faces and index < len(test.faces):
        toggle = partial(context.mark, context.marked ^ {number})
        ui.spot(f"{name}:{number}", box, toggle, tip="Pick it for the reroll, or keep it")
        if number in context.marked:
            ui.rounded(box.inset(-3), None, style.BONE, 6, 2.5)
            style.icon(ui, (box.right - 3, box.y + 3), 20, "effect-reroll")


def _draw_answer(context: HellboyContext, ui: Ui, box: Box, answer: Answer[Command]) -> None:
    click = partial(context.give, *answer.commands)
    widgets.tile(ui, answer.spot, box, click, key=answer.key, tip=answer.tip)
    digit, rest = box.inset(7, 2).cut_left(12, 5)
    ui.text(answer.key, digit, 14, ui.theme.faint)
    top, bottom = rest.centred(rest.w, min(rest.h, 42)).rows(2) if answer.detail else (rest, rest)
    dice, top = top.cut_right(21 * len(answer.dice))
    game_pieces.dice(ui, dice.centred(dice.w, 18), answer.dice)
    ui.text(answer.label, top, 16)
    ui.text(answer.detail, bottom, 14.5, ui.theme.dim, "body")


def _draw_payers(context: HellboyContext, ui: Ui, box: Box, boosts: list[Offer]) -> None:
    words, rest = box.cut_left(92)
    ui.text("One cube from", words, 14, ui.theme.dim, "body")
    for cell, offer in zip(rest.columns(len(boosts), 4), boosts, strict=True):
        boost, state = offer.command, context.state
        click = partial(context.play, boost)
        widgets.tile(ui, f"answer:{boost}", cell, click, tip=label(state, boost))
        style.portrait(ui, cell.centre, 11, state.agents[boost.model])


def _draw_dice(context: HellboyContext, ui: Ui, box: Box, test: PendingTest) -> None:
    faces = test.faces or ()
    cells = box.centred(60 * len(faces), box.h).columns(len(faces))
    for index, (cell, die) in enumerate(zip(cells, test.dice, strict=True)):
        square = cell.centred(44)
        game_pieces.die(ui, square, die, faces[index])
        offer_die(context, ui, square, index, "pick")
