"""The coordinator's two screens here, each a set of tabs."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QTabWidget

from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.panel.comparison_tab import ComparisonTab
from mhbench_desktop.ui.panel.matching_tab import MatchingTab
from mhbench_desktop.ui.panel.mix_tab import MixTab
from mhbench_desktop.ui.panel.participants_tab import ParticipantsTab
from mhbench_desktop.ui.panel.tray_tab import TrayTab
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets import Grow, literal, page
from mhbench_desktop.ui.widgets.deferred import Deferred

Build = Callable[[Context], Screen]
_TRAY = 1


class TabbedScreen(Screen):
    def __init__(self, context: Context, title: str, lead: str, tabs: Mapping[str, Build]) -> None:
        super().__init__(context)
        self._pages = [Deferred(partial(build, context)) for build in tabs.values()]
        self.tabs = QTabWidget()
        for name, each in zip(tabs, self._pages, strict=True):
            self.tabs.addTab(each, literal(name))
        # The visible tab hears of a change itself.
        context.changed.disconnect(self._refresh_if_visible)
        self.tabs.currentChanged.connect(lambda: self.refresh())
        self.setLayout(page(title, lead, Grow(self.tabs)))

    def refresh(self) -> None:
        self._pages[self.tabs.currentIndex()].content.refresh()


class SynthesisScreen(TabbedScreen):
    def __init__(self, context: Context) -> None:
        lead = tr(
            "A model plans and plays out fictional conversations in the mix that you set. "
            "None joins the study until you accept it."
        )
        tabs: dict[str, Build] = {tr("Mix"): self._mix, tr("Tray"): TrayTab}
        super().__init__(context, tr("Make conversations"), lead, tabs)

    def _mix(self, context: Context) -> Screen:
        mix = MixTab(context)
        mix.tray_wanted.connect(lambda: self.tabs.setCurrentIndex(_TRAY))
        return mix


class UserPanelScreen(TabbedScreen):
    def __init__(self, context: Context) -> None:
        lead = tr(
            "Lay participants write criteria and rate responses, on non-acute conversations only. "
            "Their work never changes a rubric or a score."
        )
        tabs: dict[str, Build] = {
            tr("Participants"): ParticipantsTab,
            tr("Matching"): MatchingTab,
            tr("Comparison"): ComparisonTab,
        }
        super().__init__(context, tr("User panel"), lead, tabs)
