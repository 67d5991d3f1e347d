"""Which dice a test rolls. Legality, previews and bots all ask here."""

from game.core.dice import Pool
from game.core.odds import Odds
from game.hellboy.dice import score_odds
from game.hellboy.frames import SkillTest
from game.hellboy.state import Agent, Enemy, State


def modifiers(state: State, test: SkillTest) -> dict[str, int]:
    """Upgrades, and downgrades as negative numbers, by their cause. Some may be 0."""
    parts = state.defs.parts
    agent = state.agents[test.agent]
    found = {"Cubes": test.boosts, "Injuries": -agent.injuries.count(test.skill)}
    for name in agent.carries:
        item = parts.items[name]
        if item.upgrades or name == test.gun:
            found[item.name] = item.upgrades.get(test.skill, 0) + item.aim * (name == test.gun)
    if test.purpose == "defend":
        return found
    struck = victims(state, test.action, test.target) if test.action else []
    found["Enemies at hand"] = -sum(foe not in struck for foe in state.enemies_in(agent.area))
    if not struck:
        return found
    deed, area = state.defs.actions_by_id[test.action], struck[0].area
    if area != agent.area and not deed.whole_area:
        found["Figures in the way"] = 1 - len(state.agents_in(area)) - len(state.enemies_in(area))
    if deed.track_upgrades and (track := parts.agents[agent.id].track):
        found[track.name] = agent.track
    if state.confrontation and any(foe.id == state.boss for foe in struck):
        found["Insight"] = state.insight
    return found


def net_shift(state: State, test: SkillTest) -> int:
    """Upgrades and downgrades cancel."""
    return sum(modifiers(state, test).values())


def pool(state: State, test: SkillTest) -> Pool:
    return state.defs.pool(test.agent, test.skill, net_shift(state, test))


def odds(state: State, test: SkillTest) -> Odds:
    """The chance of each score, the effect die included."""
    return score_odds(pool(state, test), state.defs.effect_die)


def victims(state: State, action: str, target: str) -> list[Enemy]:
    if state.defs.actions_by_id[action].whole_area:
        return state.enemies_in(target)
    return [state.enemies[target]] if target in state.enemies else []


def bonus(state: State, test: SkillTest) -> int:
    """The damage that an attack's action and gun add to its score."""
    defs = state.defs
    gun = defs.parts.items[test.gun].damage if test.gun else 0
    return defs.actions_by_id[test.action].damage + gun if test.action else 0


def margin(state: State, test: SkillTest, enemy: Enemy) -> int:
    """What is added to an attack's score to give its damage."""
    return bonus(state, test) - state.defs.enemies[enemy.kind].resilience


def helpers(state: State, test: SkillTest) -> list[Agent]:
    """Whose cubes may upgrade it: the agent's and, unless it is a shot, any friend's there."""
    agent = state.agents[test.agent]
    friends = [] if test.skill == "shoot" else state.agents_in(agent.area)
    return [agent, *(friend for friend in friends if friend is not agent)]


def at_best(state: State, test: SkillTest, shift: int) -> bool:
    """Whether so many upgrades leave no die to lift."""
    dice = state.defs.pool(test.agent, test.skill, shift)
    return dice.count(state.defs.colours[-1]) == state.defs.numbers.test_dice
