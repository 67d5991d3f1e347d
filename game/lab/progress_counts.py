"""Listens to one game, and notes how far each side gets with its victory, and when."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from game.core.events import Attacked, Damaged, Died, Event, TurnBegan
from game.core.game import Game
from game.core.ruleset import Objective
from game.lab.event_counts import Key, Measure

NEVER = "never"
"""Stands for a turn."""
DEAD, HURT, STEP = "dead", "hurt", "step"
"""What may have happened so far."""
COUNTED, FINAL = 100, 999
"""The ranks of a clause's steps: its milestones from 0, its count from here, and then itself."""

_FEW = 4
_QUARTERS = ("A quarter of the way", "Halfway", "Three quarters of the way")
_LAST_TURN_NOTED = 30
_STURDY = 4


class ProgressCounter:
    """It looks whenever a side's turn ends, since looking after each command would be slow."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._turn: int = game.state.turn
        self._counts: Counter[Key] = Counter()
        self._reached: dict[Key, str] = {}
        """The turn of each step, by its clause, rank and label."""
        self._given = {step for step, done in self._steps() if done}
        """What holds from the start is reached only if it still holds at the end."""
        self._life = {piece.id: piece.life for piece in game.rules.pieces(game.state)}
        self._so_far: set[Key] = set()
        self._blows: Counter[str] = Counter()
        self._hits: Counter[str] = Counter()
        if deal := game.rules.balance.deal(game.state):
            self._counts[Measure.DEAL, str(deal.rank), deal.text] = 1

    def hear(self, events: Iterable[Event]) -> None:
        """Those of one command, which the game has already carried out."""
        began = None
        for event in events:
            if used := event.uses():
                self._counts.setdefault((Measure.FIRST_USE, *used), self._turn)
            match event:
                case Attacked(target=model) if model in self._life:
                    self._blows[model] += 1
                case Damaged(model, amount=amount) if model in self._life and amount > 0:
                    self._hits[model] += 1
                    self._counts[Measure.LIFE_LOST, model] += amount
                case Died(model) if self._life.get(model, 0) > 1:
                    self._so_far.add((DEAD, model))
                case TurnBegan(turn):
                    began = turn
        if began is not None and not self._game.outcome:
            self._look()
            if began > self._turn:
                self._end_turn()
                self._turn = began

    def counts(self) -> dict[Key, int]:
        """Call it once, when the game is over."""
        self._given.clear()
        self._look()
        for step, turn in self._reached.items():
            self._counts[Measure.STEP, *step, turn] = 1
        # A spell or a trap may wound without an attack.
        for model, blows in (self._blows | self._hits).items():
            self._counts[Measure.BLOWS, model] = blows
        return dict(self._counts)

    def _steps(self) -> Iterator[tuple[Key, bool]]:
        for clause, objective in enumerate(self._game.rules.objectives(self._game.state)):
            for rank, label, done in _steps_of(objective):
                yield (str(clause), str(rank), label), done

    def _look(self) -> None:
        for step, done in self._steps():
            if self._reached.setdefault(step, NEVER) == NEVER and done and step not in self._given:
                self._reached[step] = str(self._turn)
                self._so_far.add((STEP, *step))

    def _end_turn(self) -> None:
        if self._turn > _LAST_TURN_NOTED:
            return
        for piece in self._game.rules.pieces(self._game.state):
            whole = self._life.get(piece.id, 0)
            if whole >= _STURDY and piece.area and 2 * piece.life <= whole:
                self._so_far.add((HURT, piece.id))
        self._counts.update((Measure.SO_FAR, str(self._turn), *what) for what in self._so_far)


def _steps_of(objective: Objective) -> Iterator[tuple[int, str, bool]]:
    """Milestones say more than a count of them would."""
    met, have, need = objective.met, objective.have, objective.need
    if objective.milestones:
        yield from ((rank, *milestone) for rank, milestone in enumerate(objective.milestones))
    elif need > _FEW or (met and not need):  # What was counted may have gone, as a boss does.
        for quarters, label in enumerate(_QUARTERS, 1):
            yield COUNTED + quarters, label, met or 4 * have >= quarters * need
    else:
        yield from ((COUNTED + n, f"{n} of {need}", met or have >= n) for n in range(1, need + 1))
    yield FINAL, "", met
