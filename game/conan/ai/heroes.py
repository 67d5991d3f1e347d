"""Plans for the heroes' turn: stances, and then walks and deeds."""

from collections.abc import Iterator

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import abilities, attacks, inventory, manipulation, traits, units
from game.conan.ai.analysis import Analysis
from game.conan.ai.candidates import SLIGHT, Candidate, Option, best_few
from game.conan.ai.danger import Danger
from game.conan.ai.errands import LOOK
from game.conan.ai.evaluation import VICTORY
from game.conan.ai.positioning import Positioning
from game.conan.ai.trips import Trip, arrived, trips
from game.conan.commands import END, Command, make_command
from game.conan.rules import movement
from game.conan.rules.activation import offer_leading
from game.conan.rules.inventory import can_carry
from game.conan.rules.turns import Stances
from game.conan.state import Model
from game.core.tactics import Plan

_KEPT = 4
_CASTING = 1.4
"""A spell goes on doing good after the turn by which it is judged."""
_BUYING = 0.1
"""What a gem costs besides its price, if it buys a step that would be free next turn."""
_FOLLOW_UP = 0.72
"""What acting is worth, as a share of its best plan: much of that can wait a turn."""
_IDLE_GEM = 0.75
"""A hero with no errand of its own has gems to spare."""
_DESERTION = 6.0
_AT_DEATHS_DOOR = 3


def stances(analysis: Analysis, frame: Stances) -> list[Plan]:
    """For the first hero that has none."""
    state = analysis.state
    hero = state.models[frame.undecided[0]]
    act, rest = (make_command("stance", hero.id, stance) for stance in (w.AGGRESSIVE, w.CAUTIOUS))
    acting, name = analysis.after(act), hero.sheet.name
    ready = acting.state.models[hero.id]
    if not (acting.state.seat and ready.area):
        return [Plan((act,), f"{name}: be aggressive.", SLIGHT)]
    tour = analysis.assignment.tours[hero.id]
    why = f"{name}: be aggressive, to {tour.purpose if tour.goal else 'be ready'}."
    few, many = (after.state.purses[hero.id].reserve for after in (acting, analysis.after(rest)))
    keeps_halo = state.stat(hero, stats.ARMOR) > acting.state.stat(ready, stats.ARMOR)
    if few == many and not keeps_halo:
        return [Plan((act,), why, SLIGHT)]

    danger = Danger.of(acting)

    def worth(reserve: int) -> float:
        condition = analysis.condition(hero, state.life(hero), reserve)
        return condition - danger.exposure(ready, hero.area, reserve)

    if isinstance(acting.state.stack[-1], Stances):
        acting.state.stack.pop()  # as if the others had chosen, so that the hero can act
    planner = HeroPlans(acting, danger, ready)
    promise = _FOLLOW_UP * max([0.0, *(idea.gain for idea in planner.best())])
    promise += sum([max(0.0, plan.gain) for plan in _leads(acting, danger, ready)])
    promise += _next_turn_is_too_late(analysis, hero) + 1.5 * traits.is_rooted(state, hero)
    relief = (worth(many) - worth(few)) * planner.thrift + keeps_halo
    purpose = "get gems back" if many > few else "keep the halo"
    return [
        Plan((act,), why, promise + SLIGHT),
        Plan((rest,), f"{name}: be cautious, to {purpose}.", relief, -relief / 2),
    ]


def _next_turn_is_too_late(analysis: Analysis, hero: Model) -> float:
    """A rest costs more when the Move limit leaves no way to make up the distance."""
    state, tour = analysis.state, analysis.assignment.tours[hero.id]
    if tour.role != "leave":
        return 0.0
    reach = (state.defs.turns - state.turn) * (hero.kit.pace + hero.sheet.limits[w.MOVE])
    return 5.0 * (analysis.field(hero)[hero.area] + 1 > reach)


def turn(analysis: Analysis) -> list[Plan]:
    state, danger = analysis.state, Danger.of(analysis)
    found = []
    for hero in analysis.heroes:
        if hero.stance == w.AGGRESSIVE:
            ideas = HeroPlans(analysis, danger, hero).best()
            found += [idea.plan(state, hero) for idea in ideas]
            found += _leads(analysis, danger, hero)
    left = any(state.purses[hero.id].reserve for hero in analysis.heroes)
    reason = "End the turn, and keep the gems that are left." if left else "End the turn."
    return [Plan((END,), reason, SLIGHT), *found]


def _leads(analysis: Analysis, danger: Danger, hero: Model) -> Iterator[Plan]:
    options: list[Command] = []
    offer_leading(analysis.state, hero, options)
    for command in options:
        ally, price = analysis.state.models[command.target], analysis.prices(hero)[1]
        before, ally.leader = ally.leader, hero.id
        promise = units.promise(analysis, Positioning(analysis), danger, [ally], 1, w.HEROES)
        ally.leader = before
        yield Plan(
            (command,), f"{hero.sheet.name}: lead {ally.sheet.name}.", promise - price, price
        )


class HeroPlans:
    """One hero's ideas."""

    def __init__(self, analysis: Analysis, danger: Danger, hero: Model) -> None:
        self.analysis, self.danger, self.hero = analysis, danger, hero
        self.state = analysis.state
        self.tour = analysis.assignment.tours[hero.id]
        self.field = analysis.field(hero)
        self.pull = self.tour.pull * analysis.haste(hero) if self.tour.goal else 0.0
        self.prices = analysis.prices(hero)
        self.thrift = _IDLE_GEM if self.tour.role in ("help", "bring") else 1.0
        self.reserve = len(self.prices) - 1
        self.exposure = danger.exposure(hero, hero.area, self.reserve)

    def best(self) -> list[Candidate]:
        """Kept, because choosing a stance looks at the position with which the turn then opens."""
        key = (self.analysis.position, self.hero.id)
        if (known := self.analysis.mind.recent.get(key)) is None:
            known = self.analysis.mind.recent[key] = best_few(self.ideas(), _KEPT)
        found: list[Candidate] = known
        return found

    def ideas(self) -> list[Candidate]:
        hero, state = self.hero, self.state
        home = hero.area
        deeds = [*self._deeds(Trip(home)), *inventory.handlings(self.analysis, hero)]
        away: list[Candidate] = []
        for trip in trips(self.analysis, hero):
            away += self._flights(trip)
            if not trip.commands:
                continue
            closer = self.pull * (self.field[home] - self.field[trip.area]) + self._sights(trip)
            away.append(self._idea(trip, closer, None))
            if (
                not trip.final
                and (trip.gems < self.reserve or hero.kit.actions)
                and closer > -4
                and self._has_work(trip)
            ):
                with arrived(state, hero, trip):
                    there = list(self._deeds(trip))
                away += [self._idea(trip, closer, option) for option in there]
        if movement.can_struggle(state, hero):
            struggle = (make_command("struggle", hero.id),)
            deeds.append(Option(struggle, 0, 2.0, "struggle free of the web"))
        here = [self._idea(Trip(home), 0.0, option) for option in deeds]
        if not (hero.walked or hero.bought):
            # Acting before the first step keeps the free movement, so do that first.
            walks = [idea.gain for idea in away if idea.option is None or not idea.trip.gems]
            walk = min(max([0.0, *walks]), 4.0)
            here = [i._replace(gain=i.gain + walk) if i.gain > SLIGHT else i for i in here]
        return here + away

    def _has_work(self, trip: Trip) -> bool:
        """Whether there could be anything to do there. Most areas are not worth standing in."""
        state, hero, area = self.state, self.hero, trip.area
        if state.tokens or state.terrain.locks or hero.kit.actions or self.analysis.needs.steps:
            return True
        if area in state.chests or any(where == area for where, _ in state.floor):
            return True
        if hero.sheet.spells and trip.gems < 2:
            return True
        afar = hero.kit.missiles or any(item.explodes for item in hero.kit.items)
        near = (area, *state.terrain.adjoining(area), *(state.terrain.sight(area) if afar else ()))
        foes, breakables = self.analysis.foes, self.analysis.breakables
        return any(foe.area in near for foe in foes) or not breakables.isdisjoint(near)

    def _idea(self, trip: Trip, progress: float, option: Option | None) -> Candidate:
        gems = min(self.reserve, trip.gems + (option.gems if option else 0))
        risk = self.danger.exposure(self.hero, trip.area, self.reserve - gems) - self.exposure
        cost = self.thrift * self.prices[gems] + risk
        gain = (
            progress
            + (option.benefit * (_CASTING if option.spell else 1.0) if option else 0.0)
            - _BUYING * trip.gems
            - trip.fall
            - trip.toll * max(1.0, self.pull) / 2
            - cost
        )
        purpose = self.tour.purpose if progress > 0 else "get out of danger"
        # A step aside must be worth making, or a hero would pace to and fro.
        gain -= 0.25 * (option is None and progress <= 0) + 0.01 * trip.points
        return Candidate(
            gain, cost, trip, option, purpose, self.prices[gems] - self.prices[trip.gems]
        )

    def _sights(self, trip: Trip) -> float:
        """What merely getting there achieves."""
        for errand in self.analysis.needs.errands():
            if errand.verb in ("visit", "stand") and errand.work and trip.area in errand.areas:
                return 2 * LOOK * (not errand.doers or self.hero.id in errand.doers)
        return 0.0

    def _deeds(self, trip: Trip) -> Iterator[Option]:
        analysis, hero, state = self.analysis, self.hero, self.state
        at_home = not trip.commands
        if hero.kit.actions or analysis.needs.steps or (hero.sheet.spells and trip.gems < 2):
            yield from abilities.options(analysis, self.danger, hero, at_home)
        if not state.purses[hero.id].reserve:
            return
        yield from attacks.attacks(analysis, self.danger, hero, trip.gems)
        yield from manipulation.attempts(analysis, hero)
        if at_home or not state.spendable(hero, w.MANIPULATION):
            return
        for area, item in state.floor:
            if area == hero.area and can_carry(state, hero, item):
                wanted = inventory.fetching(analysis, hero, item)
                benefit = wanted or inventory.improves(analysis, hero, item) - 0.5
                if benefit > 0 and (wanted or item not in analysis.needs.kept):
                    take = make_command("take", hero.id, item)
                    yield Option((take,), 1, benefit, f"take {state.name(item)}")

    def _flights(self, trip: Trip) -> list[Candidate]:
        hero, state = self.hero, self.state
        if trip.area not in state.defs.exits or trip.final or (trip.commands and not trip.points):
            return []
        ready = self.tour.role == "leave"
        dying = state.life(hero) <= _AT_DEATHS_DOOR and self.analysis.is_vital(hero)
        if not (ready or dying) or movement.is_immobile(state, hero):
            return []
        points = trip.points + movement.flee_cost(state, hero, trip.area)
        free = movement.free_points(state, hero)
        if points > free + movement.buyable_points(state, hero):
            return []
        flee = make_command("flee", hero.id)
        before = self.analysis.after(*trip.commands).state
        if flee not in self.analysis.facts.rules.legal(before):
            return []
        outcome = self.analysis.after(*trip.commands, flee).state.outcome
        if outcome and outcome.winner == w.HEROES:
            gain, text = 2 * VICTORY - 0.01 * points, "flee, which wins"
        elif outcome and outcome.winner is None and self._doomed():
            gain, text = VICTORY / 2 - 0.01 * points, "flee empty-handed rather than die"
        elif ready and not outcome:
            gain = inventory.change(self.analysis, *trip.commands, flee) + self.exposure
            gain += 3 * self.pull - _DESERTION * (not self.analysis.is_vital(hero)) * self._busy()
            gain = max(gain, self.pull * (self.field[hero.area] + 4) * (not self._busy()))
            text = "flee"
        else:
            return []
        return [Candidate(gain, 0.0, trip, Option((flee,), 0, gain, text), "")]

    def _busy(self) -> bool:
        """Whether the others still have use for this hero."""
        quests, state = self.analysis.needs.quests, self.state
        return bool(quests) and state.turn < state.defs.turns - 1 and self.exposure < 4

    def _doomed(self) -> bool:
        power = self.danger.threat(self.hero.area)
        return power >= self.state.life(self.hero) + 0.5 * self.reserve
