"""Circular Strike: the damage left over from a kill looks for another enemy."""

from dataclasses import dataclass

from game.conan.commands import ACCEPT, GRAMMAR, Command, make_command
from game.conan.compile import Definitions
from game.conan.effects.attacks import OwnersAttack
from game.conan.language import effect
from game.conan.rules.defence import Defence
from game.conan.rules.strikes import announce
from game.conan.rules.targeting import enemies_in
from game.conan.scope import Blow, Scope
from game.conan.state import Frame, State
from game.engine.records import Amount, AreaId

GRAMMAR.add("cleave", "target")


@effect("cleave")
@dataclass(frozen=True, slots=True)
class CarryOn(OwnersAttack):
    """After a kill, the attacker may turn the damage left over on another enemy there."""

    def run(self, state: State, scope: Scope) -> None:
        if scope.blow and scope.surplus and scope.them and not state.area_of(scope.them):
            blow = scope.blow._replace(means=self.means)
            state.stack.append(Cleave(blow, scope.here, scope.surplus))

    def describe(self, names: Definitions) -> str:
        return "the damage left over from a kill may hit another enemy there"


@dataclass(slots=True)
class Cleave(Frame):
    tag = "cleave"
    answers = ("cleave",)
    declines = ("accept",)

    blow: Blow
    area: AreaId
    power: Amount

    def advance(self, state: State) -> str | None:
        attacker = state.models[self.blow.model]
        if attacker.area and len(self.options(state)) > 1:
            return attacker.side
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        targets = enemies_in(state, state.models[self.blow.model], [self.area], self.blow.kind)
        return [ACCEPT, *[make_command("cleave", target) for target in targets]]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.blow.means)}: choose who takes the {self.power} damage left over"

    def choose(self, state: State, command: Command) -> None:
        announce(state, self.blow, command.target)
        state.stack[-1] = Defence(
            self.blow._replace(target=command.target), command.target, self.power
        )
