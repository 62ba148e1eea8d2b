"""Starting a study, reopening the last one, and switching between them."""

from __future__ import annotations

import pkgutil
from functools import partial
from importlib import import_module
from pathlib import Path

from mhbench_desktop import workflows
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.core.setup_records import Rule
from mhbench_desktop.store.faults import DamagedDatabase
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.forms import ask_and_write
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.shell.front import Front
from mhbench_desktop.ui.widgets import Choice, LineEditor, form, paragraph
from mhbench_desktop.workflows.core.backups import missing_studies
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.core.workspace import Workspace


def reopen(front: Front, name: str | None = None, bundle: Path | None = None) -> None:
    """The study that is named, or else the one last used; then the bundle, if there is one."""
    home, last = front.home, front.preferences["study"]
    paths = sorted(home.paths(), key=lambda path: path.name != last)

    def arrive(workspace: Workspace | None) -> None:
        front.enter(workspace) if workspace else front.show_welcome()
        if bundle:
            front.bundles_given.emit([bundle])

    if name:
        front.write(tr("Opening the study"), lambda: home.open(name), arrive)
    elif not paths and not bundle and (gone := missing_studies(home)):
        front.write(tr("Opening the study"), partial(_report_missing, gone[0]), arrive)
    elif paths:
        front.write(tr("Opening the study"), lambda: _read(home, paths[0]), arrive)
    else:
        arrive(None)


def _report_missing(path: Path) -> None:
    raise DamagedDatabase(path)


def open_study(front: Front, path: Path) -> None:
    front.write(tr("Opening the study"), lambda: _read(front.home, path), front.enter)


def _read(home: Home, path: Path) -> Workspace:
    """Does off the UI thread what would otherwise stall the first visit to each screen."""
    workspace = home.open_path(path)
    workspace.database.ledger()
    if workspace.is_coordinator:
        # Not the screens' own modules: PySide makes its types on first use, unsafely for threads.
        for module in pkgutil.walk_packages(workflows.__path__, f"{workflows.__name__}."):
            import_module(module.name)
    return workspace


def switch(front: Front) -> None:
    def choose(options: list[tuple[Path, str]]) -> None:
        study = Choice(tr("Study"), options)
        if front.context:
            study.set_value(front.context.workspace.path)
        title = tr("Switch to another study")
        if dialogs.fill_in(front.window, title, "", (tr("Study"), study), accept=tr("Open")):
            open_study(front, study.value())

    home = front.home
    front.write(tr("Finding studies"), lambda: [(p, _title(home, p)) for p in home.paths()], choose)


def _title(home: Home, path: Path) -> str:
    try:
        workspace = home.open_path(path)
        return f"{workspace.study.settings.name} · {workspace.me.name}"
    except UserError:
        return tr("{name} (cannot be opened)", name=path.name)


def start(front: Front) -> None:
    from mhbench_desktop.workflows.setup.start import start_study

    name = LineEditor(tr("Name"), placeholder=tr("The study's name, which reviewers see"))
    rules: list[tuple[Rule, str]] = [
        ("unanimous", tr("the whole panel accepts it")),
        ("two-plus-no-veto", tr("two accept it and nobody rejects it")),
    ]
    rule = Choice(tr("Keep a criterion if"), rules)

    lead = tr(
        "You will be its coordinator. It is kept on this computer, with no account or server."
    )
    fields = form((tr("Name"), name), (tr("Keep a criterion if"), rule))
    dialog = dialogs.Dialog(
        front.window, tr("Start a study"), paragraph(lead, "muted"), fields, accept=tr("Start")
    )
    begin = partial(start_study, front.home)
    ask_and_write(
        dialog, front.write, lambda: partial(begin, name.text(), rule.value()), front.enter
    )
