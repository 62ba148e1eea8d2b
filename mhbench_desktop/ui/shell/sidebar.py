"""The coordinator's sidebar, which like all their screens is in English only."""

import pkgutil
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.shell.screen_area import ScreenArea
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets import Button, Grow, Notice, column, row, shortcut

_ROW = QSize(0, 32)
_KEY = Qt.ItemDataRole.UserRole


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    screen: str
    """As "module:Class" under `ui`, imported on the first visit."""

    def load(self) -> type[Screen]:
        screen: type[Screen] = pkgutil.resolve_name(f"mhbench_desktop.ui.{self.screen}")
        return screen


SECTIONS = {
    "": (Section("overview", "Overview", "oversight.overview_screen:OverviewScreen"),),
    "Set up": (
        Section("settings", "Settings", "setup.settings:SettingsScreen"),
        Section("conversations", "Conversations", "setup.conversations:ConversationsScreen"),
        Section("synthesis", "Make conversations", "synthetic.synthesis_screen:SynthesisScreen"),
        Section("people", "People", "setup.people:PeopleScreen"),
    ),
    "Make the rubrics": (
        Section("exchange", "Send and receive", "exchange.exchange_screen:ExchangeScreen"),
        Section("rubrics", "Rubrics", "rubrics.rubrics_screen:RubricsScreen"),
        Section("user-panel", "User panel", "participants.participants_screen:ParticipantsScreen"),
    ),
    "Score and check": (
        Section("models", "Models", "evaluation.models:ModelsScreen"),
        Section("results", "Results", "evaluation.results:ResultsScreen"),
        Section("spot_check", "Spot check", "checks.draw_screen:DrawScreen"),
        Section(
            "disagreements", "Disagreements", "checks.disagreements_screen:DisagreementsScreen"
        ),
        Section("agreement", "Agreement", "checks.agreement_screen:AgreementScreen"),
    ),
    "Finish and keep": (
        Section("publish", "Publish", "publishing.publish_screen:PublishScreen"),
        Section("history", "History", "exchange.history_screen:HistoryScreen"),
        Section("safekeeping", "Safekeeping", "exchange.safekeeping:SafekeepingScreen"),
    ),
}
"""By heading, in the order of the work. The first is where a coordinator starts."""


class SectionsView(Screen):
    """Builds each screen on its first visit."""

    def __init__(self, context: Context, start: str) -> None:
        super().__init__(context)
        self._sections = {each.key: each for group in SECTIONS.values() for each in group}
        self._screens: dict[str, Screen] = {}
        self._items: dict[str, QListWidgetItem] = {}
        self._area = ScreenArea()
        self._list = self._make_list()
        self.key = start if start in self._sections else next(iter(self._sections))
        self._mark_current()
        self._stopped = Notice("", "warning", Button("Carry on", self.refresh))
        self.setLayout(row(self._list, Grow(column(self._stopped, Grow(self._area), gap=0)), gap=0))
        context.reading_stopped.connect(self._say_stopped)
        self._list.currentItemChanged.connect(lambda item: self.go(item.data(_KEY)))
        context.navigated.connect(self.go)
        shortcut(self, "Ctrl+PgDown", tr("Next section"), lambda: self._step(1))
        shortcut(self, "Ctrl+PgUp", tr("Previous section"), lambda: self._step(-1))

    @property
    def current(self) -> Screen:
        if not self._screens:
            self._show(self.key)
        return self._screens[self.key]

    def go(self, key: str, subject: object = None) -> None:
        if key != self.key:
            if not self.current.leave():
                QTimer.singleShot(0, self, self._mark_current)
                return
            self._show(key)
            self.refresh()
        if subject is not None:
            self.current.reveal(subject)

    def refresh(self) -> None:
        if not self._screens:
            # The frame, the first screen's code and the screen each get a turn of the event loop:
            # together they would stall the window.
            QTimer.singleShot(0, self, self._load_first)
        else:
            self._refresh_current()

    def _load_first(self) -> None:
        self._sections[self.key].load()
        QTimer.singleShot(0, self, self._refresh_current)

    def _refresh_current(self) -> None:
        screen = self.current
        self._stopped.say("")
        # Painted now, it need not share the interpreter with the reading that follows.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.repaint()
        screen.refresh()

    def leave(self) -> bool:
        return self.current.leave()

    def _refresh_if_visible(self) -> None:
        """The screen inside hears of a change for itself."""
        self._stopped.say("")

    def _say_stopped(self) -> None:
        self._stopped.say("You stopped the reading, so this screen is not up to date.")

    def _show(self, key: str) -> None:
        if key not in self._screens:
            self._screens[key] = self._sections[key].load()(self.context)
        self.key = key
        self._area.put(self._screens[key])
        self._mark_current()

    def _mark_current(self) -> None:
        self._list.setCurrentItem(self._items[self.key])

    def _step(self, by: int) -> None:
        keys = list(self._sections)
        self.go(keys[(keys.index(self.key) + by) % len(keys)])

    def _make_list(self) -> QListWidget:
        entries = QListWidget()
        entries.setAccessibleName(tr("Sections"))
        entries.setFixedWidth(196)
        entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_look(entries, role="sidebar")
        small = entries.font()
        small.setPixelSize(11)
        small.setBold(True)
        for title, sections in SECTIONS.items():
            heading = QListWidgetItem(title, entries)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(small)
            heading.setSizeHint(_ROW)
            heading.setHidden(not title)
            for section in sections:
                self._items[section.key] = QListWidgetItem(section.title, entries)
                self._items[section.key].setData(_KEY, section.key)
                self._items[section.key].setSizeHint(_ROW)
        return entries
