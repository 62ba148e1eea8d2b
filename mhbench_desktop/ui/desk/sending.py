"""Getting work to the coordinator, and new tasks back."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.screen import Context
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets import STRETCH, Button, Card, Label, add, paragraph, row, shortcut
from mhbench_desktop.workflows.reviewing import unsent
from mhbench_desktop.workflows.send import Sent, send


class SendCard(Card):
    def __init__(self, context: Context) -> None:
        super().__init__(title=tr("Your work"))
        self._context = context
        self._unsent = Label(wrap=True)
        self._drafts = paragraph(role="muted")
        self.button = Button(tr("Send my work"), self._send)
        add(self.body, self._unsent, self._drafts, row(self.button, STRETCH))
        shortcut(self, "Ctrl+Shift+S", tr("Send my work"), self._send)

    def show_state(self, *, done: int, drafts: int, awaited: int, is_next: bool) -> None:
        """`awaited` tasks were sent, and no bundle has yet confirmed that they arrived."""
        waiting = unsent(self._context.workspace)
        if done:
            text = trn(
                "{n} finished task has not been sent.",
                "{n} finished tasks have not been sent.",
                done,
            )
        elif waiting:
            text = tr("You have news for the coordinator that has not been sent.")
        elif awaited:
            text = tr("All your finished work is sent. Your next bundle confirms that it arrived.")
        else:
            text = tr("Nothing is waiting to be sent.")
        self._unsent.setText(text)
        self._unsent.set_tone("warning" if waiting else "neutral")
        self._drafts.setText(
            trn(
                "{n} draft stays on this laptop until you mark it done.",
                "{n} drafts stay on this laptop until you mark them done.",
                drafts,
            )
        )
        self._drafts.setVisible(drafts > 0)
        set_look(self.button, kind="primary" if is_next and waiting else "normal")

    def _send(self) -> None:
        context = self._context
        folder = context.demo_folder or dialogs.choose_folder(self, tr("Where to put the file"))
        if folder:
            context.run(
                tr("Sending your work"),
                lambda progress: send(context.workspace, folder, progress=progress),
                self._tell_where,
            )

    def _tell_where(self, sent: list[Sent]) -> None:
        if self._context.demo_folder:
            self._context.notify(tr("Sent to the coordinator."))
            return
        path = sent[0].path
        how = tr(
            "E-mail this file to your coordinator, or hand it over on a USB stick. It holds all "
            "your finished work so far, and only the study's coordinators can open it."
        )
        show = Button(tr("Show the folder"), lambda: _reveal(path.parent))
        items = paragraph(how), Label(path.name, "strong"), paragraph(str(path.parent), "muted")
        title = tr("One more step")
        dialogs.ask(dialogs.Dialog(self, title, *items, row(show, STRETCH), width=520))


def _reveal(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
