"""What the heroes could do in their next turn to a model that they must kill."""

from math import exp
from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits
from game.conan.ai.distances import distances_for
from game.conan.ai.values import average, onslaught
from game.conan.rules.forced_movement import harmless_walks
from game.conan.rules.movement import hindering_cost
from game.conan.rules.turns import recovery
from game.conan.state import Model, State

_GUARD_GEM = 0.85
"""The share of a guard die that is not wasted."""
_SHIELDED = 0.6
_REROLL = 0.35
"""The wounds that a gem adds, when the limits leave it no other use."""
_LEAP = 0.3
"""The detour that a hero who is going for the kill makes to avoid a wound of a fall."""


class Onset(NamedTuple):
    death: float
    """Its chance."""
    wounds: float


def onset(state: State, power: float, life: int, reserve: int) -> Onset:
    """What blows of so much power past its armor do to a unit, with so many gems to guard it."""
    if not power:
        return Onset(0.0, 0.0)
    net = power - _GUARD_GEM * average(state.defs.unit_guard_dice) * reserve
    spread = 0.9 + 0.15 * power
    return Onset(1 / (1 + exp(min(30.0, (life - net) / spread))), max(0.0, net))


class Peril:
    def __init__(self, state: State, rested: bool = False) -> None:
        """With ``rested``, it is the turn after, when they have had time to get ready."""
        self._state, self._heroes = state, state.heroes()
        refill = recovery(state, w.AGGRESSIVE) + rested * recovery(state, w.CAUTIOUS)
        self._gems = {
            hero.id: min(state.life(hero), state.purses[hero.id].reserve + refill)
            + sum([item.heals for item in hero.kit.items])
            for hero in self._heroes
        }
        self._rooted = {h.id for h in self._heroes if not rested and traits.is_rooted(state, h)}
        self._crowds = {hero.id: hindering_cost(state, hero) for hero in self._heroes}
        self._powers: dict[tuple[str, str], float] = {}
        self._blows: dict[tuple[str, str, int, int], float] = {}

    def chance(self, ward: Model, area: str, reserve: int) -> Onset:
        """The ``onset`` if it stands there, with so many gems to guard it."""
        return onset(self._state, self._power(ward, area), self._state.life(ward), reserve)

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
            state, gems = self._state, self._gems[hero.id] - spent
            table = distances_for(state.defs, state.terrain, hero.sheet, hero.kit, (), _LEAP)
            pace = 0.0 if hero.id in self._rooted else hero.kit.pace
            most = 0 if hero.id in self._rooted else min(gems, hero.sheet.limits[w.MOVE])
            known = 0.0
            for is_near, goals in ((True, (area,)), (False, state.terrain.sight(area))):
                walk = table.to(goals)[hero.area]
                run = max(0.0, walk + (self._crowds[hero.id] if walk else 0.0) - pace)
                if run <= most + 0.5:
                    left = round(gems - run)
                    blow = onslaught(hero.sheet, hero.kit, left, armor, is_near)
                    spare = left - hero.sheet.limits[w.MELEE] if blow and is_near else 0
                    known = max(known, blow + _REROLL * max(0, spare))
            self._blows[hero.id, area, armor, spent] = known
        return known
