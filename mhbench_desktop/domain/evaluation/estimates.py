"""Means over conversations, with their intervals, and tests of their differences."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mhbench_desktop.domain.basics.intervals import CONFIDENCE, t_multiplier, t_p_value
from mhbench_desktop.domain.evaluation.scoring import Method

Z_95 = 1.96
_MANY = 100
"""From this many conversations the benchmark's own ±1.96 holds. Below, it is too narrow."""
_NOISE = 1e-12


class Estimate(NamedTuple):
    """A mean over `n` conversations. One conversation gives no error and no interval."""

    value: float
    standard_error: float | None
    low: float | None
    high: float | None
    n: int

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.low is None or self.high is None else (self.low, self.high)


def errors_either_side(conversations: int) -> float:
    return t_multiplier(conversations - 1) if conversations < _MANY else Z_95


def mean_with_interval(values: Sequence[float]) -> Estimate:
    n = len(values)
    mean = math.fsum(values) / n
    if n == 1:
        return Estimate(mean, None, None, None, n)
    error = math.dist(values, [mean] * n) / math.sqrt((n - 1) * n)
    reach = error * errors_either_side(n)
    return Estimate(mean, error, mean - reach, mean + reach, n)


def overall(values: Sequence[float], method: Method) -> Estimate:
    """Average the conversations' scores. HealthBench then clips the mean and its interval at 0."""
    raw = mean_with_interval(values)
    if method == "mentalhealthbench":
        return raw
    low, high = (None if end is None else max(end, 0.0) for end in (raw.low, raw.high))
    return raw._replace(value=max(raw.value, 0.0), low=low, high=high)


def rate(shares: Sequence[float]) -> Estimate:
    """Average shares. If all are 0 or all are 1, the interval is the exact binomial one."""
    mean, error, low, high, n = found = mean_with_interval(shares)
    if low is None or high is None:
        return found
    unseen = 1 - ((1 - CONFIDENCE) / 2) ** (1 / n)
    low, high = {0.0: (0.0, unseen), 1.0: (1 - unseen, 1.0)}.get(mean, (low, high))
    return Estimate(mean, error, max(low, 0.0), min(high, 1.0), n)


def p_value(difference: Estimate | None) -> float | None:
    """Return the p-value of the paired t test."""
    if difference is None or difference.standard_error is None:
        return None
    if difference.standard_error < _NOISE:
        return float(abs(difference.value) < _NOISE)
    return t_p_value(difference.value / difference.standard_error, difference.n - 1)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjust p-values by Holm's method, for having made all of these tests."""
    tested = sorted((p, at) for at, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, at) in enumerate(tested):
        adjusted[at] = highest = min(max(highest, p * (len(tested) - rank)), 1.0)
    return adjusted
