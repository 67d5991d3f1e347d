"""A scenario, its components and its board, compiled into the tables that the rules read."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from game.conan import constants as w
from game.conan.definitions import MONSTER_SIZE, NO_LIMIT, Door, Item, Kit, Sheet, Spell, Tile
from game.conan.schema.components import Component, Components
from game.conan.schema.scenario import (
    BarricadeSpec,
    DoorSpec,
    HeroSpec,
    Scenario,
    SetupSpec,
    TileSpec,
)
from game.conan.schema.script import Step
from game.conan.terrain import NO_DOORS, NO_FALLS, TERRAIN_SKILLS, Terrain, key_trait
from game.core.board import Board, Pair, pair
from game.core.dice import Die, Pool, parse_pool
from game.core.names import slug, titled
from game.core.odds import mean, totals


def dice_of(components: Components) -> dict[str, Die]:
    """Each die by its letter, and by its name."""
    dice = {key: Die(key, tuple(die.faces)) for key, die in components.dice.items()}
    return {slug(die.name): dice[key] for key, die in components.dice.items() if die.name} | dice


def model_ids(tile: TileSpec) -> tuple[str, ...]:
    if len(tile.at) == 1:
        return (tile.key,)
    return tuple(f"{tile.key}-{number + 1}" for number in range(len(tile.at)))


def nicknames(tile: TileSpec) -> list[str]:
    """What a scenario may call a tile and its models, besides their unit and side."""
    return [name for name in (tile.key, slug(tile.name), *tile.tags) if name]


def door_id(door: DoorSpec | BarricadeSpec) -> str:
    kind = "door" if isinstance(door, DoorSpec) else "barricade"
    return door.id or "-".join([kind, *door.between])


def starting_items(scenario: Scenario) -> list[str]:
    """Every item that exists without a rule to make it."""
    tiles = [*scenario.overlord.river, *scenario.overlord.waiting, *scenario.allies]
    return [
        *scenario.chests.deck,
        *(thing.item for thing in scenario.objects),
        *(item for hero in scenario.heroes[: scenario.party] for item in hero.carries),
        *(item for tile in tiles for item in tile.drops * len(tile.at)),
    ]


def name_of(key: str, component: Component) -> str:
    return component.name or titled(key)


class Definitions:
    """Expects data that ``checks`` has passed."""

    def __init__(self, scenario: Scenario, components: Components, board: Board) -> None:
        self.scenario = scenario
        self.components = components
        self.board = board
        self._dice = dice_of(components)
        self.dice = {key: self._dice[key] for key in components.dice}
        self.party = scenario.heroes[: scenario.party]
        self.variant = scenario.setups.get(len(self.party)) or SetupSpec.model_construct()
        self.turns = self.variant.turns or scenario.turns
        self.fallen = scenario.fallen if self.variant.fallen is None else self.variant.fallen
        self.exits = frozenset(scenario.exits)
        self.capacity = {key: area.capacity for key, area in board.areas.items()}

        self.items = {key: self._item(key) for key in components.items}
        self.spells = {key: self._spell(key) for key in components.spells}
        self.skill_dice = {key: self.pool(skill.dice) for key, skill in components.skills.items()}
        self.elevation_dice = self._figure("elevation")
        self.unit_guard_dice = self._figure("overlord-guard")
        self.fall_dice = self._figure("parapet", scenario.falling.dice)
        self.leap_dice = self._figure("parapet-with-leap", scenario.falling.with_leap)

        self.tokens = {token.id: token for token in scenario.tokens}
        doors = [*map(self._door, scenario.doors), *map(self._barricade, scenario.barricades)]
        self.doors = {door.id: door for door in doors}
        self.has_living_things = any(door.life for door in doors) or any(
            self.items[item].life for item in self.items_in_play()
        )

        self.sheets = {hero.hero: self._hero(hero) for hero in self.party}
        self.heroes = tuple(self.sheets)
        self.tiles: dict[str, Tile] = {}
        self._add_units()
        self.allies = tuple(s.id for s in self.sheets.values() if s.side == w.HEROES and not s.hero)
        self.skills_in_play = frozenset(key for s in self.sheets.values() for key in s.skills)

        self.sides = {
            side: [key for key, sheet in self.sheets.items() if sheet.side == side]
            for side in w.OPPONENT
        }
        self.blockers = {
            side: [key for key in keys if w.BLOCKING in self.sheets[key].skills]
            for side, keys in self.sides.items()
        }

        self.kit = lru_cache(maxsize=4096)(self._kit)
        self.terrain = lru_cache(maxsize=512)(self._terrain)

    def pool(self, text: str) -> Pool:
        return parse_pool(text, self._dice)

    def name(self, key: str) -> str:
        """What players call a model, tile, item, spell, skill, door or token."""
        for table in (self.sheets, self.tiles, self.items, self.spells, self.doors):
            if key in table:
                return table[key].name
        for named in (self.tokens, self.components.skills, self.components.sheets):
            if key in named:
                return named[key].name or titled(key)
        return "the Overlord" if key == w.OVERLORD else titled(key)

    def label(self, area: str) -> str:
        return self.board.areas[area].label or titled(area)

    def counter_name(self, counter: str) -> str:
        return self.scenario.counters[counter].name or titled(counter)

    def event_name(self, number: int) -> str:
        event = self.scenario.overlord.events[number - 1]
        usual = "Reinforcement" if event.reinforce else "Forced March" if event.march else ""
        return event.name or usual or f"Event {number}"

    def scripted_steps(self) -> list[Step]:
        """Every step of every special rule and event."""
        rules, events = self.scenario.rules, self.scenario.overlord.events
        return [*events, *(s for e in events for s in e.do), *(s for r in rules for s in r.do)]

    def items_in_play(self) -> list[str]:
        made = [each for step in self.scripted_steps() for each in (step.place, step.give) if each]
        return [*starting_items(self.scenario), *(each.item for each in made)]

    def _figure(self, article: str, override: str | None = None) -> Pool:
        return self.pool(self.components.articles[article].dice if override is None else override)

    def _item(self, key: str) -> Item:
        spec = self.components.items[key]
        return Item(
            id=key,
            name=name_of(key, spec),
            load=spec.load,
            melee=self.pool(spec.melee),
            ranged=self.pool(spec.ranged),
            thrown=spec.thrown,
            guard=self.pool(spec.guard),
            shield=spec.shield,
            armor=self.pool(spec.armor),
            heals=spec.heals,
            explodes=self.pool(spec.explodes),
            binds_gem=spec.binds_gem,
            forbids=frozenset(spec.forbids),
            life=spec.life,
        )

    def _spell(self, key: str) -> Spell:
        spec = self.components.spells[key]
        return Spell(
            id=key,
            name=name_of(key, spec),
            effect=spec.effect,
            cost=spec.cost,
            limit=NO_LIMIT if spec.limit is None else spec.limit,
            reaction=spec.reaction,
            dice=self.pool(spec.dice),
            range=spec.range,
            amount=spec.amount,
        )

    def _door(self, spec: DoorSpec) -> Door:
        return Door(
            id=door_id(spec),
            name=spec.name or f"the {(spec.id or 'door').replace('-', ' ')}",
            areas=pair(*spec.between),
            locked=spec.locked or spec.key is not None or spec.difficulty is not None,
            key=spec.key,
            difficulty=spec.difficulty,
            sturdy=spec.sturdy,
            life=spec.life,
            armor=spec.armor,
        )

    def _barricade(self, spec: BarricadeSpec) -> Door:
        name = spec.name or f"the {(spec.id or 'barricade').replace('-', ' ')}"
        areas = pair(*spec.between)
        return Door(door_id(spec), name, areas, barricade=True, life=spec.life, armor=spec.armor)

    def _hero(self, entry: HeroSpec) -> Sheet:
        spec = self.components.sheets[entry.hero]
        actions = {w.MELEE: spec.melee, w.RANGED: spec.ranged, w.MANIPULATION: spec.manipulation}
        dice = {key: self.pool(action.die) for key, action in actions.items()}
        return Sheet(
            id=entry.hero,
            name=name_of(entry.hero, spec),
            kind=entry.hero,
            side=w.HEROES,
            hero=True,
            payer=entry.hero,
            start=entry.at,
            life=spec.gems,
            move=spec.move.base,
            dice=dice | {w.GUARD: self.pool(spec.guard)},
            skills={key: NO_LIMIT if off is None else off for key, off in spec.skills.items()},
            spells=tuple(self.spells[key] for key in dict.fromkeys(entry.spells)),
            groups=frozenset({entry.hero, w.HEROES}),
            limits={key: a.limit for key, a in actions.items()} | {w.MOVE: spec.move.limit},
            slowed_at=tuple(spec.slowed_at),
            max_load=spec.max_load,
        )

    def _add_units(self) -> None:
        overlord = self.scenario.overlord
        specs = {spec.key: spec for spec in [*overlord.river, *overlord.waiting]}
        shared = Counter(spec.unit for spec in [*specs.values(), *self.scenario.allies] if spec.at)
        leader = next((key for key in self.heroes if w.LEADERSHIP in self.sheets[key].skills), "")

        def tile_name(spec: TileSpec) -> str:
            if spec.unit in self.components.units and shared[spec.unit] == 1:
                return spec.name or name_of(spec.unit, self.components.units[spec.unit])
            return spec.name or titled(spec.key).title()

        for spec in self.scenario.allies:
            self._add_models(spec, tile_name(spec), w.HEROES, leader, ())
        for key, spec in specs.items():
            owner = specs[spec.models_of or key]
            unit = owner.unit or w.EVENT
            groups = frozenset({unit, w.OVERLORD, *nicknames(owner), *nicknames(spec)})
            name = spec.name or tile_name(owner)
            self.tiles[key] = Tile(key, name, unit, model_ids(owner), groups)
            if spec.at:
                tiles = (key, *(other.key for other in specs.values() if other.models_of == key))
                self._add_models(spec, name, w.OVERLORD, w.OVERLORD, tiles)

    def _add_models(
        self, spec: TileSpec, name: str, side: str, payer: str, tiles: tuple[str, ...]
    ) -> None:
        kind = spec.unit or ""
        unit = self.components.units[kind]
        one = (unit.one or name) if name == unit.name else name
        if one == name and (unit.one or len(spec.at) > 1):
            one = name.removesuffix("s")
        dealt = {s.id for each in self.sheets.values() if each.payer == payer for s in each.spells}
        crowd = "allies" if side == w.HEROES else w.OVERLORD
        attacks = {w.MELEE: self.pool(unit.melee), w.RANGED: self.pool(unit.ranged)}
        for number, (key, area) in enumerate(zip(model_ids(spec), spec.at, strict=True), 1):
            self.sheets[key] = Sheet(
                id=key,
                name=one if len(spec.at) == 1 else f"{one} {number}",
                kind=kind,
                side=side,
                hero=False,
                payer=payer,
                start=area,
                life=spec.life,
                move=unit.move,
                dice=attacks | {w.GUARD: self.unit_guard_dice},
                skills=dict.fromkeys(unit.skills, NO_LIMIT),
                spells=tuple(self.spells[spell] for spell in dict.fromkeys(spec.spells)),
                groups=frozenset({key, kind, crowd, *tiles, *nicknames(spec)}),
                armor=unit.armor,
                size=MONSTER_SIZE if unit.monster else 1,
                tiles=tiles,
                cost=unit.cost,
                opens_doors=unit.opens_doors,
                drops=tuple(spec.drops),
                cards={spell: f"{spell} of {spec.key}" for spell in spec.spells if spell in dealt},
            )

    def _kit(self, model: str, carries: tuple[str, ...], effects: tuple[str, ...]) -> Kit:
        sheet = self.sheets[model]
        carried = [self.items[key] for key in carries]
        items = tuple(self.items[key] for key in dict.fromkeys(carries))
        load = sum(item.load for item in carried)
        forbidden = {word for item in items for word in item.forbids}

        skills = {key for key, off_at in sheet.skills.items() if load < off_at}
        if w.AIRBORNE in effects:
            skills.add(w.FLYING)
        if w.YIELDING in effects:
            skills.discard(w.BLOCKING)
        if "leap" in forbidden:
            skills.discard(w.LEAP)

        gait = skills & TERRAIN_SKILLS
        gait.update(key_trait(door.key) for door in self.doors.values() if door.key in carries)
        if "fall" in forbidden:
            gait.add(NO_FALLS)
        if not sheet.opens_doors:
            gait.add(NO_DOORS)

        grips = [*((item.id, "") for item in items if item.melee), ("", "")]
        if w.AMBIDEXTROUS in skills:
            light = sorted(item.id for item in carried if item.melee and not item.two_handed)
            grips += dict.fromkeys(combinations(light, 2))
        return Kit(
            load=load,
            pace=max(0, sheet.move - sum(load >= threshold for threshold in sheet.slowed_at)),
            skills=frozenset(skills),
            gait=frozenset(gait),
            items=items,
            grips=tuple(grips),
            missiles=tuple(
                item.id
                for item in items
                if item.ranged and not (item.thrown and "throw" in item.forbids)
            ),
            armor=max((i.armor for i in items), key=lambda dice: mean(totals(dice)), default=()),
        )

    def _terrain(
        self, doors: tuple[str, ...], unlocked: tuple[str, ...], gaps: tuple[Pair, ...]
    ) -> Terrain:
        return Terrain(self.board, [self.doors[key] for key in doors], unlocked, gaps)
