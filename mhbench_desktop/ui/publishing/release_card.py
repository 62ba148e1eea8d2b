"""What the next release would hold, what is worth a look first, and freezing it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QSpinBox

from mhbench_desktop.domain.publishing.doubts import Detail, code_of
from mhbench_desktop.reports.publishing.card import changes_in_words
from mhbench_desktop.reports.publishing.licences import LICENCES
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Choice,
    LineEditor,
    Notice,
    form,
    literal,
    paragraph,
    row,
)
from mhbench_desktop.workflows.core.changes import Data
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.publishing.releasing import (
    Choices,
    Plan,
    Written,
    plan_release,
    release,
    write_again,
)


class ReleaseCard(Card):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._plan: Plan | None = None
        self._chosen_share: float | None = None
        """None until the coordinator changes it, so that a merged release's share takes over."""
        self._lead, self._changes = (
            paragraph(tr("Working it out…"), "heading"),
            paragraph(role="muted"),
        )
        self._remarks = Notice(tone="warning")
        self._version = LineEditor("")
        self._licence = Choice("", [(id, f"{id} · {meaning}") for id, meaning in LICENCES.items()])
        self._share, self._seed = (
            QSpinBox(maximum=90, suffix="%", singleStep=5),
            QSpinBox(maximum=10**9, value=1),
        )
        self._share.setToolTip(
            tr("Drawn evenly over acuity, profile and language, and kept private.")
        )
        self._others = QCheckBox(literal(tr("Also publish third parties' conversations")))
        self._freeze = Button(tr("Freeze and write the package…"), self._release, "primary")
        fields = form(
            (tr("Version"), self._version),
            (tr("Licence"), self._licence),
            (tr("Hold out"), self._share),
            (tr("Seed of that draw"), self._seed),
        )
        what = tr("The package has the data, a dataset card, the votes and a signature.")
        parts = (
            self._lead,
            paragraph(what, "muted"),
            self._changes,
            self._remarks,
            fields,
            self._others,
        )
        super().__init__(*parts, row(self._freeze, STRETCH), title=tr("Release"), gap=10)
        self._others.hide()
        self._share.valueChanged.connect(self._choose_share)
        for signal in (self._seed.valueChanged, self._others.toggled):
            signal.connect(lambda _: self.refresh())

    def refresh(self) -> None:
        work = partial(plan_release, self._screen.context.workspace, self._choices())
        self._screen.read(work, self._show, of=Data.RECORDS, title=tr("Looking it over"))

    def _choices(self) -> Choices:
        return Choices(self._others.isChecked(), self._chosen_share, self._seed.value())

    def _choose_share(self, percent: int) -> None:
        self._chosen_share = percent / 100
        self.refresh()

    def _show(self, plan: Plan) -> None:
        if not self._plan and plan.previous and plan.previous.licence in LICENCES:
            self._licence.set_value(plan.previous.licence)
        self._plan = plan
        if self._chosen_share is None:
            with QSignalBlocker(self._share):
                self._share.setValue(round(100 * plan.share))
        self._version.setPlaceholderText(plan.next_version)
        lead = trn(
            "{n} conversation would be published",
            "{n} conversations would be published",
            len(plan.published),
        )
        held = tr(", and {n} held out", n=len(plan.held_out)) if plan.held_out else ""
        self._lead.setText(lead + held if plan.published else tr("There is nothing to publish yet"))
        unseen = trn(
            "{n} passage may identify someone. You will see it before anything is frozen.",
            "{n} passages may identify someone. You will see them before anything is frozen.",
            len(plan.details),
        )
        self._remarks.say("\n".join([*plan.remarks, unseen] if plan.details else plan.remarks))
        self._changes.setVisible(plan.previous is not None)
        if plan.previous and plan.changes is not None:
            self._changes.setText(
                f"Since {plan.previous.version}: {' '.join(changes_in_words(plan.changes))}"
            )
        self._others.setVisible(bool(plan.third_party))
        self._freeze.setEnabled(bool(plan.published))

    def _release(self) -> None:
        version = self._version.text().strip() or self._version.placeholderText()
        details = self._plan.details if self._plan else ()
        if details and not self._can_be_published(details):
            return
        licence, choices = self._licence.value(), self._choices()
        work = partial(release, licence=licence, choices=choices, looked=code_of(details))
        write_package(self._screen, version, work, self._start_afresh)

    def _can_be_published(self, details: Sequence[Detail]) -> bool:
        lead = tr(
            "These look like real contact details, or name someone in the study. If one is real, "
            "cancel, and erase it under Safekeeping. You won't be asked about the same text again."
        )
        dialog = dialogs.Dialog(
            self._screen,
            tr("Can these be published?"),
            paragraph(lead, "muted"),
            *(paragraph(f"{each.conversation}: {each.passage}") for each in details),
            accept=tr("Publish them"),
            danger=True,
            width=680,
        )
        return dialogs.ask(dialog)

    def _start_afresh(self) -> None:
        self._version.clear()
        self._chosen_share = None
        self.refresh()


def write_package(
    screen: Screen,
    version: str,
    work: Callable[[Workspace, str, Path], Written] = write_again,
    then: Callable[[], object] = lambda: None,
) -> None:
    workspace = screen.context.workspace

    def tell(done: Written) -> None:
        then()
        where = tr("It is in {folder}. Upload that folder as it is.", folder=done.data.parents[1])
        items = (
            paragraph(done.method),
            paragraph(where),
            paragraph(f"Digest: {done.digest}", "muted"),
        )
        changed = Notice(done.difference, "warning") if done.difference else None
        dialogs.ask(
            dialogs.Dialog(screen, tr("The package is written"), *items, changed, width=680)
        )

    if parent := dialogs.choose_folder(screen, tr("Where to make the package's folder")):
        name = re.sub(r"[^\w.+-]+", "-", f"{workspace.study.settings.name[:60]}-{version}")
        screen.context.write(
            tr("Writing the package"), partial(work, workspace, version, parent / name), tell
        )
