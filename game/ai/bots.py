"""The four bots, and what they share: a guess at the position, and a plan to see through."""

from abc import ABC, abstractmethod
from typing import Any

from game.ai.search import Search
from game.core.chance import Chance, derive_seed
from game.core.commands import Command
from game.core.errors import IllegalCommand
from game.core.game import Game, Step
from game.core.ruleset import Ruleset, S
from game.core.tactics import Plan, Tactics, greediest

_GUARDS_ONCE_IN = 4
_CARELESSNESS = 0.8
_STEPS_RECALLED = 32
_RUT = 4
"""So few different commands in all the steps recalled, within one turn, are an endless loop."""


class Bot(ABC):
    """Plays whichever seat must decide. It may be asked at any time, and about any game."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._intended: tuple[Command, ...] = ()
        self._expected: tuple[int, list[Step]] = (0, [])
        """The history's length and end, if nothing has happened but its own last command."""
        self._turn_began = (0, 0)
        """The turn in which it was last asked, and the step at which it was first asked in it."""
        self._tactics: tuple[Ruleset[Any], Tactics[Any]] | None = None

    def tactics(self, rules: Ruleset[S]) -> Tactics[S]:
        """Its own, since they may remember a plan."""
        if self._tactics is None or self._tactics[0] is not rules:
            self._tactics = rules, rules.tactics
        return self._tactics[1]

    def choose(self, game: Game[Any]) -> Command:
        """One legal command. It sees a plan through, unless something is rolled or revealed."""
        commands = self._intended
        count, steps = game.step_count, game.last_steps(_STEPS_RECALLED)
        if self._is_in_a_rut(game, steps):
            commands = Random(self.seed).advise(game).commands
        elif not (commands and (count, steps) == self._expected and commands[0] in game.legal()):
            commands = self.advise(game).commands
        self._intended = commands[1:]
        self._expected = (count + 1, [*steps, Step(str(game.seat), commands[0])][-_STEPS_RECALLED:])
        return commands[0]

    def _is_in_a_rut(self, game: Game[Any], steps: list[Step]) -> bool:
        """A scenario's rules may offer something for nothing, again and again."""
        if self._turn_began[0] != game.state.turn:
            self._turn_began = (game.state.turn, game.step_count)
        is_long = game.step_count - self._turn_began[1] >= _STEPS_RECALLED
        return is_long and len({step.command for step in steps}) <= _RUT

    def advise(self, game: Game[Any]) -> Plan:
        """What it would do next, and why."""
        if game.seat is None:
            raise IllegalCommand("the game is over")
        seed = derive_seed(self.seed, game.step_count)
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
        plans = [plan for plan in self.tactics(rules).plans(guess) if not plan.searched]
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
        return greediest(self.tactics(rules).plans(guess))


class Master(Bot):
    """Plays the best few plans on through the turn and the reply."""

    def think(self, rules: Ruleset[S], guess: S, seed: int) -> Plan:
        return Search(rules, self.tactics(rules), guess, seed).best()
