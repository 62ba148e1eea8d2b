"""Markdown as people in a chat write it: whatever may be meant literally stays literal."""

import re
from collections.abc import Callable
from functools import cache
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_DEEPEST = 30
_RUN = re.compile(r"\*+|_+")
_ARABIC_PREFIX = re.compile(r"(?:^|\s)[وفبلك]$")
_QUOTE = re.compile(r">(?: +[^\d\s]|\s*$)")


def parse(text: str) -> list[Token] | None:
    """None if it is nested so deeply that the parser would drop the innermost text."""
    tokens = _parser().parse(text)
    return tokens if all(token.level < _DEEPEST - 1 for token in tokens) else None


@cache
def _parser() -> MarkdownIt:
    """Starts from no rules, so HTML, links, images, entities and backslashes stay as typed."""
    parser = MarkdownIt("zero", {"maxNesting": _DEEPEST})
    parser.enable(["table", "fence", "blockquote", "hr", "list", "heading"])
    parser.enable(["newline", "backticks", "emphasis"])
    parser.inline.ruler.before("emphasis", "literal_run", _literal_run)
    interrupts = ["paragraph", "blockquote", "list"]
    parser.block.ruler.at("blockquote", _only_if(_is_quote, blockquote), {"alt": interrupts})
    parser.block.ruler.at("table", _only_if(_rows_fit, table), {"alt": ["paragraph"]})
    return parser


def _literal_run(state: StateInline, silent: bool) -> bool:
    run = _RUN.match(state.src, state.pos, state.posMax)
    if run is None or not _is_literal(run):
        return False
    if not silent:
        state.pending += run[0]
    state.pos = run.end()
    return True


def _is_literal(run: re.Match[str]) -> bool:
    """Stars inside a word or a sum, as in f***ing and 2*3*4, blanks, and faces such as -_-."""
    if run[0].startswith("__"):
        return True
    before = run.string[max(run.start() - 2, 0) : run.start()]
    left, right = before[-1:], run.string[run.end() : run.end() + 1]
    if run[0] == "_" and not (left.isalnum() or right.isalnum() or left in (".", "!", "?")):
        return True
    # Chinese has no spaces between words, and Arabic joins "and" to the next one.
    if run[0] == "**" and (_is_wide(left + right) or _ARABIC_PREFIX.search(before)):
        return False
    return (left.isalnum() or left == ")") and (right.isalnum() or right == "(")


def _is_wide(letters: str) -> bool:
    return any(east_asian_width(letter) in "WF" for letter in letters)


_Rule = Callable[[StateBlock, int, int, bool], bool]


def _only_if(condition: Callable[[StateBlock, int, int], bool], rule: _Rule) -> _Rule:
    def guarded(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        return condition(state, start, end) and rule(state, start, end, silent)

    return guarded


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _is_quote(state: StateBlock, start: int, end: int) -> bool:
    """In ">5 nights" and ">.<" the sign is part of what is said."""
    return _QUOTE.match(_line(state, start)) is not None


def _rows_fit(state: StateBlock, start: int, end: int) -> bool:
    """A table would drop the cells that its header has no column for."""
    if "|" not in _line(state, start) or not table(state, start, end, True):
        return False
    for number in range(start + 2, end):
        if state.isEmpty(number):
            break
        if _cells(_line(state, number)) > _cells(_line(state, start + 1)):
            return False
    return True


def _cells(line: str) -> int:
    return line.strip().removeprefix("|").removesuffix("|").count("|") + 1
