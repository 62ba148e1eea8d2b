"""The window's language: the system's, unless the person chose another."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from mhbench_desktop.paths import resource

ENGLISH = "en"
_installed: list[QTranslator] = []


def available() -> list[str]:
    files = resource("translations").glob("mhbench_*.qm")
    return [ENGLISH, *sorted(path.stem.removeprefix("mhbench_") for path in files)]


def own_name(code: str) -> str:
    """As its speakers write it, without the country that Qt adds to some."""
    plain = {"en": "English", "es": "Español"}
    return plain.get(code) or QLocale(code).nativeLanguageName().capitalize()


def system_language() -> str:
    preferred = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in available()), ENGLISH)


def use_language(chosen: str) -> None:
    """Takes effect in widgets that are built afterwards."""
    code = chosen if chosen in available() else system_language()
    while _installed:
        QApplication.removeTranslator(_installed.pop())
    if code != ENGLISH:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("mhbench", str(resource("translations")))):
            translator = QTranslator()
            if translator.load(QLocale(code), name, "_", folder):
                QApplication.installTranslator(translator)
                _installed.append(translator)
    # Tunisian Arabic writes its dates with the digits that the rest of the window uses.
    QLocale.setDefault(QLocale({"ar": "ar_TN"}.get(code, code)))
    QApplication.setLayoutDirection(QLocale(code).textDirection())
