"""A best-first search through what is left of one side's turn, on the real machine.

A move of the search is a whole walk or one other command, by any of the side's models.
"""

from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass
from enum import Enum
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.conan import constants as w
from game.conan.ai import attacks, traits, trials
from game.conan.ai.analysis import Analysis
from game.conan.ai.position_key import but_for_gems, position
from game.conan.ai.trips import merged
from game.conan.commands import END, Command
from game.conan.queries.routes import routes
from game.conan.rules.activation import Activation
from game.conan.rules.turns import Stances
from game.conan.state import State

Line = tuple[Command, ...]

LOST = 10_000.0
_LENGTH = 0.05
"""For each move, so that the shorter line is found."""
_ASIDE = 0.8
"""How much worse than its position an unlikely move is taken to be, until it is tried."""
_PLAIN_STEP = 2
"""The events of a step that sets nothing off: a payment and a move."""
_GAMBLE = 0.5
_HEADWAY = 0.01
_OPENINGS = ("stance", "activate", "lead", "end")
_MOST_ANSWERS = 8
_MOST_QUESTIONS = 12


class Dice(Enum):
    NONE = "A line may not roll or draw."
    WORST = "Dice, cards and the enemy's answers are the worst that they can be."
    FAIR = "The dice fall in the middle, and the enemy answers as a veteran."


class Breadth(Enum):
    DIRECT = "Only likely moves are tried, and each must bring the goal nearer."
    LIKELY = "Only likely moves are tried."
    WHOLE = "Any move is tried in the end."


class Focus(NamedTuple):
    """What is likely to matter. Moves that touch none of it are tried last, if at all."""

    movers: Collection[str]
    """The models that may have to go anywhere on the way."""
    way: Collection[str]
    posts: Collection[str]
    """Where the others could be of use."""
    targets: Collection[str]
    victims: Collection[str] = ()
    """Those of the targets that are worth moving far."""


class Found(NamedTuple):
    commands: Line
    certain: int
    """How many of them can be given before anything is rolled, or the enemy is asked."""
    is_gamble: bool


@dataclass(slots=True)
class TurnSearch:
    analysis: Analysis
    side: str
    score: Callable[[State], float]
    """Lower is nearer; 0 or less is the goal."""
    focus: Callable[[State], Focus]
    dice: Dice
    positions: int
    """What it may still play."""
    breadth: Breadth

    def run(self, root: State) -> Found | None:
        order, seen = count(), set[Hashable]()
        queue: list[tuple[float, int, State, Found, Line]] = []
        heappush(queue, (self.score(root), next(order), root, Found((), 0, False), ()))
        while queue and self.positions > 0:
            rank, _, state, found, untried = heappop(queue)
            last = found.commands[-1] if found.commands else END
            has_strolled = last.verb == "move" and len(state.events) <= _PLAIN_STEP
            walker = last.model if has_strolled else ""
            moves = [(untried, True)] if untried else self._moves(state, walker)
            for move, is_likely in moves:
                if not is_likely:
                    if self.breadth is Breadth.WHOLE:
                        heappush(queue, (rank + _ASIDE, next(order), state, found, move))
                    continue
                if self.positions <= 0 or (result := self._played(state, move)) is None:
                    continue
                after, rolls, is_asked = result
                if (key := position(after)) in seen:
                    continue
                seen.add(key)
                whole = found.certain == len(found.commands) and not (found.commands and is_asked)
                onward = Found(
                    (*found.commands, *move),
                    found.certain + (len(move) if whole and not found.is_gamble else 0),
                    found.is_gamble or rolls,
                )
                if (score := self.score(after)) <= 0:
                    return onward
                is_opening = move[0].verb in _OPENINGS or trials.is_asked(after)
                is_idle = self.breadth is Breadth.DIRECT and not is_opening
                is_idle = is_idle and score > rank - self._handicap(found) - _HEADWAY
                if after.seat == self.side and score < LOST and not is_idle:
                    heappush(
                        queue, (score + self._handicap(onward), next(order), after, onward, ())
                    )
        return None

    def _handicap(self, found: Found) -> float:
        return _LENGTH * len(found.commands) + _GAMBLE * found.is_gamble

    def _moves(self, state: State, walker: str) -> Iterator[tuple[Line, bool]]:
        """Each with whether it is likely to help. One who has just walked could have gone on."""
        legal, frame = self.analysis.facts.rules.legal(state), state.stack[-1]
        if isinstance(frame, Stances):
            yield tuple([each for each in legal if each.stance == w.AGGRESSIVE]), True
            return
        focus = self.focus(state)
        if trials.is_asked(state):
            for command in legal:
                yield (command,), not command.area or command.area in focus.posts
            return
        walkers = dict.fromkeys([each.model for each in legal if each.verb == "move"])
        for model in [state.models[key] for key in walkers]:
            if model.id == walker:
                continue
            areas = focus.way if model.id in focus.movers else focus.posts
            tables = [routes(state, model)]
            if not all(route.harmless for route in tables[0].values()):
                tables.append(routes(state, model, False))
            yield from ((route.commands, area in areas) for area, route in merged(tables))
        deeds = {e: self._is_likely(state, e, focus) for e in legal if e.verb != "move"}
        wanted = [each for each, likely in deeds.items() if likely or self.breadth is Breadth.WHOLE]
        yield from (((command,), deeds[command]) for command in self._deeds(state, wanted))

    def _deeds(self, state: State, legal: list[Command]) -> list[Command]:
        """Of rolls that differ only in their gems, the strongest and the weakest."""
        targets = list(dict.fromkeys([each.target for each in legal]))
        distinct = set(attacks.distinct(self.analysis.within(state), targets))
        kinds: dict[Hashable, list[Command]] = {}
        for command in legal:
            is_roll = command.verb in ("melee", "shoot", "web", "throw", "unlock")
            if command.target in distinct and not (is_roll and self.dice is Dice.NONE):
                kinds.setdefault(but_for_gems(command), []).append(command)
        found = [each for like in kinds.values() for each in dict.fromkeys((like[-1], like[0]))]
        return [each for each in found if each != END or isinstance(state.stack[-1], Activation)]

    def _is_likely(self, state: State, command: Command, focus: Focus) -> bool:
        if command.verb in ("drop", "use"):
            return command.model in focus.movers and command.item not in focus.targets
        if command.verb in ("throw", "dredge"):
            return command.item in focus.targets and command.area in focus.way
        if command.spell and traits.is_jump(state.defs.spells[command.spell]):
            return command.target in (focus.way if command.model in focus.movers else focus.posts)
        if command.verb in ("take", "give"):
            return command.item in focus.targets
        if command.target in state.models and command.verb != "lead":
            if command.area and command.target not in focus.victims:
                return command.target in focus.targets and command.gems <= 1
            return command.target in focus.targets
        return command.target not in state.defs.board.areas or command.target in focus.posts

    def _played(self, state: State, move: Line) -> tuple[State, bool, bool] | None:
        """Where it leads, whether it rolled, and whether the enemy had a say."""
        rules, rolls, is_asked = self.analysis.facts.rules, False, False
        for number, command in enumerate(move):
            if number and command not in rules.legal(state):
                break
            ends = self._ends(state, command, in_place=number > 0)
            rolls = rolls or ends[0].chance.revealed if ends else rolls
            if not ends or (rolls and self.dice is Dice.NONE):
                return None
            is_asked = is_asked or any(each.seat not in (None, self.side) for each in ends)
            answered = [self._answered(each, 0) for each in ends]
            state = max(answered, key=self.score) if len(answered) > 1 else answered[0]
            rolls = rolls or state.chance.revealed
        self.positions -= 1
        return None if rolls and self.dice is Dice.NONE else (state, rolls, is_asked)

    def _ends(self, state: State, command: Command, in_place: bool = False) -> list[State]:
        rules = self.analysis.facts.rules
        if self.dice is Dice.NONE and in_place:
            return [state] if trials.play(rules, state, command) else []
        height = trials.WORST if self.dice is Dice.WORST else trials.FAIR
        ends = [end for _, end in trials.forks(rules, state, command, self.side, height)]
        if self.dice is Dice.WORST and ends and ends[0].chance.revealed:
            ends += [end for _, end in trials.forks(rules, state, command, self.side, trials.BEST)]
        return ends

    def _answered(self, state: State, asked: int) -> State:
        """Once the enemy has answered what it is asked."""
        if state.seat in (None, self.side) or not trials.is_asked(state):
            return state
        self.positions -= 1
        legal = self.analysis.facts.rules.legal(state)
        if asked >= _MOST_QUESTIONS or self.positions <= 0:
            state.seat = None
            return state
        if self.dice is Dice.FAIR:
            plans = self.analysis.mind.answers(self.analysis.within(state))
            answers = [trials.best_command(self.analysis.facts.rules, state, plans)]
        else:
            dearest = {(each.verb, each.model, each.spell, each.item): each for each in legal}
            answers = list(dearest.values())[:_MOST_ANSWERS]
        ends = [end for each in answers for end in self._ends(state, each)]
        results = [self._answered(end, asked + 1) for end in ends]
        worst = max(results, key=self.score, default=state)
        worst.chance.revealed |= state.chance.revealed or any(e.chance.revealed for e in ends)
        return worst
