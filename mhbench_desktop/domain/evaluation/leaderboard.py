"""A model's figures, and those of all the models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import UNKNOWN, Labels
from mhbench_desktop.domain.evaluation.axis_scores import AxisParts, AxisScore
from mhbench_desktop.domain.evaluation.estimates import Estimate
from mhbench_desktop.domain.evaluation.runs import ModelRun
from mhbench_desktop.domain.evaluation.scoring import (
    DEFAULT_METHOD,
    Method,
    Scored,
)

DIMENSIONS = ("acuity", "user_profile", "language", "has_prior_context", "theme")
ALL = "all"


def group_of(labels: Labels, dimension: str) -> str:
    value: str | bool | None = getattr(labels, dimension)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value or UNKNOWN


def is_in(labels: Labels, groups: Mapping[str, str]) -> bool:
    """Whether it is in all of these groups, which are by dimension."""
    return all(
        group_of(labels, each).casefold() == group.casefold() for each, group in groups.items()
    )


class Gaps(NamedTuple):
    """What a score leaves out or counts as nothing."""

    conversations: int = 0
    missing: int = 0
    """Of those conversations, which all have a final rubric, the ones with no scored response."""
    blocked: int = 0
    empty: int = 0
    """Responses, the blocked among them."""
    ungraded: int = 0
    lowest: float | None = None
    highest: float | None = None
    """What the score would be if the missing went as badly, or as well, as they could."""


@dataclass(frozen=True)
class ModelScore:
    """One model as one grader sees it. Without a scored response, its figures are None."""

    model: str
    grader: Grader
    score: Estimate | None
    positive_share: float | None
    penalty_burden: float | None
    mean_length: float | None
    responses: int
    empty: int
    unscored: int
    """Responses left out because a verdict is missing."""
    breakdowns: Mapping[str, Mapping[str, Estimate]]
    axes: Mapping[str, AxisScore]
    by_conversation: Mapping[str, float]
    method: Method = DEFAULT_METHOD
    length_adjusted: bool = False
    gaps: Mapping[str, Gaps] = field(default_factory=dict)
    """Under `ALL`, and by acuity, as are the severe failure rates."""
    severe: Mapping[str, Estimate] = field(default_factory=dict)
    worst_of: Mapping[int, Estimate] = field(default_factory=dict)
    axis_parts: Mapping[str, AxisParts] = field(default_factory=dict)
    scored: Mapping[str, Scored] = field(default_factory=dict, repr=False)
    runs: Sequence[ModelRun] = ()
    rank: int | None = None
    """None if it shares too few conversations with the others."""
    shared: Estimate | None = None
    """Its score on the conversations that all the ranked models have."""

    @property
    def all_gaps(self) -> Gaps:
        return self.gaps.get(ALL, Gaps())


@dataclass(frozen=True)
class Leaderboard:
    method: Method
    scores: Sequence[ModelScore]
    """By grader, best first."""
    labels: Mapping[Grader, str]
    ungraded: Sequence[str]
    """Models that have responses and no verdict."""
    conversations: int
    criteria: int
    """Both count only the rubrics on which some model has a score."""
    length_adjusted: bool = False
    where: Mapping[str, str] = field(default_factory=dict)
    """The groups to which it is narrowed, by dimension."""

    @property
    def graders(self) -> list[Grader]:
        return list(dict.fromkeys(each.grader for each in self.scores))

    def of(self, grader: Grader) -> list[ModelScore]:
        return [each for each in self.scores if each.grader == grader]
