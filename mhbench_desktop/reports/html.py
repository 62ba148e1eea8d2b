"""The report as one HTML file that loads nothing and runs nothing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from mhbench_desktop import __version__
from mhbench_desktop.domain.basics.tables import Cell, Column, Table
from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.paths import resource
from mhbench_desktop.reports.charts import Chart
from mhbench_desktop.reports.rendering import svg
from mhbench_desktop.reports.sections import Numbers, Section

_MOST_DECIMALS = 3


def render_report(
    title: str,
    sections: Sequence[Section],
    canaries: Sequence[str],
    progress: Progress = no_progress,
) -> str:
    """`canaries` are for a report that quotes conversations, and so must carry their marker."""
    import jinja2

    total = sum(len(each.charts) + len(each.figures) for each in sections)
    drawn = iter(range(total))

    def draw(chart: Chart, caption: str) -> str:
        progress(next(drawn), total)
        picture = svg(replace(chart, title=caption))
        return picture[picture.index("<svg") :]

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resource("report")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        numbers=Numbers(), draw=draw, shown_rows=shown_rows, numeric_columns=numeric_columns
    )
    return environment.get_template("report.html").render(
        title=title, sections=sections, canaries=canaries, version=__version__, date=date.today()
    )


def numeric_columns(table: Table) -> list[bool]:
    return [
        all(type(row[column]) in (int, float) or row[column] is None for row in table.rows)
        for column in range(len(table.columns))
    ]


def shown_rows(table: Table) -> list[list[str]]:
    """A column's numbers share as many decimals as any of them needs, so that they line up."""
    decimals = [max(map(_decimals, column)) for column in zip(*table.rows, strict=True)]
    return [list(map(_shown, row, decimals, table.columns)) for row in table.rows]


def _decimals(cell: Cell) -> int:
    if not isinstance(cell, float):
        return 0
    plain = round(cell, 9)  # Without what adding floats leaves behind.
    return next((n for n in range(1, _MOST_DECIMALS) if round(cell, n) == plain), _MOST_DECIMALS)


def _shown(cell: Cell, decimals: int, column: Column[Any]) -> str:
    if column.format and cell is not None:
        return column.format(cell)
    if column.title in ("p", "Adjusted p") and isinstance(cell, float) and cell < 0.001:
        return "< 0.001"
    if cell is None:
        return "–"
    if isinstance(cell, bool):
        return "Yes" if cell else "No"
    if isinstance(cell, str):
        return cell
    number = f"{cell:z,.{decimals}f}" if isinstance(cell, float) else f"{cell:,}"
    return number.replace("-", "−")
