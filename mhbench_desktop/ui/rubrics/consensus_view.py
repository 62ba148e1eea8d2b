"""What became of each candidate, with the votes behind it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from mhbench_desktop.domain.basics.answers import Vote
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Fate
from mhbench_desktop.domain.rubrics.ballots import Decision, as_accepted
from mhbench_desktop.ui.answering.axis_box import axis_label
from mhbench_desktop.ui.answering.points_box import points_label, points_tone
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
    column,
    paragraph,
    replace,
    row,
    scrolling,
)
from mhbench_desktop.ui.widgets.layout import Item

SendBack = Callable[[Sequence[Decision]], object]

_CARDS_AT_ONCE = 4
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

    def showEvent(self, event: QShowEvent) -> None:
        self._add_some()

    def _add_some(self) -> None:
        for card in islice(self._waiting, _CARDS_AT_ONCE):
            self._cards.addWidget(card)
            card.show()
            self._timer.start()


def criterion_card(
    criterion: Criterion, *details: Item, aside: str = "", action: QWidget | None = None
) -> Card:
    points = Chip(points_label(criterion.points), points_tone(criterion.points))
    about = " · ".join(filter(None, [criterion.axis and axis_label(criterion.axis), aside]))
    head = row(points, Grow(ElidedLabel(about, "caption")), action)
    return Card(head, paragraph(criterion.text), *details, gap=5, margin=11)


def decision_card(
    study: Study, decision: Decision, among: Sequence[Decision], send_back: SendBack
) -> Card:
    texts = {each.candidate.id: each.candidate.text for each in among}
    votes = [
        (each.name, decision.votes[id]) for id, each in study.people.items() if id in decision.votes
    ]
    details: list[Item] = []
    if why := _WHY_DROPPED.get(decision.fate):
        details.append(Label(tr(why), "caption", tone="warning"))
    if decision.gave_way_to:
        details.append(paragraph(texts[decision.gave_way_to], "caption"))
    stances = [f"{name}: {_stance(decision, vote)}" for name, vote in votes]
    details.append(paragraph("  ·  ".join(stances) or tr("No vote has come back yet."), "caption"))
    remarks: dict[tuple[str, str], list[str]] = {}
    for name, vote in votes:
        for remark in _remarks(decision, vote, texts):
            remarks.setdefault(remark, []).append(name)
    for (lead, text), names in remarks.items():
        # A remark has a label of its own, so that it keeps its own direction.
        who = paragraph(tr(lead, names=", ".join(names)), "caption")
        details.append(
            row(14, Grow(column(who, paragraph(text, "muted") if text else None, gap=0)))
        )
    again = None
    if decision.fate != "pending":
        again = _small_button(tr("Send back…"), partial(send_back, [decision]))
    criterion = decision.criterion or decision.candidate
    return criterion_card(criterion, *details, aside=_spread(decision), action=again)


def duplicates_card(group: Sequence[Decision], send_back: SendBack) -> Card:
    again = _small_button(tr("Send these back…"), partial(send_back, group))
    head = row(Label(tr("These may say the same thing"), "strong"), STRETCH, again)
    card = Card(head, *(paragraph(each.candidate.text) for each in group), gap=5, margin=11)
    set_look(card, role="notice", tinted=True, tone="warning")
    return card


def _small_button(text: str, action: Callable[[], object]) -> Button:
    button = Button(text, action, "quiet")
    set_look(button, compact=True)
    return button


def _spread(decision: Decision) -> str:
    accepts = [vote for vote in decision.votes.values() if vote.stance == "accept"]
    points = sorted({as_accepted(decision.candidate, vote)[0] for vote in accepts})
    parts = [tr("follow-up")] if decision.round > 1 else []
    if len(points) > 1:
        parts.append(tr("spread {low} to {high}", low=_signed(points[0]), high=_signed(points[-1])))
    return " · ".join(parts)


def _stance(decision: Decision, vote: Vote) -> str:
    if vote.stance == "accept":
        return tr("accepts, {points}", points=_signed(as_accepted(decision.candidate, vote)[0]))
    return tr("rejects") if vote.stance == "reject" else tr("neutral")


def _remarks(decision: Decision, vote: Vote, texts: dict[str, str]) -> Iterator[tuple[str, str]]:
    if vote.reason:
        yield translatable("Reason given by {names}:"), vote.reason
    if vote.reword:
        yield translatable("Wording proposed by {names}:"), vote.reword
    if vote.same_as and vote.same_as == decision.gave_way_to:
        yield translatable("Marked as a duplicate by {names}."), ""
    elif vote.same_as and vote.same_as in texts:
        yield translatable("Marked by {names} as the same as:"), texts[vote.same_as]
    if vote.axis and vote.axis != (decision.criterion or decision.candidate).axis:
        yield translatable("Axis preferred by {names}:"), axis_label(vote.axis)


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
