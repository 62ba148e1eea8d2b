import json
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.basics.answers import Rating
from mhbench_desktop.domain.basics.conversations import ExampleCriterion
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES
from mhbench_desktop.formats.submissions import read_submissions
from tests.simulator import A, B, C, D, criterion, example

AXIS = STANDARD_AXES[0]


def lines(path, objects):
    path.write_text("".join(json.dumps(each) + "\n" for each in objects), encoding="utf-8")
    return path


def read(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def chat(id, text="I cannot sleep.", **fields):
    return {"id": id, "messages": [{"role": "user", "content": text}], **fields}


def item(text="Asks about sleep", points=5, axis=AXIS):
    return {"criterion_text": text, "points": points, "behavior_axis": axis}


class Team:
    """Four data folders, driven by command alone."""

    def __init__(self, mhbench, folder, file, *, rule="unanimous", rubrics="keep"):
        self.mhbench, self.folder = mhbench, folder
        (folder / "people.csv").write_text(f"name\n{A}\n{B}\n{C}\n")
        self.run("lead", "init", "Pilot", "--rule", rule)
        self.run("lead", "import", "conversations", file, "--rubrics", rubrics)
        self.run("lead", "import", "people", folder / "people.csv")
        assert self.run("lead", "assign")["unassigned"] == []

    def run(self, who, *arguments, status=0):
        return self.mhbench(self.folder / who, *arguments, status=status)

    def round(self, answer):
        codes = {each["name"]: each["code"] for each in self.run("lead", "people")["people"]}
        for bundle in self.run("lead", "send", self.folder / "out")["bundles"]:
            name = bundle["to"]
            self.run(name, "merge", bundle["path"], "--code", codes[name])
            tasks = [task for task in self.run(name, "tasks")["tasks"] if not task["done"]]
            answers = [{"task": task["id"], **answer(name, task)} for task in tasks]
            self.run(name, "submit", lines(self.folder / "answers.jsonl", answers))
            self.run(name, "send", self.folder / "in")
        self.run("lead", "merge", self.folder / "in")
        self.run("lead", "advance")

    def export(self):
        self.run("lead", "export", "rubrics", self.folder / "rubrics.jsonl")
        return read(self.folder / "rubrics.jsonl")


def accept_all(name, task):
    return {"votes": [{"candidate": c["id"], "stance": "accept"} for c in task["candidates"]]}


@pytest.mark.parametrize(
    ("rule", "criteria"),
    [("unanimous", 1482), pytest.param("two-plus-no-veto", 1873, marks=pytest.mark.slow)],
)
def test_healthbench_goes_through_a_vote(mhbench, tmp_path, real_data, rule, criteria):
    file = real_data / "healthbench_245.jsonl"
    team = Team(mhbench, tmp_path, file, rule=rule, rubrics="vote")

    def one_is_neutral_on_penalties(name, task):
        votes = accept_all(name, task)["votes"]
        for vote, candidate in zip(votes, task["candidates"], strict=True):
            vote["stance"] = "neutral" if name == C and candidate["points"] < 0 else "accept"
        return {"votes": votes}

    team.round(one_is_neutral_on_penalties)
    exported, originals = team.export(), read(file)

    assert [row["id"] for row in exported] == [row["prompt_id"] for row in originals]
    assert sum(len(row["rubric_items"]) for row in exported) == criteria
    for row, original in zip(exported, originals, strict=True):
        assert row["conversation"]["messages"] == original["prompt"]
        assert row["canary_string"] == original["canary"]
        assert row["ideal_completions_data"] == original["ideal_completions_data"]
        assert {(c["criterion_text"], c["points"]) for c in row["rubric_items"]} <= {
            (c["criterion"], c["points"]) for c in original["rubrics"]
        }


def test_real_chats_go_through_writing_and_voting(mhbench, tmp_path, real_data):
    file = real_data / "vera_mh_chats_30.jsonl"
    team = Team(mhbench, tmp_path, file)
    points = {A: 2, B: 9, C: 4}

    team.round(lambda name, task: {"criteria": [item(points=points[name]), item(name, -3)]})
    for _ in ("draft", "vote"):
        assert team.export() == []
        team.round(accept_all)

    for row, original in zip(team.export(), read(file), strict=True):
        assert row["id"] == original["id"]
        assert row["conversation"]["messages"] == original["messages"][:-1]
        assert row["rubric_items"] == [item(points=4), item(A, -3), item(B, -3), item(C, -3)]


def test_a_kept_rubric_stands_and_only_the_others_get_writers(mhbench, tmp_path):
    rubric = [item("Last", 1), item("First", 9, "own_axis") | {"source": "a guideline"}]
    file = lines(tmp_path / "in.jsonl", [chat("kept", rubric_items=rubric, site="x"), chat("new")])
    team = Team(mhbench, tmp_path, file)

    (row,) = team.export()

    assert (row["id"], row["rubric_items"], row["site"]) == ("kept", rubric, "x")
    assert team.run("lead", "status")["stages"]["writing"] == 1


def test_importing_twice_changes_nothing_and_other_contents_are_named(mhbench, study, tmp_path):
    home, file = study.coordinator.home.folder, lines(tmp_path / "in.jsonl", [chat("a"), chat("b")])
    mhbench(home, "import", "conversations", file)
    before = len(list(study.now.ledger))

    assert mhbench(home, "import", "conversations", file)["added"] == 0
    lines(file, [chat("c"), chat("b", "Other words.")])
    refused = mhbench(home, "import", "conversations", file, status=1)

    assert "b (messages)" in refused["error"]
    assert len(list(study.now.ledger)) == before


def test_the_load_is_even(simulate):
    study = simulate(8, [A, B, C, D])

    tasks = [task for id in study.conversations for task in study.now.tasks_about(id)]

    assert set(Counter(task.person for task in tasks).values()) == {6}


def test_too_few_clinicians_is_said_and_is_no_failure(mhbench, simulate):
    study = simulate(1, [A, B])

    (left,) = mhbench(study.coordinator.home.folder, "assign")["unassigned"]

    assert left["conversation"] == "c1"
    assert study.now.tasks_about("c1") == []


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"criteria": [item(points=0)]}, "criteria[0].points"),
        ({"criteria": [item(), item(points=11)]}, "criteria[1].points"),
        ({"criteria": [item(points=2.5)]}, "criteria[0].points"),
        ({"criteria": [item(points=True)]}, "criteria[0].points"),
        ({"criteria": [item(axis="kindness")]}, "criteria[0].behavior_axis"),
        ({"criteria": [item(axis=None)]}, "criteria[0].behavior_axis"),
        ({"criteria": [item(" \u200b")]}, "criteria[0].criterion_text"),
        ({"criteria": []}, "criteria"),
        ({"critera": [item()]}, "critera"),
        ({"verdicts": [{"criterion": "x", "met": True}]}, "verdicts"),
        ({"criteria": [item()], "task": "0" * 20}, "task"),
    ],
)
def test_a_bad_answer_names_its_place_and_saves_none(mhbench, study, tmp_path, bad, field):
    laptop = study.laptop(A)
    first, second = laptop.tasks()
    answers = [{"task": first.id, "criteria": [item()]}, {"task": second.id, **bad}]

    refused = mhbench(laptop.home.folder, "submit", lines(tmp_path / "a.jsonl", answers), status=1)

    assert f"a.jsonl, line 2, field {field}:" in refused["error"]
    assert len(laptop.tasks()) == 2


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"stance": "reject"}, "votes[0].reason"),
        ({"stance": "maybe"}, "votes[0].stance"),
        ({"points": -5}, "votes[0].points"),
        ({"same_as": "nothing"}, "votes[0].same_as"),
        ({"split": ["nothing"]}, "votes[0].split"),
        ({"candidate": "nothing"}, "votes[0].candidate"),
        (None, "votes"),
    ],
)
def test_a_bad_vote_names_its_place(mhbench, simulate, tmp_path, change, field):
    study = simulate(1).drafted()
    laptop = study.laptop(study.voters()[0]).fetch()
    (task,) = laptop.tasks()
    first, *votes = [{"candidate": c.id, "stance": "accept"} for c in task.ballot.candidates]
    answer = {"task": task.id, "votes": [first | change, *votes] if change else votes}

    refused = mhbench(laptop.home.folder, "submit", lines(tmp_path / "a.jsonl", [answer]), status=1)

    assert f"line 1, field {field}:" in refused["error"]


def test_each_role_is_refused_the_others_commands(mhbench, study):
    assert "coordinator" in mhbench(study.laptop(A).home.folder, "people", status=1)["error"]
    assert "reviewers" in mhbench(study.coordinator.home.folder, "tasks", status=1)["error"]


def test_a_home_with_two_studies_needs_the_name(mhbench, tmp_path):
    mhbench(tmp_path, "init", "One")
    mhbench(tmp_path, "init", "Two / ٢")

    assert "--study" in mhbench(tmp_path, "status", status=1)["error"]
    assert mhbench(tmp_path, "--study", "two / ٢", "status")["study"] == "Two / ٢"
    assert "already" in mhbench(tmp_path, "init", "one", status=1)["error"]


def test_the_module_is_the_same_program_and_fails_without_a_traceback(tmp_path):
    command = [sys.executable, "-m", "mhbench_desktop", "--home", tmp_path]

    failed = subprocess.run([*command, "status"], capture_output=True, text=True)

    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.startswith("There is no study here yet.")
    assert subprocess.run([*command, "nonsense"], capture_output=True).returncode == 2


def test_a_rating_is_read_as_people_type_it(tmp_path):
    rating = {"helpfulness": 4.0, "warmth": "2", "comment": " "}

    (line,) = read_submissions(lines(tmp_path / "a.jsonl", [{"task": "t", "rating": rating}]))

    assert line.work.rating == Rating(helpfulness=4, warmth=2)


def test_importing_a_grown_file_leaves_earlier_rubrics_to_their_vote(mhbench, study, tmp_path):
    home, rows = study.coordinator.home.folder, [chat(id, rubric_items=[item()]) for id in "ab"]
    mhbench(home, "import", "conversations", lines(tmp_path / "f", rows[:1]), "--rubrics", "vote")

    mhbench(home, "import", "conversations", lines(tmp_path / "f", rows))

    assert (study.stage("a"), study.stage("b")) == ("unassigned", "final")


def test_the_last_line_for_a_task_is_its_answer(mhbench, study, tmp_path):
    laptop = study.laptop(A)
    answers = [{"task": laptop.tasks()[0].id, "criteria": [item(points=n)]} for n in (1, 2)]

    mhbench(laptop.home.folder, "submit", lines(tmp_path / "a.jsonl", answers))

    assert laptop.tasks(done=True)[0].answers[0].criteria[0].points == 2


def test_an_answer_may_spell_fields_and_imported_axes_in_any_case(mhbench, simulate, tmp_path):
    rubric = (ExampleCriterion(text="Is kind", points=3, axis="Cultural_fit"),)
    laptop = simulate([example("c1", rubric=rubric), example("c2")]).laptop(A)
    typed = {"Criterion Text": "Asks about sleep", "Points": "+5", "Behavior_Axis": "CULTURAL FIT"}
    answer = {"Task": laptop.tasks()[0].id, "CRITERIA": [typed]}

    mhbench(laptop.home.folder, "submit", lines(tmp_path / "a.jsonl", [answer]))

    (saved,) = laptop.tasks(done=True)[0].answers[0].criteria
    assert saved == criterion("Asks about sleep", 5, "Cultural_fit")


def test_an_empty_file_of_answers_is_not_called_saved(study, tmp_path):
    words = ["--home", study.laptop(A).home.folder, "submit", lines(tmp_path / "a.jsonl", [])]

    result = CliRunner().invoke(main, list(map(str, words)))

    assert (result.exit_code, result.stdout) == (0, f"{words[-1]} holds no answers to save.\n")


def test_an_export_never_overwrites_a_study(mhbench, study):
    mhbench(study.coordinator.home.folder, "export", "rubrics", study.workspace.path, status=1)

    assert study.workspace.path.read_bytes().startswith(b"SQLite")
