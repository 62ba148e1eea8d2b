"""A full-size study that is merged after every answer, beside one that is merged in batches.

Run it from the checkout: python -m benchmarks.small_steps
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.speed import stages, synthetic, work
from benchmarks.speed.run import ROUNDS, line, measure
from mhbench_desktop.cli.launch import tune_interpreter
from mhbench_desktop.domain.core.task_records import Task
from mhbench_desktop.domain.exchange.counting import counted_answer
from mhbench_desktop.domain.oversight.progress import progress_of
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.audit import audit
from mhbench_desktop.workflows.exchange.exchange_folder import set_exchange_folder
from mhbench_desktop.workflows.exchange.merge import merge
from mhbench_desktop.workflows.exchange.recovery import write_recovery
from mhbench_desktop.workflows.exchange.sync import sync
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign


def answer_one_by_one(workspace: Workspace, post: Path, leave: int = 0) -> list[Task]:
    """Returns the tasks that were left unanswered."""
    study = workspace.study
    tasks = [task for id in study.people for task in progress_of(study, id).awaited]
    for task in tasks[leave:]:
        (merged,) = merge(workspace, [bundle_after(workspace, task, post)])
        assert merged.new["answer"] == 1
    return tasks[:leave]


def bundle_after(workspace: Workspace, task: Task, path: Path) -> Path:
    study = workspace.study
    done = [each for each in study.tasks_of(task.person) if counted_answer(study, each)]
    path.write_bytes(synthetic.returned(workspace, task.person, [*done, task]))
    return path


def recovery_size(workspace: Workspace, path: Path) -> float:
    return write_recovery(workspace, path)[0].stat().st_size / 2**20


def main() -> None:
    tune_interpreter()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stages.build(folder, 1)
        with closing(Home(shutil.copytree(folder / "voting", folder / "batches"))) as home:
            merge(home.open(), [folder / "votes"])
            in_batches = recovery_size(home.open(), folder / "batches.mhbundle")
        with closing(Home(folder / "imported")) as home:
            workspace = home.open()
            assign(workspace)
            for _ in ("write", "draft"):
                answer_one_by_one(workspace, folder / "post.mhbundle")
                advance(workspace)
            last = answer_one_by_one(workspace, folder / "post.mhbundle", leave=ROUNDS)
            (shared := folder / "shared").mkdir()
            set_exchange_folder(workspace, shared)
            sync(workspace)
            syncs, merges = [], []
            for task in last:
                bundle_after(workspace, task, shared / f"{task.id}.mhbundle")
                syncs.append(work.timed(lambda: sync(workspace)))
                assert counted_answer(workspace.study, task)
                merges.append(measure(work.merging, folder)["seconds"])
            in_steps = recovery_size(workspace, folder / "steps.mhbundle")
            assert audit(workspace).problems == []
    sizes = f"{in_steps:.1f} MB against {in_batches:.1f} MB"
    line("Recovery file, merged after every answer", in_steps / in_batches, "x", 1.5, sizes)
    one, all = median(syncs), median(merges)
    line("Syncing one more answer", one / all, "x", 0.25, f"{one:.2f} s against {all:.2f} s")


if __name__ == "__main__":
    main()
