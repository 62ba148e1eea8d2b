"""A scrolling list that keeps the keyboard's place in view, with a line of help under it."""

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from mhbench_desktop.ui.answering.axis_box import AxisBox, axis_explanation
from mhbench_desktop.ui.answering.points_box import PointsBox
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.widgets import Grow, column, scrolling
from mhbench_desktop.ui.widgets.labels import paragraph
from mhbench_desktop.ui.widgets.surfaces import Card

_CONTEXT_PIXELS = 56
_LOWEST_WITH_HELP = 230


class FollowingList(QWidget):
    def __init__(self, content: QLayout, usual_help: str) -> None:
        super().__init__()
        content.setContentsMargins(0, 0, 2, 0)
        self._content, self._area = content, scrolling(content)
        self._usual_help = usual_help
        self._help = paragraph(usual_help, "caption")
        self.setLayout(column(Grow(self._area), self._help, gap=4))
        self._settle = QTimer(self, singleShot=True, interval=0)
        self._settle.timeout.connect(self._follow)
        self._area.verticalScrollBar().rangeChanged.connect(self.follow)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self.follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._help.setVisible(self.height() >= _LOWEST_WITH_HELP)

    def follow(self) -> None:
        """A moment later, when a row that was just added has its place."""
        self._settle.start()

    def advise(self, usual_help: str) -> None:
        self._usual_help = usual_help
        self._help.setText(usual_help)
        self.follow()

    def _follow(self) -> None:
        focus = QApplication.focusWidget()
        if focus is not None and self.isAncestorOf(focus):
            self._help.setText(self._help_on(focus))
            # Scrolling under a pressed button would move it away before the click lands.
            if not QApplication.mouseButtons():
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
                self._area.ensureWidgetVisible(_card_around(focus) or focus, 0, _CONTEXT_PIXELS)
                self._area.ensureWidgetVisible(focus, 0, 0)

    def _help_on(self, focus: QWidget) -> str:
        if isinstance(focus, PointsBox):
            return tr("Type a number from 1 (minor) to 10 (critical), after a minus for a penalty.")
        if isinstance(focus, AxisBox):
            axis = focus.choice()
            if focus.suggestion and not axis:
                return tr("Enter confirms this axis. For another, press Space or type its number.")
            unchosen = tr("Press Space for the axes and what they mean, or type an axis's number.")
            return axis_explanation(axis) if axis else unchosen
        return self._usual_help


def _card_around(widget: QWidget | None) -> QWidget | None:
    while widget and not isinstance(widget, Card):
        widget = widget.parentWidget()
    return widget
