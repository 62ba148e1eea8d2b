from PySide6.QtWidgets import QTabBar


def open_tab(user, title):
    found = [
        (bar, at)
        for bar in user.all(QTabBar)
        for at in range(bar.count())
        if bar.isTabVisible(at) and bar.tabText(at).startswith(title)
    ]
    assert found, f"no tab {title!r}"
    found[0][0].setCurrentIndex(found[0][1])
    user.wait()
