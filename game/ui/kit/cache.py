"""One store for every drawn surface, so that memory has one bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_BUDGET_PIXELS = 20_000_000


class _Store:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.pixels += surface.width * surface.height
        while self.pixels > _BUDGET_PIXELS and len(self.surfaces) > 1:
            _, oldest = self.surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height


_store = _Store()


def kept(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function paints for its (positional, hashable) arguments."""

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


def forget_all() -> None:
    """Nothing painted for one size of window is of use at another."""
    _store.surfaces.clear()
    _store.pixels = 0
