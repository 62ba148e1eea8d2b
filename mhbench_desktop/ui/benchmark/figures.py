"""The Results screen's tabs. Each is a chart above its table, and a click on either leads on."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from mhbench_desktop.domain.leaderboard import DIMENSIONS, ModelScore
from mhbench_desktop.domain.tables import Table
from mhbench_desktop.reports import scores as figures
from mhbench_desktop.reports.charts import Chart, Heatmap
from mhbench_desktop.ui.benchmark.chart_view import NOWHERE, ChartView
from mhbench_desktop.ui.benchmark.explorer import AXIS, Selection
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Choice,
    Label,
    TableView,
    boxed,
    column,
    row,
    scrolling,
)


class FigureTab(QWidget):
    chosen = Signal(object)

    def __init__(self, name: str, choice: Choice[str] | None = None) -> None:
        super().__init__()
        self.scores: Sequence[ModelScore] = ()
        self._chart_rows: Sequence[Selection] = ()
        self._chart_columns: Sequence[Selection] = ()
        self._chart = ChartView()
        self._table = TableView(name, search=False, fit=True)
        self._chart.clicked.connect(self._follow_click)
        self._table.activated.connect(lambda key: self.chosen.emit(key[1]))
        head = row(Label(choice.accessibleName(), "muted"), choice, STRETCH) if choice else None
        content = column(head, self._chart, self._table, STRETCH, gap=12)
        self.setLayout(column(8, scrolling(content)))
        if choice:
            choice.chosen.connect(self.draw)

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        """One grader's, best first."""
        self.scores = scores
        self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def _show_table(self, table: Table, rows: Sequence[Selection]) -> None:
        self._table.set_table(table, list(enumerate(rows)))

    def _show_chart(self, chart: Chart, rows: Sequence[Selection]) -> None:
        self._chart_rows, self._chart_columns = rows, ()
        self._chart.show_chart(chart if rows else None)

    def _show_comparison(self, chart: Chart, dimension: str, groups: Sequence[str]) -> None:
        """A heatmap's rows are models; any other's are groups, opened on the best model."""
        parts = [_selection(self.scores[0], dimension, group) for group in groups]
        if isinstance(chart, Heatmap):
            self._show_chart(chart, [_selection(each) for each in self.scores])
            self._chart_columns = parts
        else:
            self._show_chart(chart, parts)

    def _follow_click(self, at_row: int, at_column: int) -> None:
        chosen = self._chart_rows[at_row]
        if at_column != NOWHERE:
            chosen = replace(self._chart_columns[at_column], model=chosen.model)
        self.chosen.emit(chosen)


class LeaderboardTab(FigureTab):
    def __init__(self) -> None:
        super().__init__(tr("Leaderboard"))

    def draw(self) -> None:
        rows = [_selection(each) for each in self.scores]
        self._show_chart(figures.leaderboard_chart(self.scores), rows)
        self._show_table(figures.leaderboard_table(self.scores), rows)


class BreakdownTab(FigureTab):
    def __init__(self) -> None:
        options = [(each, tr(figures.DIMENSION_NAMES[each])) for each in DIMENSIONS]
        dimension = Choice(tr("Break down by"), options)
        super().__init__(tr("Breakdown"), dimension)
        self._dimension = dimension

    def draw(self) -> None:
        by, scores = self._dimension.value(), self.scores
        self._show_comparison(figures.breakdown_chart(scores, by), by, figures.groups(scores, by))
        rows = [_selection(each, by, group) for each, group in figures.breakdown_cells(scores, by)]
        self._show_table(figures.breakdown_table(scores, by), rows)


class AxisTab(FigureTab):
    def __init__(self) -> None:
        super().__init__(tr("Axes"))

    def draw(self) -> None:
        self._show_comparison(figures.axis_chart(self.scores), AXIS, figures.axes(self.scores))
        rows = [_selection(each, AXIS, axis) for each, axis in figures.axis_cells(self.scores)]
        self._show_table(figures.axis_table(self.scores), rows)


class DifferenceTab(FigureTab):
    def __init__(self) -> None:
        baseline = Choice[str](tr("Compare with"))
        super().__init__(tr("Differences"), baseline)
        self._baseline = baseline

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        self._baseline.set_options([(each.model, each.model) for each in scores])
        super().show_scores(scores)

    def draw(self) -> None:
        baseline = next(each for each in self.scores if each.model == self._baseline.value())
        others = [each for each in self.scores if each is not baseline]
        rows = [_selection(each) for each in others]
        self._show_chart(figures.difference_chart(self.scores, baseline), rows)
        self._show_table(figures.difference_table((each, baseline) for each in others), rows)


class FigureTabs(QTabWidget):
    """Builds and fills only the tab in front: all four at once would stall the window."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._kinds = (LeaderboardTab, BreakdownTab, AxisTab, DifferenceTab)
        self._pages = [column() for _ in self._kinds]
        self._built: dict[int, FigureTab] = {}
        self._scores: Sequence[ModelScore] = ()
        titles = tr("Leaderboard"), tr("Breakdowns"), tr("Axes"), tr("Differences")
        for page, title in zip(self._pages, titles, strict=True):
            self.addTab(boxed(page), title)
        self.currentChanged.connect(self._fill)

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        self._scores = scores
        self.setTabVisible(self._kinds.index(DifferenceTab), len(scores) > 1)
        self._fill(self.currentIndex())

    def _fill(self, at: int) -> None:
        if not self._scores:
            return
        if at not in self._built:
            self._built[at] = self._kinds[at]()
            self._built[at].chosen.connect(self.chosen)
            self._pages[at].addWidget(self._built[at])
        self._built[at].show_scores(self._scores)


def _selection(score: ModelScore, dimension: str = "", group: str = "") -> Selection:
    return Selection(score.model, score.grader, dimension, group)
