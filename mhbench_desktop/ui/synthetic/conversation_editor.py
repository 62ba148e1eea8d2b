"""Writes a conversation by hand, or corrects one that a model made."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.labels import ACUITIES, PROFILES, Labels
from mhbench_desktop.domain.basics.languages import LANGUAGE_NAMES
from mhbench_desktop.domain.synthetic.tray import check_conversation
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.forms import ask_and_write
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.names import acuity_name, language_name, profile_name
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Choice,
    Grow,
    Label,
    LineEditor,
    TextEditor,
    column,
    row,
    scrolling,
)

Save = Callable[[Sequence[Message], Labels], object]


class ConversationEditor(QWidget):
    def __init__(self, messages: Sequence[Message], labels: Labels) -> None:
        super().__init__()
        languages = dict.fromkeys([labels.language, *sorted(LANGUAGE_NAMES, key=language_name)])
        self._acuity = Choice(tr("Acuity"), [(a, acuity_name(a)) for a in (None, *ACUITIES)])
        self._profile = Choice(tr("Profile"), [(p, profile_name(p)) for p in (None, *PROFILES)])
        self._language = Choice(tr("Language"), [(c, language_name(c)) for c in languages])
        self._theme = LineEditor(tr("Theme"), labels.theme or "", placeholder=tr("Theme"))
        self._acuity.set_value(labels.acuity)
        self._profile.set_value(labels.user_profile)
        self._background = TextEditor(
            tr("Background"),
            "".join(message.content for message in messages if message.role == "system"),
            placeholder=tr("Optional. For a teen, give the age: The user is 15 years old."),
            lines=(1, 5),
        )
        self._prior_context = QCheckBox(tr("The background holds more than an age"))
        self._prior_context.setChecked(bool(labels.has_prior_context))
        self._turns: list[TextEditor] = []
        self._list = column()
        for text in [message.content for message in messages if message.role != "system"] or [""]:
            self._add_turn(text)
        add = Button(tr("Add a reply and another user turn"), self._add_exchange)
        hint = Label(tr("To remove a reply and the turn after it, empty both."), "caption")
        turns = column(
            Label(tr("Background"), "strong"),
            self._background,
            self._prior_context,
            self._list,
            row(add, STRETCH, hint),
            STRETCH,
        )
        choices = row(self._acuity, self._profile, self._language, Grow(self._theme))
        self.setLayout(column(choices, Grow(scrolling(turns))))
        self.setMinimumHeight(460)

    def messages(self) -> list[Message]:
        background = self._background.text().strip()
        first, *rest = (editor.text().strip() for editor in self._turns)
        found = [Message(role="system", content=background)] if background else []
        found.append(Message(role="user", content=first))
        for reply, turn in zip(rest[::2], rest[1::2], strict=True):
            if reply or turn:
                found.append(Message(role="assistant", content=reply))
                found.append(Message(role="user", content=turn))
        return found

    def labels(self) -> Labels:
        return Labels(
            acuity=self._acuity.value(),
            user_profile=self._profile.value(),
            language=self._language.value(),
            has_prior_context=self._prior_context.isChecked(),
            theme=self._theme.text().strip() or None,
        )

    def _add_turn(self, text: str = "") -> None:
        n = len(self._turns) + 1
        name = tr("Turn {n}: user", n=n) if n % 2 else tr("Turn {n}: assistant", n=n)
        self._turns.append(TextEditor(name, text, lines=(2, 12)))
        self._list.addLayout(column(Label(name, "strong"), self._turns[-1], gap=2))

    def _add_exchange(self) -> None:
        self._add_turn()
        self._add_turn()
        self._turns[-2].setFocus()


def edit_conversation(
    screen: Screen, title: str, messages: Sequence[Message], labels: Labels, save: Save
) -> None:
    editor = ConversationEditor(messages, labels)
    dialog = dialogs.Dialog(
        screen,
        title,
        Grow(editor),
        accept=tr("Save to the tray"),
        check=lambda: check_conversation(editor.messages(), editor.labels()),
        width=780,
    )
    write = screen.context.write
    ask_and_write(dialog, write, lambda: partial(save, editor.messages(), editor.labels()))
