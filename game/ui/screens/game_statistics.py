"""A finished game in figures, counted from its events."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from game.core.events import Attacked, Damaged, Died, Event, Moved, Rerolled, Rolled, TurnBegan
from game.core.game import Game
from game.core.names import counted, listed, sentence

_USES = {
    "tile": "Activated {}",
    "spell": "Cast {}",
    "chest": "Looted {}",
    "exit": "Fled by {}",
    "room": "Explored {}",
}


@dataclass(slots=True)
class TurnStatistics:
    """What one side did in one turn."""

    moved: dict[str, None] = field(default_factory=dict)
    """Who did, in order."""
    attacks: int = 0
    damage: int = 0
    slain: list[str] = field(default_factory=list)
    own_damage: int = 0
    """What its models suffered from no enemy, as in a fall."""
    lost: list[str] = field(default_factory=list)
    used: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Names by their kind, such as spell or chest."""

    def __str__(self) -> str:
        """Who moved is told only of a turn with nothing else to tell."""
        uses = [
            _USES.get(kind, sentence(kind) + ": {}").format(listed([*dict.fromkeys(names)]))
            for kind, names in self.used.items()
        ]
        blows = [
            self.attacks and counted(self.attacks, "attack"),
            self.damage and f"dealt {self.damage} damage",
            self.slain and f"slew {listed(self.slain)}",
            self.own_damage and f"took {self.own_damage} damage by mishap",
            self.lost and f"lost {listed(self.lost)}",
        ]
        told = [sentence(", ".join(part for part in blows if isinstance(part, str))), *uses]
        idle = f"{listed([*self.moved])} moved" if self.moved else "—"
        return " · ".join(filter(None, told)) or idle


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
        self._seats = rules.about.seats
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
                side = self._doer(getattr(event, "model", None), seat)
                sides[side].used[use[0]].append(name)

    def _side(self, model: str | None, otherwise: str) -> str:
        return self._pieces[model].side if model in self._pieces else otherwise

    def _count(self, event: Event, sides: dict[str, TurnStatistics], seat: str) -> None:
        match event:
            case Moved(model=model) if piece := self._pieces.get(model):
                sides[piece.side].moved[piece.group] = None
            case Attacked(model=model):
                sides[self._side(model, seat)].attacks += 1
            case Damaged(model=model, amount=amount, by=by) if piece := self._pieces.get(model):
                if (dealer := self._doer(by, seat)) == piece.side:
                    sides[dealer].own_damage += amount
                else:
                    sides[dealer].damage += amount
            case Died(model=model, by=by) if piece := self._pieces.get(model):
                dealer = self._doer(by, seat)
                fallen = sides[dealer].lost if dealer == piece.side else sides[dealer].slain
                fallen.append(piece.name)
            case Rolled(model=model, dice=dice, faces=faces):
                for die, face in zip(dice, faces, strict=True):
                    self._roll(self._side(model, seat), die, face)
            case Rerolled(model=model, die=die, face=face):
                self._roll(self._side(model, seat), die, face)

    def _doer(self, model: str | None, seat: str) -> str:
        """What no model did is put down to whoever's turn it is, or to a side that rules play."""
        return self._side(model, seat if len(self._seats) > 1 else "overlord")

    def _roll(self, side: str, name: str, face: int) -> None:
        if die := self._dice.get(name):
            luck = self.luck[side]
            luck.dice += 1
            luck.rolled += face
            luck.expected += die.mean
