"""Criteria on which clinicians and graders differ: why, and how far each is from settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.values import content_id
from mhbench_desktop.domain.checks.checked import CheckedCriterion, CheckedResponse
from mhbench_desktop.domain.checks.draws import Filter

State = Literal["ready", "waiting", "settled", "unsettled", "nobody_left", "noted", "reworded"]
Cause = Literal["grader", "unclear", "unconfirmed", "graders", "none"]


@dataclass(frozen=True)
class Disagreement:
    response: CheckedResponse
    item: CheckedCriterion
    state: State

    @property
    def id(self) -> str:
        return content_id(self.response.id, self.item.id)[:10]

    @property
    def wording(self) -> tuple[str, str]:
        """Return a key that the disagreements about one criterion share."""
        return self.response.conversation, self.item.id

    @property
    def cause(self) -> Cause:
        """Say who seems to be wrong. A lone clinician against a grader proves nothing yet."""
        said = [opinion.verdict.met for opinion in self.item.opinions]
        graders = {verdict.met for verdict in self.item.graders.values()}
        if self.item.is_unclear or None in said or len(set(said)) > 1:
            return "unclear"
        if graders <= set(said):
            return "none"
        if len(said) > 1:
            return "grader"
        return "graders" if len(graders) > 1 else "unconfirmed"

    def matches(self, wanted: Filter, grader: Grader | None) -> bool:
        return wanted.admits(self.response.labels, self.item.criterion) and (
            grader is None or self.item.differs_from(grader)
        )


@dataclass(frozen=True)
class Disagreements:
    found: Sequence[Disagreement]
    """Most points at stake first. A note or an "unclear" is listed even where all agree."""
    labels: Mapping[Grader, str]
    names: Mapping[str, str]


def state_of(item: CheckedCriterion, can_escalate: bool) -> State:
    if item.is_outdated:
        return "reworded"
    match item.hearing.standing:
        case "settled" | "unsettled" as standing:
            return standing
        case "disputed":
            return "ready" if can_escalate else "waiting" if item.awaited else "nobody_left"
    return "noted"
