"""One wording on a ballot. It holds the keyboard's place."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from mhbench_desktop.domain.basics.answers import Candidate, Stance
from mhbench_desktop.domain.rubrics.advice import advise
from mhbench_desktop.ui.answering.criterion_row import Wording
from mhbench_desktop.ui.answering.points_box import points_label
from mhbench_desktop.ui.answering.spelled_editor import SpelledEditor
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.theme import Tone, set_look
from mhbench_desktop.ui.widgets.labels import Chip, Label, paragraph, set_tip
from mhbench_desktop.ui.widgets.layout import STRETCH, Grow, Item, add, column, row


def stance_names() -> dict[Stance, str]:
    return {"accept": tr("Accepted"), "neutral": tr("Neutral"), "reject": tr("Rejected")}


STANCE_TONES: dict[Stance, Tone] = {"accept": "good", "neutral": "neutral", "reject": "bad"}


class WordingRow(QFrame):
    unticked = Signal()
    reworded = Signal(str)
    reasoned = Signal(str)
    submitted = Signal()

    def __init__(
        self,
        card: QWidget,
        number: int,
        candidate: Candidate,
        *,
        in_group: bool,
        replaces: Sequence[str] = (),
    ) -> None:
        super().__init__(card)
        self.candidate, self._number = candidate, number
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Candidate {n}", n=number))
        set_look(self, role="wording")
        self.note, self._advice = Chip(), paragraph(role="caption")
        self._advice.set_tone("warning")
        self._advice.hide()
        self._body = column(*self._text(replaces), self._advice, gap=3)
        count = Label(str(number), "caption")
        count.setFixedWidth(18)
        lead = row(count, self._tick() if in_group else None, gap=2)
        note = column(self.note, STRETCH)
        layout = row(column(2, lead, STRETCH, gap=0), Grow(self._body), note, gap=4)
        layout.setContentsMargins(4, 3, 4, 3)
        self.setLayout(layout)

    def _text(self, replaces: Sequence[str]) -> Iterator[Item]:
        if replaces:
            from mhbench_desktop.ui.text.changes import TrackedChanges

            yield from (TrackedChanges(old, self.candidate.text) for old in replaces)
        else:
            yield paragraph(self.candidate.text)

    def _tick(self) -> QCheckBox:
        tick = QCheckBox()
        tick.setChecked(True)
        tick.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tick.setAccessibleName(tr("Number {n} belongs here", n=self._number))
        set_tip(tick, tr("Untick it if it is a different idea"))
        tick.clicked.connect(self.unticked)
        return tick

    def show_reasons(self, reasons: Sequence[str]) -> None:
        if reasons:
            said = (paragraph(text, "muted") for text in reasons)
            add(self._body, Label(tr("What the panel said"), "caption"), *said)

    @cached_property
    def editors(self) -> "tuple[SpelledEditor, SpelledEditor]":
        """The new wording and the reason. Made on first use, as most rows never show them."""
        wording = SpelledEditor(tr("New wording of {n}", n=self._number))
        reason = SpelledEditor(tr("Reason for {n}", n=self._number))
        wording.edited.connect(lambda: self.reworded.emit(wording.text()))
        reason.edited.connect(lambda: self.reasoned.emit(reason.text()))
        for editor in (wording, reason):
            editor.hide()
            editor.submitted.connect(self.submitted)
            self._body.addWidget(editor)
        return wording, reason

    def tab_stops(self) -> list[QWidget]:
        return list(self.editors) if "editors" in vars(self) else []

    def show_wording(self, wording: Wording, idea: Idea) -> None:
        mark, candidate = wording.mark, wording.candidate
        self.note.say(*_note(wording, idea))
        advice = _advice(mark.reword or candidate.text, candidate.is_reward)
        self._advice.setText(tr(advice[0].value) if advice else "")
        self._advice.setVisible(bool(advice))
        self._show_remarks(wording, idea)
        said = stance_names()[mark.stance] if mark.stance else tr("No vote yet")
        state = tr("Same idea?") if idea.is_suggested else said
        parts = (
            candidate.text,
            points_label(idea.points),
            state,
            self.note.text(),
            self._advice.text(),
        )
        self.setAccessibleDescription("\n".join(filter(None, parts)))

    def _show_remarks(self, wording: Wording, idea: Idea) -> None:
        mark = wording.mark
        rewording, rejected = mark.reword is not None, mark.stance == "reject"
        wants_reason = rejected or rewording or bool(mark.reason)
        if idea.stance == "reject" and not wording.is_refused:
            # The idea has one reason, under the last of its wordings.
            wants_reason = wording == idea.voted_on[-1]
        if wants_reason or rewording or self.tab_stops():
            text, reason = self.editors
            text.set_text(mark.reword or "")
            text.setVisible(rewording)
            reason.set_text(mark.reason)
            needed = tr("Why not? The panel may read this, without your name.")
            reason.setPlaceholderText(needed if rejected else tr("Why change it? (optional)"))
            reason.setVisible(wants_reason or reason.hasFocus())


_advice = lru_cache(maxsize=256)(advise)


def _note(wording: Wording, idea: Idea) -> tuple[str, Tone]:
    stance = wording.mark.stance
    if wording.is_refused:
        return tr("Refused"), "bad"
    if stance and idea.stance and stance != idea.stance:
        return stance_names()[stance], STANCE_TONES[stance]
    if len(idea.voted_on) > 1 and not idea.is_suggested and wording == idea.best:
        return tr("Best wording"), "accent"
    return (tr("Yours") if wording.is_own else ""), "neutral"
