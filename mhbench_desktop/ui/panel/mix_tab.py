"""Sets the mix and starts the model on it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox

from mhbench_desktop.domain.mix import MOST_CONVERSATIONS, PUBLISHED_MIX, slots
from mhbench_desktop.domain.values import Progress
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.panel.mix_form import MixForm
from mhbench_desktop.ui.panel.model_dialog import choose_model
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets import STRETCH, Button, Choice, Grow, Label, column, row, scrolling
from mhbench_desktop.workflows import synthesis


def report_made(context: Context, made: synthesis.Made) -> None:
    ready = trn(
        "{n} conversation is in the tray.", "{n} conversations are in the tray.", made.finished
    )
    tokens = made.usage.input_tokens + made.usage.output_tokens
    used = trn("{n} token was used.", "{n} tokens were used.", tokens)
    context.notify(f"{ready} {used}", "warning" if made.failed else "good")


class MixTab(Screen):
    started = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._count = QSpinBox(minimum=1, maximum=MOST_CONVERSATIONS, value=20)
        self._count.setAccessibleName(tr("How many"))
        starts = [(False, tr("MentalHealthBench's mix")), (True, tr("The gaps in this study"))]
        self._from_gaps = Choice(tr("Start from"), starts)
        self._form = MixForm()
        top = row(
            Label(tr("How many")),
            self._count,
            12,
            Label(tr("Start from")),
            self._from_gaps,
            STRETCH,
            Button(tr("Make conversations…"), self._make, "primary"),
        )
        note = tr("Shares are relative, and need not add up to 100. The numbers in bold are exact.")
        self.setLayout(column(8, top, Label(note, "caption"), Grow(scrolling(self._form))))
        self._form.changed.connect(self._show_numbers)
        self._count.valueChanged.connect(self._show_numbers)
        self._from_gaps.chosen.connect(self._start_afresh)
        self._form.show_mix(PUBLISHED_MIX)

    def _show_numbers(self) -> None:
        self._form.show_numbers(self._count.value())

    def _start_afresh(self) -> None:
        workspace, count = self.context.workspace, self._count.value()
        from_gaps = self._from_gaps.value()
        self.load(
            lambda: synthesis.mix_for_gaps(workspace, count) if from_gaps else PUBLISHED_MIX,
            self._form.show_mix,
        )

    def _make(self) -> None:
        workspace, mix, count = self.context.workspace, self._form.mix(), self._count.value()
        explanation = tr(
            "This takes {calls:,} calls. The model is given the mix and its own plans, and none of "
            "the study's conversations. You can stop at any time and carry on later.",
            calls=synthesis.calls_needed(slots(mix, count)),
        )
        title = trn("Make {n} conversation", "Make {n} conversations", count)
        if not (chosen := choose_model(self, title, explanation)):
            return
        model, server = chosen

        def make(progress: Progress) -> synthesis.Made:
            connection = server.connect()
            synthesis.order_conversations(workspace, mix, count)
            return synthesis.synthesize(workspace, connection, model, server.concurrency, progress)

        self.context.run(tr("Making conversations"), make, lambda m: report_made(self.context, m))
        self.started.emit()
