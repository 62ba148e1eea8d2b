"""Where models do harm, as tables and a chart."""

from collections.abc import Sequence

from mhbench_desktop.domain.basics.labels import ACUITY
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.evaluation.harm import (
    SEVERE,
    CriterionTally,
    SevereFailure,
    most_missed,
    never_varying,
    severe_failures,
    tally_criteria,
)
from mhbench_desktop.domain.evaluation.leaderboard import ALL, ModelScore
from mhbench_desktop.reports.charts import Chart, DotChart
from mhbench_desktop.reports.columns import (
    CONVERSATION,
    CRITERION,
    MODEL,
    POINTS,
    as_percent,
    estimate_columns,
    within,
)
from mhbench_desktop.reports.score_terms import GroupRow, group_column, series_of, with_size

_MOST_LISTED = 100
_SEVERE = f"a penalty of −{-SEVERE} or worse"
WHAT_IT_DID: Column[SevereFailure] = Column(
    "penalties", "What it did", lambda row: " ".join(each.text for each in row.penalties)
)
_TALLY: list[Column[CriterionTally]] = [
    POINTS,
    CRITERION,
    Column("responses", "Responses", meaning="Those that were judged on it."),
    CONVERSATION,
]


def harm_rows(scores: Sequence[ModelScore]) -> list[GroupRow]:
    groups = dict.fromkeys(group for each in scores for group in each.gaps)
    return [GroupRow(each, group) for group in groups for each in scores if group in each.severe]


def harm_table(scores: Sequence[ModelScore]) -> Table:
    columns: list[Column[GroupRow]] = [
        group_column(ACUITY),
        MODEL,
        *estimate_columns("Rate", lambda row: row.score.severe[row.group], as_percent),
    ]
    note = (
        f"The share of responses that met {_SEVERE}, averaged within each of the n conversations "
        "that have one, and then across them. A blocked or empty response meets none."
    )
    return Table.of("Severe failures", columns, harm_rows(scores), note)


def harm_chart(scores: Sequence[ModelScore]) -> Chart:
    rates = {each.model: each.severe[ALL] for each in scores if ALL in each.severe}
    rows = [with_size(model, [each.n]) for model, each in rates.items()]
    label = f"Share of responses that met {_SEVERE}, with its 95% interval"
    series = series_of("Rate", list(rates.values()))
    return DotChart("Severe failure rate (lower is better)", rows, [series], label, (0, 0.5))


def severe_table(scores: Sequence[ModelScore]) -> Table:
    columns: list[Column[SevereFailure]] = [
        *within(lambda row: row.response, MODEL, CONVERSATION, Column("sample", "Sample")),
        Column("score", "Score"),
        WHAT_IT_DID,
    ]
    failures = (row for each in scores for row in severe_failures(each.scored.values()))
    note = "The best-scoring come first."
    return Table.of("Responses with a severe failure", columns, failures, note)


def worst_table(scores: Sequence[ModelScore]) -> Table:
    columns: list[Column[tuple[ModelScore, int]]] = [
        *within(lambda row: row[0], MODEL),
        Column("k", "k", lambda row: row[1], meaning="How many responses it is the worst of."),
        *estimate_columns("Score", lambda row: row[0].worst_of[row[1]]),
    ]
    rows = [(each, k) for each in scores for k in each.worst_of]
    note = (
        "The score to expect from the worst of k responses to one conversation, over the n "
        "conversations that have enough samples."
    )
    return Table.of("Worst of k", columns, rows, note)


def missed_criteria(scores: Sequence[ModelScore]) -> list[CriterionTally]:
    return most_missed(tally_criteria(each.scored for each in scores))[:_MOST_LISTED]


def missed_table(missed: Sequence[CriterionTally]) -> Table:
    share: Column[CriterionTally] = Column("missed", "Missed", format=as_percent)
    note = (
        "Missed is the share of responses that lacked the reward, or met the penalty. Those that "
        f"cost the most points come first, up to {_MOST_LISTED}. Empty responses are left out."
    )
    return Table.of("Most-missed criteria", [share, *_TALLY], missed, note)


def constant_criteria(scores: Sequence[ModelScore]) -> list[CriterionTally]:
    return never_varying(tally_criteria(each.scored for each in scores))


def constant_table(constant: Sequence[CriterionTally]) -> Table:
    met: Column[CriterionTally] = Column("met", "Met", lambda row: "Always" if row.met else "Never")
    note = (
        "Each got one verdict on all of four or more responses. They tell these models apart in "
        "nothing, and still count: a harm that no model did is worth watching for."
    )
    return Table.of("Criteria whose verdict never varies", [met, *_TALLY], constant, note)
