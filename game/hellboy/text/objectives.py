"""What the team must do, as far as the cards that are face up have told it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.ruleset import Objective
from game.hellboy.constants import HEROES
from game.hellboy.rules.case_file import progress
from game.hellboy.state import State
from game.script.conditions import clauses
from game.script.verbs import Condition


class Goal(NamedTuple):
    """One way to turn the case card."""

    road: str
    """Empty for the card's own."""
    text: str
    have: int
    need: int
    """0 if there is nothing to count."""


def goals(state: State) -> Iterator[Goal]:
    if state.confrontation:
        return
    case = state.defs.case
    card = case.case[state.chapter]
    yield Goal("", card.goal, *_count(state, card.until))
    for name in card.roads:
        yield Goal(name, case.roads[name].goal, *_count(state, case.roads[name].until))


def _count(state: State, until: Condition[Any, Any] | None) -> tuple[int, int]:
    counts = [progress(state, test) for test in clauses(until)]
    return sum(have for have, _ in counts), sum(need for _, need in counts)


def objectives(state: State) -> list[Objective]:
    """The cards still face down, and who the boss is, are left unsaid."""
    defs, cards = state.defs, state.defs.case.case
    won = state.outcome is not None and state.outcome.winner == HEROES
    finale = defs.case.confrontation
    solved = state.confrontation == finale.found if finale else won
    steps = [(card.goal, solved or n < state.chapter) for n, card in enumerate(cards)]
    seen = tuple(steps[: state.chapter + 1])
    have = len(cards) if solved else state.chapter
    if not finale:
        text = "Solve the case before doom reaches its marker"
        return [Objective(HEROES, text, won, 0, have, len(cards), seen)]
    boss = state.enemies.get(state.boss or "") if state.confrontation else None
    harm = (boss.damage, state.health(boss)) if boss else (0, 0)
    begun = state.confrontation is not None
    return [
        Objective(HEROES, "Reach the Confrontation", begun or won, 0, have, len(cards), seen),
        Objective(HEROES, "Defeat the boss", won, 0, *harm),
    ]
