"""Impending Doom, Information Gathered, cubes, the agents' own tracks, and the case's end."""

from game.core.ruleset import Outcome
from game.hellboy.events import (
    CubesChanged,
    DoomMoved,
    InformationGathered,
    InsightGained,
    TrackMoved,
)
from game.hellboy.state import Agent, State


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


def move_track(state: State, agent: Agent, amount: int) -> None:
    track = state.defs.parts.agents[agent.id].track
    step = min(max(agent.track + amount, 0), track.most if track else 0)
    if step != agent.track:
        state.emit(TrackMoved(agent.id, step - agent.track, step))
        agent.track = step


def finish(state: State, winner: str, reason: str) -> None:
    if state.outcome is None:
        state.outcome = Outcome(winner, reason)
        state.seat = None
