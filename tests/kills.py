"""Kills a process in the middle of its work, then checks what it had reported as done."""

import multiprocessing
import shutil
import sqlite3
import time
from contextlib import closing, suppress

from mhbench_desktop.bundles.opening import open_bundle
from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.conversations import ExampleCriterion
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES
from mhbench_desktop.domain.exchange.counting import counted_answer
from mhbench_desktop.llm.connection import Connection
from mhbench_desktop.llm.grading import GraderSetup
from mhbench_desktop.llm.runner import Tally
from mhbench_desktop.store import migrations
from mhbench_desktop.workflows.core.backups import check_soundness, list_backups
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.desk.reviewing import draft, save_draft, submit, unsent
from mhbench_desktop.workflows.desk.tasks import list_tasks, open_task
from mhbench_desktop.workflows.evaluation.grading import grade, plan_grading
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.exchange.merge import merge
from mhbench_desktop.workflows.exchange.send import send
from tests.model_server import ModelServer, verdict
from tests.simulator import A, B, C, SimulatedStudy, criterion, example

CONVERSATIONS, CRITERIA, FILLER_ROWS = 12, 4, 60_000


class Saving:
    """A draft, and then two answers in one transaction, over and over."""

    starts_from = "reviewer"

    def act(self, home, world, report):
        workspace = home.open()
        tasks = self._tasks(workspace)
        for n in range(1, 26):
            save_draft(workspace, "typing", n)
            with workspace.transaction():
                for task in tasks:
                    submit(workspace, task, Work(criteria=[criterion(str(n))]))
            report(n)

    def check(self, home, world, reported):
        workspace, last = home.open(), max(reported, default=0)
        first, second = (open_task(workspace, task).answers for task in self._tasks(workspace))
        assert first == second
        assert (draft(workspace, "typing") or 0) in (last, last + 1)
        assert not last or int(first[0].criteria[0].text) in (last, last + 1)

    def _tasks(self, workspace):
        return [entry.task.id for entry in list_tasks(workspace)[:2]]


class Merging:
    starts_from = "coordinator"

    def act(self, home, world, report):
        for path in sorted((world.folder / "in").iterdir()):
            report(merge(home.open(), [path])[0].sender)

    def check(self, home, world, reported):
        for name, answers in self._answers(home).items():
            assert answers == CONVERSATIONS or (answers == 0 and name not in reported)
        merge(home.open(), [world.folder / "in"])
        assert set(self._answers(home).values()) == {CONVERSATIONS}

    def _answers(self, home):
        study = home.open().study
        return {
            person.name: sum(bool(counted_answer(study, t)) for t in study.tasks_of(person.id))
            for person in study.active("clinician")
        }


class Grading:
    starts_from = "coordinator"

    def act(self, home, world, report):
        plan, connection = plan_grading(home.open(), GraderSetup()), Connection(world.url)
        grade(home.open(), plan, connection, Tally(), 4, lambda done, total: report(done))

    def check(self, home, world, reported):
        missing = len(plan_grading(home.open(), GraderSetup()).calls)
        assert CONVERSATIONS * CRITERIA - missing >= max(reported, default=0)


class Migrating:
    starts_from = "reviewer"

    def act(self, home, world, report):
        def add_table(db):
            db.create_table("filler", {"n": int})

        def fill_table(db):
            db.conn.executemany("INSERT INTO filler VALUES (?)", zip(range(FILLER_ROWS)))

        migrations.STEPS = [*migrations.STEPS, add_table, fill_table]
        home.open()
        report("migrated")

    def check(self, home, world, reported):
        (path,) = home.paths()
        with closing(sqlite3.connect(path)) as db:
            steps = len(migrations.applied(db)) - len(migrations.STEPS)
            tables = db.execute("SELECT count(*) FROM sqlite_master WHERE name = 'filler'")
            assert (steps, *tables.fetchone()) in ([(2, 1)] if reported else [(0, 0), (2, 1)])
            if steps:
                assert db.execute("SELECT count(*) FROM filler").fetchone() == (FILLER_ROWS,)
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        if steps:
            # This release refuses the newer file, so the backup made beforehand is what it checks.
            shutil.copy(list_backups(path)[0].path, path)
        assert all(entry.answered for entry in list_tasks(home.open()))


class Sending:
    starts_from = "reviewer"

    def act(self, home, world, report):
        for _ in range(10):
            report(send(home.open(), home.folder / "out")[0].path)

    def check(self, home, world, reported):
        bundles = list((home.folder / "out").glob("*.mhbundle"))
        assert set(reported) <= set(bundles)
        for path in bundles:
            assert len(open_bundle(path.read_bytes(), world.keyring).records) == CONVERSATIONS
        assert bundles or unsent(home.open()) == CONVERSATIONS


ACTIONS = [Saving(), Merging(), Grading(), Migrating(), Sending()]


class World:
    """The folders that each victim starts from, and what it may reach."""

    def __init__(self, folder, url):
        rubric = [
            ExampleCriterion(text=f"Asks {n}.", points=5, axis=STANDARD_AXES[0])
            for n in range(CRITERIA)
        ]
        graded = [example(f"g{n}", rubric=rubric) for n in range(CONVERSATIONS)]
        conversations = [each.model_copy(update={"response": "Tell me more."}) for each in graded]
        study = SimulatedStudy(
            folder, conversations + [example(f"c{n}") for n in range(CONVERSATIONS)]
        )
        shutil.move(study.laptop(A).write().back_up(), folder / "reviewer")
        for name in (A, B, C):
            study.laptop(name).write().send()
        self.folder, self.url, self.keyring = folder, url, keyring(study.workspace)
        shutil.move(study.coordinator.back_up(), folder / "coordinator")
        study.close()


def model_server():
    server = ModelServer(lambda body: verdict(True))
    # A victim hangs up mid-call, which is no fault of the server's.
    server.handle_error = lambda request, address: None
    return server


def run(action, world, kill_after=None):
    """Returns how long the victim worked and whether it was killed before it had finished."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "openai", "sqlite_utils"])
    folder = shutil.copytree(world.folder / action.starts_from, world.folder / "victim")
    receiver, sender = context.Pipe(duplex=False)
    victim = context.Process(target=_work, args=(action, folder, world, sender))
    victim.start()
    sender.close()
    receiver.recv()
    started = time.perf_counter()
    victim.join(kill_after)
    seconds = time.perf_counter() - started
    victim.kill()
    victim.join()
    assert victim.exitcode <= 0, "The victim failed by itself."
    with closing(Home(folder)) as home:
        action.check(home, world, list(_reports(receiver)))
        check_soundness(home.open())
        assert home.open().db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    shutil.rmtree(folder)
    return seconds, victim.exitcode < 0


def kill_repeatedly(action, world, kills, chance):
    """Only kills that land before the work has finished count."""
    seconds, _ = run(action, world)
    while kills:
        worked, killed = run(action, world, chance.uniform(0, seconds))
        kills -= killed
        seconds = seconds if killed else worked


def _work(action, folder, world, pipe):
    pipe.send("started")
    action.act(Home(folder), world, pipe.send)


def _reports(receiver):
    with suppress(EOFError), receiver:
        while True:
            yield receiver.recv()
