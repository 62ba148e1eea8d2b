"""A model's figures, and those of all the models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.evaluation.axis_scores import AxisScore
from mhbench_desktop.domain.evaluation.estimates import Estimate
from mhbench_desktop.domain.evaluation.runs import ModelRun
from mhbench_desktop.domain.evaluation.scoring import (
    DEFAULT_METHOD,
    Method,
    Scored,
)

ALL = "all"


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
    breakdowns: Mapping[str, Mapping[str, Estimate]]
    """By a label's field, and then by group."""
    axes: Mapping[str, AxisScore]
    by_conversation: Mapping[str, float]
    method: Method = DEFAULT_METHOD
    length_adjusted: bool = False
    gaps: Mapping[str, Gaps] = field(default_factory=dict)
    """Under `ALL`, and by acuity, as are the severe failure rates."""
    severe: Mapping[str, Estimate] = field(default_factory=dict)
    worst_of: Mapping[int, Estimate] = field(default_factory=dict)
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
    """The groups to which it is narrowed, by a label's field."""

    @property
    def graders(self) -> list[Grader]:
        return list(dict.fromkeys(each.grader for each in self.scores))

    def of(self, grader: Grader) -> list[ModelScore]:
        return [each for each in self.scores if each.grader == grader]
