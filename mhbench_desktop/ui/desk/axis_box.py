"""A criterion's axis, chosen from a list that explains each one."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mhbench_desktop.domain.axes import GUIDES, AxisGuide, axis_guide
from mhbench_desktop.ui.desk.keyed_choice import KeyedChoice
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.theme import colours
from mhbench_desktop.ui.widgets import displayed

Index = QModelIndex | QPersistentModelIndex
_LIST_WIDTH = 770
_NUMBERED = 10


def translated_guide(axis: str) -> AxisGuide:
    guide = axis_guide(axis)
    if axis not in GUIDES:
        return guide
    return AxisGuide(tr(guide.name), tr(guide.definition), tr(guide.example))


def axis_label(axis: str) -> str:
    return translated_guide(axis).name


def axis_explanation(axis: str) -> str:
    guide = translated_guide(axis)
    if not guide.definition:
        return tr("This axis came with the study's own files.")
    return tr("{definition} Example: {example}", definition=guide.definition, example=guide.example)


class AxisBox(KeyedChoice[str]):
    """Type its number in the list, or the start of its name."""

    def __init__(self, axes: Sequence[str]) -> None:
        super().__init__(tr("Axis"), [(axis, axis_label(axis)) for axis in axes])
        self._axes = axes
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(_NUMBERED)

    def take_key(self, typed: str) -> bool:
        if not typed.isdecimal():
            return False
        for axis in self._axes[(int(typed) - 1) % _NUMBERED :][:1]:
            self.choose(axis)
        return True

    def showPopup(self) -> None:
        if not isinstance(self.itemDelegate(), _Explained):
            self.setItemDelegate(_Explained(self, self._axes))
        self.view().setMinimumWidth(min(_LIST_WIDTH, self.screen().availableSize().width()))
        super().showPopup()


class _Explained(QStyledItemDelegate):
    """The name and an example on one line, and the definition under them."""

    def __init__(self, box: AxisBox, axes: Sequence[str]) -> None:
        super().__init__(box)
        self._guides = [translated_guide(axis) for axis in axes]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        guide, ink = self._guides[index.row()], colours()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(ink.accent_soft))
        plain, bold = QFont(option.font), QFont(option.font)
        bold.setWeight(QFont.Weight.DemiBold)
        key = str((index.row() + 1) % _NUMBERED) if index.row() < _NUMBERED else ""
        example = guide.example and tr("Example: {example}", example=guide.example)
        line = option.fontMetrics.height()
        names = max(QFontMetrics(bold).horizontalAdvance(each.name) for each in self._guides)
        painter.save()
        for text, font, colour, left, top, right in (
            (key, plain, ink.muted, 10, 0, 0),
            (guide.name, bold, ink.text, 30, 0, 0),
            (example, plain, ink.muted, names + 44, 0, 8),
            (guide.definition, plain, ink.text, 30, line, 8),
        ):
            area = option.rect.adjusted(left, 4 + top, -right, 0)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            elide = Qt.TextElideMode.ElideRight
            shown = painter.fontMetrics().elidedText(displayed(text), elide, area.width())
            painter.drawText(QStyle.visualRect(option.direction, option.rect, area), 0, shown)
        painter.restore()
