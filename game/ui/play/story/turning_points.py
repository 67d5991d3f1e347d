"""Which happenings deserve a card, judged by events and objectives alone."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.events import Died, Event, TurnBegan
from game.core.game import Game
from game.core.ruleset import Objective, Piece

_FINDS = {"chest": "A find", "point of interest": "A discovery"}
_LONGEST_COUNT = 5
"""In a longer one, such as a boss's wounds, no single step is a turning point."""


class TurningPoint(NamedTuple):
    heading: str
    text: str
    side: str | None = None
    """Whom it favours."""
    piece: Piece | None = None
    item: str | None = None
    """Shown in place of the piece."""
    place: str = ""
    """The area where it happened."""
    progress: str = ""
    """What it did for an objective."""


class TurningPoints:
    """Follows one game. It is asked about a command's events once the game is past them all."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._turn = game.state.turn
        self._reached = dict(self._steps())
        """Each step is told once, however often an item is dropped and taken up again."""
        self._clock_moved = False

    def of(self, event: Event) -> TurningPoint | None:
        if isinstance(event, TurnBegan):
            return self._last_turn(event)
        point = self._deed(event)
        news = self._news() if point else None
        return point._replace(progress=news.text) if point and news else point

    def after_command(self) -> TurningPoint | None:
        """A step towards victory that none of the command's own cards has told."""
        news, self._clock_moved = self._news(), False
        return None if self._game.outcome else news

    def _last_turn(self, event: TurnBegan) -> TurningPoint | None:
        about, is_new = self._game.rules.about, event.turn != self._turn
        self._turn, self._clock_moved = event.turn, True
        is_last = is_new and event.turn == about.turns
        return TurningPoint("The last turn", about.objective) if is_last else None

    def _deed(self, event: Event) -> TurningPoint | None:
        rules, (use, _) = self._game.rules, event.uses() or ("", "")
        if not (isinstance(event, Died) or use == "exit" or use in _FINDS):
            return None
        model, area = getattr(event, "model", ""), getattr(event, "area", "")
        piece = next((each for each in rules.pieces(self._game.state) if each.id == model), None)
        if not (piece and (told := rules.narrate(event))):
            return None
        point = TurningPoint("An escape", told, piece.side, piece, place=area)
        if use in _FINDS:
            return point._replace(heading=_FINDS[use], item=getattr(event, "item", None))
        if use == "exit":
            return point
        if self._is_minion(piece):
            return None
        if piece.side == "heroes":
            return point._replace(heading="A friend falls", side="overlord")
        return point._replace(heading="A leader falls", side="heroes")

    def _is_minion(self, piece: Piece) -> bool:
        """One of a band, or one that any wound would have killed."""
        rules = self._game.rules
        at_first = rules.pieces(rules.start(self._game.seed)[0])
        is_frail = any(each.id == piece.id and each.life == 1 for each in at_first)
        return is_frail or piece.name != piece.group

    def _news(self) -> TurningPoint | None:
        fresh = {key: point for key, point in self._steps() if key not in self._reached}
        self._reached |= fresh
        # What counts up as turns pass is no news.
        told = [point for (_, step), point in fresh.items() if not (self._clock_moved and step > 0)]
        return told[-1] if told else None

    def _steps(self) -> Iterator[tuple[tuple[int, int], TurningPoint]]:
        """Those reached, each under its clause and a count, or a milestone's place from the end."""
        for number, clause in enumerate(self._game.rules.objectives(self._game.state)):
            for step, text in _reached(clause):
                yield (number, step), TurningPoint("An objective", text, clause.side)


def _reached(clause: Objective) -> Iterator[tuple[int, str]]:
    for step, (text, done) in enumerate(clause.milestones, -len(clause.milestones)):
        if done:
            yield step, text
    for count in range(1, clause.have + 1) if clause.need <= _LONGEST_COUNT else ():
        yield count, f"{clause.text}: {count} of {clause.need}"
    if clause.met:
        yield 0, clause.text
