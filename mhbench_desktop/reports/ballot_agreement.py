"""How far panels agreed on their ballots."""

from typing import NamedTuple

from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.rubrics.ballot_agreement import BallotAgreement
from mhbench_desktop.reports.columns import figure_column, gaps_note
from mhbench_desktop.reports.sections import Section


class _Row(NamedTuple):
    what: str
    raw: Figure
    alpha: Figure


def ballots_section(found: BallotAgreement) -> Section:
    rows = [
        _Row("Stances (accept, neutral, reject)", found.stances_raw, found.stances_alpha),
        _Row("Points, among those who accept", found.points_raw, found.points_alpha),
    ]
    columns: list[Column[_Row]] = [
        Column("what", "What"),
        Column("n", "n (candidates)", lambda row: row.raw.n),
        figure_column("raw", "Raw agreement", meaning="The share of pairs of voters who agree."),
        figure_column("alpha", "Krippendorff's alpha", meaning="Agreement beyond chance."),
    ]
    note = gaps_note(*(figure for row in rows for figure in (row.raw, row.alpha)))
    table = Table.of("Agreement on the ballots", columns, rows, note)
    lead = (
        "Alpha is nominal for stances and interval for points. Points are compared by size, "
        "since voters cannot change the sign. Voters start from a candidate's proposed points, "
        "so they agree more than they would unprompted."
    )
    return Section(table.title, [lead], [table])
