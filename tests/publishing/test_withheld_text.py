"""Every file that a command writes is searched for text that must not be in it."""

import re
import zipfile

import pytest
from click.testing import CliRunner

from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.basics.conversations import Example
from mhbench_desktop.domain.publishing.held_out import kept_secret
from mhbench_desktop.domain.publishing.releases import releases
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.store import results as store
from mhbench_desktop.workflows.checks.escalation import checked_responses
from mhbench_desktop.workflows.demo.cast import COORDINATOR
from mhbench_desktop.workflows.desk import reviewing
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.publishing.releasing import Choices, release
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.curation import keep_apart, resolve_flags
from tests.simulator import criterion, example

WRITERS = {
    "rubrics.jsonl": "export rubrics",
    "provenance.jsonl": "export provenance",
    "tidy": "export tidy",
    "study.xlsx": "export spreadsheet",
    "checks.jsonl": "export checks",
    "results.jsonl": "export results --model {model}",
    "scores.xlsx": "export scores",
    "severe.csv": "export scores --table severe",
    "missed.csv": "export scores --table missed",
    "constant.csv": "export scores --table constant",
    "report.html": "report --with-text",
}
QUOTE_NOTHING = {"charts", "roster-template", "conversation-template"}


def text_under(folder):
    def read(path):
        if not zipfile.is_zipfile(path):
            return path.read_bytes()
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    return b"".join(read(p) for p in folder.rglob("*") if p.is_file()).decode(errors="replace")


def marks_of(workspace, conversations):
    """Return a plain stretch of each text that only these conversations have."""

    def stretches(ids):
        study, found = workspace.study, []
        for id in ids:
            found += [each.content for each in study.messages(id)]
            found += [c.text for ballot in study.ballots(id) for c in ballot.candidates]
            for model in results.models(workspace):
                given = store.responses(workspace.db, model, id)
                found += [results.response_text(workspace, each.id) for each in given]
        return {text[:40] for text in found if text[:40].replace(" ", "").isalpha() and text[39:]}

    others = set(workspace.study.conversations) - set(conversations)
    return stretches(conversations) - stretches(others)


def leaks(demo, mhbench, folder, marks, *options, writers=WRITERS):
    home, model = demo.home(COORDINATOR).folder, results.models(demo.workspace(COORDINATOR))[0]
    found = set()
    for name, words in writers.items():
        (place := folder / f"for {name}").mkdir(parents=True)
        command = [word.format(model=model) for word in words.split()]
        mhbench(home, *command, *options, place / name)
        written = text_under(place)
        found |= {name for mark in marks if mark in written}
    return found


def test_every_export_is_searched(tmp_path):
    listed = CliRunner().invoke(main, ["--home", str(tmp_path), "export", "--help"]).output
    offered = set(re.findall(r"^  ([a-z-]+)  ", listed.partition("Commands:")[2], re.MULTILINE))
    searched = {words.split()[1] for words in WRITERS.values()}
    assert offered - QUOTE_NOTHING - searched == {"batch"}


def test_held_out_text_is_in_no_file_unless_it_is_asked_for(demo, mhbench, tmp_path):
    workspace = demo.workspace(COORDINATOR)
    release(workspace, "1.0", tmp_path / "release", "CC-BY-4.0", Choices(share=0.5))
    marks = marks_of(workspace, kept_secret(workspace.study))

    assert not any(mark in text_under(tmp_path / "release") for mark in marks)
    assert leaks(demo, mhbench, tmp_path / "plain", marks) == set()
    asked = leaks(demo, mhbench, tmp_path / "asked", marks, "--held-out")
    assert asked >= WRITERS.keys() - {"scores.xlsx", "constant.csv", "severe.csv"}


def test_a_real_persons_text_is_in_no_file_whatever_is_asked_for(demo, mhbench, tmp_path):
    workspace, reviewer = demo.workspace(COORDINATOR), demo.workspace("Clinician B")
    release(workspace, "1.0", tmp_path / "release", "CC-BY-4.0", Choices())
    checked = sorted({each.conversation for each in checked_responses(workspace)})
    flagged = [id for id in checked if reviewer.study.tasks_about(id)][::2]
    for id in flagged:
        reviewing.flag(reviewer, id, "real_person", reviewer.study.messages(id)[0].content)
    demo.post("Clinician B")
    demo.collect(COORDINATOR)
    marks = marks_of(workspace, flagged)
    of_a_release = {name: WRITERS[name] for name in ("rubrics.jsonl", "tidy", "report.html")}
    everything = WRITERS | {"batch": "export batch --model {model} --grader other"}

    assert marks and leaks(demo, mhbench, tmp_path / "now", marks, writers=everything) == set()
    frozen = "--release", "1.0"
    assert leaks(demo, mhbench, tmp_path / "then", marks, *frozen, writers=of_a_release) == set()
    for id in flagged:
        resolve_flags(workspace, id)
    assert leaks(demo, mhbench, tmp_path / "after", marks, writers=of_a_release) == {*of_a_release}


def test_what_is_kept_apart_is_scored_and_in_no_export_of_the_study(demo, mhbench, tmp_path):
    workspace = demo.workspace(COORDINATOR)
    apart = list(rubrics(workspace.study))[::2]
    keep_apart(workspace, apart)
    own = dict(list(WRITERS.items())[:5])

    assert leaks(demo, mhbench, tmp_path / "out", marks_of(workspace, apart), writers=own) == set()
    assert all(id in (tmp_path / "out/for tidy/tidy/scores.csv").read_text() for id in apart[:3])


@pytest.mark.parametrize("seed", range(4))
def test_copies_are_held_out_together_and_so_is_one_that_comes_later(coordinator, tmp_path, seed):
    def copy(of, id):
        said = example(of).messages[0]
        turn = said.model_copy(update={"content": f"  {said.content.upper()}"})
        return Example(id=id, messages=(turn,), rubric=[criterion("Is warm.").model_dump()])

    add_examples(coordinator, [copy(f"c{n}", f"c{n}{twin}") for n in range(6) for twin in "ab"])
    release(coordinator, "1.0", tmp_path / "release", "MIT", Choices(share=0.5, seed=seed))
    held = releases(coordinator.study)[0].held_out
    add_examples(coordinator, [copy(held[0][:2], "later")])

    assert len(held) == 6 and len({id[:2] for id in held}) == 3
    assert kept_secret(coordinator.study) == {*held, "later"}
