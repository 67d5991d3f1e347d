"""The case's cards, which turn over on their triggers, and the Confrontation."""

from typing import Any

from game.hellboy.constants import HEROES, OVERLORD
from game.hellboy.events import CardDrawn, RoomExplored
from game.hellboy.rules.damage import remove_enemy
from game.hellboy.rules.placement import set_up_boss
from game.hellboy.schema.case import Case, CaseCard
from game.hellboy.state import State
from game.script.conditions import AnyOf, Not, clauses
from game.script.scope import Scope
from game.script.verbs import Condition, Fact


def turn_up(state: State, chapter: int) -> None:
    card = state.defs.case.case[chapter]
    state.chapter, state.since = chapter, max(state.turn, 1)
    state.chance.reveal()
    state.emit(CardDrawn("case", card.id))
    state.resolve(card.do)


class Measured(Condition[State, Scope]):
    """A condition that is met by degrees."""

    __slots__ = ()

    def progress(self, state: State) -> tuple[int, int]:
        """What the team has, and what it needs."""
        raise NotImplementedError


def progress(state: State, test: Condition[Any, Any]) -> tuple[int, int]:
    if not isinstance(test, Measured):
        return test.holds(state, Scope()), 1
    have, need = test.progress(state)
    return min(have, need), need


def asked(case: Case, card: CaseCard) -> list[Condition[Any, Any]]:
    """Each thing that would help to turn a case card, by any road."""
    untils = [card.until, *(case.roads[road].until for road in card.roads)]
    tests = [test for until in untils for test in clauses(until)]
    for test in tests:
        if isinstance(test, AnyOf):
            tests += [clause for each in test.conditions for clause in clauses(each)]
    return [test for test in tests if not isinstance(test, AnyOf | Not)]


def is_goal(state: State, point: str) -> bool:
    case = state.defs.case
    tests = [] if state.confrontation else asked(case, case.case[state.chapter])
    return any(Fact("used", point) in test.reads() for test in tests)


def advance(state: State) -> bool:
    """Turn one card if its trigger has been met. Asked between actions and between phases."""
    if state.confrontation:
        return False
    case, scope = state.defs.case, Scope()
    card = case.case[state.chapter]
    road = next((name for name in card.roads if case.roads[name].until.holds(state, scope)), None)
    met = road or (card.until is not None and card.until.holds(state, scope))
    solved = state.defs.lair_room in state.explored or (met and card is case.case[-1])
    if not solved and state.doom >= case.doom:
        _finish(state, found=False)
        return True
    if road:
        state.roads += (road,)
        state.emit(CardDrawn("roads", road))
    if solved:
        _finish(state, found=True)
    elif met:
        turn_up(state, state.chapter + 1)
    if road:
        state.resolve(case.roads[road].do)
    return bool(solved or met)


def _finish(state: State, found: bool) -> None:
    if finale := state.defs.case.confrontation:
        _confront(state, finale.found if found else finale.late)
    elif found:
        state.finish(HEROES, "The case is solved.")
    else:
        state.finish(OVERLORD, "Impending Doom has reached its marker.")


def _confront(state: State, card: str) -> None:
    """A threat still in play leaves. Every room opens, and its Encounter card is not resolved."""
    defs = state.defs
    if state.boss:
        remove_enemy(state, state.enemies[state.boss])
    state.confrontation, state.since, state.points = card, state.turn, ()
    state.chance.reveal()
    state.emit(CardDrawn("confrontations", card))
    rooms = [name for name, room in defs.rooms.items() if not room.sealed]
    state.events += [RoomExplored(room, None) for room in rooms if room not in state.explored]
    state.explored, state.hidden = frozenset(rooms), state.hidden.difference(rooms)
    set_up_boss(state, defs.parts.confrontations[card].boss, defs.lair)
    state.resolve(defs.parts.confrontations[card].do, "", defs.lair)


def rounds_left(state: State) -> int | None:
    """How many rounds the Confrontation may last after this one, if it has a limit."""
    limit = state.confrontation and state.defs.parts.confrontations[state.confrontation].rounds
    return limit - (state.turn - state.since) if limit else None


def end_round(state: State) -> None:
    if state.confrontation:
        card = state.defs.parts.confrontations[state.confrontation]
        if rounds_left(state) == 0:
            state.finish(OVERLORD, card.too_late)
        state.resolve(card.each_round, "", state.defs.lair)
