"""The report as a Word file, which is what co-authors edit."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from mhbench_desktop import __version__
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.basics.values import Progress, no_progress, reporting
from mhbench_desktop.reports.charts import Chart, height_of
from mhbench_desktop.reports.html import numeric_columns, shown_rows
from mhbench_desktop.reports.rendering import PAGE_WIDTH, picture
from mhbench_desktop.reports.sections import Numbers, Section

if TYPE_CHECKING:
    from docx.document import Document

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TEXT_WIDTH_CM, _TALLEST_CM = 17, 21
_LETTER_CM, _CELL_MARGINS_CM = 0.16, 0.42


def render_word(
    title: str,
    sections: Sequence[Section],
    canaries: Sequence[str],
    progress: Progress = no_progress,
) -> bytes:
    document, numbers = _blank(_text(title)), Numbers()
    document.add_heading(_text(title), 0)
    document.add_paragraph(f"Made on {date.today()} with MHBench Desktop {__version__}")
    for section in reporting(sections, progress):
        document.add_heading(_text(section.heading), 1)
        for paragraph in section.paragraphs:
            document.add_paragraph(_text(paragraph))
        for chart, table in section.figures:
            _figure(document, chart, numbers.figure(chart.title))
            _table(document, table, numbers.table(table.title))
        for chart in section.charts:
            _figure(document, chart, numbers.figure(chart.title))
        for table in section.uncharted_tables:
            _table(document, table, numbers.table(table.title))
    for canary in canaries:
        document.add_paragraph(_text(canary))
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def _blank(title: str) -> "Document":
    import docx
    from docx.enum.style import WD_STYLE_TYPE
    from docx.shared import Cm, Pt

    document = docx.Document()
    page, about = document.sections[0], document.core_properties
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm((21 - _TEXT_WIDTH_CM) / 2)
    about.title, about.author, about.comments = title[:255], "", ""
    document.styles["Normal"].font.name, document.styles["Normal"].font.size = "Arial", Pt(10)
    for name in ("Table text", "Table note"):
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.font.name, style.font.size = "Arial", Pt(8)
        style.paragraph_format.space_after = Pt(1 if name == "Table text" else 10)
        style.paragraph_format.line_spacing = 1
    document.styles["Caption"].paragraph_format.space_before = Pt(8)
    return document


def _figure(document: "Document", chart: Chart, caption: str) -> None:
    from docx.shared import Cm

    drawn = io.BytesIO(picture(replace(chart, title=""), scale=2).png)
    width = min(_TEXT_WIDTH_CM, _TALLEST_CM * PAGE_WIDTH / height_of(chart))
    document.add_picture(drawn, width=Cm(width))
    document.paragraphs[-1].paragraph_format.keep_with_next = True
    document.add_paragraph(_text(caption), "Caption")


def _table(document: "Document", table: Table, caption: str) -> None:
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml import OxmlElement
    from docx.shared import Cm

    document.add_paragraph(_text(caption), "Caption").paragraph_format.keep_with_next = True
    rows, numeric = [list(table.headings), *shown_rows(table)], numeric_columns(table)
    widths = list(map(Cm, _widths(list(zip(*rows, strict=True)))))
    grid, style = document.add_table(0, len(widths), "Table Grid"), document.styles["Table text"]
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = width
    for number, texts in enumerate(rows):
        row = grid.add_row()
        marks = ("w:cantSplit", "w:tblHeader") if number == 0 else ("w:cantSplit",)
        row._tr.get_or_add_trPr().extend(map(OxmlElement, marks))
        for cell, text, is_number in zip(row.cells, texts, numeric, strict=True):
            paragraph = cell.paragraphs[0]
            # Assigning the style itself searches all styles, for each of thousands of cells.
            paragraph._p.style = style.style_id
            paragraph.add_run(_text(text)).bold = number == 0
            paragraph.paragraph_format.keep_with_next = number == 0
            if is_number:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    document.add_paragraph(_text(table.note), "Table note")


def _widths(columns: Sequence[Sequence[str]]) -> list[float]:
    """Share the page's width: room for each column's longest word, and the rest to long cells."""

    def room(texts: Iterable[str]) -> float:
        return _CELL_MARGINS_CM + _LETTER_CM * min(50, max(map(len, texts), default=0))

    least = [room(re.split(r"\s|(?<=[a-z]-)", " ".join(column))) for column in columns]
    more = [max(0, room(c[1:]) - needed) + 0.05 for c, needed in zip(columns, least, strict=True)]
    spare = max(0, _TEXT_WIDTH_CM - sum(least)) / sum(more)
    widths = [needed + spare * wanted for needed, wanted in zip(least, more, strict=True)]
    return [each * _TEXT_WIDTH_CM / sum(widths) for each in widths]


def _text(words: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", words)
