"""Events as sentences for the log."""

from typing import cast

from game.core import events as core
from game.core.names import counted, titled
from game.hellboy import events
from game.hellboy.constants import TOKEN_NAMES
from game.hellboy.definitions import Definitions
from game.script.triggers import Action

_MOVES = {"hurled": "is hurled to", "dragged": "is dragged to", "sandbox": "is put in"}
_DOOM_CAUSES = {
    "time": "Time passes. ",
    "swarms": "The frogs are singing. ",
    "figures": "There is no figure left to set up. ",
    "deck": "The Deck of Doom is empty. ",
}


def narrate(defs: Definitions, event: core.Event) -> str | None:
    return _of_the_case(defs, event) or _of_figures(defs, event) or _of_deeds(defs, event)


def action_title(defs: Definitions, rule: str) -> str:
    return cast(Action, defs.rulebook.by_id[rule]).title


def foretell(defs: Definitions, event: core.Event) -> str | None:
    """That a card will be turned up or dice rolled, without a hint of the result."""
    match event:
        case events.CardDrawn("case" | "roads" | "confrontations"):
            return "The case card is turned."
        case events.CardDrawn(section):
            kind = events.CARD_KINDS["doom-cards" if section == "threats" else section]
            return f"The next {kind} is turned up."
        case core.Rolled(str(model), skill):
            return f"{defs.name(model)} tests {skill.title()}."
    return None


def _of_the_case(defs: Definitions, event: core.Event) -> str | None:
    match event:
        case core.TurnBegan(turn):
            return f"Round {turn}."
        case core.Ended(_, reason):
            return reason
        case events.CardDrawn(section, card):
            kind = events.CARD_KINDS[section]
            name = defs.cards[section][card].name
            return f"{kind[0].upper()}{kind[1:]}: {name}{'' if name.endswith(('?', '!')) else '.'}"
        case events.CardDiscarded(card):
            return f"{defs.parts.doom_cards[card].name} leaves play."
        case events.BehaviourForetold(card):
            return f"The next Boss Behaviour will be {defs.parts.behaviours[card].name}."
        case events.TookEffect(name, owner):
            return f"{defs.name(owner)}: {name}." if owner else f"{name} takes effect."
        case events.Counted(counter, value):
            return f"{titled(counter)}: now {value}."
        case events.ThreatAdded() if isinstance(chosen := defs.case.unexpected_threat, str):
            top = counted(defs.numbers.chosen_threat_within, "card")
            name = defs.parts.threats[chosen].name
            return f"{name} is shuffled into the top {top} of the Deck of Doom."
        case events.ThreatAdded():
            return "An Unexpected Threat is shuffled, unseen, into the Deck of Doom."
        case events.Reshuffled(deck):
            return f"The {deck} deck is reshuffled."
        case events.DoomMoved(amount, doom, cause):
            way = "advances" if amount > 0 else "falls back"
            return f"{_DOOM_CAUSES.get(cause, '')}Doom {way} to {doom} of {defs.case.doom}."
        case events.InformationGathered(_, information):
            return f"Information Gathered is now {information}."
        case events.InsightGained(insight):
            return f"The team gains insight, and now has {insight}."
        case events.RoomRevealed(room):
            return f"A door to the {defs.room_name(room)} is revealed."
        case events.RoomExplored(room, str(model)):
            story = defs.rooms[room].text
            return f"{defs.name(model)} opens the {defs.room_name(room)}. {story}".strip()
        case events.TokenPlaced(token, area):
            return f"There is {TOKEN_NAMES[token]} in {defs.area_name(area)}."
        case events.TokenRemoved("swarm" | "inferno" as token, area, by):
            cleared = f"{token} in {defs.area_name(area)}"
            return f"{defs.name(by)} clears the {cleared}." if by else f"The {cleared} is gone."
        case events.PointPlaced(point, area):
            return (
                f"Point of interest: the {defs.case.points[point].name}, in {defs.area_name(area)}."
            )
        case events.PointUsed(point, _, model):
            return f"{defs.name(model)} deals with the {defs.case.points[point].name}."
        case events.TimeTaken():
            return "The team Takes Time."
    return None


def _of_figures(defs: Definitions, event: core.Event) -> str | None:
    name = defs.name
    match event:
        case core.Appeared(model, area) if model not in defs.parts.agents:
            return f"{name(model)} appears in {defs.area_name(area)}."
        case core.Moved(model, _, area, via):
            return f"{name(model)} {_MOVES.get(via, 'moves to')} {defs.area_name(area)}."
        case core.Damaged(model, _, amount):
            return f"{name(model)} takes {amount} damage."
        case events.Injured(model, skill):
            return f"{name(model)} is injured: {skill.title()} is downgraded."
        case events.Healed(model, _, amount):
            return f"{name(model)} heals {amount}."
        case events.KnockedOut(model):
            return f"{name(model)} is knocked out."
        case events.Withdrew(model):
            return f"{name(model)} withdraws, and the threat is over."
        case core.Died(model) if model not in defs.parts.bosses:
            return f"{name(model)} is destroyed."
        case events.Revived(model):
            return f"{name(model)} gets up again."
        case events.Stunned(model):
            return f"{name(model)} is stunned."
        case events.Recovered(model):
            return f"{name(model)} spends its activation recovering."
        case events.Awoke(model):
            return f"The trigger marker comes off: {defs.mention(model)} will act from now on."
    return None


def scored_words(test: events.Scored) -> str:
    match test.purpose:
        case "defend":
            return f"defends with {test.score} against {test.against}"
        case "attack":
            bonus = f" + {test.bonus}" if test.bonus else ""
            return f"scores {test.score}{bonus} against Resilience {test.against}"
    result = "passes" if test.score >= test.against else "fails"
    return f"{result} {test.skill.title()}: {test.score} against {test.against}"


def _of_deeds(defs: Definitions, event: core.Event) -> str | None:
    name = defs.name
    match event:
        case core.Attacked(model, target, kind, means):
            if means and means != "throw" and means in defs.actions_by_id:
                return None  # The Acted before it has said so.
            verb = "shoots at" if kind == "ranged" else "attacks"
            verb = "throws furniture at" if means == "throw" else verb
            return f"{name(model)} {verb} {defs.mention(target)}."
        case events.Acted(model, action, target):
            called = defs.area_name if defs.actions_by_id[action].whole_area else defs.mention
            aim = target and called(target)
            return f"{name(model)} uses {defs.gear_name(action)}{aim and ' on '}{aim}."
        case events.ActionTaken(model, rule):
            return f"{name(model)}: {action_title(defs, rule)}."
        case events.Boosted(model, by):
            purpose = "on the test" if by == model else f"to assist {name(model)}"
            return f"{name(by)} spends a cube {purpose}."
        case events.Scored():
            return f"{name(event.model)} {scored_words(event)}."
        case events.Distracted(model, by):
            return f"{name(by)} distracts {name(model)}."
        case events.TrackMoved(model, _, step) if track := defs.parts.agents[model].track:
            return f"{name(model)}'s {track.name} is now {step}."
        case events.CubesChanged(model, amount, refill=False) if amount > 0:
            return f"{name(model)} regains {counted(amount, 'cube')}."
        case events.CubesLost(model, amount):
            return f"{name(model)} loses {counted(-amount, 'cube')}."
        case events.GunEmptied(model, item):
            return f"{name(model)}'s {defs.gear_name(item)} is empty."
        case events.Reloaded(model, item):
            return f"{name(model)} reloads the {defs.gear_name(item)}."
        case events.ItemGained(model, item, giver):
            how = f"takes from {name(giver)}" if giver else "finds"
            return f"{name(model)} {how} the {defs.gear_name(item)}."
    return None
