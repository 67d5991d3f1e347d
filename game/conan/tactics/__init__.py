"""What the bots know of Conan."""

from game.conan.state import State
from game.core.plans import Plan


class ConanTactics:
    def __init__(self, rules: object) -> None:
        self._rules = rules

    def plans(self, state: State) -> list[Plan]:
        legal = state.stack[-1].options(state)
        return [Plan((legal[state.chance.copy().below(len(legal))],), "Chosen at random.", 0.0)]

    def evaluate(self, state: State, seat: str) -> float:
        return 0.0
