"""Agreement and corrected scores as tables and charts, for the window, terminal and report."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from mhbench_desktop.domain.basics.agreement import Agreement
from mhbench_desktop.domain.basics.axes import axis_name
from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.basics.labels import LABEL_NAMES, UNKNOWN
from mhbench_desktop.domain.basics.languages import language_name
from mhbench_desktop.domain.basics.tables import Cell, Table
from mhbench_desktop.domain.checks.draw_preview import Draw
from mhbench_desktop.domain.checks.findings import Cause, Measures, State
from mhbench_desktop.domain.checks.measures import Dimension, JudgeAgreement
from mhbench_desktop.reports.agreement_summary import next_step, summary
from mhbench_desktop.reports.ballot_agreement import ballots_section
from mhbench_desktop.reports.charts import DotChart, Series
from mhbench_desktop.reports.figures import figure_text, gaps
from mhbench_desktop.reports.grader_comparison import comparison_section
from mhbench_desktop.reports.sections import Section

_DIMENSIONS: dict[Dimension, tuple[str, str]] = {
    "axis": (translatable("Axis"), translatable("Agreement by axis")),
    "sign": (translatable("Sign"), translatable("Agreement on rewards and penalties")),
    "acuity": (translatable("Acuity"), translatable("Agreement by acuity")),
    "language": (translatable("Language"), translatable("Agreement by language")),
}
_GROUPS = {
    "reward": translatable("Reward"),
    "penalty": translatable("Penalty"),
    **LABEL_NAMES,
    UNKNOWN: translatable("Unknown"),
}


class AgreementPages:
    def __init__(
        self, measures: Measures, names: Mapping[str, str], tr: Callable[..., str] = str.format
    ) -> None:
        self.measures = measures
        self.names = names
        self.tr = tr

    def all(self, *, with_next_step: bool = True) -> list[Section]:
        checks = (self.graders, self.comparisons, self.scores, self.breakdowns)
        built = (build() for build in checks if self.measures.returns.drawn)
        found = [each for each in built if each.tables or each.figures]
        if found:
            step = [f"Next: {next_step(self.measures).sentence}"] * with_next_step
            said = [*summary(self.measures), *step, *found[0].paragraphs, *self.cautions()]
            found[0] = replace(found[0], paragraphs=said)
        return [*found, self.ballots()] if self.measures.ballots.stances_raw.n else found

    def cautions(self) -> list[str]:
        found = self.measures
        partial = [
            self.tr(
                "{grader} has no verdict on {lacking:,} of the {pairs:,} checked pairs. Its own "
                "figures leave those out, so compare it only on the pairs that graders share.",
                grader=found.labels[grader],
                lacking=found.pairs - judge.overall.n,
                pairs=found.pairs,
            )
            for grader, judge in found.graders.items()
            if judge.overall.n < found.pairs
        ]
        return [*partial, *(self.tr(each.template, n=each.n) for each in found.cautions)]

    def comparisons(self) -> Section:
        return comparison_section(self.measures)

    def graders(self) -> Section:
        tr, returns = self.tr, self.measures.returns
        overall = {name: judge.overall for name, judge in self._judges()}
        lead = tr(
            "Random checks that are back: {checked} of {drawn} responses, from {checkers} "
            "clinicians. They gave {verdicts} verdicts, of which {cant_tell} ({rate:.1%}) were "
            "“can't tell” and are left out. Only blind, first-assigned verdicts count here, so "
            "escalations and open checks cannot move these figures.",
            **vars(returns),
            rate=returns.cant_tell / max(returns.verdicts, 1),
        )
        lead += tr(" Seeds: {seeds}.", seeds=", ".join(map(str, self.measures.seeds)) or "–")
        note = tr(
            "n counts pairs of verdicts on one criterion of one response. Clinicians against each "
            "other is a reference: both err, so a good grader beats it. Brackets hold 95% "
            "intervals, from resampling conversations."
        )
        title = tr("Graders against clinicians")
        tables = [self._table(title, tr("Judge"), overall, note), self._confusion(overall)]
        if each := self.measures.each_clinician:
            by_name = dict(sorted((self.names[person], found) for person, found in each.items()))
            tables.append(
                self._table(tr("Each clinician against the others"), tr("Clinician"), by_name)
            )
        return Section(title, [lead], tables, self._chart(overall))

    def breakdowns(self) -> Section:
        tr, tables = self.tr, []
        for dimension, (column, title) in _DIMENSIONS.items():
            rows = [
                (self._group(dimension, group), name, found)
                for name, judge in self._judges()
                for group, found in judge.breakdowns[dimension].items()
            ]
            rows.sort(key=lambda row: row[0])
            figures = [found for _, _, found in rows]
            tables.append(
                Table(
                    tr(title),
                    [tr(column), tr("Judge"), *self._agreement_columns()],
                    [[group, name, *self._agreement_cells(found)] for group, name, found in rows],
                    gaps(*(f for each in figures for f in _figures(each))),
                )
            )
        lead = tr("The same figures for parts of the random draw. Small groups say little: mind n.")
        charted = list(zip(map(self._breakdown_chart, _DIMENSIONS), tables, strict=True))
        return Section(tr("Where graders and clinicians agree"), [lead], tables, figures=charted)

    def _breakdown_chart(self, dimension: Dimension) -> DotChart:
        """Of raw agreement, which a small group has too."""
        judges = {name: judge.breakdowns[dimension] for name, judge in self._judges()}
        sizes = {
            g: max(each[g].n for each in judges.values() if g in each)
            for found in judges.values()
            for g in found
        }
        groups = sorted(sizes, key=lambda group: self._group(dimension, group))
        series = []
        for name, found in judges.items():
            figures = [found[g].raw if g in found else Figure(None, 0) for g in groups]
            series.append(Series(name, [f.value for f in figures], [f.interval for f in figures]))
        rows = [f"{self._group(dimension, group)} (n = {sizes[group]:,})" for group in groups]
        title = self.tr(_DIMENSIONS[dimension][1])
        return DotChart(title, rows, series, self.tr("Share of verdicts that agree"), (0.5, 1))

    def scores(self) -> Section:
        tr = self.tr
        lead = tr(
            "A corrected score estimates what one eligible clinician would give on average: the "
            "grader's score plus the mean clinician-minus-grader difference on the random draw, "
            "weighted by chance of selection. Its 95% interval covers the choice of conversations "
            "and the choice of checks. These scores are always by the MentalHealthBench method, "
            "over all conversations. Models are listed by name. Do not rank them by these scores."
        )
        omitted = tr(
            "Responses left out because “can't tell” took all their positive points: {n}.",
            n=self.measures.returns.omitted,
        )
        tables = [self._corrected(), self._pooled_bias(), self._outlook()]
        return Section(tr("Corrected scores"), [lead, omitted], tables)

    def ballots(self) -> Section:
        return ballots_section(self.measures.ballots, self.tr)

    def _judges(self) -> Iterator[tuple[str, JudgeAgreement]]:
        for grader, judge in self.measures.graders.items():
            yield self.measures.labels[grader], judge
        yield self.tr("Clinicians (reference)"), self.measures.clinicians

    def _group(self, dimension: Dimension, group: str) -> str:
        if group == UNKNOWN or dimension in ("sign", "acuity"):
            return self.tr(_GROUPS[group])
        return axis_name(group) if dimension == "axis" else language_name(group)

    def _table(
        self, title: str, column: str, rows: Mapping[str, Agreement], note: str = ""
    ) -> Table:
        return Table(
            title,
            [column, *self._agreement_columns()],
            [[name, *self._agreement_cells(found)] for name, found in rows.items()],
            gaps(*(f for each in rows.values() for f in _figures(each)), note=note),
        )

    def _agreement_columns(self) -> list[str]:
        tr = self.tr
        return ["n", tr("Macro-F1"), tr("Cohen's kappa"), tr("Raw agreement"), tr("Alpha")]

    def _agreement_cells(self, found: Agreement) -> list[Cell]:
        return [found.n, *map(figure_text, _figures(found))]

    def _confusion(self, judges: Mapping[str, Agreement]) -> Table:
        tr = self.tr
        columns = [tr("Judge"), "n", tr("Both say met"), tr("Only the judge says met")]
        return Table(
            tr("Confusion table"),
            [*columns, tr("Only the clinician says met"), tr("Both say not met")],
            [[name, found.n, *found.confusion] for name, found in judges.items()],
            tr("Between two clinicians, which of them stands as the judge is arbitrary."),
        )

    def _chart(self, judges: Mapping[str, Agreement]) -> list[DotChart]:
        figures = [found.macro_f1 for found in judges.values()]
        if all(figure.value is None for figure in figures):
            return []
        name = self.tr("Macro-F1")
        series = Series(name, [f.value for f in figures], [f.interval for f in figures])
        title = self.tr("Macro-F1 against clinicians")
        return [DotChart(title, list(judges), [series], name, (0.5, 1))]

    def _corrected(self) -> Table:
        tr, labels = self.tr, self.measures.labels
        columns = [tr("Model"), tr("Grader"), tr("Grader's score"), tr("Conversations")]
        columns += [tr("Corrected score"), tr("Checks"), tr("Settled (leans to the grader)")]
        rows: list[list[Cell]] = [
            [
                *(each.model, labels[each.grader], figure_text(each.auto, ".3f"), each.auto.n),
                *(figure_text(each.corrected, ".3f"), each.corrected.n),
                figure_text(each.settled, ".3f") + f", n = {each.settled.n}"
                if each.settled.value is not None
                else tr("undefined"),
            ]
            for each in self.measures.corrections
        ]
        note = tr(
            "The estimate from settled verdicts leans towards the grader, because a clinician is "
            "second-guessed only after differing from it."
        )
        figures = (f for each in self.measures.corrections for f in (each.corrected, each.settled))
        return Table(tr("Scores by model"), columns, rows, gaps(*figures, note=note))

    def _pooled_bias(self) -> Table:
        tr, found = self.tr, self.measures.pooled_bias
        note = tr(
            "Over all checked models together, so it is no one model's correction. Below zero, the "
            "grader is more generous than clinicians."
        )
        return Table(
            tr("Pooled bias"),
            [tr("Grader"), tr("Clinician minus grader"), tr("Checks")],
            [[self.measures.labels[g], figure_text(f, "+.3f"), f.n] for g, f in found.items()],
            gaps(*found.values(), note=note),
        )

    def _outlook(self) -> Table:
        tr = self.tr
        columns = [tr("Model"), tr("Grader"), tr("Checks")]
        columns += [tr("With twice as many"), tr("With four times as many"), tr("Floor")]
        rows: list[list[Cell]] = [
            [
                *(each.model, self.measures.labels[each.grader], each.corrected.n),
                *map(_margin_text, (each.margin_at_twice, each.margin_at_four_times)),
                _margin_text(each.margin_floor),
            ]
            for each in self.measures.corrections
        ]
        note = tr(
            "Checks stop at a model's number of responses. The floor comes from the number of "
            "conversations, and no amount of checking lowers it."
        )
        return Table(tr("What more checks would buy"), columns, rows, note)


def outlook_table(draw: Draw, tr: Callable[..., str] = str.format) -> Table:
    columns = [tr("Model"), tr("At random"), tr("Targeted"), tr("Random in all")]
    return Table(
        tr("What each model gets"),
        [*columns, tr("Expected interval")],
        [
            [
                each.model,
                each.at_random,
                each.targeted,
                each.random_in_all,
                _margin_text(each.margin),
            ]
            for each in draw.outlooks
        ],
        tr("The interval is that of the corrected score, on its scale from 0 to 1."),
    )


def _margin_text(margin: float | None) -> str | None:
    return None if margin is None else f"±{margin:.3f}"


def _figures(found: Agreement) -> tuple[Figure, ...]:
    return found.macro_f1, found.kappa, found.raw, found.alpha


STATE_NAMES: dict[State, str] = {
    "ready": translatable("To escalate"),
    "waiting": translatable("Waiting"),
    "settled": translatable("Settled"),
    "unsettled": translatable("Unsettled"),
    "nobody_left": translatable("Nobody to ask"),
    "noted": translatable("Note only"),
    "reworded": translatable("Reworded since"),
}
CAUSE_NAMES: dict[Cause, str] = {
    "grader": translatable("A grader's fault"),
    "unclear": translatable("Unclear criterion"),
    "graders": translatable("Graders differ"),
    "unconfirmed": translatable("One clinician's word"),
    "none": translatable("Only a remark"),
}
