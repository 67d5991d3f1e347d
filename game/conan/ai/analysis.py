"""One position as the bots read it. Each part is worked out when it is first wanted."""

from collections.abc import Collection, Hashable
from functools import cached_property
from typing import Any, Protocol

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import traits, trials, values
from game.conan.ai.agenda import Agenda
from game.conan.ai.assignment import Assignment, assignment_for
from game.conan.ai.distances import Distances, Field, Tolls, distances_for, through_crowds
from game.conan.ai.errands import FETCH, Errand, Needs
from game.conan.ai.hazards import NO_HAZARD, Hazard, Hazards
from game.conan.ai.peril import Onset, Peril
from game.conan.ai.position_key import imagined, position
from game.conan.ai.scenario_facts import ScenarioFacts
from game.conan.ai.unit_assignment import thwarting, unit_errands
from game.conan.ai.values import Table
from game.conan.commands import ACCEPT, Command
from game.conan.rules.activation import Activation
from game.conan.rules.reactions import Reaction
from game.conan.rules.turns import recovery
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.tactics import Plan

_HASTE = 1.05
_HURRY = 1.0
_EASE = 0.6
_HINDERED = 0.8
_BLOCKED = 5.0
_UNBLOCKING = 2.5
_WOUNDS = 0.6
_LATER = 0.7
"""How much of an ambush counts, if the Overlord has another turn to avert it."""
_MOST_WARDS = 3
"""If the heroes must kill more, none is kept out of the fight."""
_OFF_THE_PLAN = 6.0
"""The detour that is worth making not to set off a rule out of turn."""


class Mind(Protocol):
    """What one bot keeps between positions, and how it would go on from one that it imagines."""

    facts: ScenarioFacts
    agendas: dict[str, Agenda]
    hazards: Hazards
    recent: dict[Any, Any]
    """By position, what may also depend on the plans that it follows."""
    spent: int
    """The positions that its searches have played."""

    def answers(self, analysis: "Analysis") -> list[Plan]: ...

    def promise(self, analysis: "Analysis", frame: Activation) -> float: ...


class Analysis:
    def __init__(self, mind: Mind, state: State) -> None:
        self.mind, self.facts, self.state, self.memo = mind, mind.facts, state, mind.facts.memo()
        self.horizon = max(0, min(values.FULL_HORIZON, state.defs.turns - state.turn))
        self.heroes = state.heroes()
        self.depth, self.may_plan = 0, True
        """How many trials deep it is, and whether it is worth a new plan."""
        self.kept: dict[Any, Any] = {}
        """For other modules, what they have worked out about it."""
        self.tried: dict[Hashable, Any] = {}
        self.promises: dict[Hashable, float] = {}
        """Of activations. Trials share them, since few change what a tile could do."""
        self._needs: dict[str, Needs] = {}
        self._fields: dict[str, Field] = {}
        self._lives: dict[str, Table] = {}
        self._vital: dict[str, bool] = {}

    def within(self, state: State, may_plan: bool = False) -> "Analysis":
        """Of a position that it imagines."""
        inner = Analysis(self.mind, state)
        inner.depth, inner.may_plan, inner.promises = self.depth + 1, may_plan, self.promises
        return inner

    def after(self, *commands: Command) -> "Analysis":
        """They must roll nothing. Any that a special rule has made illegal is left out."""
        state = imagined(self.state)
        for command in commands:
            if command in self.facts.rules.legal(state):
                trials.play(self.facts.rules, state, command)
            while state.seat and _interrupts_a_walk(state):
                trials.play(self.facts.rules, state, ACCEPT)
        later = self.within(state, self.may_plan)
        later.depth, later.promises = self.depth, {}
        return later

    @cached_property
    def position(self) -> Hashable:
        return position(self.state)

    def needs_of(self, side: str) -> Needs:
        if (needs := self._needs.get(side)) is None:
            needs = self._needs[side] = self.mind.agendas[side].needs(self.state, self.may_plan)
        return needs

    @cached_property
    def needs(self) -> Needs:
        """The heroes'. With no goal of their own, they stand in the way of the Overlord's."""
        needs = self.needs_of(w.HEROES)
        if needs.quests or self.mind.agendas[w.HEROES].goals.ways:
            return needs
        return thwarting(self.state, self.needs_of(w.OVERLORD))

    @cached_property
    def assignment(self) -> Assignment:
        return assignment_for(self.state, self.needs, self.tolls)

    def unit_errands(self, side: str) -> dict[str, Errand]:
        """The errand of each of the side's units that has one."""
        if (known := self.kept.get(("unit_errands", side))) is None:
            known = unit_errands(self.state, side, self.needs_of(side), self.distances)
            self.kept["unit_errands", side] = known
        found: dict[str, Errand] = known
        return found

    @cached_property
    def quarry(self) -> Collection[str]:
        """What the heroes must kill or break."""
        return {errand.subject for errand in self.needs.errands() if errand.verb == "slay"}

    @cached_property
    def prey(self) -> list[str]:
        """The same for the Overlord."""
        return [e.subject for e in self.needs_of(w.OVERLORD).errands() if e.verb == "slay"]

    def hazard(self, model: Model) -> Hazard:
        hazard = self.mind.hazards.of(self.state, model) if self.mind.hazards.exist else NO_HAZARD
        if not hazard.stirring or self.needs_of(model.side).steps is None:
            return hazard
        leg = self.mind.agendas[model.side].leg(self.state)
        meant = {area for errand in self.needs_of(model.side).errands() for area in errand.areas}
        tolls = dict(hazard.entering)
        for area in hazard.stirring:
            if area in meant or (leg and area in leg.path):
                tolls[area] = min(tolls.get(area, 0.0), 1.0)
            else:
                tolls[area] = tolls.get(area, 0.0) + _OFF_THE_PLAN
        return hazard._replace(entering=tuple([each for each in tolls.items() if each[1]]))

    def tolls(self, model: Model) -> Tolls:
        if not self.mind.hazards.exist:
            return ()
        if (known := self.kept.get(("tolls", model.id))) is None:
            known = self.kept["tolls", model.id] = self.hazard(model).entering
        found: Tolls = known
        return found

    def pull_on(self, model: Model) -> int:
        """How many areas its enemies' spells could drag it."""
        enemies = [self.state.models[key] for key in self.state.sides[w.OPPONENT[model.side]]]
        drags = [traits.drag_of(s) for enemy in enemies if enemy.area for s in enemy.sheet.spells]
        return max(drags, default=0)

    @cached_property
    def foes(self) -> list[Model]:
        """The Overlord's models on the board."""
        models = [self.state.models[key] for key in self.state.sides[w.OVERLORD]]
        return [model for model in models if model.area and not model.sheet.hero]

    @cached_property
    def breakables(self) -> set[str]:
        """The areas in which a door or an object could be struck."""
        state = self.state
        if not state.defs.has_living_things:
            return set()
        doors = {area for door in state.terrain.doors.values() if door.life for area in door.areas}
        return doors | {area for area, item in state.floor if state.defs.items[item].life}

    @cached_property
    def refill(self) -> int:
        return recovery(self.state, w.AGGRESSIVE)

    def winner_if_slain(self, victim: str, side: str) -> str | None:
        """Who would win, for that reason alone, if this side killed a model or an object."""
        fallen = tuple([key for key in self.state.defs.heroes if key in self.state.slain])
        key = ("slain", victim, side, fallen)
        if key not in self.memo:
            trial = self.facts.opening.copy()
            trial.slain = {**dict.fromkeys(fallen, w.OVERLORD), victim: side}
            winners = (who for who, test in trial.defs.victory if test.holds(trial, Scope()))
            self.memo[key] = next(winners, None)
        winner: str | None = self.memo[key]
        return winner

    def is_vital(self, model: Model) -> bool:
        """Whether the heroes lose with this model."""
        if (vital := self._vital.get(model.id)) is None:
            last = len(self.heroes) == 1 and self.heroes[0] is model
            vital = last or self.winner_if_slain(model.id, w.OVERLORD) not in (None, w.HEROES)
            self._vital[model.id] = vital
        return vital

    def part(self, hero: Model) -> values.Part:
        if self.is_vital(hero):
            return "ward" if len(self.state.defs.heroes) > 1 else "loner"
        return "escort" if any(map(self.is_vital, self.heroes)) else "peer"

    def lives(self, model: Model) -> Table:
        """A model's worth to its side at each amount of life."""
        if (table := self._lives.get(model.id)) is None:
            table = self._lives[model.id] = self._life_table(model)
        return table

    def _life_table(self, model: Model) -> Table:
        if model.sheet.hero:
            most = max(model.sheet.life, self.state.purses[model.id].life)
            return values.hero_table(most, self.part(model), self.horizon)
        if model.side == w.OVERLORD:
            prized = model.id in self.quarry
        else:
            is_escorted = any(errand.doers == (model.id,) for errand in self.needs.errands())
            prized = is_escorted or self.is_vital(model) or model.id in self.prey
        blocks = traits.blocks_by_nature(self.state, model)
        life, recovery = self.state.full_life(model), self.state.recovery
        return values.unit_table(model.sheet, life, blocks, prized, recovery, self.horizon)

    def reserves(self, payer: str, life: int | None = None) -> Table:
        """The worth of each size of a hero's or the Overlord's Reserve."""
        life = self.state.purses[payer].life if life is None else life
        if payer == w.OVERLORD:
            return values.reserve_table(life, self.state.recovery, False, self.horizon)
        return values.reserve_table(life, self.refill, True, self.horizon)

    @cached_property
    def wards(self) -> list[Model]:
        """The Overlord's models that the heroes must kill, and that are worth keeping safe."""
        wards = [foe for foe in self.foes if foe.id in self.quarry and foe.sheet.life > 1]
        return wards if len(self.quarry) <= _MOST_WARDS else []

    def is_ward(self, model: Model) -> bool:
        return any(ward is model for ward in self.wards)

    @cached_property
    def _peril(self) -> Peril:
        return Peril(self.state)

    def peril(self, ward: Model, area: str, reserve: int) -> float:
        """What it is likely to cost the Overlord to leave it there, with so many gems to guard."""
        belief = values.LAST_PERIL if self.is_at_bay else values.PERIL
        return belief * self._loss(ward, self._peril.chance(ward, area, reserve), 1)

    def ambush(self) -> float:
        """The same for all his wards as they stand, against heroes who miss no chance."""
        state, value = self.state, 0.0
        purse = state.purses[w.OVERLORD]
        for ward in self.wards:
            value += self._loss(ward, self._peril.chance(ward, ward.area, purse.reserve), 1)
            if self.is_at_bay:
                gems = min(purse.life, purse.reserve + state.recovery)
                later = Peril(state, rested=True).chance(ward, ward.area, gems)
                value += _LATER * self._loss(ward, later, 2)
        return value * (values.LAST_AMBUSH if self.is_at_bay else values.AMBUSH)

    def _loss(self, ward: Model, onset: Onset, turns: int) -> float:
        """Of an onset in so many turns, if the game lasts that long."""
        if self.horizon + (self.state.defs.first == w.OVERLORD) < turns:
            return 0.0
        life = self.state.life(ward)
        stake = self.lives(ward)[life] + values.DECISIVE * self.is_at_bay
        return onset.death * stake + _WOUNDS * min(onset.wounds, 2 * life)

    @cached_property
    def is_at_bay(self) -> bool:
        """Whether to kill his wards is nearly all that the heroes have left to do."""
        lives = [self.state.life(ward) for ward in self.wards]
        return bool(lives) and self.needs.size() <= sum(lives) + FETCH

    def prices(self, model: Model) -> Table:
        """What it costs to spend no gem on this model, one, two... up to all there are."""
        funds, payer = self.state.funds(model), self.state.payer(model)
        if not funds:
            return (0.0,)
        table = self.reserves(payer)
        return tuple([table[funds] - kept for kept in table[funds::-1]])

    def condition(self, hero: Model, life: int, reserve: int) -> float:
        """A hero's worth with so much life and Reserve."""
        lives = self.lives(hero)
        return lives[min(life, len(lives) - 1)] + self.reserves(hero.id, life)[min(reserve, life)]

    def distances(self, model: Model) -> Distances:
        state = self.state
        return distances_for(state.defs, state.terrain, model.sheet, model.kit, self.tolls(model))

    def field(self, hero: Model) -> Field:
        """How far each area is from where the hero is bound, with the enemies in the way."""
        if (field := self._fields.get(hero.id)) is None:
            goal = self.assignment.tours[hero.id].goal
            tolls: Field = {}
            for foe in () if traits.slips(self.state, hero) else self.foes:
                tolls[foe.area] = tolls.get(foe.area, 0.0) + self.hindrance(hero, foe)
            field = through_crowds(self.distances(hero), goal, tuple(tolls.items()))
            self._fields[hero.id] = field
        return field

    def hindrance(self, hero: Model, foe: Model) -> float:
        """Roughly what an enemy adds to leaving its area."""
        if traits.slips(self.state, hero):
            return 0.0
        if not traits.traits(self.state, foe).blocks:
            return _HINDERED
        spells = hero.sheet.spells if self.state.stat(hero, stats.CASTS) else ()
        easy = foe.sheet.life == 1 or any(map(traits.gets_past, spells))
        return _HINDERED + (_UNBLOCKING if easy else _BLOCKED)

    def pressure(self, hero: Model) -> float:
        """The share of all the hero's movement and gems to come that its errands will take."""
        state = self.state
        turns = state.defs.turns - state.turn + 0.5
        supply = turns * (hero.sheet.move + self.refill) + state.purses[hero.id].reserve / 2
        return self.assignment.tours[hero.id].length / supply

    def haste(self, hero: Model) -> float:
        """What a point of progress is worth."""
        return _HASTE + _HURRY * min(0.9, max(0.0, self.pressure(hero) - _EASE))

    def effort(self) -> float:
        """All that the heroes have left to do."""
        total = self.assignment.later
        for hero in self.heroes:
            tour = self.assignment.tours[hero.id]
            total += tour.rest + (tour.pull * self.field(hero)[hero.area] if tour.goal else 0.0)
        for key, errand in self.unit_errands(w.HEROES).items():
            ally = self.state.models[key]
            total += errand.work + self.distances(ally).to(errand.areas)[ally.area]
        return total


def _interrupts_a_walk(state: State) -> bool:
    return isinstance(frame := state.stack[-1], Reaction) and frame.word == "enters"
