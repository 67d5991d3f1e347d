"""The first case. Its guide reads the position, so no roll or whim can lose it."""

from collections.abc import Iterator
from pathlib import Path

from game.hellboy.queries import actions
from game.hellboy.queries.decision import BreakAway, ChooseRest
from game.hellboy.queries.skill_tests import PendingTest
from game.record import HUMAN
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.offers import Offer
from game.ui.play import Guide, Step, Tutorial

_ROOMS = ("great-hall", "library")
_CLUE = "hall-west"


class FirstCaseGuide(Guide[HellboyContext]):
    def __init__(self, context: HellboyContext) -> None:
        super().__init__(context)
        context.forced_switches = {"hold-cards": True, "end-spent": False}

    @property
    def step(self) -> Step | None:
        context = self.context
        if not context.live:
            return None
        return self._unread() or (_action(context) if context.acting else _answer(context))

    @property
    def reading(self) -> bool:
        return self.context.live and self._unread() is not None

    def _unread(self) -> Step | None:
        return next((step for step in _readings(self.context) if step not in self.read), None)


TUTORIALS = (
    Tutorial(
        "first-case",
        "Hellboy: a first case",
        "Take Hellboy and Abe through two rooms: explore, fight, find a clue, beat a boss.",
        Path(__file__).with_name("first-case.yaml"),
        seed=3,
        players={"heroes": HUMAN},
        guide=FirstCaseGuide,
    ),
)


def _note(title: str, text: str, spot: str) -> Step:
    return Step(title, text, spots=(spot,))


def _readings(context: HellboyContext) -> Iterator[Step]:
    """What is worth explaining by now. Each is shown once."""
    state = context.state
    yield _note(
        "The case",
        "You run the whole team, and cards run the enemies. The case card always says what to do "
        "next. Point at anything to learn what it is.",
        "case-card",
    )
    yield _note(
        "Cubes",
        "Each agent has three cubes a round, and most actions cost one. Agents act in any order: "
        "click one, or press its number, to give orders.",
        "agent:hellboy",
    )
    if not context.acting:
        return
    if state.enemies:
        yield _note(
            "What is coming",
            "Red arrows show whom each minion will attack. Given a choice, it takes the agent at "
            "the front of this queue, who then goes to the back.",
            "priority",
        )
    if any(step.rolled for step in context.game.history):
        yield _note(
            "The roll",
            "The pips add up to a score, and the blue die helps or hinders. The damage is that "
            "score less the enemy's Resilience, which is listed here.",
            "stats:a",
        )
        yield _note(
            "Better dice",
            "A cube, yours or a friend's, upgrades one die and adds 2. Against a tough enemy, one "
            "big roll beats several small ones. Choose how many here, or turn the wheel.",
            "upgrade:1",
        )
    if any(agent.wounds for agent in state.agents.values()):
        yield _note(
            "Wounds",
            "Damage fills these slots. More turns them into injuries, which spoil your dice, and "
            "then knocks the agent out. You lose if everyone is out.",
            "wounds",
        )
    if state.turn > 1:
        yield _note(
            "The clock",
            "Every round ends with a Doom card. If this track reaches the skull, the boss comes "
            "for you, on its own terms.",
            "track:doom",
        )
    if state.insight:
        yield _note(
            "Insight",
            "Each eye that this track reaches is an insight: it upgrades attacks on the boss.",
            "track:insight",
        )


def _answer(context: HellboyContext) -> Step:
    prompt = context.prompt
    assert prompt, "whatever is not the Agent phase is a question"
    match context.decision:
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
            text = prompt.text
    if prompt.usual:
        return _note(prompt.title, text, "usual")
    first = prompt.answers[0].spot if prompt.answers else ""
    return _note(prompt.title, text, first or context.offers.all[0].spots[0])


def _action(context: HellboyContext) -> Step:
    state, offers = context.state, context.offers
    name = context.defs.name(context.agent)
    if context.aim:
        return _note("Aim", "Click a ringed enemy.", offers.of(context.aim)[0].spots[0])
    attacks = [offer for offer in offers.all if actions.is_aimed(offer.command) and offer.spots]
    if attacks:
        return _attack(
            context, min(attacks, key=lambda o: (f"token:{state.boss}" not in o.spots, o.rank()))
        )
    for offer in offers.of("examine") if not state.insight else ():
        text = f"Click the clue. {name} walks there if need be, and tests Examine."
        return _note("Examine", text, offer.spots[0])
    for offer in (offer for offer in offers.of("explore") if offer.command.target in _ROOMS):
        room, door = offer.command.target, offer.there.agents[context.agent].area
        text = f"Dark rooms are unexplored. Click to have {name} open this one."
        return _note("Explore", text, f"door:{room}:{door}")
    for offer in offers.of("reload"):
        gun = context.defs.gear_name(offer.command.means)
        return _note("Reload", f"A skull on the effect die has emptied the {gun}.", "action:reload")
    if closer := _closer(context):
        text = "The cubes on an area are its price. Click to walk there: Undo takes a move back."
        return _note("Move", text, f"area:{closer.command.area}")
    text = "When the cubes are spent, end the phase. Then doom stirs, and the enemies act."
    return _note("End the phase", text, "end")


def _attack(context: HellboyContext, offer: Offer) -> Step:
    target, agent = offer.spots[0], offer.command.model
    best = context.offers.ranked(target)[0].command
    if target == f"token:{context.state.boss}":
        title, text = "The Confrontation", "Kill the boss to win. Each round he acts by a card."
    elif best.verb == "shoot":
        title, text = (
            "Shoot",
            "A gun reaches any other area in sight. Point at the enemy, then click.",
        )
    else:
        title, text = "Fight", "Point at the enemy to see the dice and the exact odds, then click."
    own = context.defs.gear_name(context.defs.parts.agents[agent].actions[0])
    return _note(title, f"{text} A right click lists other ways, such as the {own}.", target)


def _closer(context: HellboyContext) -> Offer | None:
    """A harmless move toward the enemies, or else toward the clue and the door beyond it."""
    state = context.state
    goals = [enemy.area for enemy in state.enemies.values()] or [_CLUE]

    def gap(area: str) -> int:
        return min(state.ways.between(area, goal) for goal in goals)

    here = gap(state.agents[context.agent].area)
    moves = [
        o for o in context.offers.of("move") if gap(o.command.area) < here and not o.left_behind
    ]
    return min(moves, key=lambda offer: gap(offer.command.area), default=None)
