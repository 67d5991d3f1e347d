"""The exact odds of a command before it is given. Paid rerolls are not counted."""

from functools import lru_cache

from game.conan.commands import Command
from game.conan.definitions import Spell
from game.conan.effects import attacks
from game.conan.effects.last_blow import LastBlow
from game.conan.rules.attacks import attack_for
from game.conan.rules.defence import flat_defence, guard_dice
from game.conan.rules.manipulation import attempt_for
from game.conan.rules.movement import fall_dice
from game.conan.rules.rolls import rerolls_of
from game.conan.rules.strikes import Attack
from game.conan.scope import Blow, Scope
from game.conan.state import Model, State
from game.core.dice import Pool
from game.core.odds import Odds, at_least, shifted, totals


def roll_odds(state: State, model: Model, dice: Pool, area: str = "") -> Odds:
    """The total of a model's roll, with the free rerolls that it has there."""
    return totals(*rerolls_of(state, model, dice, area))


def attack_of(state: State, command: Command) -> Attack | None:
    """The attack on one target that a command would be, if it is one."""
    if isinstance(frame := state.stack[-1], LastBlow) and command.verb == "melee":
        return frame.attack(state, command.target)
    if command.verb in ("melee", "shoot", "web"):
        return attack_for(state, command)
    if command.verb == "cast" and command.target in state.models:
        effect = _attack_in(state.defs.spells[command.spell])
        return effect.attack(state, Scope(owner=command.model), command.target) if effect else None
    return None


@lru_cache(maxsize=256)
def _attack_in(spell: Spell) -> attacks.Attack | None:
    return next((e for e in spell.rule.block.effects() if isinstance(e, attacks.Attack)), None)


def power_odds(state: State, attack: Attack) -> Odds:
    odds = roll_odds(state, state.models[attack.blow.model], attack.dice, attack.blow.origin)
    return shifted(odds, attack.bonus)


def defence_odds(
    state: State, blow: Blow, target: str, gems: int = 0, item: str = "", by: str = ""
) -> Odds:
    """The defence that this many guard gems would give, armor included."""
    dice = guard_dice(state, blow, target, gems, item, by)
    odds = roll_odds(state, state.models[by or target], dice) if dice else (1.0,)
    return shifted(odds, flat_defence(state, target, blow))


def success_chance(state: State, command: Command) -> float:
    """For ``unlock``, ``pick``, ``work`` and ``throw``."""
    attempt = attempt_for(state, command)
    odds = roll_odds(state, state.models[command.model], attempt.dice)
    return at_least(shifted(odds, -attempt.penalty), attempt.difficulty)


def fall_odds(state: State, model: Model, landing: str) -> Odds:
    return roll_odds(state, model, fall_dice(state, model), landing)
