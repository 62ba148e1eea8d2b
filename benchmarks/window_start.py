"""Prints the moment at which a window is first usable: a bare one, or the app on an open task."""

import os
import sys
import time


def report_ready(window) -> None:
    from PySide6.QtWidgets import QApplication

    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    window.repaint()
    print(f'{{"ready_at": {time.time()}}}', flush=True)
    os._exit(0)


def bare() -> None:
    from PySide6.QtWidgets import QApplication, QLabel

    app = QApplication([])
    window = QLabel("A bare window")
    window.resize(app.primaryScreen().availableSize())
    window.show()
    report_ready(window)


def start(home: str) -> None:
    from mhbench_desktop.cli.launch import launch, tune_interpreter

    # Launching does this before it loads the shell, which has to be loaded early here.
    tune_interpreter()
    from mhbench_desktop.ui.shell.shell import Shell

    def enter_and_report(shell, workspace, enter=Shell.enter):
        enter(shell, workspace)
        assert shell.window.content.page.isVisible(), "The app did not open on a task."
        report_ready(shell.window)

    Shell.enter = enter_and_report
    os.environ["MHBENCH_HOME"], sys.argv[1:] = home, []
    launch()


if __name__ == "__main__":
    bare() if sys.argv[1] == "bare" else start(sys.argv[2])
