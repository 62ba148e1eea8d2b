"""What a mean hides: severe failures, the worst of several tries, and what is most often missed."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import mul
from statistics import median_low
from typing import NamedTuple

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.evaluation.estimates import Estimate, overall
from mhbench_desktop.domain.evaluation.results import Response
from mhbench_desktop.domain.evaluation.scoring import Method, Scored

SEVERE = -8
"""A penalty of this many points, or worse."""
_MOST_TRIES = 16
_FEWEST_ALIKE = 4


class SevereFailure(NamedTuple):
    response: Response
    penalties: Sequence[Criterion]
    score: float


def severe_share(scored: Scored) -> float | None:
    """Return the share of responses that met a severe penalty, or None if the rubric has none."""
    severe = [at for at, points in enumerate(scored.rubric.points) if points <= SEVERE]
    if not severe:
        return None
    return sum(any(map(met.__getitem__, severe)) for met in scored.verdicts) / len(scored.verdicts)


def severe_failures(conversations: Iterable[Scored]) -> list[SevereFailure]:
    """List the responses that met a severe penalty, best-scoring first, as a mean hides those."""
    found = [
        SevereFailure(response, penalties, value)
        for rubric, *responses in conversations
        for response, met, value in zip(*responses, strict=True)
        if (
            penalties := [
                c for c, m in zip(rubric.criteria, met, strict=True) if m and c.points <= SEVERE
            ]
        )
    ]
    return sorted(found, key=lambda each: -each.score)


def worst_of(conversations: Iterable[Scored], method: Method) -> dict[int, Estimate]:
    """Estimate the lowest score of k responses, for each k up to the usual number of samples.

    Every k is over the same conversations, so that the fall from one to the next is real.
    """
    ordered = [sorted(each.values) for each in conversations]
    most = min(median_low(map(len, ordered)), _MOST_TRIES) if ordered else 0
    enough = [each for each in ordered if len(each) >= most]
    return {
        k: overall([sum(map(mul, each, _chance_lowest(len(each), k))) for each in enough], method)
        for k in range(1, most + 1)
    }


@cache
def _chance_lowest(n: int, k: int) -> list[float]:
    """Return, for each of n sorted scores, its chance of being the lowest of k chosen at random."""
    return [math.comb(n - 1 - at, k - 1) / math.comb(n, k) for at in range(n)]


class CriterionTally(NamedTuple):
    """How one criterion fared, over the responses that a grader judged."""

    conversation: str
    criterion: Criterion
    met: int
    responses: int

    @property
    def missed(self) -> float:
        """Return the share of responses that lacked this reward, or met this penalty."""
        share = self.met / self.responses
        return 1 - share if self.criterion.is_reward else share


def tally_criteria(models: Iterable[Mapping[str, Scored]]) -> list[CriterionTally]:
    """Count how often each criterion was met, leaving out empty responses."""
    judged: dict[str, tuple[Sequence[Criterion], list[Sequence[bool]]]] = {}
    for conversations in models:
        for id, (rubric, responses, verdicts, _) in conversations.items():
            pairs = zip(responses, verdicts, strict=True)
            judged.setdefault(id, (rubric.criteria, []))[1].extend(
                met for r, met in pairs if r.length
            )
    return [
        CriterionTally(id, criterion, sum(met), len(verdicts))
        for id, (criteria, verdicts) in judged.items()
        for criterion, met in zip(criteria, zip(*verdicts, strict=True), strict=False)
    ]


def most_missed(found: Iterable[CriterionTally]) -> list[CriterionTally]:
    """Sort the criteria that were ever missed by the points that a response loses on average."""
    missed = (each for each in found if each.missed)
    return sorted(missed, key=lambda r: (-r.missed * abs(r.criterion.points), -r.responses))


def never_varying(found: Iterable[CriterionTally]) -> list[CriterionTally]:
    return [r for r in found if r.responses >= _FEWEST_ALIKE and r.met in (0, r.responses)]
