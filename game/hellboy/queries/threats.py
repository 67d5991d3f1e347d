"""What follows with no roll or card: the minions' next attacks, and an action's side effects."""

from functools import reduce
from typing import NamedTuple, cast

from game.core.events import Attacked, Event
from game.core.odds import added, at_least, certain, mean
from game.hellboy.commands import Command
from game.hellboy.events import Acted, CubesChanged, Injured
from game.hellboy.frames import Activation, Hurl, IncomingAttack, Script, SkillTest, SlotTurn
from game.hellboy.queries.previews import forecast
from game.hellboy.rules import attacks, effects, enemies, flow
from game.hellboy.state import State
from game.hellboy.view import resample

_UNTOLD = (Acted, Attacked, CubesChanged, Injured)
"""The action itself, its price, and what is left to chance."""


class Intent(NamedTuple):
    enemy: str
    area: str
    """Where it ends."""
    blow: IncomingAttack | None


class Danger(NamedTuple):
    """To one agent, who spends no cube on Defence and is not injured on the way."""

    blows: int
    expected: float
    knock_out: float


def intents(state: State) -> list[Intent]:
    """If the Enemy phase began now. The boss is left out, since its next card is face down."""
    there = state.copy()
    there.stack, there.dormant = [], True
    enemies.begin_phase(there)
    found: list[Intent] = []
    while there.stack:
        match frame := there.stack.pop():
            case SlotTurn():
                enemies.muster(there, frame)
            case Activation(name):
                enemies.activate(there, frame)
                found.append(Intent(name, there.enemies[name].area, None))
            case IncomingAttack():
                found[-1] = found[-1]._replace(blow=frame)
    return found


def danger(state: State, coming: list[Intent], agent: str) -> Danger:
    blows = [blow for _, _, blow in coming if blow and blow.agent == agent]
    trials = (SkillTest(agent, "defence", "defend", b.enemy, strength=b.strength) for b in blows)
    taken = reduce(added, (forecast(state, t).stakes[0].odds for t in trials), certain(0))
    out = at_least(taken, state.endurance(state.agents[agent])) if blows else 0
    return Danger(len(blows), mean(taken), out)


class Aftermath(NamedTuple):
    sure: list[Event]
    if_it_survives: list[Event]
    hurls: bool


def aftermath(state: State, command: Command) -> Aftermath:
    """What a legal ``use`` does besides its roll, up to anything that is drawn or asked."""
    there = resample(state, 0)
    there.events = []
    flow.answer(there, command)
    if rolled := isinstance(there.stack[-1], SkillTest):
        attacks.land(there, cast(SkillTest, there.stack.pop()), None)
    hurls = False
    while not there.outcome and isinstance(frame := there.stack.pop(), Script | Hurl):
        if isinstance(frame, Script):
            effects.proceed(there, frame)
        else:
            hurls = True
    told = [event for event in there.events if not isinstance(event, _UNTOLD)]
    unsure = [e for e in told if rolled and getattr(e, "model", None) in state.enemies]
    return Aftermath([event for event in told if event not in unsure], unsure, hurls)
