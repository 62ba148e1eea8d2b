"""A document as a Word file, which is what co-authors edit."""

import io
import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.basics.values import Progress, no_progress, reporting
from mhbench_desktop.reports.charts import height_of
from mhbench_desktop.reports.paper.document import Document, Heading, Illustration, Paragraph
from mhbench_desktop.reports.publishing.cells import numeric_columns, shown_rows
from mhbench_desktop.reports.rendering import PAGE_WIDTH, picture

if TYPE_CHECKING:
    from docx.document import Document as WordFile

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BREAKS = re.compile(r"[ \n]|(?<=[a-z]-)(?=[a-z])")
_TEXT_WIDTH_CM, _TALLEST_CM = 17, 21
_TABLE_POINTS, _CELL_MARGINS_CM = 8, 0.42
_POINT_CM = 2.54 / 72
_KEPT_WHOLE = 12
"""A table of up to this many rows stays on one page."""
_LONGEST_WORD = 24
"""In a cell. A longer one, such as an id, may break."""


def render_word(document: Document, progress: Progress = no_progress) -> bytes:
    file = _blank(_text(document.title))
    file.add_heading(_text(document.title), 0)
    for block, following in reporting(list(pairwise([*document.blocks, None])), progress):
        if isinstance(block, Heading):
            file.add_heading(_text(block.text), block.level)
        elif isinstance(block, Paragraph):
            paragraph = file.add_paragraph(style="Note" if block.is_small else None)
            if block.lead:
                paragraph.add_run(f"{block.lead} ").bold = True
            paragraph.add_run(_text(block.text))
            paragraph.paragraph_format.keep_with_next = isinstance(following, Table | Illustration)
        elif isinstance(block, Illustration):
            _figure(file, block)
        elif block:
            _table(file, block)
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def _blank(title: str) -> "WordFile":
    import docx
    from docx.enum.style import WD_STYLE_TYPE
    from docx.oxml import OxmlElement
    from docx.oxml.ns import qn
    from docx.shared import Cm, Pt, RGBColor

    document = docx.Document()
    page, about = document.sections[0], document.core_properties
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm((21 - _TEXT_WIDTH_CM) / 2)
    about.title, about.author, about.comments = title[:255], "", ""
    document.styles["Normal"].font.name, document.styles["Normal"].font.size = "Arial", Pt(10)
    for name in ("Table text", "Note"):
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.font.name, style.font.size = "Arial", Pt(_TABLE_POINTS)
        style.paragraph_format.space_after = Pt(1 if name == "Table text" else 8)
        style.paragraph_format.space_before = Pt(1 if name == "Table text" else 3)
        style.paragraph_format.line_spacing = 1
    for name in ("Title", "Heading 1", "Heading 2", "Caption"):
        document.styles[name].font.color.rgb = RGBColor(0, 0, 0)
    document.styles["Title"].font.size = Pt(20)
    document.styles["Caption"].paragraph_format.space_before = Pt(8)
    document.styles["Caption"].paragraph_format.space_after = Pt(6)
    number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    page.footer.paragraphs[0]._p.append(number)
    return document


def _figure(file: "WordFile", figure: Illustration) -> None:
    from docx.shared import Cm

    drawn = io.BytesIO(picture(figure.chart).png)
    width = min(_TEXT_WIDTH_CM, _TALLEST_CM * PAGE_WIDTH / height_of(figure.chart))
    file.add_picture(drawn, width=Cm(width))
    file.paragraphs[-1].paragraph_format.keep_with_next = True
    caption = file.add_paragraph(_text(figure.caption), "Caption")
    if figure.note:
        caption.paragraph_format.keep_with_next = True
        file.add_paragraph(_text(figure.note), "Note")


def _table(file: "WordFile", table: Table) -> None:
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml import OxmlElement
    from docx.shared import Cm, Pt

    file.add_paragraph(_text(table.title), "Caption").paragraph_format.keep_with_next = True
    rows, numeric = [list(table.headings), *shown_rows(table)], numeric_columns(table)
    points, widths = fitted(list(zip(*rows, strict=True)))
    grid, style = file.add_table(0, len(widths), "Table Grid"), file.styles["Table text"]
    grid.autofit = False
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = Cm(width)
    for number, texts in enumerate(rows):
        row = grid.add_row()
        marks = ("w:cantSplit", "w:tblHeader") if number == 0 else ("w:cantSplit",)
        row._tr.get_or_add_trPr().extend(map(OxmlElement, marks))
        for cell, text, is_number in zip(row.cells, texts, numeric, strict=True):
            paragraph = cell.paragraphs[0]
            # Assigning the style itself searches all styles, for each of thousands of cells.
            paragraph._p.style = style.style_id
            run = paragraph.add_run(_text(text))
            run.bold = number == 0
            if points < _TABLE_POINTS:
                run.font.size = Pt(points)
            paragraph.paragraph_format.keep_with_next = number == 0 or len(rows) <= _KEPT_WHOLE
            if is_number:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    file.add_paragraph(_text(table.note), "Note")


def fitted(columns: Sequence[Sequence[str]]) -> tuple[float, list[float]]:
    """Return a table's size of type and its columns' widths, so that no word has to break.

    Each column has room for its longest word, and what is left goes to long cells.
    """
    words = [max(_ems(w[:_LONGEST_WORD]) for w in _BREAKS.split(" ".join(c))) for c in columns]
    room = _TEXT_WIDTH_CM - _CELL_MARGINS_CM * len(columns)
    points = min(_TABLE_POINTS, math.floor(2 * room / (sum(words) * _POINT_CM)) / 2)
    least = [each * points * _POINT_CM for each in words]
    whole = [max(_ems(cell[:60]) for cell in column[1:]) * points * _POINT_CM for column in columns]
    more = [max(0, wanted - needed) for wanted, needed in zip(whole, least, strict=True)]
    spare = room - sum(least)
    granted = min(1, spare / sum(more)) if any(more) else 0
    rest = _CELL_MARGINS_CM + (spare - granted * sum(more)) / len(columns)
    return points, [a + granted * b + rest for a, b in zip(least, more, strict=True)]


def _ems(text: str) -> float:
    """Return a text's width in bold, even in the wide font that stands in where Arial is not."""

    def width(letter: str) -> float:
        if letter in " .,:;'fijlrtI-()[]/":
            return 0.48
        if letter in "mwMW%" or not letter.isascii():
            return 1.1
        return 0.85 if letter.isupper() else 0.72

    return sum(map(width, text))


def _text(words: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", words)
