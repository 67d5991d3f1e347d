"""Rolling dice, and rerolling them."""

from dataclasses import dataclass
from itertools import pairwise

from game.conan import stats
from game.conan.commands import ACCEPT, Command, numbered
from game.conan.constants import REROLL
from game.conan.rules.costs import funds_refusal, pay
from game.conan.state import DieId, Frame, Model, State
from game.core.dice import Pool, unstarred
from game.core.events import Rerolled, Rolled
from game.core.names import counted
from game.core.odds import highest_odds, totals
from game.engine.outcomes import Explorer
from game.engine.records import Amount, ModelId, without


@dataclass(slots=True)
class Rolling(Frame):
    """A frame that calls for a roll."""

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        """Take the final faces."""
        raise NotImplementedError


def rerolls_of(state: State, model: Model, pool: Pool, area: str = "") -> tuple[Pool, int]:
    """The pool with the stars that the model may use there, and its free rerolls of any die."""
    if not state.stat(model, stats.REROLLS, area):
        return unstarred(pool), 0
    return pool, int(state.stat(model, stats.FREE_REROLL, area))


def cast_dice(state: State, model: str | None, pool: Pool, purpose: str) -> tuple[int, ...]:
    """Roll, with no chance to reroll."""
    if not pool:
        return ()
    if isinstance(state.chance, Explorer):
        return _foresee(state, state.chance, model, unstarred(pool), 0, purpose)
    faces = tuple([state.chance.roll(die.faces) for die in pool])
    state.events.append(Rolled(model, purpose, tuple([die.id for die in pool]), faces))
    return faces


def roll(state: State, model: Model, pool: Pool, purpose: str, area: str = "") -> None:
    """Roll for the top frame, which is handed the faces once rerolling is over."""
    if not pool or not state.stat(model, stats.REROLLS, area):
        _hand_over(state, cast_dice(state, model.id, pool, purpose))
        return
    wild = state.stat(model, stats.FREE_REROLL, area)
    if not isinstance(state.chance, Explorer):
        faces = cast_dice(state, model.id, pool, purpose)
        stars = tuple([die.id for die in pool if die.starred])
        dice = tuple([die.id for die in pool])
        state.stack.append(Roll(model.id, purpose, dice, faces, stars, wild))
    elif purpose == "fall":  # The free rerolls that raise a total would only do harm.
        _hand_over(state, cast_dice(state, model.id, pool, purpose))
    else:
        _hand_over(state, _foresee(state, state.chance, model.id, pool, wild, purpose))


def _foresee(
    state: State, explorer: Explorer, model: str | None, pool: Pool, wild: int, purpose: str
) -> tuple[int, ...]:
    """Fork once on what matters of a roll, with its free rerolls well spent."""
    if purpose == "attack" and state.defs.reads_highest:
        total, highest = explorer.fork(list(highest_odds(pool, wild).items()))
        faces = (highest,) * (total // highest) + (total % highest,) if highest else (0,)
    else:
        faces = (explorer.result(totals(pool, wild)),)
    state.events.append(Rolled(model, purpose, tuple(map(str, pool)), (sum(faces),)))
    return faces


def _hand_over(state: State, faces: tuple[int, ...]) -> None:
    caller = state.stack[-1]
    assert isinstance(caller, Rolling)
    caller.rolled(state, faces)


@dataclass(slots=True)
class Roll(Frame):
    tag = "roll"
    answers = ("reroll",)
    declines = ("accept",)

    model: ModelId
    purpose: str
    dice: tuple[DieId, ...]
    faces: tuple[Amount, ...]
    stars: tuple[DieId, ...]
    """A colour for each free reroll left."""
    wild: bool
    """Whether a free reroll of any die is left."""
    used: tuple[Amount, ...] = ()
    """The dice that a star has rerolled, by index. No other star may take them."""

    def has_star(self, index: int) -> bool:
        return self.dice[index] in self.stars and index not in self.used

    def is_free(self, index: int) -> bool:
        return self.wild or self.has_star(index)

    def advance(self, state: State) -> str | None:
        model = state.models[self.model]
        if self.stars or self.wild or state.funds(model):
            return model.side
        self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        rerolls = numbered("reroll", len(self.dice))
        if state.funds(state.models[self.model]):
            return [ACCEPT, *rerolls]
        return [ACCEPT, *[each for each in rerolls if self.is_free(each.number - 1)]]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.model)} rolled {sum(self.faces)}: reroll a die, or accept"

    def answer_refusal(self, state: State, command: Command) -> str | None:
        if not 1 <= command.number <= len(self.dice):
            return f"the roll has {counted(len(self.dice), 'die', 'dice')}, counted from 1"
        return funds_refusal(state, state.models[self.model], 1)

    def choose(self, state: State, command: Command) -> None:
        index = command.number - 1
        die, free = self.dice[index], self.is_free(index)
        if self.has_star(index):
            self.stars, self.used = without(self.stars, die), (*self.used, index)
        elif self.wild:
            self.wild = False
        else:
            pay(state, state.models[self.model], REROLL, 1)
        face = state.chance.roll(state.defs.dice[die].faces)
        state.events.append(Rerolled(self.model, index, die, self.faces[index], face, free))
        self.faces = (*self.faces[:index], face, *self.faces[index + 1 :])

    def decline(self, state: State) -> None:
        state.stack.pop()
        _hand_over(state, self.faces)

    def fits(self, state: State) -> bool:
        below = [one for one, other in pairwise(state.stack) if other is self]
        return len(self.dice) == len(self.faces) and any(isinstance(f, Rolling) for f in below)
