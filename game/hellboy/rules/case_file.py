"""The case's cards, which turn over on their triggers, and the Confrontation."""

from collections.abc import Iterator
from typing import Any

from game.hellboy.constants import OVERLORD
from game.hellboy.events import CardDrawn, RoomExplored
from game.hellboy.rules.damage import remove_enemy
from game.hellboy.rules.placement import set_up_boss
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


def asked(state: State) -> Iterator[Condition[Any, Any]]:
    """Each thing that would help to turn the case card."""
    tests = [] if state.confrontation else clauses(state.defs.case.case[state.chapter].until)
    for test in tests:
        if isinstance(test, AnyOf):
            tests += [clause for each in test.conditions for clause in clauses(each)]
        elif not isinstance(test, Not):
            yield test


def is_goal(state: State, point: str) -> bool:
    return any(Fact("used", point) in test.reads() for test in asked(state))


def advance(state: State) -> bool:
    """Turn one card if its trigger has been met. Asked between actions and between phases."""
    if state.confrontation:
        return False
    case = state.defs.case
    until = case.case[state.chapter].until
    met = until is not None and until.holds(state, Scope())
    uncovered = state.defs.lair_room in state.explored
    if uncovered or (met and state.chapter + 1 == len(case.case)):
        _confront(state, case.confrontation.found)
    elif state.doom >= case.doom:
        _confront(state, case.confrontation.late)
    elif met:
        turn_up(state, state.chapter + 1)
    else:
        return False
    return True


def _confront(state: State, card: str) -> None:
    """A threat still in play leaves. Every room opens, and its Encounter card is not resolved."""
    defs = state.defs
    if state.boss:
        remove_enemy(state, state.enemies[state.boss])
    state.confrontation, state.since, state.points = card, state.turn, ()
    state.chance.reveal()
    state.emit(CardDrawn("confrontations", card))
    for room in defs.rooms:
        if room not in state.explored:
            state.emit(RoomExplored(room, None))
    state.explored, state.hidden = frozenset(defs.rooms), frozenset()
    set_up_boss(state, defs.parts.confrontations[card].boss, defs.case.confrontation.lair)
    state.resolve(defs.parts.confrontations[card].do, "", defs.case.confrontation.lair)


def rounds_left(state: State) -> int | None:
    """How many rounds the Confrontation may last after this one, if it has a limit."""
    limit = state.confrontation and state.defs.parts.confrontations[state.confrontation].rounds
    return limit - (state.turn - state.since) if limit else None


def end_round(state: State) -> None:
    if state.confrontation:
        card = state.defs.parts.confrontations[state.confrontation]
        if rounds_left(state) == 0:
            state.finish(OVERLORD, card.too_late)
        state.resolve(card.each_round, "", state.defs.case.confrontation.lair)
