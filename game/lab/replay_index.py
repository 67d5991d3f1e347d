"""Finds the moment in a game that a count is about, so that a replay can start there."""

from collections.abc import Mapping, Sequence

from game.core.board import pair
from game.core.events import Appeared, Damaged, Died, Event, Moved, TurnBegan
from game.core.ruleset import Piece
from game.lab.event_counts import BOTH, Key, Measure


def cue(key: Key, steps: Sequence[Sequence[Event]], pieces: Sequence[Piece]) -> int:
    """The first step whose events add to the count, or else the start."""
    by_id = {piece.id: piece for piece in pieces}
    found = (n for n, events in enumerate(steps) if any(_adds_to(key, e, by_id) for e in events))
    return next(found, 0)


def _adds_to(key: Key, event: Event, pieces: Mapping[str, Piece]) -> bool:
    def is_of(side: str, model: str) -> bool:
        return model in pieces and side in (BOTH, pieces[model].side)

    match key, event:
        case (Measure.USES, *feature), _:
            return event.uses() == tuple(feature)
        case (Measure.GAUGE | Measure.STEP, *_, turn), TurnBegan():
            return str(event.turn) == turn
        case (Measure.ROUTES, side, *place), Moved(model, origin, area):
            return is_of(side, model) and pair(origin, area) == tuple(place)
        case (
            ((Measure.PRESENCE, side, wanted), Moved(model, _, area) | Appeared(model, area))
            | ((Measure.WOUNDS, side, wanted), Damaged(model, area))
            | ((Measure.DEATHS, side, wanted), Died(model, area))
        ):
            return is_of(side, model) and area == wanted
        case ((Measure.DEALT, side, group), Damaged(by=str(model))) | (
            (Measure.TAKEN, side, group),
            Damaged(model),
        ):
            return is_of(side, model) and pieces[model].group == group
    return False
