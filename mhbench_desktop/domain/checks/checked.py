"""A drawn response, with everything that graders and clinicians have said of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from mhbench_desktop.domain.basics.answers import Verdict
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.checks.settling import Hearing
from mhbench_desktop.domain.evaluation.results import GraderVerdict, Rubric

Source = Literal["first", "escalation", "open"]
"""Why a clinician was asked. Only `first` is both blind and independent of other verdicts."""


@dataclass(frozen=True)
class Opinion:
    person: str
    source: Source
    verdict: Verdict


@dataclass(frozen=True)
class CheckedCriterion:
    id: str
    criterion: Criterion
    graders: Mapping[Grader, GraderVerdict]
    opinions: tuple[Opinion, ...]
    """One for each clinician who has answered."""
    awaited: frozenset[str]
    is_outdated: bool = False
    """The final rubric no longer has this wording, and a check speaks only of what was checked."""

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing(
            [verdict.met for verdict in self.graders.values()],
            [opinion.verdict.met for opinion in self.opinions],
            len(self.awaited),
        )

    def hearing_with(self, grader: Grader) -> Hearing:
        """As if no other grader had judged it."""
        said = [self.graders[grader].met] if grader in self.graders else []
        return replace(self.hearing, graders=said)

    @property
    def first_verdicts(self) -> dict[str, bool | None]:
        return {each.person: each.verdict.met for each in self.opinions if each.source == "first"}

    @property
    def is_unclear(self) -> bool:
        return any(opinion.verdict.unclear for opinion in self.opinions)

    def differs_from(self, grader: Grader) -> bool:
        said = self.graders.get(grader)
        return said is not None and any(each.verdict.met != said.met for each in self.opinions)


@dataclass(frozen=True)
class CheckedResponse:
    id: str
    response: str
    """Its id in the results tables."""
    model: str
    conversation: str
    labels: Labels
    text: str
    criteria: tuple[CheckedCriterion, ...]
    chance: float | None
    """Of selection by the random draws; None if only a targeted draw took it."""
    unfinished: int
    """First checks that have not come back, or that nobody could be given."""
    is_recheck: bool = False
    """It holds only the criteria that were reworded after the response was first drawn."""

    def first_checks(self) -> dict[str, list[bool | None]]:
        """Each first-assigned checker's verdicts, in the order of the criteria."""
        checks = defaultdict(list)
        for criterion in self.criteria:
            for person, met in criterion.first_verdicts.items():
                checks[person].append(met)
        return checks

    def marks(self, grader: Grader) -> list[bool] | None:
        """None unless the grader has judged every criterion."""
        said = [each.graders[grader].met for each in self.criteria if grader in each.graders]
        return said if len(said) == len(self.criteria) else None


def with_unchecked_wording(
    responses: Iterable[CheckedResponse], rubrics: Mapping[str, Rubric]
) -> dict[str, set[str]]:
    """Those drawn at random whose rubric has gained a wording, each with the keys asked so far."""
    asked: dict[str, set[str]] = defaultdict(set)
    drawn = [each for each in responses if each.chance and each.conversation in rubrics]
    for each in drawn:
        asked[each.response].update(item.id for item in each.criteria)
    lacking = (r for r in drawn if not asked[r.response].issuperset(rubrics[r.conversation].keys))
    return {each.response: asked[each.response] for each in lacking}
