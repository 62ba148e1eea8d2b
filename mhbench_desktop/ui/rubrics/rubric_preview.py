"""A last look before Mark done: the rubric that the voter's own votes would give."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.ui.answering.points_box import points_tone
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets.controls import Button
from mhbench_desktop.ui.widgets.labels import Label, paragraph
from mhbench_desktop.ui.widgets.layout import STRETCH, Grow, Item, column, replace, row, scrolling
from mhbench_desktop.ui.widgets.surfaces import Card
from mhbench_desktop.workflows.setup.importing import preview


class RubricPreview(QWidget):
    joined = Signal(str, str)

    def __init__(self, pane: QWidget) -> None:
        super().__init__(pane)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Your rubric"))
        self._cards = column()
        self._area = scrolling(column(self._cards, STRETCH))
        self.setLayout(column(self._area))

    def show_rubric(self, voting: Voting, additions: Sequence[Criterion]) -> str:
        """Returns a sentence that sums it up."""
        kept, twins = preview(voting.task, voting.votes())
        lines: list[Item] = [_line(each) for each in kept.values()]
        added = (
            Card(*map(_line, additions), title=tr("Your additions"), margin=11)
            if additions
            else None
        )
        rubric = Card(*lines or [paragraph(tr("You have accepted nothing."), "muted")], margin=11)
        replace(self._cards, *(self._twins(kept, pair) for pair in twins), rubric, added)
        rewards = sum(each.is_reward for each in kept.values())
        summary = tr(
            "Rewards: {rewards}. Penalties: {penalties}.",
            rewards=rewards,
            penalties=len(kept) - rewards,
        )
        self.setAccessibleDescription("\n".join([summary, *(each.text for each in kept.values())]))
        return summary

    def _twins(self, kept: Mapping[str, Criterion], pair: tuple[str, str]) -> Card:
        join = Button(tr("Same idea"), partial(self.joined.emit, *pair))
        set_look(join, compact=True)
        question = paragraph(tr("If these say the same, the rubric counts it twice."), "strong")
        card = Card(row(Grow(question), join), *(_line(kept[id]) for id in pair), gap=4, margin=11)
        set_look(card, role="notice", tinted=True, tone="warning")
        return card

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._area.keyPressEvent(event)
        else:
            event.ignore()


def _line(criterion: Criterion) -> QHBoxLayout:
    points = Label(
        f"{criterion.points:+}".replace("-", "−"), "strong", tone=points_tone(criterion.points)
    )
    points.setFixedWidth(34)
    return row(column(points, STRETCH), Grow(paragraph(criterion.text)), gap=4)
