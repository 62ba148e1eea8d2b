"""Ranking models on the conversations that they share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, groupby

from mhbench_desktop.domain.evaluation.differences import NEARLY_AS_GRADED, compare_all
from mhbench_desktop.domain.evaluation.leaderboard import ModelScore

PLACES = 12
"""Scores that agree to this many decimals differ only by the order of adding."""


def ranked(scores: Iterable[ModelScore]) -> list[ModelScore]:
    """Rank each grader's models, best first, with those that cannot be compared last."""
    by_grader = groupby(sorted(scores, key=lambda s: (s.grader, s.model)), lambda s: s.grader)
    return [each for _, own in by_grader for each in _ranked(list(own))]


def _ranked(scores: Sequence[ModelScore]) -> list[ModelScore]:
    chosen = _fully_graded(scores)
    placed = _placed(chosen)
    while len(chosen) > 2 and _reverses_a_lead(placed):
        chosen.pop()
        placed = _placed(chosen)
    apart = [each for each in scores if all(each is not other for other in chosen)]
    return placed + sorted(apart, key=lambda each: -each.score.lowest if each.score else 1)


def _fully_graded(scores: Sequence[ModelScore]) -> list[ModelScore]:
    """Choose the models to rank, the most fully graded first. The first two set the standard."""
    found = sorted((each for each in scores if each.score), key=lambda each: -each.graded)
    standard = min((each.graded for each in found[:2]), default=0)
    found = [each for each in found if each.graded >= NEARLY_AS_GRADED * standard]
    sets = comparable({each.model: set(each.by_conversation) for each in found})
    return [each for each in found if each.model in sets]


def _placed(scores: Sequence[ModelScore]) -> list[ModelScore]:
    """Rank models by their shared score at worst, so that none gains by a missing verdict."""
    if not scores:
        return []
    scored = sorted(
        set(scores[0].by_conversation).intersection(*(s.by_conversation for s in scores))
    )
    answered = sorted(set(scores[0].answered).intersection(*(each.answered for each in scores)))
    shared = [each.score_on(scored, answered) for each in scores]
    values = [round(each.lowest, PLACES) for each in shared]
    placed = (
        replace(each, rank=1 + sum(other > value for other in values), shared=estimate)
        for each, estimate, value in zip(scores, shared, values, strict=True)
    )
    return sorted(placed, key=lambda each: (each.rank, each.model))


def _reverses_a_lead(placed: Sequence[ModelScore]) -> bool:
    """Say if, for lack of what a third model lacks, one is placed above another that leads it."""
    common = len(set(placed[0].answered).intersection(*(each.answered for each in placed)))
    return any(
        compare_all([above, below])[0].ahead is below
        for above, below in combinations(placed, 2)
        if min(len(above.answered), len(below.answered)) > common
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
