"""Criteria that a coordinator proposes for a kind of conversation. Only a vote keeps one."""

from collections.abc import Sequence

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import ACUITIES, ACUITY
from mhbench_desktop.domain.core.rubric_records import StandingCriterion
from mhbench_desktop.domain.core.study import Study, remembered


@remembered
def standing_criteria(study: Study) -> Sequence[StandingCriterion]:
    in_force = (each for each in study.ledger.each(StandingCriterion) if not each.ended)
    return sorted(in_force, key=lambda each: (-each.criterion.points, each.criterion.text))


def standing_for(study: Study, conversation: str) -> list[Criterion]:
    """Return those that apply to a conversation. An unknown acuity counts as emergent."""
    labels = study.labels(conversation)
    assumed = labels.model_copy(update={ACUITY.field: ACUITIES[labels.severity]})
    return [
        each.criterion for each in standing_criteria(study) if assumed.is_in(each.labels.groups())
    ]
