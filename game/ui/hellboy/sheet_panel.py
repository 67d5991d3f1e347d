"""The sheet of the agent in hand: cubes, wounds, skills, actions and items."""

from dataclasses import replace
from functools import partial
from math import ceil

from game.core.names import counted
from game.hellboy.constants import SKILLS, Skill
from game.hellboy.queries import actions
from game.hellboy.queries.skill_tests import PendingTest, unaided
from game.hellboy.state import Agent
from game.hellboy.text.cards import rule_text
from game.ui.dialogs import Option
from game.ui.hellboy import style, tooltips
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.offers import Offer
from game.ui.kit import Behaviour, Box, Tip, Ui, faded, game_pieces, widgets

ACTION_KEYS = {
    "fight": "f",
    "shoot": "s",
    "throw": "w",
    "examine": "x",
    "explore": "o",
    "interact": "i",
    "reload": "r",
    "clear": "c",
    "trade": "g",
}
_OWN_KEYS = ("a", "d", "q")
_ASK = -1
_ALL = 12
_LEAST_CARD = 75


def draw_cubes(context: HellboyContext, ui: Ui, pointed: Offer | None) -> None:
    """Apart from the sheet, since those that a click would spend change as the pointer moves."""
    if place := ui.spots.get("cubes"):
        agent = context.state.agents[context.shown_agent]
        upgrades = pointed.payers[: context.boosts].count(context.agent) if pointed else 0
        owed = upgrades + (pointed.cubes if pointed else 0)
        style.cubes(ui, place.box, agent.cubes, context.state.value(agent, "cubes"), owed)


def draw_sheet(context: HellboyContext, ui: Ui, box: Box) -> None:
    agent = context.state.agents[context.shown_agent]
    ui.panel(box)
    head, rest = box.inset(10).cut_top(62, 4)
    _draw_head(context, ui, head, agent)
    row, rest = rest.cut_top(22, 6)
    _draw_wounds(context, ui, row, agent)
    row, rest = rest.cut_top(46, 6)
    for cell, skill in zip(row.columns(len(SKILLS), 4), SKILLS, strict=True):
        _draw_skill(context, ui, cell, agent, skill)
    own = context.defs.parts.agents[agent.id].actions
    row, rest = rest.cut_top(42, 4)
    for n, (cell, action) in enumerate(zip(row.columns(len(own), 4), own, strict=False)):
        _draw_own_action(context, ui, cell, action, "".join(_OWN_KEYS[n : n + 1]))
    if special := actions.special(context.state, agent.id):
        row, rest = rest.cut_top(28, 4)
        for cell, (action, rule) in zip(row.columns(len(special), 4), special.items(), strict=True):
            behaviour = _behaviour(
                context, action, "", Tip(rule.title, rule_text(context.defs, rule))
            )
            click = partial(context.use, action)
            widgets.button(ui, f"action:{action}", cell, rule.title, click, size=15, **behaviour)
    grid, rest = rest.cut_top(92, 6)
    cells = [cell for row in grid.rows(3, 4) for cell in row.columns(3, 4)]
    for cell, (action, key) in zip(cells, ACTION_KEYS.items(), strict=True):
        widgets.button(
            ui, f"action:{action}", cell, action.title(), partial(context.use, action),
            selected=context.aim == action, size=15, **_behaviour(context, action, key),
        )  # fmt: skip
    row, rest = rest.cut_top(28, 6)
    _draw_upgrades(context, ui, row)
    _draw_items(context, ui, rest, agent)


def _draw_head(context: HellboyContext, ui: Ui, box: Box, agent: Agent) -> None:
    card = context.defs.parts.agents[agent.id]
    ui.spot("sheet", box, tip=partial(tooltips.agent_tip, context.state, agent))
    picture, rest = box.cut_left(62, 10)
    style.portrait(ui, picture.centre, 31, agent)
    name, row = rest.cut_top(32, 4)
    ui.text(card.name.upper(), name.cut_right(50)[1], 22, face="heavy")
    if card.source == "house":
        style.house_stamp(ui, name)
    row = row._replace(h=26)
    if agent.out:
        ui.text("Knocked out", row, 18, ui.theme.bad)
        return
    cubes, track = row.cut_left(row.w - 96 * bool(card.track))
    ui.spot("cubes", cubes, tip=tooltips.entry_tip(context.articles["agent-phase"]))
    if card.track:
        words, pips = track.inset(0, -4).rows(2)
        style.caption(ui, words.moved(3, 0), f"{card.track.name} {agent.track}")
        style.pips(ui, pips, agent.track, card.track.most)


def _draw_wounds(context: HellboyContext, ui: Ui, box: Box, agent: Agent) -> None:
    tip = tooltips.entry_tip(context.articles["wounds"], tooltips.condition(context.state, agent))
    ui.spot("wounds", box, tip=tip)
    words, rest = box.cut_left(76)
    style.caption(ui, words, "Wounds")
    left, slots = rest.cut_right(50)
    style.wounds(ui, slots, agent, context.defs.parts.agents[agent.id].slots)
    ui.text(f"{context.state.endurance(agent)} left", left, 14, ui.theme.dim, align="right")


def _draw_skill(context: HellboyContext, ui: Ui, box: Box, agent: Agent, skill: Skill) -> None:
    test = unaided(context.state, agent.id, skill)
    ui.spot(f"skill:{skill}", box, tip=partial(_skill_tip, context, test))
    shift = sum(test.modifiers.values())
    ui.rounded(box, ui.theme.sunken, ui.theme.bad if shift < 0 else None)
    words, dice = box.inset(3).rows(2)
    ui.text(skill.title() + ("▲" if shift > 0 else "▼" if shift else ""), words, 14, align="centre")
    pool = test.dice
    game_pieces.dice(ui, dice.centred(min(dice.w, 21 * len(pool) - 3), 18), pool)


def _skill_tip(context: HellboyContext, test: PendingTest) -> Tip:
    causes = [f"{cause} {n:+}" for cause, n in test.modifiers.items()]
    dice = ", ".join(test.dice) or "no dice"
    note = " · ".join([dice.capitalize(), *causes, f"averages {test.average:.1f}"])
    return replace(tooltips.entry_tip(context.articles["tests"], note), title=test.skill.title())


def _behaviour(
    context: HellboyContext, action: str, key: str, about: Tip | None = None
) -> Behaviour:
    """With one way to do it, its button previews that. Otherwise the button explains itself."""
    found = context.offers.of(action) if context.acting else []
    if found and (offer := context.offers.only(action)):
        wheel = partial(context.turn_wheel, offer)
        return {"key": key, "tip": partial(context.tip, offer), "wheel": wheel}
    refusal = (
        None
        if found
        else (context.acting and context.offers.refusal(f"action:{action}")) or "not now"
    )
    return {"key": key, "tip": about or partial(_explain, context, action, key), "refusal": refusal}


def _explain(context: HellboyContext, action: str, key: str) -> Tip:
    defs = context.defs
    known = action in defs.actions_by_id
    tip = tooltips.gear_tip(defs, action) if known else tooltips.entry_tip(context.articles[action])
    return replace(tip, note=f"Key: {key.upper()}") if key else tip


def _draw_own_action(context: HellboyContext, ui: Ui, box: Box, action: str, key: str) -> None:
    action_card, behaviour = context.defs.parts.actions[action], _behaviour(context, action, key)
    click, armed = partial(context.use, action), context.aim == action
    widgets.tile(ui, f"action:{action}", box, click, armed, **behaviour)
    usable = not behaviour.get("refusal")
    colour = style.RED if armed else ui.theme.text
    inner = box.inset(2)
    if box.w > 200:
        art, inner = inner.cut_left(inner.w / 3)
        ui.picture(f"cards/{action}", art, cover=True)
    name, price = inner.inset(3, 1).cut_top(20)
    ui.text(action_card.name, name, 16, colour, "heavy", "centre")
    cubes, steps = price.centred(17 * action_card.cubes + 13 * action_card.costs, 15).cut_left(
        17 * action_card.cubes
    )
    style.cubes(ui, cubes, action_card.cubes)
    style.pips(ui, steps, action_card.costs, action_card.costs)
    if not usable:
        ui.fill(box.inset(2), faded(ui.theme.panel, 0.55))


def _draw_upgrades(context: HellboyContext, ui: Ui, box: Box) -> None:
    """The same as the wheel over a target, for a mouse that has none."""

    def pick(number: int) -> None:
        context.boosts = max(0, number)
        if (number == _ASK) != context.switch("ask-upgrades"):
            context.app.flip("ask-upgrades", number == _ASK)

    words, rest = box.cut_left(70)
    style.caption(ui, words, "Upgrade")
    options = {0: "0", 1: "+1", 2: "+2", 3: "+3", _ALL: "All", _ASK: "Ask"}
    explained = {
        n: f"Spend up to {counted(n, 'cube')} on the dice of the next test" for n in options
    }
    explained |= {0: "Roll at once, with no upgrade", _ASK: "Ask before each roll, and who pays"}
    explained[_ALL] = "Spend every cube in the area on the next test"
    chosen = _ALL if context.boosts > 3 else context.boosts
    chosen = chosen or (_ASK if context.switch("ask-upgrades") else 0)
    widgets.choice(ui, "upgrade", rest, options, chosen, pick, explained, 14)


def _draw_items(context: HellboyContext, ui: Ui, box: Box, agent: Agent) -> None:
    if not agent.carries:
        ui.text("No items", box, 15, ui.theme.faint, "italic", "centre")
    lines = 1 if len(agent.carries) <= 4 else 2
    rows = box._replace(h=min(box.h, 124 * lines)).rows(lines, 5)
    cells = [
        cell for row in rows for cell in row.columns(max(3, ceil(len(agent.carries) / lines)), 5)
    ]
    for cell, item in zip(cells, agent.carries, strict=False):
        click = partial(_item_menu, context, item) if context.acting else None
        hot = ui.spot(
            f"item:{item}", cell, click, tip=partial(tooltips.gear_tip, context.defs, item)
        )
        empty, lit = item in context.state.unloaded, hot or context.aim == item
        draw = game_pieces.card if cell.h > _LEAST_CARD else _draw_small_card
        draw(ui, cell, item, context.defs.gear_name(item), lit, empty)
        if empty:
            widgets.pill(ui, (cell.centre[0], cell.y + cell.h * 0.3), "Empty", style.RED, 13)
        if context.defs.parts.items[item].source == "house":
            stamp = Box(cell.x + 5, cell.y + 5, 46, 17)
            ui.fill(stamp, style.INK)
            style.house_stamp(ui, stamp)


def _draw_small_card(ui: Ui, box: Box, item: str, name: str, lit: bool, dim: bool) -> None:
    """Its name takes a single line, to leave room for the picture."""
    ui.rounded(box, ui.theme.paper, ui.theme.accent if lit else style.INK, 6)
    caption, art = box.inset(3).cut_bottom(16, 1)
    ui.fill(art, style.INK)
    ui.picture(f"cards/{item}", art, cover=True)
    ui.text(name, caption, 13, style.INK, align="centre")
    if dim:
        ui.rounded(box, faded(ui.theme.ground, 0.55), radius=6)


def _item_menu(context: HellboyContext, item: str) -> None:
    found = [offer for offer in context.offers.all if offer.command.means == item]
    name = context.defs.gear_name(item)
    nothing = Option(
        "nothing", "Nothing to do with it now", tip=tooltips.gear_tip(context.defs, item)
    )
    context.choose_among(context.options(found) or [nothing], name)
