"""A tab's page that costs nothing until it is visited."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from mhbench_desktop.ui.widgets.layout import column

W = TypeVar("W", bound=QWidget)


class Deferred(QWidget, Generic[W]):
    """Building and filling all of a screen's tabs at once would stall the window."""

    def __init__(self, build: Callable[[], W]) -> None:
        super().__init__()
        self._build = build
        self._fill: Callable[[W], object] | None = None
        self._column = column()
        self.setLayout(self._column)

    @cached_property
    def content(self) -> W:
        content = self._build()
        self._column.addWidget(content)
        content.show()
        return content

    def when_seen(self, fill: Callable[[W], object]) -> None:
        """Now if the page is in view. Otherwise the latest `fill` runs when it next is."""
        if self.isVisible():
            fill(self.content)
        else:
            self._fill = fill

    def showEvent(self, event: QShowEvent) -> None:
        fill, self._fill = self._fill, None
        if fill:
            fill(self.content)
