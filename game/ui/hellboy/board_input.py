"""Playing on the board: what can be clicked, what it costs, and what the minions will do."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Vector2

from game.hellboy.queries.decision import BreakAway
from game.hellboy.queries.skill_tests import PendingTest
from game.ui.hellboy import pieces, style, tooltips
from game.ui.hellboy.fog import door_place
from game.ui.hellboy.offers import Offer
from game.ui.kit import Action, Behaviour, Box, Point, Ui

if TYPE_CHECKING:
    from game.ui.hellboy.table import HellboyTable


def is_on_board(spot: str) -> bool:
    return spot.partition(":")[0] in ("board", "area", "token", "door")


def subject_of(table: "HellboyTable", spot: str) -> str:
    """What a spot of the board stands for, as offers name it."""
    kind, _, name = spot.partition(":")
    if kind == "token":
        return name
    if kind == "door":
        return f"room:{name.partition(':')[0]}"
    room = table.defs.layout.room_of.get(name)
    unopened = kind == "area" and room not in table.state.explored
    return f"room:{room}" if unopened and table.offers.acting else spot


def hot_offer(table: "HellboyTable", ui: Ui) -> Offer | None:
    """What a click would do, on the board or on an action's button."""
    if not (table.live and ui.hot):
        return None
    if ui.hot.startswith("action:"):
        return table.hand.only(table.offers.of(ui.hot.partition(":")[2]))
    return next(iter(table.hand.choices(subject_of(table, ui.hot))), None)


def draw_under(table: "HellboyTable", ui: Ui) -> None:
    view, state = table.board, table.state
    table.fog.draw(ui, state)
    hot = hot_offer(table, ui)
    for area, room in table.defs.layout.room_of.items():
        plain: Behaviour = {"tip": partial(tooltips.area_tip, state, area)}
        if not table.live or room in state.hidden:
            view.area_spot(ui, area, **plain)
            continue
        subject = subject_of(table, f"area:{area}")
        offer = next(iter(table.hand.choices(subject)), None)
        click, behaviour = _answer(table, subject, plain)
        view.area_spot(ui, area, click, **behaviour)
        if offer and offer is hot:
            view.highlight(ui, area, style.BONE, 0.13, 0 if subject.startswith("room") else 2.2)
        elif offer and offer.command.verb == "choose":
            view.highlight(ui, area, style.RED, 0.16)
    if table.live:
        view.halo(ui, table.shown_agent, (*style.BONE, 190))
    if table.live and table.offers.acting and table.switch("intents"):
        _draw_intents(table, ui)
    if hot and hot.trail:
        areas = (state.agents[hot.command.agent].area, *hot.trail)
        colour = style.RED if hot.clingers else style.BONE
        view.path(ui, view.route(areas, token=hot.command.agent), colour)


def draw_over(table: "HellboyTable", ui: Ui) -> None:
    view, state = table.board, table.state
    pieces.draw_marks(ui, view, state)
    if not table.live:
        return
    _label_areas(table, ui)
    _offer_doors(table, ui)
    hot = hot_offer(table, ui)
    for name, token in view.tokens.items():
        if name in state.agents:
            if table.offers.acting:
                view.token_spot(ui, name, partial(table.hand.select, name))
            continue
        found = table.hand.choices(name)
        click, behaviour = _answer(table, name, {"tip": token.tip})
        view.token_spot(ui, name, click, **behaviour)
        if hot and name in hot.subjects:
            view.reticle(ui, name, style.RED)
        elif found and (table.hand.armed or not table.offers.acting):
            view.reticle(ui, name, style.BONE)
    match table.decision:
        case PendingTest(agent=agent, target=enemy) | BreakAway(agent=agent, enemy=enemy):
            view.reticle(ui, enemy, style.RED)
            view.reticle(ui, agent, style.BONE)


def _answer(
    table: "HellboyTable", subject: str, plain: Behaviour
) -> tuple[Action | None, Behaviour]:
    """How a thing on the board answers: with its best offer, or with why there is none."""
    hand = table.hand
    found = hand.choices(subject)
    if not found:
        return None, {**plain, "refusal": hand.refusal(subject)}
    best = found[0]
    return partial(hand.take, best), {
        "tip": partial(hand.tip, best, tuple(found[1:])),
        "wheel": partial(hand.turn_wheel, best) if best.test else None,
        "context": partial(hand.menu, found, subject),
    }


def _label_areas(table: "HellboyTable", ui: Ui) -> None:
    for offer in table.offers.all if not table.hand.armed else ():
        command = offer.command
        if command.verb == "move":
            colour = style.RED if offer.clingers else ui.theme.faint if offer.walk else style.BONE
            place = table.board.to_screen(table.board.seating.free_point(command.area))
            style.price_tag(ui, place, offer.cubes, colour, "!" * bool(offer.clingers))
        elif command.verb in ("choose", "rest"):
            words = "Here" if command.verb == "choose" else "Rest"
            table.board.label(ui, command.area, words, style.BONE, 14)


def _offer_doors(table: "HellboyTable", ui: Ui) -> None:
    """The spot ``door:ROOM:AREA`` opens that room from that area."""
    layout = table.defs.layout
    for offer in table.offers.of("explore") if not table.hand.armed else ():
        room, here = offer.command.target, offer.there.agents[offer.command.agent].area
        beyond = next(area for area in layout.beyond[here] if layout.room_of[area] == room)
        x, y = door_place(table.board, (min(here, beyond), max(here, beyond)))
        inward = Vector2(table.board.to_screen(table.board.place(beyond))) - (x, y)
        shift = inward.normalize().elementwise() * Vector2(58, 25) if inward else inward
        colour = ui.theme.faint if offer.walk else style.RED
        box = style.price_tag(ui, (x + shift.x, y + shift.y), offer.cubes, colour, "Open")
        click, behaviour = _answer(table, f"room:{room}", {})
        ui.spot(f"door:{room}:{here}", box.inset(-6), click, **behaviour)


def _draw_intents(table: "HellboyTable", ui: Ui) -> None:
    """An arrow from each minion to the agent whom it would attack."""
    view = table.board
    for attack in table.threats.attacks:
        if attack.model in view.tokens:
            start, end = view.token_box(attack.model), view.token_box(attack.target)
            _arrow(ui, start, end, dotted=attack.kind == "ranged")


def _arrow(ui: Ui, start: Box, end: Box, dotted: bool) -> None:
    span = Vector2(end.centre) - start.centre
    if not span:
        return
    way = span.normalize()
    tip = Vector2(end.centre) - way * (end.w / 2 + 1)
    tail = Vector2(start.centre) + way * start.w / 2
    length = round((tip - tail).dot(way)) - 10
    if dotted:
        for gone in range(0, length, 11):
            ui.disc(_point(tail + way * gone), 3.8, style.RED, style.INK, 1.2)
    elif length > 0:
        shaft = [_point(tail), _point(tail + way * length)]
        ui.line(shaft, style.INK, 6.5)
        ui.line(shaft, style.RED, 3.6)
    head = [tip, tip - way.rotate(26) * 14, tip - way.rotate(-26) * 14]
    ui.polygon([_point(corner) for corner in head], style.RED, style.INK, 1.2)


def _point(vector: Vector2) -> Point:
    return (vector.x, vector.y)


def draw_hint(table: "HellboyTable", ui: Ui, command: str) -> None:
    """Ring whoever should act, and what they should act on."""
    view, state = table.board, table.state
    legal = table.command(command)
    offer = Offer(legal, table.rules, state)
    view.reticle(ui, legal.agent, style.BONE)
    for subject in offer.subjects:
        kind, _, name = subject.partition(":")
        areas = {"area": (name,), "room": table.defs.layout.rooms.get(name, ())}.get(kind, ())
        for area in areas:
            view.highlight(ui, area, style.RED, 0.2, 3)
        view.reticle(ui, subject, style.RED)
