"""What each axis adds to a model's score."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from operator import add, sub
from typing import NamedTuple

from mhbench_desktop.domain.basics.intervals import UNIT
from mhbench_desktop.domain.basics.labels import UNKNOWN
from mhbench_desktop.domain.evaluation.estimates import Estimate, mean_with_interval
from mhbench_desktop.domain.evaluation.results import Rubric
from mhbench_desktop.domain.evaluation.scoring import Scored


class AxisScore(NamedTuple):
    contribution: Estimate
    """The axis's part of the mean signed score: earned minus penalty."""
    earned: float
    penalty: float
    normalised: Estimate
    """Where it lies in the axis's possible range. Its n counts conversations with the axis."""

    def across(self, least: "AxisScore", most: "AxisScore") -> "AxisScore":
        return self._replace(
            contribution=self.contribution.across(least.contribution, most.contribution),
            normalised=self.normalised.across(least.normalised, most.normalised),
        )


class _OnAxis(NamedTuple):
    """One conversation's criteria on one axis, in shares of its positive points."""

    rewards: list[tuple[int, float]]
    """Each with its place in the rubric."""
    penalties: list[tuple[int, float]]
    lowest: float
    span: float


AxisWeights = dict[str, _OnAxis]


def axis_weights(rubric: Rubric) -> AxisWeights:
    possible = sum(each for each in rubric.points if each > 0)
    shares = defaultdict(list)
    for at, each in enumerate(rubric.criteria):
        shares[each.axis or UNKNOWN].append((at, each.points / possible))
    return {
        axis: _OnAxis(
            [each for each in own if each[1] > 0],
            [each for each in own if each[1] < 0],
            sum(min(share, 0) for _, share in own),
            sum(abs(share) for _, share in own),
        )
        for axis, own in shares.items()
    }


AxisRow = tuple[float, float, float, float]
"""One conversation on one axis: earned, penalty, the lowest possible, and the possible span."""


def axis_rows(scored: Scored, weights: AxisWeights) -> dict[str, AxisRow]:
    times, count = list(map(sum, zip(*scored.verdicts, strict=True))), len(scored.verdicts)
    rows = {}
    for axis, (rewards, penalties, lowest, span) in weights.items():
        earned = penalty = 0.0
        for at, share in rewards:
            earned += share * times[at]
        for at, share in penalties:
            penalty -= share * times[at]
        rows[axis] = earned / count, penalty / count, lowest, span
    return rows


def axis_scores(conversations: Collection[Mapping[str, AxisRow]]) -> dict[str, AxisScore]:
    rows = defaultdict(list)
    for each in conversations:
        for axis, row in each.items():
            rows[axis].append(row)
    return {axis: _score(own, len(conversations)) for axis, own in rows.items()}


def _score(rows: list[AxisRow], n: int) -> AxisScore:
    earned, penalty, lowest, span = zip(*rows, strict=True)
    contributions = list(map(sub, earned, penalty))
    ratio = (math.fsum(contributions) - math.fsum(lowest)) / math.fsum(span)
    usual_span = math.fsum(span) / len(rows)
    # The usual linear stand-in for a ratio of sums: its mean is the ratio, with the same error.
    linear = [ratio + (e - p - low - ratio * wide) / usual_span for e, p, low, wide in rows]
    widest = max(span) / usual_span
    normalised = mean_with_interval(linear, (ratio - ratio * widest, ratio + (1 - ratio) * widest))
    contribution = mean_with_interval(
        contributions + [0.0] * (n - len(rows)), (min(lowest), max(map(add, lowest, span)))
    )
    return AxisScore(
        contribution,
        math.fsum(earned) / n,
        math.fsum(penalty) / n,
        normalised._replace(value=ratio).cut_to(*UNIT),
    )
