"""What the person is told when something goes wrong outside any screen."""

from __future__ import annotations

import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from mhbench_desktop.domain.basics.errors import Cancelled, UserError
from mhbench_desktop.store.faults import DamagedDatabase
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import explain, tr
from mhbench_desktop.ui.shell.front import Front
from mhbench_desktop.ui.shell.restoring import offer_recovery
from mhbench_desktop.ui.widgets import STRETCH, Button, paragraph, row
from mhbench_desktop.workflows.core.identity import Locked


class Mishaps(QObject):
    _escaped = Signal(object)

    def __init__(self, front: Front) -> None:
        super().__init__()
        self._front = front
        self._told: set[str] = set()
        # Queued, since a dialog must not open in the middle of painting or on another thread.
        self._escaped.connect(self.report, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        sys.excepthook = lambda kind, error, trace: self._escaped.emit(error)

    def report(self, error: BaseException) -> None:
        if self._front.window.content is None:
            self._front.show_welcome()
        if isinstance(error, KeyboardInterrupt):
            self._front.window.close()
        elif isinstance(error, DamagedDatabase):
            offer_recovery(self._front, error.path)
        elif isinstance(error, Locked) and self._front.upkeep:
            self._front.upkeep.unlock(error)
        elif not isinstance(error, UserError):
            self._report_fault(error)
        elif not isinstance(error, Cancelled):
            dialogs.tell(self._front.window, tr("That didn't work"), explain(error))

    def _report_fault(self, error: BaseException) -> None:
        from mhbench_desktop.workflows.core.error_log import describe, log_error

        fault = describe(error)
        # A fault in a timer or in painting comes again and again, and gets one dialog.
        if fault in self._told:
            return
        self._told.add(fault)
        log = log_error(self._front.home.folder, error)
        apology = tr(
            "This is a fault in the app, and nothing that you did. Everything that was saved is "
            "safe. If anything looks wrong, close the app and open it again."
        )
        note = tr(
            "A log for whoever supports you is in {path}. It holds no conversation, criterion, "
            "code or key.",
            path=log,
        )
        details = (paragraph(note, "caption"), row(_reveal(log), STRETCH)) if log else ()
        title = tr("Something went wrong")
        dialogs.ask(dialogs.Dialog(self._front.window, title, paragraph(apology), *details))


def _reveal(log: Path) -> Button:
    return Button(tr("Open the log"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(log)))
