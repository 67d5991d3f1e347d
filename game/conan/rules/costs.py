"""Spending gems on actions."""

from dataclasses import dataclass

from game.conan import stats
from game.conan.constants import MANIPULATION, MELEE, RANGED
from game.conan.events import Paid, Tired
from game.conan.rules.refusals import forbidden
from game.conan.scope import Scope
from game.conan.state import Frame, Model, State
from game.core.names import counted
from game.engine.proposals import Proposal
from game.script.scope import Happening


@dataclass(slots=True)
class Payment(Proposal[State]):
    word = "pays"

    model: Model
    space: str
    gems: int

    def happening(self, state: State) -> Happening:
        return Happening(
            self.word, self.space, Scope(self.model.id, self.model.area, "", self.gems)
        )

    def apply(self, state: State) -> None:
        payer = state.payer(self.model)
        space = self.model.sheet.card(self.space)
        state.purses[payer].spend(space, self.gems)
        state.events.append(Paid(payer, space, self.gems))


def pay(state: State, model: Model, space: str, gems: int) -> None:
    Payment(model, space, gems).propose(state)


def pay_for_action(state: State, model: Model, space: str, gems: int) -> None:
    """Pay for an attack, manipulation or spell."""
    pay(state, model, space, gems)
    _halt_if_moving(model)


def tire_for_action(state: State, model: Model, gems: int) -> None:
    """The same for gems that go straight to Fatigue, and so count against no limit."""
    if gems:
        payer = state.payer(model)
        state.events.append(Tired(payer, state.purses[payer].tire(gems)))
        _halt_if_moving(model)


def _halt_if_moving(model: Model) -> None:
    """A hero who acts after starting to move loses the rest of the free movement."""
    if model.sheet.hero and (model.walked or model.bought):
        model.halted = True


def use_attack(state: State, model: Model) -> None:
    frame = state.stack[-1]
    assert isinstance(frame, Frame)
    frame.attack_made(state, model)


def exert(state: State, model: Model, gems: int) -> None:
    """Pay for a manipulation: a hero with so many gems, a unit with its attack."""
    if not model.sheet.hero:
        use_attack(state, model)
    elif gems:
        pay_for_action(state, model, MANIPULATION, gems)


def manipulation_gems(state: State, hero: Model) -> int:
    """The most gems that a hero could put into a manipulation."""
    gems = state.spendable(hero, MANIPULATION)
    return gems if gems and state.stat(hero, stats.MANIPULATES) else 0


def handling_refusal(state: State, model: Model) -> str | None:
    """Why a model cannot handle items, chests, locks and tokens."""
    stat = state.explain(model, stats.MANIPULATES)
    return None if stat.value else forbidden(state, model, stat, "{model} cannot manipulate")


def effort_refusal(state: State, model: Model, gems: int) -> str | None:
    """Why a model cannot ``exert`` itself."""
    if model.sheet.hero:
        return limit_refusal(state, model, MANIPULATION, gems) if gems else None
    return f"{model.sheet.name} has already acted in this activation" if model.attacked else None


def funds_refusal(state: State, model: Model, gems: int) -> str | None:
    funds = state.funds(model)
    if gems <= funds:
        return None
    payer = state.name(state.payer(model) or model.id)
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
