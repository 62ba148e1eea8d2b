"""Reading a table as its reader does: each cell by the heading above it."""

from pytest import approx


def rows(table):
    return by_heading(table.headings, table.rows)


def by_heading(headings, cells):
    assert len(set(headings)) == len(headings)
    return [dict(zip(headings, row, strict=True)) for row in cells]


def under(headings, *cells):
    """What `rows` should give."""
    return [approx(row) for row in by_heading(headings, cells)]


def tables_in(sections):
    """The rows of every table, with or without a chart, by title."""
    tables = [t for each in sections for t in (*each.tables, *(t for _, t in each.figures))]
    return {table.title: rows(table) for table in tables}
