"""The shipped fonts. The large ones load only when some text needs them."""

import re
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from mhbench_desktop.paths import resource

TEXT_SIZE = 14
_FAMILIES = ("Noto Sans", "Noto Sans Arabic UI", "Noto Sans Devanagari UI", "Noto Sans CJK SC")
_SCRIPTS = {
    "NotoSansArabicUI": re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]"),
    "NotoSansDevanagariUI": re.compile("[\u0900-\u097f]"),
    "NotoSansCJK": re.compile("[\u2190-\u22ff\u2713\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]"),
    "NotoColorEmoji": re.compile("[\u2600-\u27bf\u2b50\U0001f300-\U0001faff]"),
}


def use_shipped_fonts() -> None:
    _load("NotoSans")
    font = QFont(list(_FAMILIES))
    font.setPixelSize(TEXT_SIZE)
    QApplication.setFont(font)


def load_fonts_for(text: str) -> None:
    if not text.isascii():
        for name, script in _SCRIPTS.items():
            if script.search(text):
                _load(name)


@cache
def _load(name: str) -> None:
    if "Emoji" in name and any("Emoji" in family for family in QFontDatabase.families()):
        return
    for path in sorted(resource("fonts").glob(f"{name}-*")):
        QFontDatabase.addApplicationFont(str(path))
