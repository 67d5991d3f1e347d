"""What spells do. A spell in the data picks one of these effects and gives it figures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.conan import constants as w
from game.conan.commands import Command, make_command, with_gems
from game.conan.definitions import THROWABLE_LOAD, Spell
from game.conan.events import Affected, AreaAttacked, Cast, GemsGiven, Recovered, Tired
from game.conan.rules import casting
from game.conan.rules.damage import heal, hurt, kill
from game.conan.rules.defence import Blow, Defence
from game.conan.rules.forced_movement import ForcedWalk, Walks, forced_walks, hops
from game.conan.rules.inventory import can_carry, lift
from game.conan.rules.movement import immobility, transport
from game.conan.rules.rolls import roll
from game.conan.rules.strikes import Attack, blast, everyone_in, launch
from game.conan.rules.targeting import enemies_in
from game.conan.state import AreaId, Dice, Frame, Model, ModelId, State
from game.core.names import counted


class Effect(NamedTuple):
    wants: str
    """What it is cast on, in words."""
    options: Callable[[State, Model, Spell, int], list[Command]]
    """Given the most gems that could be paid."""
    happen: Callable[[State, Model, Spell, Command], None]
    by_the_area: bool = False
    """Whether the cost is paid for each area moved."""


def price(spell: Spell, command: Command) -> int:
    """The gems that go on the card."""
    return max(command.gems, spell.cost) if EFFECTS[spell.effect].by_the_area else spell.cost


def offer(state: State, caster: Model, options: list[Command]) -> None:
    for spell in caster.sheet.spells:
        if (most := casting.budget(state, caster, spell)) >= spell.cost:
            options += EFFECTS[spell.effect].options(state, caster, spell, most)


def cast(state: State, command: Command) -> None:
    caster, spell = state.models[command.model], state.defs.spells[command.spell]
    if isinstance(defence := state.stack[-1], Defence):
        defence.reacted = True
    casting.pay_for(state, caster, spell, price(spell, command))
    if spell.effect in ("area-attack", "teleport", "fetch"):
        state.events.append(Cast(caster.id, spell.id, None, command.target))
    else:
        target = state.models[command.target or caster.id]
        state.events.append(Cast(caster.id, spell.id, command.target or None, target.area))
    EFFECTS[spell.effect].happen(state, caster, spell, command)


def cast_refusal(state: State, command: Command) -> str | None:
    caster, spell = state.models[command.model], state.defs.spells[command.spell]
    if reason := casting.refusal(state, caster, spell, price(spell, command)):
        return reason
    if spell.effect == "teleport" and (reason := immobility(caster)):
        return reason
    effect = EFFECTS[spell.effect]
    for offer in effect.options(state, caster, spell, casting.budget(state, caster, spell)):
        if effect.by_the_area and (offer.target, offer.area) == (command.target, command.area):
            return f"that takes exactly {counted(offer.gems, 'gem')}"
    return f"{spell.name} {effect.wants.format(range=spell.range)}"


def spell_attack(caster: Model, spell: Spell, target: str) -> Attack:
    return Attack(Blow(caster.id, w.SPELL, caster.area, spell.id), target, spell.dice)


def _on(caster: Model, spell: Spell, targets: list[str] | tuple[str, ...]) -> list[Command]:
    return [make_command("cast", caster.id, spell.id, target) for target in targets]


def _on_self(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    return [] if casting.is_running(caster, spell) else [make_command("cast", caster.id, spell.id)]


def _on_enemies_in_sight(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    return _on(caster, spell, enemies_in(state, caster, state.terrain.sight(caster.area), w.SPELL))


def _on_areas_in_sight(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    return _on(caster, spell, state.terrain.sight(caster.area))


def _enemies(state: State, caster: Model) -> list[Model]:
    """Those that a spell other than an attack may pick."""
    return [
        model
        for model in state.models.values()
        if model.side != caster.side
        and model.area
        and (w.FASCINATION not in model.kit.skills or caster.id in model.provoked)
    ]


def _attack(state: State, caster: Model, spell: Spell, command: Command) -> None:
    if spell.amount:
        _tire(state, state.models[command.target], spell.amount)
    launch(state, spell_attack(caster, spell, command.target))


def _tire(state: State, model: Model, gems: int) -> None:
    if payer := model.sheet.payer:
        state.events.append(Tired(payer, state.purses[payer].tire(gems)))


def _area_attack(state: State, caster: Model, spell: Spell, command: Command) -> None:
    blast(state, caster, command.target, spell.dice, spell.id)


def _self_destruct(state: State, caster: Model, spell: Spell, command: Command) -> None:
    blast(state, caster, caster.area, spell.dice, spell.id)
    kill(state, caster, caster.id)


def _swarm(state: State, caster: Model, spell: Spell, command: Command) -> None:
    state.events.append(AreaAttacked(caster.id, caster.area, spell.id))
    state.stack.append(Swarm(caster.id, caster.area, spell.dice))


def _on_models_in_range(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    distances = state.defs.board.distances(caster.area)
    friends = [m for m in state.models.values() if m.side == caster.side and m is not caster]
    near = [
        model.id
        for model in _enemies(state, caster) + friends
        if model.area in distances and distances[model.area] <= spell.range
    ]
    return _on(caster, spell, near)


def _possess(state: State, caster: Model, spell: Spell, command: Command) -> None:
    target = state.models[command.target]
    effect = w.YIELDING if w.BLOCKING in target.sheet.skills else w.POSSESSED
    state.afflict(target, effect)
    state.events.append(Affected(target.id, effect))


def _on_walks(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    options: list[Command] = []
    for enemy in _enemies(state, caster):
        walks = forced_walks(state, enemy, most // spell.cost)
        options += _walk_commands(caster.id, spell.id, spell.cost, enemy.id, walks)
    return options


@lru_cache(maxsize=1 << 14)
def _walk_commands(caster: str, spell: str, cost: int, enemy: str, walks: Walks) -> list[Command]:
    return [
        make_command("cast", caster, spell, enemy, area=area, gems=len(walk) * cost)
        for area, walk in walks.items()
    ]


def _control(state: State, caster: Model, spell: Spell, command: Command) -> None:
    enemy = state.models[command.target]
    walk = forced_walks(state, enemy, command.gems // spell.cost)[command.area]
    state.stack.append(ForcedWalk(enemy.id, tuple([(way.area, way.via) for way in walk])))


def _on_hops(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    return [
        make_command("cast", caster.id, spell.id, area, gems=distance * spell.cost)
        for area, distance in hops(state, caster, most // spell.cost).items()
    ]


def _teleport(state: State, caster: Model, spell: Spell, command: Command) -> None:
    transport(state, caster, command.target, "teleport")


def _on_heroes_here(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    friends = [caster, *state.company(caster)[0]]
    return _on(caster, spell, [m.id for m in friends if m.sheet.hero or m.side == w.OVERLORD])


def _heal(state: State, caster: Model, spell: Spell, command: Command) -> None:
    state.stack.append(Healing(caster.id, command.target, spell.dice))


def _on_heroes_in_sight(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    spare = min(spell.amount, state.funds(caster) - spell.cost - casting.surcharge(caster))
    sight = state.terrain.sight(caster.area)
    return [
        gift
        for hero in state.heroes()
        if caster.sheet.hero and hero is not caster and hero.area in sight
        for gift in with_gems(spare, "cast", caster.id, spell.id, hero.id)
    ]


def _gift(state: State, caster: Model, spell: Spell, command: Command) -> None:
    state.purses[caster.id].reserve -= command.gems
    state.purses[command.target].reserve += command.gems
    state.events.append(GemsGiven(caster.id, command.target, command.gems))


def _on_neighbours(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    touching, sight = state.defs.board.areas[caster.area].borders, state.terrain.sight(caster.area)
    near = [m for m in _enemies(state, caster) if m.area in touching and m.area in sight]
    return _on(caster, spell, [m.id for m in near if m.sheet.hero or m.side == w.OVERLORD])


def _drain(state: State, caster: Model, spell: Spell, command: Command) -> None:
    _tire(state, state.models[command.target], 1)
    payer = caster.sheet.payer
    state.events.append(Recovered(payer, state.purses[payer].recover(spell.amount)))


def _halo(state: State, caster: Model, spell: Spell, command: Command) -> None:
    caster.halo = max(caster.halo, spell.amount)
    state.events.append(Affected(caster.id, "halo"))


def _fly(state: State, caster: Model, spell: Spell, command: Command) -> None:
    state.afflict(caster, w.AIRBORNE)
    state.events.append(Affected(caster.id, w.AIRBORNE))


def _on_casters_in_sight(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    sight = state.terrain.sight(caster.area)
    seen = [enemy for enemy in _enemies(state, caster) if enemy.area in sight]
    return _on(caster, spell, [enemy.id for enemy in seen if w.SPELL_CASTER in enemy.sheet.skills])


def _dizzy(state: State, caster: Model, spell: Spell, command: Command) -> None:
    state.afflict(state.models[command.target], w.DIZZY)
    state.events.append(Affected(command.target, w.DIZZY))


def _on_objects_in_sight(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    sight = state.terrain.sight(caster.area)
    return [
        make_command("cast", caster.id, spell.id, area, item=item)
        for area, item in dict.fromkeys(state.floor)
        if caster.sheet.hero
        and area in sight
        and state.defs.items[item].load <= THROWABLE_LOAD
        and can_carry(state, caster, item)
    ]


def _fetch(state: State, caster: Model, spell: Spell, command: Command) -> None:
    lift(state, caster, command.item, command.target)


@dataclass(slots=True)
class Healing(Frame):
    model: ModelId
    target: ModelId
    dice: Dice

    def advance(self, state: State) -> None:
        roll(state, state.models[self.model], self.dice, "healing")

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        if state.models[self.target].area:
            heal(state, state.models[self.target], sum(faces))


@dataclass(slots=True)
class Swarm(Frame):
    model: ModelId
    area: AreaId
    dice: Dice

    def advance(self, state: State) -> None:
        roll(state, state.models[self.model], self.dice, "attack", self.area)

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        for victim in everyone_in(state, self.area):
            if victim != self.model:
                hurt(state, victim, sum(faces), self.model)


_NO_TARGET = "takes no target, and does nothing while it is already running"

EFFECTS = {
    "attack": Effect("is cast on an enemy in sight", _on_enemies_in_sight, _attack),
    "area-attack": Effect("is cast on an area in sight", _on_areas_in_sight, _area_attack),
    "self-destruct": Effect("takes no target", _on_self, _self_destruct),
    "swarm": Effect("takes no target", _on_self, _swarm),
    "possess": Effect(
        "is cast on another model within {range} areas", _on_models_in_range, _possess
    ),
    "control": Effect(
        "takes an enemy to= an area that it could walk to unhurt, for exactly a gem a border",
        _on_walks,
        _control,
        by_the_area=True,
    ),
    "teleport": Effect(
        "goes to another area with room, for exactly a gem an area",
        _on_hops,
        _teleport,
        by_the_area=True,
    ),
    "heal": Effect("is cast on a hero in the caster's area", _on_heroes_here, _heal),
    "gift": Effect(
        "gives another hero in sight a few gems, left in Reserve after paying for it",
        _on_heroes_in_sight,
        _gift,
    ),
    "drain": Effect("is cast on an enemy in an adjacent area in sight", _on_neighbours, _drain),
    "halo": Effect(_NO_TARGET, _on_self, _halo),
    "fly": Effect("takes no target", _on_self, _fly),
    "dizzy": Effect("is cast on an enemy caster in sight", _on_casters_in_sight, _dizzy),
    "fetch": Effect(
        "takes an area in sight and item=, a light object there", _on_objects_in_sight, _fetch
    ),
}
