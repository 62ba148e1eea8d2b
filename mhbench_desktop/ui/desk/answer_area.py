"""A task's pane, with everything that keeps its work safe: drafts, their state, and Done."""

from functools import partial

from pydantic import JsonValue
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.desk.opened_task import OpenedTask
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.answering.keyboard import DONE_KEYS, key_name
from mhbench_desktop.ui.answering.task_pane import Draft
from mhbench_desktop.ui.answering.writing_help import WritingHelp
from mhbench_desktop.ui.desk.autosave import Autosave, Saving
from mhbench_desktop.ui.desk.panes import pane_for
from mhbench_desktop.ui.language import explain, tr
from mhbench_desktop.ui.screen import Context
from mhbench_desktop.ui.theme import Tone
from mhbench_desktop.ui.widgets import (
    Button,
    Grow,
    Label,
    Notice,
    column,
    replace,
    row,
    shortcut,
)
from mhbench_desktop.ui.widgets.labels import paragraph
from mhbench_desktop.workflows.desk import reviewing
from mhbench_desktop.workflows.desk.tasks import earlier_criteria


class AnswerArea(QWidget):
    """Lives as long as one task stays as it was opened."""

    edited = Signal()
    draft_changed = Signal()
    """A draft came into being, or went."""
    submitted = Signal()
    next_wanted = Signal()
    ballot_wanted = Signal()

    def __init__(
        self, slot: QBoxLayout, context: Context, task: OpenedTask, *, answered: bool
    ) -> None:
        super().__init__()
        # Built from the outside in: Qt restyles all that a widget holds when it gets a parent.
        replace(slot, self)
        self._workspace, self.task, self._answered = context.workspace, task, answered
        self._is_submitting = self._was_refused = False
        self._refusal: UserError | None = None
        self.pane = pane_for(task)
        if self.pane.criteria:
            earlier = partial(earlier_criteria, self._workspace, task.conversation)
            self.pane.criteria.help = WritingHelp(task.axes, earlier)
        self._summary: QWidget | None = None
        self.autosave = Autosave(self, context, self._prepare_draft)
        self._problem = Notice(tone="bad")
        self._saved = Label(role="muted")
        self._missing = paragraph(role="muted")
        self._discard = Button(tr("Discard changes"), self._discard_draft, "quiet")
        self._done = Button("", self._finish, "primary", tip=key_name(DONE_KEYS))
        self._body = column(Grow(self.pane))
        foot = row(self._saved, Grow(self._missing), self._discard, self._done, gap=12)
        self.setLayout(column(Grow(self._body), self._problem, foot, gap=6))
        self.has_draft = False
        self._untouched: Draft | None = None
        """What the pane holds when there is no draft. With rival answers, nothing does."""
        self._show_answers(reviewing.draft(self._workspace, task.id))
        self.pane.changed.connect(self._take_edit)
        self.pane.changed.connect(self.edited)
        self.autosave.state_changed.connect(self._show_state)
        for keys, title in ((DONE_KEYS, tr("Mark done and go on")), ("Ctrl+Enter", "")):
            shortcut(self, keys, title, self._finish).setAutoRepeat(False)

    def _show_answers(self, draft: JsonValue) -> None:
        self.pane.show_work(self.task.answers[-1] if self.task.answers else Work())
        has_rivals = len(self.task.answers) > 1
        self._untouched = None if has_rivals else self.pane.draft()
        self.has_draft = isinstance(draft, dict) and not self.task.is_locked
        if isinstance(draft, dict):
            self.pane.show_draft(draft)
        if self.task.outcome and not self.has_draft:
            from mhbench_desktop.ui.desk.summaries import outcome

            self._show_summary(outcome(self.task, self._show_locked))
        elif self.task.is_locked:
            self._show_locked()
        elif has_rivals:
            from mhbench_desktop.ui.desk.summaries import rival_answers

            to_draft = self._show_pane if self.has_draft else None
            self._show_summary(rival_answers(self.task, self._start_from, to_draft))
        elif self.task.worked_example and not self.has_draft:
            from mhbench_desktop.ui.desk.summaries import worked_example

            self._show_summary(worked_example(self.task, self._show_pane))
        self._show_state()

    def _show_locked(self) -> None:
        from mhbench_desktop.ui.desk.summaries import locked

        done = {each.text for each in self.task.answers[-1].criteria}
        rows = self.pane.criteria.rows if self.pane.criteria else ()
        unfinished = [each.text for each in rows if each.text.strip() and each.text not in done]
        self._show_summary(locked(self.task, unfinished, self.ballot_wanted.emit))

    def focus_next_step(self) -> None:
        if self._summary:
            self._summary.setFocus()
        else:
            self.pane.focus_next_step()

    @property
    def takes_quotes(self) -> bool:
        return self.pane.criteria is not None and not self.task.is_locked

    def quote(self, passage: str) -> None:
        if self._summary:
            self._show_pane()
        if self.pane.criteria:
            self.pane.focus_next_step()
            self.pane.criteria.quote(passage)

    def _take_edit(self) -> None:
        self._refusal = None
        self.autosave.note_change()

    def may_leave(self) -> bool:
        """Asked once saving has been tried."""
        text = tr("Your latest changes could not be saved. If you leave now, they are lost.")
        if self.autosave.pending and dialogs.confirm(
            self, tr("Not saved"), text, tr("Leave without saving"), danger=True
        ):
            self.autosave.settle()
        return not self.autosave.pending

    def _prepare_draft(self) -> Saving:
        draft = self.pane.draft()
        kept = None if draft == self._untouched else draft
        work = partial(reviewing.save_draft, self._workspace, self.task.id, kept)
        return work, partial(self._note_draft, kept is not None)

    def _note_draft(self, exists: bool) -> None:
        if exists != self.has_draft:
            self.has_draft = exists
            self.draft_changed.emit()

    def _discard_draft(self) -> None:
        text = tr("The task goes back to what you last marked as done.")
        if dialogs.confirm(self, tr("Discard your changes?"), text, tr("Discard"), danger=True):
            work = partial(reviewing.save_draft, self._workspace, self.task.id, None)
            self._show_answers(None)
            self.autosave.save_as((work, self._note_discarded), self._take_refusal)
            self.focus_next_step()

    def _note_discarded(self) -> None:
        self.has_draft = False
        self.draft_changed.emit()

    def _is_finished(self) -> bool:
        return self._answered and not (self.has_draft or self.autosave.pending)

    def _finish(self) -> None:
        # A click can come while an input method still holds the last word.
        QApplication.inputMethod().commit()
        if self._is_submitting and self.autosave.is_writing:
            return
        if self._is_finished():
            self.next_wanted.emit()
        elif self._what_is_missing():
            self._show_state("warning")
            self.focus_next_step()
        elif not self.pane.offer_last_look():
            self._submit()

    def _submit(self) -> None:
        entered = self.pane.draft()
        work = partial(reviewing.submit, self._workspace, self.task.id, self.pane.work())

        def saved() -> None:
            self._is_submitting, self.has_draft, self._answered = False, False, True
            self._untouched = entered
            # If typing went on meanwhile, the task stays open and keeps that as a draft.
            if self.pane.draft() == entered:
                self.autosave.settle()
                self.submitted.emit()

        self._is_submitting, self._was_refused, self._refusal = True, False, None
        self.autosave.save_as((work, saved), self._take_refusal)

    def _take_refusal(self, error: UserError) -> None:
        self._is_submitting, self._was_refused, self._refusal = False, True, error

    def _what_is_missing(self) -> str | None:
        if self._summary and not self._answered:
            return tr("Choose one of your answers.")
        return None if self.task.is_locked else self.pane.missing()

    def _start_from(self, work: Work) -> None:
        self.pane.show_work(work)
        self._show_pane()
        self.autosave.note_change()

    def _show_summary(self, summary: QWidget) -> None:
        if self._summary:
            self._summary.hide()
            self._summary.deleteLater()
        self._summary = summary
        self.pane.hide()
        self._body.addWidget(summary, 1)

    def _show_pane(self) -> None:
        assert self._summary
        self.pane.show()
        self.pane.focus_next_step()
        self._summary.hide()
        self._summary.deleteLater()
        self._summary = None
        self._show_state()

    def _show_state(self, missing_tone: Tone = "neutral") -> None:
        autosave = self.autosave
        if autosave.problem:
            # It says the same, and goes once saving works again.
            self._refusal = None
        self._report(autosave.problem or self._refusal)
        if autosave.pending:
            self._saved.setText(tr("Not saved") if autosave.problem else tr("Saving…"))
        else:
            self._saved.setText(tr("Saved") if self.has_draft or self._answered else "")
        self._saved.setVisible(bool(self._saved.text()))
        self._saved.set_tone("bad" if autosave.problem else "neutral")
        changed = self.has_draft and (self._answered or self._was_refused)
        reminder = tr("Your changes count once you mark this done.") if changed else ""
        self._missing.setText(self._what_is_missing() or reminder)
        self._missing.set_tone(missing_tone)
        self._discard.setVisible(self.has_draft and bool(self.task.answers) and not self._summary)
        self._done.setText(tr("Next task") if self._is_finished() else tr("Mark done"))

    def _report(self, error: UserError | None) -> None:
        still_here = tr("What you entered is still on screen.")
        self._problem.say(f"{explain(error)} {still_here}" if error else "")
