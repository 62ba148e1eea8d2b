"""Means over conversations, with their intervals, and tests of their differences."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from mhbench_desktop.domain.basics.intervals import (
    FEWEST_FOR_A_CLAIM,
    UNIT,
    Scale,
    bounded_interval,
    t_p_value,
)

_NOISE = 1e-12
Key = TypeVar("Key")


class Estimate(NamedTuple):
    """A mean over `n` conversations. One conversation gives no error and no interval."""

    value: float
    standard_error: float | None
    low: float | None
    high: float | None
    n: int
    bounds: tuple[float, float] | None = None
    """If verdicts are missing, the least and the most that the mean could be once they are in."""

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.low is None or self.high is None else (self.low, self.high)

    @property
    def lowest(self) -> float:
        return self.bounds[0] if self.bounds else self.value

    @property
    def highest(self) -> float:
        return self.bounds[1] if self.bounds else self.value

    def across(self, least: "Estimate", most: "Estimate") -> "Estimate":
        """Widen the interval to hold whatever the missing verdicts say, as Horowitz and Manski do.

        `least` and `most` are this figure with those verdicts filled in to lower and to raise it.
        """
        bounded = self._replace(bounds=(least.value, most.value))
        if self.low is None or least.low is None or most.high is None:
            return bounded
        return bounded._replace(low=min(least.low, self.value), high=max(most.high, self.value))

    def cut_to(self, least: float, most: float = math.inf) -> "Estimate":
        value, low, high = (
            None if each is None else min(max(each, least), most)
            for each in (self.value, self.low, self.high)
        )
        return self._replace(value=value or 0.0, low=low, high=high)


def mean_with_interval(values: Sequence[float], scale: Scale = UNIT) -> Estimate:
    """Return the mean with the benchmark's standard error, and an interval within the scale."""
    n = len(values)
    mean = math.fsum(values) / n
    if n == 1:
        return Estimate(mean, None, None, None, n)
    error = math.dist(values, [mean] * n) / math.sqrt((n - 1) * n)
    return Estimate(mean, error, *bounded_interval(values, scale), n)


def overall(values: Sequence[float], scale: Scale) -> Estimate:
    """Average the conversations' scores, clipping the mean and its interval at 0.

    Only HealthBench's scores can be below 0. Where its whole interval is, the top is left at the
    least that this many conversations can rule out, so that no score of 0 looks exact.
    """
    found = mean_with_interval(values, scale).cut_to(0.0)
    if found.high is None or scale[0] >= 0:
        return found
    return found._replace(high=max(found.high, bounded_interval([0.0] * found.n)[1]))


def across_each(
    found: Mapping[Key, Estimate], least: Mapping[Key, Estimate], most: Mapping[Key, Estimate]
) -> dict[Key, Estimate]:
    return {key: each.across(least[key], most[key]) for key, each in found.items()}


def p_value(difference: Estimate | None) -> float | None:
    """Return the paired t test's p-value or, if the differences never vary, the sign test's."""
    if difference is None or difference.standard_error is None or difference.n < FEWEST_FOR_A_CLAIM:
        return None
    if difference.standard_error < _NOISE:
        return 1.0 if abs(difference.value) < _NOISE else 0.5 ** (difference.n - 1)
    return t_p_value(difference.value / difference.standard_error, difference.n - 1)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjust p-values by Holm's method, for having made all of these tests."""
    tested = sorted((p, at) for at, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, at) in enumerate(tested):
        adjusted[at] = highest = min(max(highest, p * (len(tested) - rank)), 1.0)
    return adjusted
