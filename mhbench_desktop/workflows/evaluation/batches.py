"""Grading through the Batch API: files out, and files back in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mhbench_desktop.domain.basics.errors import BadInput
from mhbench_desktop.domain.basics.values import Progress, no_progress, reporting
from mhbench_desktop.domain.evaluation.results import Failure, Grade, GraderVerdict
from mhbench_desktop.formats.batches import BatchResult, read_batch_results, write_batches
from mhbench_desktop.formats.fields import inside
from mhbench_desktop.formats.json_lines import JsonObject
from mhbench_desktop.llm.grading import read_verdict
from mhbench_desktop.llm.replies import Usage, read_reply
from mhbench_desktop.llm.runner import Tally
from mhbench_desktop.store import results as store
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.evaluation.grading import GradingPlan, requests


@dataclass(frozen=True)
class BatchImport:
    tally: Tally
    new_verdicts: int
    skipped: int
    """Lines for a response or grader that is not on this laptop."""


def export_batch(
    workspace: Workspace, plan: GradingPlan, folder: Path, progress: Progress = no_progress
) -> list[Path]:
    """A call's id names its grader, response and criterion, so no list of calls is kept."""
    grader, canaries = plan.setup.grader, results.canaries(workspace)
    with workspace.transaction():
        store.add_grader(workspace.db, grader)

    def calls() -> Iterator[tuple[str, JsonObject]]:
        for done, (question, request) in enumerate(requests(workspace, plan)):
            progress(done, len(plan.calls))
            yield f"{grader.id}-{question.response.id}-{question.key}", request.body(canaries)

    return write_batches(folder, calls())


def import_batch(
    workspace: Workspace, paths: Sequence[Path], progress: Progress = no_progress
) -> BatchImport:
    """All the files or none. A failed line is kept as a failure, to be asked again."""
    graders = {grader.id: grader for grader in store.graders(workspace.db)}
    known = {
        r.id for model in results.models(workspace) for r in store.responses(workspace.db, model)
    }
    grades: list[Grade] = []
    usage, skipped = Usage(), 0
    for path in reporting(paths, progress):
        lines, before = read_batch_results(path), len(grades)
        for line in lines:
            match line.custom_id.split("-"):
                case [grader, response, key] if grader in graders and response in known:
                    outcome, used = _outcome(line)
                    grades.append(Grade(graders[grader], response, key, outcome))
                    usage += used
                case _:
                    skipped += 1
        if len(grades) == before:
            raise BadInput(
                inside(lines[0].place, "custom_id"),
                "No line answers a call from this study. Import the file on the laptop, and "
                "into the study, that wrote the batch.",
            )
    with workspace.transaction():
        added = store.add_grades(workspace.db, grades)
    tally = Tally()
    tally.count([each.outcome for each in grades], usage)
    return BatchImport(tally, added, skipped)


def _outcome(line: BatchResult) -> tuple[GraderVerdict | Failure, Usage]:
    reply = read_reply(line.body)
    if reply is None:
        return Failure("The call failed in the batch.", line.raw), Usage()
    return read_verdict(reply), reply.usage
