"""The fields that say which server to call, with what key, and how many calls at once."""

import os
from dataclasses import dataclass, field

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from mhbench_desktop.llm.connection import OPENAI_URL, Connection, connect, save_key
from mhbench_desktop.llm.runner import DEFAULT_CONCURRENCY, MAX_CONCURRENCY
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.widgets import STRETCH, Grow, Label, LineEditor, form, menu_button, row

_SERVERS = {
    "OpenAI": OPENAI_URL,
    "OpenRouter": "https://openrouter.ai/api/v1",
    "llama.cpp": "http://localhost:8080/v1",
    "Ollama": "http://localhost:11434/v1",
    "vLLM": "http://localhost:8000/v1",
}


@dataclass(frozen=True)
class ServerChoice:
    base_url: str
    api_key: str = field(repr=False)
    remember: bool
    concurrency: int

    def connect(self) -> Connection:
        """Not for the UI thread: the system's keyring may stop to ask for a password."""
        connection = connect(self.base_url, self.api_key)
        if self.remember and self.api_key:
            save_key(self.base_url, self.api_key)
        return connection


class ConnectionForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._address = LineEditor(tr("Server"), os.environ.get("OPENAI_BASE_URL") or OPENAI_URL)
        known = [
            (name, lambda url=url: self._address.setText(url)) for name, url in _SERVERS.items()
        ]
        self._key = LineEditor(tr("API key"), placeholder=_key_hint())
        self._key.setEchoMode(LineEditor.EchoMode.Password)
        # A key typed for one server must not go to the next by oversight.
        self._address.textChanged.connect(self._key.clear)
        self._remember = QCheckBox(tr("Keep in the keyring"))
        self._concurrency = QSpinBox(minimum=1, maximum=MAX_CONCURRENCY)
        self._concurrency.setValue(DEFAULT_CONCURRENCY)
        self._concurrency.setAccessibleName(tr("Calls at once"))
        fields = form()
        fields.setContentsMargins(0, 0, 0, 0)
        for editor, beside in (
            (self._address, menu_button(tr("Choose"), known)),
            (self._key, self._remember),
        ):
            fields.addRow(Label(editor.accessibleName()), row(Grow(editor), beside))
        fields.addRow(Label(tr("Calls at once")), row(self._concurrency, STRETCH))
        self.setLayout(fields)

    def choice(self) -> ServerChoice:
        return ServerChoice(
            self._address.text(),
            self._key.text(),
            self._remember.isChecked(),
            self._concurrency.value(),
        )


def _key_hint() -> str:
    if os.environ.get("OPENAI_API_KEY"):
        return tr("Empty uses OPENAI_API_KEY")
    return tr("Empty uses the saved key, if any")
