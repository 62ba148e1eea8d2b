"""The models that a study has: how their responses were made, and how far they are graded."""

from collections.abc import Iterable, Mapping

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.evaluation.results import Coverage
from mhbench_desktop.domain.evaluation.runs import ModelRun
from mhbench_desktop.reports.columns import MODEL


def models_table(coverage: Iterable[Coverage], labels: Mapping[Grader, str]) -> Table:
    """Return a row for each model and grader."""
    columns: list[Column[Coverage]] = [
        MODEL,
        Column("responses", "Responses"),
        Column("conversations", "Conversations"),
        Column("label", "Grader", lambda row: labels.get(row.grader)),
        Column("state", "State", lambda row: _state(row.verdicts, row.missing)),
        Column("verdicts", "Verdicts"),
        Column("missing", "Missing", meaning="Verdicts that the grader has yet to give."),
        Column("failed", "Failed", meaning="Of the missing verdicts, those whose call failed."),
    ]
    return Table.of("Models", columns, coverage)


def _state(verdicts: int, missing: int) -> str:
    if missing:
        return "Partly graded" if verdicts else "Not graded"
    return "Graded" if verdicts else "Nothing to grade"


def runs_table(runs: Iterable[ModelRun]) -> Table:
    columns: list[Column[ModelRun]] = [
        Column("name", "Model"),
        Column("id", "Run", meaning="The id of the responses that share these settings."),
        Column("responses", "Responses"),
        Column("served_by", "Named by the server", lambda run: run.served_by or None),
        Column("settings", "Settings", settings_of),
        Column("made", "Made (UTC)", lambda run: days_of(run) or None),
        Column("input_tokens", "Tokens in", lambda run: run.input_tokens or None),
        Column("output_tokens", "Tokens out", lambda run: run.output_tokens or None),
    ]
    return Table.of("Runs", columns, runs)


def settings_of(run: ModelRun) -> str:
    settings = run.settings
    given = (
        settings.model != run.name and f"asked for {settings.model}",
        settings.effort and f"{settings.effort} effort",
        settings.temperature is not None and f"temperature {settings.temperature:g}",
        settings.max_tokens and f"at most {settings.max_tokens:,} tokens",
        settings.system_prompt and f"a system prompt of {len(settings.system_prompt):,} characters",
    )
    said = ", ".join(each for each in given if isinstance(each, str) and each)
    return (said or "the server's defaults") if settings.model else "not recorded"


def days_of(run: ModelRun) -> str:
    return " to ".join(dict.fromkeys((run.first[:10], run.last[:10])))
