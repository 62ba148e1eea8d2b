"""One idea on a ballot: its wordings and its vote. Only the current card has controls."""

from functools import cached_property

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from mhbench_desktop.ui.answering.axis_box import axis_label
from mhbench_desktop.ui.answering.points_box import points_label, points_tone
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.rubrics.idea_controls import Commands, QuestionControls, VoteControls
from mhbench_desktop.ui.rubrics.wording_row import STANCE_TONES, WordingRow, stance_names
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets.labels import Chip, ElidedLabel, Label
from mhbench_desktop.ui.widgets.layout import Grow, add, column, row
from mhbench_desktop.ui.widgets.surfaces import Card


class IdeaCard(Card):
    """Lives for as long as the same wordings are together."""

    weighed = Signal(object, object)
    submitted = Signal()
    picked = Signal()

    def __init__(self, ballot: QWidget, voting: Voting, idea: Idea, commands: Commands) -> None:
        super().__init__(gap=2, margin=7)
        self.setParent(ballot)
        self._axes, self._commands, self.idea = voting.task.axes, commands, idea
        self._weight, self._axis = Label(role="caption"), ElidedLabel(role="caption")
        self._state = Chip()
        head = row(26, self._weight, 4, Grow(self._axis), self._state, gap=0)
        head.addStrut(self._state.fontMetrics().height() + 3)
        self.rows = {id: self._row(voting, id) for id in idea.ids}
        if idea.earlier:
            self.rows[idea.earlier.id].note.say(tr("On an earlier ballot"))
        self._foot = column(gap=4)
        add(self.body, head, *self.rows.values(), row(26, Grow(self._foot), gap=0))
        said: set[str] = set()
        for wording in idea.wordings[::-1]:
            self.rows[wording.id].show_reasons(
                [r for r in wording.candidate.reasons if r not in said]
            )
            said.update(wording.candidate.reasons)
        self._draw()

    def _row(self, voting: Voting, id: str) -> WordingRow:
        candidate, known = voting.candidates[id], voting.candidates
        old = [
            known[each].text for each in candidate.rewords if each in known and id in voting.marks
        ]
        return WordingRow(
            self, voting.numbers[id], candidate, in_group=self.idea.is_group, replaces=old
        )

    @cached_property
    def question(self) -> QuestionControls:
        controls = QuestionControls(self, self._commands)
        self._foot.addWidget(controls)
        return controls

    @cached_property
    def vote(self) -> VoteControls:
        controls = VoteControls(self, self._commands, self.idea, self._axes)
        controls.weighed.connect(self.weighed)
        controls.submitted.connect(self.submitted)
        controls.picked.connect(self.picked)
        self._foot.addWidget(controls)
        return controls

    def show_idea(self, idea: Idea) -> None:
        if idea != self.idea:
            self.idea = idea
            self._draw()

    def show_place(self, id: str | None, number: int = 0) -> None:
        """`id` is the wording that the voter is on, if it is one of these."""
        set_look(self, current=id is not None)
        for each, wording in self.rows.items():
            set_look(wording, current=each == id and self.idea.is_group)
            wording.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if each == id else Qt.FocusPolicy.ClickFocus
            )
        wanted = (self.question if self.idea.is_suggested else self.vote) if id else None
        for controls in self._controls():
            controls.setVisible(controls is wanted)
        if wanted:
            wanted.show_idea(self.idea, number)

    def offer(self, picker: QWidget) -> None:
        """In place of the controls, until the place is shown again."""
        for controls in self._controls():
            controls.hide()
        self._foot.addWidget(picker)
        picker.show()

    def tab_stops(self, id: str) -> list[QWidget]:
        boxes: list[QWidget] = [] if self.idea.is_suggested else [self.vote.points, self.vote.axis]
        editors = (stop for each in self.rows.values() for stop in each.tab_stops())
        return [self.rows[id], *editors, *boxes]

    def _controls(self) -> list[QWidget]:
        return [vars(self)[name] for name in ("question", "vote") if name in vars(self)]

    def _draw(self) -> None:
        idea = self.idea
        proposed = sorted({each.candidate.points for each in idea.wordings}, key=abs)
        if idea.is_suggested and len(proposed) > 1:
            self._weight.setText(f"{points_label(proposed[0])} … {abs(proposed[-1])}")
        else:
            self._weight.setText(points_label(proposed[0] if idea.is_suggested else idea.points))
        self._weight.set_tone(points_tone(idea.points))
        self._axis.setText(
            "" if idea.is_suggested or not idea.axis else f"· {axis_label(idea.axis)}"
        )
        if idea.is_suggested:
            self._state.say(tr("Same idea?"), "warning")
        elif idea.stance:
            self._state.say(stance_names()[idea.stance], STANCE_TONES[idea.stance])
        else:
            self._state.say("")
        for wording in idea.wordings:
            self.rows[wording.id].show_wording(wording, idea)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.rows[self.idea.best.id].setFocus()
