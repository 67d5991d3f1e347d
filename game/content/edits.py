"""Setting, inserting, deleting and moving by path, in plain data that is never changed in place."""

from typing import Any, NamedTuple

from game.core.errors import Trail


class Edit(NamedTuple):
    """The value at a trail becomes another. Mappings are made along the way."""

    trail: Trail
    value: Any
    origins: tuple[int | None, ...] | None = None
    """For a list: which old entry each new one is, so that even twins keep their own comments."""

    def applied(self, data: Any) -> Any:
        if not self.trail:
            return self.value
        step, inner = self.trail[0], Edit(self.trail[1:], self.value)
        if isinstance(step, int):
            return [*data[:step], inner.applied(data[step]), *data[step + 1 :]]
        return (data or {}) | {step: inner.applied((data or {}).get(step))}


def value_at(data: Any, trail: Trail) -> Any:
    for step in trail:
        data = data[step]
    return data


def found_at(data: Any, trail: Trail) -> Any:
    """None if nothing is there."""
    for step in trail:
        is_entry = isinstance(data, list) and isinstance(step, int) and step < len(data)
        data = data[step] if is_entry else data.get(step) if isinstance(data, dict) else None
    return data


def inserting(data: Any, trail: Trail, value: Any) -> Edit:
    """The trail ends with the place in a list that the value is to take."""
    entries, place = value_at(data, trail[:-1]), int(trail[-1])
    origins = (*range(place), None, *range(place, len(entries)))
    return Edit(trail[:-1], [*entries[:place], value, *entries[place:]], origins)


def deleting(data: Any, trail: Trail) -> Edit:
    entries = value_at(data, trail[:-1])
    if isinstance(entries, dict):
        return Edit(trail[:-1], {key: it for key, it in entries.items() if key != trail[-1]})
    origins = tuple(n for n in range(len(entries)) if n != trail[-1])
    return Edit(trail[:-1], [entries[n] for n in origins], origins)


def moving(data: Any, trail: Trail, place: int) -> Edit:
    """An entry of a list or of a mapping takes another place among its neighbours."""
    entries = value_at(data, trail[:-1])
    order: list[Any] = list(entries if isinstance(entries, dict) else range(len(entries)))
    order.remove(trail[-1])
    order.insert(place, trail[-1])
    if isinstance(entries, dict):
        return Edit(trail[:-1], {key: entries[key] for key in order})
    return Edit(trail[:-1], [entries[n] for n in order], tuple(order))


def same(one: Any, other: Any) -> bool:
    """Equal, and in the same order: that of ``victory`` decides games."""
    return one is other or (one == other and repr(one) == repr(other))
