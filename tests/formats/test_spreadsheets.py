import csv

import pytest
from python_calamine import CalamineWorkbook

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.formats.spreadsheets import cut_cells, write_tables
from tests.stand_ins import columns

ROW = ["=1+1", "{=A1}", "- a point", "12e345", 'مرحبا, "x"\ny', -6, None, float("nan")]
TABLE = Table("Votes: by [person]", columns(*"abcdefgh"), [ROW])


def test_csv_is_marked_for_excel_and_holds_no_formula(tmp_path):
    write_tables(tmp_path / "out.csv", [TABLE])

    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        header, row = csv.reader(file)
    assert header[0] == "\ufeffa"
    assert row == ["'=1+1", "{=A1}", "'- a point", "'12e345", ROW[4], "-6", "", ""]


def test_a_workbook_keeps_text_as_text_and_gives_each_table_a_sheet(tmp_path):
    write_tables(tmp_path / "out.XLSX", [TABLE, TABLE])

    with (tmp_path / "out.XLSX").open("rb") as file:
        workbook = CalamineWorkbook.from_filelike(file)
    assert workbook.sheet_names == ["Votes by person", "Votes by person 2"]
    assert workbook.get_sheet_by_index(1).to_python()[1] == [*ROW[:6], "", ""]


def test_another_suffix_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"\.xlsx or \.csv"):
        write_tables(tmp_path / "out.pdf", [TABLE])


def test_a_cell_that_excel_cuts_is_named():
    (said,) = cut_cells(
        [Table("Notes", columns("id", "text"), [["a", "short"], ["b", "x" * 40_000]])]
    )

    assert all(part in said for part in ("Notes", "text", "3"))
