"""Everything that can be wrong in a scenario that has the right shape."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from game.conan import constants as w
from game.conan import stats
from game.conan.abilities import HERE, Abilities
from game.conan.definitions import MONSTER_SIZE
from game.conan.item_variants import twins_of
from game.conan.schema.components import Components
from game.conan.schema.references import IT, ONE_MODEL
from game.conan.schema.scenario import (
    BarricadeSpec,
    DoorSpec,
    HeroSpec,
    Scenario,
    TileSpec,
    door_id,
    model_ids,
    nicknames,
    starting_items,
)
from game.core.board import Board, pair
from game.core.errors import Fault, Trail
from game.core.names import unknown
from game.core.references import Known, besides, broken_references
from game.script.selectors import Selector

Found = Iterator[tuple[Trail, str]]

ARTICLES = ("elevation", "overlord-guard", "parapet", "parapet-with-leap")
_RESERVED = (w.HEROES, w.OVERLORD, "them", w.ALLIES)
MOST_MODELS = 200


def faults_in(abilities: Abilities) -> list[Fault]:
    scenario, components, board = abilities.scenario, abilities.components, abilities.board
    known = known_names(abilities)
    found = [
        *_tile_faults(scenario, components, abilities.skills_with(stats.LEADS)),
        *_name_faults(scenario, components, board),
        *_door_faults(scenario, board),
        *_crowding_faults(scenario, components, board),
        *_number_faults(scenario),
        *_twin_faults(scenario, components),
    ]
    for number, hero in enumerate(scenario.heroes):
        found += _hero_faults(("heroes", number), hero, abilities)
    missing = [
        Fault(("components", "articles"), f'the rules need "{key}" here')
        for key in ARTICLES
        if key not in components.articles
    ]
    broken = broken_references("components", components, known)
    broken += broken_references("scenario", scenario, known)
    return [
        *besides(broken, abilities.faults),
        *missing,
        *(Fault(("scenario", *trail), message) for trail, message in found),
        *_neutrality_faults(abilities),
    ]


def tiles_of(scenario: Scenario) -> list[tuple[Trail, TileSpec]]:
    lists: dict[Trail, Sequence[TileSpec]] = {
        ("overlord", "river"): scenario.overlord.river,
        ("overlord", "waiting"): scenario.overlord.waiting,
        ("allies",): scenario.allies,
    }
    return [((*trail, n), tile) for trail, tiles in lists.items() for n, tile in enumerate(tiles)]


def _doors(scenario: Scenario) -> list[tuple[Trail, DoorSpec | BarricadeSpec]]:
    return [
        *((("doors", n), door) for n, door in enumerate(scenario.doors)),
        *((("barricades", n), door) for n, door in enumerate(scenario.barricades)),
    ]


def known_names(abilities: Abilities) -> Known:
    scenario, components, board = abilities.scenario, abilities.components, abilities.board
    tiles = [tile for _, tile in tiles_of(scenario)]
    doors = [door_id(door) for _, door in _doors(scenario)]
    tokens = [token.id for token in scenario.tokens]
    who = [
        *(hero.hero for hero in scenario.heroes),
        *(name for t in tiles for name in (t.unit or t.key, *nicknames(t), *model_ids(t))),
        *_RESERVED,
        *abilities.roles,
    ]
    breakable = [door_id(door) for _, door in _doors(scenario) if door.whole_life]
    living = [key for key, item in components.items.items() if item.whole_life]
    living += [key for keys in abilities.twins.values() for key in keys]
    means = [*components.items, *components.spells, *components.skills, *components.statuses]
    known: dict[str, Any] = {
        "die": abilities.dice,
        "area-or-here": [*board.areas, HERE],
        "mark": components.marks,
        "status": components.statuses,
        "spell-effect": components.spell_effects,
        "means": means,
        "area": board.areas,
        "place": [*board.areas, *(k for k, s in scenario.secrets.items() if s.areas), HERE],
        "item": components.items,
        "item-or-it": [*components.items, IT],
        "spell": components.spells,
        "skill": components.skills,
        "hero": components.sheets,
        "unit": [*components.units, w.EVENT],
        "sheet": [*components.units, *components.sheets],
        "leader": [*(hero.hero for hero in scenario.heroes), w.NOBODY],
        "tile": [tile.key for tile in scenario.overlord.tiles],
        "action": abilities.action_ids,
        "door": doors,
        "token": tokens,
        "counter": scenario.counters,
        "secret": scenario.secrets,
        "deck": scenario.decks,
        "card": [card for deck in abilities.decks.values() for card in deck.cards],
        "who": dict.fromkeys(who),
        "mortal": dict.fromkeys([*who, *living, *breakable]),
        "spot": dict.fromkeys([*who, *board.areas, HERE]),
        "harm": [*means, w.SPELLS],
        "task": [*w.TASKS, *doors, *tokens, *abilities.action_ids, *components.spells],
        "removable": [*components.items, *tokens],
    }
    models = [*(h.hero for h in scenario.heroes), *(m for t in tiles for m in model_ids(t))]
    return known | {
        "place-or-model": [*known["place"], *ONE_MODEL, *models],
        "tile-or-model": [*known["tile"], *ONE_MODEL],
        "who-or-item": [*known["who"], *known["item-or-it"]],
    }


def _hero_faults(trail: Trail, hero: HeroSpec, abilities: Abilities) -> Found:
    components = abilities.components
    sheet = components.sheets.get(hero.hero)
    if sheet is None:
        return
    items = [components.items[key] for key in hero.carries if key in components.items]
    if (load := sum(item.load for item in items)) > sheet.max_load:
        yield (*trail, "carries"), f"a load of {load} is over this hero's most, {sheet.max_load}"
    if any(item.fixed for item in items):
        yield (*trail, "carries"), 'nobody carries an object that is "fixed"'
    if hero.fatigue + hero.wounds > sheet.gems:
        yield (*trail, "fatigue"), f"this hero has only {sheet.gems} gems"
    elif hero.wounds + sum(item.binds_gem for item in items) >= sheet.gems:
        yield (*trail, "wounds"), "this hero would start dead"
    for key in hero.already_cast:
        if key in abilities.spells and not abilities.spells[key].only_affects_caster:
            lasting = "a spell that gives its caster a status, as a halo does"
            yield (*trail, "already-cast"), f'"{key}" does not keep running; name {lasting}'


def _tile_faults(scenario: Scenario, components: Components, leading: list[str]) -> Found:
    owners = [tile.key for _, tile in tiles_of(scenario) if tile.count]
    waiting = [tile.key for tile in scenario.overlord.waiting]
    for trail, tile in tiles_of(scenario):
        ally = trail[0] == "allies"
        if tile.carries and not model_ids(tile):
            yield (*trail, "carries"), "this tile has no models of its own to carry anything"
        if tile.models_of:
            if ally or tile.count or not tile.id:
                yield trail, 'a second River tile needs an "id" of its own, and takes no "at"'
            elif trail[1] == "river" and tile.models_of in waiting:
                yield trail, f'"{tile.models_of}" is still waiting, so this tile must wait too'
            elif tile.models_of not in owners:
                yield (*trail, "models-of"), unknown("tile with models", tile.models_of, owners)
        elif tile.unit is None:
            yield trail, 'a tile needs a "unit"'
        elif tile.unit == w.EVENT:
            if tile.count or ally:
                yield trail, "the event tile belongs in the River, and has no models"
        elif not tile.count and tile.unit in components.units:
            yield trail, 'a tile needs "at", with an area for each of its models'
        if tile.reinforce_at and not tile.count:
            yield (*trail, "reinforce-at"), "only a tile with models of its own has such areas"
    yield from _event_faults(scenario)
    leaders = [
        hero
        for hero in scenario.heroes
        if hero.hero in components.sheets and components.sheets[hero.hero].skills.keys() & leading
    ]
    if not (leaders or all(ally.leader for ally in scenario.allies)):
        yield ("allies",), 'allies need a hero with Leadership, or a "leader" of their own'
    for number, band in enumerate(scenario.allies):
        if w.NOBODY in band.leader and (band.leader[1:] or band.leaves_with_leader):
            yield ("allies", number, "leader"), '"nobody" means that it has no leader at all'


def _neutrality_faults(abilities: Abilities) -> Iterator[Fault]:
    """Who is a friend or an enemy depends on who is neutral, so it cannot also decide that."""
    for rule in abilities.modifiers_of(stats.NEUTRAL):
        names = [name for v in rule.walk() if isinstance(v, Selector) for name, _ in v.roles]
        if any(name.startswith(("friends", "enemies")) for name in names):
            message = "a neutral model has no friends or enemies; name heroes or overlord"
            yield Fault(rule.trail, message)


def _event_faults(scenario: Scenario) -> Found:
    overlord = scenario.overlord
    tiles = [tile.key for tile in overlord.tiles if tile.unit == w.EVENT]
    offered = {number for tile in tiles for number in overlord.events_of(tile)}
    for number, event in enumerate(overlord.events):
        trail = ("overlord", "events", number)
        if event.tile and event.tile not in tiles:
            yield (*trail, "tile"), unknown("event tile", event.tile, tiles)
        elif tiles and number + 1 not in offered:
            yield trail, 'every event tile has events of its own, so this one needs a "tile" too'


def _name_faults(scenario: Scenario, components: Components, board: Board) -> Found:
    """Commands name models, tiles, doors and tokens side by side, so no two may share an id."""
    names: list[tuple[Trail, str]] = [
        *((("heroes", n), hero.hero) for n, hero in enumerate(scenario.heroes)),
        *(
            (trail, name)
            for trail, tile in tiles_of(scenario)
            for name in dict.fromkeys((tile.key, *model_ids(tile)))
        ),
        *((trail, door_id(door)) for trail, door in _doors(scenario)),
        *((("tokens", n), token.id) for n, token in enumerate(scenario.tokens)),
    ]
    taken = {*_RESERVED, *(key for key, item in components.items.items() if item.whole_life)}
    taken.update(key for keys in twins_of(scenario, components).values() for key in keys)
    blamed = set()
    for trail, name in names:
        if name in taken and trail not in blamed:
            blamed.add(trail)
            fix = "a hero plays only once" if trail[0] == "heroes" else 'give this one another "id"'
            yield trail, f'"{name}" is already in use; {fix}'
        taken.add(name)
    for area in scenario.chests.decks:
        if area in board.areas and area not in scenario.chests.at:
            yield ("chests", "decks", area), f'there is no chest in area {area}; add it to "at"'
    for secret, spec in scenario.secrets.items():
        if spec.models and secret in taken:
            yield ("secrets", secret), f'"{secret}" is already in use; call the secret otherwise'
        if secret in board.areas or secret == HERE:
            message = f'"{secret}" already means an area; call the secret otherwise'
            yield ("secrets", secret), message


def _door_faults(scenario: Scenario, board: Board) -> Found:
    closed = set()
    for trail, door in _doors(scenario):
        one, other = door.between
        if one not in board.areas or other not in board.areas:
            continue
        kinds = board.areas[one].borders.get(other)
        if not kinds:
            neighbours = ", ".join(board.areas[one].borders)
            yield trail, f"{one} and {other} do not touch; {one} borders {neighbours or 'nothing'}"
        elif pair(one, other) in closed:
            yield trail, f"the border of {one} and {other} is already closed"
        closed.add(pair(one, other))


def _crowding_faults(scenario: Scenario, components: Components, board: Board) -> Found:
    sized: list[tuple[Trail, str, int]]
    sized = [(("heroes", n, "at"), hero.at, 1) for n, hero in enumerate(scenario.heroes)]
    for trail, tile in tiles_of(scenario):
        unit = components.units.get(tile.unit or "")
        if unit and "waiting" not in trail:
            size = MONSTER_SIZE if unit.monster else 1
            sized += [((*trail, "at"), area, size) for area in tile.at]
    if sum(tile.count for _, tile in tiles_of(scenario)) > MOST_MODELS:
        yield ("overlord", "river"), f"a scenario has {MOST_MODELS} models at most"
    crowd: Counter[str] = Counter()
    for trail, area, size in sized:
        crowd[area] += size
        if area in board.areas and 0 < crowd[area] - board.areas[area].capacity <= size:
            room = board.areas[area].capacity
            yield trail, f"area {area} holds {room} models at most (a monster counts as 2)"


def _twin_faults(scenario: Scenario, components: Components) -> Found:
    """Commands pick an object with life by its id, and only those under ``objects`` get numbers."""
    stock, twins = Counter(starting_items(scenario)), twins_of(scenario, components)
    for key in (key for keys in twins.values() for key in keys if key in components.items):
        yield ("objects",), f'several of a kind are numbered, and "{key}" is already an item'
    for key, item in components.items.items():
        if item.whole_life and stock[key] > max(1, len(twins.get(key, ()))):
            yield ("objects",), f'"{key}" has life, so each one needs an item of its own: {key}-2'


def _number_faults(scenario: Scenario) -> Found:
    heroes = len(scenario.heroes)
    if (scenario.party or 0) > heroes:
        yield ("party",), f'"heroes" lists only {heroes}'
    for size in scenario.setups:
        if size > heroes:
            yield ("setups", str(size)), f'"heroes" lists only {heroes}'
    for key, counter in scenario.counters.items():
        if not counter.min <= counter.start <= counter.max:
            yield ("counters", key), f"it must start between {counter.min} and {counter.max}"
