"""Where units should stand: by their errands, in the heroes' way, and out of harm's."""

from game.conan import constants as w
from game.conan.ai import traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.danger import shoots
from game.conan.ai.distances import Distances, Field
from game.conan.ai.values import punch
from game.conan.state import Model

_LURE = 0.4
_LESSER_PREY = 3.0
_ROAD = (0.7, 0.7, 0.5, 0.35, 0.2)
_PERIL = 0.25
_DUTY = 2.0
_HUNT = 1.2
_ARRIVAL = 6.0


class Ground:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._postings = {side: analysis.postings(side) for side in w.OPPONENT}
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
        if errand := self._postings[model.side].get(model.id):
            distance = table.to(errand.areas)[area]
            if errand.verb == "slay":
                return -_HUNT * distance, errand.purpose
            return -_DUTY * distance + (0.0 if distance else _ARRIVAL), errand.purpose
        if model.side == w.HEROES:
            leader = analysis.state.models[analysis.state.payer(model) or model.id]
            return -_LURE * table.to((leader.area or area,))[area], f"stay by {leader.sheet.name}"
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
