"""Games played on by veterans from what one seat knows of a position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from game.ai import bot
from game.core.chance import Chance, derive_seed
from game.core.errors import ContentError
from game.core.events import Event, TurnBegan
from game.core.game import Game

BOT = "veteran"
HEROES = "heroes"
"""The side whose chance is charted. It knows no secret, so its view is an onlooker's too."""
OVERLORD = "overlord"
DECLINE = "accept"

_LONGEST = 5_000


def guessed(game: Game[Any], seat: str, seed: int) -> Game[Any]:
    """A copy with other dice, and all that the seat cannot know dealt afresh."""
    twin = game.copy()
    twin.state = game.rules.resample(game.state, seat, seed)
    return twin


def decline_until(game: Game[Any], command: str) -> list[Event]:
    """Pass over the offers that stand before a command, such as a reroll in a sure win."""
    events = []
    while command not in game.legal() and DECLINE in game.legal():
        events += game.play(DECLINE)
    return events


class Playout:
    """Two with one seed meet the same cards, and roll the same dice for the same deed in a turn.

    So what differs between them is mostly what was chosen.
    """

    def __init__(self, game: Game[Any], seat: str, seed: int, commands: Sequence[str] = ()) -> None:
        """The commands come first, as far as they stay legal."""
        self.game = guessed(game, seat, seed)
        self.length = 0
        self.turns_begun = 0
        self._seed = seed
        self._bot = bot(BOT, seed)
        self._deeds: Counter[tuple[int, str, str]] = Counter()
        self._stuck = False
        for command in commands:
            if self.over or command not in self.game.legal():
                break
            self._play(command)

    @property
    def over(self) -> bool:
        return self.game.seat is None or self._stuck

    @property
    def winner(self) -> str | None:
        return self.game.outcome.winner if self.game.outcome else None

    def settle(self) -> "Playout":
        """Answer for both sides until what was begun, such as an attack, is done."""
        while not self.over and (plan := self._bot.advise(self.game)).answer:
            self._play(plan.commands[0])
        return self

    def until_turn(self, turns: int) -> "Playout":
        """Play until so many sides' turns have begun since the start."""
        while not self.over and self.turns_begun < turns:
            self._play(self._bot.choose(self.game))
        return self

    def turns(self) -> Iterator[Game[Any]]:
        """Play to the end, pausing as each side's turn begins."""
        while not self.until_turn(self.turns_begun + 1).over:
            yield self.game

    def finish(self) -> "Playout":
        return self.until_turn(_LONGEST)

    def _play(self, command: str) -> None:
        game = self.game
        deed = game.state.turn, str(game.seat), " ".join(command.split()[:2])
        self._deeds[deed] += 1
        game.state.chance = Chance(derive_seed(self._seed, *deed, self._deeds[deed]))
        self.length += 1
        try:
            self.turns_begun += sum(isinstance(each, TurnBegan) for each in game.play(command))
        except ContentError:  # A special rule ran away, and nobody wins such a game.
            self._stuck = True
        self._stuck |= self.length >= _LONGEST
