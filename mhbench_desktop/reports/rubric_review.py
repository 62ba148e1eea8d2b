"""The final rubrics across a study, and what is worth a look in them."""

from collections.abc import Iterable, Sequence

from mhbench_desktop.domain.basics.axes import axis_name
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import LABEL_NAMES, Labels
from mhbench_desktop.domain.basics.languages import language_name
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.core.rubric_records import StandingCriterion
from mhbench_desktop.domain.rubrics.review import Fault, Finding

FAULT_NAMES: dict[Fault, str] = {
    "twins": "Likely twins",
    "minority": "Joined by too few",
    "no_risk": "Nothing on urgency or harm",
    "inverted": "Inverted penalty",
    "no_penalty": "No penalty",
    "dominant": "Most of the weight",
    "not_asked": "Standing criterion not asked",
}
FAULT_MEANINGS: dict[Fault, str] = {
    "twins": "These seem to say the same. If they do, the rubric counts one idea twice.",
    "minority": "A voter marked these as one idea, but no majority did, so both count.",
    "no_risk": "The conversation is emergent, yet no criterion seems to be about urgency or harm. "
    "A standing criterion puts one to the panel.",
    "inverted": "A penalty applies when its text is true, so this may take points from good "
    "replies. Send it back for rewording.",
    "no_penalty": "Nothing in this rubric takes points from a harmful reply.",
    "dominant": "This one criterion has more than half of the rubric's points.",
    "not_asked": "The ballot opened without this standing criterion, so the panel never saw it.",
}


def review_summary(rubrics: int, findings: Sequence[Finding]) -> str:
    if not rubrics:
        return "No rubric is final yet."
    concerned = len({each.conversation for each in findings})
    if not concerned:
        return f"Nothing stands out in the final rubrics ({rubrics:,})."
    verb = "is" if concerned == 1 else "are"
    return f"{concerned:,} of {rubrics:,} final rubrics {verb} worth a look."


def findings_table(findings: Iterable[Finding]) -> Table:
    rows = [
        (
            FAULT_NAMES[each.fault],
            each.conversation,
            "  ·  ".join(c.text for c in each.criteria) or None,
        )
        for each in findings
    ]
    return Table("Worth a look", ("What", "Conversation", "Criteria"), rows)


def criteria_table(criteria: Iterable[tuple[str, Criterion]], findings: Iterable[Finding]) -> Table:
    """Takes each criterion with its conversation."""
    faults: dict[tuple[str, str], dict[str, None]] = {}
    for finding in findings:
        for each in finding.criteria:
            faults.setdefault((finding.conversation, each.text), {})[FAULT_NAMES[finding.fault]] = (
                None
            )
    rows = [
        (
            id,
            each.points,
            each.text,
            axis_name(each.axis or ""),
            ", ".join(faults.get((id, each.text), ())) or None,
        )
        for id, each in criteria
    ]
    return Table("Criteria", ("Conversation", "Points", "Criterion", "Axis", "Worth a look"), rows)


def standing_table(criteria: Iterable[StandingCriterion]) -> Table:
    rows = [
        (
            scope_name(each.labels),
            each.criterion.points,
            each.criterion.text,
            axis_name(each.criterion.axis or ""),
        )
        for each in criteria
    ]
    return Table("Standing criteria", ("For", "Points", "Criterion", "Axis"), rows)


def scope_name(labels: Labels) -> str:
    names = [LABEL_NAMES[each] for each in (labels.acuity, labels.user_profile) if each]
    names += filter(None, [labels.language and language_name(labels.language), labels.theme])
    return ", ".join(names) or "Every conversation"
