"""Damage, injuries, death and healing."""

from dataclasses import dataclass

from game.core.events import Damaged, Died
from game.engine.outcomes import Explorer
from game.engine.proposals import Proposal
from game.hellboy.constants import HEROES, OVERLORD, SKILLS
from game.hellboy.events import Healed, Injured, KnockedOut, Withdrew
from game.hellboy.state import Agent, Deck, Enemy, Model, State
from game.script.scope import Happening, Scope


@dataclass(slots=True)
class Damage(Proposal[State]):
    word = "wounded"
    model: Model
    amount: int
    by: str | None = None

    def happening(self, state: State) -> Happening:
        scope = Scope(self.model.id, self.model.area, self.by or "", self.amount)
        return Happening(self.word, self.model.id, scope)

    def apply(self, state: State) -> None:
        model = self.model
        if isinstance(model, Agent):
            self._wound(state, model)
            return
        model.damage += self.amount
        state.emit(Damaged(model.id, model.area, self.amount, self.by))
        if model.damage >= state.health(model):
            Death(model, self.by).propose(state)

    def _wound(self, state: State, agent: Agent) -> None:
        """Damage fills the wound slots, then flips them into injuries, then knocks out."""
        amount = min(self.amount, state.endurance(agent))
        state.emit(Damaged(agent.id, agent.area, amount, self.by))
        slots = state.defs.parts.agents[agent.id].slots
        for _ in range(amount):
            if agent.wounds < slots:
                agent.wounds += 1
            elif len(agent.injuries) < slots:
                _injure(state, agent)
            else:
                Death(agent, self.by).propose(state)


@dataclass(slots=True)
class Death(Proposal[State]):
    """An agent's is a knock-out."""

    word = "dies"
    model: Model
    by: str | None = None

    def happening(self, state: State) -> Happening:
        scope = Scope(self.model.id, self.model.area, self.by or "")
        return Happening(self.word, self.model.id, scope)

    def apply(self, state: State) -> None:
        model = self.model
        if isinstance(model, Enemy):
            remove_enemy(state, model, self.by)
            return
        model.out, model.cubes = True, 0
        state.emit(KnockedOut(model.id, model.area, self.by))
        if not state.standing():
            state.finish(OVERLORD, "Every agent is knocked out.")

    def avert(self, state: State) -> None:
        """It is left with 1 life, as an agent is already."""
        if isinstance(self.model, Enemy):
            self.model.damage = state.health(self.model) - 1


def hurt(state: State, model: Model, amount: int, by: str | None = None) -> None:
    if amount > 0 and state.area_of(model.id):
        Damage(model, amount, by).propose(state)


def _injure(state: State, agent: Agent) -> None:
    # No forecast tells which skill, so it need not fork on that.
    skill = state.chance.pick(SKILLS[:1] if isinstance(state.chance, Explorer) else SKILLS)
    agent.injuries += (skill,)
    state.emit(Injured(agent.id, skill))


def heal(state: State, model: Model, amount: int) -> None:
    if amount := min(amount, model.damage):
        if isinstance(model, Agent):
            model.heal(amount)
        else:
            model.damage -= amount
        state.emit(Healed(model.id, model.area, amount))


def remove_enemy(state: State, enemy: Enemy, by: str | None = None) -> None:
    """A threat's boss takes its card with it. Killing the Confrontation's boss wins the case."""
    del state.enemies[enemy.id]
    if enemy.id != state.boss:
        state.emit(Died(enemy.id, enemy.area, by))
        return
    state.boss = state.foretold = None
    state.decks["behaviour"] = Deck()
    if state.threat:
        state.threat = None
        state.dormant = False
        state.emit(Withdrew(enemy.id, enemy.area, by))
    else:
        state.emit(Died(enemy.id, enemy.area, by))
        state.finish(HEROES, f"{state.defs.name(enemy.id)} is defeated.")
