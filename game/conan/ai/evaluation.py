"""How good a position is for the heroes: what they have, and what the coming turns promise."""

from game.conan import constants as w
from game.conan.ai import traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.danger import Danger
from game.conan.ai.errands import Errand
from game.conan.ai.values import SIGNS, bite, gear
from game.conan.state import Model

VICTORY = 60.0

PROGRESS = 1.1

# A logistic regression of veterans' results on their positions suggested these terms and sizes.
_LATENESS = 12.0
_HARD_PRESSED = 1.6
_IMMINENT = 1.2
_PURSUIT = 0.3
"""For each gem that the Overlord recovers a turn."""
_PURSUIT_TURNS = 5
_REPLACED = 0.5
_LIFE = 0.8
_WAY_OUT = 2.0
"""For each movement point between a ward and the nearest exit."""
_IN_HAND = 4.0
_ESCORTING = 0.6
"""The share of a helper's walk, and of an escort's life, that does not bear on the result."""


def material(analysis: Analysis) -> float:
    """Life, gems, gear and units."""
    state = analysis.state
    value = -analysis.reserves(w.OVERLORD)[state.purses[w.OVERLORD].reserve]
    for model in state.models.values():
        if model.sheet.hero:
            purse = state.purses[model.id]
            # The wounds of one who has got away no longer bring either side nearer to a win.
            is_safe = model.absence == w.FLED and analysis.is_vital(model)
            life = model.sheet.life if is_safe else purse.life
            value += analysis.condition(model, life, purse.reserve)
            value -= analysis.lives(model)[model.sheet.life]
            value += gear(model.sheet, model.kit, analysis.horizon)
        elif model.area:
            value += SIGNS[model.side] * analysis.lives(model)[state.life(model)]
    return value


def standing(analysis: Analysis) -> float:
    """Material, and the work that is left to either side."""
    return material(analysis) + PROGRESS * (_overlords_effort(analysis) - analysis.effort())


def _overlords_effort(analysis: Analysis) -> float:
    if not analysis.mind.agendas[w.OVERLORD].goals.ways:
        return 0.0
    walks: dict[Errand, float] = {}
    for key, errand in analysis.unit_errands(w.OVERLORD).items():
        model = analysis.state.models[key]
        walk = analysis.distances(model).to(errand.areas)[model.area]
        walks[errand] = min(walk, walks.get(errand, walk))
    return analysis.needs_of(w.OVERLORD).size() + sum(walks.values())


def evaluate(analysis: Analysis, seat: str) -> float:
    """The standing, with the work weighed against the clock if that can decide for this seat."""
    value, by_default = standing(analysis), analysis.state.defs.out_of_time
    if by_default != w.HEROES and seat in (w.HEROES, by_default):
        value -= _LATENESS * min(
            _HARD_PRESSED, max([0.0, *map(analysis.pressure, analysis.heroes)])
        )
    for hero in analysis.heroes:
        tour = analysis.assignment.tours[hero.id]
        if tour.role in ("help", "bring") and tour.goal:
            value += _ESCORTING * tour.pull * analysis.field(hero)[hero.area]
        if analysis.part(hero) == "ward":
            cargo = [item for item, who in analysis.needs.cargo if who == hero.id]
            value += _IN_HAND * sum([item in hero.carries for item in cargo])
    return value


def prospects(analysis: Analysis) -> float:
    """The enemies on the heroes' heels, and how near the getaway is."""
    state, danger, value = analysis.state, Danger.of(analysis), 0.0
    imminent = _IMMINENT if state.side == w.OVERLORD else 0.3
    for hero in analysis.heroes:
        part = analysis.part(hero)
        value -= imminent * danger.exposure(hero, hero.area, state.purses[hero.id].reserve)
        value -= 2.0 * traits.is_rooted(state, hero)
        life = state.purses[hero.id].life
        if part == "escort":
            value -= _ESCORTING * analysis.lives(hero)[life]
        else:
            value += (_LIFE * life - _pursuit(analysis, hero)) * (0.5 if part == "peer" else 1.0)
        if part == "ward" and hero.id in analysis.needs.leavers:
            way_out = analysis.distances(hero).to(tuple(state.defs.scenario.exits))[hero.area]
            value -= _WAY_OUT * min(way_out, 12.0)
    for ward in analysis.wards:
        peril = analysis.peril(ward, ward.area, state.purses[w.OVERLORD].reserve)
        value += peril * (1.0 if state.side == w.HEROES else 0.4)
    # Material counts each enemy wherever it is; the pursuit takes over a part of that.
    return value + _REPLACED * sum([analysis.lives(foe)[state.life(foe)] for foe in analysis.foes])


def _pursuit(analysis: Analysis, hero: Model) -> float:
    """Every enemy counts for more, the fewer turns it is away."""
    power = 0.0
    for foe in analysis.foes:
        turns = analysis.distances(foe).to((hero.area,))[foe.area] / max(1, foe.sheet.move)
        power += bite(foe.sheet) * max(0.0, 1 - turns / _PURSUIT_TURNS)
    return _PURSUIT * min(10, analysis.state.recovery) * power
