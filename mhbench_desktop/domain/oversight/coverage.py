"""Which kinds of conversation a study has, and how many of each are final."""

from collections.abc import Callable, Mapping

from mhbench_desktop.domain.basics.labels import ACUITIES, PROFILES, Labels
from mhbench_desktop.domain.basics.languages import language_code
from mhbench_desktop.domain.core.study import Study, remembered
from mhbench_desktop.domain.rubrics.standing import rubrics

_FACETS: dict[str, Callable[[Labels], str | None]] = {
    "acuity": lambda labels: labels.acuity,
    "profile": lambda labels: labels.user_profile,
    "language": lambda labels: labels.language and language_code(labels.language),
    "theme": lambda labels: labels.theme,
}


def in_use(study: Study) -> list[str]:
    """The conversations that are neither for practice nor retired."""
    labellings = map(study.labelling, study.conversations)
    return [each.conversation for each in labellings if not (each.practice or each.retired)]


@remembered
def coverage(study: Study) -> Mapping[str, dict[str | None, tuple[int, int]]]:
    """By facet and its value: how many conversations are in use, and how many of those final."""
    final = rubrics(study)
    return {
        facet: {
            value: (len(ids), sum(id in final for id in ids))
            for value, ids in grouped_by(study, in_use(study), facet).items()
        }
        for facet in _FACETS
    }


def grouped_by(study: Study, conversations: list[str], facet: str) -> dict[str | None, list[str]]:
    """Acuities and profiles in their own order, others largest first, and the unknown last."""
    groups: dict[str | None, list[str]] = {}
    for id in conversations:
        groups.setdefault(_FACETS[facet](study.labels(id)), []).append(id)
    fixed = (*ACUITIES, *PROFILES) if facet in ("acuity", "profile") else ()
    by_size = sorted(filter(None, groups), key=lambda value: (-len(groups[value]), value))
    return {value: groups[value] for value in (*fixed, *by_size, None) if value in groups}
