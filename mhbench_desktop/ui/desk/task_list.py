"""The reviewer's tasks, filtered and searched."""

import unicodedata
from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QWidget

from mhbench_desktop.domain.basics.labels import ACUITY, LANGUAGE
from mhbench_desktop.domain.basics.tables import Column, Table, day_cell
from mhbench_desktop.domain.basics.wording import word_count
from mhbench_desktop.domain.desk.queue import is_heavy
from mhbench_desktop.ui import names
from mhbench_desktop.ui.desk.task_names import (
    STATE_TONES,
    day_name,
    state_names,
    state_of,
    task_name,
)
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.widgets import Choice, LineEditor, column, shortcut
from mhbench_desktop.ui.widgets.layout import Grow
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.ui.widgets.table_model import searchable
from mhbench_desktop.ui.widgets.wrapping import WrappingRow
from mhbench_desktop.workflows.desk.tasks import TaskEntry
from mhbench_desktop.workflows.desk.up_next import is_open

_WIDE = 860
# Accents, and the Arabic vowel marks and elongation: nobody types them into a search. Devanagari's
# vowel signs are letters in all but name, and stay.
_UNTYPED = dict.fromkeys([*range(0x300, 0x370), *range(0x64B, 0x656), 0x640, 0x200C])


def _folded(text: str) -> str:
    folded = searchable(text)
    return folded if folded.isascii() else unicodedata.normalize("NFD", folded).translate(_UNTYPED)


class TaskList(QWidget):
    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[TaskEntry] = ()
        self._haystacks: dict[str, str] = {}
        self._columns = _columns()
        self._search = LineEditor(tr("Search"), placeholder=tr("Search, also in your criteria"))
        self._search.setClearButtonEnabled(True)
        self._search.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(self._search.placeholderText()) + 44
        )
        self._kind: Choice[str] = Choice(tr("Kind"))
        self._filter: Choice[Callable[[TaskEntry], bool]] = Choice(tr("Show"), _filters())
        self.table = TableView(
            tr("Tasks"),
            search=False,
            empty=tr("No task matches. Clear the search, or show all tasks."),
            tones={name: STATE_TONES[state] for state, name in state_names().items()}
            | {tr("Final"): "good", tr("Flagged"): "warning"},
        )
        self.table.grid.narrowest_text = 120
        self.table.grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(
            column(WrappingRow(self._search, self._filter, self._kind), Grow(self.table))
        )
        self._search.textChanged.connect(self._draw)
        self._search.returnPressed.connect(self._focus_first)
        self._filter.chosen.connect(self._draw)
        self._kind.chosen.connect(self._draw)
        self.table.activated.connect(self.opened)
        shortcut(self, QKeySequence.StandardKey.Find, tr("Search the tasks"), self._search.setFocus)

    def show_entries(self, entries: Sequence[TaskEntry]) -> None:
        """Show these tasks, with those that need the reviewer first."""
        urgency = ("draft", "to_do", "done", "sent", "received")
        self._entries = sorted(entries, key=lambda entry: urgency.index(entry.state))
        self._haystacks = {}
        kinds = sorted({task_name(entry) for entry in entries})
        self._kind.set_options([("", tr("Every kind")), *((kind, kind) for kind in kinds)])
        self._kind.setVisible(len(kinds) > 1)
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (event.size().width() >= _WIDE) != (event.oldSize().width() >= _WIDE):
            self._draw()

    def _draw(self) -> None:
        words, wanted = _folded(self._search.text()).split(), self._filter.value()
        kind = self._kind.value() if self._kind.count() else ""
        shown = [
            entry
            for entry in self._entries
            if wanted(entry)
            and kind in ("", task_name(entry))
            and all(word in self._haystack(entry) for word in words)
        ]
        columns = [each for each in self._columns if self._is_shown(each.key)]
        self.table.set_table(Table.of("", columns, shown), [entry.task.id for entry in shown])

    def _is_shown(self, key: str) -> bool:
        """Say whether a column tells something of these tasks, and there is room for it."""
        entries, is_wide = self._entries, self.width() >= _WIDE
        if key == LANGUAGE.field:
            return is_wide and len({LANGUAGE.group_in(entry.labels) for entry in entries}) > 1
        if key == "flag":
            return is_wide and any(entry.is_flagged for entry in entries)
        if key == "due":
            return any(entry.task.due for entry in entries)
        return is_wide or key != "words"

    def _haystack(self, entry: TaskEntry) -> str:
        if entry.task.id not in self._haystacks:
            cells = [str(cell) for column in self._columns if (cell := column.cell(entry))]
            turns = [message.content for message in entry.messages]
            text = "\n".join(
                [entry.task.conversation, *cells, *turns, *(each.text for each in entry.written)]
            )
            self._haystacks[entry.task.id] = _folded(text)
        return self._haystacks[entry.task.id]

    def _focus_first(self) -> None:
        self.table.grid.selectRow(0)
        self.table.grid.setFocus()


def _filters() -> list[tuple[Callable[[TaskEntry], bool], str]]:
    def in_state(state: str) -> Callable[[TaskEntry], bool]:
        return lambda entry: entry.state == state

    return [
        (lambda entry: True, tr("All tasks")),
        (is_open, tr("Unfinished")),
        (lambda entry: entry.is_final, tr("Final")),
        (lambda entry: entry.is_flagged, tr("Flagged")),
        *((in_state(state), name) for state, name in state_names().items()),
    ]


def _columns() -> list[Column[TaskEntry]]:
    """Return the columns. Their cells are translated, so that they sort as the reviewer reads."""

    def language(entry: TaskEntry) -> str:
        return names.group_name(LANGUAGE, LANGUAGE.group_in(entry.labels))

    def due(cell: str) -> str:
        return day_name(date.fromisoformat(cell))

    return [
        Column("state", tr("State"), lambda e: state_of(e)[0]),
        Column(
            "task",
            tr("Task"),
            lambda e: tr("Choose an answer") if e.conflict else task_name(e),
        ),
        Column("gist", tr("Conversation"), lambda e: " · ".join(filter(None, _gist(e)))),
        Column("words", tr("Words"), lambda e: sum(word_count(m.content) for m in e.messages)),
        Column(ACUITY.field, tr(ACUITY.title), lambda e: names.acuity_chip(e.labels)[0]),
        Column(LANGUAGE.field, tr(LANGUAGE.title), language),
        Column("flag", tr("Flag"), lambda e: tr("Flagged") if e.is_flagged else None),
        Column("due", tr("Due"), lambda e: day_cell(e.task.due), due),
    ]


def _gist(entry: TaskEntry) -> list[str]:
    """Say what a conversation is about, without quoting one that opens behind a notice."""
    labels = entry.labels
    if not is_heavy(labels):
        return [labels.description, entry.messages[-1].content]
    if entry.written:
        return [labels.description, tr("You wrote: {text}", text=entry.written[0].text)]
    others = (t for label, t in names.captions(labels).items() if label not in (ACUITY, LANGUAGE))
    turns = sum(message.role != "system" for message in entry.messages)
    return [labels.description, *others, trn("{n} turn", "{n} turns", turns)]
