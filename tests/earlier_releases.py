"""Laptops that are driven by commands, and that can run an earlier release until they update."""

import json
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from mhbench_desktop.domain.basics.criteria import STANDARD_AXES

RELEASES = {"format-1": "637c3eb", "format-2": "0d8510d"}
_SERVE = """
import json, sys
from click.testing import CliRunner
from mhbench_desktop.cli.main import main
for line in sys.stdin:
    done = CliRunner().invoke(main, json.loads(line))
    print(json.dumps([done.exit_code, done.stdout, done.output]), flush=True)
"""


def _serving(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        ["git", "archive", RELEASES[release], "mhbench_desktop", "resources"],
        cwd=Path(__file__).parents[1],
        capture_output=True,
    )
    if archive.returncode:
        pytest.skip("this checkout has no history")
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=folder, check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _SERVE], cwd=folder, **pipes) as app:

        def run(home, *arguments, status=0):
            words = ["--home", home, *arguments, "--json"]
            print(json.dumps(list(map(str, words))), file=app.stdin, flush=True)
            exit_code, reply, output = json.loads(app.stdout.readline())
            assert exit_code == status, output
            return json.loads(reply)

        yield run


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """Like `mhbench`, in a process of its own."""
    yield from _serving("format-1", tmp_path_factory)


@pytest.fixture(scope="session")
def second_release(tmp_path_factory):
    yield from _serving("format-2", tmp_path_factory)


@pytest.fixture(params=["first_release", "second_release"])
def earlier_release(request):
    return request.getfixturevalue(request.param)


def criterion_line(text, points=5):
    return {"criterion_text": text, "points": points, "behavior_axis": STANDARD_AXES[0]}


def conversation_line(id, text=None, rubric=()):
    turn = {"role": "user", "content": text or f"I have not slept since {id}."}
    line = {"id": id, "conversation": {"messages": [turn]}, "acuity": "non_acute"}
    return line | ({"rubric_items": list(rubric)} if rubric else {})


class Terminal:
    """One data folder. Calling it runs a command on `app`, which updating replaces."""

    def __init__(self, study, name, app):
        self.study, self.name, self.app, self.home = study, name, app, study.path(name)

    def __call__(self, *arguments, status=0):
        return self.app(self.home, *arguments, status=status)

    def bundle(self, to=None):
        return self("send", self.study.path("post"), *(["--to", to] if to else []))["bundles"][0][
            "path"
        ]

    def fetch(self, status=0):
        lead = self.study.lead
        code = next(p["code"] for p in lead("people")["people"] if p["name"] == self.name)
        self.fetched = self("merge", lead.bundle(self.name), "--code", code, status=status)
        return self

    def give(self, status=0):
        return self.study.lead("merge", self.bundle(), status=status)["bundles"][0]

    def tasks(self):
        return [task for task in self("tasks")["tasks"] if not task["done"]]

    def answer(self, votes=None):
        """Writes a criterion of their own, and accepts all, except as `votes` says by text."""

        def work(task):
            if task["kind"] == "write":
                return {"criteria": [criterion_line(f"Asks about sleep, as {self.name} would.")]}
            if task["kind"] == "check":
                return {"verdicts": [{"criterion": c["id"], "met": True} for c in task["criteria"]]}
            said = votes or {}
            return {
                "votes": [
                    {"candidate": c["id"], "stance": "accept", **said.get(c["criterion_text"], {})}
                    for c in task["candidates"]
                ]
            }

        if lines := [{"task": task["id"], **work(task)} for task in self.tasks()]:
            self("submit", self.study.file(lines))
        return self

    def rubrics(self):
        self("export", "rubrics", path := self.study.path("rubrics.jsonl"))
        lines = map(json.loads, path.read_bytes().splitlines())
        return {line["id"]: line["rubric_items"] for line in lines}


class CommandStudy:
    """A coordinator, `lead`, and the clinicians A, B and C, who all begin on `app`."""

    def __init__(self, folder, app, conversations):
        self.folder, self._numbers = folder, count()
        self.lead = Terminal(self, "Coordinator", app)
        self.clinicians = [Terminal(self, name, app) for name in "ABC"]
        self.lead("init", "Sleep study")
        self.lead("import", "conversations", self.file(conversations))
        (roster := self.path("roster.csv")).write_text("name\nA\nB\nC\n")
        self.lead("import", "people", roster)

    def path(self, name):
        return self.folder / f"{next(self._numbers)}-{name}"

    def file(self, lines):
        (path := self.path("lines.jsonl")).write_text("\n".join(map(json.dumps, lines)))
        return path

    def round(self, votes=None):
        for clinician in self.clinicians:
            clinician.fetch().answer(votes).give()
        self.lead("advance")

    def finish(self):
        for _ in range(5):
            if self.lead("status")["stages"]["final"] == self.lead("status")["conversations"]:
                return
            self.round()
        raise AssertionError("The rubrics did not become final.")

    def update(self, app):
        for terminal in (self.lead, *self.clinicians):
            terminal.app = app

    def second_coordinator(self):
        self.lead("person", "Second", "--role", "coordinator")
        return Terminal(self, "Second", self.lead.app).fetch()
