"""The rubrics, their provenance, the study's tables and its report."""

from pathlib import Path
from typing import Any

import click

from mhbench_desktop.cli.call import Call, Reply, command, progress_bar, tell
from mhbench_desktop.cli.main import PATH, exporting, main
from mhbench_desktop.cli.options import (
    held_out_option,
    release_option,
    scoring_options,
    tell_what_is_withheld,
)
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.publishing.anonymity import NOT_FOR_PUBLISHING
from mhbench_desktop.domain.rubrics.standing import STAGE_REASONS
from mhbench_desktop.formats.spreadsheets import cut_cells
from mhbench_desktop.workflows.publishing.provenance import export_provenance
from mhbench_desktop.workflows.publishing.report import write_report
from mhbench_desktop.workflows.publishing.rubric_export import export_frozen, export_rubrics
from mhbench_desktop.workflows.publishing.study_tables import SHEETS, export_tables
from mhbench_desktop.workflows.publishing.tidy import export_tidy


@command(exporting, "rubrics")
@click.argument("file", type=PATH)
@release_option
@held_out_option
def export_rubrics_(call: Call, file: Path, release: str | None, held_out: bool) -> Reply:
    """Export the conversations that have a final rubric, as MentalHealthBench lines."""
    if release:
        done = export_frozen(call.workspace, release, file, held_out)
    else:
        done = export_rubrics(call.workspace, file, held_out)
    left_out = [
        {
            "conversation": each.conversation,
            "stage": each.stage,
            "reason": STAGE_REASONS[each.stage],
        }
        for each in done.left_out
    ]
    left_out += (
        {"conversation": id, "stage": "final", "reason": f"It is {why}."}
        for id, why in done.withheld.items()
    )
    for each in left_out:
        tell(f"Left out {each['conversation']}: {each['reason']}")
    return Reply(
        {"path": file, "exported": done.exported, "left_out": left_out},
        [f"Wrote {count(done.exported, 'conversation')} to {file}."],
    )


@command(exporting)
@click.argument("file", type=PATH)
@held_out_option
def provenance(call: Call, file: Path, held_out: bool) -> Reply:
    """Export each final criterion's votes and their bundles, for an auditor. Not for publishing."""
    lines = export_provenance(call.workspace, file, held_out)
    tell_what_is_withheld(call, held_out)
    return Reply(
        {"path": file, "criteria": lines, "notice": NOT_FOR_PUBLISHING},
        [f"Wrote {count(lines, 'criterion', 'criteria')} to {file}.", NOT_FOR_PUBLISHING],
    )


@command(exporting)
@click.argument("file", type=PATH)
@click.option(
    "--table",
    "names",
    type=click.Choice(SHEETS),
    multiple=True,
    help="Only this table; repeatable. All of them if unset.",
)
@held_out_option
def spreadsheet(call: Call, file: Path, names: tuple[str, ...], held_out: bool) -> Reply:
    """Export rubrics, votes, progress, people, payment and flags, as .xlsx or .csv."""
    chosen = list(dict.fromkeys(names or SHEETS))
    tables = export_tables(call.workspace, file, chosen, held_out)
    tell_what_is_withheld(call, held_out)
    for place in cut_cells(tables) if file.suffix.lower() == ".xlsx" else ():
        tell(place)
    rows = {name: len(table.rows) for name, table in zip(chosen, tables, strict=True)}
    return Reply({"path": file, "rows": rows}, [f"Wrote {', '.join(chosen)} to {file}."])


@command(main)
@click.argument("file", type=PATH)
@scoring_options
@click.option(
    "--with-text",
    is_flag=True,
    help="Quote conversations, responses and criteria in the supplement.",
)
@click.option("--example", metavar="ID", help="Show this conversation's rubric in the paper.")
def report(
    call: Call, file: Path, scoring: dict[str, Any], with_text: bool, example: str | None
) -> Reply:
    """Write the paper to FILE and its supplement beside it: HTML or, for .docx, Word."""
    with progress_bar("Writing the report") as progress:
        supplement = write_report(call.workspace, file, with_text, progress, example, **scoring)
    if with_text:
        tell_what_is_withheld(call, scoring["held_out"], apart=True)
    return Reply(
        {"path": file, "supplement": supplement},
        [f"Wrote the paper to {file} and its supplement to {supplement}."],
    )


@command(exporting)
@click.argument("folder", type=PATH, metavar="DIR")
@release_option
@held_out_option
def tidy(call: Call, folder: Path, release: str | None, held_out: bool) -> Reply:
    """Export tidy CSV tables and their dictionary, for a statistician. Not for publishing."""
    with progress_bar("Writing the tables") as progress:
        rows = export_tidy(call.workspace, folder, release, held_out, progress)
    tell_what_is_withheld(call, held_out)
    return Reply(
        {"path": folder, "rows": rows, "notice": NOT_FOR_PUBLISHING},
        [f"Wrote {len(rows)} tables and their dictionary to {folder}.", NOT_FOR_PUBLISHING],
    )
