"""The likely reply: what the Overlord could do to a hero."""

from functools import cache
from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.distances import Distances, Field
from game.conan.ai.values import FRAILTIES, average, bite, onslaught
from game.conan.definitions import Sheet
from game.conan.rules.activation import sleeps
from game.conan.state import Model

_GUARDED_SHARE = 0.7
_GUARD_GEM = 0.9
_DEAR = 0.6
_BOUGHT = 0.75
_LUCKY = 1.5
_SECOND_TILE = 0.8
_RELIEF = 0.35
_HUNTED = 0.55
_LURING = 0.25
"""A quarry that is drawn nearer but not struck mostly walks away again."""


@cache
def shoots(sheet: Sheet) -> bool:
    return bool(sheet.dice[w.RANGED]) or any(s.target and traits.is_attack(s) for s in sheet.spells)


class _Foe(NamedTuple):
    tile: str
    area: str
    distances: Distances
    shoots: bool
    twice: bool
    """Whether an event can play it a second time."""
    move: int
    reach: int
    """The farthest that it can come in a turn."""
    power: float
    """Less, the dearer its tile is."""


class Danger:
    """Where the heroes may be attacked in the Overlord's next turn."""

    @staticmethod
    def of(analysis: Analysis) -> "Danger":
        if Danger not in analysis.kept:
            analysis.kept[Danger] = Danger(analysis)
        known: Danger = analysis.kept[Danger]
        return known

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        state = analysis.state
        purse = state.purses[w.OVERLORD]
        gems = min(purse.life, purse.reserve + state.recovery)
        last = state.turn >= state.defs.turns and state.defs.first == w.OVERLORD
        self._readiness = {
            tile: 0.0 if price > gems or last else 1 - _DEAR * (price - 1) / gems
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
        is_rooted = traits.is_rooted(self._analysis.state, model)
        reach = 0 if is_rooted else (2 + twice) * sheet.move
        power = bite(sheet) * self._readiness.get(tile, 0.0)
        if self._analysis.state.defs.bends_command and sleeps(self._analysis.state, model):
            power = 0.0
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
        return power * (_BOUGHT - 0.4 * (distance / move - 1))

    def threat(self, area: str) -> float:
        """The power of the two tiles that could do most there."""
        if (threat := self._threats.get(area)) is None:
            tiles: Field = {"": 0.0, " ": 0.0}  # so that there are always two
            for foe in self._foes.values():
                if foe.power and (power := self._menace(foe, foe.area, area)):
                    tiles[foe.tile] = tiles.get(foe.tile, 0.0) + power
            *_, second, first = sorted(tiles.values())
            threat = self._threats[area] = first + _SECOND_TILE * second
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
            state = analysis.state
            armor = average(state.stat(hero, stats.ARMOR_DICE)) + state.stat(hero, stats.ARMOR)
            let_in = max(0.3, 1 - 0.35 * armor)
            dodge = average(hero.sheet.dice[w.GUARD])
            caution = FRAILTIES[analysis.part(hero)].caution
            armor = self._armors[hero.id] = (let_in, dodge, parry, caution)
        let_in, dodge, parry, caution = armor
        power *= let_in
        lives, life = analysis.lives(hero), analysis.state.purses[hero.id].life
        each = 0.8 * (dodge + parry * min(1.0, 2 / (reserve or 1)))
        harm = 0.0
        for luck, chance in ((0.8, 0.7), (_LUCKY, 0.3)):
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

    def huntable(self, quarry: Model, area: str) -> float:
        """How well placed the heroes are to strike their quarry, if it stands there."""
        analysis, state, value = self._analysis, self._analysis.state, 0.0
        wound = analysis.lives(quarry)[state.life(quarry)] / state.life(quarry)
        shielded = any(
            foe.area == area and foe is not quarry and traits.traits(state, foe).shields
            for foe in analysis.foes
        )
        for hero in analysis.heroes:
            distance = analysis.distances(hero).to((area,))[hero.area]
            tour = analysis.assignment.tours[hero.id]
            if tour.errand and tour.errand.subject == quarry.id:
                value -= _LURING * min(distance, 12.0) * analysis.haste(hero)
            run = max(0.0, distance - hero.kit.pace * (not hero.halted) + hero.walked)
            if hero.stance != w.AGGRESSIVE or shielded or run > state.spendable(hero, w.MOVE):
                continue
            gems = min(state.spendable(hero, w.MELEE), state.purses[hero.id].reserve - run)
            if gems >= 1:
                damage = onslaught(hero.sheet, hero.kit, int(gems), quarry.sheet.armor, True)
                damage = min(damage, state.life(quarry) + 2)
                value += max(0.0, _HUNTED * wound * damage - gems - run)
        return value
