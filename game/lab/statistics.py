"""Estimates with 95% intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.names import percent

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(*(part * factor for part in self))


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays honest for few games and near 0% or 100%."""
    if not tries:
        return Estimate(0, 0, 1)
    centre = (hits + _Z**2 / 2) / (tries + _Z**2)
    reach = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    low, high = (centre - reach if hits else 0), (centre + reach if hits < tries else 1)
    return Estimate(hits / tries, low, high)


def mean(total: int, squares: int, count: int) -> Estimate:
    """From the sum of some values and the sum of their squares. One value has no spread."""
    if count < 2:
        return Estimate(total, total, total)
    variance = (count * squares - total**2) / (count * (count - 1))
    reach = _student(count - 1) * math.sqrt(variance / count)
    return Estimate(total / count, total / count - reach, total / count + reach)


def mean_of(values: Sequence[int]) -> Estimate:
    return mean(sum(values), sum(value**2 for value in values), len(values))


def paired_shift(gained: int, lost: int, pairs: int) -> Estimate:
    """How a share changed between games on the same seeds, by Bonett and Price's interval."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = _Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    value = (gained - lost) / pairs if pairs else 0
    return Estimate(value, max(-1, up - down - reach), min(1, up - down + reach))


def contrast(hits: int, tries: int, other_hits: int, other_tries: int) -> float:
    """By how many standard errors one share exceeds another."""
    pooled = (hits + other_hits) / (tries + other_tries)
    error = math.sqrt(pooled * (1 - pooled) * (1 / tries + 1 / other_tries))
    return (hits / tries - other_hits / other_tries) / error if error else 0


def percents(counts: Sequence[int]) -> list[str]:
    """Each one's share of them all, rounded so that the shares add up to 100%."""
    total = sum(counts) or 1
    exact = [100 * count / total for count in counts]
    points = [round(each) for each in exact]
    while any(counts) and (spare := 100 - sum(points)):
        step = 1 if spare > 0 else -1
        points[max(range(len(counts)), key=lambda n: (exact[n] - points[n]) * step)] += step
    pairs = zip(exact, points, strict=True)
    return [percent((whole if 1 <= part <= 99 else part) / 100) for part, whole in pairs]


def percent_range(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f} to {estimate.high:.0%}"


def figure(value: float) -> str:
    """A mean, with as many decimals as are worth reading."""
    if 0 < value < 0.005:
        return "<0.01"
    return f"{value:.{0 if not value or abs(value) >= 100 else 1 if abs(value) >= 1 else 2}f}"


def _student(freedom: int) -> float:
    """Student's t at 97.5%: exact for 1 to 3 degrees, then Fisher's series, within 0.1%."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = (_Z, 2.3723, 2.8225, 2.5558, 1.5895)
    return sum(term / freedom**power for power, term in enumerate(terms))
