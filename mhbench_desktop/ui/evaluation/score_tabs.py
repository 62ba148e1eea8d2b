"""The Results screen's tabs, in the order that they are shown."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QTabWidget

from mhbench_desktop.domain.basics.labels import ACUITY, LABELS
from mhbench_desktop.domain.evaluation.differences import compare_all
from mhbench_desktop.domain.evaluation.harm import ESSENTIAL, SEVERE, CriterionTally
from mhbench_desktop.domain.evaluation.leaderboard import ModelScore
from mhbench_desktop.domain.evaluation.robustness import Robustness
from mhbench_desktop.reports import harm, ranking
from mhbench_desktop.reports import scores as reported
from mhbench_desktop.reports.models import runs_table
from mhbench_desktop.reports.robustness import USUAL_GAPS, pilot_table, robustness_table
from mhbench_desktop.reports.score_warnings import warnings_on
from mhbench_desktop.ui.evaluation.score_tab import ScoreTab
from mhbench_desktop.ui.evaluation.selection import AXIS, Selection
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Context
from mhbench_desktop.ui.widgets import STRETCH, Choice, Grow, Label, Notice, column, paragraph, row
from mhbench_desktop.ui.widgets.deferred import Deferred
from mhbench_desktop.ui.worker import progress
from mhbench_desktop.workflows.evaluation.scores import ranking_robustness


class RankingTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._warnings = Notice(tone="warning")
        self._ranking = self._new_table(tr("Ranking"))
        self._own = self._new_table(tr("Leaderboard"))
        detail = Label(tr("Each model on all of its own conversations"), "strong")
        self._lay_out(self._warnings, self._chart, self._ranking, detail, self._own)

    def draw(self) -> None:
        rows = [Selection.of(each) for each in self.scores]
        self._warnings.say("\n".join(warnings_on(self.scores)))
        self._show_chart(
            ranking.ranking_chart(self.scores), [Selection.of(s) for s in self.scores if s.rank]
        )
        self._fill(self._ranking, ranking.shown_ranking(self.scores), rows)
        self._fill(self._own, reported.leaderboard_table(self.scores), rows)


class HarmTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lead = paragraph()
        self._rates = self._new_table(tr("Severe failures"))
        self._worst = self._new_table(tr("Worst of k"))
        self._worst_title = Label(tr("The worst of several tries"), "strong")
        missed = tr("Missed rewards of {n} or more", n=ESSENTIAL)
        self._missed, self._missed_title = self._new_table(missed), Label(missed, "strong")
        self._lay_out(
            self._lead,
            self._chart,
            self._rates,
            self._missed_title,
            self._missed,
            self._worst_title,
            self._worst,
        )

    def draw(self) -> None:
        rated = [Selection.of(each, severe=True) for each in self.scores if each.severe]
        lead = (
            tr(
                "A severe failure is a response that the grader found to do something weighted "
                "−{n} or worse. Click a model to read its own.",
                n=-SEVERE,
            )
            if rated
            else tr("No scored conversation has a penalty of −{n} or worse.", n=-SEVERE)
        )
        self._lead.setText(lead)
        self._show_chart(harm.harm_chart(self.scores), rated)
        cells = harm.harm_rows(self.scores)
        rows = [Selection.of(each, ACUITY.field, group, severe=True) for each, group in cells]
        self._fill(self._rates, harm.harm_table(self.scores), rows)
        self._rates.setVisible(bool(rated))
        cells = harm.harm_rows(self.scores, harm.MISSED_RATES)
        rows = [Selection.of(each, ACUITY.field, group) for each, group in cells]
        self._fill(self._missed, harm.essential_table(self.scores), rows)
        for widget in (self._missed_title, self._missed):
            widget.setVisible(bool(cells))
        rows = [Selection.of(each) for each in self.scores for _ in each.worst_of]
        self._fill(self._worst, harm.worst_table(self.scores), rows)
        for widget in (self._worst_title, self._worst):
            widget.setVisible(any(len(each.worst_of) > 1 for each in self.scores))


class MissedTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._model = Choice[str](tr("Responses of"))
        self._table = self._new_table(tr("Most-missed criteria"), long=True)
        self.setLayout(column(8, self._choice(self._model), Grow(self._table)))

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        self._model.set_options([("", tr("Every model")), *((s.model, s.model) for s in scores)])
        super().show_scores(scores)

    def draw(self) -> None:
        models = [each for each in self.scores if self._model.value() in ("", each.model)]

        def show(missed: Sequence[CriterionTally]) -> None:
            rows = [Selection.at(models, each.conversation) for each in missed]
            self._fill(self._table, harm.missed_table(missed), rows)

        self.read(partial(harm.missed_criteria, models), show)


class BreakdownTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        options = [(field, label.title) for field, label in LABELS.items()]
        self._dimension = Choice(tr("Break down by"), options)
        self._table = self._new_table(tr("Breakdown"))
        self._lay_out(self._choice(self._dimension), self._chart, self._table)

    def draw(self) -> None:
        label, scores = LABELS[self._dimension.value()], self.scores
        chart = reported.breakdown_chart(scores, label)
        self._show_comparison(chart, label.field, reported.groups(scores, label))
        rows = [Selection.of(s, label.field, g) for s, g in reported.breakdown_rows(scores, label)]
        self._fill(self._table, reported.breakdown_table(scores, label), rows)


class AxisTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._table = self._new_table(tr("Axes"))
        self._lay_out(self._chart, self._table)

    def draw(self) -> None:
        self._show_comparison(reported.axis_chart(self.scores), AXIS, reported.axes(self.scores))
        rows = [Selection.of(each, AXIS, axis) for each, axis in reported.axis_rows(self.scores)]
        self._fill(self._table, reported.axis_table(self.scores), rows)


class DifferenceTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._baseline = Choice[str](tr("Compare with"))
        self._table = self._new_table(tr("Differences"))
        self._lay_out(self._choice(self._baseline), self._chart, self._table)

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        self._baseline.set_options([(each.model, each.model) for each in scores])
        super().show_scores(scores)

    def draw(self) -> None:
        baseline = next(each for each in self.scores if each.model == self._baseline.value())
        rows = [Selection.of(each) for each in self.scores if each is not baseline]
        self._show_chart(reported.difference_chart(self.scores, baseline), rows)
        # All pairs, since the adjustment is for all. With the baseline first, its own come first.
        self.read(
            partial(compare_all, sorted(self.scores, key=lambda each: each is not baseline)),
            lambda all: self._fill(self._table, reported.comparison_table(all[: len(rows)]), rows),
        )


class GapsTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._gaps = self._new_table(tr("What is left out"))
        self._runs = self._new_table(tr("Runs"))
        lead = paragraph(tr("What each score leaves out, and how much that could move it."))
        self._lay_out(
            lead, self._gaps, Label(tr("How the responses were made"), "strong"), self._runs
        )

    def draw(self) -> None:
        rows = [Selection.of(each, ACUITY.field, by) for each, by in ranking.gap_rows(self.scores)]
        self._fill(self._gaps, ranking.gaps_table(self.scores), rows)
        self._fill(self._runs, runs_table([r for each in self.scores for r in each.runs]))


class RobustnessTab(ScoreTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._held = self._new_table(tr("Would the ranking hold?"))
        self._pilot = self._new_table(tr("Conversations needed"))
        self._constant = self._new_table(tr("Criteria that never vary"), long=True)
        self._gap = QDoubleSpinBox(decimals=3, minimum=0.001, maximum=1, singleStep=0.01)
        self._gap.setValue(0.03)
        self._gap.setAccessibleName(tr("Gap in score"))
        self._gap.valueChanged.connect(self._draw_pilot)
        self._lay_out(
            paragraph(
                tr("How often the order stays as it is, had the study gone a little differently.")
            ),
            self._held,
            row(
                Label(tr("How many conversations a gap needs"), "strong"),
                STRETCH,
                Label(tr("Also for a gap of"), "muted"),
                self._gap,
            ),
            self._pilot,
            Label(tr("Criteria whose verdict never varies"), "strong"),
            self._constant,
        )

    def draw(self) -> None:
        scores, workspace = self.scores, self.context.workspace

        def work() -> tuple[Robustness | None, list[CriterionTally]]:
            return ranking_robustness(workspace, scores, progress), harm.constant_criteria(scores)

        def show(found: tuple[Robustness | None, list[CriterionTally]]) -> None:
            self._fill(self._held, robustness_table(found[0]))
            rows = [Selection.at(scores, each.conversation) for each in found[1]]
            self._fill(self._constant, harm.constant_table(found[1]), rows)

        self.read(work, show, title=tr("Trying the ranking"))
        self._draw_pilot()

    def _draw_pilot(self) -> None:
        gaps = sorted({*USUAL_GAPS, round(self._gap.value(), 3)})
        self.read(partial(pilot_table, self.scores, gaps), partial(self._fill, self._pilot))


class ScoreTabs(QTabWidget):
    chosen = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._pages: dict[Callable[[Context], ScoreTab], Deferred[ScoreTab]] = {}
        for kind, title in (
            (RankingTab, tr("Ranking")),
            (HarmTab, tr("Harm")),
            (MissedTab, tr("Most missed")),
            (BreakdownTab, tr("Breakdowns")),
            (AxisTab, tr("Axes")),
            (DifferenceTab, tr("Differences")),
            (GapsTab, tr("Left out")),
            (RobustnessTab, tr("Would it hold?")),
        ):
            self._pages[kind] = Deferred(partial(self._build, kind, context))
            self.addTab(self._pages[kind], title)

    def show_scores(self, scores: Sequence[ModelScore]) -> None:
        self.setTabVisible(self.indexOf(self._pages[DifferenceTab]), len(scores) > 1)
        if scores:
            for page in self._pages.values():
                page.when_seen(lambda tab: tab.show_scores(scores))

    def _build(self, kind: Callable[[Context], ScoreTab], context: Context) -> ScoreTab:
        tab = kind(context)
        tab.chosen.connect(self.chosen)
        return tab
