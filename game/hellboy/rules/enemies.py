"""The Enemy phase. Enemies never roll: the agent whom they attack does."""

from collections.abc import Callable

from game.core.events import Attacked
from game.hellboy.events import CardDrawn, Recovered
from game.hellboy.frames import Activation, IncomingAttack, SkillTest, SlotTurn
from game.hellboy.rules import decks
from game.hellboy.rules.placement import shift
from game.hellboy.rules.targeting import by_priority, distance_to_agents, nearest_agents
from game.hellboy.schema.effects import SLOTS
from game.hellboy.state import Agent, Enemy, State


def begin_phase(state: State) -> None:
    """The boss acts first, so whatever it summons acts too. Then minions, slots A to D."""
    kinds = list(state.defs.slots.values())
    state.push(*(SlotTurn(slot) for n, slot in enumerate(SLOTS) if kinds[n] not in kinds[:n]))
    if state.boss and not state.dormant and (card := decks.draw_or_reshuffle(state, "behaviour")):
        state.emit(CardDrawn("behaviours", card))
        state.resolve(f"behaviours/{card}/do")


def muster(state: State, frame: SlotTurn) -> None:
    """Minions in an unexplored room wait until it is opened."""
    kind = state.defs.slots[frame.slot]
    minions = [enemy for enemy in state.enemies.values() if enemy.kind == kind]
    state.push(*(Activation(m.id) for m in minions if state.room_of(m) in state.explored))


def activate(state: State, frame: Activation) -> None:
    minion = state.enemies.get(frame.enemy)
    if minion is None:
        return
    if minion.stunned:
        minion.stunned = False
        state.emit(Recovered(minion.id))
        return
    near = state.agents_in(minion.area) or _in_reach(state, minion)
    if not (near := near or nearest_agents(state, minion.area)):
        return
    target = by_priority(state, near)
    _close_in(state, minion, target)
    if minion.area == target.area:
        state.push(blow(state, minion, target, "melee"))
    elif target in _in_reach(state, minion):
        state.push(blow(state, minion, target, "ranged"))


def _in_reach(state: State, minion: Enemy) -> list[Agent]:
    """Whom it could shoot. Whatever is in sight is one area away."""
    card = state.defs.enemies[minion.kind]
    seen = state.ways.adjacent[minion.area] if card.ranged and card.range else ()
    return [agent for agent in state.standing() if agent.area in seen]


def _close_in(state: State, enemy: Enemy, target: Agent, bonus: int = 0) -> None:
    """Walk toward the target. A full area stops it, and a minion stops once it can shoot."""
    distances = state.ways.distances(target.area)
    for _ in range(state.defs.enemies[enemy.kind].move + bonus):
        can_shoot = enemy.id != state.boss and target in _in_reach(state, enemy)
        if can_shoot or not _step(state, enemy, lambda area: -distances[area]):
            return


def _step(state: State, enemy: Enemy, appeal: Callable[[str], int]) -> bool:
    """Move one area, if one with room appeals more than where it is."""
    roomy = [a for a in state.ways.adjacent[enemy.area] if state.space(a) >= state.size(enemy)]
    best = max([enemy.area, *roomy], key=appeal)
    moved = best != enemy.area
    shift(state, enemy, best)
    return moved


def move_boss(state: State, boss: Enemy, direction: str, bonus: int) -> None:
    near = nearest_agents(state, boss.area)
    if direction == "away":
        for _ in range(state.defs.enemies[boss.kind].move + bonus if near else 0):
            _step(state, boss, lambda area: distance_to_agents(state, area))
    elif near and near[0].area != boss.area:
        _close_in(state, boss, by_priority(state, near), bonus)


def strength(state: State, enemy: Enemy, kind: str) -> int:
    """The value of its Melee or Ranged Attack just now."""
    card = state.defs.enemies[enemy.kind]
    value = card.melee + enemy.bonus if kind == "melee" else card.ranged
    if enemy.id == state.boss and state.confrontation:
        return value + state.defs.parts.confrontations[state.confrontation].fury
    return value


def blow(state: State, enemy: Enemy, target: Agent, kind: str, bonus: int = 0) -> IncomingAttack:
    return IncomingAttack(target.id, enemy.id, kind, max(0, strength(state, enemy, kind) + bonus))


def strike(state: State, frame: IncomingAttack) -> None:
    if state.agents[frame.agent].out:
        return
    if frame.enemy:
        state.emit(Attacked(frame.enemy, frame.agent, frame.kind))
    state.push(SkillTest(frame.agent, "defence", "defend", frame.enemy, strength=frame.strength))
