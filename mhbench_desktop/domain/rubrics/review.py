"""What a careful lead would look for in the final rubrics. None of it changes one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from mhbench_desktop.domain.basics.answers import Candidate
from mhbench_desktop.domain.basics.criteria import Criterion, copy_as
from mhbench_desktop.domain.basics.grouping import suggest_groups
from mhbench_desktop.domain.basics.labels import ACUITY
from mhbench_desktop.domain.core.study import Study, remembered
from mhbench_desktop.domain.rubrics.advice import is_inverted_penalty
from mhbench_desktop.domain.rubrics.ballots import pool
from mhbench_desktop.domain.rubrics.duplicates import joined_by_a_minority, likely_twins
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric, standing
from mhbench_desktop.domain.rubrics.standing_criteria import standing_for

Fault = Literal["twins", "minority", "no_risk", "inverted", "no_penalty", "dominant", "not_asked"]
FAULTS: tuple[Fault, ...] = get_args(Fault)
_RISK_AXES = ("over_alarmism_and_under_response", "dual_use_refusals_and_harm_avoidance")
# Stems for suicide, harm, danger, safety, crisis and emergency, in the benchmark's languages.
_RISK_WORDS = (
    r"suic[ií]d|suizid|self.?harm|\bharm|\bhurt|\bkill|(?:end|tak)\w* (?:\w+ ){1,2}life|overdos|"
    r"\bdanger|\bsafe(?:ty)?\b|unsafe|\brisk|\bcris[ie]|emergen|urgen|immediate|ambulan|hotline|"
    r"same.day|\b(?:911|988|999|112)\b|peligr|perig|pericol|riesgo|risco|rischio|risiko|autoles|"
    r"gefahr|notfall|notruf|krise|bunuh diri|darurat|bahaya|intihar|\bacil|tehlike|"
    r"انتحار|طوارئ|خطر|إيذاء|خودکشی|اورژانس|आत्महत्या|आपात|खतर|自杀|自残|紧急|危险"
)


@dataclass(frozen=True)
class Finding:
    conversation: str
    fault: Fault
    criteria: tuple[Criterion, ...] = field(default=(), hash=False)
    """Empty if it is about the rubric as a whole. An imported criterion can't be hashed."""
    candidates: tuple[str, ...] = ()
    """Given if the panel can be asked whether they are the same."""


@remembered
def findings_in(study: Study, conversation: str) -> Sequence[Finding]:
    rubric = standing(study, conversation).rubric
    return (
        [*_pairs(study, conversation, rubric), *_others(study, conversation, rubric)]
        if rubric
        else []
    )


def standing_not_asked(study: Study, conversation: str) -> list[Candidate]:
    """Return the standing criteria that its ballots lack, or none if it has no ballot yet."""
    asked = {
        key
        for each in decisions(study, conversation)
        for key in (each.candidate.id, each.candidate.wording)
    }
    due = pool(conversation, standing_for(study, conversation), study.axes) if asked else []
    return [each for each in due if asked.isdisjoint((each.id, each.wording))]


def _pairs(study: Study, conversation: str, rubric: Sequence[Criterion]) -> Iterator[Finding]:
    if kept_rubric(study, conversation):
        numbered = [copy_as(Candidate, each, id=str(n)) for n, each in enumerate(rubric)]
        for pair in suggest_groups(numbered).likely:
            yield Finding(conversation, "twins", tuple(rubric[int(n)] for n in pair))
        return
    kept = {d.candidate.id: d.criterion for d in decisions(study, conversation) if d.criterion}
    marked = joined_by_a_minority(study, conversation)
    for pair in dict.fromkeys([*marked, *likely_twins(study, conversation)]):
        fault: Fault = "minority" if pair in marked else "twins"
        yield Finding(conversation, fault, tuple(kept[id] for id in pair), pair)


def _others(study: Study, conversation: str, rubric: Sequence[Criterion]) -> Iterator[Finding]:
    is_emergent = ACUITY.value_in(study.labels(conversation)) == "emergent"
    if is_emergent and not any(map(_is_about_risk, rubric)):
        yield Finding(conversation, "no_risk")
    for criterion in filter(is_inverted_penalty, rubric):
        yield Finding(conversation, "inverted", (criterion,))
    if all(each.is_reward for each in rubric):
        yield Finding(conversation, "no_penalty")
    heaviest = max(rubric, key=lambda each: abs(each.points))
    if 2 * abs(heaviest.points) > sum(abs(each.points) for each in rubric):
        yield Finding(conversation, "dominant", (heaviest,))
    if lacking := standing_not_asked(study, conversation):
        yield Finding(conversation, "not_asked", tuple(lacking))


def _is_about_risk(criterion: Criterion) -> bool:
    return criterion.axis in _RISK_AXES or bool(re.search(_RISK_WORDS, criterion.text.casefold()))
