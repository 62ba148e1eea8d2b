"""One size of reading text for the whole app."""

from functools import cache

from PySide6.QtCore import QObject, Signal

USUAL_SIZE = 15
_SMALLEST, _LARGEST = 11, 32


class Zoom(QObject):
    changed = Signal()
    size = USUAL_SIZE

    def set(self, size: int) -> None:
        self.size = min(max(size, _SMALLEST), _LARGEST)
        self.changed.emit()

    def step(self, steps: int) -> None:
        self.set(self.size + steps)


@cache
def zoom() -> Zoom:
    return Zoom()
