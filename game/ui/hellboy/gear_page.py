"""Requisition: the items on offer, and who takes each."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from game.core.names import counted
from game.hellboy import requisition
from game.hellboy.definitions import Definitions
from game.hellboy.text.cards import rules_text
from game.ui.hellboy import style, tooltips
from game.ui.kit import Box, Scroll, Ui, game_pieces, widgets

Gear = Mapping[str, tuple[str, ...]]

_COLUMNS = 3
_ROW = 106


def draw_gear(
    ui: Ui, box: Box, defs: Definitions, scroll: Scroll, change: Callable[[Gear], object]
) -> None:
    """A change to no gear at all leaves the choice to the agents."""
    offered, budget = requisition.on_offer(defs.case, defs.parts), requisition.budget(defs.case)
    taken = [item for items in defs.requisition.values() for item in items]
    left = budget - requisition.price(defs.parts, taken)
    head, rest = box.cut_top(32, 8)
    reset, head = head.cut_right(190)
    widgets.button(ui, "usual-gear", reset, "The agents' choice", partial(change, {}), size=15)
    used = ui.text(f"{left} of {counted(budget, 'point')} left", head, 20, face="heavy")
    words = "Click a portrait to give that agent the item, and again to put it back."
    ui.text(words, head.cut_left(used, 16)[1], 15, ui.theme.dim, "body")
    lines = ceil(len(offered) / _COLUMNS)
    with ui.scrolling("gear", rest, scroll, lines * _ROW) as page:
        rows = page._replace(h=lines * _ROW).rows(lines, 6)
        cells = (cell for row in rows for cell in row.columns(_COLUMNS, 6))
        for cell, item in zip(cells, offered, strict=False):
            _draw_item(ui, cell, defs, item, left, change)


def _draw_item(
    ui: Ui, box: Box, defs: Definitions, item: str, left: int, change: Callable[[Gear], object]
) -> None:
    card, theme, gear = defs.parts.items[item], ui.theme, defs.requisition
    bearer = next((agent for agent, items in gear.items() if item in items), None)
    cost = card.cost or 0
    refusal = None if bearer or cost <= left else f"it costs {cost}, and {left} are left"
    ui.spot(f"gear:{item}", box, tip=partial(tooltips.gear_tip, defs, item), focusable=False)
    ui.rounded(box, theme.raised if bearer else theme.sunken, style.RED if bearer else theme.edge)
    art, rest = box.inset(5).cut_left(76, 8)
    ui.picture(f"cards/{item}", art, cover=True, opacity=0.4 if refusal else 1)
    corner = Box(art.x, art.y, 24, 24)
    ui.fill(corner, style.INK)
    ui.text(str(cost), corner, 18, style.BONE, "heavy", "centre")
    title, rest = rest.cut_top(26, 1)
    team, title = title.cut_right(28 * len(gear), 2)
    ui.text(card.name, title, 16, theme.dim if refusal else theme.text, "heavy")
    with ui.clipped(rest):
        ui.paragraph(rules_text(defs, card), rest, 13.5, theme.dim)
    for cell, agent in zip(team.columns(len(gear), 2), gear, strict=True):
        after = {
            name: tuple(each for each in items if each != item) for name, items in gear.items()
        }
        after[agent] += () if agent == bearer else (item,)
        tip = "Put it back" if agent == bearer else f"Give it to {defs.name(agent)}"
        click = partial(change, after)
        hot = ui.spot(f"gear:{item}:{agent}", cell, click, tip=tip, refusal=refusal)
        ring = style.RED if agent == bearer else style.BONE
        opacity = 1 if agent == bearer or (hot and not refusal) else 0.4
        game_pieces.token(ui, cell.centre, 12.5, agent, ring, opacity=opacity)
