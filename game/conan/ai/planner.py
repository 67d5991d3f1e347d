"""Finds a way through a scenario's special rules, by playing an easier game on the real machine.

In it the enemy does nothing, gems and movement never run out, the dice are kind, and a card is
whichever is wanted. The search goes from one stage of the plot to the next: each model walks
wherever it can, and tries what it may there.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.conan import constants as w
from game.conan.ai import trials
from game.conan.ai.errands import HOPELESS
from game.conan.ai.goals import Goals
from game.conan.ai.plot import Plot, Stage
from game.conan.ai.position_key import but_for_gems
from game.conan.ai.traits import blast_of, is_jump
from game.conan.ai.trials import Rules
from game.conan.commands import END, Command
from game.conan.effects.measures import Gems
from game.conan.queries.odds import attack_of
from game.conan.rules.activation import Activation
from game.conan.rules.damage import area_of, life_of
from game.conan.rules.defence import Defence
from game.conan.rules.inventory import max_load
from game.conan.rules.reinforcements import Reinforcing
from game.conan.rules.strikes import everyone_in
from game.conan.rules.turns import ACTIVATIONS, OverlordsTurn, Stances
from game.conan.state import Model, State

_DEED = 3.0
_WAIT = 4.0
_WOUND = 1.5
_GREED = 2.0
"""The weight of the effort that is left, against that spent."""
_STALE = 14.0
"""What it counts against a stage that it holds nothing new."""
_SHORT_FIGHT = 3
_MOST_BLOWS = 25
_MOST_ANSWERS = 10
_MOST_QUESTIONS = 4
_COMMANDS_A_POSITION = 60
"""To list so many is as much work as to play one."""
_POSITIONS_A_TURN = 5
"""The work of passing a turn."""
_OPENERS = ("activate", "lead")


class Step(NamedTuple):
    doer: str
    """Empty for an event, and for waiting."""
    area: str
    command: Command
    cost: float
    chance: float = 1.0
    """That a card or a secret falls as it must."""
    path: tuple[str, ...] = ()
    """The areas that its doer walks through first."""
    price: int = 0
    """The gems that it takes, besides any for dice."""
    blows: int = 0
    """How often an attack has to be made."""


@dataclass(slots=True)
class Node:
    state: State
    stage: Stage
    effort: float
    """What is left, as far as the goals can tell."""
    spent: float = 0.0
    step: Step | None = None
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    def line(self) -> list["Node"]:
        """From the start to here."""
        return [*(self.parent.line() if self.parent else ()), self]


class Planner:
    def __init__(self, rules: Rules, plot: Plot, goals: Goals, positions: int) -> None:
        self._rules, self._plot, self._goals, self._side = rules, plot, goals, plot.side
        clauses = [clause for way in goals.ways for clause in way]
        self._counts_gems = any(isinstance(v, Gems) for each in clauses for v in each.walk())
        """Whether victory asks how many gems there are, so that free ones would be a cheat."""
        self.positions = positions
        """How many it may still play."""

    def search(self, state: State, is_enough: Callable[[State], bool]) -> list[Node]:
        """A line that wins, or that comes to a position which ``is_enough``. Empty if none."""
        root = self._root(state)
        order, closed, seen = count(), set[Stage](), set[Hashable]()
        queue, outlasting = [(0.0, next(order), root)], list[Node]()
        while queue and self.positions > 0:
            node = heappop(queue)[2]
            if node.state.outcome or (node is not root and is_enough(node.state)):
                if trials.winner(node.state) in (None, self._side):
                    return node.line()
                continue
            if node.stage in closed:
                continue
            closed.add(node.stage)
            if not outlasting and self._outlasts(node.state):
                outlasting = node.line()
                if not self._goals.ways:
                    break
            node.children = self._children(node)
            if node is root and self._plot.has_a_deadline:
                self._hurry(root)
            for child in node.children:
                changes = (node.stage.facts ^ child.stage.facts) | child.stage.posts
                news = {(child.effort, each, each in node.stage.facts) for each in changes}
                # A long fight waits its turn, in case the rules offer a quicker way.
                is_long = child.step and child.step.blows > _SHORT_FIGHT
                effort = max(child.effort, node.effort) if is_long else child.effort
                rank = child.spent + _GREED * effort + (_STALE if news <= seen else 0.0)
                seen |= news
                heappush(queue, (rank, next(order), child))
        return outlasting

    def _root(self, state: State) -> Node:
        easy = state.copy()
        easy.deck = tuple(sorted(easy.deck))
        trials.idle_until_move(self._rules, easy, self._side)
        self._end_activations(easy)
        for model in easy.models.values():
            idle = model.side != self._side and model.id not in self._plot.named
            if idle and model.area and not model.sheet.hero and self._side == w.HEROES:
                easy.place(model, "")
        return Node(easy, self._plot.stage(easy), self._goals.needs(easy).size())

    def _outlasts(self, state: State) -> bool:
        """Whether to do nothing more would win."""
        side = self._side
        return state.defs.out_of_time == side and trials.winner(self._idled(state)) == side

    def _hurry(self, root: Node) -> None:
        """Counts what delay would cost as effort, so that what cannot wait is done first."""
        if self._decay(root):
            for node in (root, *root.children):
                node.effort += self._decay(node)

    def _decay(self, node: Node) -> float:
        """The effort that would be added, if nobody did anything more."""
        end = self._idled(node.state)
        if not trials.is_out_of_time(end):
            return 0.0 if trials.winner(end) == self._side else HOPELESS
        return HOPELESS * max(0.0, self._goals.needs(end).gaps - self._goals.needs(node.state).gaps)

    def _idled(self, state: State) -> State:
        end = idled(self._rules, state, self._side)
        self.positions -= _POSITIONS_A_TURN * (1 + end.turn - state.turn)
        return end

    def _children(self, node: Node) -> list[Node]:
        best: dict[Hashable, Node] = {}
        for step, after in (*self._waiting(node), *self._turn(node, node.state, True)):
            self._end_activations(after)
            winner, stage = trials.winner(after), self._plot.stage(after)
            is_stuck = not (winner or trials.has_the_move(after, self._side))
            if is_stuck or winner not in (None, self._side) or (stage == node.stage and not winner):
                continue
            spent = node.spent + step.cost + _WOUND * self._wounds(node.state, after)
            key = (stage, winner, step.doer, step.command.verb)
            if key not in best or spent < best[key].spent:
                effort = 0.0 if winner else self._goals.needs(after).size()
                best[key] = Node(after, stage, effort, spent, step, node)
        return list(best.values())

    def _wounds(self, before: State, after: State) -> int:
        own = [before.models[key] for key in before.sides[self._side] if before.models[key].area]
        return sum([max(0, before.life(m) - after.life(after.models[m.id])) for m in own])

    def _waiting(self, node: Node) -> Iterator[tuple[Step, State]]:
        """Until something changes."""
        state, turns = node.state, 0
        while state.seat and self._plot.stage(state) == node.stage:
            state, turns = _next_turn(self._rules, state, self._side), turns + 1
            self.positions -= _POSITIONS_A_TURN
        if not trials.is_out_of_time(state):
            yield Step("", "", END, _WAIT * turns), state

    def _turn(self, node: Node, state: State, is_outer: bool) -> Iterator[tuple[Step, State]]:
        """All that could be done in the turn, or in the activation that is under way."""
        frame = state.stack[-1]
        self._refresh(state)
        keys = frame.models if isinstance(frame, Activation) else state.defs.heroes
        models = [state.models[key] for key in keys if not isinstance(frame, OverlordsTurn)]
        likes = {(m.sheet.tiles or m.id, m.area, m.carries): m for m in models[::-1] if m.area}
        for model in reversed(likes.values()):
            yield from self._roam(node, state, model.id, is_outer)
        for command in self._legal(state) if is_outer else ():
            if command.verb in _OPENERS:
                yield from self._deed(node, state, Step("", "", command, _DEED), True)

    def _roam(
        self, node: Node, state: State, key: str, is_outer: bool
    ) -> Iterator[tuple[Step, State]]:
        order, seen, done = count(), {state.models[key].area}, set[Hashable]()
        queue: list[tuple[float, int, State, tuple[str, ...]]] = [(0.0, next(order), state, ())]
        while queue and self.positions > 0:
            cost, _, here, path = heappop(queue)
            self._refresh(here)
            model = here.models[key]
            for command in self._choices(here, model):
                if area := destination(here, command):
                    for chance, after in () if area in seen else self._results(here, command):
                        walker, stage = after.models[key], self._plot.stage(after)
                        walk = cost + max(1, walker.walked + walker.bought, 2 * command.gems)
                        seen.update([area] if after.seat and walker.area else [])
                        if stage != node.stage or after.outcome:
                            # A door or a wall gives only to one who comes by that way.
                            is_whole = (after.doors, after.gaps) == (here.doors, here.gaps)
                            place = area if is_whole else model.area
                            yield Step(key, place, command, walk, chance, path), after.copy()
                        if (
                            walker.area == area
                            and stage.facts == node.stage.facts
                            and _goes_on(here, after)
                        ):
                            heappush(queue, (walk, next(order), after, (*path, area)))
                elif (what := self._identity(here, model, command, not path)) not in done and what:
                    step = Step(key, model.area, command, cost + _DEED, 1.0, path)
                    is_blow = command.verb in ("melee", "shoot")
                    done.update([] if is_blow else [what])
                    for found in self._deed(node, here, step, is_outer):
                        if self._plot.stage(found[1]).facts != node.stage.facts or not is_blow:
                            done.add(what)
                        yield found

    def _choices(self, state: State, model: Model) -> list[Command]:
        """Its commands: of those that differ only in their gems, the dearest."""
        dearest = {
            but_for_gems(each): each
            for each in self._legal(state)
            if each.model == model.id and each.verb not in _OPENERS and not each.skill
        }
        return list(dearest.values())

    def _identity(self, state: State, model: Model, command: Command, is_first: bool) -> Hashable:
        """What tells a deed from others that are worth trying; None if this one is not."""
        named, here = self._plot.named, model.area
        match command.verb:
            case "melee" | "shoot" | "web":
                is_wanted = command.target in named or command.target in state.defs.doors
                return command if is_wanted else None
            case "cast":
                spell = state.defs.spells[command.spell]
                if any(rule is spell.rule for rule in self._plot.rules):
                    return command if spell.target else (command, here)
                if blast_of(spell) and not spell.target:
                    return None if named.isdisjoint(everyone_in(state, here)) else (command, here)
                is_named = not named.isdisjoint((command.target, command.item, command.spell))
                return command if is_named else None
            case "drop" if command.item in named:
                return (command, here) if is_first or here in named else None
            case "drop":
                lying = [item for area, item in state.floor if area == here]
                lying += [item for friend in state.company(model)[0] for item in friend.carries]
                load = model.kit.load + sum([state.defs.items[i].load for i in named & {*lying}])
                return (command, here) if load > max_load(state, model) else None
            case "throw":
                there = [command.area, *everyone_in(state, command.area)]
                return command if command.item in named and not named.isdisjoint(there) else None
            case "give" | "use":
                return command if command.item in named else None
            case "take" if command.target:
                return command if command.item in named else None
        return command, here

    def _deed(
        self, node: Node, state: State, step: Step, may_order: bool
    ) -> Iterator[tuple[Step, State]]:
        if attack_of(state, step.command):
            yield from self._blows(state, step)
            return
        for chance, after in self._results(state, step.command):
            if may_order and len(after.stack) > len(state.stack) and not after.outcome:
                self._end_activations(idle := after.copy())
                if self._plot.stage(idle) != node.stage:
                    yield step._replace(chance=chance), idle
                    continue
                for inner, end in self._turn(node, after, False):
                    yield inner._replace(cost=inner.cost + step.cost / 2), end
            else:
                yield step._replace(chance=chance, price=_price(state, after, step.command)), after

    def _blows(self, state: State, step: Step) -> Iterator[tuple[Step, State]]:
        """The same attack, for as long as it does harm and nothing else comes of it."""
        target, before = step.command.target, self._plot.stage(state)
        whole = life_of(state, target)
        for number in range(_MOST_BLOWS):
            if number == len(state.sides[self._side]) and self._heals(state, target, whole):
                return
            life = life_of(state, target)
            after = next((end for _, end in self._results(state, step.command, trials.GOOD)), None)
            if after is None:
                return
            if after.outcome or self._plot.stage(after) != before:
                yield step._replace(cost=step.cost + _DEED * number, blows=number + 1), after
                return
            self._refresh(after)
            is_hurt = area_of(after, target) and life_of(after, target) < life
            if not is_hurt or step.command not in self._legal(after):
                return
            state = after

    def _heals(self, state: State, target: str, life: int) -> bool:
        """Whether a rule would give it back so much life by the next turn."""
        if not self._plot.can_heal:
            return False
        self.positions -= _POSITIONS_A_TURN
        return life_of(_next_turn(self._rules, state, self._side), target) >= life

    def _results(
        self, state: State, command: Command, height: float = trials.BEST, asked: int = 0
    ) -> Iterator[tuple[float, State]]:
        """Each way that it can end, once the side has the move again."""
        for chance, after in trials.forks(self._rules, state, command, self._side, height):
            self.positions -= 1
            if not after.seat or trials.has_the_move(after, self._side):
                yield chance, after
            elif asked >= _MOST_QUESTIONS:
                trials.idle_until_move(self._rules, after, self._side)
                yield chance, after
            else:
                for answer in self._answers(after):
                    for part, end in self._results(after, answer, trials.FAIR, asked + 1):
                        yield chance * part, end

    def _answers(self, state: State) -> Sequence[Command]:
        frame, legal = state.stack[-1], self._legal(state)
        if state.seat != self._side or isinstance(frame, Defence | Stances):
            return [trials.idle_answer(self._rules, state)]
        if isinstance(frame, Reinforcing):
            wanted = [each for each in legal if each.model in self._plot.named]
            return wanted[:2] or [trials.idle_answer(self._rules, state)]
        return self._plot.foremost(legal, _MOST_ANSWERS)

    def _end_activations(self, state: State) -> None:
        for _ in range(_MOST_QUESTIONS):
            if state.seat and isinstance(state.stack[-1], Activation):
                trials.play(self._rules, state, END)
                trials.idle_until_move(self._rules, state, self._side)

    def _refresh(self, state: State) -> None:
        """Give back all that a turn uses up."""
        state.acted = ()
        for key in state.sides[self._side]:
            state.models[key].led = False
        for model in state.models.values():
            if model.walked or model.bought or model.attacked or model.halted:
                model.refresh()
        for key, purse in state.purses.items():
            if (key == w.OVERLORD) == (self._side == w.OVERLORD):
                purse.clear_spaces()
                purse.recover(0 if self._counts_gems else purse.fatigue)
        for key in state.defs.heroes if self._side == w.HEROES else ():
            state.models[key].stance = w.AGGRESSIVE
        if state.stack and isinstance(frame := state.stack[-1], OverlordsTurn):
            frame.activations = ACTIVATIONS

    def _legal(self, state: State) -> Sequence[Command]:
        legal = self._rules.legal(state)
        self.positions -= len(legal) // _COMMANDS_A_POSITION
        return legal


def destination(state: State, command: Command) -> str:
    """Where its model means to go by it, if that is all that it is for."""
    if command.verb == "move":
        return command.area
    return command.target if command.spell and is_jump(state.defs.spells[command.spell]) else ""


def idled(rules: Rules, state: State, side: str) -> State:
    """The end of the game, if nobody does anything more."""
    while state.seat:
        state = _next_turn(rules, state, side)
    return state


def _next_turn(rules: Rules, state: State, side: str) -> State:
    later = trials.next_turn(rules, state, side)
    if (later.turn, later.side) == (state.turn, state.side):
        later.seat = None  # Its rules ask questions without end.
    return later


def _price(before: State, after: State, command: Command) -> int:
    payer = before.payer(before.models[command.model]) if command.model else ""
    if payer not in before.purses:
        return 0
    return before.purses[payer].reserve - after.purses[payer].reserve - command.gems


def _goes_on(before: State, after: State) -> bool:
    """Whether the same turn or activation is still under way."""
    return bool(after.seat) and (len(after.stack), after.turn) == (len(before.stack), before.turn)
