"""The spells worth casting from where a caster stands. Teleportation is one of its trips."""

from collections.abc import Callable, Iterator

from game.conan import words as w
from game.conan.orders import Order
from game.conan.parts import Spell
from game.conan.rules import casting, spells
from game.conan.rules.movement import blocker
from game.conan.state import Model
from game.conan.tactics import blows, combat
from game.conan.tactics.danger import Danger
from game.conan.tactics.evaluation import standing
from game.conan.tactics.ideas import SLIGHT, Deed
from game.conan.tactics.outlook import Outlook
from game.conan.tactics.worth import punch
from game.conan.telling.previews import roll_odds

_ROOTING = 3.0
_LURING = 0.25
"""A quarry that is drawn nearer but not struck mostly walks away again."""
_WHEREVER = ("control", "gift", "fly", "fetch", "heal", "halo", "dizzy")
"""Nobody walks anywhere to cast these."""
_ROLLED = ("area-attack", "self-destruct", "swarm", "heal")


def castings(
    outlook: Outlook, danger: Danger | None, caster: Model, at_home: bool
) -> Iterator[Deed]:
    state = outlook.state
    for spell in caster.sheet.spells:
        most = casting.budget(state, caster, spell)
        if most < spell.cost or (spell.effect in _WHEREVER and not at_home):
            continue
        if spell.effect != "attack" and spell.effect not in _BENEFITS:
            continue
        extra = casting.surcharge(caster)
        for command in spells.EFFECTS[spell.effect].options(state, caster, spell, most):
            gems = spells.price(spell, command) + extra
            if spell.effect == "attack":
                for deed in combat.rated(
                    outlook, danger, caster, (command,), f"cast {spell.name} on"
                ):
                    yield deed._replace(gems=gems)
            elif (benefit := _BENEFITS[spell.effect](outlook, danger, spell, command)) > SLIGHT:
                stake = benefit if spell.effect in _ROLLED else None
                yield Deed((command,), gems, benefit, _words(outlook, spell, command), stake)


def _words(outlook: Outlook, spell: Spell, command: Order) -> str:
    setup, target = outlook.state.setup, command.target
    text = f"cast {spell.name}"
    if target and target != command.model:
        text += f" on {setup.name(target) if target in setup.sheets else setup.label(target)}"
    return text + (f", sending it to {setup.label(command.area)}" if command.area else "")


def _area_attack(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    if not outlook.state.crowd.get(command.target):
        return 0.0
    return blows.bombard(outlook, outlook.state.models[command.model], command.target, spell.dice)


def _self_destruct(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    caster = outlook.state.models[command.model]
    life = outlook.lives(caster)[outlook.state.life(caster)]
    return blows.bombard(outlook, caster, caster.area, spell.dice) - life


def swarm(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    state, caster = outlook.state, outlook.state.models[command.model]
    if any(state.setup.items[item].life for item in outlook.needs.kept):
        return 0.0
    odds = roll_odds(state, caster, spell.dice)
    friends, enemies = state.company(caster)
    harm = sum([blows.wounding(outlook, enemy, odds) for enemy in enemies])
    return harm - sum([blows.wounding(outlook, friend, odds) for friend in friends])


def healing(outlook: Outlook, model: Model, amount: int) -> float:
    state, life = outlook.state, outlook.state.life(model)
    if not model.sheet.hero:
        lives = outlook.lives(model)
        return lives[life + min(amount, model.damage)] - lives[life]
    purse = state.purses[model.id]
    amount = min(amount, purse.wound)
    after = outlook.condition(model, life + amount, purse.reserve + amount)
    return after - outlook.condition(model, life, purse.reserve)


def _heal(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    state = outlook.state
    odds = roll_odds(state, state.models[command.model], spell.dice)
    patient = state.models[command.target]
    return sum([p * healing(outlook, patient, amount) for amount, p in enumerate(odds) if amount])


def _possess(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    state = outlook.state
    caster, target = state.models[command.model], state.models[command.target]
    if target.side == caster.side or not {w.POSSESSED, w.YIELDING}.isdisjoint(target.effects):
        return 0.0
    if w.BLOCKING in target.sheet.skills:
        # The caster's own escape is planned with the walk that follows it.
        held = [h for h in outlook.heroes if h is not caster and blocker(state, h) is target]
        return _ROOTING * any(hero.stance == w.AGGRESSIVE for hero in held)
    if danger:
        apart = [hero for hero in outlook.heroes if hero.area != target.area]
        return 0.6 * max([danger.menace(target, target.area, h.area) for h in apart], default=0.0)
    if not target.sheet.hero or not outlook.horizon:
        return 0.0
    tour = outlook.agenda.tours[target.id]
    ahead = min(4.0, outlook.field(target)[target.area] + (not tour.errand)) if tour.goal else 0.0
    return _ROOTING * ahead / 4 * tour.pull * outlook.haste(target)


def _control(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    state = outlook.state
    target = state.models[command.target]
    if danger is None:
        if not target.sheet.hero or not outlook.agenda.tours[target.id].goal:
            return 0.0
        field = outlook.field(target)
        return min(6.0, field[command.area] - field[target.area]) * outlook.haste(target)
    if target.id not in outlook.quarry:
        near = any(hero.area == target.area for hero in outlook.heroes)
        return danger.relief(target, command.area) if near else 0.0
    return _huntable(outlook, target, command.area) - _huntable(outlook, target, target.area)


def _huntable(outlook: Outlook, quarry: Model, area: str) -> float:
    """How well placed the heroes are to strike their quarry, if it stands there."""
    state, value = outlook.state, 0.0
    wound = outlook.lives(quarry)[state.life(quarry)] / state.life(quarry)
    shielded = any(
        foe.area == area and foe is not quarry and w.SACRIFICE in foe.kit.skills
        for foe in outlook.foes
    )
    for hero in outlook.heroes:
        distance = outlook.distances(hero).to((area,))[hero.area]
        tour = outlook.agenda.tours[hero.id]
        if tour.errand and tour.errand.subject == quarry.id:
            value -= _LURING * min(distance, 12.0) * outlook.haste(hero)
        run = max(0.0, distance - hero.kit.pace * (not hero.halted) + hero.walked)
        gems = state.spendable(hero, w.MELEE) - max(0.0, run - state.spendable(hero, w.MOVE)) * 9
        gems = min(gems, state.purses[hero.id].reserve - run)
        if hero.stance == w.AGGRESSIVE and gems >= 1 and not shielded:
            damage = punch(hero.sheet, hero.kit, gems) - quarry.sheet.armor
            value += max(0.0, 0.55 * wound * min(damage, state.life(quarry) + 2) - gems - run)
    return value


def _drain(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    state = outlook.state
    caster, target = state.models[command.model], state.models[command.target]
    purse, table = state.purses[caster.sheet.payer], outlook.reserves(caster.sheet.payer)
    regained = table[purse.reserve + min(spell.amount, purse.fatigue)] - table[purse.reserve]
    return regained + outlook.prices(target)[:2][-1]


def _by_trying(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    """For a spell that rolls nothing: the change that it makes, its own gems aside."""
    price = outlook.prices(outlook.state.models[command.model])[spell.cost]
    return standing(outlook.after(command)) - standing(outlook) + price


def _dizzy(outlook: Outlook, danger: Danger | None, spell: Spell, command: Order) -> float:
    target = outlook.state.models[command.target]
    return 0.6 * len(target.sheet.spells) * (w.DIZZY not in target.effects)


_BENEFITS: dict[str, Callable[[Outlook, Danger | None, Spell, Order], float]] = {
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
