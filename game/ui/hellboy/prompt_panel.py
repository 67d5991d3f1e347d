"""The pending question, drawn in place of the agent's actions, and the big button."""

from functools import partial
from typing import TYPE_CHECKING

from game.hellboy.commands import ROLL
from game.hellboy.queries.skill_tests import PendingTest
from game.ui.hellboy import style
from game.ui.hellboy.prompts import Answer, Question
from game.ui.kit import Box, Ui, props, widgets

if TYPE_CHECKING:
    from game.ui.hellboy.table import HellboyTable


def draw_question(table: "HellboyTable", ui: Ui, box: Box, question: Question) -> None:
    theme, frame = ui.theme, table.decision
    ui.rounded(box, theme.sunken, style.RED, thickness=2)
    head, rest = box.cut_top(28, 5)
    ui.fill(head, style.BLOOD)
    ui.text(question.title.upper(), head.inset(10, 0), 17, face="heavy")
    rest = rest.inset(8, 0).cut_bottom(8)[1]
    rest = rest.cut_top(ui.paragraph(question.text, rest.inset(2, 0), 15), 6)[1]
    if isinstance(frame, PendingTest) and frame.faces is not None:
        row, rest = rest.cut_top(52, 8)
        _draw_dice(table, ui, row, frame)
    elif isinstance(frame, PendingTest) and frame.purpose == "defend":
        row, rest = rest.cut_bottom(26, 4)
        widgets.button(
            ui, "stoic", row, "No cubes for the rest of this phase", partial(_stand_firm, table),
            size=14, key="n", tip="Roll every Defence of this phase as it is (N)",
        )  # fmt: skip
    if question.lenders:
        row, rest = rest.cut_bottom(26, 4)
        _draw_lenders(table, ui, row, question.lenders)
    rows = rest._replace(h=min(rest.h, 54 * len(question.answers))).rows(len(question.answers), 4)
    first = 0 if isinstance(frame, PendingTest) and frame.faces is None else 1
    for number, (row, answer) in enumerate(zip(rows, question.answers, strict=False), first):
        _draw_answer(table, ui, row, answer, str(number))


def draw_big_button(table: "HellboyTable", ui: Ui, box: Box) -> None:
    """It ends the Agent phase or, at a question, gives the usual answer."""
    question = table.question if table.live else None
    if question and question.usual:
        click = partial(give, table, question.usual)
        widgets.button(ui, "usual", box, question.usual.label, click, "primary", key="return space")
        return
    refusal = "answer the question first" if question else None if table.live else "not now"
    # It calls for attention only once there is nothing else to do.
    busy = any(agent.cubes for agent in table.state.agents.values())
    widgets.button(
        ui, "end", box, "End phase", table.hand.end_phase, "plain" if busy else "primary",
        key="e", tip="End the Agent phase (E)", refusal=refusal,
    )  # fmt: skip


def give(table: "HellboyTable", answer: Answer) -> None:
    play = partial(table.play, *answer.commands)
    if answer.warning:
        table.app.confirm(f"{answer.label}?", answer.warning, answer.label, play)
    else:
        play()


def _stand_firm(table: "HellboyTable") -> None:
    table.stoic = (table.state.turn, table.state.phase)
    table.play(ROLL)


def _draw_answer(table: "HellboyTable", ui: Ui, box: Box, answer: Answer, key: str) -> None:
    click = partial(give, table, answer)
    widgets.tile(ui, f"answer:{answer.name}", box, click, key=key, tip=answer.tip)
    digit, rest = box.inset(7, 2).cut_left(12, 5)
    ui.text(key, digit, 14, ui.theme.faint)
    top, bottom = rest.centred(rest.w, min(rest.h, 42)).rows(2) if answer.detail else (rest, rest)
    dice, top = top.cut_right(21 * len(answer.dice))
    props.dice(ui, dice.centred(dice.w, 18), answer.dice)
    ui.text(answer.label, top, 16)
    ui.text(answer.detail, bottom, 14.5, ui.theme.dim, "body")


def _draw_lenders(table: "HellboyTable", ui: Ui, box: Box, lenders: list[Answer]) -> None:
    words, rest = box.cut_left(92)
    ui.text("One cube from", words, 14, ui.theme.dim, "body")
    for cell, answer in zip(rest.columns(len(lenders), 4), lenders, strict=True):
        click = partial(give, table, answer)
        widgets.tile(ui, f"answer:{answer.name}", cell, click, tip=answer.label)
        style.portrait(ui, cell.centre, 11, table.state.agents[answer.commands[0].agent])


def _draw_dice(table: "HellboyTable", ui: Ui, box: Box, test: PendingTest) -> None:
    faces = test.faces or ()
    cells = box.centred(60 * len(faces), box.h).columns(len(faces))
    for index, (cell, die) in enumerate(zip(cells, test.dice, strict=True)):
        square = cell.centred(44)
        props.die(ui, square, die, faces[index])
        table.offer_die(ui, square, index, "pick")
