"""Knowing before acting: an offer's price, dice, odds and risks, as a tooltip."""

from collections.abc import Sequence
from functools import partial

from game.core.names import counted, listed, percent
from game.core.odds import at_least
from game.hellboy.events import KnockedOut
from game.hellboy.queries.case import encounter_rooms
from game.hellboy.queries.previews import Forecast, Stake
from game.hellboy.queries.threats import Danger, aftermath, danger, intents
from game.hellboy.state import State
from game.hellboy.text.cards import told
from game.hellboy.text.log import narrate
from game.hellboy.text.prompts import label, lowered
from game.ui.hellboy import look
from game.ui.hellboy.offers import Offer, after
from game.ui.kit import Box, Tip, Ui

_WIDTH = 330
_DICE, _CAUSE, _STAKE, _SPREAD = 36, 19, 27, 50
_MOST_BARS = 9


def verdict(forecast: Forecast, stake: Stake) -> tuple[str, str]:
    """What matters most about a stake, and then the rest."""
    chance, average = percent(stake.decisive), f"{stake.expected:.1f} {stake.unit}"
    match forecast.test.purpose:
        case "defend" if stake.decisive:
            return average, f"{chance} knock-out"
        case "defend":
            return average, f"{percent(stake.odds[0])} unhurt"
        case "interact":
            return f"{chance} to succeed", f"needs {forecast.against}"
        case "examine":
            return f"{chance} to succeed", average
    return (f"{chance} to kill", average) if stake.decisive else (average, "cannot kill")


def summary(offer: Offer, boosts: int = 0) -> str:
    """For a line of a menu."""
    forecast = offer.forecast(boosts)
    odds = [verdict(forecast, stake)[0] for stake in forecast.stakes[:1]] if forecast else []
    return " · ".join([*odds, counted(offer.cubes + len(offer.payers[:boosts]), "cube")])


def wording(offer: Offer) -> str:
    words = label(offer.there, offer.command)
    if offer.walk and offer.command.verb != "move":
        return f"Move, then {lowered(words)}"
    return words


def danger_words(threat: Danger) -> str:
    risk = f", {percent(threat.knock_out)} knock-out" if threat.knock_out else ""
    return f"{counted(threat.blows, 'attack')}, about {threat.expected:.1f} damage{risk}"


def offer_tip(offer: Offer, boosts: int = 0, others: Sequence[Offer] = ()) -> Tip:
    state = offer.there
    paid = offer.payers[:boosts]
    lines = [_price(offer, paid), *_consequences(offer)]
    notes = [
        "Wheel, or + and −: spend cubes on upgrades" * bool(offer.payers),
        f"Right click: {counted(len(others), 'other way')}" * bool(others),
    ]
    forecast = offer.forecast(boosts)
    return Tip(
        wording(offer),
        "\n".join(filter(None, lines)),
        "\n".join(filter(None, notes)),
        draw=partial(draw_forecast, state=state, forecast=forecast) if forecast else None,
        height=forecast_height(forecast) if forecast else 0,
        width=_WIDTH,
        instant=True,
    )


def forecast_tip(state: State, title: str, forecast: Forecast) -> Tip:
    draw = partial(draw_forecast, state=state, forecast=forecast)
    return Tip(title, draw=draw, height=forecast_height(forecast), width=_WIDTH)


def _price(offer: Offer, paid: tuple[str, ...]) -> str:
    if not offer.cubes:
        return ""
    state, name = offer.there, offer.command.agent
    moves = len(offer.walk) + (offer.command.verb == "move")
    terms = [
        (moves, f"to reach {state.defs.area_name(offer.trail[-1])}" if moves else ""),
        (offer.cubes - moves, "to act"),
        (len(paid), "to upgrade"),
    ]
    parts = [f"{number} {what}" for number, what in terms if number]
    total = counted(offer.cubes + len(paid), "cube")
    left = state.agents[name].cubes + len(offer.walk) - offer.cubes - paid.count(name)
    friends = listed([state.defs.name(payer) for payer in dict.fromkeys(paid) if payer != name])
    return (
        f"{total}{': ' + ' + '.join(parts) if parts[1:] else ''}. "
        f"{state.defs.name(name)} keeps {left or 'none'}.{friends and f' Helped by {friends}.'}"
    )


def _consequences(offer: Offer) -> list[str]:
    state, command, defs = offer.there, offer.command, offer.there.defs
    lines = []
    if offer.clingers:
        lines.append(
            f"Leaves {listed([defs.name(name) for name in offer.clingers])}. "
            f"{'Each' if offer.clingers[1:] else 'It'} follows or deals "
            f"{defs.numbers.leaving_damage} damage, as you choose."
        )
    if state.boss and state.dormant:
        lair = state.room_of(state.enemies[state.boss])
        if any(defs.layout.room_of[area] == lair for area in offer.trail):
            lines.append(f"Wakes {defs.mention(state.boss)}.")
    if command.verb in ("move", "rest") and command.area in state.tokens["inferno"]:
        lines.append(f"The inferno there deals {defs.numbers.inferno_damage} in the End phase.")
    if command.verb == "move" and state.enemies and not offer.clingers:
        there = after(offer)
        threat = danger(there, intents(there), command.agent)
        lines.append(
            f"Ending the phase there means {danger_words(threat)}."
            if threat.blows
            else "No minion would attack there."
        )
    if command.verb == "use":
        lines += _side_effects(offer)
    if command.verb == "interact":
        point = defs.case.points[command.target]
        lines += [point.text, told(defs, point.do, "On success" if point.skill else "Then")]
    if command.verb == "explore":
        lines.append(_behind_the_door(offer))
    if command.verb == "rest":
        healed = min(defs.numbers.rest_healing, state.agents[command.agent].damage)
        lines.append(f"Heals {healed}." if healed else "There is nothing to heal.")
    return lines


def _behind_the_door(offer: Offer) -> str:
    if _opens_lair(offer):
        return "The Confrontation begins."
    if offer.command.target in encounter_rooms(offer.there):
        return "An Encounter card is turned up: keep cubes to fight with."
    return "It holds no Encounter card."


def _side_effects(offer: Offer) -> list[str]:
    defs, then = offer.there.defs, aftermath(offer.there, offer.command)
    sure = [narrate(defs, event) or "" for event in then.sure]
    unsure = [narrate(defs, event) or "" for event in then.if_it_survives]
    unsure += ["It is hurled into an adjoining area."] * then.hurls
    parts = {"Afterwards:": sure, "If it survives:": unsure}
    return [" ".join([when, *told]) for when, told in parts.items() if any(told)]


def caution(offer: Offer) -> str:
    """Why it should be confirmed, if it should."""
    state, command, defs = offer.there, offer.command, offer.there.defs
    if _opens_lair(offer):
        return (
            "This begins the Confrontation. There will be no more rest, and the team goes in "
            f"with {state.insight or 'no'} insight."
        )
    if command.verb == "use":
        fallen = [e.model for e in aftermath(state, command).sure if isinstance(e, KnockedOut)]
        return f"This knocks out {listed([defs.name(name) for name in fallen])}." if fallen else ""
    barred = offer.clingers[state.space(command.area) - 1 :] if offer.clingers else ()
    agent = state.agents[command.agent] if barred else None
    if agent and len(barred) * defs.numbers.leaving_damage >= state.endurance(agent):
        return (
            f"Not every minion has space to follow: the rest may knock {defs.name(agent.id)} out."
        )
    return ""


def _opens_lair(offer: Offer) -> bool:
    return offer.command.verb == "explore" and offer.command.target == offer.there.defs.lair_room


def forecast_height(forecast: Forecast) -> float:
    stakes = forecast.stakes
    spread = _SPREAD * (len(stakes) == 1 and stakes[0].unit != "success")
    return _DICE + _CAUSE * len(_causes(forecast)) + _STAKE * len(stakes) + spread + 6


def _causes(forecast: Forecast) -> list[tuple[str, bool]]:
    """What changes the test, and whether each is for the better."""
    lines = [
        (f"▲ {counted(shift, 'upgrade')}: {cause}", True)
        if shift > 0
        else (f"▼ {counted(-shift, 'downgrade')}: {cause}", False)
        for cause, shift in forecast.modifiers.items()
    ]
    return lines + [(f"▲ +{forecast.bonus} damage", True)] * bool(forecast.bonus)


def draw_forecast(ui: Ui, box: Box, state: State, forecast: Forecast) -> None:
    theme, test = ui.theme, forecast.test
    row, rest = box.cut_top(_DICE)
    look.pool(ui, row.inset(0, 3), [die.id for die in forecast.pool])
    measure = {"attack": "Resilience", "defend": "an attack of"}.get(test.purpose, "a score of")
    several = len(forecast.stakes) > 1
    against = "Resilience" if several else f"{measure} {forecast.against}"
    words = f"{test.skill.title()} against {against}"
    ui.text(words, row.cut_right(row.w - 136)[0], 14, theme.dim, align="right")
    for cause, helps in _causes(forecast):
        row, rest = rest.cut_top(_CAUSE)
        ui.text(cause, row, 14.5, theme.text if helps else theme.bad)
    for stake in forecast.stakes:
        row, rest = rest.cut_top(_STAKE)
        headline, detail = verdict(forecast, stake)
        used = ui.text(headline, row, 17 if several else 21, face="heavy") + 10
        whose = f"{state.defs.name(stake.subject)} · " if several else ""
        ui.text(whose + detail, row.cut_right(row.w - used)[0], 15, theme.dim, align="right")
    if rest.h > _SPREAD:
        _draw_spread(ui, rest.cut_top(_SPREAD)[0], forecast.stakes[0])


def _draw_spread(ui: Ui, box: Box, stake: Stake) -> None:
    """The chance of each amount. Those that settle the matter are red."""
    least = next(amount for amount, chance in enumerate(stake.odds) if chance)
    last = min(len(stake.odds), least + _MOST_BARS) - 1
    chances = [*stake.odds[least:last], at_least(stake.odds, last)]
    cells = box.columns(max(len(chances), 5), 3)
    for amount, (cell, chance) in enumerate(zip(cells, chances, strict=False), least):
        foot, column = cell.cut_bottom(17)
        height = max(1, round(16 * chance / max(chances)))
        settles = at_least(stake.odds, amount) <= stake.decisive + 1e-9
        ui.fill(column.cut_bottom(height)[0], look.RED if settles else ui.theme.faint)
        top = Box(cell.x, column.bottom - height - 16, cell.w, 16)
        ui.text(percent(chance), top, 12.5, ui.theme.dim, align="centre")
        more = "+" * (amount == last < len(stake.odds) - 1)
        ui.text(f"{amount}{more}", foot, 13.5, align="centre")
