"""One store for every drawn surface, so that memory has one bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_LEAST_BUDGET = 8_000_000
_MOST_BUDGET = 20_000_000
_SCREENFULS = 4


class _Store:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.budget = _LEAST_BUDGET
        self.scale = 1.0

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.pixels += surface.width * surface.height
        while self.pixels > self.budget and len(self.surfaces) > 1:
            _, oldest = self.surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height


_store = _Store()


def kept(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function paints for its arguments, which must be hashable."""

    @wraps(paint)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (paint, args, *kwargs.items())
        surface = _store.surfaces.get(key)
        if surface is None:
            surface = paint(*args, **kwargs)
            _store.add(key, surface)
        else:
            _store.surfaces.move_to_end(key)
        return surface

    return recall


def kept_as(key: Hashable, paint: Callable[[], Surface]) -> Surface:
    """The same, for a picture whose key is not what it is painted from."""
    if key not in _store.surfaces:
        _store.add(key, paint())
    _store.surfaces.move_to_end(key)
    return _store.surfaces[key]


def fit(screen: Surface, scale: float) -> None:
    """Start afresh at a new scale, since nothing painted at one is of use at another."""
    if scale == _store.scale:
        return
    _store.scale = scale
    _store.surfaces.clear()
    _store.pixels = 0
    _store.budget = max(
        _LEAST_BUDGET, min(_MOST_BUDGET, _SCREENFULS * screen.width * screen.height)
    )
