"""The app's icon in the formats that Windows and macOS want."""

from pathlib import Path

from PIL import ImageQt
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from mhbench_desktop.paths import resource


def save_icon(path: Path) -> Path:
    """The suffix names the format: .ico or .icns."""
    reader = QImageReader(str(resource("icon.svg")))
    reader.setScaledSize(QSize(1024, 1024))
    ImageQt.fromqimage(reader.read()).save(path)
    return path
