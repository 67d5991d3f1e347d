"""Which dice a test rolls. Legality, previews and bots all ask here."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.dice import Pool
from game.core.odds import Odds, shifted
from game.core.references import refers
from game.engine.records import Amount
from game.hellboy.constants import Skill
from game.hellboy.dice import score_odds
from game.hellboy.state import Agent, AgentId, Enemy, State


@dataclass(slots=True)
class Test:
    agent: AgentId
    skill: Skill
    purpose: Literal["attack", "examine", "interact", "act", "defend"]
    target: str = ""
    """The enemy or area attacked, the point of interest, the action's rule, or the attacker."""
    action: Annotated[str, refers("action")] = ""
    gun: Annotated[str, refers("item")] = ""
    strength: Amount = 0
    """Of the attack to be withstood."""
    boosts: Amount = 0
    faces: tuple[int, ...] | None = None
    """The coloured dice, while a reroll is on offer."""


def _circumstances(state: State, test: Test, struck: list[Enemy]) -> dict[str, int]:
    """The upgrades and downgrades of the game's own rules, to which cards then add."""
    agent = state.agents[test.agent]
    found = {"Injuries": -agent.injuries.count(test.skill)}
    if test.purpose == "defend":
        return found
    found["Enemies at hand"] = -len(state.enemies_in(agent.area))
    if not struck:
        return found
    action, area = state.defs.actions_by_id[test.action], struck[0].area
    if area == agent.area:
        found["Enemies at hand"] += len(struck)
    elif not action.whole_area:
        found["Figures in the way"] = 1 - len(state.agents_in(area)) - len(state.enemies_in(area))
    if action.track_upgrades and (track := state.defs.parts.agents[agent.id].track):
        found[track.name] = agent.track
    if state.confrontation and any(foe.id == state.boss for foe in struck):
        found["Insight"] = state.insight
    return found


def _opponents(test: Test, struck: list[Enemy]) -> tuple[str, ...]:
    return (test.target,) if test.purpose == "defend" else tuple([foe.id for foe in struck])


def modifiers(state: State, test: Test) -> dict[str, int]:
    """Upgrades, and downgrades as negative numbers, by their cause. Some may be 0."""
    struck = victims(state, test.action, test.target)
    base, means = _circumstances(state, test, struck), (test.action, test.gun)
    agent, against = state.agents[test.agent], _opponents(test, struck)
    cards = state.causes(agent, test.skill, sum(base.values()), means, against)
    return {"Cubes": test.boosts, **base, **cards}


def net_shift(state: State, test: Test) -> int:
    """Upgrades and downgrades cancel. Those that cubes bought come last, so none is wasted."""
    struck = victims(state, test.action, test.target)
    base, means = sum(_circumstances(state, test, struck).values()), (test.action, test.gun)
    agent, against = state.agents[test.agent], _opponents(test, struck)
    return state.value(agent, test.skill, base, means, against) + test.boosts


def pool(state: State, test: Test) -> Pool:
    return state.defs.pool(test.agent, test.skill, net_shift(state, test))


def odds(state: State, test: Test) -> Odds:
    """The chance of each score, the effect die included."""
    return shifted(score_odds(pool(state, test), state.defs.effect_die), effort(state, test))


def effort(state: State, test: Test, more: int = 0) -> int:
    """What the cubes spent on it, and so many more, add to the score, besides their upgrades."""
    return state.defs.numbers.effort * (test.boosts + more)


def victims(state: State, action: str, target: str) -> list[Enemy]:
    if not action:
        return []
    if state.defs.actions_by_id[action].whole_area:
        return state.enemies_in(target)
    return [state.enemies[target]] if target in state.enemies else []


def bonus(state: State, test: Test, enemy: Enemy) -> int:
    """The damage that is added to an attack's score."""
    agent, base = state.agents[test.agent], state.defs.actions_by_id[test.action].damage
    return state.value(agent, "damage", base, (test.action, test.gun), (enemy.id,))


def resilience(state: State, test: Test, enemy: Enemy) -> int:
    return state.value(enemy, "resilience", None, (test.action, test.gun), (test.agent,))


def margin(state: State, test: Test, enemy: Enemy) -> int:
    """What is added to an attack's score to give its damage."""
    return bonus(state, test, enemy) - resilience(state, test, enemy)


def helpers(state: State, test: Test) -> list[Agent]:
    """Whose cubes may upgrade it: the agent's and, unless it is a shot, any friend's there."""
    agent = state.agents[test.agent]
    friends = [] if test.skill == "shoot" else state.agents_in(agent.area)
    return [agent, *(friend for friend in friends if friend is not agent)]


def at_best(state: State, test: Test, shift: int) -> bool:
    """Whether so many upgrades leave a further cube nothing to buy."""
    if state.defs.numbers.effort:
        return False
    dice = state.defs.pool(test.agent, test.skill, shift)
    return dice.count(state.defs.colours[-1]) == state.defs.numbers.test_dice
