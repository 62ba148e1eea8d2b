"""The recovery file, which rebuilds the study if this laptop is lost."""

from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinator.letters import copy_button
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import STRETCH, Label, paragraph, row
from mhbench_desktop.workflows.people import code_of
from mhbench_desktop.workflows.recovery import write_recovery


def save_recovery_file(screen: Screen) -> None:
    context, title = screen.context, tr("Save a recovery file")
    where = tr(
        "Then choose a place away from this laptop, such as a network drive, a synced folder or "
        "a USB stick. The app keeps the file fresh whenever it can reach it."
    )
    if not _show_code(screen, title, where, tr("I have the code")):
        return
    if path := dialogs.save_file(screen, title, "recovery.mhbundle", dialogs.bundle_kinds()):
        context.run(
            tr("Writing the recovery file"),
            lambda progress: write_recovery(
                context.workspace, path, keep_fresh=True, progress=progress
            ),
            lambda _: context.notify(tr("Saved {file}.", file=path.name)),
        )


def show_own_code(screen: Screen) -> None:
    how = tr("To rebuild the study, open the recovery file on another laptop and type this code.")
    _show_code(screen, tr("Your code"), how, "")


def _show_code(screen: Screen, title: str, afterwards: str, accept: str) -> bool:
    workspace = screen.context.workspace
    code = code_of(workspace, workspace.identity.person)
    keep = tr(
        "Write this code down, or put it in a password manager, apart from the file. "
        "Without it nobody can open the file, not even you."
    )
    spoken = Label(code, "code")
    spoken.setAccessibleName(tr("Your code"))
    shown = row(spoken, STRETCH, copy_button(tr("Copy"), code))
    content = paragraph(keep), shown, paragraph(afterwards, "muted")
    return dialogs.ask(dialogs.Dialog(screen, title, *content, accept=accept, width=520))
