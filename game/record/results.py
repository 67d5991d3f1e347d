"""What the record keeps of one finished game."""

import hashlib
import json
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.ai import BOTS
from game.core.game import SANDBOX, Game

HUMAN = "human"


class Aid(StrEnum):
    """What makes a game count apart, and earn no medal."""

    HINT = "hint"
    DELEGATE = "delegate"
    RETRY = "retry"
    REVIEW = "review"
    SANDBOX = "sandbox"
    RESEAT = "reseat"
    EDITED = "edited"


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    """The same wherever and however often this very game is finished."""
    scenario: str
    layout: str
    seed: int
    side: str
    """The player's or, between two people, the winner's."""
    difficulty: str
    """The bot that opposed, ``human`` or, in a co-operative game, its own difficulty."""
    won: bool
    mastered: bool = False
    """Whether it was won against the hardest opposition."""
    feat: bool = False
    aids: tuple[str, ...] = ()
    date: str = ""

    @property
    def counts(self) -> bool:
        """Whether it was played alone and unaided."""
        return not self.aids and self.difficulty != HUMAN


def result_of(game: Game[Any], players: Mapping[str, str], aids: Collection[str]) -> Result | None:
    """None until the game is over, and for one that only bots played."""
    about, source, outcome = game.rules.about, game.source, game.outcome
    humans = [seat for seat in about.seats if players[seat] == HUMAN]
    if not (outcome and humans):
        return None
    side = outcome.winner if outcome.winner in humans else humans[0]
    opponents = [players[seat] for seat in about.seats if seat != side]
    won = outcome.winner == side
    if opponents:
        difficulty, hardest = opponents[0], opponents[0] == BOTS[-1]
    elif about.difficulties:
        difficulty, hardest = about.difficulty, about.difficulty == about.difficulties[-1]
    else:
        team = [piece for piece in game.rules.pieces(game.state) if piece.side == side]
        difficulty, hardest = "", all(piece.life > 0 for piece in team)
    bent = [Aid.SANDBOX] if any(step.seat == SANDBOX for step in game.history) else []
    played = json.dumps([source.name, game.seed, [step.command for step in game.history]])
    return Result(
        id=hashlib.sha256(played.encode()).hexdigest()[:16],
        scenario=source.name,
        layout=source.layout,
        seed=game.seed,
        side=side,
        difficulty=difficulty,
        won=won,
        mastered=won and hardest,
        feat=won and game.rules.ending(game.state).feat_done,
        aids=tuple(sorted({*map(str, aids), *map(str, bent)})),
        date=time.strftime("%Y-%m-%d"),
    )
