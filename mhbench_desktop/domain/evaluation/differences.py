"""Whether one model is ahead of another. Every such claim rests on `Comparison.ahead`."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from mhbench_desktop.domain.basics.intervals import chance_not_above_zero
from mhbench_desktop.domain.evaluation.estimates import Estimate, holm, mean_with_interval, p_value
from mhbench_desktop.domain.evaluation.leaderboard import ModelScore

SIGNIFICANT = 0.05
NEARLY_AS_GRADED = 0.9
"""A model graded on less than this share of what two others are has no bearing on those two."""


class Comparison(NamedTuple):
    first: ModelScore
    second: ModelScore
    difference: Estimate | None
    p: float | None
    """Of the paired t test."""
    adjusted_p: float | None
    """By Holm's method, for all the pairs."""
    cautious_p: float | None
    """Allows also for rare events and missing verdicts. Adjusted for the pairs as fully graded."""

    @property
    def ahead(self) -> ModelScore | None:
        """Return the model that is clearly ahead, if either is."""
        if not self.difference or self.cautious_p is None or self.cautious_p >= SIGNIFICANT:
            return None
        return self.first if self.difference.value > 0 else self.second


def difference(first: ModelScore, second: ModelScore) -> Estimate | None:
    """Estimate first minus second, paired on the conversations that both have a score for."""
    return _difference_and_p(first, second)[0]


def compare_all(scores: Sequence[ModelScore]) -> list[Comparison]:
    """Compare each of one grader's models with those after it."""
    pairs = list(combinations(scores, 2))
    found = [_difference_and_p(*pair) for pair in pairs]
    plain = [p_value(gap) for gap, _ in found]
    graded = [min(pair) for pair in combinations([each.graded for each in scores], 2)]
    cautious = _adjusted_among_peers([p for _, p in found], graded)
    return [
        Comparison(*pair, gap, *p_values)
        for pair, (gap, _), *p_values in zip(
            pairs, found, plain, holm(plain), cautious, strict=True
        )
    ]


def _difference_and_p(
    first: ModelScore, second: ModelScore
) -> tuple[Estimate | None, float | None]:
    """Return the difference, and the larger p-value of the t test and of the interval's own test.

    The second is taken where the missing verdicts are least kind to the model that seems ahead.
    """
    reach = max(first.scale[1] - second.scale[0], second.scale[1] - first.scale[0])
    scale = -reach, reach
    gaps = least = most = _paired(first.by_conversation, second.by_conversation)
    if not gaps:
        return None, None
    found = mean_with_interval(gaps, scale)
    if first.filled_in or second.filled_in:
        least, most = (
            _paired(ours.by_conversation, theirs.by_conversation)
            for ours, theirs in zip(first.extremes, reversed(second.extremes), strict=True)
        )
        found = found.across(mean_with_interval(least, scale), mean_with_interval(most, scale))
    if (p := p_value(found)) is None:
        return found, None
    leads = least if found.value > 0 else [-each for each in most]
    return found, max(p, min(2 * chance_not_above_zero(leads, -reach), 1.0))


def _paired(ours: Mapping[str, float], theirs: Mapping[str, float]) -> list[float]:
    return [score - theirs[id] for id, score in ours.items() if id in theirs]


def _adjusted_among_peers(
    p_values: Sequence[float | None], graded: Sequence[float]
) -> list[float | None]:
    """Adjust each pair's p-value by Holm's method, among the pairs nearly as graded or more so."""
    among = {
        own: holm(
            [
                p if n >= NEARLY_AS_GRADED * own else None
                for p, n in zip(p_values, graded, strict=True)
            ]
        )
        for own in set(graded)
    }
    return [among[own][at] for at, own in enumerate(graded)]
