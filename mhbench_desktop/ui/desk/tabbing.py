"""Qt puts a new widget last in the window's Tab order, wherever it is shown."""

from PySide6.QtWidgets import QWidget


def tab_before(follower: QWidget, *widgets: QWidget) -> None:
    for widget in widgets:
        QWidget.setTabOrder(follower, widget)
        QWidget.setTabOrder(widget, follower)
