"""Damage, injuries and healing."""

from game.core.events import Damaged, Died
from game.engine.outcomes import Explorer
from game.hellboy.compile import HEROES, OVERLORD
from game.hellboy.events import Healed, Injured, KnockedOut, Withdrew
from game.hellboy.rules.tracks import finish
from game.hellboy.schema.components import SKILLS
from game.hellboy.state import Agent, Deck, Enemy, State


def hurt_agent(state: State, agent: Agent, amount: int, by: str | None = None) -> None:
    """Damage fills the wound slots, then flips them into injuries, then knocks the agent out."""
    amount = min(amount, state.endurance(agent))
    if amount <= 0:
        return
    state.emit(Damaged(agent.id, agent.area, amount, by))
    slots = state.defs.parts.agents[agent.id].slots
    for _ in range(amount):
        if agent.wounds < slots:
            agent.wounds += 1
        elif len(agent.injuries) < slots:
            _injure(state, agent)
        else:
            _knock_out(state, agent, by)


def _injure(state: State, agent: Agent) -> None:
    # No forecast tells which skill, so it need not fork on that.
    skill = state.chance.pick(SKILLS[:1] if isinstance(state.chance, Explorer) else SKILLS)
    agent.injuries += (skill,)
    state.emit(Injured(agent.id, skill))


def _knock_out(state: State, agent: Agent, by: str | None) -> None:
    agent.out = True
    agent.cubes = 0
    state.emit(KnockedOut(agent.id, agent.area, by))
    if not state.standing():
        finish(state, OVERLORD, "Every agent is knocked out.")


def heal_agent(state: State, agent: Agent, amount: int) -> None:
    if amount := min(amount, agent.damage):
        agent.heal(amount)
        state.emit(Healed(agent.id, agent.area, amount))


def hurt_enemy(state: State, enemy: Enemy, amount: int, by: str | None = None) -> None:
    if amount > 0:
        enemy.damage += amount
        state.emit(Damaged(enemy.id, enemy.area, amount, by))
        if enemy.damage >= state.health(enemy):
            remove_enemy(state, enemy, by)


def heal_enemy(state: State, enemy: Enemy, amount: int) -> None:
    if amount := min(amount, enemy.damage):
        enemy.damage -= amount
        state.emit(Healed(enemy.id, enemy.area, amount))


def remove_enemy(state: State, enemy: Enemy, by: str | None = None) -> None:
    """A threat's boss takes its card with it. Killing the Confrontation's boss wins the case."""
    del state.enemies[enemy.id]
    if enemy.id != state.boss:
        state.emit(Died(enemy.id, enemy.area, by))
        return
    state.boss = None
    state.decks["behaviour"] = Deck()
    if state.threat:
        state.threat = None
        state.dormant = False
        state.emit(Withdrew(enemy.id, enemy.area, by))
    else:
        state.emit(Died(enemy.id, enemy.area, by))
        finish(state, HEROES, f"{state.defs.name(enemy.id)} is defeated.")
