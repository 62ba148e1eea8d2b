"""Voting on a ballot, adding what it lacks, and a last look at the result."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent, QResizeEvent

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.desk.opened_task import OpenedTask
from mhbench_desktop.domain.evaluation.results import Marks
from mhbench_desktop.ui.answering.criteria_editor import CriteriaEditor
from mhbench_desktop.ui.answering.criterion_row import expert_wording
from mhbench_desktop.ui.answering.following import FollowingList
from mhbench_desktop.ui.answering.keyboard import key_name
from mhbench_desktop.ui.answering.keys import KeyMap
from mhbench_desktop.ui.answering.rows import Rows, criteria_of, rows_of
from mhbench_desktop.ui.answering.task_pane import Draft, TaskPane
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.rubrics.ballot import Ballot
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets.controls import Button, shortcut
from mhbench_desktop.ui.widgets.labels import Label, paragraph
from mhbench_desktop.ui.widgets.layout import STRETCH, Grow, column, row

if TYPE_CHECKING:
    from mhbench_desktop.ui.rubrics.rubric_preview import RubricPreview

_LOWEST_WITH_HINT = 260


class _VotingDraft(Value):
    marks: Marks
    rows: Rows
    settled: tuple[str, ...] | None = None
    """None in a draft from a release whose ballots had no groups."""
    refused: tuple[str, ...] = ()


class VotePane(TaskPane):
    def __init__(self, task: OpenedTask) -> None:
        super().__init__(task)
        adding = replace(expert_wording(), add=tr("Add a criterion that is missing"))
        self.criteria = self.additions = CriteriaEditor(task.axes, adding, fewest=0)
        self.ballot = Ballot(task, self.additions.add_button)
        self._heading, self._hint = Label(role="heading"), paragraph(role="muted")
        self._count = Label(role="muted")
        self._switch = Button("", self._switch_view, "quiet", tip=key_name("Ctrl+R"))
        set_look(self._switch, compact=True)
        self._list = FollowingList(column(self.ballot, self.additions, STRETCH), "")
        head = row(self._heading, STRETCH, self._count, self._switch)
        self._body = column(column(head, self._hint, gap=2), Grow(self._list))
        self.setLayout(self._body)
        self._introduce()
        for part in (self.ballot, self.additions):
            part.changed.connect(self._take_change)
            part.changed.connect(self.changed)
        self.ballot.advised.connect(self._list.advise)
        self.ballot.finished.connect(self._show_rubric)
        shortcut(self, "Ctrl+R", tr("Your rubric"), self._switch_view)
        self._keys = KeyMap(self)
        self._keys.add_undo(self.ballot.undo, self.ballot.redo)

    def _introduce(self) -> None:
        heading, hint = self._introduction()
        self._heading.setText(heading)
        self._hint.setText(hint)
        self._switch.setText(tr("Your rubric"))

    def _introduction(self) -> tuple[str, str]:
        if any(len(work.votes) < len(self.task.candidates) for work in self.task.answers):
            return tr("Ballot"), tr("This ballot has grown since you voted. Your votes are kept.")
        if self.task.earlier_candidates:
            return tr("Follow-up ballot"), tr(
                "The panel proposed these changes. A new wording that is kept replaces the old."
            )
        if self.task.grouping.basis == "text":
            return tr("Ballot"), tr(
                "Vote once on each idea. The groups go by wording only, so look out for repeats."
            )
        return tr("Ballot"), tr("Vote once on each idea. The groups are suggestions: you decide.")

    def show_work(self, work: Work) -> None:
        marks = {vote.candidate: mark_of(vote) for vote in work.votes}
        self._show(Voting.resume(self.task, marks), rows_of(work.criteria))

    def show_draft(self, draft: Draft) -> None:
        saved, opening = _VotingDraft.model_validate(draft), opening_marks(self.task)
        touched = {id: mark for id, mark in saved.marks.items() if mark != opening.get(id)}
        voting = Voting.resume(self.task, touched)
        if saved.settled is not None:
            voting = replace(
                voting, settled=frozenset(saved.settled), refused=frozenset(saved.refused)
            )
        self._show(voting, saved.rows)

    def draft(self) -> Draft:
        voting = self.ballot.voting
        saved = _VotingDraft(
            marks=voting.marks,
            rows=self.additions.rows,
            settled=tuple(sorted(voting.settled)),
            refused=tuple(sorted(voting.refused)),
        )
        return saved.model_dump(mode="json")

    def work(self) -> Work:
        return Work(votes=self.ballot.voting.votes(), criteria=criteria_of(self.additions.rows))

    def missing(self) -> str | None:
        if unvoted := self._unvoted():
            return trn("{n} idea needs your vote.", "{n} ideas need your vote.", unvoted)
        wordings = (each for idea in self.ballot.voting.ideas for each in idea.wordings)
        if unexplained := next((each for each in wordings if each.mark.lacks()), None):
            return tr("Say why you reject number {n}.", n=unexplained.number)
        gap = self.additions.missing()
        return gap and tr("Among your additions: {gap}", gap=gap)

    def focus_next_step(self) -> None:
        self._show_ballot()
        if self.additions.missing() and not any(each.lacks() for each in self.ballot.voting.ideas):
            self.additions.focus_next_step()
        else:
            self.ballot.focus_next_step()

    def offer_last_look(self) -> bool:
        has_seen = self._list.isHidden()
        self._show_rubric()
        return not has_seen

    @cached_property
    def _preview(self) -> "RubricPreview":
        from mhbench_desktop.ui.rubrics.rubric_preview import RubricPreview

        preview = RubricPreview(self)
        preview.joined.connect(lambda a, b: self.ballot.change(self.ballot.voting.pull_in(a, [b])))
        self._body.addWidget(preview, 1)
        return preview

    def _switch_view(self) -> None:
        self.focus_next_step() if self._list.isHidden() else self._show_rubric()

    def _show_rubric(self) -> None:
        whole = tuple(each for each in self.additions.rows if not each.lacks(with_axes=True))
        summary = self._preview.show_rubric(self.ballot.voting, criteria_of(whole))
        if self.task.earlier_candidates:
            lead = tr("Your votes on this follow-up would keep these.")
        else:
            lead = tr("This is what your votes would give, if the panel agreed.")
        self._heading.setText(tr("Your rubric"))
        self._hint.setText(f"{lead} {summary}")
        self._switch.setText(tr("Back to the ballot"))
        self._preview.show()
        self._preview.setFocus()
        self._list.hide()

    def _show_ballot(self) -> None:
        if self._list.isHidden():
            self._list.show()
            self.ballot.focus_next_step()
            self._preview.hide()
            self._introduce()

    def _show(self, voting: Voting, rows: Rows) -> None:
        self.ballot.show_voting(voting)
        self.additions.show_rows(rows)
        self._show_ballot()
        self._take_change()

    def _unvoted(self) -> int:
        return sum(idea.stance is None for idea in self.ballot.voting.ideas)

    def _take_change(self) -> None:
        total = len(self.ballot.voting.ideas)
        self._count.setText(tr("{n} of {total} voted", n=total - self._unvoted(), total=total))
        self._list.follow()
        if self._list.isHidden():
            self._show_ballot() if self.missing() else self._show_rubric()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hint.setVisible(self.height() >= _LOWEST_WITH_HINT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keys.take(event):
            event.ignore()
