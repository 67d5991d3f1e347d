"""The case file beside the board: phase, case card, tracks, queue, decks and enemies."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from game.core.names import counted
from game.hellboy.constants import PHASES
from game.hellboy.events import CARD_KINDS, DECKS
from game.hellboy.queries.case import enemy_stats, rounds_left, slot_stats
from game.hellboy.state import Enemy, State
from game.hellboy.text.cards import rules_lines
from game.hellboy.text.objectives import Goal, goals
from game.hellboy.text.prompts import goal, no_rest
from game.ui.hellboy import in_play, style, tooltips
from game.ui.hellboy.card_dialog import show_cards
from game.ui.hellboy.context import HellboyContext
from game.ui.kit import Box, Colour, Tip, Ui, faded, game_pieces, widgets

_CASE_CARD = 116
"""Its height without a picture."""
_ROAD = 21
_CUE = 16
_FIXED_PARTS = 280
_LEAST_ENEMY = 38
_LONGEST_TRACK = 16
_STATS = ("Move", "Melee", "Shot", "Res.", "Health")


class Track(NamedTuple):
    article: str
    value: int
    markers: Collection[int]
    marker: str
    colour: Colour


def case_panel_facts(state: State) -> object:
    """All that it shows, to tell when it must be drawn again."""
    cards = (state.chapter, state.confrontation, state.dormant, state.decks.copy())
    enemies = [(e.id, e.area, e.bonus, e.damage) for e in state.enemies.values()]
    queue = [(name, state.agents[name].out) for name in state.priority]
    tracks = (state.doom, state.information, [*goals(state)], [*in_play.strips(state)])
    return state.turn, state.phase, tracks, cards, enemies, queue


def least_height(state: State) -> float:
    """In less, it scrolls."""
    strips = len([*in_play.strips(state)]) * (in_play.HEIGHT + 5)
    enemies = _LEAST_ENEMY * (len(state.defs.slots) + bool(state.boss))
    return _FIXED_PARTS + _case_card_height(state) + strips + enemies


def _case_card_height(state: State) -> float:
    """Without a picture."""
    return _CASE_CARD + _ROAD * max(0, len([*goals(state)]) - 2)


def draw_case_panel(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, case = context.state, context.defs.case
    ui.panel(box)
    spare = box.h - least_height(state)
    roomy = spare > 100
    gap = 10 if roomy else 5
    row, rest = box.inset(9).cut_top(24, gap + 2)
    _draw_phases(context, ui, row)
    card, rest = rest.cut_top(_case_card_height(state) + (84 if spare > 170 else 0), gap + 4)
    _draw_case_card(context, ui, card)
    for strip in in_play.strips(state):
        row, rest = rest.cut_top(in_play.HEIGHT, 5)
        in_play.draw_strip(context, ui, row, strip)
    for track in (
        Track("impending-doom", state.doom, [case.doom], "doom", style.RED),
        Track("information-gathered", state.information, case.insight, "insight", style.BONE),
    ):
        row, rest = rest.cut_top(46, gap)
        _draw_track(context, ui, row, track)
    row, rest = rest.cut_top(40, gap)
    _draw_priority(context, ui, row)
    row, rest = rest.cut_top(66 if roomy else 48, gap)
    for cell, deck in zip(row.columns(len(DECKS), 4), DECKS, strict=True):
        _draw_deck(context, ui, cell, deck)
    _draw_enemies(context, ui, rest)


def _draw_phases(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, theme = context.state, ui.theme
    for cell, phase in zip(box.columns(len(PHASES), 2), PHASES, strict=True):
        now = phase == state.phase
        barred = _why_skipped(state, phase)
        tip = tooltips.entry_tip(context.articles[f"{phase}-phase"], barred)
        ui.spot(f"phase:{phase}", cell, tip=tip)
        ui.fill(cell, style.BONE if now else theme.sunken)
        ui.text(phase.title(), cell, 13.5, style.INK if now else theme.dim, align="centre")
        if barred:
            ui.fill(cell.centred(cell.w - 6, 2), style.RED)


def _why_skipped(state: State, phase: str) -> str:
    if state.confrontation and phase in ("rest", "doom"):
        return "The Confrontation has no such phase."
    return no_rest(state) if phase == "rest" else ""


def _draw_case_card(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, defs = context.state, context.defs
    section = "confrontations" if state.confrontation else "case"
    name = state.confrontation or defs.case.case[state.chapter].id
    card = defs.cards[section][name]
    read = partial(show_cards, context.app, defs, [(section, name)])
    style.paper(
        ui, box, ui.spot("case-card", box, read, tip=partial(tooltips.card_tip, defs, card))
    )
    words_box, art = box.cut_bottom(_case_card_height(state))
    if art.h > 1:
        style.card_art(ui, art.inset(5, 2.5).moved(0, 2.5), section, name)
    top, rest = words_box.inset(9, 6).cut_top(18)
    kind = "Confrontation" if state.confrontation else f"Case card {state.chapter + 1}"
    style.caption(ui, top, kind, style.BLOOD)
    if card.source == "house":
        style.house_stamp(ui, top, style.BLOOD)
    title, rest = rest.cut_top(24, 2)
    own, *roads = [*goals(state)] or [Goal("", "", 0, 0)]
    count = f"{own.have} of {own.need}" if own.need > 1 else ""
    used = ui.text(count, title, 14, style.BLOOD, "heavy", "right") + 6 if count else 0
    ui.text(card.name, title.cut_right(used)[1], 19, style.INK, "heavy")
    ui.fill(title.cut_bottom(1.2)[0], style.INK)
    words, left = goal(state), rounds_left(state)
    for road in reversed(roads):
        row, rest = rest.cut_bottom(_ROAD)
        _draw_road(context, ui, row, road)
    if left is not None:
        words += (
            f"\n{counted(left, 'round')} after this one." if left else "\nThis is the last round!"
        )
    size = 16 if ui.height_of(words, rest.w, 16, "bold") <= rest.h else 14
    with ui.clipped(box.inset(2)):
        rest = rest.cut_top(ui.paragraph(words, rest, size, style.INK, "bold"))[1]
    if rest.h >= _CUE and len(rules_lines(defs, card)) > 1:
        ui.text("Click to read its rules.", rest.cut_bottom(_CUE)[0], 13.5, style.BLOOD, "italic")


def _draw_road(context: HellboyContext, ui: Ui, box: Box, road: Goal) -> None:
    card = context.defs.case.roads[road.road]
    tip = Tip(card.name, road.text, picture=f"cards/{road.road}")
    hot = ui.spot(f"road:{road.road}", box, tip=tip, focusable=False)
    ui.fill(box.cut_top(1)[0], faded(style.INK, 0.25))
    used = ui.text(f"{road.have} of {road.need}", box, 14, style.BLOOD, "heavy", "right")
    ui.text(card.name, box.cut_right(used, 6)[1], 15, style.BLOOD if hot else style.INK, "heavy")


def _draw_track(context: HellboyContext, ui: Ui, box: Box, track: Track) -> None:
    article, value, markers, marker, colour = track
    entry, theme = context.articles[article], ui.theme
    note = context.articles["insight"].text if marker == "insight" else ""
    ui.spot(f"track:{marker}", box, tip=tooltips.entry_tip(entry, note))
    head, row = box.cut_top(20, 2)
    last = max([value, 1, *markers])
    style.caption(ui, head, entry.name)
    most = max(markers, default=0)
    ui.text(
        f"{value} / {most}" if value <= most else str(value), head, 16, colour, "heavy", "right"
    )
    first = max(1, min(value, last - _LONGEST_TRACK + 1))
    steps = range(first, min(last, first + _LONGEST_TRACK - 1) + 1)
    for step, cell in zip(steps, row.columns(len(steps), 2), strict=True):
        ui.rounded(
            cell, colour if step <= value else theme.sunken, theme.edge if step > value else None
        )
        if step in markers:
            style.icon(ui, cell.centre, 24, marker, style.RED)
        elif step == value:
            ui.text(str(step), cell, 13, style.INK, "heavy", "centre")


def _draw_priority(context: HellboyContext, ui: Ui, box: Box) -> None:
    state = context.state
    queue = " → ".join(context.defs.name(name) for name in state.priority)
    ui.spot("priority", box, tip=tooltips.entry_tip(context.articles["target-priority"], queue))
    words, row = box.cut_left(70)
    for line, word in zip(words.inset(0, 4).rows(2), ("Target", "priority"), strict=True):
        style.caption(ui, line, word)
    step = min(44, row.w / len(state.priority))
    for first in state.standing()[:1]:
        x = row.x + step * (state.priority.index(first.id) + 0.5)
        ui.disc((x, row.centre[1]), 20, None, style.RED, 2.5)
    for place, name in enumerate(state.priority):
        x = row.x + step * (ui.ease(("priority", name), place, 0.4) + 0.5)
        style.portrait(ui, (x, row.centre[1]), 16, state.agents[name])


def _draw_deck(context: HellboyContext, ui: Ui, box: Box, name: str) -> None:
    """How many cards are face down, and those that have been drawn."""
    state, defs, theme = context.state, context.defs, ui.theme
    deck, section = state.decks[name], DECKS[name]
    drawn = [
        (section if card in defs.cards[section] else "threats", card)
        for card in reversed(deck.drawn)
    ]
    names = ", ".join(defs.cards[kind][card].name for kind, card in drawn)
    tip = Tip(
        f"{CARD_KINDS[section]}s",
        f"{counted(len(deck.cards), 'card')} face down.{names and f' Drawn: {names}.'}",
        "Click to read them again." if drawn else "",
    )
    read = partial(show_cards, context.app, defs, drawn) if drawn else None
    widgets.tile(ui, f"deck:{name}", box, read, tip=tip)
    foot, top = box.inset(2, 3).cut_bottom(17)
    back, number = top.inset(5, 1).columns(2)
    ui.picture("pieces/card-back", back, opacity=1 if deck.cards else 0.25)
    colour = theme.text if deck.cards else theme.faint
    ui.text(str(len(deck.cards)), number, 22, colour, "heavy", "centre")
    ui.text(name.title(), foot, 13.5, theme.dim, align="centre")
    if name == "behaviour" and state.dormant:
        style.icon(ui, back.centre, 28, "trigger", style.RED)


def _draw_enemies(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, defs = context.state, context.defs
    kinds = [(slot.upper(), Enemy(kind, kind, "")) for slot, kind in defs.slots.items()]
    if state.boss:
        kinds.insert(0, ("Boss", state.enemies[state.boss]))
    head, rest = box.cut_top(18, 2)
    ui.fill(head.moved(0, -3)._replace(h=1), ui.theme.edge)
    for cell, stat in zip(head.cut_left(40)[1].columns(len(_STATS)), _STATS, strict=True):
        ui.text(stat, cell, 13, ui.theme.dim, align="centre")
    rows = rest._replace(h=min(rest.h, 56 * len(kinds))).rows(len(kinds), 3)
    for row, (slot, enemy) in zip(rows, kinds, strict=True):
        _draw_enemy(context, ui, row, slot, enemy)


def _draw_enemy(context: HellboyContext, ui: Ui, box: Box, slot: str, enemy: Enemy) -> None:
    state, theme, card = context.state, ui.theme, context.defs.enemies[enemy.kind]
    about = sum(other.kind == enemy.kind for other in state.enemies.values())
    boss = enemy.id == state.boss
    tip = partial(tooltips.card_tip, context.defs, card, f"emblems/{enemy.kind}")
    if boss:
        tip = partial(tooltips.enemy_tip, state, enemy)
    ui.spot(f"stats:{slot.lower()}", box, tip=tip)
    ui.rounded(box, theme.sunken, style.BLOOD if about else None)
    picture, rest = box.cut_left(40)
    radius = min(17, box.h / 2 - 1)
    game_pieces.token(
        ui, picture.centre, radius, enemy.kind, style.RED, style.shape_of(state, enemy.kind)
    )
    name, stats = rest.centred(rest.w, min(rest.h, 42)).rows(2)
    colour = theme.text if about else theme.dim
    words = card.name if boss else f"{slot} · {card.name}"
    ui.text(
        f"{words} ×{about}" if about > 1 else words, name.inset(4, 0).cut_right(46)[1], 14, colour
    )
    if card.source == "house":
        style.house_stamp(ui, name.inset(3, 0), theme.faint)
    values = enemy_stats(state, enemy) if boss else slot_stats(state, enemy.kind)
    printed = (card.move, card.melee, card.ranged, card.resilience, values.health_left)
    for cell, value, usual in zip(stats.columns(len(values)), values, printed, strict=True):
        shade = theme.bad if (value or 0) > usual else colour
        ui.text("–" if value is None else str(value), cell, 15.5, shade, "heavy", "centre")
