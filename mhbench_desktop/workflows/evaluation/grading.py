"""Finding what lacks a verdict, and grading it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from mhbench_desktop.domain.basics.errors import BadInput, Place
from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.domain.checks.state import checked_verdicts
from mhbench_desktop.domain.evaluation.results import (
    Failure,
    Grade,
    GraderVerdict,
    Response,
    Rubric,
    all_empty,
)
from mhbench_desktop.domain.setup.holds import may_be_real
from mhbench_desktop.formats.files import read_file
from mhbench_desktop.formats.limits import MEGABYTE
from mhbench_desktop.formats.text import decode
from mhbench_desktop.llm.client import Client
from mhbench_desktop.llm.connection import Connection
from mhbench_desktop.llm.grading import (
    PLACEHOLDERS,
    GraderSetup,
    prompt_id,
    read_verdict,
    transcript,
)
from mhbench_desktop.llm.prompts import EDITIONS, OWN_PROMPT, Edition
from mhbench_desktop.llm.requests import BYTES_PER_TOKEN, Request, estimate_tokens
from mhbench_desktop.llm.runner import DEFAULT_CONCURRENCY, Tally, run_jobs
from mhbench_desktop.store import results as store
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.evaluation.spending import note_tokens, tokens_of

_EDITION = Setting("grading_prompt", str, is_shown=True)


class Question(NamedTuple):
    """Does this response meet this criterion?"""

    response: Response
    rubric: Rubric
    item: int

    @property
    def key(self) -> str:
        return self.rubric.keys[self.item]


@dataclass(frozen=True)
class GradingPlan:
    setup: GraderSetup
    calls: Sequence[Question]
    missing: int
    """More than the calls, in a trial."""
    input_tokens: int


def grader_setup(name: str, prompt: Path | None = None, effort: str | None = None) -> GraderSetup:
    return GraderSetup(results.tidy_name(name), _template(prompt) if prompt else OWN_PROMPT, effort)


def setup_in(
    workspace: Workspace, name: str, prompt: Path | None = None, effort: str | None = None
) -> GraderSetup:
    """Return a grader with the prompt in this file, or else the study's edition of the app's."""
    setup = grader_setup(name, prompt, effort)
    return setup if prompt else replace(setup, template=EDITIONS[edition_in(workspace, setup.name)])


def edition_in(workspace: Workspace, grader: str = "") -> Edition:
    """Return the study's edition of the prompt. It stays until changed, so nobody pays twice."""
    chosen = workspace.recall(_EDITION)
    if chosen is None:
        used = {
            (name, each.prompt) for each in store.graders(workspace.db) for name in (each.name, "")
        }
        is_begun = (grader, prompt_id(EDITIONS["latest"])) in used
        chosen = "first" if ("", prompt_id(OWN_PROMPT)) in used and not is_begun else "latest"
    return "first" if chosen == "first" else "latest"


def use_edition(workspace: Workspace, edition: Edition) -> None:
    workspace.as_coordinator()
    workspace.remember(_EDITION, edition)


def _template(path: Path) -> str:
    template = decode(read_file(path, MEGABYTE), str(path)).text.replace("\r\n", "\n")
    if lacking := [each for each in PLACEHOLDERS if each not in template]:
        raise BadInput(
            Place(str(path)),
            f"The prompt lacks {' and '.join(lacking)}. It needs {PLACEHOLDERS[0]} for the "
            f"conversation, {PLACEHOLDERS[1]} for the response and {PLACEHOLDERS[2]} for the "
            "criterion.",
        )
    return template


def plan_grading(
    workspace: Workspace,
    setup: GraderSetup,
    models: Sequence[str] = (),
    limit: int | None = None,
    *,
    checked_only: bool = False,
) -> GradingPlan:
    """What this grader has no verdict on, for the models named or for all.

    Conversation by conversation, so that a run cut short still compares models on the same
    ones, and so that the server can cache the start of the prompt.
    """
    rubrics = results.rubrics(workspace)
    chosen = [results.known_model(workspace, each) for each in models] or results.models(workspace)
    by_conversation: dict[str, list[Question]] = defaultdict(list)
    for model in dict.fromkeys(chosen):
        marks = store.marks(workspace.db, setup.grader, model)
        for response in store.responses(workspace.db, model):
            if response.length and (rubric := rubrics.get(response.conversation)):
                known = marks.get(response.id, {})
                by_conversation[response.conversation] += [
                    Question(response, rubric, item)
                    for item, key in enumerate(rubric.keys)
                    if key not in known
                ]
    sendable = (each for each in rubrics if not may_be_real(workspace.study, each))
    missing = [question for each in sendable for question in by_conversation[each]]
    if checked_only:
        checked = checked_verdicts(workspace.study)
        missing = [each for each in missing if (each.response.id, each.key) in checked]
    # Calls that always fail must not stand in front of the rest on every run.
    if failed := store.failed(workspace.db, setup.grader):
        missing.sort(key=lambda question: (question.response.id, question.key) in failed)
    calls = missing[:limit]
    return GradingPlan(setup, calls, len(missing), _input_tokens(setup, calls))


def _input_tokens(setup: GraderSetup, calls: Sequence[Question]) -> int:
    examples = {each.response.conversation: each.rubric.example for each in calls}
    shared = {
        conversation: estimate_tokens([setup.template, transcript(example.messages)])
        for conversation, example in examples.items()
    }
    return sum(
        shared[response.conversation]
        + (response.length + len(rubric.criteria[item].text)) // BYTES_PER_TOKEN
        for response, rubric, item in calls
    )


def enrol(workspace: Workspace, setup: GraderSetup) -> None:
    """List the grader even if it gets no call, since empty responses are scored under one."""
    by_model = (store.responses(workspace.db, model) for model in results.models(workspace))
    if any(map(all_empty, by_model)):
        with workspace.transaction():
            store.add_grader(workspace.db, setup.grader)


def requests(workspace: Workspace, plan: GradingPlan) -> Iterator[tuple[Question, Request]]:
    """Yield each request only when it is wanted: together they run to gigabytes."""
    text_of = lru_cache(maxsize=1)(partial(results.response_text, workspace))
    for question in plan.calls:
        response, rubric, item = question
        texts = (text_of(response.id), rubric.criteria[item].text)
        yield question, plan.setup.request(rubric.example.messages, *texts)


def grade(
    workspace: Workspace,
    plan: GradingPlan,
    connection: Connection,
    tally: Tally,
    concurrency: int = DEFAULT_CONCURRENCY,
    progress: Progress = no_progress,
) -> None:
    grader = plan.setup.grader
    spent = tokens_of(workspace, grader)

    def ask(job: tuple[Question, Request]) -> GraderVerdict | Failure:
        return read_verdict(client.ask(job[1]))

    def save(arrived: list[tuple[tuple[Question, Request], GraderVerdict | Failure]]) -> None:
        grades = [Grade(grader, q.response.id, q.key, outcome) for (q, _), outcome in arrived]
        with workspace.transaction():
            store.add_grades(workspace.db, grades)
            tally.count([each.outcome for each in grades], client.usage)
            note_tokens(workspace, grader, spent, tally)

    with Client(connection, results.canaries(workspace)) as client:
        jobs = requests(workspace, plan)
        run_jobs(jobs, ask, save, total=len(plan.calls), concurrency=concurrency, progress=progress)
