"""Which dice a test rolls. Legality, previews and bots all ask here."""

from game.core.dice import Pool
from game.core.odds import Odds
from game.hellboy.dice import score_odds
from game.hellboy.frames import Trial
from game.hellboy.state import Agent, Enemy, State


def modifiers(state: State, trial: Trial) -> dict[str, int]:
    """Upgrades, and downgrades as negative numbers, by their cause. Some may be 0."""
    parts = state.book.parts
    agent = state.agents[trial.agent]
    found = {"Cubes": trial.boosts, "Injuries": -agent.injuries.count(trial.skill)}
    for name in agent.carries:
        item = parts.items[name]
        if item.upgrades or name == trial.gun:
            found[item.name] = item.upgrades.get(trial.skill, 0) + item.aim * (name == trial.gun)
    if trial.purpose == "defend":
        return found
    struck = victims(state, trial.action, trial.target) if trial.action else []
    found["Enemies at hand"] = -sum(foe not in struck for foe in state.enemies_in(agent.area))
    if not struck:
        return found
    deed, area = state.book.deeds[trial.action], struck[0].area
    if area != agent.area and not deed.whole_area:
        found["Figures in the way"] = 1 - len(state.agents_in(area)) - len(state.enemies_in(area))
    if deed.track_upgrades and (track := parts.agents[agent.id].track):
        found[track.name] = agent.track
    if state.confrontation and any(foe.id == state.boss for foe in struck):
        found["Insight"] = state.insight
    return found


def net_shift(state: State, trial: Trial) -> int:
    """Upgrades and downgrades cancel."""
    return sum(modifiers(state, trial).values())


def pool(state: State, trial: Trial) -> Pool:
    return state.book.pool(trial.agent, trial.skill, net_shift(state, trial))


def odds(state: State, trial: Trial) -> Odds:
    """The chance of each score, the effect die included."""
    return score_odds(pool(state, trial), state.book.effect_die)


def victims(state: State, action: str, target: str) -> list[Enemy]:
    if state.book.deeds[action].whole_area:
        return state.enemies_in(target)
    return [state.enemies[target]] if target in state.enemies else []


def bonus(state: State, trial: Trial) -> int:
    """The damage that an attack's action and gun add to its score."""
    book = state.book
    gun = book.parts.items[trial.gun].damage if trial.gun else 0
    return book.deeds[trial.action].damage + gun if trial.action else 0


def margin(state: State, trial: Trial, enemy: Enemy) -> int:
    """What is added to an attack's score to give its damage."""
    return bonus(state, trial) - state.book.enemies[enemy.kind].resilience


def helpers(state: State, trial: Trial) -> list[Agent]:
    """Whose cubes may upgrade it: the agent's and, unless it is a shot, any friend's there."""
    agent = state.agents[trial.agent]
    friends = [] if trial.skill == "shoot" else state.agents_in(agent.area)
    return [agent, *(friend for friend in friends if friend is not agent)]


def at_best(state: State, trial: Trial, shift: int) -> bool:
    """Whether so many upgrades leave no die to lift."""
    dice = state.book.pool(trial.agent, trial.skill, shift)
    return dice.count(state.book.colours[-1]) == state.book.numbers.test_dice
