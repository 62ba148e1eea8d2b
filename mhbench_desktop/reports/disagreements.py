"""The list of disagreements, for the window and the command."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mhbench_desktop.domain.basics.labels import ACUITY
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.checks.disagreements import Cause, Disagreement, State
from mhbench_desktop.reports.columns import CONVERSATION, MODEL, within

STATE_NAMES: dict[State, str] = {
    "ready": "To escalate",
    "waiting": "Waiting",
    "settled": "Settled",
    "unsettled": "Unsettled",
    "nobody_left": "Nobody to ask",
    "noted": "Note only",
    "reworded": "Reworded since",
}
CAUSE_NAMES: dict[Cause, str] = {
    "grader": "A grader's fault",
    "unclear": "Unclear criterion",
    "graders": "Graders differ",
    "unconfirmed": "One clinician's word",
    "none": "Only a remark",
}


def disagreements_table(groups: Iterable[Sequence[Disagreement]]) -> Table:
    """Return a row for each group. Cells that can describe only one describe the group's first."""
    first: list[Column[Disagreement]] = [
        Column("id", "Id", meaning="What the escalate and reword commands take."),
        Column("settled", "Settled", lambda one: one.item.hearing.verdict),
        *within(lambda one: one.response, MODEL, CONVERSATION),
        ACUITY.column(lambda one: one.response.labels),
    ]
    columns: list[Column[Sequence[Disagreement]]] = [
        Column("points", "Points", _points, "{:+d}".format),
        Column("criterion_text", "Criterion", _criterion),
        Column("cause", "Cause", lambda group: _tally(CAUSE_NAMES[d.cause] for d in group)),
        Column("state", "State", lambda group: _tally(STATE_NAMES[d.state] for d in group)),
        Column("verdicts", "Verdicts", len, meaning="How many disputed verdicts the row holds."),
        *within(lambda group: group[0], *first),
    ]
    return Table.of("Disagreements", columns, groups)


def _points(group: Sequence[Disagreement]) -> int | None:
    return group[0].item.criterion.points if len({d.wording for d in group}) == 1 else None


def _criterion(group: Sequence[Disagreement]) -> str:
    criteria = len({each.wording for each in group})
    return group[0].item.criterion.text if criteria == 1 else f"{criteria:,} criteria"


def _tally(names: Iterable[str]) -> str:
    """Return the one name, or else each with its count, the commonest first."""
    ranked = Counter(names).most_common()
    return ranked[0][0] if len(ranked) == 1 else ", ".join(f"{n} {name}" for name, n in ranked)
