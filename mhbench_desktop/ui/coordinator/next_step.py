"""The next useful action, as one button."""

from collections.abc import Callable
from functools import partial

from mhbench_desktop.domain.errors import translatable
from mhbench_desktop.ui.coordinator import importing, steps
from mhbench_desktop.ui.coordinator.laptops import admit_next
from mhbench_desktop.ui.coordinator.recovery import save_recovery_file
from mhbench_desktop.ui.coordinator.words import NEEDING_A_DECISION
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets import Button, Card, Grow, Label, column, paragraph, row
from mhbench_desktop.workflows.next_action import (
    ACTION_NAMES,
    ACTION_REASONS,
    Action,
    NextAction,
    next_action,
)

_LESSONS: dict[Action, str] = {
    "import_conversations": translatable(
        "Start with a file of them: MentalHealthBench, HealthBench or plain chat lines."
    ),
    "import_people": translatable("Import a spreadsheet of names, or type them in."),
    "admit": translatable("Someone has sent work from a second laptop. Check its fingerprint."),
    "advance": translatable("Each panel's criteria are pooled, without names, for it to vote on."),
    "assign": translatable("Each conversation gets a panel of clinicians who suit it."),
    "recovery": translatable("Keep a recovery file somewhere else, and write your code down."),
    "send": translatable("Each person gets one file, by email or through an exchange folder."),
    "merge": translatable("When reviewers send their files back, drop them on this window."),
    "staff": translatable(
        "Add clinicians, or widen people's limits. “Assign” says what is lacking."
    ),
    "reopen": translatable(
        "Reopen their writing, send candidates back for a vote, or retire them."
    ),
    "export": translatable("Nothing is outstanding. The file is in MentalHealthBench's format."),
}


class NextStep(Card):
    def __init__(self, screen: Screen) -> None:
        self._reason, self._lesson = paragraph(role="heading"), paragraph(role="muted")
        self._button = Button("", self._act, "primary")
        self._button.hide()
        words = column(Label(tr("Next step"), "caption"), self._reason, self._lesson, gap=1)
        super().__init__(row(Grow(words), 16, self._button), margin=16)
        set_look(self, role="notice", tinted=True, tone="accent")
        self._screen = screen
        self._action: Action = "import_conversations"

    def refresh(self) -> None:
        """The button waits for the answer, so that it never repeats a step just taken."""
        self._button.setEnabled(False)
        self._screen.load(partial(next_action, self._screen.context.workspace), self._show)

    def _show(self, step: NextAction) -> None:
        self._action = step.action
        self._reason.setText(tr(ACTION_REASONS[step.action], n=f"{step.count:,}"))
        self._lesson.setText(tr(_LESSONS[step.action]))
        self._button.setText(tr(ACTION_NAMES[step.action]))
        self._button.setEnabled(True)
        self._button.show()

    def _act(self) -> None:
        screen, go = self._screen, self._screen.context.go
        actions: dict[Action, Callable[[], object]] = {
            "import_conversations": partial(importing.import_conversations, screen),
            "import_people": partial(go, "people"),
            "admit": partial(admit_next, screen),
            "advance": partial(steps.open_ballots, screen),
            "assign": partial(steps.assign_panels, screen),
            "recovery": partial(save_recovery_file, screen),
            "send": partial(go, "exchange", "send"),
            "merge": partial(go, "exchange", "receive"),
            "staff": partial(go, "people"),
            "reopen": partial(go, "conversations", {"stages": NEEDING_A_DECISION}),
            "export": partial(steps.export_benchmark, screen),
        }
        actions[self._action]()
