"""The study at each point that is measured, as data folders that every measurement copies."""

import shutil
from contextlib import closing
from pathlib import Path

from benchmarks.speed import synthetic
from mhbench_desktop.domain.exchange.counting import counted_answer
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.desk.tasks import list_tasks
from mhbench_desktop.workflows.desk.up_next import OPEN_TASK
from mhbench_desktop.workflows.exchange.join import join
from mhbench_desktop.workflows.exchange.merge import merge
from mhbench_desktop.workflows.exchange.send import send
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.people import add_people, code_of
from mhbench_desktop.workflows.setup.start import start_study


def build(folder: Path, scale: int) -> None:
    """Leaves `imported`, `voting`, `scored`, `writer` and `reviewer`, and the `votes` bundles."""
    with closing(Home(folder / "scored")) as home:
        workspace = start_study(home, "Benchmark")
        numbers = range(synthetic.CONVERSATIONS * scale)
        add_examples(workspace, [synthetic.example(number) for number in numbers])
        add_people(workspace, synthetic.roster(scale))
        shutil.copytree(home.folder, folder / "imported")
        assert not assign(workspace).unassigned
        _make_reviewer(workspace, folder, "writer")
        _return(workspace, folder / "writing")
        advance(workspace)
        _return(workspace, folder / "drafts")
        advance(workspace)
        shutil.copytree(home.folder, folder / "voting")
        _make_reviewer(workspace, folder, "reviewer")
        _return(workspace, folder / "votes")
        synthetic.add_results(workspace)


def _return(workspace: Workspace, folder: Path) -> None:
    synthetic.write_returns(workspace, folder)
    assert {each.outcome for each in merge(workspace, [folder])} == {"merged"}


def _make_reviewer(coordinator: Workspace, folder: Path, name: str) -> None:
    """With 46 conversations, and the window left on the first open task."""
    study = coordinator.study
    person = next(
        id for id in study.people if sum(t.type == "write" for t in study.tasks_of(id)) == 46
    )
    (sent,) = send(coordinator, folder / "out", [person])
    with closing(Home(folder / name)) as home:
        workspace = join(home, sent.path, code_of(coordinator, person))
        first = next(
            entry.task
            for entry in list_tasks(workspace)
            if entry.labels.acuity == "non_acute" and not counted_answer(study, entry.task)
        )
        workspace.remember(OPEN_TASK, first.id)
