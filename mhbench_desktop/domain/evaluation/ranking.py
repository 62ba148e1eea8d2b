"""Comparing models on the conversations that they share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, groupby
from typing import NamedTuple

from mhbench_desktop.domain.evaluation.estimates import (
    Estimate,
    holm,
    mean_with_interval,
    overall,
    p_value,
)
from mhbench_desktop.domain.evaluation.leaderboard import ModelScore

SIGNIFICANT = 0.05
PLACES = 12
"""Scores that agree to this many decimals differ only by the order of adding."""


def ranked(scores: Iterable[ModelScore]) -> list[ModelScore]:
    """Rank each grader's models, best first, with those that cannot be compared last."""
    by_grader = groupby(sorted(scores, key=lambda s: (s.grader, s.model)), lambda s: s.grader)
    return [each for _, own in by_grader for each in _ranked(list(own))]


def _ranked(scores: Sequence[ModelScore]) -> list[ModelScore]:
    sets = comparable({each.model: set(each.by_conversation) for each in scores if each.score})
    ids = sorted(set.intersection(*sets.values())) if sets else []
    shared = {
        each.model: overall([each.by_conversation[id] for id in ids], each.method)
        for each in scores
        if each.model in sets
    }
    values = {model: round(each.value, PLACES) for model, each in shared.items()}
    ranks = {model: 1 + sum(v > own for v in values.values()) for model, own in values.items()}
    return sorted(
        (
            replace(each, rank=ranks.get(each.model), shared=shared.get(each.model))
            for each in scores
        ),
        key=lambda each: (not each.rank, each.rank or (-each.score.value if each.score else 1)),
    )


def comparable(scored: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """Choose the models to rank together, so that a small trial does not shrink everyone's basis.

    Each has at least half of the most typical model's conversations, and they share a quarter.
    """

    def typicality(own: set[str]) -> tuple[float, int]:
        common = [(len(own & other), len(other)) for other in scored.values()]
        return round(sum(both / (len(own) + n - both) for both, n in common), PLACES), len(own)

    def shared(without: str | None = None) -> int:
        return len(typical.intersection(*(own for model, own in kept.items() if model != without)))

    typical = max(scored.values(), key=typicality, default=set())
    kept = {model: own for model, own in scored.items() if 2 * len(own & typical) >= len(typical)}
    while 4 * shared() < len(typical):
        del kept[max(kept, key=shared)]
    return kept


def difference(first: ModelScore, second: ModelScore) -> Estimate | None:
    """Estimate first minus second, paired on the conversations that both have a score for."""
    theirs = second.by_conversation
    gaps = [score - theirs[each] for each, score in first.by_conversation.items() if each in theirs]
    return mean_with_interval(gaps) if gaps else None


class Comparison(NamedTuple):
    first: ModelScore
    second: ModelScore
    difference: Estimate | None
    p: float | None
    adjusted_p: float | None

    @property
    def is_clear(self) -> bool:
        return self.adjusted_p is not None and self.adjusted_p < SIGNIFICANT


def compare_all(scores: Sequence[ModelScore]) -> list[Comparison]:
    """Compare each of one grader's models with those after it, adjusting p for all the pairs."""
    found = [(one, other, difference(one, other)) for one, other in combinations(scores, 2)]
    plain = [p_value(gap) for _, _, gap in found]
    return [
        Comparison(*each, p, adjusted)
        for each, p, adjusted in zip(found, plain, holm(plain), strict=True)
    ]
