"""The bots that do not search."""

from abc import ABC, abstractmethod
from typing import Any

from game.ai.search import Search, greediest
from game.core.chance import Chance, derive_seed
from game.core.commands import Command
from game.core.errors import IllegalCommand
from game.core.game import Game
from game.core.plans import Plan
from game.core.ruleset import Ruleset, S

_GUARDS_ONCE_IN = 4
_CARELESSNESS = 0.8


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


class Novice(Bot):
    """Heads for the goal, overlooks what things cost, misjudges the rest, and seldom guards."""

    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        plans = rules.tactics.plans(guess)
        if Chance(seed).below(_GUARDS_ONCE_IN):
            plans = [plan for plan in plans if not plan.defends] or plans

        def fancy(plan: Plan) -> float:
            # A whim lasts the turn, so that a walk once begun is finished.
            whim = Chance.seeded(derive_seed(guess.turn, str(plan.commands[-1]))).below(100)
            return (plan.gain + _CARELESSNESS * plan.cost) * (0.5 + whim / 100)

        return max(plans, key=fancy)


class Veteran(Bot):
    """Follows the plan that gains most by exact odds."""

    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        return greediest(rules.tactics.plans(guess))


class Master(Bot):
    """Plays the best few plans on through the turn and the reply."""

    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        return Search(rules, guess, seed).best()
