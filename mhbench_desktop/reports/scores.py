"""The leaderboard as tables and charts, the same for the window, the report and exports."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from mhbench_desktop.domain.basics.axes import axis_name
from mhbench_desktop.domain.basics.labels import UNKNOWN
from mhbench_desktop.domain.basics.tables import Cell, Table
from mhbench_desktop.domain.evaluation.leaderboard import DIMENSIONS, Leaderboard, ModelScore
from mhbench_desktop.domain.evaluation.ranking import Comparison, compare, compare_all, difference
from mhbench_desktop.reports import harm, ranking
from mhbench_desktop.reports.charts import Chart, DotChart, Heatmap, Series
from mhbench_desktop.reports.score_terms import (
    DIMENSION_NAMES,
    ESTIMATE_COLUMNS,
    estimate_cells,
    group_name,
    method_name,
    scope_name,
    score_series,
    series_of,
    usual_place,
    with_size,
)
from mhbench_desktop.reports.score_warnings import doubts_about

TABLE_NAMES = (
    "leaderboard",
    "differences",
    *DIMENSIONS,
    "axes",
    "ranking",
    "gaps",
    "harm",
    "worst",
    "runs",
)
MOST_SERIES = 4
"""More models than this are told apart better as rows of a heatmap than as colours."""

_SCORE_LABEL = "Score, with its 95% interval"


def leaderboard_table(scores: Sequence[ModelScore]) -> Table:
    rows = [
        (
            each.model,
            *estimate_cells(each.score),
            each.positive_share,
            each.penalty_burden,
            each.responses,
            each.unscored,
            None if each.mean_length is None else round(each.mean_length),
        )
        for each in scores
    ]
    columns = ("Positive share", "Penalty burden", "Responses", "Unscored", "Mean length")
    note = (
        "Each model on all of its own n conversations. Length is in characters. "
        "An unscored response lacks a verdict, and is left out."
    )
    return Table("Leaderboard", ("Model", "Score", *ESTIMATE_COLUMNS, *columns), rows, note)


def leaderboard_chart(scores: Sequence[ModelScore]) -> Chart:
    rows = [f"{each.model} (n = {len(each.by_conversation):,})" for each in scores]
    series = score_series("Score", [each.score for each in scores])
    return DotChart("Score by model", rows, [series], _SCORE_LABEL, (0, 1))


def groups(scores: Sequence[ModelScore], dimension: str) -> list[str]:
    """Labels in their usual order, others by size, and the unknown last."""
    sizes = {
        group: estimate.n
        for each in reversed(scores)
        for group, estimate in each.breakdowns[dimension].items()
    }
    return sorted(
        sizes, key=lambda group: (group == UNKNOWN, usual_place(group), -sizes[group], group)
    )


def breakdown_cells(scores: Sequence[ModelScore], dimension: str) -> list[tuple[ModelScore, str]]:
    """The model and group of each row of the breakdown's table."""
    return [
        (each, group)
        for group in groups(scores, dimension)
        for each in scores
        if group in each.breakdowns[dimension]
    ]


def breakdown_table(scores: Sequence[ModelScore], dimension: str) -> Table:
    name = DIMENSION_NAMES[dimension]
    rows = [
        (
            group_name(dimension, group),
            each.model,
            *estimate_cells(each.breakdowns[dimension][group]),
        )
        for each, group in breakdown_cells(scores, dimension)
    ]
    return Table(f"By {name.lower()}", (name, "Model", "Score", *ESTIMATE_COLUMNS), rows)


def breakdown_chart(scores: Sequence[ModelScore], dimension: str) -> Chart:
    names, series = [], []
    found = groups(scores, dimension)
    for each in scores:
        estimates = [each.breakdowns[dimension].get(group) for group in found]
        series.append(score_series(each.model, estimates))
    for group in found:
        sizes = [cell.n for each in scores if (cell := each.breakdowns[dimension].get(group))]
        names.append(with_size(group_name(dimension, group), sizes))
    title = f"Score by {DIMENSION_NAMES[dimension].lower()}"
    return _comparison(title, names, series, _SCORE_LABEL, "Score")


def known_dimensions(scores: Sequence[ModelScore]) -> list[str]:
    """Those on which some scored conversation has a label."""
    return [each for each in DIMENSIONS if set(groups(scores, each)) - {UNKNOWN}]


def axes(scores: Sequence[ModelScore]) -> list[str]:
    return sorted(
        {axis for each in scores for axis in each.axes}, key=lambda a: (usual_place(a), a)
    )


def axis_cells(scores: Sequence[ModelScore]) -> list[tuple[ModelScore, str]]:
    return [(each, axis) for axis in axes(scores) for each in scores if axis in each.axes]


def axis_table(scores: Sequence[ModelScore]) -> Table:
    rows = [
        (axis_name(axis), each.model, *each.axes[axis], *_axis_parts(each, axis))
        for each, axis in axis_cells(scores)
    ]
    columns = ("Contribution", "Normalised", "n", "Earned", "Penalty", "95% low", "95% high")
    note = (
        "A contribution is earned minus penalty, and the interval is its own. A model's "
        "contributions sum to its mean signed score, before any length adjustment. Normalised is "
        "our reading of the published chart: 0 is the least that the axis could contribute, and 1 "
        "the most. n counts conversations with the axis."
    )
    return Table("By axis", ("Axis", "Model", *columns), rows, note)


def _axis_parts(score: ModelScore, axis: str) -> tuple[Cell, ...]:
    if (parts := score.axis_parts.get(axis)) is None:
        return (None,) * 4
    return parts.earned, parts.penalty, parts.contribution.low, parts.contribution.high


def axis_chart(scores: Sequence[ModelScore]) -> Chart:
    found = axes(scores)
    names = [
        with_size(axis_name(axis), [each.axes[axis].n for each in scores if axis in each.axes])
        for axis in found
    ]
    series = [
        score_series(
            each.model, [p.normalised if (p := each.axis_parts.get(a)) else None for a in found]
        )
        for each in scores
    ]
    label = "Share of the axis's possible range (our reading)"
    return _comparison("Axis profile", names, series, label, label)


def difference_table(pairs: Iterable[tuple[ModelScore, ModelScore]]) -> Table:
    return comparison_table(compare(pairs))


def comparison_table(comparisons: Iterable[Comparison]) -> Table:
    rows = [
        (first.model, second.model, *estimate_cells(gap), p, adjusted)
        for first, second, gap, p, adjusted in comparisons
    ]
    columns = ("Model", "Minus", "Difference", *ESTIMATE_COLUMNS, "p", "Adjusted p")
    note = (
        "Paired t tests on the n conversations scored for both, with no clipping of the mean. "
        "Trust a difference whose adjusted p is under 0.05: it allows for the number of pairs "
        "(Holm), and the intervals do not."
    )
    return Table("Differences", columns, rows, note)


def difference_chart(scores: Sequence[ModelScore], baseline: ModelScore) -> Chart:
    gaps = {each.model: difference(baseline, each) for each in scores if each is not baseline}
    rows = [with_size(model, [gap.n if gap else 0]) for model, gap in gaps.items()]
    series = series_of("Difference", list(gaps.values()))
    label = "Paired difference, with its 95% interval"
    return DotChart(f"{baseline.model} minus each model", rows, [series], label, (-0.05, 0.05))


def figures(scores: Sequence[ModelScore]) -> dict[str, tuple[Chart, Table]]:
    """Those that have something to show, for the models of one grader, by table name."""
    charts = {"ranking": ranking.ranking_chart(scores)} if ranking.is_uneven(scores) else {}
    charts["leaderboard"] = leaderboard_chart(scores)
    if any(each.severe for each in scores):
        charts["harm"] = harm.harm_chart(scores)
    if len(scores) > 1:
        charts["differences"] = difference_chart(scores, scores[0])
    charts |= {each: breakdown_chart(scores, each) for each in known_dimensions(scores)}
    if axes(scores):
        charts["axes"] = axis_chart(scores)
    made = tables(scores)
    return {name: (chart, made[name]) for name, chart in charts.items()}


def tables(scores: Sequence[ModelScore]) -> dict[str, Table]:
    made = [
        leaderboard_table(scores),
        comparison_table(compare_all(scores)),
        *(breakdown_table(scores, dimension) for dimension in DIMENSIONS),
        axis_table(scores),
        ranking.ranking_table(scores),
        ranking.gaps_table(scores),
        harm.harm_table(scores),
        harm.worst_table(scores),
        ranking.runs_table([run for each in scores for run in each.runs]),
    ]
    return {name: labelled(each, scores) for name, each in zip(TABLE_NAMES, made, strict=True)}


def labelled(table: Table, scores: Sequence[ModelScore]) -> Table:
    """With its method, and any doubt about what a model's name stands for."""
    method = [f"{method_name(each)}." for each in scores[:1]]
    doubts = [doubt for each in scores for doubt in doubts_about(each)]
    return replace(table, note=" ".join([*method, table.note, *doubts]).strip())


def tables_of_all_graders(board: Leaderboard) -> dict[str, Table]:
    """For a spreadsheet, where a row should stand alone: each names its grader and method."""
    return for_all_graders(board, tables)


def for_all_graders(
    board: Leaderboard, make: Callable[[Sequence[ModelScore]], dict[str, Table]]
) -> dict[str, Table]:
    made = {board.labels[grader]: make(board.of(grader)) for grader in board.graders}
    same = {"Method": f"{board.method}{', length-adjusted' * board.length_adjusted}"}
    same |= {"Only": scope_name(board.where)} if board.where else {}
    doubts = {each.model: " ".join(said) for each in board.scores if (said := doubts_about(each))}

    def whole(row: Sequence[Cell], grader: str) -> tuple[Cell, ...]:
        caution = [" ".join(d for model, d in doubts.items() if model in row)] if doubts else []
        return (*row, grader, *same.values(), *caution)

    return {
        name: replace(
            blank,
            columns=(*blank.columns, "Grader", *same, *["Caution"] * bool(doubts)),
            rows=[whole(row, by) for by in made for row in made[by][name].rows],
        )
        for name, blank in make([]).items()
    }


def _comparison(
    title: str, names: Sequence[str], models: Sequence[Series], dot_label: str, heat_label: str
) -> Chart:
    if len(models) <= MOST_SERIES:
        return DotChart(title, names, models, dot_label, (0, 1))
    columns = [Series(name, [each.values[i] for each in models]) for i, name in enumerate(names)]
    return Heatmap(title, [each.name for each in models], columns, heat_label, (0, 1))
