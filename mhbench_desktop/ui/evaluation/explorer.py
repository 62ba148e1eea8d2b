"""The conversations or responses behind a figure, and then one of them in full."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import Signal

from mhbench_desktop.domain.basics.conversations import Example
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.evaluation.harm import severe_failures
from mhbench_desktop.domain.evaluation.leaderboard import Leaderboard, ModelScore
from mhbench_desktop.reports.responses import conversations_table, failures_table
from mhbench_desktop.reports.score_terms import scope_name
from mhbench_desktop.ui.evaluation.response_view import ResponseView
from mhbench_desktop.ui.evaluation.selection import Selection
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets import (
    Button,
    Choice,
    ElidedLabel,
    Grow,
    boxed,
    column,
    row,
    shortcut,
)
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.workflows.evaluation import scores

_Row = tuple[str, str]
"""A conversation, and the id of one of its responses if the row is about that."""


class Explorer(Screen):
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._selection = Selection("", None)
        self._board: Leaderboard | None = None
        self._examples: dict[str, Example] = {}
        self._open_row: _Row | None = None
        self._title = ElidedLabel(role="heading")
        self._models = Choice[str](tr("Model"))
        self._models.chosen.connect(self._switch_model)
        self._beside = Choice[str](tr("Beside"))
        self._beside.chosen.connect(self._show_responses)
        self._previous = Button(tr("Previous"), lambda: self._step(-1))
        self._next = Button(tr("Next"), lambda: self._step(1))
        self._table = TableView(tr("Conversations"), empty=tr("No responses here."))
        self._table.activated.connect(self._open)
        self._view = ResponseView(context)
        self._views = row(Grow(self._view), gap=16)
        self._detail = boxed(self._views)
        self._up = Button("", self._back, "quiet")
        head = row(
            self._up, Grow(self._title), self._models, self._beside, self._previous, self._next
        )
        layout = column(head, Grow(self._table), Grow(self._detail), gap=12)
        layout.setContentsMargins(24, 18, 24, 18)
        self.setLayout(layout)
        shortcut(self, "Alt+Left", tr("Back"), self._back)
        shortcut(self, "Alt+Down", tr("Next conversation"), self._next.click)
        shortcut(self, "Alt+Up", tr("Previous conversation"), self._previous.click)

    @cached_property
    def _other_view(self) -> ResponseView:
        view = ResponseView(self.context)
        self._views.addWidget(view, 1)
        return view

    def explore(self, board: Leaderboard, selection: Selection) -> None:
        self._board, self._selection = board, selection
        models = dict.fromkeys([*(each.model for each in board.scores), *board.ungraded])
        self._models.set_options([(each, each) for each in models])
        self._models.set_value(selection.model)
        others = [(each, tr("Beside {model}", model=each)) for each in models]
        self._beside.set_options([("", tr("Compare with…")), *others])
        self._beside.set_value("")
        self._table.search.clear()
        self._table.set_table(conversations_table([], {}))
        self._open(None)
        self._load()

    def _switch_model(self) -> None:
        """Show another model's responses, staying on the open conversation."""
        self._selection = replace(self._selection, model=self._models.value(), conversation="")
        self._show_responses()
        self._load()

    def _load(self) -> None:
        chosen, workspace, board = self._selection, self.context.workspace, self._board
        graded = board.of(chosen.grader) if board and chosen.grader else []
        score = next((each for each in graded if each.model == chosen.model), None)

        def read() -> dict[str, Example]:
            found = filter(chosen.holds, scores.answered(workspace, chosen.model))
            return {each.id: each for each in found if board and each.labels.is_in(board.where)}

        def show(examples: dict[str, Example]) -> None:
            self._examples |= examples
            self._table.set_table(*_listing(examples, score, chosen.severe))
            if chosen.conversation in examples:
                self._open((chosen.conversation, ""))

        self._examples = self._examples if self._open_row else {}
        self.read(read, show)

    def _open(self, at: _Row | None) -> None:
        self._open_row = at
        for widget in (self._detail, self._previous, self._next):
            widget.setVisible(bool(at))
        self._beside.setVisible(bool(at) and self._models.count() > 1)
        self._table.setVisible(not at)
        self._up.setText(
            tr("‹ Conversations") if at and not self._selection.conversation else tr("‹ Results")
        )
        scope = scope_name(self._board.where) if self._board else ""
        self._title.setText(
            at[0] if at else " · ".join(filter(None, (self._selection.title, scope)))
        )
        if at:
            self._table.select(at)
            self._show_responses()
        else:
            self._table.grid.setFocus()

    def _show_responses(self) -> None:
        if self._open_row is None:
            return
        example, response = self._examples[self._open_row[0]], self._open_row[1]
        chosen, other = self._selection, self._beside.value()
        self._view.show_responses(
            example, chosen.model, chosen.grader, response, narrow=bool(other)
        )
        if other:
            self._other_view.show_responses(example, other, chosen.grader, narrow=True)
        if self._views.count() > 1:
            self._other_view.setVisible(bool(other))

    def _step(self, by: int) -> None:
        model = self._table.model
        order = [model.keys[number] for number in model.shown]
        if self._open_row and order:
            at = order.index(self._open_row) + by if self._open_row in order else 0
            self._table.activated.emit(order[at % len(order)])

    def _back(self) -> None:
        if self._open_row and not self._selection.conversation:
            self._open(None)
        else:
            self.closed.emit()


def _listing(
    examples: Mapping[str, Example], score: ModelScore | None, severe: bool
) -> tuple[Table, list[_Row]]:
    if severe:
        judged = score.judged if score else []
        failures = severe_failures(each for each in judged if each.rubric.example.id in examples)
        keys = [(each.response.conversation, each.response.id) for each in failures]
        return failures_table(failures, examples), keys
    values = score.by_conversation if score else {}
    order = sorted(examples, key=lambda id: (id not in values, values.get(id)))
    return conversations_table([examples[id] for id in order], values), [(id, "") for id in order]
