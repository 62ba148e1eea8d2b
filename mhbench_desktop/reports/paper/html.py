"""A document as one HTML file that loads nothing and runs nothing."""

from typing import Any

from mhbench_desktop.domain.basics.tables import Cell, Column, Table, plain
from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.paths import resource
from mhbench_desktop.reports.charts import Chart
from mhbench_desktop.reports.columns import ROUGH_FORMATS
from mhbench_desktop.reports.paper.document import Document, Illustration
from mhbench_desktop.reports.rendering import svg

_MOST_DECIMALS = 3


def render_html(document: Document, progress: Progress = no_progress) -> bytes:
    import jinja2

    total = sum(isinstance(each, Illustration) for each in document.blocks)
    drawn = iter(range(total))

    def draw(chart: Chart) -> str:
        progress(next(drawn), total)
        picture = svg(chart)
        return picture[picture.index("<svg") :]

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resource("report")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        kind=lambda block: type(block).__name__,
        draw=draw,
        shown_rows=shown_rows,
        numeric_columns=numeric_columns,
    )
    return environment.get_template("report.html").render(document=document).encode()


def numeric_columns(table: Table) -> list[bool]:
    return [
        all(type(row[column]) in (int, float) or row[column] is None for row in table.rows)
        for column in range(len(table.columns))
    ]


def shown_rows(table: Table) -> list[list[str]]:
    """Word each cell. A column's numbers share as many decimals as any needs, so they line up."""
    decimals = [max(map(_decimals, column)) for column in zip(*table.rows, strict=True)]
    return [list(map(_shown, row, decimals, table.columns)) for row in table.rows]


def _decimals(cell: Cell) -> int:
    if not isinstance(cell, float):
        return 0
    exact = round(cell, 9)  # Without what adding floats leaves behind.
    return next((n for n in range(1, _MOST_DECIMALS) if round(cell, n) == exact), _MOST_DECIMALS)


def _shown(cell: Cell, decimals: int, column: Column[Any]) -> str:
    if column.format and column.format not in ROUGH_FORMATS and cell is not None:
        return column.format(cell)
    if cell is None:
        return "–"
    if isinstance(cell, bool | str):
        return plain(cell)
    number = f"{cell:z,.{decimals}f}" if isinstance(cell, float) else f"{cell:,}"
    return number.replace("-", "−")
