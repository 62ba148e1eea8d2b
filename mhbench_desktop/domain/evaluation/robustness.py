"""Whether a ranking would hold, and how many conversations a gap needs."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import NormalDist, fmean
from typing import NamedTuple

from mhbench_desktop.domain.basics.intervals import FEWEST_FOR_A_CLAIM, RESAMPLES
from mhbench_desktop.domain.basics.values import Progress, no_progress, reporting
from mhbench_desktop.domain.evaluation.differences import SIGNIFICANT, compare_all
from mhbench_desktop.domain.evaluation.leaderboard import FilledIn, ModelScore
from mhbench_desktop.domain.evaluation.ranking import PLACES
from mhbench_desktop.domain.evaluation.scoring import response_values

POWER = 0.8
Points = Mapping[str, Sequence[int]]
"""By conversation, other points for its criteria. 0 leaves one out."""
OwnCriteria = Mapping[str, Mapping[str, set[int]]]
"""By clinician and conversation, the places of the criteria that nobody else wrote."""


class Survival(NamedTuple):
    """The share of tries in which each claim stayed true."""

    tries: int
    whole_order: float
    first_place: float
    neighbours: Sequence[float]
    """For each model but the last, that it stayed above the next."""


class Robustness(NamedTuple):
    models: Sequence[str]
    resampled: Survival
    equal_weights: Survival | None
    without_a_clinician: Survival | None


def robustness(
    scores: Sequence[ModelScore], own: OwnCriteria, progress: Progress = no_progress
) -> Robustness | None:
    """Test one grader's ranking on its shared conversations. It takes two models, and enough."""
    import numpy as np

    models = [each for each in scores if each.shared and each.shared.n >= FEWEST_FOR_A_CLAIM]
    if len(models) < 2:
        return None
    ids = sorted(set(models[0].answered).intersection(*(each.answered for each in models)))
    points = {id: models[0].extremes[0].scored[id].rubric.points for id in ids}
    values = np.array([[[e.by_conversation[id] for e in m.extremes] for m in models] for id in ids])
    # Seeded, so that every laptop shows the same figures for the same data.
    counts = np.random.default_rng(0).multinomial(len(ids), [1 / len(ids)] * len(ids), RESAMPLES)
    resampled = _survival((np.tensordot(counts, values, 1) / len(ids)).tolist())
    assert resampled

    def means_with(changed: Points) -> list[list[float]]:
        kept = [id for id in ids if max(changed.get(id, [1])) > 0]
        return [
            [
                fmean(_value(each, end, id, changed) for id in kept)
                for end in each.filled_in or each.extremes[:1]
            ]
            for each in models
            if kept
        ]

    equal = {id: [1 if each > 0 else -1 for each in points[id]] for id in ids}
    without = [
        {
            id: [0 if at in places else n for at, n in enumerate(points[id])]
            for id, places in wrote.items()
            if id in points
        }
        for wrote in own.values()
    ]
    return Robustness(
        [each.model for each in models],
        resampled,
        _survival([means_with(equal)]),
        _survival([means_with(each) for each in reporting(without, progress) if each]),
    )


def _value(score: ModelScore, end: FilledIn, conversation: str, changed: Points) -> float:
    if conversation not in changed:
        return end.by_conversation[conversation]
    _, responses, verdicts, _ = end.scored[conversation]
    adjusted_for = responses if score.length_adjusted else None
    return fmean(response_values(changed[conversation], verdicts, score.method, adjusted_for))


def _survival(tries: Iterable[Sequence[Sequence[float]]]) -> Survival | None:
    """Count how often the order holds in these tries, which have each model's worst and best mean.

    A model is above another only if its worst is above the other's best.
    """

    def is_above(one: Sequence[float], other: Sequence[float]) -> bool:
        return round(min(one), PLACES) > round(max(*other, 0), PLACES)

    means = [each for each in tries if each]
    if not means:
        return None
    above = [[is_above(*pair) for pair in pairwise(each)] for each in means]
    first = fmean(all(is_above(each[0], other) for other in each[1:]) for each in means)
    neighbours = [fmean(each) for each in zip(*above, strict=True)]
    return Survival(len(means), fmean(map(all, above)), first, neighbours)


def paired_spread(scores: Sequence[ModelScore]) -> float | None:
    """Return the standard deviation of a conversation's difference, pooled over pairs of models.

    One model's own spread, times √2, stands in when there is no pair. That errs high.
    """
    gaps = [each.difference for each in compare_all(scores)]
    for estimates, scale in ((gaps, 1), ([each.score for each in scores], 2)):
        known = [(e.standard_error**2 * e.n, e.n - 1) for e in estimates if e and e.standard_error]
        if known:
            return math.sqrt(scale * fmean(*zip(*known, strict=True)))
    return None


def conversations_needed(gap: float, spread: float, pairs: int = 1) -> int:
    """Size a paired t test by Guenther's formula, at the strictest of Holm's steps."""
    critical, power = (NormalDist().inv_cdf(p) for p in (1 - SIGNIFICANT / 2 / pairs, POWER))
    return math.ceil(((critical + power) * spread / gap) ** 2 + critical**2 / 2)
