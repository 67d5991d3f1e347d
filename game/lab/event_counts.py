"""Listens to one game, and counts what happens in it."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from game.core.board import pair
from game.core.events import Appeared, Attacked, Damaged, Died, Event, Moved, TurnBegan
from game.core.game import Game
from game.core.ruleset import Piece

BOTH = "both"
"""Stands for a side, in counts that are of everybody."""
GAUGE_SCALE = 1000
"""Gauges are counted in thousandths: sums of whole numbers do not depend on their order."""


class Measure(StrEnum):
    """The first part of a key. The other parts are noted beside each."""

    PRESENCE = "presence"  # side, area: each model counts once a turn wherever it sets foot
    ROUTES = "routes"  # side, area, area
    WOUNDS = "wounds"  # the victim's side, area
    DEATHS = "deaths"  # the victim's side, area
    FIELDED = "fielded"  # side, group, as are the next four
    DEALT = "dealt"
    TAKEN = "taken"
    NEVER_ATTACKS = "never-attacks"
    NEVER_MOVES = "never-moves"
    USES = "uses"  # kind, id
    GAUGE = "gauge"  # name, turn
    STEP = "step"  # clause, rank, label, the turn on which it was reached
    SO_FAR = "so-far"  # a turn that did not end the game, what had happened by then
    DEAL = "deal"  # rank, text
    FIRST_USE = "first-use"  # kind, id: the amount is the turn
    BLOWS = "blows"  # the model that was attacked
    LIFE_LOST = "life-lost"  # model


Key = tuple[str, ...]


class EventCounter:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._turn: int = game.state.turn
        self._counts: Counter[Key] = Counter()
        self._by_model: Counter[Key] = Counter()
        """Keys with a model's id where its side will be."""
        self._footprints: set[tuple[int, str, str]] = set()
        self._attackers: set[str] = set()
        self._movers: set[str] = set()
        self._note_positions()
        self.hear(game.opening)

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if used := event.uses():
                self._counts[Measure.USES, *used] += 1
            match event:
                case Moved(model, origin, area):
                    self._movers.add(model)
                    self._footprints.add((self._turn, model, area))
                    if origin in self._game.rules.board.areas[area].borders:
                        self._by_model[Measure.ROUTES, model, *pair(origin, area)] += 1
                case Appeared(model, area):
                    self._footprints.add((self._turn, model, area))
                case Attacked(model):
                    self._attackers.add(model)
                case Damaged(model, area, amount, by) if amount > 0:
                    self._by_model[Measure.WOUNDS, model, area] += amount
                    self._by_model[Measure.TAKEN, model] += amount
                    if by is not None and by != model:
                        self._attackers.add(by)
                        self._by_model[Measure.DEALT, by] += amount
                case Died(model, area):
                    self._by_model[Measure.DEATHS, model, area] += 1
                case TurnBegan(turn) if turn > self._turn:
                    self._read_gauges()
                    self._turn = turn
                    self._note_positions()

    def counts(self) -> dict[Key, int]:
        """Call it once, when the game is over."""
        self._read_gauges()
        counts = self._counts
        pieces = {piece.id: piece for piece in self._pieces()}
        self._by_model.update((Measure.PRESENCE, model, at) for _, model, at in self._footprints)
        for (measure, model, *place), amount in self._by_model.items():
            # Doors and traps can give and take blows, but are on nobody's side.
            if piece := pieces.get(model):
                counts[measure, piece.side, *(place or [piece.group])] += amount
                if place:
                    counts[measure, BOTH, *place] += amount
        for side, group in {(piece.side, piece.group) for piece in pieces.values()}:
            models = {p.id for p in pieces.values() if (p.side, p.group) == (side, group)}
            counts[Measure.FIELDED, side, group] = len(models)
            if models.isdisjoint(self._attackers):
                counts[Measure.NEVER_ATTACKS, side, group] = 1
            if models.isdisjoint(self._movers):
                counts[Measure.NEVER_MOVES, side, group] = 1
        return dict(counts)

    def _pieces(self) -> list[Piece]:
        return self._game.rules.pieces(self._game.state)

    def _note_positions(self) -> None:
        self._footprints.update((self._turn, p.id, p.area) for p in self._pieces() if p.area)

    def _read_gauges(self) -> None:
        for name, value in self._game.rules.gauges(self._game.state).items():
            self._counts[Measure.GAUGE, name, str(self._turn)] = round(value * GAUGE_SCALE)
