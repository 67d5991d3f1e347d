"""The spells worth casting from where a caster stands. Teleportation is one of its trips."""

from collections.abc import Callable, Iterator

from game.conan import constants as w
from game.conan.ai import attack_value, attacks, traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.candidates import SLIGHT, Option
from game.conan.ai.danger import Danger
from game.conan.ai.evaluation import standing
from game.conan.ai.values import punch
from game.conan.commands import Command
from game.conan.definitions import Spell
from game.conan.queries.odds import roll_odds
from game.conan.rules import casting
from game.conan.rules.movement import blocker
from game.conan.state import Model

_ROOTING = 3.0
_LURING = 0.25
"""A quarry that is drawn nearer but not struck mostly walks away again."""
_WHEREVER = ("control", "gift", "fly", "fetch", "heal", "halo", "dizzy")
"""Nobody walks anywhere to cast these."""
_ROLLED = ("area-attack", "self-destruct", "swarm", "heal")


def castings(
    analysis: Analysis, danger: Danger | None, caster: Model, at_home: bool
) -> Iterator[Option]:
    state = analysis.state
    for spell in casting.spells_of(state, caster):
        known = spell.effect == "attack" or spell.effect in _BENEFITS
        if not known or (spell.effect in _WHEREVER and not at_home):
            continue
        if (most := casting.budget(state, caster, spell)) < spell.cost:
            continue
        extra = casting.surcharge(state, caster)
        for command in casting.castings(state, caster, spell, most):
            gems = casting.price(spell, command) + extra
            if spell.effect == "attack":
                for option in attacks.rated(
                    analysis, danger, caster, (command,), f"cast {spell.name} on"
                ):
                    yield option._replace(gems=gems)
            elif (benefit := _BENEFITS[spell.effect](analysis, danger, spell, command)) > SLIGHT:
                stake = benefit if spell.effect in _ROLLED else None
                yield Option((command,), gems, benefit, _words(analysis, spell, command), stake)


def _words(analysis: Analysis, spell: Spell, command: Command) -> str:
    defs, target = analysis.state.defs, command.target
    text = f"cast {spell.name}"
    if target and target != command.model:
        text += f" on {defs.name(target) if target in defs.sheets else defs.label(target)}"
    return text + (f", sending it to {defs.label(command.area)}" if command.area else "")


def _area_attack(
    analysis: Analysis, danger: Danger | None, spell: Spell, command: Command
) -> float:
    state = analysis.state
    enemies = state.heads[w.OPPONENT[state.models[command.model].side]]
    if not enemies[command.target] and not (
        state.crowd[command.target] and state.defs.has_living_things
    ):
        return 0.0
    return attack_value.bombard(
        analysis, analysis.state.models[command.model], command.target, spell.dice
    )


def _self_destruct(
    analysis: Analysis, danger: Danger | None, spell: Spell, command: Command
) -> float:
    caster = analysis.state.models[command.model]
    life = analysis.lives(caster)[analysis.state.life(caster)]
    return attack_value.bombard(analysis, caster, caster.area, spell.dice) - life


def swarm(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    state, caster = analysis.state, analysis.state.models[command.model]
    if any(state.defs.items[item].life for item in analysis.needs.kept):
        return 0.0
    odds = roll_odds(state, caster, spell.dice)
    friends, enemies = state.company(caster)
    harm = sum([attack_value.wounding(analysis, enemy, odds) for enemy in enemies])
    return harm - sum([attack_value.wounding(analysis, friend, odds) for friend in friends])


def healing(analysis: Analysis, model: Model, amount: int) -> float:
    state, life = analysis.state, analysis.state.life(model)
    if not model.sheet.hero:
        lives = analysis.lives(model)
        return lives[life + min(amount, model.damage)] - lives[life]
    purse = state.purses[model.id]
    amount = min(amount, purse.wound)
    after = analysis.condition(model, life + amount, purse.reserve + amount)
    return after - analysis.condition(model, life, purse.reserve)


def _heal(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    state = analysis.state
    odds = roll_odds(state, state.models[command.model], spell.dice)
    patient = state.models[command.target]
    return sum([p * healing(analysis, patient, amount) for amount, p in enumerate(odds) if amount])


def _possess(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    state = analysis.state
    caster, target = state.models[command.model], state.models[command.target]
    if target.side == caster.side or not target.kit.statuses.isdisjoint(
        (traits.POSSESSED, traits.YIELDING)
    ):
        return 0.0
    if traits.blocks_by_nature(state, target):
        # The caster's own escape is planned with the walk that follows it.
        held = [h for h in analysis.heroes if h is not caster and blocker(state, h) is target]
        return _ROOTING * any(hero.stance == w.AGGRESSIVE for hero in held)
    if danger:
        apart = [hero for hero in analysis.heroes if hero.area != target.area]
        return 0.6 * max([danger.menace(target, target.area, h.area) for h in apart], default=0.0)
    if not target.sheet.hero or not analysis.horizon:
        return 0.0
    tour = analysis.assignment.tours[target.id]
    ahead = (
        min(4.0, analysis.field(target)[target.area] + (not tour.objective)) if tour.goal else 0.0
    )
    return _ROOTING * ahead / 4 * tour.pull * analysis.haste(target)


def _control(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    state = analysis.state
    target = state.models[command.target]
    if danger is None:
        if not target.sheet.hero or not analysis.assignment.tours[target.id].goal:
            return 0.0
        field = analysis.field(target)
        return min(6.0, field[command.area] - field[target.area]) * analysis.haste(target)
    if target.id not in analysis.quarry:
        near = any(hero.area == target.area for hero in analysis.heroes)
        return danger.relief(target, command.area) if near else 0.0
    return _huntable(analysis, target, command.area) - _huntable(analysis, target, target.area)


def _huntable(analysis: Analysis, quarry: Model, area: str) -> float:
    """How well placed the heroes are to strike their quarry, if it stands there."""
    state, value = analysis.state, 0.0
    wound = analysis.lives(quarry)[state.life(quarry)] / state.life(quarry)
    shielded = any(
        foe.area == area and foe is not quarry and traits.traits(state, foe).shields
        for foe in analysis.foes
    )
    for hero in analysis.heroes:
        distance = analysis.distances(hero).to((area,))[hero.area]
        tour = analysis.assignment.tours[hero.id]
        if tour.objective and tour.objective.subject == quarry.id:
            value -= _LURING * min(distance, 12.0) * analysis.haste(hero)
        run = max(0.0, distance - hero.kit.pace * (not hero.halted) + hero.walked)
        gems = state.spendable(hero, w.MELEE) - max(0.0, run - state.spendable(hero, w.MOVE)) * 9
        gems = min(gems, state.purses[hero.id].reserve - run)
        if hero.stance == w.AGGRESSIVE and gems >= 1 and not shielded:
            damage = punch(hero.sheet, hero.kit, gems) - quarry.sheet.armor
            value += max(0.0, 0.55 * wound * min(damage, state.life(quarry) + 2) - gems - run)
    return value


def _drain(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    state = analysis.state
    caster, target = state.models[command.model], state.models[command.target]
    purse, table = state.purse_of(caster), analysis.reserves(state.payer(caster))
    regained = table[purse.reserve + min(spell.amount, purse.fatigue)] - table[purse.reserve]
    return regained + analysis.prices(target)[:2][-1]


def _by_trying(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    """For a spell that rolls nothing: the change that it makes, its own gems aside."""
    price = analysis.prices(analysis.state.models[command.model])[spell.cost]
    return standing(analysis.after(command)) - standing(analysis) + price


def _dizzy(analysis: Analysis, danger: Danger | None, spell: Spell, command: Command) -> float:
    target = analysis.state.models[command.target]
    return 0.6 * len(target.sheet.spells) * (traits.DIZZY not in target.kit.statuses)


_BENEFITS: dict[str, Callable[[Analysis, Danger | None, Spell, Command], float]] = {
    "area-attack": _area_attack,
    "self-destruct": _self_destruct,
    "swarm": swarm,
    "heal": _heal,
    "possess": _possess,
    "control": _control,
    "drain": _drain,
    "gift": _by_trying,
    "fetch": _by_trying,
    "dizzy": _dizzy,
}
