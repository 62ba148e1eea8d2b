import threading

import pytest

from mhbench_desktop.domain.basics.errors import Cancelled, UserError
from mhbench_desktop.domain.basics.values import no_progress
from mhbench_desktop.domain.evaluation.results import Failure
from mhbench_desktop.llm.faults import Unavailable
from mhbench_desktop.llm.replies import CallFailed
from mhbench_desktop.llm.runner import run_jobs


def run(work, save, total=100, concurrency=4, progress=no_progress):
    run_jobs(range(total), work, save, total=total, concurrency=concurrency, progress=progress)


def test_as_many_calls_run_together_as_were_asked_for():
    together, saved = threading.Barrier(4, timeout=20), []
    run(lambda job: together.wait() * 0 + job * 2, saved.extend)
    assert sorted(saved) == [(job, job * 2) for job in range(100)]


def test_no_more_are_ever_unsaved_than_run_together():
    started, saved, unsaved = [], [], []

    def save(arrived):
        unsaved.append(len(started) - len(saved))
        saved.extend(arrived)

    run(started.append, save)
    assert len(saved) == 100
    assert max(unsaved) <= 4


def test_cancel_does_not_wait_for_calls_in_flight(gate):
    saved = []

    def cancel_at_five(done, total):
        if done == 5:
            raise Cancelled

    with pytest.raises(Cancelled):
        run(lambda job: job < 5 or gate.wait(), saved.extend, progress=cancel_at_five)
    assert sorted(job for job, _ in saved) == [0, 1, 2, 3, 4]


def test_a_failed_call_is_saved_and_the_rest_go_on():
    def work(job):
        if job < 50:
            raise CallFailed("No.", "raw")

    saved = []
    run(work, saved.extend)
    assert [result for _, result in sorted(saved)] == [Failure("No.", "raw")] * 50 + [None] * 50


def test_an_outage_ends_the_run_instead_of_failing_every_call():
    def work(job):
        raise Unavailable("The server could not be reached.")

    saved = []
    with pytest.raises(UserError, match=r"in a row failed\. The server could not be reached"):
        run(work, saved.extend)
    assert len(saved) <= 12
