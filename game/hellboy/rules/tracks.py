"""Impending Doom, Information Gathered, cubes, and the agents' own tracks."""

from dataclasses import dataclass

from game.engine.proposals import Proposal
from game.hellboy.events import (
    CubesChanged,
    CubesLost,
    DoomMoved,
    InformationGathered,
    InsightGained,
    TrackMoved,
)
from game.hellboy.state import Agent, State
from game.script.scope import Happening, Scope


def move_doom(state: State, amount: int, cause: str) -> None:
    """Doom stops at its marker, and means nothing once the Confrontation has begun."""
    doom = min(max(state.doom + amount, 0), state.defs.case.doom)
    if doom != state.doom and not state.confrontation:
        state.emit(DoomMoved(doom - state.doom, doom, cause))
        state.doom = doom


def gather_information(state: State, amount: int) -> None:
    before = state.insight
    state.information += amount
    state.emit(InformationGathered(amount, state.information))
    for insight in range(before, state.insight):
        state.emit(InsightGained(insight + 1))


def change_cubes(state: State, agent: Agent, amount: int, refill: bool = False) -> None:
    if amount := max(amount, -agent.cubes):
        agent.cubes += amount
        state.emit(CubesChanged(agent.id, amount, agent.cubes, refill))


def lose_cubes(state: State, agent: Agent, amount: int) -> None:
    if amount := min(amount, agent.cubes):
        agent.cubes -= amount
        state.emit(CubesLost(agent.id, -amount, agent.cubes))


@dataclass(slots=True)
class Payment(Proposal[State]):
    """If a rule replaces it, what it was for happens all the same."""

    word = "pays"
    agent: Agent
    cubes: int = 1

    def happening(self, state: State) -> Happening:
        scope = Scope(self.agent.id, self.agent.area, amount=self.cubes)
        return Happening(self.word, self.agent.id, scope)

    def apply(self, state: State) -> None:
        change_cubes(state, self.agent, -self.cubes)


def move_track(state: State, agent: Agent, amount: int) -> None:
    track = state.defs.parts.agents[agent.id].track
    step = min(max(agent.track + amount, 0), track.most if track else 0)
    if step != agent.track:
        state.emit(TrackMoved(agent.id, step - agent.track, step))
        agent.track = step
