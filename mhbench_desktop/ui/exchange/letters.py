"""Messages to paste into a mail or a chat. The code is in one of its own."""

from functools import partial
from typing import Literal, get_args

from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.reports.letters import Letters
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Grow,
    Label,
    TextEditor,
    boxed,
    column,
    literal,
    paragraph,
    row,
)
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.workflows.exchange.letters import letters
from mhbench_desktop.workflows.setup.people import code_of

Letter = Literal["invitation", "code", "reminder"]


def show_letters(screen: Screen, person: str, first: Letter = "invitation") -> None:
    workspace = screen.context.workspace
    screen.read(
        lambda: (
            workspace.study.people[person].name,
            code_of(workspace, person),
            letters(workspace, person),
        ),
        lambda found: _show(screen, *found, first),
    )


def show_codes(screen: Screen) -> None:
    workspace = screen.context.workspace

    def read() -> Table:
        study = workspace.study
        taking_part = (each for each in study.people.values() if not study.is_withdrawn(each.id))
        rows = [(person.name, code_of(workspace, person.id)) for person in taking_part]
        return Table("", (Column("name", tr("Name")), Column("code", tr("Code"))), rows)

    def show(codes: Table) -> None:
        table = TableView(tr("Codes"), multiple=True)
        table.set_table(codes)
        table.setMinimumHeight(380)
        care = paragraph(tr("Give each person only their own, and never with their file."), "muted")
        dialogs.ask(dialogs.Dialog(screen, tr("Everyone's codes"), care, Grow(table), width=560))

    screen.read(read, show)


def copy_button(text: str, content: str) -> Button:
    button = Button(text, partial(QApplication.clipboard().setText, content))
    button.clicked.connect(lambda: button.setText(tr("Copied")))
    return button


def _show(screen: Screen, name: str, code: str, written: Letters, first: Letter) -> None:
    spoken = Label(code, "code")
    spoken.setAccessibleName(tr("Their code"))
    apart = tr("Read it out, or send it by another route than the file, such as a text message.")
    tabs = QTabWidget()
    for title, text, advice, above in (
        (tr("Invitation"), written.invitation, tr("Send this with their bundle attached."), None),
        (tr("Code"), written.code, apart, spoken),
        (tr("Reminder"), written.reminder, tr("Attach their newest bundle again."), None),
    ):
        tabs.addTab(_letter(title, text, advice, above), literal(title))
    tabs.setCurrentIndex(get_args(Letter).index(first))
    dialogs.ask(dialogs.Dialog(screen, tr("Messages for {name}", name=name), tabs, width=680))


def _letter(title: str, text: str, advice: str, above: QWidget | None) -> QWidget:
    editor = TextEditor(title, text, lines=(11, 11) if above else (13, 13))
    editor.setReadOnly(True)
    foot = row(Grow(paragraph(advice, "muted")), copy_button(tr("Copy the message"), text))
    return boxed(column(above, editor, STRETCH, foot))
