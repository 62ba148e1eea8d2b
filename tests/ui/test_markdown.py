import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QTextDocument

from mhbench_desktop.ui.text import editing, markup
from mhbench_desktop.ui.theme import LIGHT

pytestmark = pytest.mark.usefixtures("qapp")


def shown(html):
    document = QTextDocument()
    document.setDefaultStyleSheet(markup.style_sheet(LIGHT))
    document.setHtml(html)
    return editing.typed_text(document).replace("\u2028", "\n")


@pytest.mark.parametrize(
    "text",
    [
        "Hi <name>, call now.",
        "one line\nand the next",
        "2*3*4 and (2+3)*4*(5+1)",
        "f***ing s**t, я б**дь у**ал",
        "I feel ____ when __init__ and snake_case_name",
        "¯\\_(ツ)_/¯ &amp; &#65;",
        ">5 nights a week",
        "> 20 mg",
        ">.<",
        "[help](https://example.org) ![x](file:///etc/passwd) <https://example.org>",
        "[note]: this is not a link",
        "~~not~~ struck",
        "a title?\n===",
        "<!-- not hidden --> <script>x</script>",
        "| a | b |\n|---|---|\n| 1 | 2 | surplus |",
        "10\u00a0mg,  twice",
    ],
)
def test_what_may_be_meant_literally_is_shown_as_typed(text):
    assert shown(markup.markdown_html(text)) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3. three\n7. seven", "3.\tthree\n7.\tseven"),
        ("7.", "7.\t\u00a0"),
        ("+ 5 kg", "+\t5 kg"),
        ("# Plan\n- **rest**, *then* `eat`", "Plan\n•\trest, then eat"),
        ("```please help\nnow\n```", "please help\nnow"),
        ("这是**重点**内容", "这是重点内容"),
        ("نعم و**لا**", "نعم ولا"),
    ],
)
def test_formatting_is_drawn_and_its_words_and_numbers_kept(text, expected):
    assert shown(markup.markdown_html(text)) == expected


def test_the_deepest_nesting_keeps_its_text():
    assert "help" in shown(markup.markdown_html("- " * 40 + "help"))


PIECES = [*"ab1*_`|>#-+.)<&[]:~\\ \n", "\n\n", "```", "|-|-|\n", "2. ", "    ", "م"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_no_letter_or_digit_is_ever_lost(text):
    def kept(text):
        return sorted(re.findall(r"[^\W_]", text))

    assert kept(shown(markup.markdown_html(text))) == kept(text)


def test_raw_text_is_every_character():
    text = "# **a**  <b>\n  - 2*3\t`x`"
    assert shown(markup.plain_html(text)) == text
