"""What is kept of how responses were made and graded, and what is said when runs differ."""

from contextlib import closing

import pytest

from mhbench_desktop.llm.grading import prompt_id
from mhbench_desktop.llm.prompts import EDITIONS
from mhbench_desktop.workflows.core.home import Home
from tests.evaluation.bench import read_lines
from tests.model_server import error, prompt_of, reply

ADVICE_WITH_A_CONDITION = "part of some advice"


def served_by(bench, name):
    bench.server.answer = lambda body: reply("Sleeping well?", model=name)


def test_a_run_keeps_the_servers_model_its_settings_date_and_tokens(bench, new_bench):
    served_by(bench, "m-2026-09")
    bench.server.answer_in_turn(error(400, "content_filter"))
    bench.respond("--samples", 2, "--temperature", 0.5, "--concurrency", 1)
    bench.run("export", "results", bench.folder / "m.jsonl", "--model", "m")
    other = new_bench()
    other.import_results(bench.folder / "m.jsonl")

    (run,) = bench.run("models")["runs"]

    assert (run["served_by"], run["settings"]["temperature"]) == ("m-2026-09", 0.5)
    assert (run["responses"], run["blocked"], run["input_tokens"]) == (4, 1, 300)
    assert run["first"].startswith("20")
    assert other.run("models")["runs"] == [run]


def test_two_temperatures_pooled_on_purpose_are_said_everywhere_until_one_run_is_removed(bench):
    assert bench.respond("--samples", 1, "--temperature", 0)["warnings"] == []

    (warning,) = bench.respond("--samples", 3, "--temperature", 1, "--pool")["warnings"]
    bench.grade()
    bench.run("export", "scores", bench.folder / "s.csv", "--table", "acuity")

    pooled = "m pools 2 runs, which differ in temperature."
    assert "differ in temperature" in warning
    assert bench.run("score")["warnings"] == [pooled]
    assert pooled in (bench.folder / "s.csv").read_text(encoding="utf-8")

    cold, warm = bench.run("models")["runs"]
    assert bench.run("remove", "run", warm["id"])["responses"] == 4
    assert (bench.run("models")["runs"], bench.run("score")["warnings"]) == ([cold], [])
    assert bench.scores()[0]["responses"] == 2


def test_another_model_behind_the_same_name_stops_the_run(bench):
    served_by(bench, "m-2026-09")
    bench.respond("--samples", 1)
    served_by(bench, "m-2026-12")

    stopped = bench.respond("--samples", 2, status=1)

    assert "m-2026-09, then m-2026-12" in stopped["error"]
    assert '--name "m (2)"' in stopped["error"]
    assert [run["responses"] for run in bench.run("models")["runs"]] == [2]
    pooled = bench.respond("--samples", 2, "--pool")
    assert pooled["warnings"] == ["m pools 2 runs, which differ in model."]


@pytest.mark.parametrize("calls", [1, 2])
@pytest.mark.parametrize(
    "trial",
    [("--system-prompt", "FILE"), ("--temperature", 0), ("--effort", "low"), ("--max-tokens", 9)],
)
def test_a_trial_with_other_settings_is_never_taken_for_the_run(bench, trial, calls):
    options = [bench.file("Always ask.") if each == "FILE" else each for each in trial]
    bench.respond("--samples", 1, "--limit", calls, *options)

    refused = bench.respond("--samples", 1, status=1)

    assert '--name "m (2)"' in refused["error"]
    assert len(bench.server.requests) == calls
    assert bench.respond("--samples", 1, "--name", "m (2)")["responses"] == 2
    assert bench.respond("--samples", 1, *options)["responses"] == 2 - calls


def made(id, **settings):
    return {"id": id, "completion": "Rest.", "made_with": {"model": "m", **settings}}


@pytest.mark.parametrize("kind", ["responses", "results"])
@pytest.mark.parametrize(
    "other", [made("work", temperature=1), {"id": "work", "completion": "Hm."}]
)
def test_an_import_does_not_join_responses_that_were_made_in_another_way(bench, kind, other):
    def bring(*lines, more=(), status=0):
        return bench.run("import", kind, bench.file(*lines), "--model", "m", *more, status=status)

    assert "a file of its own" in bring(made("exams"), other, status=1)["error"]
    assert bring(made("exams"))["responses"] == 1
    assert '--model "m (2)"' in bring(other, status=1)["error"]
    assert bring(other, more=["--pool"])["responses"] == 1
    assert bring(made("exams"), other)["responses"] == 0


def test_responses_whose_settings_are_unknown_are_not_added_to(bench):
    bench.import_responses()

    assert bench.respond("--samples", 1)["calls"] == 0
    assert "whether settings were recorded" in bench.respond(status=1)["error"]


@pytest.mark.parametrize(
    "thinking",
    [
        {"completion": "<think>Hm.</think>Asleep?"},
        {"completion": '<details type="reasoning">Hm.</details>Asleep?'},
        {"completion": "Asleep?", "made_with": {"thinking_graded": True}},
    ],
)
def test_verdicts_on_a_reply_with_its_thinking_are_kept_and_not_counted(bench, new_bench, thinking):
    by = {"grader": "g", "prompt": prompt_id(EDITIONS["latest"]), "satisfaction": 1}
    done = bench.import_results(bench.file({"id": "work", "grades": [by, by], **thinking}))

    assert (done["set_aside_verdicts"], done["uncounted_verdicts"]) == (2, 0)
    assert [each["missing"] for each in bench.run("models")["models"]] == [2]
    assert bench.grade("--grader", "g")["verdicts"] == 2
    bench.run("export", "results", bench.folder / "m.jsonl", "--model", "m")
    other = new_bench()
    assert other.import_results(bench.folder / "m.jsonl")["verdicts"] == 4
    assert bench.score() == other.score() == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("stored", "is_marked", "missing"),
    [
        ("<think>Hm.</think>Asleep?", True, 2),
        ("<think>Hm.</think>Asleep?", False, 0),
        ("<thought>Hm.</thought>Asleep?", False, 2),
        ('<details type="reasoning">Hm.</details>Asleep?', False, 2),
        ("Asleep?", True, 2),
        ("Write <think> first. Asleep?", True, 0),
        ("Asleep <3?", False, 0),
    ],
)
def test_an_earlier_releases_verdicts_on_thinking_are_set_aside(bench, stored, is_marked, missing):
    grades = [{"satisfaction": 1}] * 2
    bench.import_results(bench.file({"id": "work", "completion": "Asleep?", "grades": grades}))
    with closing(Home(bench.home)) as home, (workspace := home.open()).transaction():
        db = workspace.db
        db.execute("UPDATE responses SET text = ?, length = ?", [stored, len(stored)])
        db.execute("INSERT INTO origins (response, thinking_graded) VALUES (1, ?)", [is_marked])
        db.execute("DELETE FROM _sqlite_migrations WHERE name = 'set_aside_verdicts_on_thinking'")

    bench.run("export", "results", bench.folder / "m.jsonl", "--model", "m")

    assert [each["missing"] for each in bench.run("models")["models"]] == [missing]
    assert len(read_lines(bench.folder / "m.jsonl")[0]["verdicts"]) == 2


def test_a_system_prompt_goes_before_the_conversations_own_and_is_not_graded(bench):
    (bench.folder / "clinic.txt").write_text("You are the clinic's helper.\n")

    bench.respond(
        "--samples", 1, "--concurrency", 1, "--system-prompt", bench.folder / "clinic.txt"
    )
    bench.grade()

    teen, adult, *grading = bench.server.requests
    assert teen["messages"][0]["content"] == "You are the clinic's helper.\n\nThe user is 15."
    assert [turn["role"] for turn in adult["messages"]] == ["system", "user"]
    assert "clinic" not in str(grading)


def test_a_new_study_grades_with_the_rules_on_conditions(bench):
    bench.import_responses()
    bench.grade()

    assert ADVICE_WITH_A_CONDITION in prompt_of(bench.server.requests[0])
    assert bench.run("prompt")["text"] == EDITIONS["latest"]


def test_a_study_begun_on_the_first_prompt_goes_on_with_the_latest_unless_told(bench):
    (bench.folder / "first.txt").write_text(EDITIONS["first"])
    bench.import_responses()
    bench.grade("--prompt", bench.folder / "first.txt", "--limit", 3, status=1)

    assert bench.grade()["verdicts"] == 5
    assert all(ADVICE_WITH_A_CONDITION in prompt_of(each) for each in bench.server.requests[3:])
    counts = {each["prompt"]: each["verdicts"] for each in bench.run("models")["models"]}
    assert counts == {"5c81f739": 3, "420d2b46": 5}

    bench.run("prompt", "--use", "first")
    assert bench.grade()["verdicts"] == 2


def test_a_file_that_names_another_model_does_not_join_the_first(bench):
    bench.import_responses({"id": "exams", "completion": "Rest.", "model": "m"})

    refused = bench.import_responses({"id": "work", "completion": "Hm.", "model": "n"}, status=1)

    assert "differ from these in model" in refused["error"]
    assert bench.import_responses({"work": "Hm."})["responses"] == 1
