"""Which way a paragraph runs, and numbers that keep their order in it."""

import re

ISOLATE, END_ISOLATE = "\u2066", "\u2069"
# A mark for the widgets that go by the first letter, and an embedding for those that go by the app.
_AS_LEFT_TO_RIGHT, _AS_RIGHT_TO_LEFT = "\u200e\u202a{}\u202c", "\u200f\u202b{}\u202c"

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_WORD = re.compile(r"(?:[^\W\d_]|[\u0591-\u05c7\u064b-\u065f\u0900-\u0963])+")
# Groups of digits with what people put between them, as in +1 (800) 273-8255 or 1-800-273-TALK.
_NUMBER = re.compile(
    r"(?:[+−±]|(?<!\S)-)?(?:\(\d+\)[ \u00a0-]?)?\d+"
    r"(?:(?:[ \u00a0]?\(\d+\)[ \u00a0-]?|[ \u00a0\u2010-\u2013-])\d+|[.,:/]\d+|-[A-Z]{2,}\b)*"
)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_right_to_left(text: str) -> bool:
    """By most of its words: an Arabic paragraph may well begin with "CBT"."""
    if not has_right_to_left(text):
        return False
    words = _WORD.findall(text)
    return 2 * sum(1 for word in words if _RIGHT_TO_LEFT.match(word)) >= len(words)


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None


def isolate_numbers(text: str) -> str:
    """Among Arabic letters, 1-800-273-8255 would otherwise be drawn as 8255-273-800-1."""
    return _NUMBER.sub(_isolated, text)


def _isolated(number: re.Match[str]) -> str:
    return number[0] if number[0].isdigit() else f"{ISOLATE}{number[0]}{END_ISOLATE}"


def without_isolates(text: str) -> str:
    return text.replace(ISOLATE, "").replace(END_ISOLATE, "")


def for_display(text: str, *, mirrored: bool = False) -> str:
    """For labels, cells and menus, whose lines cannot be given a direction any other way."""
    if not (has_right_to_left(text) or (mirrored and text)):
        return text
    return "\n".join(
        (_AS_RIGHT_TO_LEFT if is_right_to_left(line) else _AS_LEFT_TO_RIGHT).format(
            isolate_numbers(line)
        )
        for line in text.split("\n")
    )
