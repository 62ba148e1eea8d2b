"""Importing conversations and people, with a look at the file first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.formats.conversations import write_conversation_template
from mhbench_desktop.formats.reading import Ambiguous, Reading
from mhbench_desktop.formats.roster import Roster, read_roster, write_roster_template
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import explain, tr, trn
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.setup.import_form import ImportForm, encoding_choice, look_at
from mhbench_desktop.ui.widgets import Card, Notice, column, form, paragraph
from mhbench_desktop.ui.widgets.layout import Grow
from mhbench_desktop.workflows.setup import conversations, people
from mhbench_desktop.workflows.setup.importing import Preview

_SAMPLES = 4
_SAMPLE_LENGTH = 120


def import_conversations(screen: Screen) -> None:
    kinds = tr(
        "Conversations (*.xlsx *.csv *.tsv *.docx *.txt *.jsonl *.json *.gz *.zip);;All files (*)"
    )
    if path := dialogs.open_file(screen, tr("Import conversations"), kinds):
        _look_first(screen, path)


def import_folder(screen: Screen) -> None:
    if folder := dialogs.choose_folder(screen, tr("Import a folder of transcripts")):
        _look_first(screen, folder)


def _look_first(screen: Screen, path: Path) -> None:
    def ask(first: Preview | Ambiguous) -> None:
        form = ImportForm(screen, path, first)
        dialog = dialogs.Dialog(
            screen,
            tr("Import {file}", file=path.name),
            Grow(form),
            accept=tr("Import"),
            check=form.work,
            width=1180,
        )
        if dialogs.ask(dialog):
            screen.context.write(
                tr("Importing conversations"),
                form.work(),
                lambda done: screen.context.notify(_conversations_imported(done)),
            )

    work = partial(look_at, screen.context.workspace, path, Reading())
    screen.read(work, ask, title=tr("Reading the conversations"))


def save_conversation_template(screen: Screen) -> None:
    _save_template(screen, "conversations.xlsx", write_conversation_template, "each turn")


def save_roster_template(screen: Screen) -> None:
    _save_template(screen, "people.xlsx", write_roster_template, "each person")


def _save_template(screen: Screen, name: str, write: Callable[[Path], None], what: str) -> None:
    kinds = tr("Excel workbook (*.xlsx);;CSV (*.csv)")
    if path := dialogs.save_file(screen, tr("Save a template"), name, kinds):
        said = tr("Saved. Give {what} a row, then import it.", what=what)
        work = partial(write, path)
        screen.context.write(tr("Saving the template"), work, lambda _: screen.context.notify(said))


def import_people(screen: Screen) -> None:
    kinds = tr("Lists of people (*.csv *.xlsx *.tsv *.txt);;All files (*)")
    if path := dialogs.open_file(screen, tr("Import people"), kinds):
        screen.read(
            partial(read_roster, path),
            partial(_ask_about_people, screen, path),
            title=tr("Reading the list of people"),
        )


def _ask_about_people(screen: Screen, path: Path, roster: Roster) -> None:
    check = _EncodingCheck(screen, path, roster.encoding) if roster.encoding else None
    warnings = [Notice(each, "warning") for each in people.roster_warnings(roster)]
    title = tr("Import {file}", file=path.name)
    if (check or warnings) and not dialogs.ask(
        dialogs.Dialog(screen, title, check, *warnings, accept=tr("Import"), width=560)
    ):
        return
    workspace, encoding = screen.context.workspace, check.value() if check else None
    screen.context.write(
        tr("Importing people"),
        lambda: people.import_people(workspace, path, encoding),
        lambda done: screen.context.notify(
            trn("Added {n} person.", "Added {n} people.", done.added)
            + _the_rest(done.updated, done.unchanged)
        ),
    )


def _the_rest(updated: int, unchanged: int) -> str:
    if not updated and not unchanged:
        return ""
    return " " + tr("{updated} updated, {same} already here.", updated=updated, same=unchanged)


class _EncodingCheck(QWidget):
    """A guessed encoding can be wrong, so its accents are shown before anything is imported."""

    def __init__(self, screen: Screen, path: Path, guessed: str) -> None:
        super().__init__()
        self._screen, self._path = screen, path
        self._choice = encoding_choice(guessed)
        self._sample = paragraph()
        self._sample.setMinimumHeight(_SAMPLES * self.fontMetrics().lineSpacing())
        warning = tr(
            "This file is not UTF-8, so it was read as {encoding}. "
            "If the letters below look wrong, try another encoding.",
            encoding=self._choice.currentText(),
        )
        fields = form((tr("Encoding"), self._choice))
        self.setLayout(column(Notice(warning, "warning"), fields, Card(self._sample)))
        self._choice.chosen.connect(self._sample_text)
        self._sample_text()

    def value(self) -> str:
        return self._choice.value()

    def _sample_text(self) -> None:
        self._screen.read(partial(_sample, self._path, self.value()), self._show)

    def _show(self, sample: str) -> None:
        if isValid(self):
            self._sample.setText(sample)


def _sample(path: Path, encoding: str) -> str:
    """Return a few of a roster's names, those with accents first."""
    try:
        lines = [entry.name for entry in read_roster(path, encoding).people]
    except UserError as error:
        return explain(error)
    telling = sorted(lines, key=lambda line: line[:_SAMPLE_LENGTH].isascii())
    return "\n".join(line[:_SAMPLE_LENGTH] for line in telling[:_SAMPLES])


def _conversations_imported(done: conversations.ConversationImport) -> str:
    text = trn("Added {n} conversation.", "Added {n} conversations.", done.added)
    text += _the_rest(done.updated, done.unchanged)
    if done.responses:
        text += " " + trn(
            "{n} ended on a reply, which is kept as a response.",
            "{n} ended on a reply, and those are kept as responses.",
            done.responses,
        )
    return text
