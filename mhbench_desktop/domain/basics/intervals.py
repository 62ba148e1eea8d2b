"""A statistic with its n and its 95% interval, or the reason why there is none."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

CONFIDENCE = 0.95
RESAMPLES = 1000
FEWEST_CONVERSATIONS = 5
FEWEST_FOR_A_CLAIM = 10
"""Conversations. On fewer, nothing is called clear, whatever its interval."""

_TAIL = (1 - CONFIDENCE) / 2
_Z = NormalDist().inv_cdf(1 - _TAIL)

Scale = tuple[float, float]
"""The least and the most that a value could be."""
UNIT: Scale = (0.0, 1.0)

Tally = Sequence[float]
"""Counts or sums that add up over conversations, so that a resample is one addition."""


@dataclass(frozen=True)
class Figure:
    value: float | None
    n: int
    interval: tuple[float, float] | None = None
    why: str = ""
    """Why the value is missing or, if it is there, why the interval is. Translatable."""


def t_p_value(t: float, degrees_of_freedom: int) -> float:
    """Two-sided, and good to about 1e-12."""
    angle = math.atan(abs(t) / math.sqrt(degrees_of_freedom))
    return max(1 - _t_central_chance(angle, degrees_of_freedom), 0.0)


def _t_central_chance(angle: float, degrees_of_freedom: int) -> float:
    """P(|T| < √df · tan angle), by the finite series that whole degrees of freedom allow."""
    sine, cosine = math.sin(angle), math.cos(angle)
    odd = degrees_of_freedom % 2
    series, term = 0.0, cosine if odd else 1.0
    for power in range(odd, degrees_of_freedom - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return (angle + sine * series) * 2 / math.pi if odd else sine * series


def bounded_interval(values: Sequence[float], scale: Scale = UNIT) -> tuple[float, float]:
    """Return Gaffke's 95% interval for the mean of values that lie within the scale.

    Each end allows for one more value at that end of the scale, so it holds when an event is too
    rare to have been seen. For values of 0 and 1 it is Clopper and Pearson's exact interval.
    """
    (least, most), (mean, variance), n = scale, _mean_and_variance(values), len(values)

    def from_end(distance: float, furthest: float) -> float:
        shape = _beta_of_mean(distance, variance, n, furthest)
        if not shape:
            return 0.0
        # The approximation may not claim more than if every value had been the furthest.
        if_alike = math.pow(_TAIL, 1 / n)
        return furthest * (min(_beta_low_end(*shape), if_alike) if variance else if_alike)

    return (
        least + from_end(mean - least, max(values) - least),
        most - from_end(most - mean, most - min(values)),
    )


def chance_not_above_zero(values: Sequence[float], least: float) -> float:
    """Return the one-sided p-value, by that interval, of a mean of 0 or less."""
    (mean, variance), furthest = _mean_and_variance(values), max(values) - least
    shape = _beta_of_mean(mean - least, variance, len(values), furthest)
    if not shape or furthest <= -least:
        return 1.0
    zero = -least / furthest
    return max(_beta_chance(zero, *shape), zero ** len(values))


def _mean_and_variance(values: Sequence[float]) -> tuple[float, float]:
    mean = math.fsum(values) / len(values)
    return mean, math.dist(values, [mean] * len(values)) ** 2 / len(values)


def _beta_of_mean(mean: float, variance: float, n: int, most: float) -> tuple[float, float] | None:
    """Fit a beta distribution to the Dirichlet-weighted mean of n values and an added 0.

    It runs from 0 to the largest value, `most`, and takes the place of Gaffke's simulation.
    """
    if mean < 1e-9:
        return None
    mean, variance = mean / most, variance / most**2
    centre = mean * n / (n + 1)
    spread = (variance + mean**2 / (n + 1)) * n / (n + 1) / (n + 2)
    size = centre * (1 - centre) / spread - 1
    return centre * size, (1 - centre) * size


def _beta_low_end(a: float, b: float) -> float:
    """Return the 2.5th percentile, by Newton's method on the log odds, where it cannot diverge.

    It starts from Abramowitz and Stegun's 26.5.22, so that one step is usually enough.
    """
    of_a, of_b, shape = 1 / (2 * a - 1), 1 / (2 * b - 1), (_Z**2 - 3) / 6
    h = 2 / (of_a + of_b)
    shift = _Z * math.sqrt(h + shape) / h - (of_b - of_a) * (shape + 5 / 6 - 2 / (3 * h))
    log_odds, step = math.log(a / b) - 2 * shift, math.inf
    while abs(step) > 1e-4:
        x = 1 / (1 + math.exp(-log_odds))
        chance = _beta_chance(x, a, b)
        step = math.log(chance / _TAIL) * chance / _beta_density_of_log_odds(x, a, b)
        log_odds -= step
    return 1 / (1 + math.exp(-log_odds))


def _beta_density_of_log_odds(x: float, a: float, b: float) -> float:
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta)


def _beta_chance(x: float, a: float, b: float) -> float:
    """Return P(X ≤ x), by the continued fraction of Abramowitz and Stegun, 26.5.8."""
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta_chance(1 - x, b, a)
    c, d = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    fraction, m = d, 0
    while not m or abs(c * d - 1) > 1e-9:
        m += 1
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            c, d = 1 + term / c, 1 / (1 + term * d)
            fraction *= c * d
    return _beta_density_of_log_odds(x, a, b) * fraction / a
