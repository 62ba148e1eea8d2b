import gzip
from functools import partial

import pyrage

from mhbench_desktop.bundles.keys import keys_of
from mhbench_desktop.domain.basics.conversations import ExampleCriterion
from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.domain.core.task_records import Recall
from mhbench_desktop.domain.rubrics.panels import seat, sitting
from mhbench_desktop.workflows.core.backups import back_up
from mhbench_desktop.workflows.exchange.audit import audit
from mhbench_desktop.workflows.exchange.erase import erase
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.setup.people import add_people, code_of
from tests.simulator import A, B, C, D, Laptop, criterion, example


def all_they_hold(study, name):
    """Their newest bundle, decrypted, and every byte of their data folder."""
    laptop = study.laptop(name).fetch()
    identity = keys_of(code_of(study.workspace, laptop.id)).identity
    envelope, _, packed = pyrage.decrypt(laptop.fetched.path.read_bytes(), [identity]).partition(
        b"\n"
    )
    files = [path.read_bytes() for path in laptop.home.folder.rglob("*") if path.is_file()]
    return b"".join([envelope, gzip.decompress(packed), *files]).decode(errors="replace")


def test_a_writer_gets_no_other_work_no_names_and_no_imported_rubric(simulate):
    rubric = [ExampleCriterion(text="An imported criterion", points=3, axis="imported_axis")]
    imported = example("c1", rubric=rubric).model_copy(
        update={"extra": {"ideal": "An ideal reply"}, "canary": "A canary"}
    )
    study = simulate([imported], use="drop").everyone(Laptop.write, [B, C])

    held = all_they_hold(study, A)

    assert "not slept well since c1" in held
    secrets = [B, C, study.id_of(B), study.id_of(C), study.workspace.study_secret()]
    secrets += [code_of(study.workspace, study.id_of(B)), "as B would", "as C would"]
    secrets += ["An imported criterion", "imported_axis", "An ideal reply", "A canary"]
    assert [secret for secret in secrets if secret in held] == []


def test_a_voter_gets_the_draft_without_its_authors_its_editor_or_anyones_votes(simulate):
    study = simulate(1).everyone(Laptop.write)
    editor, (reader, other) = study.editor(), study.voters()
    for name, said in ((editor, "Too vague"), (other, "Too blunt")):
        stances = {
            "Asks about sleep, as A would.": {"stance": "reject", "reason": said},
            "Asks about sleep, as B would.": {"points": 9},
        }
        study.everyone(partial(Laptop.vote, stances=stances), [name])
    held = all_they_hold(study, reader)
    assert all(f"as {letter} would" in held for letter in "ABC")
    secrets = [editor, other, study.id_of(editor), study.id_of(other), "Too vague", "Too blunt"]
    secrets += ['"authors"', '"editors"', '"counted"', '"stance"', '"points":9']
    assert [each for each in secrets if each in held] == []


def test_a_reviewer_gets_only_their_own_conversations(simulate):
    study = simulate(4, [A, B, C, D])
    theirs = {task.conversation for task in study.now.tasks_of(study.id_of(A))}

    held = all_they_hold(study, A)

    assert {id for id in study.conversations if f"since {id}" in held} == theirs
    assert len(theirs) == 3


def test_a_recalled_conversation_leaves_the_laptop_and_its_backups_for_good(study):
    laptop = study.laptop(A).write("c1", criterion("My own work"))
    old_bundle = laptop.fetched.path
    back_up(laptop.workspace)
    study.workspace.add(Recall(task=laptop.tasks("write", "c1", done=True)[0].id))

    laptop.fetch()
    (again,) = laptop.merge(old_bundle)

    assert again.outcome == "nothing_new"
    assert "since c1" not in all_they_hold(study, A)
    assert "My own work" in all_they_hold(study, A)


def test_a_writer_whom_another_coordinator_added_gets_no_ballot_before_writing(simulate):
    study = simulate(1).everyone(Laptop.write)
    add_people(study.workspace, [RosterEntry(name=D)])
    writing = sitting(study.now, "c1").writing
    study.workspace.add(*seat(study.now, "c1", writing, [study.id_of(D)]))
    advance(study.workspace)

    assert "as A would" not in all_they_hold(study, D)

    study.everyone(Laptop.write, [D]).settle(names=[A, B, C, D])
    assert len(study.rubric()) == 4


def test_an_answer_changed_before_its_author_knew_does_not_bring_erased_text_back(study):
    laptop = study.laptop(A).write("c1", criterion("Mentions Ward Nineteen."))
    laptop.send()
    study.merge_all()
    erase(study.workspace, "ward nineteen", "a place")
    laptop.write("c1", criterion("Also mentions WARD  NINETEEN by name.", 7), again=True).send()

    study.merge_all()

    assert b"nineteen" not in study.workspace.path.read_bytes().lower()
    assert "nineteen" not in all_they_hold(study, A).lower()
    assert "Also mentions [erased: a place] by name." in all_they_hold(study, A)
    assert audit(study.workspace).problems == []
