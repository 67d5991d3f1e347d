"""What sheets, tiles and tooltips show of the things on the table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import Command
from game.conan.compile import Definitions
from game.conan.definitions import NO_LIMIT, Spell, gait_of
from game.conan.kits import movement_lost, skills_off
from game.conan.rules import casting, damage, movement, river, turns
from game.conan.rules.attacks import attack_for, bare_dice
from game.conan.rules.strikes import wielder
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.terrain import FALLS, Terrain, Way
from game.core.board import Area, Board
from game.core.dice import Pool
from game.core.names import counted
from game.engine.stats import Stat, Stats
from game.script.scope import Grant


class Skill(NamedTuple):
    id: str
    on: bool
    off_at: int | None
    """The load that turns it off."""


class Condition(NamedTuple):
    """Something that is true of a model for a while."""

    id: str
    text: str
    glyph: str


class Status(NamedTuple):
    armor: int
    load: int
    pace: int
    """Its free movement when fresh."""
    free_move: int
    """What is left of that."""
    extra_move: int
    """The movement points that it could still buy."""
    skills: tuple[Skill, ...]


class Target(NamedTuple):
    """A model, a door or an object."""

    area: str
    life: int


class Burden(NamedTuple):
    """What some items would cost a hero."""

    load: int
    movement: int
    skills: list[str]


class Crossing(NamedTuple):
    points: int
    skill: str
    """What it takes, if anything."""
    leap: bool


_SAMPLE = 20
"""A base on which to try the modifiers of a stat that has none yet."""
_CAUTIOUS = Condition(w.CAUTIOUS, "Cautious: only guards, rerolls and reacts.", "skills/guard")


_STANDINGS = {
    stats.ASLEEP: ("it cannot act.", "skills/fascination"),
    stats.NEUTRAL: ("it is nobody's friend or enemy.", "skills/intangible"),
}


def status(state: State, model: Model) -> Status:
    sheet, kit = model.sheet, model.kit
    return Status(
        armor=state.stat(model, stats.ARMOR),
        load=kit.load,
        pace=state.stat(model, stats.MOVE),
        free_move=movement.free_points(state, model),
        extra_move=movement.buyable_points(state, model),
        skills=tuple(
            Skill(key, key in kit.skills, off_at if off_at < NO_LIMIT else None)
            for key, off_at in sheet.skills.items()
        ),
    )


def conditions(state: State, model: Model) -> list[Condition]:
    defs, kinds = state.defs, state.defs.statuses
    found = [
        Condition(
            key, f"{kinds[key].name}: {defs.status_text(key).rstrip('.')}.", kinds[key].picture
        )
        for key in sorted(model.kit.statuses)
    ]
    for key, (text, glyph) in _STANDINGS.items():
        if key in state.rulebook.modified and (stat := state.explain(model, key)).value:
            found.append(Condition(key, f"{stat.causes[-1].modifier.cause}: {text}", glyph))
    if model.side == w.HEROES and not model.sheet.hero:
        tile = model.sheet.card(w.LEADERSHIP)
        if gems := sum(purse.spent.get(tile, 0) for purse in state.purses.values()):
            text = f"Its tile holds {counted(gems, 'gem')}, spent on it in this turn."
            found.append(Condition(w.LEADERSHIP, text, "skills/leadership"))
    return [*found, _CAUTIOUS] if model.stance == w.CAUTIOUS else found


def changed_stats(state: State, model: Model, keys: Iterable[str]) -> dict[str, Stat]:
    """Those of these stats that a rule changes now, outside any attack."""
    own, scope = model.kit.stats, Scope(model.id, model.area)
    bases = {**own.bases, **({} if model.sheet.hero else {stats.LIFE: model.sheet.life})}
    bases |= dict.fromkeys(stats.RELATIVE, _SAMPLE)
    if model.sheet.hero:
        bases |= {key: model.sheet.dice[key] for key in (w.GUARD, w.MANIPULATION)}
    keys = [key for key in keys if key not in _STANDINGS]  # Those are conditions of their own.
    wanted = [key for key in keys if key in bases and key in own.modifiers and model.area]
    found = {key: own.stat(key, state, scope, bases[key]) for key in wanted}
    return {key: stat for key, stat in found.items() if stat.causes}


def attack_stats(state: State, command: Command) -> list[tuple[str, Stat]]:
    """What rules make of a ``melee`` or ``shoot``, on either side of it."""
    attack = attack_for(state, command)
    blow, found = attack.blow, list[tuple[str, Stat]]()
    attacker, defender = wielder(state, blow), state.models.get(attack.target)
    scope = Scope(attacker.id, attacker.area, attacker.id, blow=blow)
    dice = bare_dice(state, command)
    found.append((blow.kind, attacker.kit.stats.stat(blow.kind, state, scope, dice)))
    for key in (stats.POWER, stats.PIERCE, stats.IGNORES_ARMOR):
        found.append((key, state.explain(attacker, key, blow=blow)))
    if defender:
        for key in (stats.ARMOR, stats.ARMOR_DICE, stats.DEFENCE, stats.GUARDS):
            found.append((key, state.explain(defender, key, blow=blow)))
        scope = Scope(defender.id, defender.area, attacker.id, blow=blow)
        found.append((stats.DAMAGE, defender.kit.stats.stat(stats.DAMAGE, state, scope, _SAMPLE)))
    return found


def attack_power(state: State, command: Command) -> int:
    """What rules add to the roll of a ``melee`` or ``shoot``."""
    return attack_for(state, command).blow.power


def spell_now(state: State, caster: Model, spell: str) -> Spell:
    """With the cost and limit that rules leave it for this caster."""
    return casting.priced(state, caster, spell)


def tile_figures(state: State, tile: str) -> tuple[int, int, Pool]:
    """The move, armor and attack that a tile's models share now; where they differ, the printed."""
    models = [state.models[key] for key in state.defs.tiles[tile].models]
    sheet = models[0].sheet
    attack = w.MELEE if sheet.dice[w.MELEE] else w.RANGED

    def shared(key: str, printed: Any) -> Any:
        figures = {state.stat(model, key) for model in models if model.area}
        return figures.pop() if len(figures) == 1 else printed

    move, armor = shared(stats.MOVE, sheet.move), shared(stats.ARMOR, sheet.armor)
    return move, armor, shared(attack, sheet.dice[attack])


def overlords_recovery(state: State) -> Stat:
    return turns.overlord_recovery(state)


def gem_limit(state: State, hero: Model, space: str) -> int | None:
    """The most gems that may lie on an action space, if there is a most."""
    limit = state.limit(hero, space)
    return limit if limit < NO_LIMIT else None


def blocker_name(state: State, model: Model) -> str:
    """The name of the enemy that keeps a model in its area, if any does."""
    enemy = movement.blocker(state, model) if model.area else None
    return enemy.sheet.name if enemy else ""


def target(state: State, key: str) -> Target:
    return Target(damage.area_of(state, key), damage.life_of(state, key))


def is_thing(defs: Definitions, key: str) -> bool:
    """Whether a target is broken rather than killed. A captive who is carried is an item too."""
    return key in defs.doors or (key in defs.items and defs.items[key].fixed)


def tile_price(state: State, tile: str) -> int:
    return river.tile_price(state, river.place_of(state, tile))


def dead_tiles(state: State) -> list[str]:
    return [tile for tile in state.river if damage.is_dead_tile(state, tile)]


def knows_spells(defs: Definitions, hero: str) -> bool:
    """Whether a hero, in the party or not, can be given spells."""
    return not defs.components.sheets[hero].skills.keys().isdisjoint(defs.skills_with(stats.CASTS))


def burden(defs: Definitions, hero: str, items: list[str]) -> Burden:
    sheet, load = defs.components.sheets[hero], sum(defs.items[item].load for item in items)
    return Burden(load, movement_lost(sheet.slowed_at, load), skills_off(sheet.skills, load))


@lru_cache(maxsize=256)
def crossing(defs: Definitions, kind: str) -> Crossing | None:
    """What a kind of border takes, found by crossing one downhill on a board of two areas."""
    levels = {"high": 1, "low": 0}
    areas = {k: Area(k, k, "ground", n, 1, None, (0, 0), (), (), {}) for k, n in levels.items()}
    terrain = Terrain(Board(0, 0, areas, (), {}, {}), (), (), ())
    for skill in ("", *defs.skills_with(kind)):
        grants = [Grant(f"skills/{skill}", skill)] if skill else []
        usual = Stats(stats.BASES, defs.rulebook.modifiers(defs, "", grants)).usual
        way = terrain.way("high", "low", kind, gait_of(*(usual[key] for key in stats.GAIT)))
        if isinstance(way, Way):
            return Crossing(way.cost, skill, way.effect == FALLS)
    return None
