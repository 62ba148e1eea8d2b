"""Starts the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QLoggingCategory, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from mhbench_desktop.ui.shell.help import APP_NAME, app_icon
from mhbench_desktop.ui.shell.shell import Shell
from mhbench_desktop.ui.shell.single_instance import Launch, SingleInstance
from mhbench_desktop.workflows.home import Home


class Application(QApplication):
    launched = Signal(object)

    def __init__(self) -> None:
        super().__init__(["mhbench"])
        self.setApplicationDisplayName(APP_NAME)
        self.setDesktopFileName("mhbench")
        self.setWindowIcon(app_icon())
        # Qt warns of every font that it passes over on its way to the one for a script.
        QLoggingCategory.setFilterRules("qt.text.font.db.warning=false")

    def event(self, event: QEvent) -> bool:
        # macOS sends a double-clicked file this way, and not as an argument.
        if isinstance(event, QFileOpenEvent):
            self.launched.emit(Launch(bundle=Path(event.file())))
            return True
        return super().event(event)


def open_window(home: Home, study: str | None, bundle: Path | None, demo: bool) -> int:
    launch = Launch(study=study, bundle=bundle.absolute() if bundle else None, demo=demo)
    app = Application()
    instance = SingleInstance(home.folder)
    if not instance.claim():
        instance.hand_over(launch)
        return 0
    # Background work holds the interpreter this long each time the window wants it back.
    sys.setswitchinterval(0.0005)
    shell = Shell(home)
    shell.mishaps.catch_all()
    app.launched.connect(shell.launch)
    instance.launched.connect(shell.launch)
    shell.launch(launch)
    instance.read_notes()
    try:
        return app.exec()
    finally:
        instance.release()
