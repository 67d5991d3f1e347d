"""Models that are played out of their turn, or by the side that is not theirs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.conan import constants as w
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.definitions import Status
from game.conan.events import Ordered
from game.conan.rules import activation
from game.conan.rules.statuses import give_status, lift_status
from game.conan.state import Frame, Model, Side, State
from game.core.names import counted, listed
from game.core.references import refers
from game.engine.records import Amount, ModelId, without

Permission = Literal["move", "attack", "melee", "shoot", "cast"]
_VERBS: dict[str, tuple[str, ...]] = {
    "move": ("move", "struggle", "flee"),
    "attack": ("melee", "shoot", "web"),
    "melee": ("melee",),
    "shoot": ("shoot", "web"),
    "cast": ("cast",),
}
StatusIdOrNone = Annotated[str, refers("status")]


class Orders(NamedTuple):
    side: Side
    may: tuple[Permission, ...] = ()
    """Empty allows all that an activation does."""
    points: Amount | None = None
    """The movement points of each model, if they are not its own."""
    status: StatusIdOrNone = ""

    def allow(self, verb: str) -> bool:
        return not self.may or verb == "end" or any(verb in _VERBS[each] for each in self.may)

    def statuses(self, model: Model) -> list[Status]:
        """The statuses that a model has while it follows these orders."""
        points = self.points if self.allow("move") else 0
        found = [Status(w.SERVES[self.side])] if model.side != self.side else []
        found += [Status(w.ON_ORDERS, amount=points)] if points is not None else []
        return found + ([Status(self.status)] if self.status else [])


class Loan(NamedTuple):
    """What to put right when a model's orders are over."""

    model: ModelId
    statuses: tuple[StatusIdOrNone, ...]
    walked: Amount
    bought: Amount
    halted: bool
    attacked: bool


def give_orders(state: State, orders: Orders, models: Sequence[Model], tile: str = "") -> None:
    """These models are played now, like those of a tile."""
    keys, loans = tuple(model.id for model in models), []
    progress = [(model.walked, model.bought, model.halted, model.attacked) for model in models]
    activation.ready_units(state, [model.id for model in models if not model.sheet.hero])
    for model, before in zip(models, progress, strict=True):
        lent = [each for each in orders.statuses(model) if each.id not in model.kit.statuses]
        loans.append(Loan(model.id, tuple(each.id for each in lent), *before))
        model.refresh()
        model.attacked = not (orders.allow("melee") or orders.allow("shoot"))
        for status in lent:
            give_status(state, model, status)
    state.events.append(Ordered(orders.side, keys))
    state.stack.append(OnOrders(orders.side, tile or keys[0], keys, orders, tuple(loans)))


def activate_tile(state: State, tile: str) -> None:
    """A tile passes over models that have left its side, and borrows the allies that it names."""
    keys = state.defs.tiles[tile].models
    if state.defs.bends_command:
        models = able(state, [state.models[key] for key in keys])
        escorts = [m for m in models if m.side == state.defs.sheets[m.id].side == w.HEROES]
        models = [model for model in models if model.side == w.OVERLORD or model in escorts]
        if escorts:
            give_orders(state, Orders(w.OVERLORD), models, tile)
            return
        keys = tuple(model.id for model in models)
    if any(state.models[key].area for key in keys):
        activation.begin_activation(state, w.OVERLORD, tile, keys)


def able(state: State, models: Iterable[Model]) -> list[Model]:
    return [model for model in models if model.area and not activation.sleeps(state, model)]


@dataclass(slots=True)
class OnOrders(activation.Activation):
    tag = "on-orders"
    actions = without(activation.Activation.actions, "dredge")

    orders: Orders
    loans: tuple[Loan, ...]

    def advance(self, state: State) -> str | None:
        if len(self.options(state)) > 1:
            return self.side
        self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        return [each for each in activation.Activation.options(self, state) if self.allows(each)]

    def allows(self, command: Command) -> bool:
        return command.verb != "dredge" and self.orders.allow(command.verb)

    def prompt(self, state: State) -> str:
        allowed = listed(list(self.orders.may or ("move", "attack"))).capitalize()
        names = listed([state.name(key) for key in self.models])
        return f"{allowed} with {names}, then end the activation"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        if model.id in self.models and not self.allows(command):
            return f"{model.sheet.name} may only {listed(list(self.orders.may), 'or')} now"
        return activation.Activation.may_act(self, state, model, command)

    def decline(self, state: State) -> None:
        state.stack.pop()
        for loan in self.loans:
            model = state.models[loan.model]
            lift_status(state, model, *loan.statuses)
            model.walked, model.bought = loan.walked, loan.bought
            model.halted, model.attacked = loan.halted, loan.attacked
            if not model.sheet.hero:
                activation.stand_down(state, model)


@dataclass(slots=True)
class Mustering(Frame):
    """A side picks which models will follow its orders."""

    tag = "mustering"
    answers = ("command",)
    declines = ("accept", "end")

    orders: Orders
    candidates: tuple[ModelId, ...]
    most: Amount
    chosen: tuple[ModelId, ...] = ()

    def advance(self, state: State) -> str | None:
        if self.candidates and len(self.chosen) < self.most:
            return self.orders.side
        self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        return [ACCEPT, *(make_command("command", key) for key in self.candidates)]

    def prompt(self, state: State) -> str:
        left = counted(self.most - len(self.chosen), "more model" if self.chosen else "model")
        return f"Take command of up to {left}"

    def answer_refusal(self, state: State, command: Command) -> str | None:
        reason = "is already chosen" if command.model in self.chosen else "cannot be commanded now"
        return f"{state.name(command.model)} {reason}"

    def choose(self, state: State, command: Command) -> None:
        self.candidates = without(self.candidates, command.model)
        self.chosen += (command.model,)

    def decline(self, state: State) -> None:
        state.stack.pop()
        if models := able(state, [state.models[key] for key in self.chosen]):
            give_orders(state, self.orders, models)
