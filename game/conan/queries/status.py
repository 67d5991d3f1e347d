"""What sheets, tiles and tooltips show of the things on the table."""

from typing import NamedTuple

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.definitions import NO_LIMIT
from game.conan.rules import damage, movement
from game.conan.state import Model, State
from game.conan.terrain import FALLS, Terrain, Way
from game.core.board import Area, Board
from game.core.names import titled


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


_CONDITIONS = {
    w.POSSESSED: ("Possessed: cannot move when it next acts.", "cards/sets-possession"),
    w.ROOTED: ("Possessed: cannot move.", "cards/sets-possession"),
    w.YIELDING: ("Possessed: has lost Blocking.", "cards/sets-possession"),
    w.WEBBED: ("Webbed: must struggle free before it moves.", "skills/web-projection"),
    w.AIRBORNE: ("Flying for this turn.", "skills/flying"),
    w.DIZZY: ("Dizzy: each spell costs a gem more.", "cards/magical-dizziness"),
    "halo": ("A halo adds to its armor.", "cards/mitras-halo"),
    "held": ("Held: cannot leave its captor's area.", "skills/constriction"),
    w.CAUTIOUS: ("Cautious: only guards, rerolls and reacts.", "skills/guard"),
}


def status(state: State, model: Model) -> Status:
    sheet, kit = model.sheet, model.kit
    return Status(
        armor=sheet.armor + model.halo,
        load=kit.load,
        pace=kit.pace,
        free_move=movement.free_points(model),
        extra_move=movement.buyable_points(state, model),
        skills=tuple(
            Skill(key, key in kit.skills, off_at if off_at < NO_LIMIT else None)
            for key, off_at in sheet.skills.items()
        ),
    )


def conditions(model: Model) -> list[Condition]:
    others = {"halo": model.halo, "held": model.held_by, w.CAUTIOUS: model.stance == w.CAUTIOUS}
    keys = [*model.effects, *(key for key, holds in others.items() if holds)]
    return [Condition(key, *_CONDITIONS.get(key, (titled(key), f"skills/{key}"))) for key in keys]


def gem_limit(state: State, hero: Model, space: str) -> int | None:
    """The most gems that may lie on an action space, if there is a most."""
    limit = state.limit(hero, space)
    return limit if limit < NO_LIMIT else None


def blocker_name(state: State, model: Model) -> str:
    """Of the enemy that keeps a model in its area, if any does."""
    enemy = movement.blocker(state, model) if model.area else None
    return enemy.sheet.name if enemy else ""


def target(state: State, key: str) -> Target:
    return Target(damage.area_of(state, key), damage.life_of(state, key))


def dead_tiles(state: State) -> list[str]:
    return [tile for tile in state.river if damage.is_dead_tile(state, tile)]


def knows_spells(defs: Definitions, hero: str) -> bool:
    """Whether a hero, in the party or not, can be given spells."""
    return w.SPELL_CASTER in defs.components.sheets[hero].skills


def burden(defs: Definitions, hero: str, items: list[str]) -> Burden:
    sheet, load = defs.components.sheets[hero], sum(defs.items[item].load for item in items)
    lost = [key for key, off_at in sheet.skills.items() if off_at and load >= off_at]
    return Burden(load, sum(load >= threshold for threshold in sheet.slowed_at), lost)


def crossing(kind: str) -> Crossing | None:
    """What a kind of border takes, found by crossing one downhill on a board of two areas."""
    levels = {"high": 1, "low": 0}
    areas = {k: Area(k, k, "ground", n, 1, None, (0, 0), (), (), {}) for k, n in levels.items()}
    terrain = Terrain(Board(0, 0, areas, (), {}, {}), (), (), ())
    for skill in ("", w.CLIMB, w.WALL_WRECKER):
        way = terrain.way("high", "low", kind, frozenset({skill}))
        if isinstance(way, Way):
            return Crossing(way.cost, skill, way.effect == FALLS)
    return None
