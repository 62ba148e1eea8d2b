"""How well ballots are grouped, at what cost, and in how many keys they are voted on.

    .venv/bin/python -m benchmarks.ballots FILE [DATA_FOLDER]

Each line of FILE is a ballot: {"id", "criteria": [{"writer": 0 to 2, "text", "points", "idea"}]}.
DATA_FOLDER is one in which `similarity install` has run. Without it, the fallback is measured.
"""

import json
import os
import shutil
import sys
import time
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mhbench_desktop.ui.app import Application
from mhbench_desktop.ui.desk.desk import Desk
from mhbench_desktop.ui.screen import Context
from mhbench_desktop.ui.worker import worker
from mhbench_desktop.workflows.core import similarity
from mhbench_desktop.workflows.rubrics.advance import open_what_is_ready
from tests.simulator import A, B, C, SimulatedStudy, criterion, example
from tests.ui.rubrics.knowing_voter import vote_knowing

RUNS = 5


def written(folder: Path, ballots: list[dict]) -> SimulatedStudy:
    study = SimulatedStudy(folder, [example(each["id"]) for each in ballots])
    for writer, name in enumerate((A, B, C)):
        for ballot in ballots:
            own = (each for each in ballot["criteria"] if each["writer"] == writer)
            study.laptop(name).write(
                ballot["id"], *(criterion(c["text"], c["points"]) for c in own)
            )
        study.laptop(name).send()
    study.merge_all()
    open_what_is_ready(study.workspace)
    return study


def timed(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def group(study: SimulatedStudy, texts: list[str], model: Path | None) -> None:
    def encode() -> None:
        for start in range(0, len(texts), similarity._TEXTS_AT_ONCE):
            encoder.encode(texts[start : start + similarity._TEXTS_AT_ONCE])

    if model:
        (study.coordinator.home.folder / "similarity").symlink_to(model)
    ratios = []
    for _ in range(RUNS if model else 0):
        copy = study.new_laptop("Coordinator")
        shutil.copytree(
            study.coordinator.home.folder, copy.home.folder, symlinks=True, dirs_exist_ok=True
        )
        encoder = similarity._encoder(copy.home.folder / "similarity")
        encode()  # So that neither pays for loading the model.
        ratios.append(timed(partial(group_ballots, copy.workspace)) / timed(encode))
    took = timed(lambda: group_ballots(study.workspace))
    print(f"Grouping took {took:.2f} s. Ballots grouped again: {group_ballots(study.workspace)}")
    if ratios:
        print(f"It costs {median(ratios):.2f} × the encoding of its texts")


def judge(tasks, ideas: dict[str, str]) -> None:
    right = suggested = true = found = twinned = 0
    for task in tasks:
        idea = {each.id: ideas[each.text] for each in task.candidates}
        pairs = [pair for each in task.groups for pair in combinations(each, 2)]
        suggested += len(pairs)
        right += sum(idea[a] == idea[b] for a, b in pairs)
        true += sum(idea[a] == idea[b] for a, b in combinations(idea, 2))
        for id in (id for id in idea if list(idea.values()).count(idea[id]) > 1):
            twinned += 1
            found += any(idea[near] == idea[id] for near in task.grouping.near[id][:2])
    print(f"Precision {right / max(suggested, 1):.2f}, F1 {2 * right / (suggested + true):.2f}")
    print(f"A twin among the first two: {found / twinned:.0%}")


def settle() -> None:
    while QApplication.processEvents() or worker().jobs:
        time.sleep(0.001)


def count_keys(laptop, ideas: dict[str, str]) -> tuple[int, int]:
    """Also checks that the saved answers join exactly the wordings of one idea."""
    pressed, tasks, desk = [], laptop.tasks("vote"), Desk(Context(laptop.workspace))

    def press(*keys: str) -> None:
        for key in keys:
            pressed.append(key)
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))
            settle()

    desk.resize(1366, 700)
    desk.show()
    QTest.qWaitForWindowActive(desk)
    desk.refresh()
    for task in tasks:
        settle()
        desk.go_to(task.id)
        settle()
        vote_knowing(desk.page.answer.pane, press, ideas)
        press("Ctrl+Return")
    desk.close()
    done = laptop.tasks("vote", done=True)
    assert len(done) == len(tasks)
    for task in done:
        idea = {each.id: ideas[each.text] for each in task.candidates}
        marks = {vote.candidate: vote.same_as for vote in task.answers[0].votes}
        assert all(idea[id] == idea[twin] for id, twin in marks.items() if twin)
        assert len({twin or id for id, twin in marks.items()}) == len(set(idea.values()))
    return len(pressed), sum(len(task.candidates) for task in tasks)


def main(file: str, data_folder: str = "") -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    Application()
    ballots = [json.loads(line) for line in Path(file).read_bytes().splitlines()]
    ideas = {each["text"]: each["idea"] for ballot in ballots for each in ballot["criteria"]}
    with TemporaryDirectory() as scratch:
        study = written(Path(scratch), ballots)
        group(
            study, list(ideas), Path(data_folder, "similarity").resolve() if data_folder else None
        )
        laptops = [study.laptop(name).fetch() for name in (A, B, C)]
        judge(laptops[0].tasks("vote"), ideas)
        keys, candidates = map(
            sum, zip(*(count_keys(each, ideas) for each in laptops), strict=True)
        )
        print(f"{keys} keys for {candidates} candidates: {keys / candidates:.2f} each")
        study.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
