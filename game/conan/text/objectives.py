"""What the sides play for, read from a scenario's victory conditions."""

from collections import Counter

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.schema.script import Condition
from game.conan.state import State
from game.core.names import counted, listed


def progress(state: State) -> tuple[int, int]:
    """How many of the things that the heroes must carry away they hold, and how many there are."""
    goal = state.defs.scenario.victory.heroes
    wanted = Counter(_prizes(goal) if goal else ())
    held = Counter(item for hero in state.defs.heroes for item in state.models[hero].carries)
    return (wanted & held).total(), wanted.total()


def overlords_goal(defs: Definitions) -> str:
    """A scenario's own objective is written for the heroes."""
    victory = defs.scenario.victory
    quarry = _quarry(victory.overlord) if victory.overlord else []
    ways = [f"kill {listed([defs.name(key) for key in doomed])}" for doomed in quarry]
    if victory.out_of_time == w.OVERLORD:
        ways.append(f"hold the heroes off for {counted(defs.turns, 'turn')}")
    text = ", or ".join(ways) or "stop the heroes"
    return f"{text[0].upper()}{text[1:]}."


def _prizes(goal: Condition) -> list[str]:
    own = [*(goal.fled.with_ if goal.fled else ()), *(goal.carried_off or ())]
    alternatives = max(map(_prizes, goal.any or ()), key=len, default=[])
    return own + alternatives + [item for part in goal.all or () for item in _prizes(part)]


def _quarry(goal: Condition) -> list[tuple[str, ...]]:
    """Each group whose deaths alone would meet the condition."""
    if len(goal.parts) > 1:
        return []
    if goal.dead:
        return [tuple(goal.dead)]
    return [doomed for part in goal.any or () for doomed in _quarry(part)]
