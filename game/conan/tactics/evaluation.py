"""How good a position is for the heroes: what they have, and what the coming turns promise."""

from game.conan import words as w
from game.conan.state import Model
from game.conan.tactics.danger import Danger
from game.conan.tactics.outlook import Outlook
from game.conan.tactics.worth import bite, gear

VICTORY = 60.0

_PROGRESS = 1.1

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


def material(outlook: Outlook) -> float:
    """Life, gems, gear and units."""
    state = outlook.state
    value = -outlook.reserves(w.OVERLORD)[state.purses[w.OVERLORD].reserve]
    for model in state.models.values():
        if model.sheet.hero:
            purse = state.purses[model.id]
            value += outlook.condition(model, purse.life, purse.reserve)
            value -= outlook.lives(model)[model.sheet.life]
            value += gear(model.sheet, model.kit, outlook.horizon)
        elif model.area:
            whole = outlook.lives(model)[state.life(model)]
            value += whole if model.side == w.HEROES else -whole
    return value


def standing(outlook: Outlook) -> float:
    """Material, less the work that is left."""
    return material(outlook) - _PROGRESS * outlook.effort()


def evaluate(outlook: Outlook, seat: str) -> float:
    """The standing, with the work weighed against the clock if that can decide for this seat."""
    value, by_default = standing(outlook), outlook.state.setup.scenario.victory.out_of_time
    if by_default != w.HEROES and seat in (w.HEROES, by_default):
        value -= _LATENESS * min(_HARD_PRESSED, max([0.0, *map(outlook.pressure, outlook.heroes)]))
    for hero in outlook.heroes:
        tour = outlook.agenda.tours[hero.id]
        if tour.role in ("help", "bring") and tour.goal:
            value += _ESCORTING * tour.pull * outlook.field(hero)[hero.area]
        if outlook.part(hero) == "ward":
            cargo = [item for item, who in outlook.needs.cargo if who == hero.id]
            value += _IN_HAND * sum([item in hero.carries for item in cargo])
    return value


def prospects(outlook: Outlook) -> float:
    """The enemies on the heroes' heels, and how near the getaway is."""
    state, danger, value = outlook.state, Danger(outlook), 0.0
    imminent = _IMMINENT if state.side == w.OVERLORD else 0.3
    for hero in outlook.heroes:
        part = outlook.part(hero)
        value -= imminent * danger.exposure(hero, hero.area, state.purses[hero.id].reserve)
        value -= 2.0 * (w.POSSESSED in hero.effects or w.WEBBED in hero.effects)
        life = state.purses[hero.id].life
        if part == "escort":
            value -= _ESCORTING * outlook.lives(hero)[life]
        else:
            value += (_LIFE * life - _pursuit(outlook, hero)) * (0.5 if part == "peer" else 1.0)
        if part == "ward" and hero.id in outlook.needs.leavers:
            way_out = outlook.distances(hero).to(tuple(state.setup.scenario.exits))[hero.area]
            value -= _WAY_OUT * min(way_out, 12.0)
    # Material counts each enemy wherever it is; the pursuit takes over a part of that.
    return value + _REPLACED * sum([outlook.lives(foe)[state.life(foe)] for foe in outlook.foes])


def _pursuit(outlook: Outlook, hero: Model) -> float:
    """Every enemy counts for more, the fewer turns it is away."""
    power = 0.0
    for foe in outlook.foes:
        turns = outlook.distances(foe).to((hero.area,))[foe.area] / max(1, foe.sheet.move)
        power += bite(foe.sheet) * max(0.0, 1 - turns / _PURSUIT_TURNS)
    return _PURSUIT * min(10, outlook.state.recovery) * power
