"""Each of the engine's questions, with its answers and what they would do."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from functools import partial

from game.core.names import counted, listed
from game.hellboy.commands import ACCEPT, LURE, PRESS_ON, ROLL, SUFFER, Command, make_command
from game.hellboy.constants import SPENT_PHASES
from game.hellboy.events import DoomMoved, Healed
from game.hellboy.queries import decision as d
from game.hellboy.queries.previews import Forecast, damage_to, with_roll
from game.hellboy.queries.skill_tests import PendingTest
from game.hellboy.text.prompts import label
from game.ui.hellboy.forecast import forecast_tip, offer_tip, verdict
from game.ui.hellboy.offers import Offer, Offers
from game.ui.play import Answer, Prompt, digit

_MOST_UPGRADES = 3
_MOST_AREAS = 5


def prompt_for(offers: Offers, marked: Set[int]) -> Prompt[Command]:
    """``marked`` are the numbers of the dice picked for a reroll."""
    state, name = offers.state, offers.state.defs.mention
    match d.decision(state):
        case PendingTest(faces=tuple()):
            return _reroll(offers, marked)
        case PendingTest() as test:
            return _upgrade(offers, test)
        case d.BreakAway() as leaving:
            return _break_away(offers, leaving)
        case d.PlaceHurled(enemy):
            return _place(offers, "Hurl", f"Click the area where {name(enemy)} lands.")
        case d.PlaceThreat(boss):
            text = f"These areas are equally far from the team. Click where {name(boss)} appears."
            return _place(offers, "Unexpected Threat", text)
        case d.ChooseRest():
            return _rest_phase(offers)
        case d.PlaceResting(agent):
            return _resting(offers, agent)
    answers = (replace(_plain(offer), tip=partial(offer_tip, offer)) for offer in offers.all)
    return Prompt("Choose", offers.all[0].rules.prompt(state), _keyed(answers))


def _keyed(answers: Iterable[Answer[Command]], first: int = 1) -> list[Answer[Command]]:
    return [replace(answer, key=digit(n)) for n, answer in enumerate(answers, first)]


def _plain(offer: Offer, detail: str = "") -> Answer[Command]:
    words = label(offer.there, offer.command)
    return Answer(f"answer:{offer.command}", words, offer.plan, detail=detail)


def _with_odds(
    offer: Offer, name: str, words: str, commands: Sequence[Command] = (), boosts: int = 0
) -> Answer[Command]:
    forecast = offer.forecast(boosts)
    assert forecast, f"{offer.command} is no test"
    return Answer(
        f"answer:{name}",
        words,
        tuple(commands or offer.plan),
        tip=partial(forecast_tip, offer.there, words, offer.preview(boosts)),
        detail=" · ".join(verdict(forecast, forecast.targets[0])) if forecast.targets else "",
        dice=forecast.test.dice if forecast.test.faces is None else (),
    )


def _upgrade(offers: Offers, test: PendingTest) -> Prompt[Command]:
    state, defs, (roll,) = offers.state, offers.state.defs, offers.of(ROLL)
    payers = test.payers[:_MOST_UPGRADES]
    answers = []
    for n in range(len(payers) + 1):
        friends = [defs.name(p).split()[0] for p in dict.fromkeys(payers[:n]) if p != test.agent]
        words = counted(n, "cube") if n else "No cube"
        words += f", with {listed(friends)}" if friends else ""
        answers.append(_with_odds(roll, f"upgrade {n}", words, with_roll(state, ROLL, n), n))
        if test.purpose == "defend" and _is_harmless(roll.forecast(n)):
            break
    answers, usual = _keyed(answers, 0), Answer("usual", "Roll", (ROLL,))
    if test.purpose != "defend":
        effort = f", and adds {defs.numbers.effort}" if defs.numbers.effort else ""
        text = f"Each cube upgrades one die{effort}."
        return Prompt(f"{test.skill.title()} test", text, answers, usual)
    attack = f"{defs.name(test.target)} attacks with" if test.target else "It is an attack of"
    cost = "A cube spent now is one action less."
    if state.phase in SPENT_PHASES:
        cost = "Cubes left over would be lost anyway."
        usual = Answer("usual", f"Roll with {counted(n, 'cube')}", answers[-1].commands)
    return Prompt("Defence", f"{attack} {test.against}. {cost}", answers, usual)


def _is_harmless(forecast: Forecast | None) -> bool:
    return forecast is not None and not forecast.targets[0].expected


def _reroll(offers: Offers, marked: Set[int]) -> Prompt[Command]:
    picked = make_command("reroll", tuple(sorted(marked))) if marked else ACCEPT
    labels = {picked: f"Reroll {counted(len(marked), 'die', 'dice')}"}
    labels[ACCEPT] = label(offers.state, ACCEPT)
    by_command = {offer.command: offer for offer in offers.all}
    answers = _keyed(_with_odds(by_command[c], c.verb, words) for c, words in labels.items())
    text = "The effect die allows one reroll. Click the dice to pick which."
    return Prompt("Reroll", text, answers, replace(answers[0], spot="usual"))


def _break_away(offers: Offers, leaving: d.BreakAway) -> Prompt[Command]:
    state, defs = offers.state, offers.state.defs
    agent, name = state.agents[leaving.agent], defs.name(leaving.agent)
    left = state.endurance(agent) - damage_to(offers.of(SUFFER)[0].preview().certain, agent.id)
    details = {
        SUFFER: f"It stays. {name} can then take {left} more" if left > 0 else "A knock-out",
        LURE: f"It comes to {defs.area_name(agent.area)}",
    }
    answers = [_plain(offer, details.get(offer.command, "It stays")) for offer in offers.all]
    # With the area about to fill, the engine would answer for the last of them.
    if 1 < (waiting := leaving.waiting) <= state.space(agent.area):
        answers.append(Answer("answer:lure all", f"Let all {waiting} follow", (LURE,) * waiting))
    text = f"{name} is leaving {defs.name(leaving.enemy)}."
    return Prompt("Breaking away", text, _keyed(answers))


def _place(offers: Offers, title: str, text: str) -> Prompt[Command]:
    few = len(offers.all) <= _MOST_AREAS
    return Prompt(title, text, _keyed(map(_plain, offers.all)) if few else ())


def _rest_phase(offers: Offers) -> Prompt[Command]:
    state, defs, (rest,) = offers.state, offers.state.defs, offers.of("take-time")
    doom = state.doom + sum(e.amount for e in rest.preview().certain if isinstance(e, DoomMoved))
    press_on = _plain(offers.of(PRESS_ON)[0], "Straight to the Doom phase")
    answers = _keyed([_plain(rest, f"Doom goes to {doom} of {defs.case.doom}"), press_on])
    text = (
        f"No enemy is left. With time, each agent reloads, goes to any explored area, and heals "
        f"{defs.numbers.rest_healing} or examines a clue. The knocked-out return."
    )
    return Prompt("Rest phase", text, answers, replace(press_on, spot="usual"))


def _resting(offers: Offers, agent: str) -> Prompt[Command]:
    defs, here = offers.state.defs, offers.state.agents[agent].area
    stay = next(offer for offer in offers.of("rest") if offer.command.area == here)
    healed = sum(event.amount for event in stay.preview().certain if isinstance(event, Healed))
    searches = [
        _with_odds(offer, offer.command, f"Clue in {defs.area_name(offer.command.area)}")
        for offer in offers.of("search")[: _MOST_AREAS - 2]
    ]
    text = f"Click an area for {defs.name(agent)} to heal there, or a clue to examine it."
    answers = _keyed([_plain(stay, f"Heals {healed}"), *searches])
    return Prompt("Taking Time", text, answers, Answer("usual", "Heal here", stay.plan))
