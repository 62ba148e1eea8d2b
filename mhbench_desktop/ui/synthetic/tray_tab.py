"""The conversations that wait for a decision: accept, edit, make again or discard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from mhbench_desktop.domain.basics.labels import ACUITY, LANGUAGE
from mhbench_desktop.domain.synthetic.tray import BLANK_LABELS, TrayItem
from mhbench_desktop.reports.synthesis import tray_table
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinating.model_dialog import choose_model
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.synthetic.conversation_editor import edit_conversation
from mhbench_desktop.ui.synthetic.mix_tab import report_made
from mhbench_desktop.ui.text.conversation import ConversationView
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    ElidedLabel,
    EmptyState,
    Grow,
    Notice,
    column,
    row,
    split,
)
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.ui.worker import progress
from mhbench_desktop.workflows.core.changes import Data
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.synthetic import synthesis, tray


class TrayTab(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tray = tray.Tray({}, {}, [])
        self._unfinished = Notice(
            "",
            "warning",
            Button(tr("Carry on…"), self._carry_on),
            Button(tr("Discard the rest"), self._discard_unfinished, "quiet"),
        )
        self._table = TableView(
            tr("Tray"),
            multiple=True,
            tools=[Button(tr("Write one by hand…"), self._write)],
            tones={tr("Check"): "warning"},
        )
        self._conversation = ConversationView()
        self._flags = Notice(tone="warning")
        self._origin = ElidedLabel(role="caption")
        self._accept = Button(tr("Accept"), lambda: self._decide(tray.accept), "primary")
        self._edit = Button(tr("Edit…"), self._correct)
        self._again = Button(
            tr("Make again"),
            self._make_again,
            tip=tr("Discards it, but keeps its place in the mix"),
        )
        self._discard = Button(tr("Discard"), self._discard_selected, "quiet")
        buttons = row(self._discard, STRETCH, self._again, self._edit, self._accept)
        reading = column(self._flags, Grow(self._conversation), self._origin, buttons)
        empty = EmptyState(
            tr("Nothing is waiting"),
            tr("Conversations that a model makes, or that you write, wait here for your decision."),
            Button(tr("Write one by hand…"), self._write),
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(empty)
        self._pages.addWidget(split(self._table, reading))
        self.setLayout(column(8, self._unfinished, Grow(self._pages)))
        self._table.selection_changed.connect(self._show_selected)

    def refresh(self) -> None:
        work = partial(tray.contents, self.context.workspace, progress)
        self.read(work, self._show, of=Data.WORK | Data.TRAY, title=tr("Looking for repeats"))

    def _show(self, contents: tray.Tray) -> None:
        before, current = list(self._tray.waiting), self._table.current()
        self._tray = contents
        table = tray_table(contents.waiting.values(), contents.flags)
        shown = table.only("opening", ACUITY.field, LANGUAGE.field, "flagged")
        self._table.set_table(shown, list(contents.waiting))
        if self._table.current() is None:
            # Reading goes on from where the last decision was made.
            later = before[before.index(current) :] if current in before else []
            ahead = (id for id in (*later, *contents.waiting) if id in contents.waiting)
            self._table.select(next(ahead, None))
        self._pages.setCurrentIndex(bool(contents.waiting))
        self._unfinished.say(_unfinished_text(contents.unfinished))
        self._show_selected()

    def _show_selected(self) -> None:
        items = [
            self._tray.waiting[id] for id in self._table.selected() if id in self._tray.waiting
        ]
        for button in (self._accept, self._discard):
            button.setEnabled(bool(items))
        self._edit.setEnabled(len(items) == 1)
        self._again.setEnabled(bool(items) and all(item.slot for item in items))
        self._accept.setText(tr("Accept {n}", n=len(items)) if len(items) > 1 else tr("Accept"))
        flags = self._tray.flags[items[0].id] if items else []
        self._flags.say("\n".join(tr(flag.concern.value, detail=flag.detail) for flag in flags))
        self._origin.setText(_origin_text(items[0]) if items else "")
        if items:
            self._conversation.show_conversation(items[0].messages, items[0].labels)
        else:
            self._conversation.clear()

    def _decide(self, decision: Callable[[Workspace, Sequence[str]], object]) -> None:
        workspace, ids = self.context.workspace, self._table.selected()
        self.context.write(tr("Saving"), partial(decision, workspace, ids))

    def _make_again(self) -> None:
        edited = any(self._tray.waiting[id].edited for id in self._table.selected())
        if not edited or self._confirm_discard(len(self._table.selected())):
            self._decide(tray.make_again)

    def _discard_selected(self) -> None:
        if self._confirm_discard(len(self._table.selected())):
            self._decide(tray.discard)

    def _discard_unfinished(self) -> None:
        if self._confirm_discard(len(self._tray.unfinished)):
            ids = [item.id for item in self._tray.unfinished]
            self.context.write(tr("Saving"), partial(tray.discard, self.context.workspace, ids))

    def _confirm_discard(self, count: int) -> bool:
        title = trn("Discard {n} conversation?", "Discard {n} conversations?", count)
        return dialogs.confirm(
            self, title, tr("This cannot be undone."), tr("Discard"), danger=True
        )

    def _write(self) -> None:
        save = partial(tray.write_by_hand, self.context.workspace)
        edit_conversation(self, tr("Write a conversation"), (), BLANK_LABELS, save)

    def _correct(self) -> None:
        item = self._tray.waiting[self._table.current()]
        save = partial(tray.edit, self.context.workspace, item.id)
        edit_conversation(self, tr("Edit the conversation"), item.messages, item.labels, save)

    def _carry_on(self) -> None:
        known = (*self._tray.unfinished, *self._tray.waiting.values())
        last_model = next((item.model for item in known if item.model), "")
        explanation = tr("Only what is missing is made. Another model starts each one afresh.")
        if chosen := choose_model(self, tr("Finish the mix"), explanation, last_model):
            model, server = chosen
            self.context.write(
                tr("Making conversations"),
                lambda: synthesis.synthesize(
                    self.context.workspace, server.connect(), model, server.concurrency, progress
                ),
                partial(report_made, self.context),
                remote=True,
            )


def _unfinished_text(items: Sequence[TrayItem]) -> str:
    if not items:
        return ""
    text = trn(
        "{n} conversation is not made yet.", "{n} conversations are not made yet.", len(items)
    )
    error = next((item.error for item in items if item.error), None)
    return f"{text} {' '.join(error[:160].split())}" if error else text


def _origin_text(item: TrayItem) -> str:
    if item.plan is None:
        return tr("Written by hand.")
    plan = f"{item.plan.person} {item.plan.situation} {item.plan.final_request}"
    if item.edited:
        return tr("Made by {model}, then edited. Its plan: {plan}", model=item.model, plan=plan)
    return tr("Made by {model}. Its plan: {plan}", model=item.model, plan=plan)
