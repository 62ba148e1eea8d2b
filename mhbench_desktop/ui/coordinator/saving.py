"""Saving what was typed into a dialog."""

from collections.abc import Callable

from mhbench_desktop.domain.errors import UserError
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Screen


def ask_and_save(
    screen: Screen, dialog: dialogs.Dialog, prepare: Callable[[], Callable[[], object]], done: str
) -> None:
    """`prepare` reads the fields and returns the work, which runs off the UI thread.

    If the work is refused, the dialog comes back with the reason and with all that was typed.
    """

    def ask(problem: UserError | None = None) -> None:
        if dialogs.ask_again(dialog, problem):
            work = prepare()
            screen.context.run(tr("Saving"), lambda _: work(), finish, failed=ask)

    def finish(_: object) -> None:
        dialog.deleteLater()
        screen.context.notify(done)

    ask()
