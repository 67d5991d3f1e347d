"""The likely reply: what the Overlord could do to a hero, and the heroes to a unit."""

from functools import cache
from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.distances import Distances, Field
from game.conan.ai.values import FRAILTIES, average, bite, punch
from game.conan.definitions import Sheet
from game.conan.state import Model

_GUARDED_SHARE = 0.7
_GUARD_GEM = 0.7
_RELIEF = 0.35
_LURE = 0.4
_LESSER_PREY = 3.0
_ROAD = (0.7, 0.7, 0.5, 0.35, 0.2)
_PERIL = 0.25


@cache
def shoots(sheet: Sheet) -> bool:
    return bool(sheet.dice[w.RANGED]) or any("attack" in spell.effect for spell in sheet.spells)


class _Foe(NamedTuple):
    tile: str
    area: str
    distances: Distances
    shoots: bool
    marches: bool
    """Whether an event can play it a second time."""
    move: int
    reach: int
    """The farthest that it can come in a turn."""
    power: float
    """Less, the dearer its tile is."""


class Danger:
    """Where the heroes may be attacked in the Overlord's next turn."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        state = analysis.state
        purse = state.purses[w.OVERLORD]
        gems = min(purse.life, purse.reserve + state.recovery)
        last = state.turn >= state.defs.turns and state.defs.first == w.OVERLORD
        self._readiness = {
            tile: 0.0 if price > gems or last else 1 - 0.6 * (price - 1) / gems
            for price, tile in enumerate(state.river, 1)
        }
        for tile in analysis.facts.marchers:
            if tile in self._readiness:
                events = [self._readiness.get(key, 0.0) for key in analysis.facts.event_tiles]
                self._readiness[tile] = max(self._readiness[tile], *events, 0.0)
        self._foes = {foe.id: self._foe(foe) for foe in analysis.foes}
        self._threats: Field = {}
        self._armors: dict[str, tuple[float, float, float, float]] = {}
        self._exposures: dict[tuple[str, str, int], float] = {}

    def _foe(self, model: Model) -> _Foe:
        sheet = model.sheet
        tile = sheet.tiles[0] if sheet.tiles else ""  # An ally that has changed sides has none.
        twice = tile in self._analysis.facts.marchers
        reach = 0 if traits.POSSESSED in model.kit.statuses else (2 + twice) * sheet.move
        power = bite(sheet) * self._readiness.get(tile, 0.0)
        table = self._analysis.distances(model)
        return _Foe(tile, model.area, table, shoots(sheet), twice, sheet.move, reach, power)

    def menace(self, foe: Model, origin: str, area: str) -> float:
        """The power that one enemy, standing at the origin, may bring against an area."""
        return self._menace(self._foes.get(foe.id) or self._foe(foe), origin, area)

    def _menace(self, foe: _Foe, origin: str, area: str) -> float:
        _, _, table, far, twice, move, reach, power = foe
        distance = table.toward[area][origin]
        if far:
            distance = min(distance, table.to(self._analysis.state.terrain.sight(area))[origin])
        if distance > reach:
            return 0.0
        if twice and move:
            return power * (1.4 - 0.35 * distance / move)
        if distance <= move:
            return power * (1.0 - 0.04 * distance)
        return power * (0.75 - 0.4 * (distance / move - 1))

    def threat(self, area: str) -> float:
        """The power of the two tiles that could do most there."""
        if (threat := self._threats.get(area)) is None:
            tiles: Field = {"": 0.0, " ": 0.0}
            for foe in self._foes.values():
                if foe.power and (power := self._menace(foe, foe.area, area)):
                    tiles[foe.tile] = tiles.get(foe.tile, 0.0) + power
            powers = sorted(tiles.values())
            threat = self._threats[area] = powers[-1] + 0.8 * powers[-2]
        return threat

    def exposure(self, hero: Model, area: str, reserve: int) -> float:
        """What it is likely to cost a hero to end the turn there, with so many gems to guard."""
        key = (hero.id, area, reserve)
        if (known := self._exposures.get(key)) is None:
            known = self._exposures[key] = self._harm(hero, self.threat(area), reserve)
        return known

    def _harm(self, hero: Model, power: float, reserve: int) -> float:
        if not power:
            return 0.0
        analysis = self._analysis
        if (armor := self._armors.get(hero.id)) is None:
            parry = max([average(item.guard) for item in hero.kit.items], default=0.0)
            state = self._analysis.state
            armor = average(state.stat(hero, stats.ARMOR_DICE)) + state.stat(hero, stats.ARMOR)
            let_in = max(0.3, 1 - 0.35 * armor)
            dodge, caution = (
                average(hero.sheet.dice[w.GUARD]),
                FRAILTIES[analysis.part(hero)].caution,
            )
            armor = self._armors[hero.id] = (let_in, dodge, parry, caution)
        let_in, dodge, parry, caution = armor
        power *= let_in
        lives, life = analysis.lives(hero), analysis.state.purses[hero.id].life
        each = 0.8 * (dodge + parry * min(1.0, 2 / (reserve or 1)))
        harm = 0.0
        for luck, chance in ((0.8, 0.7), (1.5, 0.3)):
            blow = power * luck
            guarded = min(each * reserve, max(blow * _GUARDED_SHARE, blow - life + 2))
            left = max(0.0, life - blow + guarded)
            whole = int(left)
            kept = lives[whole] + (left - whole) * (lives[whole + 1] - lives[whole])
            harm += chance * (lives[life] - kept + _GUARD_GEM * guarded / (each or 1.0))
        return harm * caution

    def relief(self, foe: Model, refuge: str = "") -> float:
        """What the heroes are spared if an enemy dies, or is sent to another area."""
        total = 0.0
        for hero in self._analysis.heroes:
            power = self.menace(foe, foe.area, hero.area)
            power -= self.menace(foe, refuge, hero.area) if refuge else 0.0
            total += power * _RELIEF / (1 if self._analysis.is_vital(hero) else 3)
            bound = self._analysis.assignment.tours[hero.id].goal
            if hero.area == foe.area and bound and foe.id not in self._analysis.quarry:
                total += self._analysis.hindrance(hero, foe)
        return total


class Ground:
    """Where units should stand."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        bearers = analysis.needs.kept
        self._prey = [
            (hero.area, 0.0 if analysis.is_vital(hero) or _holds(hero, bearers) else _LESSER_PREY)
            for hero in analysis.heroes
        ]
        self._road: Field = {}
        for hero, (_, lesser) in zip(analysis.heroes, self._prey, strict=True):
            goal = analysis.assignment.tours[hero.id].goal
            if goal and not traits.slips(analysis.state, hero):
                road = analysis.distances(hero).road(hero.area, goal, len(_ROAD))
                for area, value in zip(road, _ROAD, strict=False):
                    self._road[area] = self._road.get(area, 0.0) + value * (0.6 if lesser else 1.2)
        items = analysis.state.defs.items
        self._prey += [(at, 0.0) for at, key in analysis.state.floor if items[key].side == w.HEROES]
        self._wards = [
            foe for foe in analysis.foes if foe.id in analysis.quarry and foe.sheet.life > 1
        ]
        self._lures: dict[tuple[Distances, str], float] = {}
        self._perils: dict[tuple[str, str], float] = {}

    def appeal(self, model: Model, area: str, reserve: int) -> tuple[float, str]:
        """The worth of standing there, with so many gems left to guard, and its main reason."""
        analysis = self._analysis
        table = analysis.distances(model)
        if model.side == w.HEROES:
            leader = analysis.state.models[analysis.state.payer(model) or model.id]
            return -_LURE * table.to((leader.area or area,))[area], f"stay by {leader.sheet.name}"
        if goal := analysis.facts.objectives.get(model.id):
            return -2 * table.to(goal)[area] + 20 * (area in goal), "reach its goal"
        if (value := self._lures.get((table, area))) is None:
            gaps = [table.toward[place][area] + lesser for place, lesser in self._prey]
            value = self._lures[table, area] = -_LURE * min([*gaps, 20.0])
        why = "close in"
        if model.id in analysis.quarry and model.sheet.life > 1:
            peril = self.peril(model, area) * max(0.4, 1 - 0.08 * reserve)
            return -0.15 * value - peril, "keep out of harm's way"
        if shoots(model.sheet):
            sight = analysis.state.terrain.sight(area)
            if any(place in sight[1:] for place, _ in self._prey):
                value, why = max(value, -_LURE) + 0.5, "find a clear shot"
        elif in_the_way := self._road.get(area, 0.0):
            value += in_the_way * (3.5 if traits.blocks_by_nature(analysis.state, model) else 1.0)
            why = "bar the way"
        for ward in self._wards:
            if area == ward.area and traits.traits(analysis.state, model).shields:
                value, why = value + 0.3 * self.peril(ward, area), f"shield {ward.sheet.name}"
        return value, why

    def peril(self, ward: Model, area: str) -> float:
        """What the heroes may do next turn to a model that they must kill."""
        if (known := self._perils.get((ward.id, area))) is None:
            analysis, blows = self._analysis, [0.0, 0.0]
            for hero in analysis.heroes:
                gems = analysis.state.purses[hero.id].reserve + analysis.refill
                run = max(0.0, analysis.distances(hero).toward[area][hero.area] - hero.kit.pace)
                power = punch(hero.sheet, hero.kit, max(0.0, gems - run)) - ward.sheet.armor
                blows.append(max(0.0, power) * max(0.0, 1 - run / (hero.sheet.limits[w.MOVE] + 3)))
            blows.sort()
            lives, life = analysis.lives(ward), analysis.state.life(ward)
            known = _PERIL * lives[life] * min(1.2, (blows[-1] + 0.5 * blows[-2]) / (life + 2))
            friends = [m for m in analysis.foes if m.area == area and m is not ward]
            known *= 0.6 if any(traits.traits(analysis.state, m).shields for m in friends) else 1.0
            self._perils[ward.id, area] = known = known * bool(analysis.horizon)
        return known


def _holds(hero: Model, items: list[str]) -> bool:
    return any(item in items for item in hero.carries)
