from PySide6.QtWidgets import QWidget

from mhbench_desktop.domain.errors import UserError
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.widgets import LineEditor


def test_a_form_keeps_what_was_typed_when_it_is_refused(user):
    window, name = user.open(QWidget()), LineEditor("Name")

    def check():
        if len(name.text()) < 3:
            raise UserError("{name} is too short.", name=name.text())

    def answer():
        user.fill("Name", "<b")
        user.click("Start")
        assert user.sees("<b is too short.")
        user.type("> study")
        user.press("Return")

    user.will_answer(answer)
    assert dialogs.fill_in(window, "New study", "", ("Name", name), accept="Start", check=check)
    assert name.text() == "<b> study"


def test_enter_never_confirms_something_dangerous(user):
    window = user.open(QWidget())
    user.will_answer(lambda: user.press("Return"))
    assert not dialogs.confirm(window, "Erase?", "For good.", "Erase", danger=True)
