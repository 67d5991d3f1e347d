"""Running a special rule or an event, one step at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from game.conan import constants as w
from game.conan.commands import Command, make_command
from game.conan.effects.conditions import holds, picked
from game.conan.effects.secrets import probe, reveal
from game.conan.effects.victory import finish
from game.conan.events import (
    AreaAttacked,
    Counted,
    Placed,
    Recovered,
    Removed,
    RuleRan,
    Said,
    TokenShown,
)
from game.conan.rules.damage import heal, hurt, kill, remove_item
from game.conan.rules.defence import Blow, Defence
from game.conan.rules.doors import remove_door, unlock_door
from game.conan.rules.inventory import acquire, can_carry
from game.conan.rules.movement import transport
from game.conan.rules.river import Marching, Reinforcing, add_tile, nearest_room
from game.conan.rules.rolls import cast_dice
from game.conan.rules.strikes import everyone_in
from game.conan.schema.script import (
    EventSpec,
    Handing,
    Harm,
    Mending,
    Placing,
    Rolling,
    RuleSpec,
    Sending,
    Step,
)
from game.conan.state import Amount, AreaId, AreaIdOrNone, Frame, Model, ModelIdOrNone, State

HERE = "here"


@dataclass(slots=True)
class Script(Frame):
    """A rule or event that has been set off. It waits beneath whatever its steps begin."""

    kind: Literal["rule", "event"]
    number: Amount
    """Which of the scenario's, from 1."""
    them: ModelIdOrNone = ""
    here: AreaIdOrNone = ""
    begun: bool = False
    step: Amount = 0
    action: Amount = 0

    def spec(self, state: State) -> RuleSpec | EventSpec:
        scenario = state.defs.scenario
        return (scenario.rules if self.kind == "rule" else scenario.overlord.events)[
            self.number - 1
        ]

    def title(self, state: State) -> str:
        return self.spec(state).name or f"{self.kind} {self.number}"

    def advance(self, state: State) -> None:
        spec = self.spec(state)
        steps: list[Step] = [spec, *spec.do] if isinstance(spec, EventSpec) else spec.do
        if not (self.begun or self._begin(state, spec)) or self.step >= len(steps):
            state.stack.pop()
            return
        step = steps[self.step]
        actions = step.actions if self.action or holds(state, step.if_, self.them) else []
        due = actions[self.action : self.action + 1]
        self.action += 1
        if self.action >= len(actions):
            self.step, self.action = self.step + 1, 0
        for name, value in due:
            _ACTIONS[name](state, self, value)

    def _begin(self, state: State, spec: RuleSpec | EventSpec) -> bool:
        """Decided only now, so that a rule sees what the rules before it did."""
        key = f"{self.kind}-{self.number}"
        if key in state.spent_rules or not holds(state, spec.if_, self.them):
            return False
        if isinstance(spec, RuleSpec):
            for places in (spec.when.enters, spec.when.opens_chest, spec.when.at):
                if places and not any(self._is_here(state, place) for place in places):
                    return False
            state.events.append(RuleRan(self.number))
        if spec.once:
            state.spent_rules += (key,)
        self.begun = True
        return True

    def _is_here(self, state: State, place: str) -> bool:
        return probe(state, place, self.here) if place in state.secrets else place == self.here

    def area(self, state: State, place: str) -> str:
        if place in state.secrets:
            return reveal(state, place)
        return self.here if place == HERE and HERE not in state.defs.board.areas else place

    def models(self, state: State, *who: str) -> list[Model]:
        return [model for model in picked(state, who, self.them) if model.area]


@dataclass(slots=True)
class AreaChoice(Frame):
    answers = ("choose",)

    areas: tuple[AreaId, ...]
    purpose: str

    def advance(self, state: State) -> str:
        return w.OVERLORD

    def options(self, state: State) -> list[Command]:
        return [make_command("choose", area) for area in self.areas]

    def prompt(self, state: State) -> str:
        return f"Choose an area for {self.purpose}"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        if isinstance(script := state.stack[-1], Script):
            script.here = command.area


def set_counter(state: State, counter: str, value: int) -> None:
    spec = state.defs.scenario.counters[counter]
    value = max(spec.min, min(spec.max, value))
    if value != state.counters[counter]:
        state.counters = {**state.counters, counter: value}
        state.events.append(Counted(counter, value))


def put_down(state: State, item: str, area: str) -> None:
    state.floor += ((area, item),)
    state.events.append(Placed(item, area))


def _choose(state: State, script: Script, areas: list[str]) -> None:
    choices = tuple(dict.fromkeys(areas))
    state.stack.append(AreaChoice(choices, script.title(state)))


def _set(state: State, script: Script, values: dict[str, int]) -> None:
    for counter, value in values.items():
        set_counter(state, counter, value)


def _add(state: State, script: Script, amounts: dict[str, int]) -> None:
    for counter, amount in amounts.items():
        set_counter(state, counter, state.counters[counter] + amount)


def _roll(state: State, script: Script, rolling: Rolling) -> None:
    faces = cast_dice(state, None, state.defs.pool(rolling.dice), "rule")
    set_counter(state, rolling.into, sum(faces))


def _show(state: State, script: Script, token: str) -> None:
    if token not in state.tokens:
        state.tokens += (token,)
        state.events.append(TokenShown(token))


def _kill(state: State, script: Script, who: str) -> None:
    for model in script.models(state, who):
        kill(state, model)


def _place(state: State, script: Script, placing: Placing) -> None:
    if area := script.area(state, placing.at):
        put_down(state, placing.item, area)


def _give(state: State, script: Script, handing: Handing) -> None:
    for model in script.models(state, handing.who):
        if model.sheet.hero and can_carry(state, model, handing.item):
            acquire(state, model, handing.item)
        else:
            put_down(state, handing.item, model.area)


def _remove(state: State, script: Script, thing: str) -> None:
    state.tokens = tuple(token for token in state.tokens if token != thing)
    remove_item(state, thing)
    state.events.append(Removed(thing))


def _move(state: State, script: Script, sending: Sending) -> None:
    goal = script.area(state, sending.to)
    for model in script.models(state, sending.who):
        area = nearest_room(state, model, goal) if goal not in ("", model.area) else ""
        if area not in ("", model.area):
            transport(state, model, area, "teleport")


def _heal(state: State, script: Script, mending: Mending) -> None:
    for model in script.models(state, mending.who):
        heal(state, model, mending.amount)


def _damage(state: State, script: Script, harm: Harm) -> None:
    places = harm.at or ([] if harm.who else [HERE])
    areas = list(dict.fromkeys(filter(None, (script.area(state, place) for place in places))))
    if harm.who:
        victims = [m.id for m in script.models(state, *harm.who) if not places or m.area in areas]
    else:
        victims = [victim for area in areas for victim in everyone_in(state, area)]
    state.events += [AreaAttacked(None, area, None) for area in areas]
    if not victims:
        return
    power = harm.amount + sum(cast_dice(state, None, state.defs.pool(harm.dice), "attack"))
    if harm.defended:
        state.stack += [
            Defence(Blow("", w.AREA, ""), victim, power) for victim in reversed(victims)
        ]
    else:
        for victim in victims:
            hurt(state, victim, power, w.OVERLORD)


def _recover(state: State, script: Script, gems: int) -> None:
    state.events.append(Recovered(w.OVERLORD, state.purses[w.OVERLORD].recover(gems)))


def _recovery(state: State, script: Script, gems: int) -> None:
    state.recovery = gems


_ACTIONS: dict[str, Callable[[State, Script, Any], object]] = {
    "say": lambda state, script, text: state.events.append(Said(text)),
    "choose": _choose,
    "reveal": lambda state, script, secret: reveal(state, secret),
    "set": _set,
    "add": _add,
    "roll": _roll,
    "show": _show,
    "place": _place,
    "give": _give,
    "remove": _remove,
    "unlock": lambda state, script, door: unlock_door(state, door, None),
    "open": lambda state, script, door: remove_door(state, door, None),
    "move": _move,
    "heal": _heal,
    "damage": _damage,
    "kill": _kill,
    "recover": _recover,
    "recovery": _recovery,
    "add_tile": lambda state, script, tile: add_tile(state, tile),
    "reinforce": lambda state, script, points: state.stack.append(Reinforcing(points)),
    "march": lambda state, script, group: state.stack.append(Marching(group)),
    "win": lambda state, script, winner: finish(
        state, winner, script.spec(state).name or "A special rule decided it"
    ),
}
