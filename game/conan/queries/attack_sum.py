"""An attack as two sums: all that makes its power, and all that makes the defence."""

from typing import Any, NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.events import AreaAttacked, Defended
from game.conan.rules.attacks import attack_penalty
from game.conan.rules.defence import Defence, flat_defence
from game.conan.rules.rolls import Roll
from game.conan.rules.strikes import Attack, wielder, with_attack_stats
from game.conan.scope import Blow
from game.conan.state import State
from game.core.events import Attacked

_PENALTIES = {w.MELEE: "unarmed", w.RANGED: "hindering", w.WEB: "hindering"}


class Term(NamedTuple):
    amount: int
    cause: str


class AttackSum(NamedTuple):
    attack: list[Term]
    defence: list[Term]


def blow_of(state: State, event: Attacked | AreaAttacked) -> Blow:
    """The blow that an event reports, as far as the event tells."""
    if not event.model:
        return Blow("", w.AREA, "")
    kind: Any = event.kind if isinstance(event, Attacked) else w.AREA
    target = event.target if isinstance(event, Attacked) else ""
    blow = Blow(event.model, kind, state.area_of(event.model), event.means or "", target=target)
    return with_attack_stats(state, blow)


def pending_blow(state: State) -> Blow | None:
    frame = _pending(state)
    return frame.blow if frame else None


def pending_sum(state: State, rolled: int) -> AttackSum | None:
    """The sums of the attack that is being decided on, whose dice show ``rolled``."""
    frame, top = _pending(state), state.stack[-1] if state.stack else None
    if frame is None:
        return None
    power = frame.power if isinstance(frame, Defence) else max(0, rolled + frame.bonus)
    guarded = isinstance(top, Roll) and top.purpose == w.GUARD
    guard = sum(top.faces) if isinstance(top, Roll) and guarded else None
    return _sum(state, frame.blow, frame.target, power, rolled, guard)


def finished_sum(
    state: State, blow: Blow, defended: Defended, rolled: int, guard: int | None
) -> AttackSum:
    found = _sum(state, blow, defended.target, defended.power, rolled, guard)
    return found._replace(defence=_balanced(found.defence, defended.defence, "other rules"))


def total(terms: list[Term]) -> int:
    return max(0, sum(term.amount for term in terms))


def _pending(state: State) -> Attack | Defence | None:
    return next((f for f in reversed(state.stack) if isinstance(f, Attack | Defence)), None)


def _sum(
    state: State, blow: Blow, target: str, power: int, rolled: int, guard: int | None
) -> AttackSum:
    attack = [Term(rolled, "rolled"), *_causes(state, blow, stats.POWER)]
    attack = _penalised(state, blow, attack, power)
    defence = [] if guard is None else [Term(guard, "rolled")]
    bonus = 0
    if defender := state.models.get(target):
        for modifier, before, after in state.explain(defender, stats.DEFENCE, blow=blow).causes:
            defence.append(Term(after - before, modifier.cause))
            bonus += after - before
    if armor := flat_defence(state, target, blow) + blow.pierce - bonus:
        defence.append(Term(armor, "armor"))
    pierce = _balanced(_causes(state, blow, stats.PIERCE), blow.pierce, "pierced")
    defence += [Term(-amount, cause) for amount, cause in pierce]
    return AttackSum(_balanced(attack, power, "other rules"), defence)


def _causes(state: State, blow: Blow, key: str) -> list[Term]:
    if not blow.model:
        return []
    causes = state.explain(wielder(state, blow), key, blow.origin, blow).causes
    return [Term(after - before, modifier.cause) for modifier, before, after in causes]


def _penalised(state: State, blow: Blow, terms: list[Term], power: int) -> list[Term]:
    """With the attack's penalty, unless its power shows that a rule dealt it without one."""
    if blow.kind not in _PENALTIES or not state.area_of(blow.model):
        return terms
    penalty = attack_penalty(state, blow)
    penalised = [*terms, Term(-penalty, _PENALTIES[blow.kind])]
    return terms if not penalty or total(penalised) != power == total(terms) else penalised


def _balanced(terms: list[Term], result: int, cause: str) -> list[Term]:
    """The terms, and a last one for whatever of the result they do not account for."""
    if total(terms) == result:
        return terms
    return [*terms, Term(result - sum(term.amount for term in terms), cause)]
