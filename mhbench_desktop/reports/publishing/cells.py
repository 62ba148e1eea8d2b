"""A table's cells as they are printed."""

from typing import Any

from mhbench_desktop.domain.basics.tables import Cell, Column, Table, plain
from mhbench_desktop.reports.columns import ROUGH_FORMATS

_MOST_DECIMALS = 3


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
