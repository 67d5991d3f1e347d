"""What the guide of the first case says. It reads the position, so no roll or whim can lose it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hellboy.queries import actions
from game.hellboy.queries.decision import BreakAway, ChooseRest
from game.hellboy.queries.skill_tests import PendingTest
from game.ui.hellboy.offers import Offer
from game.ui.hellboy.table import HellboyTable

_ROOMS = ("great-hall", "library")
_CLUE = "hall-west"


class Pointer(NamedTuple):
    title: str
    text: str
    spot: str
    """What to look at, or to click."""


def readings(table: HellboyTable) -> Iterator[Pointer]:
    """What is worth explaining by now. Each is shown once."""
    state = table.state
    yield Pointer(
        "The case",
        "You run the whole team, and cards run the enemies. The case card always says what to do "
        "next. Point at anything to learn what it is.",
        "case-card",
    )
    yield Pointer(
        "Cubes",
        "Each agent has three cubes a round, and most actions cost one. Agents act in any order: "
        "click one, or press its number, to give orders.",
        "agent:hellboy",
    )
    if not table.offers.acting:
        return
    if state.enemies:
        yield Pointer(
            "What is coming",
            "Red arrows show whom each minion will attack. Given a choice, it takes the agent at "
            "the front of this queue, who then goes to the back.",
            "priority",
        )
    if any(step.rolled for step in table.game.history):
        yield Pointer(
            "The roll",
            "The pips add up to a score, and the blue die helps or hinders. The damage is that "
            "score less the enemy's Resilience, which is listed here.",
            "stats:a",
        )
        yield Pointer(
            "Better dice",
            "A spare cube upgrades one die: yellow, orange, red, black. Choose how many here, or "
            "turn the wheel over a target and watch the odds change.",
            "upgrade:1",
        )
    if any(agent.wounds for agent in state.agents.values()):
        yield Pointer(
            "Wounds",
            "Damage fills these slots. More turns them into injuries, which spoil your dice, and "
            "then knocks the agent out. You lose if everyone is out.",
            "wounds",
        )
    if state.turn > 1:
        yield Pointer(
            "The clock",
            "Every round ends with a Doom card. If this track reaches the skull, the boss comes "
            "for you, on its own terms.",
            "track:doom",
        )
    if state.insight:
        yield Pointer(
            "Insight",
            "Each eye that this track reaches is an insight: it upgrades attacks on the boss.",
            "track:insight",
        )


def next_move(table: HellboyTable) -> Pointer:
    return _action(table) if table.offers.acting else _answer(table)


def _answer(table: HellboyTable) -> Pointer:
    question = table.question
    assert question, "whatever is not the Agent phase is a question"
    match table.decision:
        case PendingTest(faces=tuple()):
            text = "The effect die grants a reroll. The ringed dice will be rolled again."
        case PendingTest(purpose="defend"):
            text = (
                "Enemies never roll. You do, and take their attack less your score. A cube "
                "improves the dice but costs an action, so keep yours for now."
            )
        case PendingTest():
            text = "Spend cubes on better dice if you like, then roll."
        case BreakAway():
            text = "A minion that you leave either claws at you or follows."
        case ChooseRest():
            text = "With no enemy about, you may rest and heal, but doom advances. Press on."
        case _:
            text = question.text
    if question.usual:
        return Pointer(question.title, text, "usual")
    first = f"answer:{question.answers[0].name}" if question.answers else ""
    return Pointer(question.title, text, first or table.offers.all[0].subjects[0])


def _action(table: HellboyTable) -> Pointer:
    state, offers, hand = table.state, table.offers, table.hand
    name = table.defs.name(hand.agent)
    if hand.armed:
        target = offers.of(hand.armed)[0].subjects[0]
        return Pointer("Aim", "Click a ringed enemy.", f"token:{target}")
    attacks = [offer for offer in offers.all if actions.is_aimed(offer.command) and offer.subjects]
    if attacks:
        return _attack(table, min(attacks, key=lambda o: (state.boss not in o.subjects, o.rank())))
    for offer in offers.of("examine") if not state.insight else ():
        text = f"Click the clue. {name} walks there if need be, and tests Examine."
        return Pointer("Examine", text, f"token:{offer.subjects[0]}")
    for offer in (offer for offer in offers.of("explore") if offer.command.target in _ROOMS):
        room, door = offer.command.target, offer.there.agents[hand.agent].area
        text = f"Dark rooms are unexplored. Click to have {name} open this one."
        return Pointer("Explore", text, f"door:{room}:{door}")
    for offer in offers.of("reload"):
        gun = table.defs.gear_name(offer.command.means)
        return Pointer(
            "Reload", f"A skull on the effect die has emptied the {gun}.", "action:reload"
        )
    if closer := _closer(table):
        text = "The cubes on an area are its price. Click to walk there: Undo takes a move back."
        return Pointer("Move", text, f"area:{closer.command.area}")
    text = "When the cubes are spent, end the phase. Then doom stirs, and the enemies act."
    return Pointer("End the phase", text, "end")


def _attack(table: HellboyTable, offer: Offer) -> Pointer:
    target, agent = offer.subjects[0], offer.command.agent
    best = table.offers.about(target)[0].command
    if target == table.state.boss:
        title, text = "The Confrontation", "Kill the boss to win. Each round he acts by a card."
    elif best.verb == "shoot":
        title, text = (
            "Shoot",
            "A gun reaches any other area in sight. Point at the enemy, then click.",
        )
    else:
        title, text = "Fight", "Point at the enemy to see the dice and the exact odds, then click."
    own = table.defs.gear_name(table.defs.parts.agents[agent].actions[0])
    return Pointer(
        title, f"{text} A right click lists other ways, such as the {own}.", f"token:{target}"
    )


def _closer(table: HellboyTable) -> Offer | None:
    """A harmless move toward the enemies, or else toward the clue and the door beyond it."""
    state = table.state
    goals = [enemy.area for enemy in state.enemies.values()] or [_CLUE]

    def gap(area: str) -> int:
        return min(state.ways.between(area, goal) for goal in goals)

    here = gap(state.agents[table.hand.agent].area)
    moves = [o for o in table.offers.of("move") if gap(o.command.area) < here and not o.clingers]
    return min(moves, key=lambda offer: gap(offer.command.area), default=None)
