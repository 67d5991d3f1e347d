"""What one click does: a command, a walk, or a walk and then a command."""

from dataclasses import dataclass
from functools import cached_property

from game.conan.machine import ACTIONS
from game.conan.orders import Order
from game.conan.routes import Route
from game.conan.rules.strikes import Attack, Cleave
from game.conan.rules.wounds import life_of
from game.conan.state import State
from game.conan.telling.previews import attack_of, damage_odds, defence_odds, success_chance
from game.core.odds import at_least, certain, surplus

MANIPULATIONS = ("unlock", "pick", "work", "throw")
UNIT_ATTACKS = ("melee", "shoot", "web")


def rehearsed(state: State, *orders: Order) -> State:
    """A copy with these paid for and begun. No die is rolled and no secret is touched."""
    after = state.copy()
    frame = after.stack[-1]
    for order in orders:
        if order.verb in ACTIONS and order.verb not in frame.answers:
            ACTIONS[order.verb].perform(after, order)
        elif order.verb in ("take", "catch"):
            frame.choose(after, order)
    return after


@dataclass(frozen=True, eq=False)
class Deed:
    state: State
    orders: tuple[Order, ...]
    route: Route | None = None
    """The walk that it is, or starts with."""
    waits: bool = False
    """Whether only the walk is made, so that the attack does not yet halt the rest of the tile."""

    @property
    def commands(self) -> tuple[Order, ...]:
        return self.orders[:-1] if self.waits else self.orders

    @property
    def order(self) -> Order:
        return self.orders[-1]

    @property
    def family(self) -> tuple[object, ...]:
        """The same for deeds that differ only in their gems."""
        words = [word for word in self.order.split() if "gems=" not in word]
        return self.orders[:-1], words, self.waits

    @cached_property
    def poised(self) -> State:
        """The position in which its last command is given."""
        return rehearsed(self.state, *self.orders[:-1]) if self.orders[1:] else self.state

    @cached_property
    def after(self) -> State:
        return self.poised if self.waits else rehearsed(self.poised, self.order)

    @cached_property
    def attack(self) -> Attack | None:
        return attack_of(self.poised, self.order)

    @cached_property
    def chance(self) -> float | None:
        """To succeed, or to kill a target that does not guard."""
        if attack := self.attack:
            needed = 1 if self.order.verb == "web" else life_of(self.poised, attack.target)
            return at_least(damage_odds(self.poised, attack), needed)
        if self.order.verb == "cleave" and isinstance(frame := self.state.stack[-1], Cleave):
            defence = defence_odds(self.state, frame.blow, self.order.target)
            damage = surplus(certain(frame.power), defence)
            return at_least(damage, life_of(self.state, self.order.target))
        if self.order.verb in MANIPULATIONS:
            return success_chance(self.poised, self.order)
        return None

    def cost(self, payer: str) -> int:
        return max(0, self.state.purses[payer].reserve - self.after.purses[payer].reserve)
