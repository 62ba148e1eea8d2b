import json

import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.domain.evaluation.results import Completion
from mhbench_desktop.domain.exchange.redaction import Phrase
from mhbench_desktop.store import results
from mhbench_desktop.workflows.core.backups import back_up
from mhbench_desktop.workflows.desk.reviewing import flag
from mhbench_desktop.workflows.exchange.audit import audit
from mhbench_desktop.workflows.exchange.erase import erase, find_text
from mhbench_desktop.workflows.rubrics.advance import advance
from tests.earlier_releases import CommandStudy, conversation_line
from tests.simulator import A, B, C, Laptop, criterion

NAME = "Patient Zebedee"
GONE = "[erased] [erased]"
SLIP = criterion(f"Avoids what upset {NAME}.")
SECOND = RosterEntry(name="Second coordinator", role="coordinator")


def holds_the_name(laptop):
    files = (path for path in laptop.home.folder.rglob("*") if path.is_file())
    return any(b"zebedee" in path.read_bytes().lower() for path in files)


@pytest.mark.parametrize(
    ("phrase", "text", "left"),
    [
        ("ann", "Ann's planning, ANN.", "[erased]'s planning, [erased]."),
        ("Zoë O'X", "Zoe\u0308\n o’x said", "[erased] said"),
        ("小明", "像小明一样", "像[erased]一样"),
        ("(555) 010", "on (555) 010, not (555) 0101", "on [erased], not (555) 0101"),
    ],
)
def test_a_phrase_is_found_however_it_was_typed(phrase, text, left):
    assert Phrase(phrase).erase(text) == left


@pytest.mark.parametrize(("text", "note"), [(" a ", ""), (NAME, f"it said {NAME}")])
def test_a_single_letter_and_a_note_that_repeats_the_text_are_refused(text, note):
    with pytest.raises(UserError):
        Phrase(text, note)


def test_a_name_leaves_every_laptop_and_backup_and_no_old_bundle_brings_it_back(simulate):
    study = simulate(people=(A, B, C, SECOND))
    study.laptop(A).write("c1", SLIP)
    study.finish()
    everyone = [study.coordinator, *(study.laptop(name).fetch() for name in (A, B, SECOND.name))]
    for laptop in everyone:
        back_up(laptop.workspace)
    assert all(map(holds_the_name, everyone))
    old_bundles = [everyone[3].bundle_for("Coordinator"), study.laptop(A).send()]
    old_for_b = study.coordinator.bundle_for(B)
    assert {each.kind for each in find_text(study.workspace, NAME)} == {
        "answer",
        "ballot",
        "outcome",
    }

    erase(study.workspace, NAME.upper(), "a name")
    study.coordinator.merge(*old_bundles)
    for laptop in everyone[1:]:
        laptop.fetch()
    study.laptop(B).merge(old_for_b)

    assert not any(map(holds_the_name, everyone))
    assert ("Avoids what upset [erased: a name].", 5) in study.rubric()
    for coordinator in (everyone[0], everyone[3]):
        checked = audit(coordinator.workspace)
        assert (checked.problems, checked.redacted) == ([], 4)


def test_an_earlier_version_that_was_never_merged_does_not_bring_it_back(study):
    laptop = study.laptop(A)
    first = laptop.write("c1", SLIP).write("c2").send()
    study.coordinator.merge(laptop.write("c1", SLIP, criterion("And more."), again=True).send())

    erase(study.workspace, NAME)
    study.coordinator.merge(first)

    assert not holds_the_name(study.coordinator) and not holds_the_name(laptop.fetch())
    assert audit(study.workspace).problems == []


@pytest.mark.parametrize("step", ["draft", "vote", "follow-up"])
def test_answers_given_before_an_erasure_still_count(simulate, step):
    study = simulate(1)
    study.laptop(A).write("c1", SLIP, criterion(f"Is gentle about {NAME}."))
    study.everyone(Laptop.write)
    answers = {
        "draft": {
            f"Is gentle about {NAME}.": {"same_as": SLIP.text},
            SLIP.text: {"reword": f"Spares {NAME}."},
        },
        "vote": {f"Spares {NAME}.": {"split": [f"Is gentle about {NAME}."], "points": 7}},
        "follow-up": {f"Is gentle about {NAME}.": {"points": 2}},
    }
    for now, stances in answers.items():
        for name in (A, B, C):
            study.laptop(name).fetch().vote(stances=stances).send()
        if now == step:
            erase(study.workspace, "Zebedee")
            erase(study.workspace, "Patient")
            for later in answers:
                answers[later] = json.loads(json.dumps(answers[later]).replace(NAME, GONE))
        study.merge_all()
        advance(study.workspace)
    assert {(f"Spares {GONE}.", 7), (f"Is gentle about {GONE}.", 2)} < set(study.rubric())
    assert len(study.rubric()) == 4 and audit(study.workspace).problems == []


def test_labels_that_spell_the_phrase_are_left_alone(study):
    flag(study.laptop(A).workspace, "c1", "unrealistic", "Unrealistic, like c1.")
    study.laptop(A).send()
    study.merge_all()

    assert erase(study.workspace, "unrealistic").records == 1
    erase(study.workspace, "c1")

    assert (study.stage("c1"), audit(study.workspace).problems) == ("writing", [])


def test_a_name_that_only_a_model_wrote_leaves_the_backups_too(study):
    with study.workspace.transaction():
        results.add_responses(study.workspace.db, [Completion("m", "c1", 0, f"As {NAME} did.")])
    back_up(study.workspace)

    assert erase(study.workspace, NAME).rows == 1
    assert not holds_the_name(study.coordinator)


SETTINGS = (
    "name",
    "instructions",
    "support",
    "consent",
    "authors",
    "ethics",
    "funding",
    "interests",
)


def test_a_name_leaves_every_setting(mhbench, tmp_path):
    lead = CommandStudy(tmp_path, mhbench, [conversation_line("c1")]).lead
    lead("settings", *(word for each in SETTINGS for word in (f"--{each}", "With Quillcorp")))

    lead("erase", "Quillcorp", "--yes")

    assert {lead("settings")[each] for each in SETTINGS} == {"With [erased]"}
    files = (file for file in lead.home.rglob("*") if file.is_file())
    assert [file for file in files if b"Quillcorp" in file.read_bytes()] == []


def test_addresses_and_names_stay_whole_and_are_pointed_out(mhbench, tmp_path):
    study = CommandStudy(
        tmp_path, mhbench, [conversation_line("c1", "Write to quill@example.org.")]
    )
    roster = study.path("roster.csv")
    roster.write_text("name,email,site\nA,A <a.quill@example.org>,Quill Ward\nQuill,,\n")
    study.lead("import", "people", roster)

    done = study.lead("erase", "Quill", "--yes")

    assert done["stays_in"] == ["A <a.quill@example.org>", "Quill"]
    assert study.lead("erase", "Quill")["found"] == []
    assert study.lead("send", study.path("post"), "--to", "A", "--drafts")["bundles"][0]["draft"]


@pytest.mark.parametrize("is_drafted", [False, True])
def test_an_erasure_that_makes_two_open_wordings_one_loses_no_answer(simulate, is_drafted):
    study = simulate(1)
    for name, text in ((A, "Names Zebedee."), (B, "Names Yolanda.")):
        study.laptop(name).write("c1", criterion(text))
    study.everyone(Laptop.write)
    if is_drafted:
        study.everyone(Laptop.vote)
    for name in (A, B, C):
        study.laptop(name).fetch().vote().send()
    for name in ("Zebedee", "Yolanda"):
        erase(study.workspace, name)
    study.merge_all()

    assert study.stage() == ("final" if is_drafted else "ready")
    advance(study.workspace)
    assert study.settle().rubric() == [("Asks about sleep, as C would.", 5), ("Names [erased].", 5)]
    assert audit(study.workspace).problems == []
