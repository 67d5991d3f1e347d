"""The five phases of a round."""

from dataclasses import dataclass

from game.core.events import TurnBegan
from game.hellboy.constants import HEROES, PHASES, PhaseName
from game.hellboy.events import PhaseBegan
from game.hellboy.rules import case_file, doom, enemies
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.rules.damage import hurt
from game.hellboy.rules.rest import RestChoice
from game.hellboy.rules.tracks import change_cubes, move_doom
from game.hellboy.state import Frame, State


@dataclass(slots=True)
class Phase(Frame):
    """The bottom of the stack: the phase that comes next."""

    tag = "phase"

    phase: PhaseName

    def advance(self, state: State) -> None:
        if not case_file.advance(state):
            phase, self.phase = self.phase, PHASES[(PHASES.index(self.phase) + 1) % len(PHASES)]
            begin_phase(state, phase)


def begin_phase(state: State, phase: PhaseName) -> None:
    """The Confrontation has no Rest or Doom phase."""
    if state.confrontation and phase in ("rest", "doom"):
        return
    for enemy in state.enemies.values():
        enemy.bonus = 0
    state.phase = phase
    if phase == "enemy":
        state.turn += 1
        state.emit(TurnBegan(state.turn, HEROES))
    state.emit(PhaseBegan(phase))
    match phase:
        case "enemy":
            enemies.begin_phase(state)
        case "agent":
            state.push(AgentPhase())
        case "rest":
            state.push(RestChoice())
        case "doom":
            doom.begin_phase(state)
        case "end":
            _end_round(state)


def _end_round(state: State) -> None:
    numbers = state.defs.numbers
    move_doom(state, len(state.tokens["swarm"]) // numbers.swarms_per_doom, "swarms")
    for area in state.tokens["inferno"]:
        for enemy in state.enemies_in(area):
            hurt(state, enemy, numbers.inferno_damage)
        for agent in state.agents_in(area):
            hurt(state, agent, numbers.inferno_damage)
    doom.end_round(state)
    case_file.end_round(state)
    state.tried = ()
    for agent in state.standing():
        change_cubes(state, agent, state.value(agent, "cubes") - agent.cubes, refill=True)
        agent.badge_used = False
        state.resolve(state.defs.parts.agents[agent.id].each_round, agent.id, agent.area)
