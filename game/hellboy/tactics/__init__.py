"""What the bots know of Hellboy. Nothing here looks at a face-down card."""

from game.core.plans import Plan
from game.hellboy.book import HEROES, Book
from game.hellboy.frames import Acting
from game.hellboy.state import State
from game.hellboy.tactics import reactions, turn
from game.hellboy.tactics.errands import Errands
from game.hellboy.tactics.worth import VICTORY, Worth


class AgentTactics:
    def __init__(self, book: Book) -> None:
        self._worth = Worth(book)

    def plans(self, state: State) -> list[Plan]:
        if isinstance(state.stack[-1], Acting):
            return turn.plans(state, self._worth)
        return reactions.plans(state, self._worth)

    def evaluate(self, state: State, seat: str) -> float:
        if state.outcome:
            return VICTORY if state.outcome.winner == seat else -VICTORY
        errands = Errands(state, self._worth)
        value = self._worth.position(state)
        value += sum(errands.appeal(agent.area) for agent in state.standing())
        return value if seat == HEROES else -value

    def prospects(self, state: State, seat: str) -> float:
        """Nothing: the tracks, which say what is coming, are in the evaluation."""
        return 0.0
