"""Whether a scenario's condition holds, and how to say so."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from game.conan.constants import FLED, HEROES, OVERLORD, WAITING
from game.conan.schema.script import (
    Carrying,
    Condition,
    Fled,
    Killed,
    Lying,
    Range,
    Skilled,
    Standing,
)
from game.conan.state import Model, State
from game.core.names import listed

THEM = "them"


def picked(state: State, who: Iterable[str], them: str = "") -> list[Model]:
    """The models that any of these names picks, on the board or not."""
    names = {them if name == THEM else name for name in who}
    return [
        model
        for model in state.models.values()
        if model.absence != WAITING and not names.isdisjoint(model.sheet.groups)
    ]


def holds(state: State, condition: Condition | None, them: str = "") -> bool:
    return condition is None or all(_TESTS[key](state, v, them) for key, v in condition.parts)


def _includes(items: Iterable[str], wanted: list[str]) -> bool:
    held = list(items)
    return all(held.count(item) >= wanted.count(item) for item in wanted)


def _victims(state: State, name: str, them: str) -> list[str]:
    return [model.id for model in picked(state, [name], them)] or [name]


def _dead(state: State, names: list[str], them: str) -> bool:
    victims = (victim for name in names for victim in _victims(state, name, them))
    return bool(state.slain) and all(victim in state.slain for victim in victims)


def _killed(state: State, killed: Killed, them: str) -> bool:
    victims = _victims(state, killed.what, them)
    killings = (*state.slain.items(), *state.returned)
    return any(victim in victims and killed.by in (None, side) for victim, side in killings)


def _fugitives(state: State) -> list[Model]:
    return [model for model in state.models.values() if model.absence == FLED]


def _fled(state: State, fled: Fled, them: str) -> bool:
    return any(
        fled.hero in (None, hero.id)
        and _includes(hero.carries, fled.with_)
        and not (fled.without and _includes(hero.carries, fled.without))
        for hero in _fugitives(state)
    )


def _carried_off(state: State, items: list[str], them: str) -> bool:
    return _includes((item for hero in _fugitives(state) for item in hero.carries), items)


def _stands(state: State, standing: Standing, them: str) -> bool:
    return any(model.area in standing.at for model in picked(state, [standing.who], them))


def lies(state: State, lying: Lying, them: str = "") -> bool:
    held = [(hero.area, item) for hero in state.heroes() for item in hero.carries]
    return any(item == lying.item and area in lying.at for area, item in (*state.floor, *held))


def _carries(state: State, carrying: Carrying, them: str) -> bool:
    held = (item for model in picked(state, [carrying.who], them) for item in model.carries)
    return _includes(held, carrying.item)


def _has_skill(state: State, skilled: Skilled, them: str) -> bool:
    return any(skilled.skill in model.kit.skills for model in picked(state, [skilled.who], them))


def _counters(state: State, spans: dict[str, Range], them: str) -> bool:
    return all(span.holds(state.counters[counter]) for counter, span in spans.items())


_TESTS: dict[str, Callable[[State, Any, str], bool]] = {
    "all": lambda state, inner, them: all(holds(state, each, them) for each in inner),
    "any": lambda state, inner, them: any(holds(state, each, them) for each in inner),
    "not_": lambda state, inner, them: not holds(state, inner, them),
    "dead": _dead,
    "killed": _killed,
    "fled": _fled,
    "carried_off": _carried_off,
    "stands": _stands,
    "lies": lies,
    "carries": _carries,
    "has_skill": _has_skill,
    "counter": _counters,
    "turn": lambda state, span, them: span.holds(state.turn),
    "heroes_left": lambda state, span, them: span.holds(len(state.heroes())),
    "worked": lambda state, tokens, them: all(token in state.worked for token in tokens),
    "open": lambda state, doors, them: all(door not in state.doors for door in doors),
}


def explain(state: State, condition: Condition) -> str:
    """In words, what makes a condition true."""
    phrases = [_phrase(state, key, value) for key, value in condition.parts]
    return condition.reason or listed([phrase for phrase in phrases if phrase])


def _things(state: State, names: Iterable[str]) -> str:
    counts = Counter(names).items()
    return listed([state.name(name) + (f" ×{n}" if n > 1 else "") for name, n in counts])


def _the_last(state: State, group: str) -> str:
    whose = {HEROES: "the heroes", OVERLORD: "the Overlord's models"}
    return f"the last of {whose.get(group) or 'the ' + state.name(group)}"


def _phrase(state: State, key: str, value: Any) -> str:
    match key:
        case "all":
            return listed([phrase for each in value if (phrase := explain(state, each))])
        case "any":
            return next(explain(state, each) for each in value if holds(state, each))
        case "dead":
            single = (*state.models, *state.defs.items, *state.defs.doors)
            names = [state.name(key) if key in single else _the_last(state, key) for key in value]
            return f"{listed(names)} {'fell' if set(value) & set(state.defs.doors) else 'died'}"
        case "killed":
            return f"{state.name(value.what)} was killed" + (f" by the {value.by}" * bool(value.by))
        case "fled":
            text = f"{state.name(value.hero) if value.hero else 'a hero'} fled"
            text += f" with {_things(state, value.with_)}" * bool(value.with_)
            return text + f" without {_things(state, value.without)}" * bool(value.without)
        case "carried_off":
            return f"the heroes carried off {_things(state, value)}"
        case "stands":
            areas = listed([state.defs.label(area) for area in value.at], "or")
            return f"{state.name(value.who)} reached {areas}"
        case "lies":
            areas = listed([state.defs.label(area) for area in value.at], "or")
            return f"{state.name(value.item)} came to {areas}"
        case "carries":
            return f"{state.name(value.who)} held {_things(state, value.item)}"
        case "counter":
            name = state.defs.counter_name
            return listed([f"{name(each)} reached {state.counters[each]}" for each in value])
        case "turn":
            return f"turn {state.turn} came"
        case "heroes_left":
            return f"{len(state.heroes()) or 'none'} of the heroes remained"
        case "worked":
            return f"the heroes worked {_things(state, value)}"
        case "open":
            return f"{_things(state, value)} opened"
    return ""
