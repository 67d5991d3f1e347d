"""The strips in the case file for whatever stays in play: cards, a road taken, and counters."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.names import counted, titled
from game.hellboy.queries.case import doom_cards_in_play
from game.hellboy.state import State
from game.script.verbs import Fact
from game.ui.hellboy import style, tooltips
from game.ui.hellboy.card_dialog import show_cards
from game.ui.hellboy.context import HellboyContext
from game.ui.kit import Box, Ui

HEIGHT = 25


class Strip(NamedTuple):
    section: str
    """Of the files, or ``counters``."""
    name: str
    note: str


def strips(state: State) -> Iterator[Strip]:
    if state.threat:
        yield Strip("threats", state.threat, "In play")
    for card, left in doom_cards_in_play(state).items():
        note = "In play" if left is None else counted(max(1, left + 1), "round")
        yield Strip("doom-cards", card, note)
    for deck, section in (("encounter", "encounters"), ("behaviour", "behaviours")):
        for card in state.decks[deck].drawn[-1:]:
            if state.defs.cards[section][card].rules:
                yield Strip(section, card, "In play")
    if state.foretold:
        yield Strip("behaviours", state.foretold, "Next")
    yield from (Strip("roads", road, "Road") for road in state.roads)
    roads = state.defs.case.roads.values()
    counted_by_roads = {fact for road in roads for fact in road.until.reads()}
    for counter, value in state.counters.items() if not state.confrontation else ():
        if value and Fact("counter", counter) not in counted_by_roads:
            yield Strip("counters", counter, str(value))


def draw_strip(context: HellboyContext, ui: Ui, box: Box, strip: Strip) -> None:
    section, name, note = strip
    if section == "counters":
        title, lit = titled(name), False
    else:
        card = context.defs.cards[section][name]
        read = partial(show_cards, context.app, context.defs, [(section, name)])
        tip = partial(tooltips.card_tip, context.defs, card, f"cards/{name}")
        spot = "threat-card" if section == "threats" else f"in-play:{name}"
        title, lit = card.name, ui.spot(spot, box, read, tip=tip)
    style.paper(ui, box, lit)
    inner = box.inset(7, 0)
    used = ui.text(note.upper(), inner, 12, style.BLOOD, "heavy", "right")
    ui.text(title, inner.cut_right(used, 5)[1], 15, style.INK, "heavy")
