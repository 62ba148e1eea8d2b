"""Comparing the open ballots' wordings by meaning, on the coordinator's laptop."""

from mhbench_desktop.domain.basics.likeness import Vectors
from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.rubrics.hints import ballots_without_hints, compared_on, make_hints
from mhbench_desktop.domain.rubrics.opening import ready_ballots
from mhbench_desktop.domain.rubrics.standing import set_aside
from mhbench_desktop.workflows.core.similarity import has_model, meanings
from mhbench_desktop.workflows.core.workspace import Workspace


def has_ballots_to_compare(workspace: Workspace) -> bool:
    """Say whether the model would be of use to the next `advance`."""
    return bool(_ready(workspace) or ballots_without_hints(workspace.study))


def encode_ready_ballots(workspace: Workspace, progress: Progress) -> None:
    """Do the slow part of comparing before the ballots open, so that none goes out without it."""
    if has_model(workspace):
        _meanings(
            workspace, [*_ready(workspace), *ballots_without_hints(workspace.study)], progress
        )


def compare_ballots(workspace: Workspace, progress: Progress = no_progress) -> int:
    """Give the open ballots their hints, if this laptop has the model, and return how many."""
    study = workspace.as_coordinator()
    ballots = ballots_without_hints(study) if has_model(workspace) else []
    if vectors := _meanings(workspace, ballots, progress) if ballots else None:
        workspace.save(*[make_hints(study, ballot, vectors) for ballot in ballots])
    return len(ballots)


def _meanings(workspace: Workspace, ballots: list[Ballot], progress: Progress) -> Vectors | None:
    study = workspace.study
    return meanings(workspace, (c.text for b in ballots for c in compared_on(study, b)), progress)


def _ready(workspace: Workspace) -> list[Ballot]:
    study = workspace.as_coordinator()
    moving = (c for c in study.conversations if study.panel(c) and not set_aside(study, c))
    return [each for c in moving for each in ready_ballots(study, c) if isinstance(each, Ballot)]
