"""Spending gems on actions."""

from game.conan.constants import MANIPULATION, MELEE, RANGED
from game.conan.events import Paid
from game.conan.state import Model, State
from game.core.names import counted


def pay(state: State, model: Model, space: str, gems: int) -> None:
    payer = model.sheet.payer
    state.purses[payer].spend(space, gems)
    state.events.append(Paid(payer, space, gems))


def pay_for_action(state: State, model: Model, space: str, gems: int) -> None:
    """Pay for an attack, manipulation or spell. A hero already on the move stops there."""
    pay(state, model, space, gems)
    if model.sheet.hero and (model.walked or model.bought):
        model.halted = True


def funds_refusal(state: State, model: Model, gems: int) -> str | None:
    funds = state.funds(model)
    if gems <= funds:
        return None
    payer = state.name(model.sheet.payer or model.id)
    return f"that takes {counted(gems, 'gem')}, and {payer} has {funds or 'none'} in Reserve"


def limit_refusal(state: State, hero: Model, space: str, gems: int) -> str | None:
    """Why a hero cannot put this many gems on an action space."""
    if gems < 1 and space in (MELEE, RANGED, MANIPULATION):
        return "that takes at least 1 gem"
    if gems <= state.spendable(hero, space):
        return None
    lying = state.purses[hero.id].spent.get(space, 0)
    return funds_refusal(state, hero, gems) or (
        f"that takes {counted(gems, 'gem')}, but {hero.sheet.name}'s {space.capitalize()} limit is"
        f" {state.limit(hero, space)}" + (f" with {lying} already spent" if lying else "")
    )
