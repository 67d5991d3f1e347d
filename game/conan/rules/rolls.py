"""Rolling dice, and rerolling them."""

from dataclasses import dataclass

from game.conan.commands import ACCEPT, Command, make_command
from game.conan.constants import JINX, REROLL, SUPPORT
from game.conan.rules.costs import funds_refusal, pay
from game.conan.state import Amount, DieId, Frame, Model, ModelId, State, without
from game.core.dice import Pool, unstarred
from game.core.events import Rerolled, Rolled
from game.core.names import counted
from game.core.odds import totals
from game.engine.outcomes import Explorer


def supported(state: State, model: Model, area: str = "") -> bool:
    """Whether a friend gives it a free reroll of any die."""
    if SUPPORT not in state.defs.skills_in_play:
        return False
    return any(SUPPORT in friend.kit.skills for friend in state.company(model, area)[0])


def jinxed(state: State, model: Model, area: str = "") -> bool:
    return state.faces(model, JINX, area)


def cast_dice(state: State, model: str | None, pool: Pool, purpose: str) -> tuple[int, ...]:
    """Roll, with no chance to reroll."""
    if pool and isinstance(state.chance, Explorer):
        faces: tuple[int, ...] = (state.chance.result(totals(unstarred(pool))),)
    else:
        faces = tuple([state.chance.roll(die.faces) for die in pool])
    if pool:
        state.events.append(Rolled(model, purpose, tuple([die.id for die in pool]), faces))
    return faces


def roll(state: State, model: Model, pool: Pool, purpose: str, area: str = "") -> None:
    """Roll for the top frame, which is handed the faces once rerolling is over."""
    if pool and isinstance(state.chance, Explorer):
        # In a fall, the free rerolls that raise a total would only do harm.
        barred = purpose == "fall" or jinxed(state, model, area)
        odds = totals(unstarred(pool)) if barred else totals(pool, supported(state, model, area))
        faces: tuple[int, ...] = (state.chance.result(odds),)
        state.events.append(Rolled(model.id, purpose, tuple(map(str, pool)), faces))  # stars too
        state.stack[-1].rolled(state, faces)
        return
    faces = cast_dice(state, model.id, pool, purpose)
    if not pool or jinxed(state, model, area):
        state.stack[-1].rolled(state, faces)
        return
    dice = tuple([die.id for die in pool])
    stars = tuple([die.id for die in pool if die.starred])
    state.stack.append(Roll(model.id, purpose, dice, faces, stars, supported(state, model, area)))


@dataclass(slots=True)
class Roll(Frame):
    answers = ("reroll",)
    declines = ("accept",)

    model: ModelId
    purpose: str
    dice: tuple[DieId, ...]
    faces: tuple[Amount, ...]
    stars: tuple[DieId, ...]
    """A colour for each free reroll left."""
    wild: bool
    """Whether Support's free reroll is left."""

    def is_free(self, index: int) -> bool:
        return self.wild or self.dice[index] in self.stars

    def advance(self, state: State) -> str | None:
        model = state.models[self.model]
        if self.stars or self.wild or state.funds(model):
            return model.side
        self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        can_pay = state.funds(state.models[self.model]) > 0
        dice = range(len(self.dice))
        return [
            ACCEPT,
            *[make_command("reroll", n + 1) for n in dice if can_pay or self.is_free(n)],
        ]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.model)} rolled {sum(self.faces)}: reroll a die, or accept"

    def refusal(self, state: State, command: Command) -> str | None:
        if not 1 <= command.number <= len(self.dice):
            return f"the roll has {counted(len(self.dice), 'die', 'dice')}, counted from 1"
        return funds_refusal(state, state.models[self.model], 1)

    def choose(self, state: State, command: Command) -> None:
        index = command.number - 1
        die, free = self.dice[index], self.is_free(index)
        if die in self.stars:
            self.stars = without(self.stars, die)
        elif self.wild:
            self.wild = False
        else:
            pay(state, state.models[self.model], REROLL, 1)
        face = state.chance.roll(state.defs.dice[die].faces)
        state.events.append(Rerolled(self.model, index, die, self.faces[index], face, free))
        self.faces = (*self.faces[:index], face, *self.faces[index + 1 :])

    def decline(self, state: State) -> None:
        state.stack.pop()
        state.stack[-1].rolled(state, self.faces)
