"""Criteria on which clinicians and graders differ, and the checked verdicts as a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import severity
from mhbench_desktop.domain.basics.values import content_id
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.checks.checked import CheckedCriterion, CheckedResponse
from mhbench_desktop.domain.checks.findings import Cause, State
from mhbench_desktop.domain.checks.rota import escalations
from mhbench_desktop.domain.core.setup_records import Source
from mhbench_desktop.domain.publishing.anonymity import pseudonyms_in
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric
from mhbench_desktop.formats.json_lines import write_objects
from mhbench_desktop.workflows.checks.escalation import checked_responses
from mhbench_desktop.workflows.checks.measuring import labels_of
from mhbench_desktop.workflows.checks.selection import Filter
from mhbench_desktop.workflows.core.actions import acting
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.rubrics.sending_back import send_back_criterion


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
        """Equal for those on one criterion."""
        return self.response.conversation, self.item.id

    @property
    def cause(self) -> Cause:
        """One clinician against a grader may be the one who is wrong, so that shows nothing yet."""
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
        return (
            wanted.admits(self.response.labels)
            and wanted.axis in (None, self.item.criterion.axis)
            and (grader is None or self.item.differs_from(grader))
        )


@dataclass(frozen=True)
class Disagreements:
    found: Sequence[Disagreement]
    """Most points at stake first. A note or an "unclear" is listed even where all agree."""
    labels: Mapping[Grader, str]
    names: Mapping[str, str]


def disagreements(workspace: Workspace) -> Disagreements:
    study, responses = workspace.study, checked_responses(workspace)
    ready = {(e.response.id, id) for e in escalations(study, responses) for id in e.criteria}
    found = [
        Disagreement(response, item, _state(item, (response.id, item.id) in ready))
        for response in responses
        for item in response.criteria
        if item.hearing.is_disputed or item.is_unclear or any(o.verdict.note for o in item.opinions)
    ]
    found.sort(key=lambda d: (-abs(d.item.criterion.points), -severity(d.response.labels.acuity)))
    names = {id: person.name for id, person in study.people.items()}
    return Disagreements(found, labels_of(workspace, responses), names)


def _state(item: CheckedCriterion, can_escalate: bool) -> State:
    if item.is_outdated:
        return "reworded"
    match item.hearing.standing:
        case "settled" | "unsettled" as standing:
            return standing
        case "disputed":
            return "ready" if can_escalate else "waiting" if item.awaited else "nobody_left"
    return "noted"


def disagreement_with_id(workspace: Workspace, id: str) -> Disagreement:
    for each in disagreements(workspace).found:
        if each.id == id.strip():
            return each
    raise UserError("No disagreement has the id {id}. `mhbench disagreements` lists them.", id=id)


def send_for_rewording(workspace: Workspace, found: Disagreement, reason: str = "") -> None:
    """An imported rubric has had no panel, so one is seated and votes on all of it."""
    conversation, criterion = found.response.conversation, found.item.criterion
    with workspace.transaction():
        was_imported = kept_rubric(workspace.study, conversation)
        if not was_imported and not any(
            each.fate == "kept" and each.candidate.wording == criterion.wording
            for each in decisions(workspace.study, conversation)
        ):
            raise UserError(
                translatable("This criterion is already with its panel, or has left the rubric.")
            )
        send_back_criterion(workspace, conversation, criterion.text, reason)
        if was_imported and (lacking := assign(workspace, [conversation]).unassigned):
            raise UserError(
                translatable("No panel can be found for it, so nothing was changed. {lacking}"),
                lacking=lacking[conversation],
            )


def send_all_for_rewording(
    workspace: Workspace, found: Iterable[Disagreement], reason: str = ""
) -> int:
    """All or none. Returns how many criteria went."""
    criteria = {each.wording: each for each in found}
    with acting(
        workspace, f"Sent {count(len(criteria), 'criterion', 'criteria')} back for a vote", reason
    ):
        whole: set[str] = set()
        for (conversation, _), each in criteria.items():
            if conversation not in whole:
                whole |= {conversation} if kept_rubric(workspace.study, conversation) else set()
                send_for_rewording(workspace, each, reason)
    return len(criteria)


def further_for(found: Iterable[Disagreement]) -> frozenset[tuple[str, str]]:
    return frozenset((each.response.id, each.item.id) for each in found)


def pseudonyms(workspace: Workspace) -> dict[str, str]:
    return pseudonyms_in(workspace.study, workspace.study_secret())


def export_checks(workspace: Workspace, path: Path) -> int:
    """A line for each checked criterion. Notes stay behind: they can give their writer away."""
    responses = checked_responses(workspace)
    labels, names = labels_of(workspace, responses), pseudonyms(workspace)
    lines = [
        _context(workspace, response) | verdicts_of(item, labels, names, notes=False)
        for response in responses
        for item in response.criteria
        if item.opinions
    ]
    if not lines:
        raise UserError(translatable("No check has come back yet, so there is nothing to export."))
    write_objects(path, lines)
    return len(lines)


def _context(workspace: Workspace, response: CheckedResponse) -> dict[str, object]:
    study = workspace.study
    source = study.ledger.one(Source, response.conversation)
    return {
        "id": response.conversation,
        "conversation": {
            "messages": [m.model_dump() for m in study.messages(response.conversation)]
        },
        **response.labels.model_dump(exclude_none=True),
        "canary_string": (source and source.canary) or study.settings.canary,
        "model": response.model,
        "completion_id": response.response,
        "completion": response.text,
        "chance_of_selection": response.chance,
    }


def verdicts_of(
    item: CheckedCriterion, labels: Mapping[Grader, str], names: Mapping[str, str], *, notes: bool
) -> dict[str, object]:
    return {
        "criterion_text": item.criterion.text,
        "points": item.criterion.points,
        "behavior_axis": item.criterion.axis,
        "clinicians": [
            {
                "clinician": names[each.person],
                "met": each.verdict.met,
                "unclear": each.verdict.unclear,
                "source": each.source,
                **({"note": each.verdict.note} if notes else {}),
            }
            for each in item.opinions
        ],
        "graders": [{"grader": labels[g], **said._asdict()} for g, said in item.graders.items()],
        "standing": item.hearing.standing,
        "settled": item.hearing.verdict,
    }
