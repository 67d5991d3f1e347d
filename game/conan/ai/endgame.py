"""Finding a win in this turn, and stopping the other side's in the next."""

from typing import NamedTuple

from game.conan import constants as w
from game.conan.ai import trials
from game.conan.ai.analysis import Analysis
from game.conan.ai.distances import Areas
from game.conan.ai.shortfall import Shortfall
from game.conan.ai.turn_search import LOST, Breadth, Dice, Focus, Found, Line, TurnSearch
from game.conan.rules.turns import Stances
from game.conan.state import Model, State

_ROAD = 8
_SAFE = 50.0
"""More than any margin, so that the score of a position which is not safe stays above 0."""


class Effort(NamedTuple):
    positions: int
    slack: float
    """How many movement points a side may seem to lack, and a search still be made."""
    breadth: Breadth
    harm: float = 0.8
    """The share of a kill that its blows must seem to make, for the same."""


QUICK = Effort(65, 0.0, Breadth.DIRECT)
THOROUGH = Effort(1800, 5.0, Breadth.WHOLE)
WATCHFUL = THOROUGH._replace(positions=400)


class Threat(NamedTuple):
    line: Line
    runner: str
    """If it does not yet win, the hero whom it gets away with what they came for."""
    dice: Dice = Dice.NONE


def finish(analysis: Analysis, side: str, effort: Effort, dice: Dice) -> Found | None:
    """A line that wins in this turn."""
    return _pursue(analysis, side, "", effort, dice)


def getaway(analysis: Analysis, effort: Effort, dice: Dice) -> tuple[str, Found] | None:
    """A line that takes a hero to safety whose part is played, and who must not be lost."""
    for hero in analysis.heroes if len(analysis.heroes) > 1 and analysis.needs.quests else ():
        if hero.id in analysis.needs.leavers and analysis.is_vital(hero):
            is_ready = analysis.assignment.tours[hero.id].role == "leave"
            if is_ready and (found := _pursue(analysis, w.HEROES, hero.id, effort, dice)):
                return hero.id, found
    return None


def _pursue(analysis: Analysis, side: str, runner: str, effort: Effort, dice: Dice) -> Found | None:
    root = analysis.state
    ready = analysis.within(_with_stances(analysis), may_plan=True) if _is_early(root) else analysis
    may_roll = dice is Dice.FAIR or (dice is Dice.WORST and analysis.facts.has_sure_harm)
    harm = effort.harm if may_roll else None
    if not Shortfall(ready, side, runner).is_in_reach(effort.slack, harm):
        return None

    def score(state: State) -> float:
        if winner := trials.winner(state):
            return 0.0 if winner == side else LOST
        if runner and not state.models[runner].area:
            return 0.0 if state.models[runner].absence == w.FLED else LOST
        if not state.seat or (state.turn, state.side) != (root.turn, root.side):
            return LOST
        left = Shortfall(analysis.within(state), side, runner).total()
        is_done = left < 1 and not runner and _wins_by_ending(analysis, state, side)
        return 0.0 if is_done else 0.01 + left

    def focus(state: State) -> Focus:
        return _focus(analysis.within(state), side, runner, effort.breadth)

    positions = trials.afforded(root, effort.positions)
    search = TurnSearch(analysis, side, score, focus, dice, positions, effort.breadth)
    found = search.run(root)
    analysis.mind.spent += positions - search.positions
    return found


def _is_early(state: State) -> bool:
    return isinstance(state.stack[-1], Stances)


def _with_stances(analysis: Analysis) -> State:
    state = analysis.state.copy()
    trials.idle_until_move(analysis.facts.rules, state, w.HEROES)
    return state if state.seat else analysis.state


def _wins_by_ending(analysis: Analysis, state: State, side: str) -> bool:
    """A rule may wait for the end of the turn."""
    if "turn-ends" not in state.rulebook.triggers:
        return False
    later = trials.next_turn(analysis.facts.rules, state, w.OPPONENT[side])
    return trials.winner(later) == side


def _focus(analysis: Analysis, side: str, runner: str, breadth: Breadth) -> Focus:
    state, shortfall = analysis.state, Shortfall(analysis, side, runner)
    exits = tuple(state.defs.scenario.exits)
    errands = [errand for quest in shortfall.quests for errand in quest.errands]
    errands += shortfall.victims()
    walks: list[tuple[Model, Areas]]
    walks = [(state.models[key], (area,)) for key in shortfall.leavers for area in exits]
    walks += [(m, e.areas) for e in errands if e.verb != "slay" for m in shortfall.doers(e)]
    walks = [(model, areas) for model, areas in walks if model.area]
    if breadth is Breadth.DIRECT:
        walks = [each for each in walks if shortfall.least_lack(*each) <= 0]
    roads = [analysis.distances(model).road(model.area, areas, _ROAD) for model, areas in walks]
    way = {area for road in roads for area in road}
    enemies = [m for m in state.models.values() if m.area in way and m.side != side]
    posts = {model.area for model in (*enemies, *(model for model, _ in walks))}
    for errand in [each for each in errands if each.verb == "slay"]:
        posts |= {near for at in errand.areas for near in state.terrain.sight(at)}
        posts |= {*errand.areas, *state.terrain.adjoining(errand.areas[0])}
    movers = {model.id for model, _ in walks}
    targets = {*movers, *(each.id for each in enemies), *(each.subject for each in errands)}
    ends = {area for _, areas in walks for area in areas}
    stops = ends if breadth is Breadth.DIRECT else ends | posts
    return Focus(movers, stops, posts, targets | {*analysis.needs_of(side).kept}, analysis.quarry)


def threat(
    analysis: Analysis, side: str, effort: Effort, dice: Dice = Dice.NONE, getaways: bool = True
) -> Threat | None:
    """What the side could force in its next turn, if the other did nothing more in this one."""
    later = trials.next_turn(analysis.facts.rules, analysis.state, side)
    if later.outcome or later.seat != side:
        is_lost = trials.winner(later) == side and not trials.is_out_of_time(later)
        return Threat((), "") if is_lost else None
    then = analysis.within(later, may_plan=analysis.may_plan)
    if found := finish(then, side, effort, dice):
        return Threat(found.commands, "", dice)
    escape = getaway(then, effort, dice) if side == w.HEROES and getaways else None
    return Threat(escape[1].commands, escape[0]) if escape else None


def is_near(analysis: Analysis, side: str) -> bool:
    """Whether it could come to have a threat, by some slip in this turn."""
    later = trials.next_turn(analysis.facts.rules, analysis.state, side)
    if later.seat != side:
        return False
    return Shortfall(analysis.within(later), side).is_in_reach(4.0, None)


def parry(analysis: Analysis, side: str, first: Threat, effort: Effort, dice: Dice) -> Found | None:
    """A line after which the enemy has no such threat."""
    enemy, rules, known = w.OPPONENT[side], analysis.facts.rules, [first]
    # A threat is looked for as hard as the first was, or a line that only hides it would pass.
    root, checking = analysis.state, QUICK if effort is QUICK else WATCHFUL

    def score(state: State) -> float:
        if winner := trials.winner(state):
            return 0.0 if winner == side else LOST
        if not state.seat or (state.turn, state.side) != (root.turn, root.side):
            return LOST
        later = trials.next_turn(rules, state, enemy)
        search.positions -= 1
        if not any(still_works(analysis, later, enemy, each) for each in known):
            spent = analysis.mind.spent
            fresh = threat(analysis.within(state), enemy, checking, first.dice, bool(first.runner))
            search.positions -= analysis.mind.spent - spent
            if fresh is None:
                return 0.0
            known.insert(0, fresh)
        return _SAFE - max(-20.0, min(20.0, _margin(analysis, later, enemy, known[0])))

    def focus(state: State) -> Focus:
        actors = {command.model for each in known for command in each.line}
        areas = {command.area for each in known for command in each.line if command.area}
        areas |= {state.models[key].area for key in actors if key}
        casters = [key for key in state.sides[side] if state.models[key].sheet.spells]
        near = {far for at in areas if at for far in state.terrain.adjoining(at)}
        return Focus(casters, areas | near, areas, actors, actors)

    positions = trials.afforded(root, effort.positions)
    search = TurnSearch(analysis, side, score, focus, dice, positions, effort.breadth)
    return search.run(root)


def still_works(analysis: Analysis, state: State, side: str, known: Threat) -> bool:
    state = trials.followed(analysis.facts.rules, state, known.line)
    if trials.winner(state):
        return trials.winner(state) == side and not trials.is_out_of_time(state)
    return bool(known.runner) and state.models[known.runner].absence == w.FLED


def _margin(analysis: Analysis, state: State, side: str, known: Threat) -> float:
    """What the model that ends the line has to spare, once the others have done their part."""
    last = known.line[-1].model if known.line else ""
    help_ = [each for each in known.line if each.model != last or each.verb not in ("move", "flee")]
    state = trials.followed(analysis.facts.rules, state, help_)
    if not state.seat:
        return -20.0
    shortfall = Shortfall(analysis.within(state), side, known.runner)
    return shortfall.margin() if known.line else shortfall.total() / 4
