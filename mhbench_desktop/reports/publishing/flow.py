"""The flow of conversations and criteria: diagrams for the paper, and tables for the card."""

from collections.abc import Sequence

from mhbench_desktop.domain.basics.tables import Cell, Column, Table
from mhbench_desktop.domain.core.setup_records import Labelling
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.exchange.history import actions
from mhbench_desktop.domain.publishing.flow import Stop
from mhbench_desktop.domain.publishing.withheld import ever_flagged_as_real
from mhbench_desktop.reports.charts import FlowChart


def flow_table(title: str, stops: Sequence[Stop]) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for stop in stops:
        rows.append((stop.name, stop.n))
        rows += ((f"Excluded: {why[0].lower()}{why[1:]}", -n) for why, n in stop.left.items())
        rows += ((f"Added: {why[0].lower()}{why[1:]}", n) for why, n in stop.joined.items())
    return Table(title, [Column("step", "Step"), Column("n", "n")], rows)


def flow_chart(title: str, stops: Sequence[Stop]) -> FlowChart:
    asides = [
        [
            *(f"− {n:,}  {why}" for why, n in s.left.items()),
            *(f"+ {n:,}  {why}" for why, n in s.joined.items()),
        ]
        for s in stops[:-1]
    ]
    return FlowChart(title, [f"{each.name}\nn = {each.n:,}" for each in stops], (), asides=asides)


def retired_table(study: Study) -> Table:
    reasons: dict[str, str] = {}
    for action in reversed(actions(study)):
        for record in (study.ledger[id] for id in action.body.records if id in study.ledger):
            if record.kind == Labelling.kind and record.body.retired and action.body.reason:
                reasons[record.slot] = action.body.reason
    # The coordinator's own words may say who it is.
    reasons |= dict.fromkeys(ever_flagged_as_real(study), "It was flagged as a real person")
    retired = (id for id in study.conversations if study.labelling(id).retired)
    columns: list[Column[str]] = [
        Column("conversation", "Conversation", str),
        Column("reason", "Reason", lambda id: reasons.get(id, "None was recorded")),
    ]
    return Table.of("Retired conversations", columns, retired)
