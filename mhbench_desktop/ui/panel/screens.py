"""The coordinator's two screens here, each a set of tabs."""

from collections.abc import Mapping

from PySide6.QtWidgets import QTabWidget

from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.panel.comparison_tab import ComparisonTab
from mhbench_desktop.ui.panel.matching_tab import MatchingTab
from mhbench_desktop.ui.panel.mix_tab import MixTab
from mhbench_desktop.ui.panel.participants_tab import ParticipantsTab
from mhbench_desktop.ui.panel.tray_tab import TrayTab
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets import Grow, literal, page


class TabbedScreen(Screen):
    def __init__(self, context: Context, title: str, lead: str, tabs: Mapping[str, Screen]) -> None:
        super().__init__(context)
        self._screens = list(tabs.values())
        self.tabs = QTabWidget()
        for name, screen in tabs.items():
            self.tabs.addTab(screen, literal(name))
        # The visible tab hears of a change itself.
        context.changed.disconnect(self._refresh_if_visible)
        self.tabs.currentChanged.connect(lambda: self.refresh())
        self.setLayout(page(title, lead, Grow(self.tabs)))

    def refresh(self) -> None:
        self._screens[self.tabs.currentIndex()].refresh()


class SynthesisScreen(TabbedScreen):
    def __init__(self, context: Context) -> None:
        mix, tray = MixTab(context), TrayTab(context)
        lead = tr(
            "A model plans and plays out fictional conversations in the mix that you set. "
            "None joins the study until you accept it."
        )
        tabs = {tr("Mix"): mix, tr("Tray"): tray}
        super().__init__(context, tr("Make conversations"), lead, tabs)
        mix.tray_wanted.connect(lambda: self.tabs.setCurrentWidget(tray))


class UserPanelScreen(TabbedScreen):
    def __init__(self, context: Context) -> None:
        lead = tr(
            "Lay participants write criteria and rate responses, on non-acute conversations only. "
            "Their work never changes a rubric or a score."
        )
        tabs = {
            tr("Participants"): ParticipantsTab(context),
            tr("Matching"): MatchingTab(context),
            tr("Comparison"): ComparisonTab(context),
        }
        super().__init__(context, tr("User panel"), lead, tabs)
