import pytest
from hypothesis import given
from hypothesis import strategies as st

from mhbench_desktop.domain.core.ledger import Ledger
from mhbench_desktop.domain.core.records import make_record, read_record
from mhbench_desktop.domain.core.setup_records import Axis
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Task
from mhbench_desktop.domain.exchange.counting import counted_work
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.standing import decisions, rubrics, standing
from mhbench_desktop.workflows.desk.tasks import list_tasks
from mhbench_desktop.workflows.exchange.merge import merge
from tests.simulator import A, B, C, SimulatedStudy, criterion


def state(study):
    return (
        {task.id: counted_work(study, task) for task in study.ledger.each(Task)},
        [(standing(study, id), decisions(study, id)) for id in study.conversations],
    )


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Each clinician votes in steps and changes their mind, sending after each step."""
    study = SimulatedStudy(tmp_path_factory.mktemp("history")).drafted()
    older, newest = [], []
    for name in (A, B, C):
        laptop, text = study.laptop(name).fetch(), f"Asks about sleep, as {name[-1]} would."
        older += [laptop.send(), laptop.vote("c1").send()]
        older.append(laptop.vote("c1", {text: {"stance": "neutral"}}, again=True).send())
        changed = {"Asks about sleep, as A would.": {"points": 7}}
        newest.append(laptop.vote("c1", changed, again=True).vote("c2").send())
    with study.workspace.transaction(rehearsal=True):
        merge(study.workspace, older + newest)
        expected = state(study.now)
        assert study.rubric()[0] == ("Asks about sleep, as A would.", 7)
    yield study, older, newest, expected
    study.close()


def rebuilt(study):
    stored = study.workspace.db.execute("SELECT data FROM records ORDER BY id")
    return Study(study.now.id, Ledger().plus(read_record(data) for (data,) in stored))


def in_any_order(data, older, newest):
    extra = data.draw(st.lists(st.sampled_from(older + newest), max_size=12))
    return data.draw(st.permutations(extra + newest))


@given(st.data())
def test_any_order_repetition_or_omission_of_older_bundles_gives_one_state(history, data):
    study, older, newest, expected = history
    with study.workspace.transaction(rehearsal=True):
        merged = merge(study.workspace, in_any_order(data, older, newest))
        assert {each.outcome for each in merged} <= {"merged", "nothing_new"}
        assert state(study.now) == expected == state(rebuilt(study))


@given(st.data())
def test_bundles_merged_one_by_one_never_change_a_rubric_that_is_final(history, data):
    study, older, newest, _ = history
    with study.workspace.transaction(rehearsal=True):
        final = {}
        for path in in_any_order(data, older, newest):
            merge(study.workspace, [path])
            assert final.items() <= (final := dict(rubrics(study.now))).items()
        assert state(study.now) == state(rebuilt(study))
        assert all(not sitting(study.now, id).awaited for id in study.conversations)


def test_a_second_merge_and_a_dry_run_change_nothing(study):
    bundle, before = study.laptop(A).write().send(), study.workspace.path.read_bytes()

    rehearsed = merge(study.workspace, [bundle], dry_run=True)
    assert study.workspace.path.read_bytes() == before

    assert rehearsed == merge(study.workspace, [bundle])
    assert merge(study.workspace, [bundle])[0].outcome == "nothing_new"


def test_a_task_goes_from_to_do_to_received(study):
    laptop, seen = study.laptop(A), []

    for step in (
        laptop.fetch,
        laptop.write,
        laptop.send,
        laptop.fetch,
        study.merge_all,
        laptop.fetch,
    ):
        step()
        seen.append(list_tasks(laptop.workspace)[0].state)

    assert seen == ["to_do", "done", "sent", "sent", "sent", "received"]


def test_the_coordinators_bundle_restores_a_lost_laptop(study):
    study.laptop(A).write("c1", criterion("Worth keeping")).send()
    study.merge_all()

    (task,) = study.new_laptop(A).fetch().tasks(done=True)

    assert task.answers[0].criteria == (criterion("Worth keeping"),)


def test_a_ledger_never_changes_whatever_is_added_after_or_beside_it():
    a, b, c = (make_record("study", Axis(id=name)) for name in "abc")
    first = Ledger().plus([a])

    second, beside = first.plus([b]), first.plus([c])

    assert [each.slots(Axis) for each in (first, second, beside)] == [["a"], ["a", "b"], ["a", "c"]]
    assert (list(first), b.id in first, first.one(Axis, "b")) == ([a], False, None)


def test_an_index_is_built_once_even_of_a_kind_that_only_a_later_ledger_has():
    empty, built = Ledger(), []
    later = empty.plus([make_record("study", Axis(id="a"))])

    def index(ledger):
        built.append(ledger)
        return ledger.slots(Axis)

    assert [each.derived(Axis, index) for each in (empty, empty, later)] == [[], [], ["a"]]
    assert built == [empty, later]
