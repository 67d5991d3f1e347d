"""What special rules do to a model that enters an area or stays in it, found by trying that."""

from collections.abc import Hashable
from typing import NamedTuple

from game.conan import constants as w
from game.conan.ai import trials
from game.conan.ai.distances import FALL_WOUND, FAR, Tolls
from game.conan.ai.goals import Goals
from game.conan.ai.plot import Plot
from game.conan.ai.trials import Rules
from game.conan.rules.movement import transport
from game.conan.state import Model, State

_DIVERTED = 8.0
_SETBACK = 10.0
"""For each step toward victory that it undoes."""
_AFFLICTED = 2.0
_TURNS = ("turn-starts", "turn-ends")


class Hazard(NamedTuple):
    """Each is the detour, in movement points, that is worth making to avoid it."""

    entering: Tolls = ()
    staying: Tolls = ()
    stirring: tuple[str, ...] = ()
    """The areas that it cannot enter without moving the plot on, for better or worse."""


NO_HAZARD = Hazard()


class Hazards:
    """One bot's, for one game."""

    def __init__(self, rules: Rules, state: State, sides: dict[str, tuple[Plot, Goals]]):
        self._rules, self._sides, defs = rules, sides, state.defs
        book = defs.rulebook
        named = {name for plot, _ in sides.values() for name in plot.named}
        self._areas = [area for area in defs.board.areas if area in named]
        self._on_entering = "enters" in book.triggers or "enters" in book.replacements
        self._on_entering |= any(
            fact.kind == "position" for _, test in defs.victory for fact in test.reads()
        )
        self._on_staying = any(word in book.triggers for word in _TURNS)
        has_places = bool(self._areas or defs.marks_in_play)
        self.exist = has_places and (self._on_entering or self._on_staying)
        self._known: dict[Hashable, Hazard] = {}

    def of(self, state: State, model: Model) -> Hazard:
        if not (self.exist and model.area and (self._areas or state.marks)):
            return NO_HAZARD
        plot, _ = self._sides[model.side]
        alike = model.id if model.sheet.hero or model.id in plot.watched else model.sheet.tiles
        key = (plot.stage(state).facts, alike, model.kit.load, model.statuses, state.turn)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._probe(state, model)
        return known

    def _probe(self, state: State, model: Model) -> Hazard:
        rules, side = self._rules, model.side
        calm = state.copy()
        trials.idle_until_move(rules, calm, calm.seat or side)
        if not (calm.seat and calm.models[model.id].area):
            return NO_HAZARD
        areas = dict.fromkeys([*self._areas, *(area for area, _ in state.marks)])
        stirring: list[str] = []
        entering = {
            a: self._entering(calm, model.id, a, stirring) for a in areas if self._on_entering
        }
        staying = {area: self._staying(calm, model.id, area) for area in areas if self._on_staying}
        if elsewhere := [area for area in state.defs.board.areas if staying and area not in areas]:
            usual = self._staying(calm, model.id, elsewhere[0])
            staying = {area: toll - usual for area, toll in staying.items()}
        return Hazard(_positive(entering), _positive(staying), tuple(stirring))

    def _entering(self, state: State, key: str, area: str, stirring: list[str]) -> float:
        after = state.copy()
        after.chance, after.events = trials.Luck(state.models[key].side, (), trials.GOOD), []
        transport(after, after.models[key], area, "open")
        if not trials.run(self._rules, after):
            return FAR
        trials.idle_until_move(self._rules, after, state.seat or "", trials.GOOD)
        is_diverted = after.models[key].area not in (area, "") and not after.outcome
        plot, _ = self._sides[state.models[key].side]
        if plot.stage(after).facts != plot.stage(state).facts:
            stirring.append(area)
        return self._harm(state, after, key) + (_DIVERTED if is_diverted else 0.0)

    def _staying(self, state: State, key: str, area: str) -> float:
        before = state.copy()
        before.place(before.models[key], area)
        after = trials.next_turn(self._rules, before, before.models[key].side)
        if after.side == state.side != before.models[key].side or state.side != after.side:
            after = trials.next_turn(self._rules, after, after.side)  # through its own turn too
        return 0.0 if trials.is_out_of_time(after) else self._harm(before, after, key)

    def _harm(self, before: State, after: State, key: str) -> float:
        was, now = before.models[key], after.models[key]
        if winner := trials.winner(after):
            return 0.0 if winner == was.side else FAR
        if now.absence == w.DEAD:
            return FAR
        _, goals = self._sides[was.side]
        undone = max(0.0, goals.needs(after).gaps - goals.needs(before).gaps)
        harm = FALL_WOUND * max(0, before.life(was) - after.life(now)) + _SETBACK * undone
        is_held = now.kit.pace < was.kit.pace or (was.kit.footloose and not now.kit.footloose)
        return harm + (_AFFLICTED if is_held else 0.0)


def _positive(tolls: dict[str, float]) -> Tolls:
    return tuple([(area, toll) for area, toll in tolls.items() if toll > 0])
