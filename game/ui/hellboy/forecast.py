"""Knowing before acting: an offer's price, dice, odds and risks, as a tooltip."""

from dataclasses import replace
from functools import partial

from game.core.names import counted, listed, percent
from game.core.odds import at_least
from game.hellboy.queries.case import encounter_rooms
from game.hellboy.queries.previews import Forecast, Preview, TargetOdds
from game.hellboy.queries.threats import Danger, threats
from game.hellboy.state import State
from game.hellboy.text.prompts import label, lowered
from game.ui.hellboy import style
from game.ui.hellboy.offers import Offer
from game.ui.kit import Box, Tip, Ui

_WIDTH = 330
_DICE, _CAUSE, _STAKE, _SPREAD = 36, 19, 27, 50
_MOST_BARS = 9
_VERDICTS = {
    "attack": ("After a kill:", "If it survives:"),
    "defend": ("After a knock-out:", "If still standing:"),
}


def verdict(forecast: Forecast, result: TargetOdds) -> tuple[str, str]:
    """What matters most about a result, and then the rest."""
    chance = percent(result.decisive) if forecast.exact else f"about {percent(result.decisive)}"
    average = f"{result.expected:.1f} {result.unit}"
    match forecast.test.purpose:
        case "defend" if result.decisive:
            return average, f"{chance} knock-out"
        case "defend":
            return average, f"{percent(result.odds[0])} unhurt"
        case "interact" | "act":
            return f"{chance} to succeed", f"needs {forecast.test.against}"
        case "examine":
            return f"{chance} to succeed", average
    if result.decisive:
        return f"{chance} to kill", average
    overkill = result.expected > result.useful + 1e-9
    return average, "a rule will save it" if overkill else "cannot kill"


def summary(offer: Offer, boosts: int = 0) -> str:
    """For a line of a menu."""
    forecast = offer.forecast(boosts)
    odds = [verdict(forecast, result)[0] for result in forecast.targets[:1]] if forecast else []
    return " · ".join([*odds, counted(offer.cubes + len(offer.payers[:boosts]), "cube")])


def wording(offer: Offer) -> str:
    words = label(offer.there, offer.command)
    if offer.walk and offer.command.verb != "move":
        return f"Move, then {lowered(words)}"
    return words


def danger_words(threat: Danger) -> str:
    risk = f", {percent(threat.knock_out)} knock-out" if threat.knock_out else ""
    return f"{counted(threat.attacks, 'attack')}, about {threat.expected:.1f} damage{risk}"


def offer_tip(offer: Offer, boosts: int = 0, others: int = 0) -> Tip:
    state = offer.there
    paid = offer.payers[:boosts]
    lines = [_price(offer, paid), *_consequences(offer, boosts)]
    notes = [
        "Wheel, or + and −: spend cubes on upgrades" if offer.payers and not boosts else "",
        f"Right click: {counted(others, 'other way')}" if others else "",
    ]
    text, note = ("\n".join(filter(None, each)) for each in (lines, notes))
    tip = Tip(wording(offer), text, note, width=_WIDTH, instant=True)
    return _with_forecast(tip, state, offer.forecast(boosts))


def forecast_tip(state: State, title: str, ahead: Preview) -> Tip:
    tip = Tip(title, "\n".join(side_effects(ahead)), width=_WIDTH)
    return _with_forecast(tip, state, ahead.forecast)


def _with_forecast(tip: Tip, state: State, forecast: Forecast | None) -> Tip:
    if not forecast:
        return tip
    draw = partial(draw_forecast, state=state, forecast=forecast)
    return replace(tip, draw=draw, height=forecast_height(forecast))


def _price(offer: Offer, paid: tuple[str, ...]) -> str:
    if not offer.cubes:
        return ""
    state, name = offer.there, offer.command.model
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


def _consequences(offer: Offer, boosts: int) -> list[str]:
    state, command, defs = offer.there, offer.command, offer.there.defs
    lines = []
    if offer.left_behind:
        lines.append(
            f"Leaves {listed([defs.name(name) for name in offer.left_behind])}. "
            f"{'Each' if offer.left_behind[1:] else 'It'} follows or deals "
            f"{defs.numbers.leaving_damage} damage, as you choose."
        )
    if command.verb in ("move", "rest") and command.area in state.tokens["inferno"]:
        lines.append(f"The inferno there deals {defs.numbers.inferno_damage} in the End phase.")
    if state.enemies and offer.after:
        danger = threats(offer.rules, offer.after).dangers.get(command.model)
        lines.append(
            f"Ending the phase there means {danger_words(danger)}."
            if danger
            else "No minion would attack there."
        )
    if command.verb == "interact":
        lines.append(defs.case.points[command.target].text)
    if command.verb == "explore":
        lines.append(_behind_the_door(offer))
    if command.verb == "rest" and not state.agents[command.model].damage:
        lines.append("There is nothing to heal.")
    return lines + side_effects(offer.preview(boosts))


def _behind_the_door(offer: Offer) -> str:
    if opens_lair(offer):
        return "The Confrontation begins."
    if offer.command.target in encounter_rooms(offer.there):
        return "An Encounter card is turned up: keep cubes to fight with."
    return "It holds no Encounter card."


def side_effects(ahead: Preview) -> list[str]:
    purpose = ahead.forecast.test.purpose if ahead.forecast else ""
    good, bad = _VERDICTS.get(purpose, ("On success:", "On failure:"))
    parts = {"Afterwards:": ahead.always, good: ahead.if_decisive, bad: ahead.otherwise}
    return [" ".join([when, *told]) for when, told in parts.items() if told]


def opens_lair(offer: Offer) -> bool:
    return offer.command.verb == "explore" and offer.command.target == offer.there.defs.lair_room


def forecast_height(forecast: Forecast) -> float:
    results = forecast.targets
    spread = _SPREAD * (len(results) == 1 and results[0].unit != "success")
    return _DICE + _CAUSE * len(_causes(forecast)) + _STAKE * len(results) + spread + 6


def _causes(forecast: Forecast) -> list[tuple[str, bool]]:
    """What changes the test, and whether each is for the better."""
    test = forecast.test
    changes = [
        *(
            (cause, counted(abs(n), "upgrade" if n > 0 else "downgrade"), n > 0)
            for cause, n in test.modifiers.items()
        ),
        *([("Cubes", f"{test.effort:+} to the score", True)] if test.effort else []),
        *((cause, f"{n:+} damage", n > 0) for cause, n in test.bonuses.items()),
        *((cause, f"{n:+} Resilience", n < 0) for cause, n in test.guards.items()),
    ]
    merged: dict[tuple[str, bool], list[str]] = {}
    for cause, change, helps in changes:
        merged.setdefault((cause, helps), []).append(change.replace("-", "−"))
    return [
        (f"{'▲' if helps else '▼'} {listed(told)}: {cause}", helps)
        for (cause, helps), told in merged.items()
    ]


def draw_forecast(ui: Ui, box: Box, state: State, forecast: Forecast) -> None:
    theme, test = ui.theme, forecast.test
    row, rest = box.cut_top(_DICE)
    style.pool(ui, row.inset(0, 3), test.dice)
    measure = {"attack": "Resilience", "defend": "an attack of"}.get(test.purpose, "a score of")
    several = len(forecast.targets) > 1
    against = "Resilience" if several else f"{measure} {forecast.test.against}"
    words = f"{test.skill.title()} against {against}"
    ui.text(words, row.cut_right(row.w - 136)[0], 14, theme.dim, align="right")
    for cause, helps in _causes(forecast):
        row, rest = rest.cut_top(_CAUSE)
        ui.text(cause, row, 14.5, theme.text if helps else theme.bad)
    for result in forecast.targets:
        row, rest = rest.cut_top(_STAKE)
        headline, detail = verdict(forecast, result)
        used = ui.text(headline, row, 17 if several else 21, face="heavy") + 10
        whose = f"{state.defs.name(result.target)} · " if several else ""
        ui.text(whose + detail, row.cut_right(row.w - used)[0], 15, theme.dim, align="right")
    if rest.h > _SPREAD:
        _draw_spread(ui, rest.cut_top(_SPREAD)[0], forecast.targets[0])


def _draw_spread(ui: Ui, box: Box, result: TargetOdds) -> None:
    """The chance of each amount. Those that settle the matter are red."""
    least = next(amount for amount, chance in enumerate(result.odds) if chance)
    last = min(len(result.odds), least + _MOST_BARS) - 1
    chances = [*result.odds[least:last], at_least(result.odds, last)]
    cells = box.columns(max(len(chances), 5), 3)
    for amount, (cell, chance) in enumerate(zip(cells, chances, strict=False), least):
        foot, column = cell.cut_bottom(17)
        height = max(1, round(16 * chance / max(chances)))
        settles = at_least(result.odds, amount) <= result.decisive + 1e-9
        ui.fill(column.cut_bottom(height)[0], style.RED if settles else ui.theme.faint)
        top = Box(cell.x, column.bottom - height - 16, cell.w, 16)
        ui.text(percent(chance), top, 12.5, ui.theme.dim, align="centre")
        more = "+" if amount == last < len(result.odds) - 1 else ""
        ui.text(f"{amount}{more}", foot, 13.5, align="centre")
