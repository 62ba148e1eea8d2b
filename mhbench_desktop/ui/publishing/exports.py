"""Each file that a study can be written as."""

import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtWidgets import QCheckBox

from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.publishing.anonymity import NOT_FOR_PUBLISHING
from mhbench_desktop.domain.publishing.held_out import kept_secret
from mhbench_desktop.domain.publishing.withheld import what_is_withheld, withheld
from mhbench_desktop.formats.spreadsheets import cut_cells
from mhbench_desktop.reports.study_tables import stages_table
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import paragraph
from mhbench_desktop.ui.widgets.controls import Choice
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.ui.worker import progress
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.publishing.provenance import export_provenance
from mhbench_desktop.workflows.publishing.report import possible_examples, write_report
from mhbench_desktop.workflows.publishing.rubric_export import (
    RubricExport,
    export_frozen,
    export_rubrics,
)
from mhbench_desktop.workflows.publishing.study_tables import export_tables
from mhbench_desktop.workflows.publishing.tidy import export_tidy

T = TypeVar("T")
SPREADSHEETS = {
    "rubrics": translatable("Rubrics as a spreadsheet…"),
    "votes": translatable("Votes…"),
    "progress": translatable("Progress by conversation…"),
    "people": translatable("Progress by person…"),
    "payment": translatable("Tasks and minutes, for payment…"),
    "flags": translatable("Flags and declines…"),
}
_KINDS = {
    ".jsonl": "JSON Lines (*.jsonl)",
    ".xlsx": "Excel workbook (*.xlsx);;CSV (*.csv)",
    ".docx": "Word document (*.docx);;Web page (*.html)",
}


def save_as(
    screen: Screen,
    name: str,
    write: Callable[[Workspace, Path], T],
    then: Callable[[Path, T], object] | None = None,
) -> None:
    context = screen.context

    def tell(path: Path, _: T) -> None:
        context.notify(tr("Saved {name}", name=path.name))

    if path := dialogs.save_file(screen, tr("Save as"), name, _KINDS[Path(name).suffix]):
        work = partial(write, context.workspace, path)
        context.write(
            tr("Writing {name}", name=path.name), work, partial(then or tell, path), command=name
        )


def save_quoting(
    screen: Screen,
    name: str,
    write: Callable[..., T],
    then: Callable[[Path, T], object] | None = None,
    *,
    apart: bool = False,
) -> None:
    """Save a file that quotes conversations. `write` also takes `held_out`, which is asked."""
    study, include = screen.context.workspace.study, QCheckBox(tr("Include what is held out"))
    lead = paragraph(tr("A release holds conversations out. Their text stays out of this file."))
    if kept_secret(study) and not dialogs.ask(
        dialogs.Dialog(screen, tr("Save as"), lead, include, accept=tr("Save…"))
    ):
        return
    held_out = include.isChecked()

    def tell(path: Path, written: T) -> None:
        then(path, written) if then else screen.context.notify(tr("Saved {name}", name=path.name))
        if said := what_is_withheld(withheld(study, held_out, apart=apart)):
            screen.context.notify(f"{tr('Saved {name}', name=path.name)}. {said}", "neutral")

    save_as(screen, name, partial(write, held_out=held_out), tell)


def save_rubrics(screen: Screen, release: str | None, held_out: bool) -> None:
    def write(workspace: Workspace, path: Path) -> RubricExport:
        if release:
            return export_frozen(workspace, release, path, held_out)
        return export_rubrics(workspace, path, held_out)

    save_as(screen, "rubrics.jsonl", write, partial(_tell_exported, screen))


def save_report(screen: Screen, **scoring: Any) -> None:
    study, title = screen.context.workspace.study, tr("Write the report")
    lead = tr(
        "A short paper and its supplement, for Word or as web pages. "
        "The paper can show one rubric as an example."
    )
    quote = QCheckBox(tr("Quote conversations in the supplement"))
    offered = (
        (id, textwrap.shorten(f"{id}: {study.messages(id)[-1].content}", 70, placeholder="…"))
        for id in possible_examples(study, scoring.get("release"))
    )
    example = Choice[str | None](tr("Example rubric"), [(None, tr("No example rubric")), *offered])

    def tell(path: Path, supplement: Path) -> None:
        said = tr("Saved {paper} and {supplement}", paper=path.name, supplement=supplement.name)
        screen.context.notify(said)

    dialog = dialogs.Dialog(screen, title, paragraph(lead), example, quote, accept=tr("Save…"))
    if dialogs.ask(dialog):
        chosen = {"with_text": quote.isChecked(), "example": example.value(), **scoring}
        save_as(screen, "paper.docx", partial(write_report, progress=progress, **chosen), tell)


def save_tidy(screen: Screen, **scope: Any) -> None:
    if folder := dialogs.choose_folder(screen, tr("Choose a folder for the tables")):
        screen.context.write(
            tr("Writing the tables"),
            partial(export_tidy, screen.context.workspace, folder, progress=progress, **scope),
            lambda _: dialogs.tell(
                screen, tr("Saved. Start with dictionary.csv."), tr(NOT_FOR_PUBLISHING)
            ),
        )


def save_provenance(screen: Screen) -> None:
    def tell(path: Path, _: int) -> None:
        dialogs.tell(screen, tr("Saved {name}", name=path.name), tr(NOT_FOR_PUBLISHING))

    save_quoting(screen, "provenance.jsonl", export_provenance, tell)


def save_study_tables(screen: Screen, *names: str) -> None:
    def tell(path: Path, tables: Sequence[Table]) -> None:
        cut = cut_cells(tables) if path.suffix.lower() == ".xlsx" else []
        said = " ".join([tr("Saved {file}.", file=path.name), *cut[:1]])
        screen.context.notify(said, "warning" if cut else "good")

    name = f"{'study' if names[1:] else names[0]}.xlsx"
    save_quoting(screen, name, partial(export_tables, names=names), tell)


def _tell_exported(screen: Screen, path: Path, done: RubricExport) -> None:
    saved = trn(
        "Saved {n} rubric in {file}.", "Saved {n} rubrics in {file}.", done.exported, file=path.name
    )
    saved = f"{saved} {what_is_withheld(done.withheld)}".strip()
    if not done.left_out:
        screen.context.notify(saved)
        return
    stages = Counter(each.stage for each in done.left_out)
    table = TableView(tr("Left out"), search=False, fit=True)
    table.set_table(stages_table(dict(stages.most_common())).only("reason", "count"))
    dialogs.ask(dialogs.Dialog(screen, saved, table, width=600))
