"""Sharing a side's errands among its units: the Overlord's models, or the heroes' allies."""

from collections.abc import Callable

from game.conan import constants as w
from game.conan.ai.assignment import is_for_heroes
from game.conan.ai.distances import FAR, Distances
from game.conan.ai.errands import Errand, Needs
from game.conan.ai.goals import can_strike, slayings
from game.conan.state import Model, State


def unit_errands(
    state: State, side: str, needs: Needs, distances: Callable[[Model], Distances]
) -> dict[str, Errand]:
    """The nearest takes each errand. Those who are left over help with the nearest to kill."""
    quests = [q for q in needs.quests if side == w.OVERLORD or not is_for_heroes(state, q)]
    offers = sorted(
        (distance, number, place, key)
        for number, quest in enumerate(quests)
        for place, errand in enumerate(quest.errands)
        if errand.subject not in state.defs.heroes or errand.verb != "slay"
        for key in errand.doers or state.sides[side]
        if (model := state.models[key]).area and _may_do(state, model, errand)
        if (distance := distances(model).to(errand.areas)[model.area]) < FAR
    )
    found: dict[str, Errand] = {}
    taken: list[set[int]] = [set() for _ in quests]
    for _, number, place, key in offers:
        is_open = place not in taken[number] and len(taken[number]) < len(quests[number].chances)
        if key not in found and is_open:
            found[key] = quests[number].errands[place]
            taken[number].add(place)
    for _, number, place, key in offers:
        if (errand := quests[number].errands[place]).verb == "slay" and place in taken[number]:
            found.setdefault(key, errand)
    return found


def thwarting(state: State, theirs: Needs) -> Needs:
    """For the heroes: to kill whoever alone can do the Overlord's errand, or to stand guard."""
    needs, errands = Needs(), [e for e in theirs.errands() if e.subject not in state.defs.heroes]
    runners = [errand.doers[0] for errand in errands if len(errand.doers) == 1]
    areas = dict.fromkeys([area for errand in errands for area in errand.areas])
    guards = [
        Errand("stand", area, (area,), 0.0, f"guard {state.defs.label(area)}") for area in areas
    ]
    needs.add(slayings(state, runners, w.HEROES) or guards, 1)
    return needs


def _may_do(state: State, model: Model, errand: Errand) -> bool:
    if model.sheet.hero:
        return False
    is_a_thing = errand.verb == "slay" and errand.subject not in state.models
    return not is_a_thing or can_strike(state, model, errand.subject)
