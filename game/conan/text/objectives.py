"""What the sides play for, read from a scenario's victory conditions."""

from collections import Counter

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.carrying import CarriedOff, HasFled
from game.conan.effects.field_types import Condition
from game.conan.effects.life import Dead
from game.conan.state import State
from game.core.names import counted, listed
from game.script.conditions import AnyOf, clauses


def progress(state: State) -> tuple[int, int]:
    """How many of the things that the heroes must carry away they hold, and how many there are."""
    wanted = Counter(_prizes(_goal(state.defs, w.HEROES)))
    held = Counter(item for hero in state.defs.heroes for item in state.models[hero].carries)
    most = wanted.total() - _spare(_goal(state.defs, w.HEROES))
    return min(most, (wanted & held).total()), most


def overlords_goal(defs: Definitions) -> str:
    """A scenario's own objective is written for the heroes."""
    quarry = _quarry(_goal(defs, w.OVERLORD))
    ways = [f"kill {listed([defs.name(key) for key in doomed])}" for doomed in quarry]
    if defs.out_of_time == w.OVERLORD:
        ways.append(f"hold the heroes off for {counted(defs.turns, 'turn')}")
    text = ", or ".join(ways) or "stop the heroes"
    return f"{text[0].upper()}{text[1:]}."


def _goal(defs: Definitions, side: str) -> Condition | None:
    return dict(defs.victory).get(side)


def _prizes(goal: Condition | None) -> list[str]:
    found: list[str] = []
    for clause in clauses(goal):
        match clause:
            case HasFled(with_=items) | CarriedOff(items):
                found += items
            case AnyOf(ways):
                found += sorted(map(_prizes, ways), key=len, reverse=True)[0] if ways else []
    return found


def _spare(goal: Condition | None) -> int:
    """How many of those that it lists may be left behind."""
    hauls = [each for each in clauses(goal) if isinstance(each, HasFled | CarriedOff)]
    return sum(len(_prizes(each)) - each.at_least for each in hauls if each.at_least)


def _quarry(goal: Condition | None) -> list[tuple[str, ...]]:
    """Each group whose deaths alone would meet the condition."""
    match clauses(goal):
        case [Dead(mortals)]:
            return [tuple(name for mortal in mortals for name in mortal.names)]
        case [AnyOf(ways)]:
            return [doomed for way in ways for doomed in _quarry(way)]
    return []
