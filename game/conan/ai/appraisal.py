"""What any command is worth: it is played on the real machine, and the position before and after
are compared. So a new spell, action or event needs no code of its own.
"""

from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits, trials
from game.conan.ai.analysis import Analysis
from game.conan.ai.danger import Danger
from game.conan.ai.evaluation import PROGRESS, VICTORY
from game.conan.ai.goals import gap
from game.conan.ai.values import FULL_HORIZON, SIGNS, average, bite, gear
from game.conan.commands import Command
from game.conan.queries.routes import routes
from game.conan.rules.activation import Activation
from game.conan.rules.movement import is_immobile
from game.conan.rules.turns import recovery
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.tactics import greediest
from game.script.conditions import clauses

STEP = 8.0
"""One step of a plan."""

_DEEPEST = 3
"""Choices within choices."""
_MOST_ANSWERS = 30
_ARRIVAL = 0.8
"""A model that has just come is still far from the fight."""
_ARMOR = 1.2
_POWER = 0.7
_SURCHARGE = 0.6
_STRIDE = 0.75
_LASTING_GIFT = 3.0
"""A status mostly ends within a turn, but an item stays."""
_QUEST_ITEM = 2.5
_GOAL = 0.7
_OMEN = 0.6
"""How much of a rule's worth is counted for bringing it nearer."""
_LASTING = ("floor", "tokens", "chests", "terrain", "counters", "marks", "slain", "suspects")
"""The parts of a state, besides its models, that a goal may hang on."""


class Appraisal(NamedTuple):
    gain: float
    """With its gems paid for."""
    is_gamble: bool


def appraise(analysis: Analysis, command: Command, side: str, wanted: bool = False) -> Appraisal:
    """It need not be the model's moment. ``wanted`` says that it is one of the side's errands."""
    state, model = analysis.state, analysis.state.models.get(command.model)
    if model and command.verb not in (*state.stack[-1].actions, *state.stack[-1].answers):
        state = state.copy()
        state.stack.append(Activation(trials.as_side(side), model.id, (model.id,)))
    total = weight = 0.0
    ends = list(trials.forks(analysis.facts.rules, state, command, side, None))
    for chance, after in ends:
        total += chance * _settled(analysis, after, side, len(state.stack), wanted)
        weight += chance
    return Appraisal(total / weight if ends else -VICTORY, len(ends) > 1)


def _settled(analysis: Analysis, after: State, side: str, depth: int, wanted: bool) -> float:
    """Each side answers what it is asked as a veteran would, and the dice fall fairly."""
    mind, rules, promised = analysis.mind, analysis.facts.rules, 0.0
    for _ in range(_MOST_ANSWERS):
        if not trials.is_asked(after):
            break
        inner = analysis.within(after)
        if inner.depth > _DEEPEST:
            trials.play(rules, after, trials.idle_answer(rules, after))
            continue
        best = greediest(mind.answers(inner))
        if not best.answer:  # Its gain counts all that follows.
            promised = best.gain if after.seat == side else -best.gain
            break
        trials.play(rules, after, trials.best_command(rules, after, [best]))
    if after.seat and len(after.stack) > depth and isinstance(frame := after.stack[-1], Activation):
        promised = mind.promise(analysis.within(after), frame) * (1 if frame.side == side else -1)
    return difference(analysis, after, side, wanted) + promised


def difference(analysis: Analysis, after: State, side: str, wanted: bool = False) -> float:
    """By how much a later position is better for the side."""
    if winner := trials.winner(after):
        return VICTORY if winner == side else -VICTORY
    before, value = analysis.state, 0.0
    is_afflicted = is_rearranged = False
    for key, new in after.models.items():
        old = before.models[key]
        is_same = old.area == new.area and old.kit is new.kit and old.damage == new.damage
        if is_same and before.purses.get(key) == after.purses.get(key):
            continue
        value += _worth(analysis, after, new, bool(old.area)) - _worth(analysis, before, old, True)
        is_rearranged = is_rearranged or old.carries != new.carries or not new.area
        if old.area and new.area != old.area and new.area:
            value += shift(analysis, old, new.area)
        if old.area and new.area and (old.statuses, old.guise) != (new.statuses, new.guise):
            is_afflicted = is_afflicted or new.sheet.hero or traits.traits(before, old).blocks
            value += _potency(analysis, after, new) - _potency(analysis, before, old)
        elif new.area and analysis.facts.charms & ({*old.carries} ^ {*new.carries}):
            gift = _potency(analysis, after, new) - _potency(analysis, before, old)
            value += _LASTING_GIFT * gift
    for hero in analysis.heroes if is_afflicted else ():
        if (slot := ("stride", hero.id, hero.area)) not in analysis.kept:
            analysis.kept[slot] = _stride(analysis, before, hero.id)
        value += _stride(analysis, after, hero.id) - analysis.kept[slot]
    if (purse := after.purses[w.OVERLORD]) != before.purses[w.OVERLORD]:
        value += analysis.reserves(w.OVERLORD)[before.purses[w.OVERLORD].reserve]
        value -= analysis.reserves(w.OVERLORD, purse.life)[purse.reserve]
    if (after.river, after.recovery) != (before.river, before.recovery):
        value -= _river(analysis, after) - _river(analysis, before)
    is_changed = any(getattr(before, part) is not getattr(after, part) for part in _LASTING)
    for each, sign in SIGNS.items():
        if is_changed or is_rearranged or analysis.needs_of(each).steps is not None:
            value += sign * _progress(analysis, after, each, wanted and each == side)
    value = SIGNS[side] * value
    return value + (_omens(analysis, after, side) if before.counters != after.counters else 0.0)


def _worth(analysis: Analysis, state: State, model: Model, was_there: bool) -> float:
    """To the heroes. One who has fled is safe, and is worth as much as before."""
    if model.sheet.hero:
        purse = state.purses[model.id]
        life = 0 if model.absence == w.DEAD else purse.life
        value = analysis.condition(model, life, purse.reserve)
        return value + gear(model.sheet, model.kit, analysis.horizon)
    if not model.area and model.absence != w.FLED:
        return 0.0
    lives = analysis.lives(analysis.state.models[model.id])
    value = lives[max(0, min(state.life(model), len(lives) - 1))]
    if model.sheet is not (was := analysis.state.models[model.id].sheet):
        value += 1.5 * (bite(model.sheet) - bite(was)) + 0.5 * (model.sheet.life - was.life)
    side = model.guise.side or state.defs.sheets[model.id].side
    return SIGNS[side] * value * (1.0 if was_there else _ARRIVAL)


def shift(analysis: Analysis, model: Model, area: str) -> float:
    """What the heroes gain if a model is put in another area."""
    danger, sign = Danger.of(analysis), SIGNS[model.side]
    if model.sheet.hero:
        reserve, tour = analysis.state.purses[model.id].reserve, analysis.assignment.tours[model.id]
        value = danger.exposure(model, model.area, reserve) - danger.exposure(model, area, reserve)
        field = analysis.field(model)
        ahead = max(-6.0, field[model.area] - field[area]) if tour.goal else 0.0
        return value + ahead * tour.pull * analysis.haste(model)
    if errand := analysis.unit_errands(model.side).get(model.id):
        field = analysis.distances(model).to(errand.areas)
        return sign * 1.5 * max(-8.0, field[model.area] - field[area])
    if model.side == w.HEROES:
        return 0.0
    if model.id in analysis.quarry:
        return danger.huntable(model, area) - danger.huntable(model, model.area)
    is_near = any(hero.area in (model.area, area) for hero in analysis.heroes)
    return danger.relief(model, area) if is_near else 0.0


def _potency(analysis: Analysis, state: State, model: Model) -> float:
    """What its stats are worth to the heroes, as far as statuses and special rules change them."""
    slot = ("potency", model.id, model.area, model.kit, model.statuses)
    if slot not in analysis.kept:
        analysis.kept[slot] = SIGNS[model.side] * _stats_worth(analysis, state, model)
    value: float = analysis.kept[slot]
    return value


def _stats_worth(analysis: Analysis, state: State, model: Model) -> float:
    near = analysis.state.defs.board.distances(model.area)
    foes = [other for other in state.models.values() if other.area and other.side != model.side]
    engaged = 1.0 if any(near.get(other.area, 9) <= 2 for other in foes) else 0.3
    armor = state.stat(model, stats.ARMOR) + average(state.stat(model, stats.ARMOR_DICE))
    armor += 2 * (not state.stat(model, stats.TARGETABLE)) - state.modified(model, stats.DAMAGE, 3)
    power = state.stat(model, stats.POWER) + state.stat(model, stats.PIERCE)
    if model.sheet.hero and not any(item.melee for item in model.kit.items):
        power -= state.stat(model, stats.UNARMED)
    for key in (stats.MELEE, stats.RANGED):
        power += average(state.modified(model, key, model.sheet.dice[key]))
    value = engaged * (_ARMOR * min(armor, 6) + _POWER * power)
    casting = state.stat(model, stats.SURCHARGE) if state.stat(model, stats.CASTS) else 3
    value -= _SURCHARGE * len(model.sheet.spells) * min(3, casting)
    if state.stat(model, stats.ASLEEP):
        value -= engaged * 1.5 * max(1.0, bite(model.sheet))
    elif model.side == w.OVERLORD and traits.is_rooted(state, model):
        danger, apart = Danger.of(analysis), [h for h in analysis.heroes if h.area != model.area]
        value -= 0.6 * max([danger.menace(model, model.area, h.area) for h in apart], default=0.0)
    elif not model.sheet.hero:
        value += engaged * 0.4 * model.kit.pace
    return float(value)


def _stride(analysis: Analysis, state: State, key: str) -> float:
    """The headway that a hero could make at its next chance, by the real routes."""
    tour, hero = analysis.assignment.tours[key], state.models[key]
    if not (tour.goal and hero.area):
        return 0.0
    if state.side != w.HEROES:
        if not analysis.horizon:
            return 0.0
        state, hero = traits.readied(state, hero)
        state.purses[key].recover(recovery(state, w.AGGRESSIVE))
    elif hero.stance != w.AGGRESSIVE:
        return 0.0
    was = analysis.state.models[key]
    field, pull = analysis.field(was), tour.pull * analysis.haste(was)
    gains = [
        pull * (field[hero.area] - field[area]) - 0.5 * route.gems(state, hero)
        for area, route in routes(state, hero).items()
    ]
    leaving = pull if tour.role == "leave" and not is_immobile(state, hero) else 0.0
    return _STRIDE * (max(gains) + leaving)


def _river(analysis: Analysis, state: State) -> float:
    """What the order of his tiles and his recovery are worth to the Overlord."""
    value = 0.5 * analysis.horizon * state.recovery
    tiles = [state.defs.tiles[key] for key in state.river]
    powers = [
        sum([bite(m.sheet) for key in tile.models if (m := analysis.state.models[key]).area])
        for tile in tiles
        if tile.unit != w.EVENT
    ]
    fading = analysis.horizon / FULL_HORIZON
    return value + fading * sum([0.04 * power * max(0, 8 - n) for n, power in enumerate(powers)])


def _progress(analysis: Analysis, after: State, side: str, wanted: bool) -> float:
    """How much nearer the side has come to its victory."""
    agenda, needs = analysis.mind.agendas[side], analysis.needs_of(side)
    if not agenda.goals.ways and needs.steps is None:
        return 0.0
    if needs.steps is None and side == w.HEROES:
        later = analysis.within(after)
        held = _held(later) - _held(analysis)
        return PROGRESS * (analysis.effort() - later.effort()) + _QUEST_ITEM * held
    if needs.steps is not None and (leg := agenda.leg(after)):
        return STEP * max(-2, min(2, needs.steps - leg.steps))
    nearer = _GOAL * (agenda.goals.needs(analysis.state).size() - agenda.goals.needs(after).size())
    return max(nearer, STEP) if wanted else nearer - (needs.steps is not None)


def _held(analysis: Analysis) -> int:
    """How many of the things that the heroes need are in the right hands."""
    needs = analysis.needs
    bearers = {item: who for item, who in needs.cargo if who}
    return sum(
        item in needs.kept and bearers.get(item, hero.id) == hero.id
        for hero in analysis.heroes
        for item in hero.carries
    )


def _omens(analysis: Analysis, after: State, side: str) -> float:
    """A share of the worth of each rule that the counters have come nearer to setting off."""
    value, before = 0.0, analysis.state
    for rule in analysis.facts.omens if analysis.depth < _DEEPEST and analysis.horizon else ():
        tests = [each for each in clauses(rule.condition) if each.ranges()]
        was, now = (sum([gap(state, each) for each in tests]) for state in (before, after))
        if was != now and was and now and not rule.is_spent(before, Scope()):
            fired = before.copy()
            fired.events, fired.chance = [], trials.Luck(side, (), trials.FAIR)
            fired.start(rule.block, Scope())
            if trials.run(analysis.facts.rules, fired):
                worth = difference(analysis.within(before), fired, side)
                value += _OMEN * worth * (was - now) / max(was, now)
    return value
