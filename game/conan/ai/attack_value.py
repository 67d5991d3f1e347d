"""What an attack is worth, by exact odds, against a defender who guards as well as it can."""

from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.distances import forcing
from game.conan.ai.values import DECISIVE, Table, average
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.queries.odds import attack_of, defence_odds, power_odds, roll_odds
from game.conan.rules.damage import life_of
from game.conan.rules.defence import flat_defence, guard_dice, parrying_items
from game.conan.rules.immunity import damage_taken
from game.conan.rules.rolls import rerolls_of
from game.conan.rules.strikes import everyone_in
from game.conan.rules.targeting import is_targetable
from game.conan.scope import Blow
from game.conan.state import Model
from game.core.dice import Pool
from game.core.odds import Odds

_MOST_GUARD_GEMS = 7
_MOST_DAMAGE = 15
_WEBBED = 3.0
_SIEGE = 4.0


class Guard(NamedTuple):
    command: Command
    odds: Odds
    losses: Table
    """By damage taken, the gems spent included."""
    taken: tuple[int, ...] = ()
    """By the damage that gets past the defence, if a rule makes that more or less."""


class Result(NamedTuple):
    loss: float
    """To the defender."""
    death: float
    """Its chance."""


class Defender:
    """A target with its ways to guard. It is shared by all positions in which it is the same."""

    def __init__(self, guards: list[Guard]) -> None:
        self.guards = guards
        self._best: dict[int, Result] = {}
        self._expected: dict[Odds, Result] = {}

    def against(self, power: int) -> Result:
        if (best := self._best.get(power)) is None:
            best = self._best[power] = min([outcome(guard, power) for guard in self.guards])
        return best

    def facing(self, powers: Odds) -> Result:
        if (known := self._expected.get(powers)) is None:
            results = [(chance, self.against(power)) for power, chance in enumerate(powers)]
            known = self._expected[powers] = Result(
                sum([chance * result.loss for chance, result in results]),
                sum([chance * result.death for chance, result in results]),
            )
        return known


def outcome(guard: Guard, power: int) -> Result:
    life, loss, death = len(guard.losses) - 1, 0.0, 0.0
    for defence, chance in enumerate(guard.odds):
        damage = power - defence
        if guard.taken and damage > 0:
            damage = guard.taken[min(damage, _MOST_DAMAGE)]
        if damage >= life:
            damage, death = life, death + chance
        loss += chance * guard.losses[damage if damage > 0 else 0]
    return Result(loss, death)


def losses(analysis: Analysis, target: str, side: str, gems: int = 0) -> Table:
    """What each amount of damage costs the target's side; for a thing, the attacker's enemy."""
    state, life = analysis.state, life_of(analysis.state, target)
    model = state.models.get(target)
    if model is None:
        whole = _wreckage(analysis, target, side)
        return (*(0.7 * whole * damage / life for damage in range(life)), whole)
    if model.sheet.hero:
        reserve = state.purses[target].reserve
        now = analysis.condition(model, life, reserve)
        return tuple(
            [now - analysis.condition(model, left, reserve - gems) for left in range(life, -1, -1)]
        )
    table, price = analysis.lives(model), analysis.prices(model)[gems]
    return tuple([price + table[life] - left for left in table[life::-1]])


def _wreckage(analysis: Analysis, thing: str, side: str) -> float:
    state = analysis.state
    if winner := analysis.winner_if_slain(thing, side):
        return 3 * DECISIVE if winner == side else -3 * DECISIVE
    gain = 3.0 * life_of(state, thing) + 6 if thing in analysis.quarry else 0.0
    gain -= 3.0 * life_of(state, thing) + 6 if thing in analysis.prey else 0.0
    if door := state.defs.doors.get(thing):
        gain += forcing(state.terrain, door) * bars_the_way(analysis, thing)
    elif thing in analysis.needs.kept and thing not in analysis.quarry:
        gain = -DECISIVE
    elif state.defs.items[thing].side == w.HEROES:
        gain = -DECISIVE / 2
    return gain if side == w.HEROES else -gain


def bars_the_way(analysis: Analysis, key: str) -> bool:
    """Whether some hero's shortest way leads through this door."""
    one, other = analysis.state.defs.doors[key].areas
    for hero in analysis.heroes:
        if goal := analysis.assignment.tours[hero.id].goal:
            road = analysis.distances(hero).road(hero.area, goal, 8)
            if one in road and other in road:
                return True
    return False


def defender(analysis: Analysis, target: str, blow: Blow, may_guard: bool = True) -> Defender:
    state = analysis.state
    model = state.models.get(target)
    if model is None:
        side = state.models[blow.model].side if blow.model else w.OVERLORD
        odds = defence_odds(state, blow, target)
        return Defender([Guard(ACCEPT, odds, losses(analysis, target, side))])
    funds = state.funds(model)
    may_guard = may_guard and state.stat(model, stats.GUARDS, blow=blow)
    taken = _taken(analysis, model, blow)
    key = (
        (target, blow.kind, may_guard, model.carries, flat_defence(state, target, blow), taken),
        (state.life(model), funds, analysis.lives(model), analysis.horizon, analysis.refill),
        analysis.reserves(state.payer(model)) if funds else (),
        rerolls_of(state, model, guard_dice(state, blow, target, 1)),
    )
    if (known := analysis.memo.get(key)) is None:
        items = state.defs.items
        parries = parrying_items(model, blow.kind)
        item = max(parries, key=lambda each: average(items[each].guard), default="")
        known = analysis.memo[key] = Defender(
            [
                Guard(
                    make_command("guard", gems=gems, item=item) if gems else ACCEPT,
                    defence_odds(state, blow, target, gems, item if gems else ""),
                    losses(analysis, target, w.OPPONENT[model.side], gems),
                    taken,
                )
                for gems in range(min(funds, _MOST_GUARD_GEMS) * may_guard + 1)
            ]
        )
    found: Defender = known
    return found


def _taken(analysis: Analysis, model: Model, blow: Blow) -> tuple[int, ...]:
    modified, damages = model.kit.stats.modifiers, range(_MOST_DAMAGE + 1)
    if stats.DAMAGE not in modified and stats.IMMUNE not in modified:
        return ()
    taken = tuple([damage_taken(analysis.state, model, each, blow.model, blow) for each in damages])
    needs = analysis.needs_of(w.OPPONENT[model.side])
    is_asked_for = needs.steps and any(e[:2] == ("slay", model.id) for e in needs.errands())
    # A plan that asks for a harmless blow wants what it sets off.
    return () if is_asked_for and not any(taken) else taken


def strikes(analysis: Analysis, attacker: Model, commands: tuple[Command, ...]) -> list[Result]:
    """How each would go. They differ only in their gems."""
    state, target = analysis.state, commands[0].target
    first = attack_of(state, commands[0])
    assert first
    blow = first.blow
    key = (commands, first.bonus, rerolls_of(state, attacker, first.dice, blow.origin))
    if (powers := analysis.memo.get(key)) is None:
        attacks = [attack for each in commands if (attack := attack_of(state, each))]
        powers = analysis.memo[key] = [power_odds(state, attack) for attack in attacks]
    victim = defender(analysis, target, blow, first.may_guard)
    if blow.kind == w.WEB:
        free = not state.stat(state.models[target], stats.SNARE)
        return [Result(min(_WEBBED, victim.facing(each).loss) * free, 0.0) for each in powers]
    results = [victim.facing(each) for each in powers]
    nearer = target not in state.models  # A thing stays put, so each shield must fall in turn.
    for martyr in traits.shields_of(state, target):
        shield = defender(analysis, martyr.id, blow, may_guard=False)
        results = [
            min(result, Result(shield.facing(each).loss + nearer * min(result.loss, _SIEGE), 0.0))
            for result, each in zip(results, powers, strict=True)
        ]
    model = state.models.get(target)
    dice = traits.traits(state, model).ripostes if model and blow.kind == w.MELEE else ()
    if model and dice and is_targetable(state, model, attacker, w.MELEE):
        riposte = defender(analysis, attacker.id, Blow(target, w.MELEE, ""))
        harm = riposte.facing(roll_odds(state, model, dice)).loss
        results = [Result(loss - harm * (1 - death), death) for loss, death in results]
    return results


def blast(analysis: Analysis, blow: Blow, side: str, area: str, powers: Odds) -> float:
    """What an area attack gains the side that makes it."""
    total = 0.0
    for victim in everyone_in(analysis.state, area):
        model = analysis.state.models.get(victim)
        loss = defender(analysis, victim, blow).facing(powers).loss
        total += -loss if model and model.side == side else loss
    return total


def bombard(analysis: Analysis, attacker: Model, area: str, dice: Pool) -> float:
    powers = roll_odds(analysis.state, attacker, dice)
    return blast(analysis, Blow(attacker.id, w.AREA, attacker.area), attacker.side, area, powers)


def wounding(analysis: Analysis, model: Model, damages: Odds) -> float:
    """What damage that allows no defence costs the model's side."""
    table = losses(analysis, model.id, w.OPPONENT[model.side])
    return sum([p * table[min(damage, len(table) - 1)] for damage, p in enumerate(damages)])
