"""What a card does to the models that it picks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from game.core.names import counted
from game.core.schema import Positive, Slugged
from game.hellboy.definitions import Definitions
from game.hellboy.language import LANGUAGE, Who
from game.hellboy.rules import damage, enemies, inventory, placement, rest, tracks
from game.hellboy.rules.targeting import SELF, by_priority, picked_agents, picked_enemies
from game.hellboy.schema.field_types import Bonus, ItemName
from game.hellboy.state import Agent, Model, State
from game.script.scope import Scope
from game.script.selectors import Selector
from game.script.values import Number, evaluate, in_words, quantity, valued
from game.script.verbs import Effect, Fact

Change = Annotated[Number, valued(-99, 99)]
Some = Annotated[Number, valued(1)]
Direction = Annotated[Literal["toward", "away"], Slugged]
WAYS = {"toward": "toward", "away": "away from"}


def whom(defs: Definitions, who: Selector, only_one: bool) -> str:
    words = who.describe(defs)
    return words.replace("each", "the" if "nearest" in words else "one") if only_one else words


def shift(amount: Number, defs: Definitions, up: str, down: str) -> str:
    if isinstance(amount, int) and amount < 0:
        return f"{down} by {-amount}"
    return f"{up} by {in_words(amount, defs)}"


class OnAgents(Effect[State, Scope]):
    """With ``only_one``, target priority picks one of those who qualify."""

    __slots__ = ()
    who: Selector
    only_one: bool

    def chosen(self, state: State, scope: Scope) -> list[Agent]:
        agents = picked_agents(state, self.who, scope)
        return [by_priority(state, agents)] if self.only_one and agents else agents

    def whom(self, defs: Definitions) -> str:
        return whom(defs, self.who, self.only_one)

    def changes(self) -> list[Fact]:
        return [Fact(self.word, name) for name in self.who.names]

    def faults(self, compiler: Any) -> Iterator[str]:
        if self.who.members.intersection(compiler.groups["enemies"]):
            yield 'only "hurt" and "heal" can be done to the boss or a minion'

    def ignores(self, compiler: Any) -> Iterator[tuple[str, str]]:
        agents = self.who.roles or self.who.members.intersection(compiler.groups["agents"])
        if self.only_one and not agents:
            yield "only-one", "target priority picks only among agents"


@dataclass(frozen=True, slots=True)
class OnLife(OnAgents):
    """It may pick enemies too."""

    amount: Some
    who: Who = SELF
    only_one: bool = False

    def models(self, state: State, scope: Scope) -> list[Model]:
        return [*self.chosen(state, scope), *picked_enemies(state, self.who, scope)]

    def changes(self) -> list[Fact]:
        return [Fact("life", name) for name in self.who.names]

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from ()


@LANGUAGE.effect("hurt")
@dataclass(frozen=True, slots=True)
class Hurt(OnLife):
    """Damage that allows no Defence test."""

    def run(self, state: State, scope: Scope) -> None:
        amount = quantity(self.amount, state, scope)
        for model in self.models(state, scope):
            damage.hurt(state, model, amount)

    def describe(self, names: Definitions) -> str:
        return f"{self.whom(names)} takes {in_words(self.amount, names)} damage"


@LANGUAGE.effect("heal")
@dataclass(frozen=True, slots=True)
class Heal(OnLife):
    """Undo damage."""

    def run(self, state: State, scope: Scope) -> None:
        amount = quantity(self.amount, state, scope)
        for model in self.models(state, scope):
            damage.heal(state, model, amount)

    def describe(self, names: Definitions) -> str:
        return f"{self.whom(names)} heals {in_words(self.amount, names)}"


@LANGUAGE.effect("revive")
@dataclass(frozen=True, slots=True)
class Revive(Effect[State, Scope]):
    """Every knocked-out agent gets up, as when the team Takes Time."""

    def run(self, state: State, scope: Scope) -> None:
        for agent in state.agents.values():
            rest.revive(state, agent)
        placement.wake_boss(state)

    def describe(self, names: Definitions) -> str:
        return "knocked-out agents get up"

    def changes(self) -> list[Fact]:
        return [Fact("life", "agents")]


@LANGUAGE.effect("attack")
@dataclass(frozen=True, slots=True)
class Attack(OnAgents):
    """The boss's attack of that kind, or an attack of that value."""

    kind: Annotated[Literal["melee", "ranged"], Slugged] | Positive
    who: Who = SELF
    only_one: bool = False
    bonus: Bonus = 0

    def run(self, state: State, scope: Scope) -> None:
        if isinstance(self.kind, int) or state.boss:
            state.push(*(self._blow(state, agent.id) for agent in self.chosen(state, scope)))

    def _blow(self, state: State, agent: str) -> enemies.IncomingAttack:
        if isinstance(self.kind, int):
            return enemies.IncomingAttack(agent, "", "card", max(0, self.kind + self.bonus))
        boss = state.enemies[state.boss or ""]
        value = enemies.strength(state, boss, self.kind, (agent,)) + self.bonus
        return enemies.IncomingAttack(agent, boss.id, self.kind, max(0, value))

    def describe(self, names: Definitions) -> str:
        if isinstance(self.kind, int):
            return f"{self.whom(names)} faces an attack of {self.kind + self.bonus}"
        bonus = f" at {self.bonus:+}" if self.bonus else ""
        return f"the boss makes a {self.kind.title()} Attack{bonus} on {self.whom(names)}"

    def changes(self) -> list[Fact]:
        return [Fact("life", name) for name in self.who.names]


@LANGUAGE.effect("push")
@dataclass(frozen=True, slots=True)
class Push(OnAgents):
    """Agents move an area toward or from the boss."""

    way: Direction
    who: Who = SELF
    only_one: bool = False

    def run(self, state: State, scope: Scope) -> None:
        if not state.boss:
            return
        ways, boss = state.ways, state.enemies[state.boss]
        sign, via = (1, "hurled") if self.way == "away" else (-1, "dragged")
        for agent in self.chosen(state, scope):
            roomy = [area for area in ways.adjacent[agent.area] if state.space(area) > 0]
            area = max([agent.area, *roomy], key=lambda area: sign * ways.between(boss.area, area))
            placement.shift(state, agent, area, via)

    def describe(self, names: Definitions) -> str:
        return f"{self.whom(names)} is moved one area {WAYS[self.way]} the boss"


@LANGUAGE.effect("track")
@dataclass(frozen=True, slots=True)
class MoveTrack(OnAgents):
    """Move an agent's own track."""

    amount: Change
    who: Who = SELF
    only_one: bool = False

    def run(self, state: State, scope: Scope) -> None:
        for agent in self.chosen(state, scope):
            tracks.move_track(state, agent, evaluate(self.amount, state, scope))

    def describe(self, names: Definitions) -> str:
        return f"the track of {self.whom(names)} {shift(self.amount, names, 'rises', 'falls')}"


@LANGUAGE.effect("cubes")
@dataclass(frozen=True, slots=True)
class ChangeCubes(OnAgents):
    """Give cubes, or take them away."""

    amount: Change
    who: Who = SELF
    only_one: bool = False

    def run(self, state: State, scope: Scope) -> None:
        for agent in self.chosen(state, scope):
            if (amount := evaluate(self.amount, state, scope)) < 0:
                tracks.lose_cubes(state, agent, -amount)
            else:
                tracks.change_cubes(state, agent, amount)

    def describe(self, names: Definitions) -> str:
        if not isinstance(self.amount, int):
            return f"{self.whom(names)} regains cubes equal to {self.amount.describe(names)}"
        change = "regains" if self.amount >= 0 else "loses"
        return f"{self.whom(names)} {change} {counted(abs(self.amount), 'cube')}"


@LANGUAGE.effect("unload")
@dataclass(frozen=True, slots=True)
class Unload(OnAgents):
    """Their guns run empty."""

    who: Who
    only_one: bool = False

    def run(self, state: State, scope: Scope) -> None:
        for agent in self.chosen(state, scope):
            for gun in inventory.guns(state, agent):
                inventory.empty(state, agent, gun)

    def describe(self, names: Definitions) -> str:
        return f"the guns of {self.whom(names)} run empty"


@LANGUAGE.effect("give")
@dataclass(frozen=True, slots=True)
class Give(OnAgents):
    """An item, unless someone has it already."""

    item: ItemName
    who: Who = SELF
    only_one: bool = False

    def run(self, state: State, scope: Scope) -> None:
        for agent in self.chosen(state, scope):
            inventory.find(state, agent, self.item)

    def describe(self, names: Definitions) -> str:
        return f"{self.whom(names)} finds the {names.gear_name(self.item)}"

    def changes(self) -> list[Fact]:
        return [Fact("item", self.item)]
