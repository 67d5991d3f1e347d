"""What hangs on a roll or a guard, so that only real choices are asked about."""

from typing import NamedTuple

from game.conan import constants as w
from game.conan.commands import Command
from game.conan.queries.previews import defence_odds
from game.conan.rules.damage import life_of
from game.conan.rules.defence import Defence, flat_defence, parrying_items
from game.conan.rules.manipulation import Attempt
from game.conan.rules.movement import Fall
from game.conan.rules.rolls import Roll
from game.conan.rules.spells import Healing
from game.conan.rules.strikes import Attack
from game.conan.state import State
from game.core.names import counted
from game.core.odds import Odds, certain, surplus

_UNBOUNDED = 999


class Stake(NamedTuple):
    """Totals of a roll in which more is better."""

    useful: int
    """The least that achieves anything."""
    enough: int
    """What succeeds in full, unless it is guarded against."""
    ample: int
    """Beyond this, nothing more can come of it."""
    verdict: str
    """What the roll does as it lies."""


def stake(state: State, roll: Roll) -> Stake:
    frame, total = state.stack[-2], sum(roll.faces)
    match frame:
        case Attempt(purpose=purpose, difficulty=difficulty, penalty=penalty):
            need = difficulty + penalty
            verdict = "Success" if total >= need else f"{need - total} short of the {need} needed"
            return Stake(penalty + 1 if purpose == "throw" else need, need, need, verdict)
        case Defence(blow=blow, target=target, power=power):
            need, life = power - flat_defence(state, target, blow), life_of(state, target)
            wounds = max(0, need - total)
            verdict = "A killing blow" if wounds >= life else f"Takes {counted(wounds, 'wound')}"
            return Stake(need - life + 1, need, need, verdict)
        case Attack():
            return _attack_stake(state, frame, total)
        case Healing(target=target):
            need = state.models[target].sheet.life - life_of(state, target)
            need = state.purses[target].wound if target in state.purses else need
            return Stake(1, need, need, f"Heals {min(total, need)}")
        case Fall():
            return Stake(0, 0, 0, f"Takes {counted(total, 'wound')}")
    return Stake(1, _UNBOUNDED, _UNBOUNDED, f"An attack of {total}")


def _attack_stake(state: State, attack: Attack, total: int) -> Stake:
    blow, target = attack.blow, attack.target
    armor = attack.penalty + max(0, flat_defence(state, target, blow))
    life = 1 if blow.kind == w.WEB else life_of(state, target)
    defender = state.models.get(target)
    gems = state.funds(defender) if defender and not attack.sacrificed else 0
    items = parrying_items(defender, blow.kind) if defender and gems else []
    best = max(len(defence_odds(state, blow, target, gems, item)) - 1 for item in ["", *items])
    ample = _UNBOUNDED if blow.cleaves else attack.penalty + best + life
    damage = max(0, total - armor)
    verdict = "A kill" if damage >= life else counted(damage, "wound") if damage else "No damage"
    guardable = damage and attack.penalty + best > armor
    return Stake(armor + 1, armor + life, ample, verdict + ", unless blocked" * bool(guardable))


def rerollable(state: State, roll: Roll) -> list[int]:
    return [command.number - 1 for command in roll.options(state) if command.verb == "reroll"]


def obvious_reroll(state: State, roll: Roll) -> int | None:
    """A die whose free reroll cannot make things worse, strongest colour first."""
    worst = max if isinstance(state.stack[-2], Fall) else min
    dice = [state.defs.dice[die] for die in roll.dice]
    blanks = [
        index
        for index, die in enumerate(dice)
        if roll.is_free(index) and roll.faces[index] == worst(die.faces)
    ]
    return max(blanks, key=lambda i: (roll.dice[i] in roll.stars, dice[i].mean), default=None)


def worth_rerolling(state: State, roll: Roll) -> bool:
    total, indexes = sum(roll.faces), rerollable(state, roll)
    if isinstance(state.stack[-2], Fall):
        return total > 0
    dice = {index: state.defs.dice[roll.dice[index]] for index in indexes}
    tries = state.funds(state.models[roll.model]) + len(roll.stars) + roll.wild
    gains = sorted((max(die.faces) - roll.faces[i] for i, die in dice.items()), reverse=True)
    best, wanted = total + sum(gains[:tries]), stake(state, roll)
    if total >= wanted.ample or best == total or best < wanted.useful:
        return False
    unlucky = any(roll.faces[index] < die.mean for index, die in dice.items())
    return unlucky or total < wanted.useful or total < wanted.enough <= best


def reroll_odds(state: State, roll: Roll, index: int) -> tuple[float, float]:
    """The chances that one reroll of a die does better, and worse."""
    faces, face = state.defs.dice[roll.dice[index]].faces, roll.faces[index]
    higher = sum(other > face for other in faces) / len(faces)
    lower = sum(other < face for other in faces) / len(faces)
    return (lower, higher) if isinstance(state.stack[-2], Fall) else (higher, lower)


def wound_odds(state: State, defence: Defence, command: Command) -> Odds:
    """For ``accept`` or a ``guard``. The last result is death."""
    target = defence.target
    guard = defence_odds(state, defence.blow, target, command.gems, command.item, command.model)
    odds, life = surplus(certain(defence.power), guard), life_of(state, target)
    return (*odds[:life], sum(odds[life:])) if odds[life:] else odds


def worth_guarding(state: State, defence: Defence) -> bool:
    """Not when nothing can get through, or when nothing can change what does."""
    accept, *others = defence.options(state)
    unguarded = wound_odds(state, defence, accept)
    if not any(unguarded[1:]):
        return False
    return any(
        command.verb == "cast" or any(wound_odds(state, defence, command)[: len(unguarded) - 1])
        for command in others
    )
