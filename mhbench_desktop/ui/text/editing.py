"""Direction and number order in a document that is being typed in.

Qt draws only what a document holds, so the isolates around numbers are in it. They are kept out of
what is saved and copied, and the caret passes over them.
"""

import re
from collections.abc import Callable, Iterator

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeyEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from mhbench_desktop.ui.text.direction import (
    END_ISOLATE,
    ISOLATE,
    has_right_to_left,
    has_words,
    is_right_to_left,
    isolate_numbers,
    without_isolates,
)

_ISOLATES = re.compile(f"[{ISOLATE}{END_ISOLATE}]")
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right)


def qt_length(text: str) -> int:
    """Qt's positions count UTF-16 units, so an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def typed_text(document: QTextDocument) -> str:
    """Unlike `toPlainText`, this keeps non-breaking spaces."""
    return without_isolates(document.toRawText()).replace("\u2029", "\n")


def copied(selection: QTextCursor, data: QMimeData) -> QMimeData:
    """Refills Qt's own `data`: one made in Python can outlive it on the clipboard, and crash."""
    text = without_isolates(selection.selectedText())
    data.text()  # Qt fills in its formats on the first read, which must come before clearing.
    data.clear()
    # U+FDD0 and U+FDD1 are where Qt begins and ends the cells of a table.
    data.setText(re.sub("[\u2028\u2029]|[\ufdd0\ufdd1]+", "\n", text))
    return data


def arrange(document: QTextDocument) -> None:
    """Joins the person's last edit, so that one undo takes back both."""
    right_to_left = False
    for block in _blocks(document):
        text = without_isolates(block.text())
        right_to_left = is_right_to_left(text) if has_words(text) else right_to_left
        wanted = isolate_numbers(text) if right_to_left or has_right_to_left(text) else text
        if wanted != block.text():
            _place_isolates(block, wanted)
        if text and right_to_left != (block.textDirection() == Qt.LayoutDirection.RightToLeft):
            _turn(block, right_to_left)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _turn(block: QTextBlock, right_to_left: bool) -> None:
    style = block.blockFormat()
    ways = Qt.LayoutDirection
    style.setLayoutDirection(ways.RightToLeft if right_to_left else ways.LeftToRight)
    cursor = QTextCursor(block)
    cursor.joinPreviousEditBlock()
    cursor.setBlockFormat(style)
    cursor.endEditBlock()


def _place_isolates(block: QTextBlock, wanted: str) -> None:
    """One character at a time, so that the caret stays between the same two letters."""
    cursor, present = QTextCursor(block), block.text()
    cursor.joinPreviousEditBlock()
    for isolate in reversed(list(_ISOLATES.finditer(present))):
        cursor.setPosition(block.position() + qt_length(present[: isolate.start()]))
        cursor.deleteChar()
    for isolate in _ISOLATES.finditer(wanted):
        cursor.setPosition(block.position() + qt_length(wanted[: isolate.start()]))
        cursor.insertText(isolate[0])
    cursor.endEditBlock()


def press_past_isolates(
    editor: QTextEdit, event: QKeyEvent, press: Callable[[QKeyEvent], None]
) -> None:
    """No key press is spent on an invisible character."""
    cursor, document = editor.textCursor(), editor.document()
    start = cursor.position()
    if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) and not cursor.hasSelection():
        step, ahead = (-1, -1) if event.key() == Qt.Key.Key_Backspace else (1, 0)
        if _ISOLATES.match(document.characterAt(start + ahead)):
            cursor.setPosition(start + step)
            editor.setTextCursor(cursor)
    press(event)
    if event.key() in _ARROWS:
        end = editor.textCursor().position()
        if abs(end - start) == 1 and _ISOLATES.match(document.characterAt(min(start, end))):
            press(event)
