"""Playing on the board: what can be clicked, what it costs, and what the minions will do."""

from functools import partial
from typing import cast

from pygame import Vector2

from game.hellboy.commands import Command
from game.hellboy.queries.decision import BreakAway
from game.hellboy.queries.skill_tests import PendingTest
from game.ui.dialogs import Option
from game.ui.hellboy import pieces, style, tooltips
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.fog import door_place
from game.ui.hellboy.offers import Offer
from game.ui.kit import Action, Behaviour, Box, Point, Ui


def offers_spot(context: HellboyContext, spot: str) -> str:
    """The name by which the offers know a spot of the board."""
    kind, _, name = spot.partition(":")
    if kind == "door":
        return f"room:{name.partition(':')[0]}"
    room = context.defs.layout.room_of.get(name)
    unopened = kind == "area" and room not in context.state.explored
    return f"room:{room}" if unopened and context.acting else spot


def hot_offer(context: HellboyContext, ui: Ui) -> Offer | None:
    """What a click would do, on the board or on an action's button."""
    if not (context.live and ui.hot):
        return None
    if ui.hot.startswith("action:"):
        return context.offers.only(ui.hot.partition(":")[2])
    return context.offers.current(offers_spot(context, ui.hot))


def draw_under(context: HellboyContext, ui: Ui) -> None:
    view, state = context.board, context.state
    hot = hot_offer(context, ui)
    for area, room in context.defs.layout.room_of.items():
        plain: Behaviour = {"tip": partial(tooltips.area_tip, state, area)}
        if not context.live or room in state.hidden:
            view.area_spot(ui, area, **plain)
            continue
        spot = offers_spot(context, f"area:{area}")
        click, behaviour = _behaviour(context, spot, plain)
        view.area_spot(ui, area, click, **behaviour)
        if hot and spot in hot.spots:
            view.highlight(ui, area, style.BONE, 0.13, 0 if spot.startswith("room") else 2.2)
        elif any(o.command.verb == "choose" for o in context.offers.by_spot.get(spot, ())):
            view.highlight(ui, area, style.RED, 0.16)
    if context.live:
        view.halo(ui, context.shown_agent, (*style.BONE, 190))
    if context.acting and context.switch("intents"):
        _draw_threats(context, ui)
    if hot and hot.trail:
        areas = (state.agents[hot.command.model].area, *hot.trail)
        colour = style.RED if hot.left_behind else style.BONE
        view.path(ui, view.route(areas, token=hot.command.model), colour)


def draw_over(context: HellboyContext, ui: Ui) -> None:
    view, state = context.board, context.state
    pieces.draw_marks(ui, view, state)
    if not context.live:
        return
    _label_areas(context, ui)
    _offer_doors(context, ui)
    hot = hot_offer(context, ui)
    for name, token in view.tokens.items():
        if name in state.agents:
            if context.acting:
                view.token_spot(ui, name, partial(context.select, name))
            continue
        spot = f"token:{name}"
        click, behaviour = _behaviour(context, spot, {"tip": token.tip})
        view.token_spot(ui, name, click, **behaviour)
        if hot and spot in hot.spots:
            view.reticle(ui, name, style.RED)
        elif click and (context.aim or not context.acting):
            view.reticle(ui, name, style.BONE)
    match context.decision:
        case PendingTest(agent=agent, target=enemy) | BreakAway(agent=agent, enemy=enemy):
            view.reticle(ui, enemy, style.RED)
            view.reticle(ui, agent, style.BONE)


def _behaviour(
    context: HellboyContext, spot: str, plain: Behaviour
) -> tuple[Action | None, Behaviour]:
    """A click, the wheel and the menu for what is offered there, or else why nothing is."""
    offers = context.offers
    if not (found := offers.by_spot.get(spot)):
        return None, {**plain, "refusal": offers.refusal(spot)}

    def best() -> Offer:
        return offers.ranked(spot)[0]

    def wheel(steps: int) -> None:
        context.turn_wheel(best(), steps)

    about = [Option("about", "About it", tip=plain["tip"])] if spot.startswith("token:") else []
    return lambda: context.take(best()), {
        "tip": lambda: context.tip(best(), len(found) - 1),
        "wheel": wheel if any(offer.test for offer in found) else None,
        "context": lambda: context.menu(offers.ranked(spot), *about),
    }


def _label_areas(context: HellboyContext, ui: Ui) -> None:
    for offer in context.offers.all if not context.aim else ():
        command = offer.command
        if command.verb == "move":
            colour = (
                style.RED if offer.left_behind else ui.theme.faint if offer.walk else style.BONE
            )
            place = context.board.to_screen(context.board.token_layout.free_point(command.area))
            style.price_tag(
                ui, context.board, place, offer.cubes, colour, "!" if offer.left_behind else ""
            )
        elif command.verb in ("choose", "rest"):
            words = "Here" if command.verb == "choose" else "Rest"
            context.board.label(ui, command.area, words, style.BONE, 14)


def _offer_doors(context: HellboyContext, ui: Ui) -> None:
    """The spot ``door:ROOM:AREA`` opens that room from that area."""
    layout = context.defs.layout
    for offer in context.offers.of("explore") if not context.aim else ():
        room, here = offer.command.target, offer.there.agents[offer.command.model].area
        beyond = next(area for area in layout.beyond[here] if layout.room_of[area] == room)
        x, y = door_place(context.board, (min(here, beyond), max(here, beyond)))
        inward = Vector2(context.board.to_screen(context.board.place(beyond))) - (x, y)
        shift = inward.normalize().elementwise() * Vector2(58, 25) if inward else inward
        colour = ui.theme.faint if offer.walk else style.RED
        box = style.price_tag(
            ui, context.board, (x + shift.x, y + shift.y), offer.cubes, colour, "Open"
        )
        click, behaviour = _behaviour(context, f"room:{room}", {})
        ui.spot(f"door:{room}:{here}", box.inset(-6), click, **behaviour)


def _draw_threats(context: HellboyContext, ui: Ui) -> None:
    """An arrow from each minion to the agent whom it would attack."""
    view = context.board
    for attack in context.threats.attacks:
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


def draw_hint(context: HellboyContext, ui: Ui, command: str) -> None:
    """Ring whoever should act, and what they should act on."""
    view = context.board
    advised = cast(Command, context.rules.parse(context.state, command))
    view.reticle(ui, advised.model, style.BONE)
    for spot in Offer((advised,), context.rules, context.state).spots:
        kind, _, name = spot.partition(":")
        areas = {"area": (name,), "room": context.defs.layout.rooms.get(name, ())}.get(kind, ())
        for area in areas:
            view.highlight(ui, area, style.RED, 0.2, 3)
        if kind == "token":
            view.reticle(ui, name, style.RED)
