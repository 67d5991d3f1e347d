"""What one click does: a command, a walk, or a walk and then a command."""

from dataclasses import dataclass
from functools import cached_property

from game.conan.commands import Command
from game.conan.machine import ACTIONS
from game.conan.queries.previews import attack_of, damage_odds, defence_odds, success_chance
from game.conan.queries.routes import Route
from game.conan.rules.damage import life_of
from game.conan.rules.strikes import Attack, Cleave
from game.conan.state import State
from game.core.odds import at_least, certain, surplus

MANIPULATIONS = ("unlock", "pick", "work", "throw")
UNIT_ATTACKS = ("melee", "shoot", "web")


def rehearsed(state: State, *orders: Command) -> State:
    """A copy with these paid for and begun. No die is rolled and no secret is touched."""
    after = state.copy()
    frame = after.stack[-1]
    for command in orders:
        if command.verb in ACTIONS and command.verb not in frame.answers:
            ACTIONS[command.verb].perform(after, command)
        elif command.verb in ("take", "catch"):
            frame.choose(after, command)
    return after


@dataclass(frozen=True, eq=False)
class Deed:
    state: State
    orders: tuple[Command, ...]
    route: Route | None = None
    """The walk that it is, or starts with."""
    waits: bool = False
    """Whether only the walk is made, so that the attack does not yet halt the rest of the tile."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.orders[:-1] if self.waits else self.orders

    @property
    def command(self) -> Command:
        return self.orders[-1]

    @property
    def family(self) -> tuple[object, ...]:
        """The same for deeds that differ only in their gems."""
        words = [word for word in self.command.split() if "gems=" not in word]
        return self.orders[:-1], words, self.waits

    @cached_property
    def poised(self) -> State:
        """The position in which its last command is given."""
        return rehearsed(self.state, *self.orders[:-1]) if self.orders[1:] else self.state

    @cached_property
    def after(self) -> State:
        return self.poised if self.waits else rehearsed(self.poised, self.command)

    @cached_property
    def attack(self) -> Attack | None:
        return attack_of(self.poised, self.command)

    @cached_property
    def chance(self) -> float | None:
        """To succeed, or to kill a target that does not guard."""
        if attack := self.attack:
            needed = 1 if self.command.verb == "web" else life_of(self.poised, attack.target)
            return at_least(damage_odds(self.poised, attack), needed)
        if self.command.verb == "cleave" and isinstance(frame := self.state.stack[-1], Cleave):
            defence = defence_odds(self.state, frame.blow, self.command.target)
            damage = surplus(certain(frame.power), defence)
            return at_least(damage, life_of(self.state, self.command.target))
        if self.command.verb in MANIPULATIONS:
            return success_chance(self.poised, self.command)
        return None

    def cost(self, payer: str) -> int:
        return max(0, self.state.purses[payer].reserve - self.after.purses[payer].reserve)
