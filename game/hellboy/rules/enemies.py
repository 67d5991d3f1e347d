"""The Enemy phase. Enemies never roll: the agent whom they attack does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from game.core.events import Attacked
from game.core.references import refers
from game.engine.records import Amount
from game.hellboy.constants import SLOTS
from game.hellboy.events import CardDrawn, Recovered
from game.hellboy.rules import decks
from game.hellboy.rules.placement import shift
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.rules.targeting import by_priority, distance_to_agents, nearest_agents
from game.hellboy.state import Agent, AgentId, Enemy, EnemyId, Frame, State


def begin_phase(state: State) -> None:
    """The boss acts first, so whatever it summons acts too. Then minions, slots A to D."""
    kinds = list(state.defs.slots.values())
    state.push(*(SlotTurn(slot) for n, slot in enumerate(SLOTS) if kinds[n] not in kinds[:n]))
    if state.boss and not state.dormant and (card := _next_behaviour(state)):
        state.emit(CardDrawn("behaviours", card))
        state.resolve(state.defs.parts.behaviours[card].do)


def _next_behaviour(state: State) -> str | None:
    card, state.foretold = state.foretold, None
    if card and card in state.decks["behaviour"].cards:
        return decks.draw_named(state, "behaviour", card)
    return decks.draw_or_reshuffle(state, "behaviour")


@dataclass(slots=True)
class SlotTurn(Frame):
    """The minions of one slot are about to act. Those in an unexplored room wait."""

    tag = "muster"

    slot: str

    def advance(self, state: State) -> None:
        state.stack.pop()
        kind = state.defs.slots[self.slot]
        minions = [enemy for enemy in state.enemies.values() if enemy.kind == kind]
        state.push(*(Activation(m.id) for m in minions if state.room_of(m) in state.explored))

    def fits(self, state: State) -> bool:
        return self.slot in SLOTS


@dataclass(slots=True)
class Activation(Frame):
    tag = "activation"

    enemy: EnemyId

    def advance(self, state: State) -> None:
        state.stack.pop()
        if minion := state.enemies.get(self.enemy):
            _activate(state, minion)


@dataclass(slots=True)
class IncomingAttack(Frame):
    tag = "blow"

    agent: AgentId
    enemy: Annotated[str, refers("enemy")]
    """Empty when a card attacks."""
    kind: str
    strength: Amount

    def advance(self, state: State) -> None:
        state.stack.pop()
        if state.agents[self.agent].out:
            return
        if self.enemy:
            state.emit(Attacked(self.enemy, self.agent, self.kind))
        state.push(SkillTest(self.agent, "defence", "defend", self.enemy, strength=self.strength))


def _activate(state: State, minion: Enemy) -> None:
    if minion.stunned:
        minion.stunned = False
        state.emit(Recovered(minion.id))
        return
    near = state.agents_in(minion.area) or _in_reach(state, minion)
    if not (near := near or nearest_agents(state, minion.area)):
        return
    target = by_priority(state, near)
    _close_in(state, minion, target)
    if minion.area == target.area or target in _in_reach(state, minion):
        kind = "melee" if minion.area == target.area else "ranged"
        value = strength(state, minion, kind, (target.id,))
        state.push(IncomingAttack(target.id, minion.id, kind, value))


def _in_reach(state: State, minion: Enemy) -> list[Agent]:
    """Whom it could shoot. Whatever is in sight is one area away."""
    if not (state.value(minion, "ranged") and state.value(minion, "range")):
        return []
    seen = state.ways.adjacent[minion.area]
    return [agent for agent in state.standing() if agent.area in seen]


def _close_in(state: State, enemy: Enemy, target: Agent, bonus: int = 0) -> None:
    """Walk toward the target. A full area stops it, and a minion stops once it can shoot."""
    distances = state.ways.distances(target.area)
    for _ in range(state.value(enemy, "move") + bonus):
        can_shoot = enemy.id != state.boss and target in _in_reach(state, enemy)
        if can_shoot or not _step(state, enemy, lambda area: -distances[area]):
            return


def _step(state: State, enemy: Enemy, appeal: Callable[[str], int]) -> bool:
    """Move one area, if one with room appeals more than where it is."""
    roomy = [a for a in state.ways.adjacent[enemy.area] if state.space(a) >= state.size(enemy)]
    return shift(state, enemy, max([enemy.area, *roomy], key=appeal))


def move_boss(state: State, boss: Enemy, direction: str, bonus: int) -> None:
    near = nearest_agents(state, boss.area)
    if direction == "away":
        for _ in range(state.value(boss, "move") + bonus if near else 0):
            if not _step(state, boss, lambda area: distance_to_agents(state, area)):
                return
    elif near and near[0].area != boss.area:
        _close_in(state, boss, by_priority(state, near), bonus)


def strength(state: State, enemy: Enemy, kind: str, against: tuple[str, ...] = ()) -> int:
    """The value of its Melee or Ranged Attack just now."""
    value = state.value(enemy, kind, against=against)
    return max(0, value + (enemy.bonus if kind == "melee" else 0))
