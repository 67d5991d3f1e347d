"""How good a position is for the heroes."""

from game.conan import words as w
from game.conan.tactics.danger import Danger, Ground
from game.conan.tactics.outlook import Outlook
from game.conan.tactics.worth import gear

VICTORY = 60.0
STALEMATE = 20.0
"""What both sides lose when nobody wins."""

_PROGRESS = 1.1
_LATENESS = 20.0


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
    state, value = outlook.state, standing(outlook)
    if not state.outcome:
        value -= _prospects(outlook)
    value = value if seat == w.HEROES else -value
    if not state.outcome:
        return value
    if state.outcome.winner is None:
        return value - STALEMATE * (seat == w.HEROES)
    return value + (VICTORY if state.outcome.winner == seat else -VICTORY)


def _prospects(outlook: Outlook) -> float:
    """What the clock and the coming turns promise the Overlord."""
    state, danger, ground = outlook.state, Danger(outlook), Ground(outlook)
    imminent = 1.0 if state.side == w.OVERLORD else 0.25
    value = 0.0
    for hero in outlook.heroes:
        value += imminent * danger.exposure(hero, hero.area, state.purses[hero.id].reserve)
        value += _LATENESS * min(1.0, max(0.0, outlook.pressure(hero) - 0.6)) ** 2
        value += 3.0 * (w.POSSESSED in hero.effects or w.WEBBED in hero.effects)
    reserve = state.purses[w.OVERLORD].reserve
    return value + 0.35 * sum([ground.appeal(foe, foe.area, reserve)[0] for foe in outlook.foes])
