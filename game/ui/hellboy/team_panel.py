"""The strip under the board: every agent at a glance."""

from functools import partial

from game.core.names import counted, percent
from game.hellboy.state import Agent
from game.ui.hellboy import style, tooltips
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.forecast import danger_words
from game.ui.kit import Box, Tip, Ui, widgets
from game.ui.play.rows import draw_key

_NARROW = 230
"""A card of less than this width uses fewer words."""


def draw_team(context: HellboyContext, ui: Ui, box: Box) -> None:
    ui.fill(box, ui.theme.ground)
    agents = context.state.agents.values()
    for number, (cell, agent) in enumerate(
        zip(box.columns(len(agents), 6), agents, strict=True), 1
    ):
        _draw_agent(context, ui, cell, agent, number)


def _draw_agent(context: HellboyContext, ui: Ui, box: Box, agent: Agent, number: int) -> None:
    theme, state, card = ui.theme, context.state, context.defs.parts.agents[agent.id]
    free = not context.prompt
    widgets.tile(
        ui, f"agent:{agent.id}", box, partial(context.select, agent.id) if free else None,
        agent.id == context.shown_agent, key=str(number) if free else "",
        tip=partial(tooltips.agent_tip, state, agent),
    )  # fmt: skip
    rest = box.inset(8, 6)
    if box.w > 300:
        picture, rest = rest.cut_left(rest.h, 10)
        style.portrait(ui, picture.centre, picture.w / 2 - 3, agent)
        if box.w > 420:
            gear, rest = rest.cut_right(rest.w - 215)
            _draw_gear(context, ui, gear, agent)
        top, rest = rest.cut_top(46, 3)
    else:
        top, rest = rest.cut_top(46, 3)
        picture, top = top.cut_left(44, 7)
        style.portrait(ui, picture.centre, 22, agent)
    name, row = top.rows(2)
    colour = theme.faint if agent.out else theme.text
    narrow = box.w < _NARROW
    called = card.name.partition(" ")[0] if narrow else card.name
    used = ui.text(called, name.cut_right(26)[1], 17, colour, "heavy")
    draw_key(ui, name.cut_left(used + 26)[0], str(number))
    used = style.cubes(ui, row.inset(0, 2), agent.cubes, context.state.value(agent, "cubes"))
    if card.track:
        style.pips(ui, row.cut_left(used + 2)[1].inset(0, 4), agent.track, card.track.most)
    row, foot = rest.cut_top(17, 2)
    style.wounds(ui, row, agent, card.slots)
    threat = context.threats.dangers.get(agent.id) if context.acting else None
    if agent.out:
        ui.text("Knocked out", foot, 14, theme.bad)
    elif threat:
        risk = (
            f"{percent(threat.knock_out)} out"
            if threat.knock_out >= 0.05
            else f"{threat.expected:.1f} damage"
        )
        coming = f"{counted(threat.attacks, 'attack')} · {risk}"
        ui.text(coming if narrow else f"Faces {coming}", foot, 14, theme.bad)
        words = f"If the phase ended now, the minions would make {danger_words(threat)}."
        tip = Tip("Coming", words, "Before any Doom card or Boss Behaviour, with no cube spent.")
        ui.spot(
            f"danger:{agent.id}",
            foot,
            partial(context.select, agent.id),
            tip=tip,
            focusable=False,
        )
    else:
        ui.text(context.defs.area_name(agent.area), foot, 14, theme.dim, "body")


def _draw_gear(context: HellboyContext, ui: Ui, box: Box, agent: Agent) -> None:
    """As many items as fit, from the right."""
    for item in agent.carries[: int(box.w // 62)]:
        cell, box = box.cut_right(58, 4)
        art, empty = cell.centred(58), item in context.state.unloaded
        ui.fill(art, style.INK)
        ui.picture(f"cards/{item}", art, cover=True, opacity=0.3 if empty else 1)
        ui.rounded(art, None, ui.theme.edge)
        ui.text("Empty" if empty else "", art, 14, align="centre")
