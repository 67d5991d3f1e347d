"""The bots that do not search."""

from abc import ABC, abstractmethod
from typing import Any

from game.core.chance import Chance, derive_seed
from game.core.commands import Command
from game.core.errors import IllegalCommand
from game.core.game import Game
from game.core.plans import Plan
from game.core.ruleset import Ruleset, S


class Bot(ABC):
    """Plays whichever seat must decide. It remembers nothing, so it may be asked at any time."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, game: Game[Any]) -> Command:
        """One legal command."""
        return self.advise(game).commands[0]

    def advise(self, game: Game[Any]) -> Plan:
        """What it would do next, and why."""
        if game.seat is None:
            raise IllegalCommand("the game is over")
        seed = derive_seed(self.seed, len(game.history))
        return self.think(game.rules, game.rules.resample(game.state, game.seat, seed), seed)

    @abstractmethod
    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        """The guess is the bot's own copy of the position, with secrets and dice dealt afresh."""


class Random(Bot):
    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        legal = rules.legal(guess)
        return Plan((legal[Chance(seed).below(len(legal))],), "Chosen at random.", 0.0)


class Greedy(Bot):
    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        return max(rules.tactics.plans(guess), key=lambda plan: plan.gain)
