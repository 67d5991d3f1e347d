"""What the sides play for, in the words of a checklist."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.carrying import CarriedOff, Carries, HasFled, HaveEscaped, Lies
from game.conan.effects.counters import CountersAre
from game.conan.effects.doors import AreOpen
from game.conan.effects.field_types import Condition, places, things
from game.conan.effects.life import Dead, Killed
from game.conan.effects.movement import HeroesLeft, Stands
from game.conan.effects.story import Turn
from game.conan.effects.tokens import Worked
from game.core.names import counted, listed, sentence
from game.core.ruleset import Objective
from game.script.conditions import Reasoned, SomeOf, clauses
from game.script.selectors import Selector
from game.script.triggers import Scripted
from game.script.values import Range


def wording(defs: Definitions, side: str, clause: Condition | Scripted) -> str:
    """As an order, if it is that side's to do; or else in the designer's words, or described."""
    if isinstance(clause, Scripted):
        text = clause.block.title
    else:
        order = _order(defs, side, clause)
        text = order or _reason(defs, clause) or _state_of_affairs(defs, clause)
    return sentence(text)


def goal_of(objectives: Sequence[Objective]) -> str:
    """One side's clauses as a sentence."""
    ways = [list(way) for _, way in groupby(objectives, lambda each: each.way)]
    sentences = [f"{listed([each.text for each in way])}." for way in ways]
    return " Or: ".join(sentences) or "Stop the other side."


@lru_cache(maxsize=64)
def in_prose(defs: Definitions, key: str) -> str:
    """A name as the scenario's own texts have it: "the Dragon", or "Yogah" for Yogah of Yag."""
    name, tale = defs.name(key), f"{defs.scenario.objective} {defs.scenario.briefing}"
    if key in defs.heroes and name not in tale:
        return name.partition(" of ")[0]
    return f"the {name}" if re.search(rf"\bthe {re.escape(name)}\b", tale, re.IGNORECASE) else name


def _order(defs: Definitions, side: str, clause: Condition) -> str:
    ours = side == w.HEROES
    match clause:
        case Dead(mortals) if not any(_is_on(defs, side, each) for each in mortals):
            return f"{_kill(defs, mortals)} {listed([_every(defs, each) for each in mortals])}"
        case Killed(what, by) if by in (None, side) and not _is_on(defs, side, what):
            one = "one of the " if len(what.members) > 1 else ""
            name = what.describe(defs) if one else in_prose(defs, what.names[0])
            return f"{_kill(defs, [what])} {one}{name}"
        case HasFled(hero, items, without=()) if ours:
            load = f" with {_haul(defs, items, clause.at_least)}" if items else ""
            return f"get {in_prose(defs, hero) if hero else 'a hero'} out{load}"
        case CarriedOff(items) if ours:
            return f"carry off {_haul(defs, items, clause.at_least)}"
        case HaveEscaped(who, items, int(least)) if _is_on(defs, side, who):
            load = f" with {_haul(defs, items)}" if items else ""
            many = f"{least} of the {defs.name(who.names[0])}" if least > 1 else who.describe(defs)
            return f"get {many} out{load}"
        case Carries(items, who) if _is_on(defs, side, who):
            haul = _haul(defs, items, clause.at_least)
            anyone = who.names == (side,)
            return (
                f"get hold of {haul}" if anyone else f"put {haul} in {who.describe(defs)}'s hands"
            )
        case Lies(item, areas) if ours:
            return f"bring {in_prose(defs, item)} to {places(defs, areas)}"
        case Stands(areas, who) if _is_on(defs, side, who):
            anyone, there = who.names == (side,), places(defs, areas)
            return f"reach {there}" if anyone else f"bring {who.describe(defs)} to {there}"
        case Worked(tokens) if ours:
            return f"work {listed([in_prose(defs, token) for token in tokens])}"
        case AreOpen(doors):
            return f"open {listed([in_prose(defs, door) for door in doors])}"
        case Turn(Range(int(least))):
            return f"last until turn {least}"
        case SomeOf(conditions, int(least), None):
            return f"do any {least} of these {len(conditions)}"
    return ""


def _reason(defs: Definitions, clause: Condition) -> str:
    """The designer's words for the ending, if this clause alone brings it about."""
    verbs = (verb for _, goal in defs.victory for verb in goal.walk())
    reasoned = (verb for verb in verbs if isinstance(verb, Reasoned))
    return next((v.reason for v in reasoned if [*map(id, clauses(v))] == [id(clause)]), "")


def _state_of_affairs(defs: Definitions, clause: Condition) -> str:
    match clause:
        case HeroesLeft(Range(at_most=0)):
            return "no hero is left"
        case CountersAre(spans) if len(spans) == 1:
            ((key, span),) = spans.items()
            if isinstance(span.at_least, int) and span.at_least > defs.counters[key].start:
                return f"raise “{defs.counter_name(key)}” to {span.at_least}"
            if isinstance(span.at_most, int) and span.at_most < defs.counters[key].start:
                return f"lower “{defs.counter_name(key)}” to {span.at_most}"
    return clause.describe(defs)


def _is_on(defs: Definitions, side: str, who: Selector) -> bool:
    return who.names == (side,) or any(key in defs.sides[side] for key in who.members)


def _kill(defs: Definitions, mortals: Sequence[Selector]) -> str:
    objects = (*defs.items, *defs.doors)
    return "destroy" if all(mortal.names[0] in objects for mortal in mortals) else "kill"


def _every(defs: Definitions, mortal: Selector) -> str:
    key = mortal.names[0]
    if key in w.OPPONENT:
        return "every hero" if key == w.HEROES else "all the Overlord's models"
    if key in defs.items and len(mortal.members) > 1:
        return f"every {defs.name(key)}"
    return f"all the {defs.name(key)}" if len(mortal.members) > 1 else in_prose(defs, key)


def _haul(defs: Definitions, items: Sequence[str], at_least: int | None = None) -> str:
    copies = Counter(items)
    if at_least and len(copies) > 1:
        return f"any {at_least} of {things(defs, items)}"
    if at_least:
        name = defs.name(items[0])
        return counted(at_least, name, _plural(name))
    said = [
        f"{'both' if n == 2 else n} {_plural(defs.name(item))}" if n > 1 else in_prose(defs, item)
        for item, n in copies.items()
    ]
    return listed(said)


def _plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    return f"{head}{'es' if head.endswith(('s', 'x', 'ch', 'sh')) else 's'}{of}{rest}"
