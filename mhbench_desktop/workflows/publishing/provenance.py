"""Where each criterion came from: its votes and the bundles that brought them, without names."""

from collections.abc import Iterator
from pathlib import Path

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.exchange.counting import counted_answer
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric, rubrics
from mhbench_desktop.formats.json_lines import JsonObject, write_objects
from mhbench_desktop.workflows.checks.disagreements import pseudonyms
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.audit import signed_manifests


def export_provenance(workspace: Workspace, path: Path) -> int:
    """A line for each criterion of each final rubric. Returns how many."""
    study, names = workspace.as_coordinator(), pseudonyms(workspace)
    manifests, _ = signed_manifests(study, workspace.study_secret())
    bundles: dict[str, list[JsonObject]] = {}
    for id, manifest in sorted(manifests.items()):
        # The day alone: the time is in the name of the file that was mailed.
        day = manifest.written_at.replace(hour=0, minute=0, second=0, microsecond=0)
        bundle = {"manifest": id, "written_at": day.isoformat()}
        for record in manifest.records:
            bundles.setdefault(record, []).append(bundle)
    lines = [line for id in rubrics(study) for line in _lines(study, id, names, bundles)]
    write_objects(path, lines)
    return len(lines)


def _lines(
    study: Study, conversation: str, names: dict[str, str], bundles: dict[str, list[JsonObject]]
) -> Iterator[JsonObject]:
    if imported := kept_rubric(study, conversation):
        for criterion in imported.criteria:
            yield _heading(conversation, criterion) | {"source": "imported", "votes": []}
        return
    answers = {
        # An editor's vote is in their draft.
        (step.round + step.is_draft, task.person): answer
        for step in sitting(study, conversation).voting
        for task in step.seats
        if (answer := counted_answer(study, task))
    }
    for decision in decisions(study, conversation):
        if decision.fate != "kept" or decision.criterion is None:
            continue
        votes = [
            {
                "reviewer": names[person],
                "stance": vote.stance,
                "points": vote.points,
                "behavior_axis": vote.axis,
                "answer": (answer := answers[decision.round, person]).id,
                "redacted": answer.erasure is not None,
                "bundles": bundles.get(answer.id, []),
            }
            for person, vote in decision.votes.items()
        ]
        yield _heading(conversation, decision.criterion) | {
            "source": "panel",
            "rule": study.settings.rule,
            "candidate": decision.candidate.id,
            "round": decision.round,
            "votes": sorted(votes, key=lambda vote: str(vote["reviewer"])),
        }


def _heading(conversation: str, criterion: Criterion) -> JsonObject:
    return {
        "conversation": conversation,
        "criterion_text": criterion.text,
        "points": criterion.points,
        "behavior_axis": criterion.axis,
    }
