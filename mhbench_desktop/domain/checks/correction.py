"""The score that one eligible clinician would give, from a grader's and a random check of it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from mhbench_desktop.domain.basics.intervals import Figure, t_multiplier
from mhbench_desktop.domain.evaluation.estimates import errors_either_side

FEWEST_CHECKS = 30
"""Of one model. Below this the interval is too wide to be of use."""
FEWEST_CHECKERS = 15
"""Below this the interval describes these clinicians, not clinicians at large."""
TYPICAL_SPREAD = 0.27
"""The standard deviation of a clinician-minus-grader difference, until a study has its own."""

Judged = tuple[int, bool, bool | None]
"""A criterion's points, the grader's verdict and a clinician's."""


def score_difference(checks: Iterable[Sequence[Judged]]) -> float | None:
    """Return clinician minus grader on one response, averaged over its checkers."""
    differences = [d for check in checks if (d := _one_difference(check)) is not None]
    return fmean(differences) if differences else None


def _one_difference(check: Sequence[Judged]) -> float | None:
    """Subtract the two clipped scores, leaving each "can't tell" out of both."""
    told = [judged for judged in check if judged[2] is not None]
    possible = sum(points for points, _, _ in told if points > 0)
    if not possible:
        return None
    by_grader = sum(points for points, met, _ in told if met)
    by_clinician = sum(points for points, _, met in told if met)
    return (max(by_clinician, 0) - max(by_grader, 0)) / possible


@dataclass(frozen=True)
class Difference:
    conversation: str
    value: float
    weight: float
    """The response's share of its conversation's mean, over its chance of selection."""


@dataclass(frozen=True)
class AutoScore:
    """One model's score by one grader."""

    means: Mapping[str, float]
    """Each conversation's mean clipped score."""
    responses: int
    """How many of its responses could be checked."""
    checkable_share: float = 1.0
    """The share of the score that they carry. An empty response scores 0 whoever grades it."""

    @property
    def value(self) -> float:
        return fmean(self.means.values())

    def errors(self) -> dict[str, float]:
        mean = self.value
        return {key: (value - mean) / len(self.means) for key, value in self.means.items()}

    @property
    def variance(self) -> float:
        size = len(self.means)
        return math.fsum(error**2 for error in self.errors().values()) * size / (size - 1)

    @property
    def margin(self) -> float | None:
        """Return half the interval due to the choice of conversations, which checks can't lower."""
        n = len(self.means)
        return errors_either_side(n) * math.sqrt(self.variance) if n > 1 else None


def effective_size(weights: Iterable[float]) -> float:
    """Return how many checks of equal weight these are worth, by Kish's formula."""
    listed = list(weights)
    return math.fsum(listed) ** 2 / math.fsum(each**2 for each in listed) if listed else 0.0


def mean_difference(differences: Sequence[Difference]) -> Figure:
    """Estimate the grader's bias, as clinician minus grader."""
    if not differences:
        return Figure(None, 0, why="no random check has come back")
    mean, errors = _weighted_mean(differences)
    if len(errors) < 2:
        return Figure(mean, len(differences), why="there are too few conversations")
    size = _effective_conversations(differences)
    margin = t_multiplier(round(size) - 1) * math.sqrt(_jackknife(errors, differences))
    return Figure(mean, len(differences), (mean - margin, mean + margin))


def corrected_score(auto: AutoScore, differences: Sequence[Difference]) -> Figure:
    n = len(differences)
    if n < FEWEST_CHECKS:
        return Figure(None, n, why="a model has fewer than 30 checked responses")
    value = auto.value + auto.checkable_share * _weighted_mean(differences)[0]
    margin = _margin(auto, differences)
    if margin is None:
        return Figure(_on_scale(value), n, why="there are too few conversations")
    return Figure(_on_scale(value), n, (_on_scale(value - margin), _on_scale(value + margin)))


def expected_margin(
    auto: AutoScore, differences: Sequence[Difference], checks: float
) -> float | None:
    """Return half the interval to expect once the checks' `effective_size` reaches `checks`."""
    checks = min(checks, auto.responses)
    floor = auto.margin
    if checks < 2 or floor is None:
        return None
    now = _margin(auto, differences) if len(differences) >= FEWEST_CHECKS else None
    multiplier = t_multiplier(round(checks) - 1)
    if now is None:
        from_checks = (auto.checkable_share * TYPICAL_SPREAD) ** 2 / checks
        return multiplier * math.sqrt(auto.variance + from_checks)
    floor, worth = min(floor, now), effective_size(each.weight for each in differences)
    margin = math.sqrt(floor**2 + (now**2 - floor**2) * worth / checks)
    # A small top-up after new responses is worth less than the checks before it were.
    return margin * max(multiplier / t_multiplier(max(round(worth), 2) - 1), 1)


def _margin(auto: AutoScore, differences: Sequence[Difference]) -> float | None:
    """Return half the interval, for the choice of conversations and of checks together."""
    from_conversations = auto.errors()
    from_checks = {k: auto.checkable_share * e for k, e in _weighted_mean(differences)[1].items()}
    if len(from_checks) < 2:
        return None
    covariance = sum(from_conversations[key] * error for key, error in from_checks.items())
    size = _effective_conversations(differences)
    variance = auto.variance + _jackknife(from_checks, differences) + 2 * covariance
    return t_multiplier(round(size) - 1) * math.sqrt(max(variance, 0))


def _effective_conversations(differences: Sequence[Difference]) -> float:
    worth = effective_size(each.weight for each in differences) / len(differences)
    return max(worth * len({each.conversation for each in differences}), 2)


def _weighted_mean(differences: Sequence[Difference]) -> tuple[float, dict[str, float]]:
    """Return the mean, and each conversation's part in its error."""
    total = math.fsum(d.weight for d in differences)
    mean = math.fsum(d.weight * d.value for d in differences) / total
    errors: dict[str, float] = defaultdict(float)
    for d in differences:
        errors[d.conversation] += d.weight * (d.value - mean) / total
    return mean, errors


def _jackknife(errors: Mapping[str, float], differences: Sequence[Difference]) -> float:
    """Estimate the variance by leaving out each conversation, since a heavy one hides its error."""
    total = math.fsum(d.weight for d in differences)
    shares: dict[str, float] = defaultdict(float)
    for d in differences:
        shares[d.conversation] += d.weight / total
    shifts = (error / (1 - shares[key]) for key, error in errors.items())
    return math.fsum(shift**2 for shift in shifts) * (len(errors) - 1) / len(errors)


def _on_scale(score: float) -> float:
    return min(max(score, 0.0), 1.0)
