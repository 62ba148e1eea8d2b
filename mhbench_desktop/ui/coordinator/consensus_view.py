"""What became of each candidate, with the votes behind it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from mhbench_desktop.domain.answers import Vote
from mhbench_desktop.domain.ballots import as_accepted
from mhbench_desktop.domain.consensus import Decision, Fate
from mhbench_desktop.domain.criteria import Criterion
from mhbench_desktop.domain.errors import translatable
from mhbench_desktop.domain.study import Study
from mhbench_desktop.ui.desk.axis_box import axis_label
from mhbench_desktop.ui.desk.points_box import points_label, points_tone
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Chip,
    ElidedLabel,
    Grow,
    Label,
    add,
    column,
    paragraph,
    replace,
    row,
    rule,
    scrolling,
)
from mhbench_desktop.ui.widgets.layout import Item

SendBack = Callable[[Sequence[Decision]], object]

_CARDS_AT_ONCE = 6
_WHY_DROPPED: dict[Fate, str] = {
    "rejected": translatable("Dropped, because it was rejected."),
    "too_few_accepts": translatable("Dropped, because too few accepted it."),
    "duplicate": translatable("Dropped as a duplicate of:"),
    "reworded": translatable("Replaced by a new wording:"),
}


class CardList(QWidget):
    """Adds a few cards at a time, so that a long ballot never holds the window up."""

    def __init__(self) -> None:
        super().__init__()
        self._cards = column()
        self._waiting: Iterator[QWidget] = iter(())
        self._area = scrolling(column(self._cards, STRETCH))
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._add_some)
        self.setLayout(column(self._area))

    def show_cards(self, cards: Iterator[QWidget]) -> None:
        self._waiting = cards
        replace(self._cards)
        if self.isVisible():
            self._add_some()

    def showEvent(self, event: object) -> None:
        self._add_some()

    def _add_some(self) -> None:
        if cards := list(islice(self._waiting, _CARDS_AT_ONCE)):
            add(self._cards, *cards)
            self._timer.start()


def criterion_card(criterion: Criterion, *details: Item, action: QWidget | None = None) -> Card:
    points = Chip(points_label(criterion.points), points_tone(criterion.points))
    axis = ElidedLabel(axis_label(criterion.axis) if criterion.axis else "", "caption")
    head = row(points, Grow(axis), action)
    return Card(head, paragraph(criterion.text), *details, gap=5, margin=11)


def decision_card(
    study: Study, decision: Decision, among: Sequence[Decision], send_back: SendBack
) -> Card:
    texts = {each.candidate.id: each.candidate.text for each in among}
    details: list[Item] = []
    if why := _WHY_DROPPED.get(decision.fate):
        details.append(Label(tr(why), "caption", tone="warning"))
    if decision.gave_way_to:
        details.append(paragraph(texts[decision.gave_way_to], "caption"))
    details += [rule(), paragraph(_tally(decision), "caption")]
    votes = sorted(decision.votes.items(), key=lambda pair: study.people[pair[0]].name)
    for voter, vote in votes:
        name = Label(study.people[voter].name, "caption")
        name.setMinimumWidth(96)
        said = column(*_said(decision, vote, texts), gap=0)
        details.append(row(column(name, STRETCH), Grow(said)))
    again = None
    if decision.fate != "pending":
        again = _small_button(tr("Send back…"), partial(send_back, [decision]))
    return criterion_card(decision.criterion or decision.candidate, *details, action=again)


def duplicates_card(pair: Sequence[Decision], send_back: SendBack) -> Card:
    again = _small_button(tr("Send both back…"), partial(send_back, pair))
    head = row(Label(tr("These two may say the same thing"), "strong"), STRETCH, again)
    card = Card(head, *(paragraph(each.candidate.text) for each in pair), gap=5, margin=11)
    set_look(card, role="notice", tinted=True, tone="warning")
    return card


def _small_button(text: str, action: Callable[[], object]) -> Button:
    button = Button(text, action, "quiet")
    set_look(button, compact=True)
    return button


def _tally(decision: Decision) -> str:
    votes = decision.votes.values()
    if not votes:
        return tr("No vote has come back yet.")
    parts = [tr("{accepts} of {voters} accepted", accepts=decision.accepts, voters=len(votes))]
    points = [as_accepted(decision.candidate, v)[0] for v in votes if v.stance == "accept"]
    if len(set(points)) > 1:
        parts.append(
            tr("points from {low} to {high}", low=_signed(min(points)), high=_signed(max(points)))
        )
    if decision.round > 1:
        parts.append(tr("on a follow-up ballot"))
    return " · ".join(parts)


def _said(decision: Decision, vote: Vote, texts: dict[str, str]) -> list[Label]:
    """Each remark has a label of its own, so that it keeps its own direction."""
    if vote.stance == "accept":
        points, axis = as_accepted(decision.candidate, vote)
        text = tr("Accepted at {points}", points=_signed(points))
        if axis and axis != (decision.criterion or decision.candidate).axis:
            text += f" · {axis_label(axis)}"
        said = [Label(text, "caption", tone="good", wrap=True)]
    elif vote.stance == "reject":
        said = [Label(tr("Rejected"), "caption", tone="bad")]
    else:
        said = [Label(tr("Neutral"), "caption")]
    remarks = [
        vote.reason,
        vote.reword and tr("Proposed: {text}", text=vote.reword),
        vote.same_as in texts and tr("Same as: {text}", text=texts[vote.same_as or ""]),
    ]
    return said + [paragraph(remark, "caption") for remark in remarks if remark]


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
