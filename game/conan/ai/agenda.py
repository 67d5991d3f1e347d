"""What one side has to do next: its plain errands, and the open steps of a plan for the rest."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import goals, trials
from game.conan.ai.distances import FAR, distances_for
from game.conan.ai.errands import ATTEMPT, FETCH, Errand, Needs, Quest, search_chances
from game.conan.ai.goals import Clause, Goals
from game.conan.ai.hazards import Hazards
from game.conan.ai.planner import Node, Planner, Step, destination, idled
from game.conan.ai.plot import Plot, Stage
from game.conan.ai.position_key import position
from game.conan.ai.trials import Rules
from game.conan.ai.values import punch
from game.conan.ai.wording import deed
from game.conan.queries.odds import attack_of
from game.conan.rules.damage import area_of
from game.conan.state import State

POSITIONS = 7000
"""The most that a search may play: a fifth of that for the enemy, or once one has failed."""
_PATIENCE = 3
"""The turns for which a failure stands, unless the goal has come nearer."""
_REMEMBERED = 500
_HAPPENINGS = {"unlock": "opens-chest", "work": "works", "take": "takes"}
_STRONG_BLOW = 4


class Leg(NamedTuple):
    """The rest of a plan, from one of its stages."""

    quests: tuple[Quest, ...]
    """The steps that could be taken now."""
    steps: int
    later: float
    kept: tuple[str, ...]
    path: frozenset[str]
    """The areas that the next step leads through."""
    is_over: bool = False
    """Whether the plain errands are all that is left."""


class Brief:
    """What holds of a side's goals all game long. All bots share it."""

    def __init__(self, rules: Rules, opening: State, side: str) -> None:
        self.rules, self.side, defs = rules, side, opening.defs
        self.goals = Goals(defs, side, goals.ways_to_win(defs, side))
        self._defs, self._at_stake = defs, self.goals.ways
        is_waiting = not self.goals.ways and defs.out_of_time == side
        if is_waiting and trials.winner(idled(rules, opening, side)) != side:
            self._at_stake = goals.ways_to_win(defs, w.OPPONENT[side])
        self.plot = Plot(defs, side, self._at_stake)
        needs = [self.goals.needs_of(opening, way) for way in self.goals.ways]
        has_a_goal = bool(needs or (self.plot.rules and defs.out_of_time == side))
        self.is_plain = not has_a_goal or not (
            self.plot.rules
            or opening.marks
            or any(door.locked or door.shut_to for door in defs.doors.values())
            or any(each.gaps for each in needs)
            or any(_is_too_tough(opening, e, side) for each in needs for e in each.errands())
        )
        """Whether no plan is ever needed."""
        self.plans: dict[Hashable, tuple[Plot, dict[Stage, Leg]]] = {}
        """By the position that each was made in. Most games open alike."""

    @cached_property
    def wide_plot(self) -> Plot:
        return Plot(self._defs, self.side, self._at_stake, is_wide=True)


class Agenda:
    """One bot's, for one game: it keeps a plan for as long as the game follows it."""

    def __init__(self, brief: Brief, hazards: Hazards) -> None:
        self._brief, self._hazards = brief, hazards
        self.goals, self.plot, self.side = brief.goals, brief.plot, brief.side
        self._legs: dict[Stage, Leg] = {}
        self._failures: list[tuple[int, float]] = []
        """The turn of each, and the effort that was left."""

    def needs(self, state: State, may_plan: bool = True) -> Needs:
        needs = self.goals.needs(state)
        if self._brief.is_plain or state.outcome or self._is_plain(state, needs):
            return needs
        leg = self.leg(state, may_plan)
        if leg is None or leg.is_over:
            return needs
        free = [quest for quest in needs.quests if self._is_free(state, quest, True)]
        taken = {errand[:2] for quest in free for errand in quest.errands}
        steps = [_current(state, q, self.side) for q in leg.quests if q.errands[0][:2] not in taken]
        kept = [*needs.kept, *leg.kept]
        return Needs([*filter(None, steps), *free], [], [], kept, leg.later, 0.0, leg.steps)

    def leg(self, state: State, may_plan: bool = False) -> Leg | None:
        if self._brief.is_plain:
            return None
        stage = self.plot.stage(state)
        if stage not in self._legs and may_plan:
            effort = self.goals.needs(state).size()
            recent = [left for turn, left in self._failures if 0 <= state.turn - turn < _PATIENCE]
            if all(effort < left for left in recent):
                plot, legs = self._plan(state)
                if plot is not self.plot:
                    self.plot, self._legs, stage = plot, {}, plot.stage(state)
                self._legs |= legs
                self._failures += [] if stage in self._legs else [(state.turn, effort)]
        return self._legs.get(stage)

    def has_plan(self, state: State, clause: Clause) -> bool:
        """For this clause alone, whether or not its way is the one that it would take."""
        defs, alone = state.defs, Goals(state.defs, self.side, [[clause]])
        if goals.is_enemys_doing(clause, self.side) or goals.is_a_fight(defs, clause, self.side):
            return True

        def is_enough(later: State) -> bool:
            return not alone.needs(later).gaps

        if is_enough(state):
            return True
        _, line = self._search(state, alone, is_enough, POSITIONS)
        return bool(line and (line[-1].state.outcome or is_enough(line[-1].state)))

    def _search(
        self, state: State, aims: Goals, is_enough: Callable[[State], bool], budget: int
    ) -> tuple[Plot, list[Node]]:
        """A line, or none, and the plot whose stages it goes through."""
        brief, positions = self._brief, trials.afforded(state, budget)
        planner = Planner(brief.rules, self.plot, aims, positions)
        line = planner.search(state, is_enough)
        if not line and planner.positions > 0 and budget == POSITIONS and not self.plot.is_wide:
            planner = Planner(brief.rules, brief.wide_plot, aims, planner.positions)
            if line := planner.search(state, is_enough):
                return brief.wide_plot, line
        return self.plot, line

    def _plan(self, state: State) -> tuple[Plot, dict[Stage, Leg]]:
        is_earnest = not self._failures and (state.turn == 1 or state.seat == self.side)
        budget, known = POSITIONS if is_earnest else POSITIONS // 5, self._brief.plans
        if (key := (position(state), budget, self.plot.is_wide)) not in known:
            plot, line = self._search(
                state, self.goals, lambda end: self._is_plain(end, self.goals.needs(end)), budget
            )
            legs = {node.stage: self._leg(line[n:]) for n, node in enumerate(line)}
            if line and line[-1].state.outcome and len(line) > 1:
                legs[line[-2].stage] = self._leg(line[-2:])  # To win may change nothing else.
            if line:
                legs.setdefault(plot.stage(state), legs[line[0].stage])
            if len(known) >= _REMEMBERED:
                known.clear()
            known[key] = plot, legs
        return known[key]

    def _is_plain(self, state: State, needs: Needs) -> bool:
        """Whether its errands are all that there is to it."""
        ways = self.goals.ways
        leaves = needs.cargo or needs.leavers
        return (
            bool(ways)
            and not needs.gaps
            and (len(ways) == 1 or not any(self.goals.needs_of(state, way).gaps for way in ways))
            and not (
                leaves and self.plot.watched & {"flees", *needs.leavers} - {*state.defs.heroes}
            )
            and not (leaves and not self._can_reach(state, (), tuple(state.defs.exits)))
            and all(self._is_free(state, quest, False) for quest in needs.quests)
        )

    def _is_free(self, state: State, quest: Quest, is_early: bool) -> bool:
        """Whether no special rule bears on it, so that it can be done at any time."""
        watched = self.plot.watched
        for errand in quest.errands:
            if errand.verb == "slay":
                is_named = errand.subject in watched or _is_too_tough(state, errand, self.side)
                if is_named or (not is_early and self._bends_fights()):
                    return False
            elif errand.subject in watched or _HAPPENINGS.get(errand.verb, "enters") in watched:
                return False
        return not (is_early and quest.errands[0].verb in ("visit", "stand")) and (
            sum([self._can_reach(state, each.doers, each.areas) for each in quest.errands])
            >= sum([chance == 1.0 for chance in quest.chances])
        )

    def _bends_fights(self) -> bool:
        return not self.plot.watched.isdisjoint(("dies", "wounded", "attacked", "defends"))

    def _can_reach(self, state: State, doers: tuple[str, ...], areas: tuple[str, ...]) -> bool:
        keys = doers or (state.defs.heroes if self.side == w.HEROES else state.sides[self.side])
        for model in [state.models[key] for key in keys if state.models[key].area]:
            hazards = self._hazards.of(state, model).entering
            table = distances_for(state.defs, state.terrain, model.sheet, model.kit, hazards)
            is_able = not state.stat(model, stats.ASLEEP) and not state.stat(model, stats.IMMOBILE)
            if is_able and table.to(areas)[model.area] < FAR:
                return True
        return False

    def _leg(self, line: list[Node]) -> Leg:
        """Of the first stage in a line."""
        here, *ahead = line
        posts = _posts(here)
        if not ahead:
            holds = self.goals.ways and not here.state.outcome and not here.children
            return Leg(posts, 0, 0.0, (), frozenset(), is_over=bool(holds))
        first = ahead[0]
        assert first.step
        steps = [node.step for node in ahead if node.step]
        quests = [_first_quest(here, ahead), *_independent(here, ahead)]
        busy = {doer for doer in (first.step.doer,) if doer}
        quests += [quest for quest in posts if busy.isdisjoint(quest.errands[0].doers)]
        items = [
            item for step in steps for item in (step.command.item, step.command.second) if item
        ]
        held = [item for model in line[-1].state.models.values() for item in model.carries]
        kept = [item for item in (*items, *held) if item in self._brief.plot.named]
        later = line[-1].spent - first.spent + line[-1].effort
        path = frozenset((*first.step.path, first.step.area))
        return Leg(tuple(filter(None, quests)), len(ahead), later, tuple(kept), path)


def _is_too_tough(state: State, errand: Errand, side: str) -> bool:
    """Whether its victim would shrug off a strong blow from any of the side."""
    victim = state.models.get(errand.subject)
    if errand.verb != "slay" or (victim and victim.sheet.hero):
        return False
    models = [state.models[key] for key in state.sides[side] if state.models[key].area]
    if victim is None:
        return not any(goals.can_strike(state, model, errand.subject) for model in models)
    blows = [punch(model.sheet, model.kit, _STRONG_BLOW) for model in models]
    return bool(state.stat(victim, stats.ARMOR) >= max(blows, default=0.0))


def _errand(state: State, step: Step, doers: tuple[str, ...]) -> Errand | None:
    """None for what no model does."""
    command = step.command
    if not step.doer:
        return None
    if destination(state, command) == step.area:
        return goals.visit(state, step.area, doers)
    words, areas = deed(state, command), (step.area,)
    if attack_of(state, command):
        return Errand("slay", command.target, areas, 0.0, words, doers)
    if command.verb == "unlock":
        return Errand("unlock", step.area, areas, ATTEMPT, "search the chest", doers)
    if command.verb == "work":
        return Errand("work", command.target, areas, ATTEMPT, words, doers)
    if command.verb == "take" and not command.target:
        return goals.taking(state, command.item, step.area, doers)
    subject = command.action or command.target
    target_at = area_of(state, command.target) if command.target in state.models else ""
    return Errand("do", subject, areas, FETCH, words, doers, command, step.price, target_at)


def _what(node: Node) -> Hashable:
    """Its step, whoever takes it."""
    assert node.step
    command = node.step.command
    place = "" if command.target else node.step.area
    return command.verb, command.action, command.spell, command.target, command.item, place


def _errands(here: Node, children: list[Node]) -> tuple[Errand, ...]:
    """One for each distinct step, with all who could take it."""
    steps: dict[Hashable, list[Step]] = {}
    for child in children:
        assert child.step
        steps.setdefault(_what(child), []).append(child.step)
    errands = [
        _errand(here.state, like[0], tuple(dict.fromkeys([step.doer for step in like])))
        for like in steps.values()
    ]
    return tuple(filter(None, errands))


def _first_quest(here: Node, ahead: list[Node]) -> Quest | None:
    """The next step; and if that plainly helps, any other of its kind that helps as much."""
    first = ahead[0]
    assert first.step
    verb, alike = first.step.command.verb, [first]
    if first.effort < here.effort:
        rivals = [c for c in here.children if c.step and c.step.command.verb == verb]
        alike += [child for child in rivals if child.effort <= first.effort and child is not first]
        # Somebody else's first step may not lead to the same second.
        if len(ahead) > 1 and first.stage.posts != here.stage.posts:
            alike = [first]
    alike += [c for c in here.children if c.stage == first.stage and _what(c) == _what(first)]
    if not (errands := _errands(here, alike)):
        return None
    if first.step.chance < 1.0:
        return Quest(errands, search_chances(1, len(errands)))
    kinds = {_what(child) for child in alike}
    wanted = len({_what(node) for node in ahead} & kinds)
    return Quest(errands, (1.0,) * min(wanted, len(errands)))


def _independent(here: Node, ahead: list[Node]) -> list[Quest | None]:
    """Later steps of other models that would change the very same things if taken now."""
    busy, found = Counter[str](), list[Quest | None]()
    for before, node in zip((here, *ahead), ahead, strict=False):
        assert node.step
        busy[node.step.doer] += 1
        change = node.stage.facts ^ before.stage.facts
        if before is here or not change or busy[node.step.doer] > 1:
            continue
        same = [c for c in here.children if c.stage.facts ^ here.stage.facts == change]
        if errands := _errands(here, [c for c in same if _what(c) == _what(node)]):
            found.append(Quest(errands))
    return found


def _posts(node: Node) -> tuple[Quest, ...]:
    """To stay where they stand, for the models whose standing there matters."""
    state = node.state
    stands = sorted(each for each in node.stage.posts if isinstance(each, tuple))
    return tuple([Quest((goals.standing(state, area, (key,), True),)) for key, area in stands])


def _current(state: State, quest: Quest, side: str) -> Quest | None:
    """With its victims and targets where they are now."""
    errands = []
    for errand in quest.errands:
        target = state.models.get(errand.command.target) if errand.command else None
        if errand.verb == "slay":
            now = goals.slayings(state, [errand.subject], side)
            errands += [each._replace(doers=errand.doers) for each in now] or [errand]
        elif target and target.area not in ("", errand.target_at) and target.id not in errand.doers:
            errands.append(errand._replace(areas=(target.area,)))
        else:
            errands.append(errand)
    own = [e for e in errands if any(_is_movable(state, key, side) for key in e.doers)]
    return Quest(tuple(own), quest.chances[: len(own)]) if own else None


def _is_movable(state: State, key: str, side: str) -> bool:
    model = state.models[key]
    return bool(model.area) and (model.side == side or not model.sheet.hero)
