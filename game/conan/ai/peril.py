"""What the heroes could do in their next turn to a model that they must kill."""

from collections.abc import Callable
from math import exp

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits
from game.conan.ai.distances import Distances
from game.conan.ai.values import average, onslaught
from game.conan.rules.forced_movement import harmless_walks
from game.conan.rules.turns import recovery
from game.conan.state import Model, State

_GUARD_GEM = 0.85
"""The share of a guard die that is not wasted."""
_SHIELDED = 0.6
_HINDERED = 0.7
"""The movement that each of the Overlord's models is taken to cost a hero in its area."""


class Peril:
    def __init__(self, state: State, distances: Callable[[Model], Distances]) -> None:
        self._state, self._distances = state, distances
        refill, self._heroes = recovery(state, w.AGGRESSIVE), state.heroes()
        purses = {hero.id: state.purses[hero.id] for hero in self._heroes}
        self._gems = {key: min(p.life, p.reserve + refill) for key, p in purses.items()}
        self._rooted = {hero.id for hero in self._heroes if traits.is_rooted(state, hero)}
        self._crowds = {h.id: state.heads[w.OVERLORD][h.area] for h in self._heroes}
        self._powers: dict[tuple[str, str], float] = {}
        self._blows: dict[tuple[str, str, int, int], float] = {}

    def chance(self, ward: Model, area: str, reserve: int) -> tuple[float, float]:
        """That it dies if it stands there, with so many gems to guard it; and what gets through."""
        power, life = self._power(ward, area), self._state.life(ward)
        if not power:
            return 0.0, 0.0
        net = power - _GUARD_GEM * average(self._state.defs.unit_guard_dice) * reserve
        spread = 0.9 + 0.15 * power
        return 1 / (1 + exp(min(30.0, (life - net) / spread))), max(0.0, net)

    def _power(self, ward: Model, area: str) -> float:
        """All that gets past its armor, wherever their spells would drag it first."""
        if (known := self._powers.get((ward.id, area))) is None:
            state = self._state
            armor = state.stat(ward, stats.ARMOR)
            friends = [m for m in state.occupants(area) if m.side == ward.side and m is not ward]
            known = sum([self._blow(hero, area, armor, 0) for hero in self._heroes])
            known *= _SHIELDED if any(traits.traits(state, m).shields for m in friends) else 1.0
            for caster in self._heroes:
                drag = max(map(traits.drag_of, caster.sheet.spells), default=0)
                most, gait = min(drag, self._gems[caster.id]), ward.kit.gait
                walks = harmless_walks(state.terrain, area, gait, frozenset(), (), (), most)
                for there, walk in walks.items():
                    spent = {caster.id: len(walk)}
                    blows = [self._blow(h, there, armor, spent.get(h.id, 0)) for h in self._heroes]
                    known = max(known, sum(blows))
            self._powers[ward.id, area] = known
        return known

    def _blow(self, hero: Model, area: str, armor: int, spent: int) -> float:
        if (known := self._blows.get((hero.id, area, armor, spent))) is None:
            table, gems = self._distances(hero), self._gems[hero.id] - spent
            pace = 0.0 if hero.id in self._rooted else hero.kit.pace
            most = 0 if hero.id in self._rooted else min(gems, hero.sheet.limits[w.MOVE])
            known = 0.0
            for is_near, goals in ((True, (area,)), (False, self._state.terrain.sight(area))):
                walk = table.to(goals)[hero.area]
                run = max(0.0, walk + (_HINDERED * self._crowds[hero.id] if walk else 0.0) - pace)
                if run <= most + 0.5:
                    left = round(gems - run)
                    known = max(known, onslaught(hero.sheet, hero.kit, left, armor, is_near))
            self._blows[hero.id, area, armor, spent] = known
        return known
