"""Who could reach and hit a hero in the Overlord's next turn.

Each model is weighed by itself, with everyone else standing still. Reinforcements are not counted.
A plan is sketched from the model's routes and then played out, so a scenario's rules count.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, Command, make_command
from game.conan.queries.decision import Decision, TileChoice, UnitActions, decision
from game.conan.queries.odds import attack_of, power_odds
from game.conan.queries.previews import Preview
from game.conan.queries.routes import routes
from game.conan.state import State
from game.core import commands as core
from game.core.events import Moved
from game.core.odds import mean
from game.core.ruleset import Ruleset


class Threat(NamedTuple):
    model: str
    gems: int
    """The least that it costs: activations, movement and spells."""
    wounds: float
    """Expected, with no guard."""
    twice: bool
    """Whether it takes both activations."""
    target: str
    death: float


class Threats(NamedTuple):
    reserve: int
    """The gems that the attackers' turn would start with."""
    found: list[Threat]


class _Plan(NamedTuple):
    gems: int
    commands: tuple[Command, ...]
    twice: bool = False

    def then(self, gems: int, *commands: Command) -> "_Plan":
        return _Plan(self.gems + gems, (*self.commands, *commands), self.twice)


def threats(rules: Ruleset[State], state: State, hero: str) -> Threats:
    """As the heroes can foresee them, if they do nothing more; the cheapest first."""
    turn = next_turn(rules, state, TileChoice, w.HEROES)
    if turn is None:
        return Threats(0, [])
    search, found = _Search(rules, turn, hero), dict[str, Threat]()
    for opening, active in search.activations() if turn.models[hero].area else ():
        asked = decision(active)
        assert isinstance(asked, UnitActions)
        models = [key for key in asked.models if key not in found and active.models[key].area]
        found |= {threat.model: threat for threat in search.threats(opening, active, models)}
    cheapest = sorted(found.values(), key=lambda threat: (threat.gems, -threat.wounds))
    return Threats(turn.purses[w.OVERLORD].reserve, cheapest)


def next_turn(
    rules: Ruleset[State], state: State, opening: type[Decision], seat: str
) -> State | None:
    """The likeliest start of the next turn that opens so, unless the game ends first."""

    def passing(now: State, legal: Sequence[core.Command]) -> core.Command | None:
        if isinstance(decision(now), opening) and (now.turn, now.side) != began:
            return None
        usual = (each for each in legal if each in (ACCEPT, END) or each.endswith(w.AGGRESSIVE))
        return next(usual, legal[0])

    began = state.turn, state.side
    return Preview(rules, state, (), passing, seat).completed


class _Search:
    def __init__(self, rules: Ruleset[State], turn: State, hero: str) -> None:
        self.rules, self.turn, self.hero = rules, turn, hero
        self._played: dict[tuple[Command, ...], Preview] = {}

    def activations(self) -> list[tuple[_Plan, State]]:
        """Each way to set models going, by their tile or through an event; the cheapest first."""
        found = []
        plans: list[tuple[Command, ...]]
        plans = [(each,) for each in self._legal(self.turn) if each.verb == "activate"]
        while plans:
            commands = plans.pop(0)
            preview = self._play(commands)
            if (state := preview.completed) is None:
                continue
            if isinstance(decision(state), UnitActions):
                found.append((_Plan(preview.price(w.OVERLORD), commands), state))
            else:
                onward = [each for each in self._legal(state) if each.verb in ("event", "march")]
                passed = [each for offer in preview.declined for each in offer.options]
                onward += [each for each in passed if each.verb == "command"]
                plans += [(*commands, each) for each in onward if each not in commands]
        return sorted(found, key=lambda each: each[0].gems)

    def threats(self, opening: _Plan, active: State, models: list[str]) -> Iterator[Threat]:
        price = len(active.river)
        repeat = (*opening.commands, END, make_command("activate", price))
        for key in models:
            threat = self._threat(key, opening, active, None)
            if threat is None or threat.gems > opening.gems + price:
                threat = self._threat(key, opening, active, self._play(repeat).completed)
            if threat:
                yield threat

    def _threat(
        self, key: str, opening: _Plan, active: State, again: State | None
    ) -> Threat | None:
        """The cheapest plan that is likely to be carried through; or else one that may be."""
        traps: set[str] = set()
        found: list[Threat] = []
        long_shot, price = None, 0
        plans = self._attacks(key, self._stands(key, opening, active, again, traps))
        while plans and not (found and plans[0].gems > price):
            plan = plans.pop(0)
            preview = self._play(plan.commands)
            if self.hero in preview.harms:
                harm, gems = preview.harm(self.hero), preview.price(w.OVERLORD)
                threat = Threat(key, gems, mean(harm.wounds), plan.twice, self.hero, harm.death)
                if preview.likeliest.unplayed:
                    long_shot = long_shot or threat
                else:
                    found, price = [*found, threat], plan.gems
                    plans = [each for each in plans if each.commands[-1] != plan.commands[-1]]
            if not found and (trap := _stopped_at(preview, key)) and trap not in traps:
                traps.add(trap)
                plans = self._attacks(key, self._stands(key, opening, active, again, traps))
        return max(found, key=lambda threat: threat.wounds, default=long_shot)

    def _stands(
        self, key: str, opening: _Plan, active: State, again: State | None, traps: set[str]
    ) -> dict[str, tuple[_Plan, State]]:
        """The cheapest plan that ends in each area, and the activation in which it does."""
        first = self._moves(key, opening, active.copy(), active.models[key].area, traps)
        stands = {area: (plan, active) for area, plan in first.items()}
        if again is None or not again.models[key].area:
            return stands
        price, sketch = len(active.river), again.copy()
        for start, plan in first.items():
            second = plan.then(price, END, make_command("activate", price))._replace(twice=True)
            if second.gems <= self.turn.purses[w.OVERLORD].reserve:
                for area, onward in self._moves(key, second, sketch, start, traps).items():
                    if area not in stands or onward.gems < stands[area][0].gems:
                        stands[area] = onward, again
        return stands

    def _moves(
        self, key: str, plan: _Plan, sketch: State, start: str, traps: set[str]
    ) -> dict[str, _Plan]:
        """Within one activation: on foot, or by a spell that is paid for by the area."""
        model = self._suppose(sketch, key, start, plan).models[key]
        moves = {
            area: plan.then(route.gems(sketch, model), *route.commands)
            for area, route in routes(sketch, model, avoid=traps).items()
        }
        for each in self._legal(sketch) if model.sheet.spells else ():
            area = each.target
            if each.model == key and each.gems and area in sketch.defs.board.areas:
                leap = plan.then(each.gems, each)
                moves[area] = min(moves.get(area, leap), leap, key=lambda move: move.gems)
        return moves

    def _attacks(self, key: str, stands: dict[str, tuple[_Plan, State]]) -> list[_Plan]:
        """What might hurt the hero from each of them: the cheapest first, then the strongest."""
        found, goal = [], self.turn.models[self.hero].area
        beside = self.turn.defs.board.areas[goal].borders
        for area, (plan, active) in stands.items():
            if area not in beside and goal not in active.terrain.sight(area):
                continue
            sketch = self._suppose(active.copy(), key, area, plan)
            aims = (self.hero, goal, "") if area == goal else (self.hero, goal)
            for each in self._legal(sketch):
                harmful = each.verb in ("melee", "shoot", "cast") and not each.gems
                if harmful and each.model == key and each.target in aims:
                    attack = attack_of(sketch, each)
                    power = mean(power_odds(sketch, attack)) if attack else 0
                    cost = sketch.defs.spells[each.spell].cost if each.spell else 0
                    found.append((plan.gems + cost, -power, plan.then(cost, each)))
        return [plan for *_, plan in sorted(found)]

    def _suppose(self, sketch: State, key: str, area: str, plan: _Plan) -> State:
        """Put a model where a plan leaves it, with the gems that are then left."""
        sketch.place(sketch.models[key], area)
        sketch.purses[w.OVERLORD].reserve = max(0, self.turn.purses[w.OVERLORD].reserve - plan.gems)
        return sketch

    def _legal(self, state: State) -> Sequence[Command]:
        return cast(Sequence[Command], self.rules.legal(state))

    def _play(self, commands: tuple[Command, ...]) -> Preview:
        if commands not in self._played:
            self._played[commands] = Preview(self.rules, self.turn, commands, seat=w.HEROES)
        return self._played[commands]


def _stopped_at(preview: Preview, key: str) -> str:
    """The last area that a model walked into, if its plan went no further."""
    branch = preview.likeliest
    steps = {each.area for each in preview.commands if each.verb == "move"}
    entered = [
        each.area
        for each in branch.events
        if isinstance(each, Moved) and each.model == key and each.area in steps
    ]
    return entered[-1] if entered and branch.unplayed else ""
