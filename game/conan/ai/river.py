"""Plans for the Overlord's own choices: tiles, dredging, reinforcements and secrets."""

from functools import cached_property

from game.conan import constants as w
from game.conan.ai import units
from game.conan.ai.analysis import Analysis
from game.conan.ai.appraisal import appraise
from game.conan.ai.candidates import SLIGHT
from game.conan.ai.evaluation import VICTORY
from game.conan.ai.positioning import Positioning
from game.conan.commands import END, Command, make_command
from game.conan.rules.activation import DREDGING_GEMS
from game.conan.rules.orders import able
from game.conan.rules.river import place_of, tile_price
from game.conan.rules.turns import OverlordsTurn
from game.core.names import counted
from game.core.tactics import Plan
from game.script.verbs import Fact

_DREDGING = 0.7
"""What a dead tile near the head of the River costs in each turn."""
_DEAR = 0.28
"""For each gem that a tile would no longer cost, if he waited for it."""
_CYCLING = 0.42
"""What it is worth to move a tile up the River."""


class River:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.state = analysis, analysis.state
        self.reserve = self.state.purses[w.OVERLORD].reserve

    @cached_property
    def positioning(self) -> Positioning:
        return Positioning(self.analysis)

    def price(self, gems: int) -> float:
        table = self.analysis.reserves(w.OVERLORD)
        return table[self.reserve] - table[self.reserve - gems]

    def _outlay(self, gems: int, tiles: int) -> float:
        return self.price(gems) + _DEAR * (gems - tiles)

    def turn(self, frame: OverlordsTurn, options: list[Command]) -> list[Plan]:
        river = self.state.river
        found = [Plan((END,), "End the turn, and keep the gems to guard with.", SLIGHT)]
        places = [command.number for command in options if command.verb == "activate"]
        prices = {place: tile_price(self.state, place) for place in places}
        events_last = sorted(places, key=lambda n: river[n - 1] in self.analysis.facts.event_tiles)
        values = {place: self.promise(river[place - 1], prices[place]) for place in events_last}
        for command in options:
            if command.verb == "dredge":
                found.append(self._dredging(command))
            elif first := command.number:
                gain = values[first] - self._outlay(prices[first], 1)
                # Playing a tile brings those behind it nearer.
                gain += _CYCLING * min(2, sum([values[p] > 2 for p in prices if p > first]))
                for second in prices if frame.activations > 1 else ():
                    then = len(river) if second == first else second - (second > first)
                    gems = prices[first] + max(0, then + prices[second] - second)
                    if gems <= self.reserve:
                        both = values[first] + values[second] - self._outlay(gems, 2)
                        gain = max(gain, both)
                name = self.state.name(river[first - 1])
                why = ", to bring better tiles nearer" if values[first] < SLIGHT else ""
                reason = f"Activate {name} for {counted(prices[first], 'gem')}{why}."
                found.append(Plan((command,), reason, gain, self.price(prices[first])))
        return found

    def promise(self, key: str, price: int) -> float:
        """What a tile would achieve."""
        state, tile, known = self.state, self.state.defs.tiles[key], self.analysis.promises
        if tile.unit == w.EVENT or (price and "activates" in state.rulebook.triggers):
            activate = make_command("activate", place_of(state, key))
            return appraise(self.analysis, activate, w.OVERLORD).gain + self.price(price)
        if key not in known:
            models = able(state, [state.models[member] for member in tile.models])
            own = [m for m in models if m.side in (w.OVERLORD, state.defs.sheets[m.id].side)]
            known[key] = units.promise(
                self.analysis, self.positioning, None, own, price, w.OVERLORD
            )
        return known[key]

    def _dredging(self, command: Command) -> Plan:
        state, purse = self.state, self.state.purses[w.OVERLORD]
        position = state.river.index(command.target)
        sheet = state.models[state.defs.tiles[command.target].models[0]].sheet
        reinforces = Fact("reinforcements") in state.defs.changes
        saving = _DREDGING * (state.defs.turns - state.turn + 1) * (position < 2)
        loss = 0.8 + 0.6 * max(0, state.recovery + 5 - (purse.life - DREDGING_GEMS))
        loss += 3.0 * bool(sheet.cost and reinforces) + max(0, DREDGING_GEMS - purse.fatigue)
        gain = saving - loss
        reason = f"Dredge {state.name(command.target)}, to make the tiles behind it cheaper."
        return Plan((command,), reason, gain + VICTORY / 3 if gain > 0 else gain - VICTORY / 3)

    def march(self, command: Command) -> Plan:
        reason = f"March {self.state.name(command.target)}."
        return Plan((command,), reason, self.promise(command.target, 0))

    def reinforcement(self, command: Command) -> Plan:
        if not command.model:
            return Plan((command,), "Go on without any more.", 0.0, answer=True)
        model = self.state.models[command.model]
        gain = 10 + self.analysis.lives(model)[-1] / (model.sheet.cost or 1)
        if not self.analysis.depth:  # In a trial, any place will do.
            gain += self.positioning.appeal(model, command.area, 0)[0]
        reason = f"Bring {model.sheet.name} on at {self.state.defs.label(command.area)}."
        return Plan((command,), reason, max(SLIGHT, gain), answer=True)

    def hiding_place(self, command: Command) -> Plan:
        """Far from the heroes is best, but a choice that could be guessed is no secret."""
        state, area = self.state, (command.area,)
        if not command.area:
            return Plan((command,), "Any will do.", state.chance.below(1000) / 100, answer=True)
        walks = [self.analysis.distances(h).to(area)[h.area] for h in self.analysis.heroes]
        gain = min([*walks, 10.0]) + state.chance.below(1000) / 100
        return Plan((command,), f"Hide it in {state.defs.label(command.area)}.", gain, answer=True)
