"""A tab of the Results screen: a chart above tables, and a click on any of them leads on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.evaluation.leaderboard import ModelScore
from mhbench_desktop.reports.charts import Chart, Heatmap
from mhbench_desktop.reports.scores import with_method_note
from mhbench_desktop.ui.coordinating.chart_view import NOWHERE, ChartView
from mhbench_desktop.ui.evaluation.selection import Selection
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.publishing import exports
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets import STRETCH, Button, Choice, Label, column, row, scrolling
from mhbench_desktop.ui.widgets.layout import Item
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.workflows.publishing.figure_files import export_shown

_LONG_TABLE = 340


class ScoreTab(Screen):
    chosen = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scores: Sequence[ModelScore] = ()
        self._chart_rows: Sequence[Selection] = ()
        self._chart_columns: Sequence[Selection] = ()
        self._chart = ChartView(context)
        self._chart.clicked.connect(self._follow_click)
        self._chart.setParent(self)

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        """Show one grader's models, which come best first."""
        self.scores = scores
        self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def _lay_out(self, *items: Item) -> None:
        self.setLayout(column(8, scrolling(column(*items, STRETCH, gap=12))))

    def _choice(self, choice: Choice[str]) -> Item:
        choice.chosen.connect(self.draw)
        return row(Label(choice.accessibleName(), "muted"), choice, STRETCH)

    def _new_table(self, name: str, *, long: bool = False) -> TableView:
        """Make a table. A `long` one scrolls by itself, and has a button that saves it."""
        if long:
            save = Button(tr("Save table…"), lambda: self._save(view.model.table), "quiet")
            view: TableView = TableView(name, tools=[save])
            view.setMinimumHeight(_LONG_TABLE)
        else:
            view = TableView(name, search=False, fit=True)
        view.activated.connect(lambda key: self.chosen.emit(key[1]) if key[1] else None)
        return view

    def _fill(self, view: TableView, table: Table, rows: Sequence[Selection] = ()) -> None:
        keys = list(enumerate(rows or [None] * len(table.rows)))
        view.set_table(with_method_note(table, self.scores), keys)

    def _save(self, table: Table) -> None:
        exports.save_quoting(self, "table.xlsx", partial(export_shown, table=table), apart=True)

    def _show_chart(self, chart: Chart, rows: Sequence[Selection]) -> None:
        self._chart_rows, self._chart_columns = rows, ()
        self._chart.show_chart(chart if rows else None)

    def _show_comparison(self, chart: Chart, dimension: str, groups: Sequence[str]) -> None:
        """Show a chart by group. A click opens a heatmap's model, or else the best model."""
        parts = [Selection.of(self.scores[0], dimension, group) for group in groups]
        if isinstance(chart, Heatmap):
            self._show_chart(chart, [Selection.of(each) for each in self.scores])
            self._chart_columns = parts
        else:
            self._show_chart(chart, parts)

    def _follow_click(self, at_row: int, at_column: int) -> None:
        chosen = self._chart_rows[at_row]
        if at_column != NOWHERE:
            chosen = replace(self._chart_columns[at_column], model=chosen.model)
        self.chosen.emit(chosen)
