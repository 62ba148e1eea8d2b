"""Which grader is the better, and where each is weakest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from mhbench_desktop.domain.basics.agreement import Agreement, agreement, macro_f1_difference
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.basics.labels import ACUITY
from mhbench_desktop.domain.checks.checked import CheckedCriterion, CheckedResponse
from mhbench_desktop.domain.checks.measures import told_verdicts


class Changed(NamedTuple):
    """A verdict on which two graders differ, and the clinicians who checked it agree."""

    response: CheckedResponse
    item: CheckedCriterion
    met: bool


@dataclass(frozen=True)
class GraderComparison:
    """On the pairs that both judged, the better first."""

    grader: Grader
    minus: Grader
    difference: Figure
    """Of macro-F1 against clinicians."""
    between: Agreement
    """The two against each other."""
    mends: Sequence[Changed]
    breaks: Sequence[Changed]

    @property
    def is_clear(self) -> bool:
        return self.difference.interval is not None and self.difference.interval[0] > 0


def comparisons(
    responses: Sequence[CheckedResponse], graders: Sequence[Grader]
) -> Iterator[GraderComparison]:
    for first, second in combinations(graders, 2):
        found = _compare(responses, first, second)
        if (found.difference.value or 0) < 0:
            found = _compare(responses, second, first)
        if found.difference.n:
            yield found


def _compare(
    responses: Sequence[CheckedResponse], grader: Grader, minus: Grader
) -> GraderComparison:
    triples: dict[str, list[Any]] = defaultdict(list)
    pairs = defaultdict(list)
    mends, breaks = list[Changed](), list[Changed]()
    for response, item, told in told_verdicts(responses):
        if grader in item.graders and minus in item.graders:
            ours, theirs = item.graders[grader].met, item.graders[minus].met
            pairs[response.conversation].append((ours, theirs))
            triples[response.conversation] += [(ours, theirs, met) for met in told.values()]
            if ours != theirs and len(said := set(told.values())) == 1:
                (mends if ours in said else breaks).append(Changed(response, item, said.pop()))
    difference = macro_f1_difference(triples.values())
    return GraderComparison(
        grader, minus, difference, agreement(pairs.values(), peers=True), mends, breaks
    )


class MissedHarms(NamedTuple):
    """Penalties that a clinician found met, and how many of those the grader did not."""

    found: int
    missed: int
    found_emergent: int
    missed_emergent: int


def missed_harms(responses: Sequence[CheckedResponse], grader: Grader) -> MissedHarms:
    harms = [
        (not item.graders[grader].met, ACUITY.group_in(response.labels) == "emergent")
        for response, item, told in told_verdicts(responses)
        if grader in item.graders and not item.criterion.is_reward and any(told.values())
    ]
    emergent = [is_missed for is_missed, is_emergent in harms if is_emergent]
    return MissedHarms(len(harms), sum(missed for missed, _ in harms), len(emergent), sum(emergent))
