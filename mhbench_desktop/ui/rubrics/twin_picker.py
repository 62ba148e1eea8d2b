"""Choosing the wordings that say the same, right under the one that they are compared with."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from mhbench_desktop.ui.answering.keys import KeyMap
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets.controls import Button
from mhbench_desktop.ui.widgets.labels import displayed, paragraph
from mhbench_desktop.ui.widgets.layout import Grow, column, row

_HEIGHT = 176
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class TwinPicker(QWidget):
    """Type a number, or move and tick."""

    finished = Signal(list)
    """With those chosen, or none."""

    def __init__(self, voting: Voting, id: str) -> None:
        super().__init__()
        self._voting, self._ids, self._typed = voting, voting.joinable(id), ""
        self._prompt = paragraph(role="caption")
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName(tr("Candidates that may say the same"))
        self.list.setFixedHeight(_HEIGHT)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        for each in self._ids:
            text = " ".join(voting.candidates[each].text.split())
            item = QListWidgetItem(f"{voting.numbers[each]}   {displayed(text)}", self.list)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setCheckState(_UNTICKED)
        self.list.setCurrentRow(0)
        self.list.itemClicked.connect(self._tick)
        self.list.installEventFilter(self)
        self.setFocusProxy(self.list)
        buttons = (
            Button(tr("Same idea"), self._confirm, "primary"),
            Button(tr("Cancel"), self._cancel),
        )
        for button in buttons:
            set_look(button, compact=True)
        self.setLayout(column(self.list, row(*buttons, Grow(self._prompt), gap=6), gap=4))
        self._keys = KeyMap(self)
        self._keys.add("Return", "", self._confirm)
        self._keys.add("Esc", "", self._cancel)
        self._keys.add("Space", "", self._tick)
        self._keys.add("Backspace", "", lambda: self._type(self._typed[:-1]))
        for digit in "0123456789":
            self._keys.add(digit, "", partial(self._type_digit, digit))
        self._type("")

    def _type_digit(self, digit: str) -> None:
        """After a number that is not there, typing starts afresh."""
        begun = any(str(self._voting.numbers[id]).startswith(self._typed) for id in self._ids)
        self._type((self._typed if begun else "") + digit)

    def _type(self, typed: str) -> None:
        self._typed, numbers = typed, [str(self._voting.numbers[id]) for id in self._ids]
        if typed:
            self.list.setCurrentRow(numbers.index(typed) if typed in numbers else -1)
        is_unknown = bool(typed) and typed not in numbers
        usual = tr("Which says the same? Type its number and press Enter. Space ticks several.")
        self._prompt.setText(
            tr("Number {n} is not in this list.", n=typed) if is_unknown else usual
        )
        self._prompt.set_tone("warning" if is_unknown else "neutral")

    def _ticked(self) -> list[str]:
        return [id for at, id in enumerate(self._ids) if self.list.item(at).checkState() == _TICKED]

    def _tick(self) -> None:
        if (at := self.list.currentRow()) < 0:
            return
        ticked, brings_earlier = self._ticked(), self._voting.brings_earlier
        for other in filter(brings_earlier, ticked if brings_earlier(self._ids[at]) else ()):
            self.list.item(self._ids.index(other)).setCheckState(_UNTICKED)
        self.list.item(at).setCheckState(_UNTICKED if self._ids[at] in ticked else _TICKED)
        self._type("")

    def _confirm(self) -> None:
        at = self.list.currentRow()
        if self._typed and at < 0:
            return
        if at >= 0 and (self._typed or not self._ticked()) and self._ids[at] not in self._ticked():
            self._tick()
        self.finished.emit(self._ticked())

    def _cancel(self) -> None:
        self.finished.emit([])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        if event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._type("")
        if self._keys.take(event):
            return True
        # Whoever types "S, A, Enter" out of habit has not chosen the first in the list.
        if is_letter := event.text().isalpha():
            self._cancel()
        return is_letter

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the list has no use for must not vote on the card behind it."""
