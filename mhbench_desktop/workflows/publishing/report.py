"""The study's report: a summary, its methods and every part's results, as HTML or for Word."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.evaluation.leaderboard import Leaderboard
from mhbench_desktop.domain.participants.contributions import comparison
from mhbench_desktop.domain.publishing.releases import (
    as_frozen,
    changes_since,
    release_called,
    releases,
    statements_of,
)
from mhbench_desktop.domain.publishing.withheld import quotable, withheld, withheld_since
from mhbench_desktop.domain.rubrics.ballot_agreement import ballot_agreement
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.formats.files import write_file
from mhbench_desktop.llm.grading import prompt_id
from mhbench_desktop.llm.prompts import EDITIONS
from mhbench_desktop.reports.agreement import agreement_sections
from mhbench_desktop.reports.html import render_report
from mhbench_desktop.reports.participants import comparison_sections
from mhbench_desktop.reports.publishing import methods
from mhbench_desktop.reports.publishing.checklists import checklists
from mhbench_desktop.reports.publishing.flow import flow_section
from mhbench_desktop.reports.publishing.summary import summary_section
from mhbench_desktop.reports.publishing.word import render_word
from mhbench_desktop.reports.score_sections import (
    detail_section,
    lowest_scoring,
    methods_section,
    missed_section,
    scores_section,
)
from mhbench_desktop.reports.sections import Section
from mhbench_desktop.reports.study import study_sections
from mhbench_desktop.workflows.checks.disagreements import pseudonyms
from mhbench_desktop.workflows.checks.measuring import measure
from mhbench_desktop.workflows.core.frozen import as_released
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.evaluation import results, scores

_CHECKS_ARE_TODAYS = (
    "The checks, the corrected scores and the user panel are of the study as it stands today, "
    "whose conversations or rubrics are not all those of this release."
)


def write_report(
    workspace: Workspace,
    path: Path,
    with_text: bool = False,
    progress: Progress = no_progress,
    **scoring: Any,
) -> None:
    """Write the report as HTML or, if the name ends in .docx, for Word.

    `scoring` has the arguments for `leaderboard`.
    """
    study = workspace.as_coordinator()
    release, held_out = scoring.get("release"), scoring.get("held_out", False)
    frozen = release_called(study, release) if release else None
    left_out = dict(withheld(study, held_out, apart=True))
    left_out |= withheld_since(study, frozen) if frozen else {}
    board = scores.leaderboard(workspace, progress=progress, **scoring)
    with as_released(workspace, release) as then:
        sections = []
        if study.conversations:
            sections = _sections(workspace, then, board, frozen, held_out, progress)
        if with_text:
            sections += (missed_section(board, grader) for grader in board.graders)
            graded = partial(scores.graded_responses, then)
            sections += lowest_scoring(then.study, board, graded, left_out)
    shown = [
        replace(each, tables=[quotable(table, left_out) for table in each.tables])
        if each.quotes_conversations
        else each
        for each in sections
        if with_text or not each.quotes_conversations
    ]
    if shown:
        shown.append(checklists({each.heading for each in shown}))
    canaries = sorted(results.canaries(workspace)) if with_text else []
    parts = study.settings.name, shown, canaries, progress
    is_word = path.suffix.lower() == ".docx"
    write_file(path, render_word(*parts) if is_word else render_report(*parts).encode())


def _sections(
    now: Workspace,
    then: Workspace,
    board: Leaderboard,
    release: Release | None,
    held_out: bool,
    progress: Progress,
) -> list[Section]:
    study, found = then.study, measure(now)
    prompts = {prompt_id(text): text for text in EDITIONS.values()}
    sections = [
        summary_section(study, board, found, release, held_out),
        Section("Methods", [methods.sources(study), *methods.rubric_method(study)]),
    ]
    if board.scores:
        sections += [methods.models_section(board), methods_section(board, prompts)]
    if checking := methods.checking_method(now.study):
        sections.append(Section("How the grader was checked", checking))
    sections += [
        *_release_sections(now, release),
        methods.declarations(now.study),
        flow_section(study, release),
        *study_sections(study, statements_of(now.study).describe),
        *(scores_section(board, grader) for grader in board.graders),
    ]
    for grader in board.graders:
        held = scores.ranking_robustness(then, board.of(grader), progress)
        sections.append(detail_section(board, grader, held))
    checks = replace(found, ballots=ballot_agreement(study))
    sections += agreement_sections(checks, pseudonyms(now), with_next_step=False)
    sections += comparison_sections(comparison(now.study))
    if used := [text for id, text in prompts.items() if any(g.prompt == id for g in board.graders)]:
        sections.append(Section("The grader's prompt", used))
    return sections


def _release_sections(workspace: Workspace, release: Release | None) -> list[Section]:
    """Describe the release, by default the latest, and say if the study has changed since."""
    study = workspace.study
    if not (shown := release or next(reversed(releases(study)), None)):
        return []
    method = methods.release_method(as_frozen(study, shown), shown)
    said = [f"{method} Its SHA-256 digest is {shown.digest}."]
    if changes_since(study, shown, list(rubrics(study))):
        today = "This report is of the study as it stands today, which differs from that release."
        said.append(_CHECKS_ARE_TODAYS if release else today)
    return [Section("The release", said)]
