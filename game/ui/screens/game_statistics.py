"""A finished game in figures, counted from its events."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from game.core.events import Attacked, Damaged, Died, Event, Moved, Rerolled, Rolled, TurnBegan
from game.core.game import Game
from game.core.names import counted, listed
from game.ui.kit.tooltips import sentence


@dataclass(slots=True)
class TurnStatistics:
    """What one side did in one turn."""

    moves: int = 0
    attacks: int = 0
    damage: int = 0
    slain: list[str] = field(default_factory=list)
    used: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Names by their kind, such as spell or chest."""

    def __str__(self) -> str:
        parts = [
            self.moves and counted(self.moves, "move"),
            self.attacks and counted(self.attacks, "attack"),
            self.damage and f"{self.damage} damage",
            self.slain and f"slew {listed(self.slain)}",
            *(
                f"{sentence(kind)}: {listed([*dict.fromkeys(names)])}"
                for kind, names in self.used.items()
            ),
        ]
        return " · ".join(part for part in parts if isinstance(part, str)) or "—"


@dataclass(slots=True)
class Luck:
    dice: int = 0
    rolled: int = 0
    expected: float = 0


class Summary:
    def __init__(
        self, game: Game[Any], steps: Iterable[list[Event]], scores: Callable[[str], bool]
    ) -> None:
        rules = game.rules
        self._dice = {name: die for name, die in rules.dice.items() if scores(name)}
        self._pieces = {piece.id: piece for piece in rules.pieces(game.state)}
        self.turns: dict[int, dict[str, TurnStatistics]] = defaultdict(
            lambda: defaultdict(TurnStatistics)
        )
        self.luck: dict[str, Luck] = defaultdict(Luck)
        features, turn, seat = rules.features(), 1, "heroes"
        for event in (event for step in steps for event in step):
            if isinstance(event, TurnBegan):
                turn, seat = event.turn, event.seat
            sides = self.turns[turn]
            self._count(event, sides, seat)
            if (use := event.uses()) and (name := features.get(use[0], {}).get(use[1])):
                # Where the rules play a side, what no model did is of their doing.
                unowned = seat if len(rules.about.seats) > 1 else "overlord"
                side = self._side(getattr(event, "model", None), unowned)
                sides[side].used[use[0]].append(name)

    def _side(self, model: str | None, otherwise: str) -> str:
        return self._pieces[model].side if model in self._pieces else otherwise

    def _count(self, event: Event, sides: dict[str, TurnStatistics], seat: str) -> None:
        match event:
            case Moved(model=model):
                sides[self._side(model, seat)].moves += 1
            case Attacked(model=model):
                sides[self._side(model, seat)].attacks += 1
            case Damaged(model=model, amount=amount):
                sides[self._foe(model)].damage += amount
            case Died(model=model) if model in self._pieces:
                sides[self._foe(model)].slain.append(self._pieces[model].name)
            case Rolled(model=model, dice=dice, faces=faces):
                for die, face in zip(dice, faces, strict=True):
                    self._roll(self._side(model, seat), die, face)
            case Rerolled(model=model, die=die, face=face):
                self._roll(self._side(model, seat), die, face)

    def _foe(self, model: str) -> str:
        return "overlord" if self._side(model, "overlord") == "heroes" else "heroes"

    def _roll(self, side: str, name: str, face: int) -> None:
        if die := self._dice.get(name):
            luck = self.luck[side]
            luck.dice += 1
            luck.rolled += face
            luck.expected += die.mean
