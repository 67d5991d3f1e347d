"""What one side has to do next: its plain errands, and the open steps of a plan for the rest."""

from collections.abc import Callable, Hashable
from functools import cached_property

from game.conan import constants as w
from game.conan.ai import goals, trials
from game.conan.ai.errands import Needs, Quest
from game.conan.ai.goals import Clause, Goals, Way
from game.conan.ai.hazards import Hazards
from game.conan.ai.legs import Leg, current, legs_of
from game.conan.ai.obstacles import Obstacles
from game.conan.ai.planner import Node, Planner, idled
from game.conan.ai.plot import Plot, Stage
from game.conan.ai.position_key import position
from game.conan.ai.trials import Rules
from game.conan.state import State

POSITIONS = 7000
"""The most that a search may play: a fifth of that for the enemy, or once one has failed."""
_PATIENCE = 3
"""The turns for which a failure stands, unless the goal has come nearer."""
_REMEMBERED = 500
_HAPPENINGS = {"unlock": "opens-chest", "work": "works", "take": "takes"}
_HARMS = ("dies", "wounded", "attacked", "defends")


class Brief:
    """What holds of a side's goals all game long. All bots share it."""

    def __init__(self, rules: Rules, opening: State, side: str) -> None:
        self.rules, self.side, defs = rules, side, opening.defs
        self.goals = Goals(defs, side, _worth_planning(opening, side))
        self._defs, self._at_stake = defs, self.goals.ways
        is_waiting = not self.goals.ways and defs.out_of_time == side
        if is_waiting and trials.winner(idled(rules, opening, side)) != side:
            self._at_stake = goals.ways_to_win(defs, w.OPPONENT[side])
        self.plot = Plot(defs, side, self._at_stake)
        has_a_goal = bool(self.goals.ways or (self.plot.rules and defs.out_of_time == side))
        self.is_plain = not has_a_goal or not (
            self.plot.rules
            or opening.marks
            or any(door.locked or door.shut_to for door in defs.doors.values())
            or any(self.goals.needs_of(opening, way).gaps for way in self.goals.ways)
            or any(goals.can_lapse(clause) for way in self.goals.ways for clause in way)
            or any(_is_barred(opening, side, way) for way in self.goals.ways)
        )
        """Whether no plan is ever needed."""
        self.can_blunder = goals.has_taboo(defs, side)
        """Whether a blow of its own could lose it the game."""
        self.plans: dict[Hashable, tuple[Plot, dict[Stage, Leg]]] = {}
        """By the position that each was made in. Most games open alike."""

    @cached_property
    def wide_plot(self) -> Plot:
        return Plot(self._defs, self.side, self._at_stake, is_wide=True)


def _worth_planning(opening: State, side: str) -> list[Way]:
    """A mere fight to the death is left out, unless something keeps the side from it."""
    return [
        way
        for way in goals.ways_to_win(opening.defs, side)
        if not all(goals.is_a_fight(opening.defs, clause, side) for clause in way)
        or _is_barred(opening, side, way)
    ]


def _is_barred(state: State, side: str, way: Way) -> bool:
    return Obstacles(state, side).bar_any(Goals(state.defs, side, [way]).needs(state))


class Agenda:
    """One bot's, for one game: it keeps a plan for as long as the game follows it."""

    def __init__(self, brief: Brief, hazards: Hazards) -> None:
        self._brief, self._hazards = brief, hazards
        self.goals, self.plot, self.side = brief.goals, brief.plot, brief.side
        self._legs: dict[Stage, Leg] = {}
        self._failures: list[tuple[int, float]] = []
        """The turn of each, and the effort that was left."""
        self._foreseen: dict[Stage, Leg | None] = {}
        """For stages that it has only thought of coming to. None is a dead end."""

    def needs(self, state: State, may_plan: bool = True) -> Needs:
        needs = self.goals.needs(state)
        if self._brief.is_plain or state.outcome or self._is_plain(state, needs):
            return needs
        leg = self.leg(state, may_plan)
        if leg is None or leg.is_over:
            return needs
        free = [quest for quest in needs.quests if self._is_free(state, quest)]
        taken = {errand[:2] for quest in free for errand in quest.errands}
        steps = [current(state, q, self.side) for q in leg.quests if q.errands[0][:2] not in taken]
        kept = [*needs.kept, *leg.kept]
        return Needs([*filter(None, steps), *free], kept=kept, later=leg.later, steps=leg.steps)

    def leg(self, state: State, may_plan: bool = False) -> Leg | None:
        if self._brief.is_plain:
            return None
        stage = self.plot.stage(state)
        if stage not in self._legs and may_plan:
            effort = self.goals.needs(state).size()
            recent = [left for turn, left in self._failures if 0 <= state.turn - turn < _PATIENCE]
            if all(effort < left for left in recent):
                plot, legs = self._plan(state, not self._failures)
                if plot is not self.plot:
                    self.plot, self._legs, stage = plot, {}, plot.stage(state)
                self._legs |= legs
                self._failures += [] if stage in self._legs else [(state.turn, effort)]
        return self._legs.get(stage)

    def steps_from(self, state: State, may_plan: bool) -> int | None:
        """How long its plan would be, should the game come to this. None if it would have none."""
        needs = self.needs(state, False)
        if needs.steps is not None or self.is_open(state, needs):
            return needs.steps or 0
        stage = self.plot.stage(state)
        if stage not in self._foreseen and may_plan:
            plot, legs = self._plan(state, not self._failures and all(self._foreseen.values()))
            self._foreseen[stage] = legs.get(plot.stage(state))
            self._legs = legs | self._legs if plot is self.plot else self._legs
        leg = self._foreseen.get(stage)
        return leg.steps if leg else None

    def is_open(self, state: State, needs: Needs) -> bool:
        """Whether errands could meet these, as things stand."""
        return not needs.gaps and not self._obstacles(state).bar_any(needs)

    def has_plan(self, state: State, clause: Clause) -> bool:
        """For this clause alone, whether or not its way is the one that it would take."""
        alone = Goals(state.defs, self.side, [[clause]])

        def is_enough(later: State) -> bool:
            return self.is_open(later, alone.needs(later))

        is_theirs = goals.is_enemys_doing(clause, self.side)
        if is_theirs or goals.is_own_death(state.defs, clause, self.side) or is_enough(state):
            return True
        _, line = self._search(state, alone, is_enough, POSITIONS)
        if line and (line[-1].state.outcome or is_enough(line[-1].state)):
            return True
        # A lucky blow may do what the planner's cannot.
        return not alone.needs(state).gaps and all(
            errand.verb == "slay" and errand.subject not in self.plot.watched
            for errand in alone.needs(state).errands()
        )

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

    def _plan(self, state: State, is_hopeful: bool) -> tuple[Plot, dict[Stage, Leg]]:
        is_earnest = is_hopeful and (state.turn == 1 or state.seat == self.side)
        budget, known = POSITIONS if is_earnest else POSITIONS // 5, self._brief.plans
        if (key := (position(state), budget, self.plot.is_wide)) not in known:
            plot, line = self._search(
                state, self.goals, lambda end: self._is_plain(end, self.goals.needs(end)), budget
            )
            legs = legs_of(line, bool(self.goals.ways), self._brief.plot.named)
            if legs:
                legs.setdefault(plot.stage(state), legs[line[0].stage])
            if len(known) >= _REMEMBERED:
                known.clear()
            known[key] = plot, legs
        return known[key]

    def _is_plain(self, state: State, needs: Needs) -> bool:
        """Whether its errands are all that there is to it."""
        ways, watched = self.goals.ways, self.plot.watched
        if not ways or needs.gaps:
            return False
        if len(ways) > 1 and any(self.goals.needs_of(state, way).gaps for way in ways):
            return False
        if (needs.cargo or needs.leavers) and "flees" in watched:
            return False
        is_a_fight = any(errand.verb == "slay" for errand in needs.errands())
        if is_a_fight and not watched.isdisjoint(_HARMS):
            return False
        return not any(map(self._is_watched, needs.quests)) and self.is_open(state, needs)

    def _is_watched(self, quest: Quest) -> bool:
        """Whether a special rule bears on it."""
        names = {each.subject for each in quest.errands}
        names |= {_HAPPENINGS.get(e.verb, "enters") for e in quest.errands if e.verb != "slay"}
        return not names.isdisjoint(self.plot.watched)

    def _is_free(self, state: State, quest: Quest) -> bool:
        """Whether it can be done at any time, beside the plan."""
        is_a_post = quest.errands[0].verb in ("visit", "stand")
        return not (is_a_post or self._is_watched(quest) or self._obstacles(state).bar(quest))

    def _obstacles(self, state: State) -> Obstacles:
        return Obstacles(state, self.side, lambda model: self._hazards.of(state, model).entering)
