"""What is to be played, and what is kept of each game."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game import library
from game.core.chance import derive_seed
from game.core.game import Game
from game.core.names import listed
from game.core.ruleset import Ruleset
from game.core.source import Source

SIDES = ("heroes", "overlord")
NOBODY = "nobody"
WINNERS = (*SIDES, NOBODY)
ERROR = "error"
STALL = "stall"
USUAL_BOT = "veteran"
LAB_GAMES = 200
"""How many the window plays unless asked otherwise."""

_SEEDS = 10**12  # A spreadsheet keeps fifteen digits.


class Row(NamedTuple):
    """All that is kept of one game."""

    number: int
    """Its place in the batch, from 1."""
    seed: int
    result: str
    """One of ``WINNERS``, or else ``ERROR`` or ``STALL``."""
    reason: str
    turns: int
    commands: int
    wounds: tuple[int, ...]
    """Suffered by each of ``SIDES``."""
    deaths: tuple[int, ...]
    script: bytes
    """The commands, compressed, so that it can be watched without asking the bots again."""

    @property
    def failed(self) -> bool:
        return self.result not in WINNERS

    @property
    def began(self) -> bool:
        """False if it failed while it was set up, which leaves nothing to replay."""
        return self.turns > 0


def script_of(commands: Iterable[str]) -> bytes:
    return zlib.compress("\n".join(commands).encode())


@dataclass(frozen=True)
class Batch:
    """All that a worker needs: it reads none of the designer's files."""

    source: Source
    bots: Mapping[str, str]
    """By seat. One for a seat that the game lacks is ignored."""
    games: int
    seed: int = 0

    @property
    def rules(self) -> Ruleset[Any]:
        return library.compile_rules(self.source)

    @property
    def players(self) -> dict[str, str]:
        return {seat: self.bots[seat] for seat in self.rules.about.seats}

    @property
    def credit(self) -> str:
        """Who played, as in "veteran Heroes against novice Overlord"."""
        sides = self.rules.about.sides
        return listed([f"{bot} {sides[seat]}" for seat, bot in self.players.items()], "against")

    def plays_like(self, other: "Batch") -> bool:
        """Whether their games are the same, however many each has."""
        # The order of keys can matter to a game, and does to a digest, but not to ``==``.
        mine, theirs = ((each.source.digest, each.bots, each.seed) for each in (self, other))
        return mine == theirs

    def seed_of(self, number: int) -> int:
        """It depends on nothing else, so neither workers nor edits change a game's dice."""
        return derive_seed(self.seed, number) % _SEEDS

    def replayed(self, row: Row) -> Game[Any]:
        """The game as it ended, or as it stood just before it failed."""
        game = library.start(self.source, row.seed)
        for command in zlib.decompress(row.script).decode().splitlines():
            game.play(command)
        return game
