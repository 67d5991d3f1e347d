"""What the bots know of Hellboy. Nothing here looks at a face-down card."""

from game.core.tactics import Plan
from game.hellboy.ai import agent_phase, answers
from game.hellboy.ai.objectives import Objectives
from game.hellboy.ai.values import VICTORY, Values
from game.hellboy.constants import HEROES
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.state import State


class AgentTactics:
    def __init__(self, worth: Values) -> None:
        self._worth = worth

    def plans(self, state: State) -> list[Plan]:
        if isinstance(state.stack[-1], AgentPhase):
            return agent_phase.plans(state, self._worth)
        return answers.plans(state, self._worth)

    def planned(self, state: State) -> list[bool]:
        """It makes for the boss, and for whatever a case card counts."""
        return [True, True] if state.defs.lair else [self._worth.sees_a_way()]

    def evaluate(self, state: State, seat: str) -> float:
        if state.outcome:
            return VICTORY if state.outcome.winner == seat else -VICTORY
        objectives = Objectives(state, self._worth)
        value = self._worth.position(state)
        value += sum(objectives.appeal(agent.area) for agent in state.standing())
        return value if seat == HEROES else -value

    def prospects(self, state: State, seat: str) -> float:
        """Nothing: the tracks, which say what is coming, are in the evaluation."""
        return 0.0
