"""A scenario, its components and its board, compiled into the tables that the rules read."""

from collections import Counter as Tally
from dataclasses import replace
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any

from game.conan import constants as w
from game.conan import item_variants, stats
from game.conan.abilities import Abilities
from game.conan.definitions import (
    MONSTER_SIZE,
    NO_LIMIT,
    Counter,
    Door,
    Guise,
    Item,
    Kit,
    Mark,
    Sheet,
    Status,
    Tile,
    Token,
)
from game.conan.kits import make_kit
from game.conan.naming import Names
from game.conan.schema.components import MOMENTS, Components, name_of
from game.conan.schema.scenario import (
    AllySpec,
    BarricadeSpec,
    DoorSpec,
    HeroSpec,
    Scenario,
    SetupSpec,
    TileSpec,
    door_id,
    model_ids,
    nicknames,
    starting_items,
)
from game.conan.terrain import Terrain
from game.core.board import Board, Pair, pair
from game.core.dice import Pool, parse_pool
from game.core.names import listed, titled
from game.script.modifiers import ModifierRule, Operation
from game.script.triggers import Trigger
from game.script.verbs import Fact

_USUAL_SETUP, _PLAIN_ALLY = SetupSpec.model_construct(), AllySpec.model_construct()


class Definitions(Names):
    """Expects data that ``checks`` has passed."""

    def __init__(
        self, scenario: Scenario, components: Components, board: Board, abilities: Abilities
    ) -> None:
        self.scenario = scenario
        self.components = components
        self.board = board
        self._dice = abilities.dice
        self.dice = {key: self._dice[key] for key in components.dice}
        self.party = scenario.heroes[: scenario.party]
        self.variant = scenario.setups.get(len(self.party)) or _USUAL_SETUP
        self.turns = self.variant.turns or scenario.turns
        self.fallen = scenario.fallen if self.variant.fallen is None else self.variant.fallen
        self.first, self.out_of_time = scenario.first, scenario.victory.out_of_time
        self.exits = frozenset(scenario.exits)
        self.entrances = tuple(scenario.overlord.reinforce_at)
        self.chest_difficulty = scenario.chests.difficulty
        self.counters = {
            key: Counter(spec.name or titled(key), spec.start, spec.min, spec.max, spec.hidden)
            for key, spec in scenario.counters.items()
        }
        self.secrets, self.decks, self.cards = abilities.secrets, abilities.decks, abilities.cards
        self.chest_decks = scenario.chests.decks
        self.capacity = {key: area.capacity for key, area in board.areas.items()}
        self.huts = tuple(key for key, area in board.areas.items() if area.kind == "hut")

        self._groups, self.twins = abilities.groups, abilities.twins
        self.items = {key: self._item(key) for key in components.items}
        self.items |= item_variants.numbered(self.items, self.twins)
        self.spells, self.statuses = abilities.spells, abilities.statuses
        self.rules, self.events, self.victory = abilities.rules, abilities.events, abilities.victory
        self.skills_with = cache(abilities.skills_with)
        self.action_ids = abilities.action_ids
        self.elevation_dice = self._article_dice("elevation")
        self.unit_guard_dice = self._article_dice("overlord-guard")
        self.fall_dice = self._article_dice("parapet", scenario.falling.dice)
        self.leap_dice = self._article_dice("parapet-with-leap", scenario.falling.with_leap)

        self.tokens = {t.id: Token(**t.model_dump(exclude={"art"})) for t in scenario.tokens}
        doors = [*map(self._door, scenario.doors), *map(self._barricade, scenario.barricades)]
        self.doors = {door.id: door for door in doors}
        self.sheets = {hero.hero: self._hero(hero) for hero in self.party}
        self.heroes = tuple(self.sheets)
        self.tiles: dict[str, Tile] = {}
        self._add_units()
        self.allies = tuple(s.id for s in self.sheets.values() if s.side == w.HEROES and not s.hero)
        leading = self.skills_with(stats.LEADS)
        self.leaders = tuple(key for key in self.heroes if self.sheets[key].skills.keys() & leading)
        """The heroes whose sheets let them lead allies."""
        self.reactors = tuple(
            key for key, sheet in self.sheets.items() if any(s.reaction for s in sheet.spells)
        )
        """The models that know a reaction spell."""
        self.sides = {
            side: [key for key, sheet in self.sheets.items() if sheet.side == side]
            for side in w.OPPONENT
        }
        self.rulebook, self.verbs = abilities.rulebook(self.sheets)
        """Every verb of every rule that can come into play."""
        self.changes = {fact for verb in self.verbs for fact in verb.brings()}
        self.marks = {key: self._mark(key) for key in components.marks}
        self.marks_in_play = [
            self.marks[key]
            for key, spec in components.marks.items()
            if spec.at or Fact("mark", key) in self.changes
        ]
        self.bearers = tuple(self.sheets) if abilities.units_carry else self.heroes
        """The models that may come to hold an item."""
        coatings = sorted(fact.name for fact in self.changes if fact.kind == "item-status")
        self.items |= item_variants.with_statuses(
            self.items.values(), [self.statuses[k] for k in coatings]
        )
        self._note_mechanisms()
        self._sheet = cache(self._recast)
        self.kit = lru_cache(maxsize=4096)(self._kit)
        self.terrain = lru_cache(maxsize=512)(self._terrain)

    def _note_mechanisms(self) -> None:
        """Which of the rarer mechanisms this scenario uses, so that play can skip the others."""
        self.answers_entering = bool(self.reactors) or "enters" in self.rulebook.actions
        """Whether a spell or an action may answer a model that enters an area."""
        reads = {fact for verb in self.verbs for fact in verb.consults()}
        self.reads_highest = Fact("highest") in reads
        self.counts_moves = Fact("moves") in reads
        self.recalls_blows = any(
            Fact("attack") in rule.reads()
            for rule, _ in self.rulebook.in_play
            if isinstance(rule, Trigger) and rule.pattern
            if rule.pattern.kind.word in ("wounded", "dies")
        )
        """Whether a rule asks what attack caused a wound or a death."""
        self.adds_hindering = any(
            not (isinstance(verb.operand, int) and verb.operand <= 0)
            for verb in self.verbs
            if isinstance(verb, Operation) and verb.stat.key == stats.MOVE_HINDERING
        )
        """Whether a model may be hindered with no enemy there."""
        self.skills_vary = any(
            isinstance(rule, ModifierRule) and rule.changes_stat(stats.SKILLS) and rule.varies
            for rule, _ in self.rulebook.in_play
        )
        """Whether a model's skills can change with the position alone."""
        given = [self.statuses[fact.name] for fact in self.changes if fact.kind == "status"]
        self.moments = frozenset(moment for status in given for moment in status.until)
        """The moments that can end a status in this scenario."""
        self.sides_vary = (
            Fact("side") in self.changes
            or any(status.side for status in given)
            or any(self.sheets[ally].tiles for ally in self.allies)
        )
        self.mixes_sides = self.sides_vary or stats.NEUTRAL in self.rulebook.modified
        """Whether it takes the position to tell friend from enemy."""
        self.sheets_vary = self.sides_vary or Fact("guise") in self.changes
        self.bends_command = self.sides_vary or stats.ASLEEP in self.rulebook.modified
        """Whether a model may be unable to act when its side or its tile does."""
        units = tuple(key for key, sheet in self.sheets.items() if not sheet.hero)
        self.followers = units if self.sides_vary else self.allies
        """The models that could ever be allies."""
        self.has_living_things = any(door.life for door in self.doors.values()) or any(
            self.items[item].life for item in self.items_in_play()
        )

    def pool(self, text: str) -> Pool:
        return parse_pool(text, self._dice)

    def sheet(self, model: str, guise: Guise, statuses: tuple[Status, ...]) -> Sheet:
        """A model's sheet as rules have left it. Being commanded has the last word on its side."""
        kinds = [self.statuses[status.id] for status in statuses]
        claims = sorted((kind.id in w.SERVES.values(), kind.side) for kind in kinds if kind.side)
        return self._sheet(model, guise, claims[-1][1] if claims else guise.side)

    def is_called(self, means: str, name: str) -> bool:
        """A weapon also goes by the name of its kind, and of any status on it."""
        return self.items[means].is_called(name) if means in self.items else means == name

    def skill_names(self, stat: str) -> str:
        """Of the skills that change a stat, for a refusal."""
        return listed([self.name(key) for key in self.skills_with(stat)], "or") or "such a skill"

    def status_text(self, key: str) -> str:
        """Its own text or, if it has none, what its rules say."""
        rules = self.rulebook.abilities[f"statuses/{key}"].rules
        kind, said = self.statuses[key], "; ".join(rule.describe(self) for rule in rules)
        ends = listed([text for moment, text in MOMENTS.items() if moment in kind.until], "or")
        return kind.text or ", ".join(filter(None, [said, ends and f"until {ends}"]))

    def items_in_play(self) -> list[str]:
        made = sorted(fact.name for fact in self.changes if fact.kind == "item")
        return [*starting_items(self.scenario), *made]

    def _article_dice(self, article: str, override: str | None = None) -> Pool:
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
            life=spec.whole_life,
            strength=spec.strength,
            toughness=spec.toughness,
            attackers=frozenset(spec.attackers) or None,
            attacks=tuple(spec.attacks),
            side=spec.side or "",
            fixed=spec.fixed,
            base=key,
        )

    def _mark(self, key: str) -> Mark:
        spec = self.components.marks[key]
        shut_to = frozenset(self.sheets if spec.blocks_entry else spec.shut_to)
        return Mark(key, name_of(key, spec), spec.entry_cost, shut_to, spec.blocks_sight)

    def _door(self, spec: DoorSpec) -> Door:
        difficulty = spec.removal or spec.difficulty
        return Door(
            id=door_id(spec),
            name=spec.name or f"the {(spec.id or 'door').replace('-', ' ')}",
            areas=pair(*spec.between),
            locked=spec.locked or spec.key is not None or difficulty is not None,
            key=spec.key,
            difficulty=difficulty,
            sturdy=spec.sturdy,
            life=spec.whole_life,
            armor=spec.armor,
            strength=spec.strength,
            attackers=frozenset(spec.attackers) or None,
            removable=bool(spec.removal),
            shut_to=frozenset(spec.shut_to),
            stays_shut=spec.stays_shut,
            see_through=spec.see_through,
        )

    def _barricade(self, spec: BarricadeSpec) -> Door:
        name = spec.name or f"the {(spec.id or 'barricade').replace('-', ' ')}"
        areas = pair(*spec.between)
        return Door(
            door_id(spec),
            name,
            areas,
            barricade=True,
            life=spec.life,
            armor=spec.armor,
            see_through=spec.see_through,
        )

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
            start=entry.at,
            life=spec.gems,
            move=spec.move.base,
            dice=dice | {w.GUARD: self.pool(spec.guard)},
            skills={key: NO_LIMIT if off is None else off for key, off in spec.skills.items()},
            spells=tuple(self.spells[key] for key in dict.fromkeys(entry.spells)),
            groups=self._groups_of(entry.hero),
            limits={key: a.limit for key, a in actions.items()} | {w.MOVE: spec.move.limit},
            slowed_at=tuple(spec.slowed_at),
            max_load=spec.max_load,
        )

    def _add_units(self) -> None:
        overlord = self.scenario.overlord
        specs = {spec.key: spec for spec in overlord.tiles}
        shared = Tally(spec.unit for spec in [*specs.values(), *self.scenario.allies] if spec.count)

        def tile_name(spec: TileSpec) -> str:
            if spec.unit in self.components.units and shared[spec.unit] == 1:
                return spec.name or name_of(spec.unit, self.components.units[spec.unit])
            return spec.name or titled(spec.key).title()

        def second_tiles(key: str) -> tuple[str, ...]:
            return tuple(other.key for other in specs.values() if other.models_of == key)

        allies = {ally.key: ally for ally in self.scenario.allies}
        for key, ally in allies.items():
            self._add_models(ally, tile_name(ally), w.HEROES, second_tiles(key))
        for key, spec in specs.items():
            owner = (allies | specs)[spec.models_of or key]
            unit = owner.unit or w.EVENT
            groups = frozenset({unit, w.OVERLORD, *nicknames(owner), *nicknames(spec)})
            name = spec.name or tile_name(owner)
            events = overlord.events_of(key) if unit == w.EVENT else ()
            self.tiles[key] = Tile(key, name, unit, model_ids(owner), groups, events)
            if spec.count:
                self._add_models(spec, name, w.OVERLORD, (key, *second_tiles(key)))

    def _add_models(self, spec: TileSpec, name: str, side: str, tiles: tuple[str, ...]) -> None:
        kind = spec.unit or ""
        unit = self.components.units[kind]
        one = (unit.one or name) if name == unit.name else name
        if one == name and (unit.one or spec.count > 1):
            one = name.removesuffix("s")
        dealt = {s.id for each in self.sheets.values() if each.side == side for s in each.spells}
        cards = {spell: f"{spell} of {spec.key}" for spell in spec.spells if spell in dealt}
        if side == w.HEROES:
            cards |= _on_the_tile(spec.key)
        ally = spec if isinstance(spec, AllySpec) else _PLAIN_ALLY
        leaders = tuple(key for key in ally.leader if key in self.heroes) if ally.leader else None
        starts = zip_longest(model_ids(spec), spec.at, fillvalue="")
        for number, (key, area) in enumerate(starts, 1):
            self.sheets[key] = Sheet(
                id=key,
                name=one if spec.count == 1 else f"{one} {number}",
                side=side,
                hero=False,
                start=area,
                life=spec.life,
                spells=tuple(self.spells[spell] for spell in dict.fromkeys(spec.spells)),
                groups=self._groups_of(key),
                tiles=tiles,
                entrances=tuple(spec.reinforce_at),
                leaders=leaders,
                leaves_with_leader=ally.leaves_with_leader,
                drops=tuple(spec.drops),
                cards=cards,
                **self._unit_figures(kind),
            )

    def _unit_figures(self, kind: str) -> dict[str, Any]:
        unit = self.components.units[kind]
        attacks = {w.MELEE: self.pool(unit.melee), w.RANGED: self.pool(unit.ranged)}
        return {
            "kind": kind,
            "move": unit.move,
            "dice": attacks | {w.GUARD: self.unit_guard_dice},
            "skills": dict.fromkeys(unit.skills, NO_LIMIT),
            "armor": unit.armor,
            "size": MONSTER_SIZE if unit.monster else 1,
            "cost": unit.cost,
            "opens_doors": unit.opens_doors,
        }

    def _recast(self, model: str, guise: Guise, side: str) -> Sheet:
        sheet = self.sheets[model]
        if guise.kind and sheet.hero:
            other = self._hero(HeroSpec.model_construct(hero=guise.kind, at=sheet.start))
            kept = ("id", "name", "life", "spells", "groups")
            sheet = replace(other, **{key: getattr(sheet, key) for key in kept})
        elif guise.kind:
            sheet = replace(sheet, life=guise.life or sheet.life, **self._unit_figures(guise.kind))
        if side not in ("", sheet.side):
            has_tile = side == w.HEROES and not sheet.hero
            cards = {**sheet.cards, **_on_the_tile(sheet.tiles[0])} if has_tile else {}
            sheet = replace(sheet, side=side, cards=cards)
        if guise.side:
            camp = w.ALLIES if guise.side == w.HEROES else w.OVERLORD
            sheet = replace(sheet, groups=sheet.groups - {w.ALLIES, w.OVERLORD} | {camp})
        return replace(sheet, leaders=guise.leaders) if guise.leaders else sheet

    def _groups_of(self, model: str) -> frozenset[str]:
        return frozenset(name for name, members in self._groups.items() if model in members)

    def _kit(
        self,
        model: str,
        carries: tuple[str, ...],
        statuses: tuple[Status, ...],
        skills: frozenset[str] | None = None,
        sheet: Sheet | None = None,
    ) -> Kit:
        carried, doors = [self.items[key] for key in carries], self.doors.values()
        keys = tuple(
            door.key for door in doors if door.key for item in carried if door.key == item.base
        )
        sheet = sheet or self.sheets[model]
        shut = tuple(door.id for door in doors if sheet.groups & door.shut_to)
        shut += tuple(mark.ability for mark in self.marks_in_play if sheet.groups & mark.shut_to)
        return make_kit(self.rulebook, self, sheet, carried, keys, shut, statuses, skills)

    def _terrain(
        self,
        doors: tuple[str, ...],
        unlocked: tuple[str, ...],
        gaps: tuple[Pair, ...],
        locked: tuple[str, ...] = (),
        rebuilt: tuple[tuple[str, str, str], ...] = (),
        marks: tuple[tuple[str, str], ...] = (),
    ) -> Terrain:
        standing = [self.doors[key] for key in doors]
        placed = [(area, self.marks[key]) for area, key in marks]
        intact = self.terrain(doors, unlocked, (), locked, rebuilt, marks) if gaps else None
        return Terrain(self.board, standing, unlocked, gaps, locked, rebuilt, placed, intact)


def _on_the_tile(tile: str) -> dict[str, str]:
    """The gems that a leader spends on an ally lie on its tile."""
    return dict.fromkeys((w.LEADERSHIP, w.MOVE, w.GUARD, w.REROLL), f"{tile} tile")
