"""A probe is a scenario whose first comments set a task.

# side: who is to do it
# idea: what that takes
# solution: commands that do it, with ``;`` between them. Only that side's are listed
# goal: ``win`` within the first turn, or ``survive`` it. This makes the probe a puzzle, played
  against the veteran. Without it, the task is to win against a side that does nothing
"""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import game

Player = Callable[[game.Game[Any]], str]

PUZZLE_OPPONENT = "veteran"
HEADER = re.compile(r"^# (side|idea|solution|goal): (.*)$", re.MULTILINE)
MOST_COMMANDS = 3000
"""A player who goes round in circles has failed."""


def passive(played: game.Game[Any]) -> str:
    """Accepts, ends or rests; and where it can do none of those, takes the first choice."""
    legal = played.legal()
    idle = (c for c in legal if c in ("accept", "end") or c.endswith(" cautious"))
    return next(idle, legal[0])


@dataclass(frozen=True)
class Probe:
    path: Path
    side: str
    goal: str | None
    solution: tuple[str, ...]

    @classmethod
    def read(cls, path: Path) -> "Probe":
        header = {key: text.strip() for key, text in HEADER.findall(path.read_text("utf-8-sig"))}
        if header.get("side") not in ("heroes", "overlord"):
            raise ValueError(f'{path}: a probe begins with "# side: heroes" or "# side: overlord"')
        if header.get("goal") not in (None, "win", "survive"):
            raise ValueError(f'{path}: "# goal" must be "win" or "survive"')
        solution = tuple(c.strip() for c in header.get("solution", "").split(";") if c.strip())
        return cls(path, header["side"], header.get("goal"), solution)

    def solved_by(self, player: Player, seed: int) -> bool:
        played = game.new(self.path, seed)
        opponent = game.bot(PUZZLE_OPPONENT, seed).choose if self.goal else passive
        while not played.outcome:
            if self.goal and played.state.turn > 1:
                return self.goal == "survive"
            if played.step_count == MOST_COMMANDS:
                return False
            played.play((player if played.seat == self.side else opponent)(played))
        if self.goal == "survive":
            return played.outcome.winner in (self.side, None)
        return played.outcome.winner == self.side

    def solver(self) -> Player:
        """Plays the solution, declining the offers that it does not mention, and no more."""
        commands = deque(self.solution)

        def choose(played: game.Game[Any]) -> str:
            legal = played.legal()
            if commands and (commands[0] in legal or "accept" not in legal):
                return commands.popleft()
            return passive(played)

        return choose


def probes(folder: Path = Path(__file__).parent) -> list[Probe]:
    return [Probe.read(path) for path in sorted(folder.glob("*.yaml"))]
