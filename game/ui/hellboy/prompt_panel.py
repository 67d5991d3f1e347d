"""The pending question, as a page of the dock, and the big button."""

from functools import partial

from game.hellboy.commands import END, ROLL, Command
from game.hellboy.queries.skill_tests import PendingTest
from game.hellboy.text.prompts import label
from game.ui.hellboy import style
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.offers import Offer
from game.ui.kit import Box, Ui, game_pieces, widgets
from game.ui.play import Page, Prompt
from game.ui.play.rows import Row, button_row, text_row


def page_of(context: HellboyContext, prompt: Prompt[Command]) -> Page:
    test, rows, foot = context.test, [text_row(prompt.text)], []
    rolled = bool(test and test.faces is not None)
    if test and rolled and not context.tray.rolls:  # A save whose history no longer replays.
        rows.append(Row(48, partial(_draw_dice, context, test=test)))
    for each in prompt.answers:
        click = partial(context.give, *each.commands)
        rows.append(
            button_row(each.spot, each.label, click, each.key, each.tip, each.detail, each.dice)
        )
    if len(boosts := context.offers.of("boost")) > 1:
        foot.append(Row(26, partial(_draw_payers, context, boosts=boosts)))
    if test and not rolled and test.purpose == "defend":
        label, tip = "No cubes for the rest of this phase", "Roll every Defence as it is"
        waive = button_row("no-cubes", label, partial(context.waive, ROLL), "n", tip)
        foot.append(waive._replace(height=28))
    return Page(prompt.title, rows, foot, rolled=rolled and bool(context.tray.rolls))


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


def offer_die(context: HellboyContext, ui: Ui, box: Box, index: int) -> None:
    """Give a die its spot, if it can be picked for a reroll."""
    test, number = context.test, index + 1
    if test and test.faces and index < len(test.faces):
        toggle = partial(context.mark, context.marked ^ {number})
        ui.spot(f"die:{number}", box, toggle, tip="Pick it for the reroll, or keep it")
        if number in context.marked:
            ui.rounded(box.inset(-3), None, style.BONE, 6, 2.5)
            style.icon(ui, (box.right - 3, box.y + 3), 20, "effect-reroll")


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
        offer_die(context, ui, square, index)
