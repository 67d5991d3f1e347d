"""Giving statuses, and the moments at which they end."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from game.conan.definitions import Status
from game.conan.events import Affected, Resisted, StatusEnded
from game.conan.rules.immunity import is_immune
from game.conan.state import Model, State

MOST_OF_A_KIND = 20
"""How often a status that adds up can count."""


def afflict(state: State, model: Model, status: Status) -> None:
    """Give a status by a rule, and report it, unless the model is immune."""
    if is_immune(state, model, status.id):
        state.events.append(Resisted(model.id, status.id))
    else:
        give_status(state, model, status)
        state.events.append(Affected(model.id, status.id))


def cure(state: State, model: Model, key: str) -> None:
    """End a status before its time. Nothing takes its place."""
    if key in model.kit.statuses:
        _set(state, model, [status for status in model.statuses if status.id != key])
        state.events.append(StatusEnded(model.id, key))


def give_status(state: State, model: Model, status: Status) -> None:
    """It replaces the same status from before; one that stacks, only from the same card."""
    key, source, amount, card = status
    kind = state.defs.statuses[key]
    status = Status(key, source if kind.sourced else "", amount, card if kind.stacks else "")
    others = [each for each in model.statuses if (each.id, each.card) != (key, status.card)]
    if kind.adds_up:
        others += [each for each in model.statuses if each.id == key][: MOST_OF_A_KIND - 1]
    _set(state, model, [status, *others])


def lift_status(state: State, model: Model, *keys: str) -> None:
    _end(state, model, [status for status in model.statuses if status.id in keys])


def expire(state: State, model: Model, *moments: str) -> None:
    """End the model's statuses that last until any of these moments."""
    kinds = state.defs.statuses
    _end(state, model, [s for s in model.statuses if not kinds[s.id].until.isdisjoint(moments)])


def expire_all(state: State, moment: str) -> None:
    """The same for every model."""
    if moment in state.defs.moments:
        for model in _with_statuses(state):
            expire(state, model, moment)


@contextmanager
def expiring(state: State, moments: Mapping[str, str]) -> Iterator[None]:
    """Each moment comes for its model after the block, and spares what was given inside it."""
    kinds, models = state.defs.statuses, state.models
    due = [
        (models[key], status)
        for moment, key in moments.items()
        if key in models
        for status in models[key].statuses
        if moment in kinds[status.id].until
    ]
    yield
    for model, status in due:
        # One that was given anew is equal to the old, but is not the same object.
        if any(each is status for each in model.statuses):
            _set(state, model, [each for each in model.statuses if each is not status])
            _give_successor(state, model, status)


def expire_from(state: State, sources: Collection[str]) -> None:
    """These models' turn or activation begins, which ends what they gave until then."""
    if "source-starts" in state.defs.moments:
        kinds = state.defs.statuses
        for model in _with_statuses(state):
            given = [each for each in model.statuses if each.source in sources]
            _end(state, model, [each for each in given if "source-starts" in kinds[each.id].until])


def relocate(state: State, model: Model, area: str) -> None:
    """Put a model in an area or off the board, which ends any hold that it has or is in."""
    state.place(model, area)
    if "parts" in state.defs.moments:
        kinds = state.defs.statuses
        for other in _with_statuses(state):
            holds = [each for each in other.statuses if "parts" in kinds[each.id].until]
            _end(state, other, [each for each in holds if model.id in (other.id, each.source)])


def _with_statuses(state: State) -> list[Model]:
    return [model for model in state.models.values() if model.statuses]


def _end(state: State, model: Model, ended: list[Status]) -> None:
    if ended:
        _set(state, model, [status for status in model.statuses if status not in ended])
        for status in ended:
            _give_successor(state, model, status)


def _give_successor(state: State, model: Model, ended: Status) -> None:
    if successor := state.defs.statuses[ended.id].becomes:
        give_status(state, model, ended._replace(id=successor))


def _set(state: State, model: Model, statuses: list[Status]) -> None:
    model.statuses = tuple(sorted(statuses))
    state.refit(model)
    state.update_capacity()
