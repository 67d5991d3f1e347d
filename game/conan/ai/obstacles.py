"""Whether an errand can be done as things stand, or something else has to be done first."""

from collections.abc import Callable

from game.conan import constants as w
from game.conan import stats
from game.conan.ai.distances import FAR, Areas, Tolls, distances_for
from game.conan.ai.errands import Errand, Needs, Quest
from game.conan.ai.goals import can_strike
from game.conan.ai.values import punch
from game.conan.definitions import Door
from game.conan.rules.damage import thing_of
from game.conan.rules.inventory import max_load
from game.conan.state import Model, State

_STRONG_BLOW = 4
"""In gems."""


def _no_tolls(_: Model) -> Tolls:
    return ()


class Obstacles:
    def __init__(self, state: State, side: str, tolls: Callable[[Model], Tolls] = _no_tolls):
        self._state, self._side, self._tolls = state, side, tolls

    def bar_any(self, needs: Needs) -> bool:
        return any(map(self.bar, needs.quests)) or self.bar_the_way_out(needs)

    def bar_the_way_out(self, needs: Needs) -> bool:
        """For whoever must leave, or now holds what must be carried off."""
        if not (needs.cargo or needs.leavers):
            return False
        cargo, exits = {item for item, _ in needs.cargo}, tuple(self._state.defs.exits)
        bearers = [hero.id for hero in self._state.heroes() if not cargo.isdisjoint(hero.carries)]
        parties: list[tuple[str, ...]] = [(key,) for key in (*needs.leavers, *bearers)] or [()]
        return not all(self._can_reach(each, exits) for each in parties)

    def bar(self, quest: Quest) -> bool:
        """Whether too few of its errands are open."""
        errands = [each for each in quest.errands if self._can_reach(each.doers, each.areas)]
        is_short = len(errands) < quest.chances.count(1.0)
        return is_short or any(map(self._is_too_hard, quest.errands))

    def _can_reach(self, doers: tuple[str, ...], areas: Areas) -> bool:
        state = self._state
        keys = doers or (state.defs.heroes if self._side == w.HEROES else ())
        for model in self._awake(keys):
            table = distances_for(
                state.defs, state.terrain, model.sheet, model.kit, self._tolls(model)
            )
            is_legless = not (model.sheet.hero or model.kit.pace)
            is_held = model.area not in areas and (is_legless or state.stat(model, stats.IMMOBILE))
            if not is_held and table.to(areas)[model.area] < FAR:
                return True
        return False

    def _awake(self, keys: tuple[str, ...]) -> list[Model]:
        """Those, or else all of the side."""
        state = self._state
        models = [state.models[key] for key in keys or state.sides[self._side]]
        return [model for model in models if model.area and not state.stat(model, stats.ASLEEP)]

    def _is_too_hard(self, errand: Errand) -> bool:
        state = self._state
        if errand.verb == "take":
            load = state.defs.items[errand.subject].load
            return all(max_load(state, model) < load for model in self._awake(errand.doers))
        if errand.verb != "slay":
            return False
        models = self._awake(())
        if (victim := state.models.get(errand.subject)) is None:
            thing = thing_of(state, errand.subject)
            models = [model for model in models if can_strike(state, model, errand.subject)]
            armor = thing.armor if isinstance(thing, Door) else thing.toughness
            armor += max(0, thing.strength - 1)
        elif state.stat(victim, stats.TARGETABLE) and state.modified(victim, stats.DAMAGE, 9) > 0:
            armor = state.stat(victim, stats.ARMOR)
        else:
            return True
        return all(punch(model.sheet, model.kit, _STRONG_BLOW) <= armor for model in models)
