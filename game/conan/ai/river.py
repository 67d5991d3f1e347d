"""Plans for the Overlord's own choices: tiles, dredging, events, reinforcements and secrets."""

from collections.abc import Sequence

from game.conan import constants as w
from game.conan.ai import attack_value, units
from game.conan.ai.analysis import Analysis
from game.conan.ai.candidates import SLIGHT
from game.conan.ai.danger import Ground
from game.conan.ai.evaluation import VICTORY
from game.conan.commands import END, Command
from game.conan.effects import counters, item_placement, life, movement, story
from game.conan.effects.choices import Choose
from game.conan.effects.command import GiveOrders
from game.conan.effects.field_types import Effect, present
from game.conan.effects.gems import Recover, SetRecovery
from game.conan.effects.reinforcements import Reinforce, Spawn
from game.conan.effects.river import AddTile, March
from game.conan.rules.activation import DREDGING_GEMS, acting_refusal
from game.conan.rules.river import open_events, tile_price
from game.conan.rules.turns import OverlordsTurn
from game.conan.scope import Blow, Scope, Script
from game.core.names import counted
from game.core.odds import shifted, totals
from game.core.tactics import Plan
from game.script.effects import Do, Step
from game.script.values import quantity
from game.script.verbs import Fact

_CYCLING = 0.32
"""What it is worth to move a tile up the River."""
_RETURN = 0.8
_UNREAD_STEP = 0.4


class River:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.state = analysis, analysis.state
        self.ground = Ground(analysis)
        self.reserve = self.state.purses[w.OVERLORD].reserve
        self._promises: dict[str, float] = {}

    def price(self, gems: int) -> float:
        table = self.analysis.reserves(w.OVERLORD)
        return table[self.reserve] - table[self.reserve - gems]

    def turn(self, frame: OverlordsTurn, options: list[Command]) -> list[Plan]:
        river = self.state.river
        found = [Plan((END,), "End the turn, and keep the gems to guard with.", SLIGHT)]
        places = [command.number for command in options if command.verb == "activate"]
        prices = {place: tile_price(self.state, place) for place in places}
        values = {place: self.promise(river[place - 1], prices[place]) for place in places}
        for command in options:
            if command.verb == "dredge":
                found.append(self._dredging(command))
            elif first := command.number:
                gain = values[first] - self.price(prices[first])
                # Playing a tile brings those behind it nearer.
                gain += _CYCLING * min(2, sum([values[p] > 2 for p in prices if p > first]))
                for second in prices if frame.activations > 1 else ():
                    then = len(river) if second == first else second - (second > first)
                    gems = prices[first] + max(0, then + prices[second] - second)
                    if gems <= self.reserve:
                        both = values[first] + 0.9 * values[second] - self.price(gems)
                        gain = max(gain, both)
                name = self.state.name(river[first - 1])
                why = ", to bring better tiles nearer" if values[first] < SLIGHT else ""
                reason = f"Activate {name} for {counted(prices[first], 'gem')}{why}."
                found.append(Plan((command,), reason, gain, self.price(prices[first])))
        return found

    def promise(self, key: str, price: int) -> float:
        """What a tile would achieve."""
        if key not in self._promises:
            state, tile = self.state, self.state.defs.tiles[key]
            if tile.unit == w.EVENT:
                purse = state.purses[w.OVERLORD]
                paid = purse.tire(price)
                value = max(map(River(self.analysis).event, open_events(state, key)), default=0.0)
                purse.recover(paid)
            else:
                models = [state.models[member] for member in tile.models]
                own = [model for model in models if not acting_refusal(state, model, w.OVERLORD)]
                value = units.promise(self.analysis, self.ground, None, own, price) if own else 0.0
            self._promises[key] = value
        return self._promises[key]

    def _dredging(self, command: Command) -> Plan:
        state, purse = self.state, self.state.purses[w.OVERLORD]
        position = state.river.index(command.target)
        sheet = state.models[state.defs.tiles[command.target].models[0]].sheet
        reinforces = Fact("reinforcements") in state.defs.changes
        saving = 0.5 * (state.defs.turns - state.turn + 1) * (position < 2)
        loss = 0.8 + 0.6 * max(0, state.recovery + 5 - (purse.life - DREDGING_GEMS))
        loss += 3.0 * bool(sheet.cost and reinforces) + max(0, DREDGING_GEMS - purse.fatigue)
        gain = saving - loss
        reason = f"Dredge {state.name(command.target)}, to make the tiles behind it cheaper."
        return Plan((command,), reason, gain + VICTORY / 3 if gain > 0 else gain - VICTORY / 3)

    def event(self, number: int) -> float:
        return self._steps(self.state.defs.events[number - 1].block.steps, "")

    def _steps(self, steps: Sequence[Step], here: str) -> float:
        total, scope = 0.0, Scope(here=here)
        for index, step in enumerate(steps):
            if step.condition and not step.condition.holds(self.state, scope):
                continue
            for effect in step.effects:
                if isinstance(effect, Choose) and effect.areas and not here:
                    return total + max([self._steps(steps[index:], a) for a in effect.areas])
                total += self._effect(effect, scope)
        return total

    def _effect(self, effect: Effect, scope: Scope) -> float:
        state, horizon = self.state, self.analysis.horizon
        match effect:
            case story.Win(winner):
                return VICTORY if winner == w.OVERLORD else -VICTORY
            case Reinforce(points):
                return self._reinforcements(quantity(points, state, scope))
            case March(group):
                tiles = [state.defs.tiles[key] for key in state.river]
                marchers = [tile.id for tile in tiles if group in tile.groups and tile.models]
                return max([self.promise(key, 0) for key in marchers], default=0.0)
            case Recover(amount):
                return 0.6 * min(quantity(amount, state, scope), state.purses[w.OVERLORD].fatigue)
            case AddTile(tile):
                return 0.0 if tile in state.river else 3.0 * horizon
            case counters.AddToCounters() | counters.SetCounters():
                return 0.4 * horizon
            case life.Damage():
                return self._harm(effect, scope)
            case (
                movement.Move()
                | item_placement.PlaceItem()
                | life.Heal()
                | Spawn()
                | GiveOrders()
                | SetRecovery()
            ):
                return _UNREAD_STEP
            case Do(block):
                return self._steps(block.steps, scope.here)
        return 0.0

    def _harm(self, harm: life.Damage, scope: Scope) -> float:
        state = self.state
        powers = shifted(totals(harm.dice), quantity(harm.amount, state, scope))
        areas = [place or scope.here for place in harm.places]
        if harm.who and not areas:
            areas = [model.area for model in present(state, scope, harm.who)]
        blow = Blow("", w.AREA, "")
        struck = [area for area in dict.fromkeys(areas) if state.crowd.get(area)]
        return sum([attack_value.blast(self.analysis, blow, w.OVERLORD, a, powers) for a in struck])

    def _reinforcements(self, points: int) -> float:
        state, value = self.state, 0.0
        for model in state.models.values():
            cost = model.sheet.cost or points + 1
            fallen = model.absence in (w.DEAD, w.WAITING) and model.side == w.OVERLORD
            if fallen and cost <= points and any(t in state.river for t in model.sheet.tiles):
                points -= cost
                value += self.analysis.lives(model)[-1]
        return _RETURN * value

    def choice(self, command: Command) -> Plan:
        """An answer to an event."""
        state, defs = self.state, self.state.defs
        if command.verb == "event":
            reason = f"{defs.event_name(command.number)} does most now."
            return Plan((command,), reason, self.event(command.number))
        if command.verb == "march":
            reason = f"March {state.name(command.target)}."
            return Plan((command,), reason, self.promise(command.target, 0))
        if command.verb == "reinforce":
            model = state.models[command.model]
            gain = self.analysis.lives(model)[-1] / (model.sheet.cost or 1)
            gain += 10 + self.ground.appeal(model, command.area, 0)[0]
            reason = f"Bring back {model.sheet.name} at {defs.label(command.area)}."
            return Plan((command,), reason, max(SLIGHT, gain), answer=True)
        if command.verb == "command":
            return Plan((command,), f"Take command of {state.name(command.model)}.", _UNREAD_STEP)
        if command.verb == "choose":
            script, gain = state.stack[-2], 0.0
            if isinstance(script, Script):
                gain = self._steps(script.block(state).steps, command.area)
            gain = gain if state.seat == w.OVERLORD else -gain
            return Plan((command,), f"Choose {defs.label(command.area)}.", gain)
        if command.verb in ("select", "option"):
            return Plan((command,), "This will do as well as another.", _UNREAD_STEP)
        return Plan((command,), "Go on without any more.", 0.0, answer=True)

    def hiding_place(self, command: Command) -> Plan:
        """Far from the heroes is best, but a choice that could be guessed is no secret."""
        state, area = self.state, (command.area,)
        if not command.area:
            return Plan((command,), "Any will do.", state.chance.below(1000) / 100, answer=True)
        walks = [self.analysis.distances(h).to(area)[h.area] for h in self.analysis.heroes]
        gain = min([*walks, 10.0]) + state.chance.below(1000) / 100
        return Plan((command,), f"Hide it in {state.defs.label(command.area)}.", gain, answer=True)
