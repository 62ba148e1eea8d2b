"""Markdown and plain text as the HTML that Qt draws. It never holds a link or an image."""

from collections.abc import Sequence
from html import escape

from markdown_it.token import Token

from mhbench_desktop.ui.text.direction import (
    has_right_to_left,
    has_words,
    is_right_to_left,
    isolate_numbers,
)
from mhbench_desktop.ui.text.parsing import parse
from mhbench_desktop.ui.theme import Colours

INDENT = 26
_INLINE = {
    "strong_open": "<b>",
    "strong_close": "</b>",
    "em_open": "<i>",
    "em_close": "</i>",
    "softbreak": "<br>",
    "hardbreak": "<br>",
}


def style_sheet(colours: Colours) -> str:
    return f"""
        p {{ margin-top: 7px; margin-bottom: 0; line-height: 108%; white-space: pre-wrap; }}
        p.item {{ margin-top: 3px; text-indent: -{INDENT}px; }}
        p.line, p.cell, p.th {{ margin-top: 0; }}
        p.th {{ font-weight: 600; }}
        p.heading {{ margin-top: 12px; font-weight: 600; }}
        p.large {{ margin-top: 12px; font-weight: 600; font-size: large; }}
        p.quote {{ color: {colours.muted}; }}
        code {{ font-family: Menlo, Consolas, 'DejaVu Sans Mono', monospace; }}
        table {{ margin-top: 8px; border-collapse: collapse; }}
        td {{ padding: 4px 8px; border: 1px solid {colours.line}; }}
        hr {{ background-color: {colours.line}; }}
    """


def plain_html(text: str) -> str:
    """Every character as it is in the file."""
    writer = _Writer(is_right_to_left(text))
    for number, line in enumerate(text.split("\n")):
        writer.paragraph([_text(line.removesuffix("\r"))], "line" if number else "")
    return "".join(writer.parts)


def markdown_html(text: str) -> str:
    tokens = parse(text)
    if tokens is None:
        return plain_html(text)
    writer = _Writer(is_right_to_left(text))
    for token in tokens:
        writer.take(token)
    return "".join(writer.parts)


def _text(content: str, kind: str = "text") -> Token:
    return Token(kind, "", 0, content=content)


class _Writer:
    """Writes lists as indented paragraphs, so that each item keeps its number and direction."""

    def __init__(self, right_to_left: bool) -> None:
        self.parts: list[str] = []
        self._right_to_left = right_to_left
        self._depth = 0
        self._quotes = 0
        self._marker = ""
        self._style = ""
        self._row_start = 0

    def take(self, token: Token) -> None:
        match token.type:
            case "inline":
                self.paragraph(token.children or [], self._style)
                self._style = ""
            case "heading_open":
                self._style = "large" if token.tag in ("h1", "h2") else "heading"
            case "list_item_open":
                self._flush_marker()
                self._depth += 1
                self._marker = token.info + token.markup if token.info else _bullet(token.markup)
            case "list_item_close":
                self._flush_marker()
                self._depth -= 1
            case "blockquote_open" | "blockquote_close":
                self._quotes += token.nesting
            case "fence":
                self._code(f"{token.info}\n{token.content}".strip("\n"))
            case "hr":
                self.parts.append("<hr>")
            case "table_open":
                self._flush_marker()
                self.parts.append('<table align="right">' if self._right_to_left else "<table>")
            case "table_close":
                self.parts.append("</table>")
            case "tr_open":
                self._row_start = len(self.parts)
            case "th_open" | "td_open":
                self._style = "th" if token.tag == "th" else "cell"
            case "tr_close":
                self._end_row()

    def paragraph(self, inline: Sequence[Token], style: str) -> None:
        text = " ".join(token.content for token in inline)
        right_to_left = is_right_to_left(text) if has_words(text) else self._right_to_left
        isolate = right_to_left or has_right_to_left(text)
        html = "".join(_inline(token, isolate) for token in inline) or "&nbsp;"
        if self._marker:
            html, style, self._marker = f"{self._marker}\t{html}", "item", ""
        direction, side = ("rtl", "right") if right_to_left else ("ltr", "left")
        indent = INDENT * (self._depth + self._quotes)
        margin = f' style="margin-{side}:{indent}px"' if indent else ""
        style = style or ("quote" if self._quotes else "")
        self.parts.append(f'<p dir="{direction}" class="{style}"{margin}>{html}</p>')

    def _end_row(self) -> None:
        cells = self.parts[self._row_start :][:: -1 if self._right_to_left else 1]
        self.parts[self._row_start :] = ["<tr><td>", "</td><td>".join(cells), "</td></tr>"]

    def _code(self, code: str) -> None:
        for number, line in enumerate(code.split("\n")):
            self.paragraph([_text(line or " ", "code_inline")], "line" if number else "")

    def _flush_marker(self) -> None:
        """An answer of just "7." is an item with nothing in it."""
        if self._marker:
            self.paragraph([], "")


def _bullet(markup: str) -> str:
    """A plus may be a sign."""
    return "+" if markup == "+" else "•"


def _inline(token: Token, isolate: bool) -> str:
    if token.type in _INLINE:
        return _INLINE[token.type]
    html = escape(isolate_numbers(token.content) if isolate else token.content, quote=False)
    return f"<code>{html}</code>" if token.type == "code_inline" else html
