"""What ending the Agent phase now would bring, leaving out the cards that are face down."""

from itertools import takewhile
from typing import NamedTuple

from game.core.events import Attacked, Ended, TurnBegan
from game.core.odds import Odds, added, at_least, certain, mean, tally
from game.core.ruleset import Ruleset
from game.engine.outcomes import outcomes
from game.hellboy.commands import END, ROLL
from game.hellboy.constants import PhaseName
from game.hellboy.events import KnockedOut
from game.hellboy.queries.previews import damage_to, past_secret, public
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.rules.rounds import Phase
from game.hellboy.state import Deck, State


class Danger(NamedTuple):
    """To one agent, who spends no cube on Defence and is not injured on the way."""

    attacks: int
    expected: float
    knock_out: float


class Threats(NamedTuple):
    attacks: list[Attacked]
    dangers: dict[str, Danger]
    """For each agent who would be attacked."""


class RoundEnd(NamedTuple):
    knocked_out: list[str]
    defeat: str
    """Why the case would be lost, if it would."""


def threats(rules: Ruleset[State], state: State) -> Threats:
    """If the Enemy phase began now. The boss is left out, since its next card is face down.

    All the Defences together can fall in too many ways. So each is played out in turn, from the
    mildest end of the one before, and their damage is added up.
    """
    there, command = _before(state, "enemy"), END
    attacks: list[Attacked] = []
    taken: dict[str, Odds] = dict.fromkeys(state.agents, certain(0))
    while there.phase == "enemy" or command == END:
        found = outcomes(rules, there, [command], None, horizon=past_secret)
        ends = [(end, public(end.events)) for end in found]
        for name in taken:
            hurt = tally([(damage_to(seen, name), end.chance) for end, seen in ends])
            taken[name] = added(taken[name], hurt)
        mildest, seen = min(ends, key=lambda end: sum(damage_to(end[1], name) for name in taken))
        attacks += [event for event in seen if isinstance(event, Attacked)]
        there, command = mildest.state, ROLL
        if seen != mildest.events or ROLL not in rules.legal(there):
            break
    dangers = {}
    for name, odds in taken.items():
        if number := sum(attack.target == name for attack in attacks):
            most = state.endurance(state.agents[name])
            expected = mean(tally([(min(n, most), chance) for n, chance in enumerate(odds)]))
            dangers[name] = Danger(number, expected, at_least(odds, most))
    return Threats(attacks, dangers)


def round_end(rules: Ruleset[State], state: State) -> RoundEnd:
    """What the End phase is sure to do, as things stand."""
    found = outcomes(rules, _before(state, "end"), [END], None, horizon=past_secret)
    sure = public(found.certain())
    own = list(takewhile(lambda event: not isinstance(event, TurnBegan), sure))
    lost = (e.reason for e in own if isinstance(e, Ended) and e.winner != state.seat)
    return RoundEnd([e.model for e in own if isinstance(e, KnockedOut)], next(lost, ""))


def _before(state: State, phase: PhaseName) -> State:
    """A copy in which ``end`` goes straight to that phase, with cubes as a round begins."""
    there = state.copy()
    there.stack = [Phase(phase), AgentPhase()]
    there.decks["behaviour"] = Deck()
    for agent in there.standing():
        agent.cubes = there.value(agent, "cubes")
    return there
