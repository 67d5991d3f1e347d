"""The case file beside the board: phase, case card, tracks, queue, decks and enemies."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from game.core.names import counted
from game.hellboy.constants import PHASES
from game.hellboy.events import CARD_KINDS, DECKS
from game.hellboy.queries.case import enemy_stats, rounds_left
from game.hellboy.state import Enemy, State
from game.hellboy.text.prompts import goal
from game.ui.hellboy import style, tooltips
from game.ui.hellboy.card_dialog import show_cards
from game.ui.hellboy.context import HellboyContext
from game.ui.kit import Box, Colour, Tip, Ui, game_pieces, widgets

_CASE_CARD = 116
"""Its height without a picture."""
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
    cards = (state.chapter, state.confrontation, state.threat, state.dormant, state.decks.copy())
    enemies = [(e.id, e.damage * (e.id == state.boss)) for e in state.enemies.values()]
    queue = [(name, state.agents[name].out) for name in state.priority]
    return state.turn, state.phase, state.doom, state.information, cards, enemies, queue


def draw_case_panel(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, case = context.state, context.defs.case
    ui.panel(box)
    roomy = box.h > 770
    gap = 12 if roomy else 5
    row, rest = box.inset(9).cut_top(24, gap + 2)
    _draw_phases(context, ui, row)
    card, rest = rest.cut_top(_CASE_CARD + 84 * roomy, gap + 4)
    _draw_case_card(context, ui, card)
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
    if state.threat:
        row, rest = rest.cut_top(30, gap)
        _draw_threat(context, ui, row, state.threat)
    _draw_enemies(context, ui, rest)


def _draw_phases(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, theme = context.state, ui.theme
    for cell, phase in zip(box.columns(len(PHASES), 2), PHASES, strict=True):
        now = phase == state.phase
        ui.spot(f"phase:{phase}", cell, tip=tooltips.entry_tip(context.articles[f"{phase}-phase"]))
        ui.fill(cell, style.BONE if now else theme.sunken)
        ui.text(phase.title(), cell, 13.5, style.INK if now else theme.dim, align="centre")
        if state.confrontation and phase in ("rest", "doom"):
            ui.fill(cell.centred(cell.w - 6, 2), style.RED)


def _draw_case_card(context: HellboyContext, ui: Ui, box: Box) -> None:
    state, defs = context.state, context.defs
    section = "confrontations" if state.confrontation else "case"
    name = state.confrontation or defs.case.case[state.chapter].id
    card = defs.cards[section][name]
    read = partial(show_cards, context.app, defs, [(section, name)])
    style.paper(
        ui, box, ui.spot("case-card", box, read, tip=partial(tooltips.card_tip, defs, card))
    )
    words_box, art = box.cut_bottom(_CASE_CARD)
    if art.h:
        style.card_art(ui, art.inset(5, 2.5).moved(0, 2.5), section, name)
    top, rest = words_box.inset(9, 6).cut_top(18)
    kind = "Confrontation" if state.confrontation else f"Case card {state.chapter + 1}"
    style.caption(ui, top, kind, style.BLOOD)
    if card.source == "house":
        style.house_stamp(ui, top, style.BLOOD)
    title, rest = rest.cut_top(24, 2)
    ui.text(card.name, title, 19, style.INK, "heavy")
    ui.fill(title.cut_bottom(1.2)[0], style.INK)
    words, left = goal(state), rounds_left(state)
    if left is not None:
        words += (
            f"\n{counted(left, 'round')} after this one." if left else "\nThis is the last round!"
        )
    size = 16 if ui.height_of(words, rest.w, 16, "bold") <= rest.h else 14
    with ui.clipped(box.inset(2)):
        ui.paragraph(words, rest, size, style.INK, "bold")


def _draw_track(context: HellboyContext, ui: Ui, box: Box, track: Track) -> None:
    article, value, markers, marker, colour = track
    entry, theme = context.articles[article], ui.theme
    note = context.articles["insight"].text if marker == "insight" else ""
    ui.spot(f"track:{marker}", box, tip=tooltips.entry_tip(entry, note))
    head, row = box.cut_top(20, 2)
    last = max([value, 1, *markers])
    style.caption(ui, head, entry.name)
    ui.text(f"{value} / {max(markers, default=last)}", head, 16, colour, "heavy", "right")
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


def _draw_threat(context: HellboyContext, ui: Ui, box: Box, name: str) -> None:
    card = context.defs.parts.threats[name]
    read = partial(show_cards, context.app, context.defs, [("threats", name)])
    tip = partial(tooltips.card_tip, context.defs, card, f"cards/{name}")
    style.paper(ui, box, ui.spot("threat-card", box, read, tip=tip))
    inner = box.inset(8, 0)
    ui.text(card.name, inner.cut_right(52)[1], 16, style.INK, "heavy")
    if card.source == "house":
        style.house_stamp(ui, inner, style.BLOOD)
    else:
        ui.text("IN PLAY", inner, 12.5, style.BLOOD, "heavy", "right")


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
    tip = partial(tooltips.card_tip, context.defs, card, f"emblems/{enemy.kind}")
    ui.spot(f"stats:{slot.lower()}", box, tip=tip)
    ui.rounded(box, theme.sunken, style.BLOOD if about else None)
    picture, rest = box.cut_left(40)
    radius = min(17, box.h / 2 - 1)
    game_pieces.token(
        ui, picture.centre, radius, enemy.kind, style.RED, style.shape_of(state, enemy.kind)
    )
    name, stats = rest.centred(rest.w, min(rest.h, 42)).rows(2)
    colour = theme.text if about else theme.dim
    words = card.name if enemy.id == state.boss else f"{slot} · {card.name}"
    ui.text(
        f"{words} ×{about}" if about > 1 else words, name.inset(4, 0).cut_right(46)[1], 14, colour
    )
    if card.source == "house":
        style.house_stamp(ui, name.inset(3, 0), theme.faint)
    values = ["–" if value is None else value for value in enemy_stats(state, enemy)]
    for cell, value in zip(stats.columns(len(values)), values, strict=True):
        ui.text(str(value), cell, 15.5, colour, "heavy", "centre")
