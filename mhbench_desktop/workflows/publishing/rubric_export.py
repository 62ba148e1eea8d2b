"""Writing the final rubrics as a benchmark's file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mhbench_desktop.domain.rubrics.standing import Standing, rubrics, standing
from mhbench_desktop.domain.setup.curated import kept_apart
from mhbench_desktop.formats.benchmark_lines import write_examples
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.setup.conversations import example_of


@dataclass(frozen=True)
class RubricExport:
    exported: int
    left_out: list[Standing]
    apart: Sequence[str] = ()


def export_rubrics(workspace: Workspace, path: Path) -> RubricExport:
    study = workspace.as_coordinator()
    final = rubrics(study)
    own = [each for each in final if each not in kept_apart(study)]
    write_examples(path, [example_of(study, conversation) for conversation in own])
    left_out = [standing(study, id) for id in study.conversations if id not in final]
    return RubricExport(len(own), left_out, [each for each in final if each in kept_apart(study)])
