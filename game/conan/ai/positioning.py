"""Where units should stand: by their errands, in the heroes' way, and out of harm's."""

from game.conan import constants as w
from game.conan.ai import traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.danger import shoots
from game.conan.ai.distances import Distances, Field
from game.conan.state import Model

_LURE = 0.55
_BLOCKER = 3.5
_SHOT = 0.2
_WARD_LURE = 0.15
_SHIELDING = 0.4
_LESSER_PREY = 3.0
_ROAD = (0.7, 0.7, 0.5, 0.35, 0.2)
_DUTY = 2.0
_HUNT = 1.2
_HURRY = 1.5
_ARRIVAL = 6.0


class Positioning:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._errands = {side: analysis.unit_errands(side) for side in w.OPPONENT}
        wanted = analysis.needs.kept
        self._prey = [
            (hero.area, 0.0 if analysis.is_vital(hero) or _holds(hero, wanted) else _LESSER_PREY)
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
        escorted = [analysis.state.models[key] for key in self._errands[w.HEROES]]
        self._prey += [(ally.area, 0.0) for ally in escorted]
        held = [e for e in analysis.needs.errands() if e.verb == "stand" and not e.doers]
        self._posts = tuple([area for errand in held for area in errand.areas])
        self._lures: dict[tuple[Distances, str], float] = {}

    def appeal(self, model: Model, area: str, reserve: int) -> tuple[float, str]:
        """The worth of standing there, with so many gems left to guard, and its main reason."""
        analysis = self._analysis
        table = analysis.distances(model)
        if errand := self._errands[model.side].get(model.id):
            field, defs = table.to(errand.areas), analysis.state.defs
            distance, haste = field[area], 1.0
            if defs.out_of_time != model.side:
                supply = (defs.turns - analysis.state.turn + 1) * max(1, model.sheet.move)
                haste += _HURRY * min(1.0, (field[model.area] + 2) / supply)
            if errand.verb == "slay":
                return -_HUNT * haste * distance, errand.purpose
            return -_DUTY * haste * distance + (0.0 if distance else _ARRIVAL), errand.purpose
        if model.side == w.HEROES and self._posts:
            return -_DUTY * table.to(self._posts)[area], "stand guard"
        if model.side == w.HEROES:
            leader = analysis.state.models[analysis.state.payer(model) or model.id]
            return -_LURE * table.to((leader.area or area,))[area], f"stay by {leader.sheet.name}"
        if (value := self._lures.get((table, area))) is None:
            gaps = [table.toward[place][area] + lesser for place, lesser in self._prey]
            value = self._lures[table, area] = -_LURE * min([*gaps, 20.0])
        why = "close in"
        if analysis.is_ward(model):
            peril = analysis.peril(model, area, reserve)
            return -_WARD_LURE * value - peril, "keep out of harm's way"
        if shoots(model.sheet):
            sight = analysis.state.terrain.sight(area)
            if any(place in sight[1:] for place, _ in self._prey):
                value, why = max(value, -_LURE) + _SHOT, "find a clear shot"
        elif in_the_way := self._road.get(area, 0.0):
            blocks = traits.blocks_by_nature(analysis.state, model)
            value += in_the_way * (_BLOCKER if blocks else 1.0)
            why = "bar the way"
        for ward in analysis.wards:
            if area == ward.area and traits.traits(analysis.state, model).shields:
                value += _SHIELDING * min(8.0, analysis.peril(ward, area, reserve))
                why = f"shield {ward.sheet.name}"
        return value, why


def _holds(hero: Model, items: list[str]) -> bool:
    return any(item in items for item in hero.carries)
