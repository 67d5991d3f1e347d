"""Keys that do nothing where they stand, in files that have always loaded, so they only warn."""

from collections.abc import Iterator

from game.conan import constants as w
from game.conan import stats
from game.conan.abilities import Abilities
from game.conan.checks import ARTICLES, tiles_of
from game.conan.compile import Definitions
from game.conan.schema.scenario import Scenario, TileSpec
from game.core.errors import Fault, Trail, ignored
from game.script.modifiers import Operation


def ignored_keys(defs: Definitions, abilities: Abilities) -> Iterator[Fault]:
    yield from abilities.warnings
    yield from _in_components(abilities)
    yield from _in_tiles(defs.scenario)
    yield from _on_the_board(defs)
    yield from _spells_never_cast(defs)


def _in_components(abilities: Abilities) -> Iterator[Fault]:
    components, used, top = abilities.components, abilities.figures_used, "components"
    for key, item in components.items.items():
        if item.thrown and not item.ranged:
            yield ignored((top, "items", key, "thrown"), 'the item has no "ranged" dice')
        if item.shield and not item.guard:
            yield ignored((top, "items", key, "shield"), 'the item has no "guard" dice')
    for key, spell in components.spells.items():
        for figure in ("dice", "amount"):
            if getattr(spell, figure) and (f"spells/{key}", figure) not in used:
                body = f'the effect "{spell.effect}"' if spell.effect else "this spell"
                yield ignored((top, "spells", key, figure), f"{body} has no use for it")
        if spell.limit is not None and spell.limit < spell.cost:
            message = f'this spell can never be cast: it costs more than its "limit", {spell.limit}'
            yield Fault((top, "spells", key), message)
    for key, skill in components.skills.items():
        if skill.dice and skill.rules and (f"skills/{key}", "dice") not in used:
            yield ignored((top, "skills", key, "dice"), 'no rule of the skill rolls its "own" dice')
    for key, article in components.articles.items():
        if article.dice and key not in ARTICLES and "{dice}" not in article.text:
            yield ignored((top, "articles", key, "dice"), "this article rolls none")


def _in_tiles(scenario: Scenario) -> Iterator[Fault]:
    tiles = tiles_of(scenario)
    units = {tile.key: tile.unit for _, tile in tiles}
    for trail, tile in tiles:
        if tile.models_of:
            keys = ["life", "spells", "drops"]
            keys += ["unit"] if tile.unit != units[tile.models_of] else []
            yield from _given(trail, tile, keys, f'its models are those of "{tile.models_of}"')
        elif tile.unit == w.EVENT:
            keys = ["life", "spells", "drops", "tags"]
            yield from _given(trail, tile, keys, "the event tile has no models")
    river = [tile.key for tile in scenario.overlord.river]
    for size, setup in scenario.setups.items():
        for key in (key for key in setup.add_tiles if key in river):
            trail = ("scenario", "setups", str(size), "add-tiles")
            yield Fault(trail, f'"{key}" is in the River already; list it under "waiting"')


def _given(trail: Trail, tile: TileSpec, keys: list[str], why: str) -> Iterator[Fault]:
    for key in keys:
        if key in tile.model_fields_set and getattr(tile, key):
            yield ignored(("scenario", *trail, key), why)


def _on_the_board(defs: Definitions) -> Iterator[Fault]:
    scenario, top = defs.scenario, "scenario"
    for number, door in enumerate(scenario.doors):
        if door.armor and not door.whole_life:
            yield ignored((top, "doors", number, "armor"), 'the door has no "life" to lose')
        locks = door.key is not None or door.difficulty is not None
        if locks and not door.locked and "locked" in door.model_fields_set:
            yield ignored((top, "doors", number, "locked"), 'a "key" or a "difficulty" locks it')
    if "difficulty" in scenario.chests.model_fields_set and not scenario.chests.at:
        yield ignored((top, "chests", "difficulty"), "there is no chest")
    parapets = any("parapet" in kinds for kinds in defs.board.passages.values())
    if scenario.falling.model_fields_set and not parapets:
        yield ignored((top, "falling"), "the board has no parapet")


def _spells_never_cast(defs: Definitions) -> Iterator[Fault]:
    casting = set(defs.skills_with(stats.CASTS))
    own = {id(v) for key in casting for v in _verbs_of(defs, f"skills/{key}")}
    for verb in defs.verbs:
        grants = {fact.name for fact in verb.brings()} & casting
        if grants or (
            isinstance(verb, Operation) and verb.stat.key == stats.CASTS and id(verb) not in own
        ):
            return
    why = f"it takes {defs.skill_names(stats.CASTS)} to cast them"
    for number, hero in enumerate(defs.scenario.heroes):
        if hero.spells and casting.isdisjoint(defs.components.sheets[hero.hero].skills):
            yield from _unless_passive(defs, ("heroes", number), hero.spells, why)
    for trail, tile in tiles_of(defs.scenario):
        if tile.at and casting.isdisjoint(defs.components.units[tile.unit or ""].skills):
            yield from _unless_passive(defs, trail, tile.spells, why)


def _verbs_of(defs: Definitions, ability: str) -> Iterator[object]:
    return (verb for rule in defs.rulebook.abilities[ability].rules for verb in rule.walk())


def _unless_passive(
    defs: Definitions, trail: Trail, spells: list[str], why: str
) -> Iterator[Fault]:
    """A spell's own rules hold even for a model that cannot cast it."""
    if not all(defs.components.spells[spell].rules for spell in spells):
        yield ignored(("scenario", *trail, "spells"), why)
