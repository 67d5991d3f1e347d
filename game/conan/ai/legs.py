"""Turns the planner's line into errands: for each of its stages, the steps that are then open."""

from collections import Counter
from collections.abc import Collection, Hashable
from typing import NamedTuple

from game.conan.ai import goals
from game.conan.ai.errands import ATTEMPT, FETCH, Errand, Quest, search_chances
from game.conan.ai.planner import Node, Step, destination
from game.conan.ai.plot import Stage
from game.conan.ai.wording import deed
from game.conan.queries.odds import attack_of
from game.conan.rules.damage import area_of
from game.conan.state import State


class Leg(NamedTuple):
    """The rest of a plan, from one of its stages."""

    quests: tuple[Quest, ...]
    """The steps that could be taken now."""
    steps: int
    later: float
    kept: tuple[str, ...]
    path: frozenset[str]
    """The areas that the next step leads through."""
    is_over: bool = False
    """Whether the plain errands are all that is left."""


def legs_of(line: list[Node], has_a_goal: bool, named: Collection[str]) -> dict[Stage, Leg]:
    """Items that are ``named`` are kept for as long as the line needs them."""
    return {
        node.stage: _leg(line[n:], has_a_goal, named)
        for n, node in enumerate(line)
        if not node.state.outcome
    }


def _leg(line: list[Node], has_a_goal: bool, named: Collection[str]) -> Leg:
    """Of the first stage in a line."""
    here, *ahead = line
    posts = _posts(here)
    if not ahead:
        holds = has_a_goal and not here.children
        return Leg(posts, 0, 0.0, (), frozenset(), is_over=holds)
    first = ahead[0]
    assert first.step
    steps = [node.step for node in ahead if node.step]
    quests = [_first_quest(here, ahead), *_independent(here, ahead)]
    quests += [quest for quest in posts if first.step.doer not in quest.errands[0].doers]
    items = [item for step in steps for item in (step.command.item, step.command.second) if item]
    held = [item for model in line[-1].state.models.values() for item in model.carries]
    kept = [item for item in (*items, *held) if item in named]
    later = line[-1].spent - first.spent + line[-1].effort
    path = frozenset((*first.step.path, first.step.area))
    return Leg(tuple(filter(None, quests)), len(ahead), later, tuple(kept), path)


def _errand(state: State, step: Step, doers: tuple[str, ...]) -> Errand | None:
    """None for what no model does."""
    command = step.command
    if not step.doer:
        return None
    if destination(state, command) == step.area:
        return goals.visit(state, step.area, doers)
    words, areas = deed(state, command), (step.area,)
    if attack_of(state, command):
        return Errand("slay", command.target, areas, 0.0, words, doers)
    is_for_heroes = step.doer in state.defs.heroes  # Units handle things only when told to.
    if command.verb == "unlock" and is_for_heroes:
        return Errand("unlock", step.area, areas, ATTEMPT, "search the chest", doers)
    if command.verb == "work" and is_for_heroes:
        return Errand("work", command.target, areas, ATTEMPT, words, doers)
    if command.verb == "take" and is_for_heroes and not command.target:
        return goals.taking(state, command.item, step.area, doers)
    subject = command.action or command.target or command.item or step.area
    target_at = area_of(state, command.target) if command.target in state.models else ""
    return Errand("do", subject, areas, FETCH, words, doers, command, step.price, target_at)


def _what(node: Node) -> tuple[str, ...]:
    """Its step, verb first, whoever takes it. A jump to an area is the same as a walk there."""
    assert node.step
    command = node.step.command
    if destination(node.state, command) == node.step.area:
        return "move", node.step.area
    place = "" if command.target else node.step.area
    return command.verb, command.action, command.spell, command.target, command.item, place


def _errands(here: Node, children: list[Node]) -> tuple[Errand, ...]:
    """One for each distinct step, with all who could take it."""
    steps: dict[Hashable, list[Step]] = {}
    for child in children:
        assert child.step
        steps.setdefault(_what(child), []).append(child.step)
    errands = [
        _errand(here.state, like[0], tuple(dict.fromkeys([step.doer for step in like])))
        for like in steps.values()
    ]
    return tuple(filter(None, errands))


def _first_quest(here: Node, ahead: list[Node]) -> Quest | None:
    """The next step; and if that plainly helps, any other of its kind that helps as much."""
    first = ahead[0]
    assert first.step
    alike = [first]
    if first.effort < here.effort:
        rivals = [c for c in here.children if _what(c)[0] == _what(first)[0]]
        alike += [child for child in rivals if child.effort <= first.effort and child is not first]
        # Somebody else's first step may not lead to the same second.
        if len(ahead) > 1 and first.stage.posts != here.stage.posts:
            alike = [first]
    alike += [c for c in here.children if c.stage == first.stage and _what(c) == _what(first)]
    if not (errands := _errands(here, alike)):
        return None
    if first.step.chance < 1.0:
        return Quest(errands, search_chances(1, len(errands)))
    kinds = {_what(child) for child in alike}
    wanted = len({_what(node) for node in ahead} & kinds)
    return Quest(errands, (1.0,) * min(wanted, len(errands)))


def _independent(here: Node, ahead: list[Node]) -> list[Quest | None]:
    """Later steps of other models that would change the very same things if taken now."""
    busy, found = Counter[str](), list[Quest | None]()
    for before, node in zip((here, *ahead), ahead, strict=False):
        assert node.step
        busy[node.step.doer] += 1
        change = node.stage.facts ^ before.stage.facts
        if before is here or not change or busy[node.step.doer] > 1:
            continue
        same = [c for c in here.children if c.stage.facts ^ here.stage.facts == change]
        if errands := _errands(here, [c for c in same if _what(c) == _what(node)]):
            found.append(Quest(errands))
    return found


def _posts(node: Node) -> tuple[Quest, ...]:
    """To stay where they stand, for the models whose standing there matters."""
    state = node.state
    stands = sorted(each for each in node.stage.posts if isinstance(each, tuple))
    return tuple([Quest((goals.standing(state, area, (key,), True),)) for key, area in stands])


def current(state: State, quest: Quest, side: str) -> Quest | None:
    """With its victims and targets where they are now."""
    errands = []
    for errand in quest.errands:
        target = state.models.get(errand.command.target) if errand.command else None
        if errand.verb == "slay":
            now = goals.slayings(state, [errand.subject], side)
            errands += [each._replace(doers=errand.doers) for each in now] or [errand]
        elif target and target.area not in ("", errand.target_at) and target.id not in errand.doers:
            errands.append(errand._replace(areas=(target.area,)))
        else:
            errands.append(errand)
    own = [e for e in errands if any(_is_movable(state, key, side) for key in e.doers)]
    return Quest(tuple(own), quest.chances[: len(own)]) if own else None


def _is_movable(state: State, key: str, side: str) -> bool:
    model = state.models[key]
    return bool(model.area) and (model.side == side or not model.sheet.hero)
