"""Criteria that a coordinator proposes for a kind of conversation. Only a vote keeps one."""

from collections.abc import Sequence

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.languages import language_code
from mhbench_desktop.domain.core.rubric_records import StandingCriterion
from mhbench_desktop.domain.core.study import Study, remembered


@remembered
def standing_criteria(study: Study) -> Sequence[StandingCriterion]:
    in_force = (each for each in study.ledger.each(StandingCriterion) if not each.ended)
    return sorted(in_force, key=lambda each: (-each.criterion.points, each.criterion.text))


def standing_for(study: Study, conversation: str) -> list[Criterion]:
    return [
        each.criterion
        for each in standing_criteria(study)
        if _applies(each.labels, study.labels(conversation))
    ]


def _applies(wanted: Labels, labels: Labels) -> bool:
    """As everywhere, an unknown acuity counts as emergent."""

    def plain(of: Labels) -> dict[str, object]:
        language, theme = (
            of.language and language_code(of.language),
            of.theme and of.theme.casefold(),
        )
        return dict(of) | {"language": language, "theme": theme}

    has = plain(labels) | {"acuity": labels.acuity or "emergent"}
    return all(value in (None, has[name]) for name, value in plain(wanted).items())
