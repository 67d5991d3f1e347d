"""Attack from Beyond: one free blow at an enemy of the owner's choice."""

from dataclasses import dataclass

from game.conan.commands import ACCEPT, Command, make_command
from game.conan.compile import Definitions
from game.conan.constants import MELEE
from game.conan.effects.attacks import OwnersAttack
from game.conan.language import effect
from game.conan.rules.strikes import Attack, launch, with_attack_stats
from game.conan.rules.targeting import enemies_in, melee_areas
from game.conan.scope import Blow, Scope
from game.conan.state import Frame, State
from game.engine.records import AreaId, Dice, ModelId
from game.script.values import DicePool


@effect("last-blow")
@dataclass(frozen=True, slots=True)
class StrikeOnce(OwnersAttack):
    """The rule's owner, even a dead one, may strike in melee from here with these dice."""

    dice: DicePool

    def run(self, state: State, scope: Scope) -> None:
        if scope.here:
            state.stack.append(LastBlow(scope.owner, scope.here, self.dice, self.means))

    def describe(self, names: Definitions) -> str:
        return f"this model may strike an enemy there with {names.dice_text(self.dice)}"


@dataclass(slots=True)
class LastBlow(Frame):
    tag = "last-blow"
    answers = ("melee",)
    declines = ("accept",)

    model: ModelId
    area: AreaId
    dice: Dice
    means: str

    def advance(self, state: State) -> str | None:
        if len(self.options(state)) > 1:
            return state.models[self.model].side
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        model = state.models[self.model]
        targets = enemies_in(state, model, melee_areas(state, model, self.area), MELEE)
        return [ACCEPT, *[make_command("melee", self.model, target) for target in targets]]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.model)} may strike one last blow: choose the target"

    def attack(self, state: State, target: str) -> Attack:
        blow = with_attack_stats(
            state, Blow(self.model, MELEE, self.area, self.means, target=target)
        )
        return Attack(blow, target, self.dice)

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        launch(state, self.attack(state, command.target))
