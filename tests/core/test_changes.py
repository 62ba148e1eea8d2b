from contextlib import closing

import pytest

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.evaluation.results import Completion, Failure, Grade, GraderVerdict
from mhbench_desktop.store import results as store
from mhbench_desktop.workflows.core.changes import Data, changed_since, versions
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.desk import reviewing
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.exchange.erase import erase
from mhbench_desktop.workflows.exchange.send import send
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.curation import retire
from mhbench_desktop.workflows.setup.people import rename
from mhbench_desktop.workflows.synthetic import tray
from tests.simulator import A, example

RESPONSE, GRADER = Completion("model", "c1", 0, "Ask Zelda."), Grader("grader")


def grade(workspace, outcome):
    with workspace.transaction():
        store.add_grades(workspace.db, [Grade(GRADER, RESPONSE.id, "key", outcome)])


@pytest.fixture
def study(study):
    with study.workspace.transaction():
        store.add_responses(study.workspace.db, [RESPONSE])
        store.add_grader(study.workspace.db, GRADER)
    return study


@pytest.mark.parametrize(
    ("write", "changed"),
    [
        (lambda w, s: retire(w, "c1"), Data.RECORDS),
        (lambda w, s: add_examples(w, [example("c3")]), Data.RECORDS),
        (lambda w, s: rename(w, s.id_of(A), "Clinician Z"), Data.PEOPLE),
        (lambda w, s: grade(w, GraderVerdict(True)), Data.RESULTS),
        (lambda w, s: grade(w, Failure("No reply.")), Data.RESULTS),
        (lambda w, s: results.remove_model(w, "model"), Data.RESULTS),
        (lambda w, s: results.remove_grader(w, GRADER), Data.RESULTS),
        (lambda w, s: erase(w, "Zelda"), Data.RECORDS | Data.RESULTS),
        (lambda w, s: erase(w, "slept well"), Data.RECORDS),
        (lambda w, s: tray.write_by_hand(w, example("c3").messages, Labels()), Data.TRAY),
        (lambda w, s: send(w, s.folder / "out"), Data.LAPTOP),
        (lambda w, s: add_examples(w, [example("c1")]), Data(0)),
        (lambda w, s: reviewing.save_draft(w, "task", {"rows": []}), Data(0)),
    ],
)
def test_a_write_by_another_process_says_what_it_changed(study, write, changed):
    before = versions(study.workspace)
    with closing(Home(study.coordinator.home.folder)) as other:
        write(other.open(), study)

    assert changed_since(study.workspace, before) == changed


def test_a_write_that_is_undone_has_changed_nothing(study):
    before = versions(study.workspace)
    with study.workspace.transaction(rehearsal=True):
        retire(study.workspace, "c1")
        results.remove_model(study.workspace, "model")

    assert not changed_since(study.workspace, before)
