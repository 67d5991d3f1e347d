"""Giving statuses, and the moments at which they end."""

from collections.abc import Collection

from game.conan.definitions import Status
from game.conan.state import Model, State


def give_status(state: State, model: Model, status: Status) -> None:
    """It takes the place of the same status from before: if that stacks, from the same card."""
    key, source, amount, card = status
    kind = state.defs.statuses[key]
    status = Status(key, source if kind.sourced else "", amount, card if kind.stacks else "")
    others = [each for each in model.statuses if (each.id, each.card) != (key, status.card)]
    _set(state, model, [status, *others])


def lift_status(state: State, model: Model, *keys: str) -> None:
    _end(state, model, [status for status in model.statuses if status.id in keys])


def expire(state: State, model: Model, *moments: str) -> None:
    """End those that last until any of these."""
    kinds = state.defs.statuses
    _end(state, model, [s for s in model.statuses if not kinds[s.id].until.isdisjoint(moments)])


def expire_from(state: State, sources: Collection[str]) -> None:
    """These models' turn or activation begins, which ends what they gave until then."""
    if "source-starts" in state.defs.moments:
        kinds = state.defs.statuses
        for model in state.models.values():
            given = [each for each in model.statuses if each.source in sources]
            _end(state, model, [each for each in given if "source-starts" in kinds[each.id].until])


def relocate(state: State, model: Model, area: str) -> None:
    """Put a model in an area or off the board, which ends any hold that it has or is in."""
    state.place(model, area)
    if "parts" in state.defs.moments:
        kinds = state.defs.statuses
        for other in state.models.values():
            holds = [each for each in other.statuses if "parts" in kinds[each.id].until]
            _end(state, other, [each for each in holds if model.id in (other.id, each.source)])


def _end(state: State, model: Model, ended: list[Status]) -> None:
    if ended:
        _set(state, model, [status for status in model.statuses if status not in ended])
        for status in ended:
            if successor := state.defs.statuses[status.id].becomes:
                give_status(state, model, status._replace(id=successor))


def _set(state: State, model: Model, statuses: list[Status]) -> None:
    model.statuses = tuple(sorted(statuses))
    state.refit(model)
