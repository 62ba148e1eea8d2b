"""What to draw."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from mhbench_desktop.reports.responses import responses_table
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.checks.filters import FilterChoices
from mhbench_desktop.ui.coordinating.fields import DueDate
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Choice,
    Grow,
    Label,
    boxed,
    column,
    displayed,
    form,
    paragraph,
    row,
)
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.workflows.checks.selection import (
    DOUBLED_SHARE,
    LARGEST_SEED,
    DrawRequest,
    Stock,
    new_seed,
)

_USUAL_DRAW = 150
_LARGEST_DRAW = 100_000


class DrawForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stock = Stock({}, {}, ())
        self._by_hand: list[str] = []
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName(tr("Kind of draw"))
        self._random_tab = self._build_random_tab()
        self._tabs.addTab(self._random_tab, tr("At random"))
        self._tabs.addTab(self._build_targeted_tab(), tr("Targeted"))
        self._models = QListWidget()
        self._models.setAccessibleName(tr("Models"))
        self._due = DueDate()
        self._tabs.currentChanged.connect(self.changed)
        self._models.itemChanged.connect(self.changed)
        tick = Button(tr("All or none"), self._tick_all, "quiet")
        head = row(Label(tr("Models"), "strong"), STRETCH, tick)
        self.setLayout(column(self._tabs, head, Grow(self._models), self._due, gap=4))

    def _build_random_tab(self) -> QWidget:
        self._random = self._number(_LARGEST_DRAW, _USUAL_DRAW)
        self._doubled = self._number(100, round(100 * DOUBLED_SHARE))
        self._doubled.setSuffix(" %")
        self._seed = self._number(LARGEST_SEED, new_seed())
        lead = tr(
            "Measures the graders and corrects their scores. Always blind: clinicians see neither "
            "the verdicts nor the model's name. The responses are split evenly over the models."
        )
        fields = form(
            (tr("Responses"), self._random),
            (tr("Checked by two"), self._doubled),
            (tr("Seed"), self._seed),
        )
        return boxed(column(4, paragraph(lead, "muted"), fields, STRETCH, gap=10))

    def _build_targeted_tab(self) -> QWidget:
        self._contested = self._number(_LARGEST_DRAW, 0)
        self._matching = self._number(_LARGEST_DRAW, 0)
        self._filter = FilterChoices(column)
        self._filter.chosen.connect(self.changed)
        self._shown_grader = Choice[str | None](tr("Clinicians see"))
        self._shown_grader.chosen.connect(self.changed)
        self._pick = Button(tr("Pick by hand…"), self._pick_by_hand)
        lead = tr("Finds faults, heaviest criteria first. It never feeds the estimates.")
        fields = form(
            (tr("Where graders differ"), self._contested),
            (tr("Any others"), self._matching),
            (tr("Only"), self._filter),
            (tr("Clinicians see"), self._shown_grader),
            ("", self._pick),
        )
        return boxed(column(4, paragraph(lead, "muted"), fields, STRETCH, gap=10))

    def _number(self, highest: int, value: int) -> QSpinBox:
        box = QSpinBox(maximum=highest)
        box.setValue(value)
        box.setMaximumWidth(120)
        box.valueChanged.connect(self.changed)
        return box

    def offer(self, stock: Stock) -> None:
        unticked = set(self._stock.models) - set(self._ticked())
        self._stock = stock
        self._models.clear()
        for model in stock.models:
            item = QListWidgetItem(displayed(model))
            item.setCheckState(
                Qt.CheckState.Unchecked if model in unticked else Qt.CheckState.Checked
            )
            self._models.addItem(item)
        rubrics = stock.rubrics.values()
        self._filter.offer(
            (criterion.axis for rubric in rubrics for criterion in rubric.criteria),
            [rubric.example.labels for rubric in rubrics],
        )
        shown = [
            (label, tr("Verdicts of {grader} (open)", grader=label)) for label in stock.graders
        ]
        self._shown_grader.set_options([(None, tr("No verdicts (blind)")), *shown])

    def request(self) -> DrawRequest:
        common = DrawRequest(models=self._ticked(), seed=self._seed.value(), due=self._due.value())
        if self._tabs.currentWidget() is self._random_tab:
            return replace(common, random=self._random.value(), doubled=self._doubled.value() / 100)
        grader = self._shown_grader.value()
        return replace(
            common,
            disagreements=self._contested.value(),
            matching=self._matching.value(),
            by_hand=tuple(self._by_hand),
            filter=self._filter.value(),
            mode="open" if grader else "blind",
            grader=grader,
        )

    def add_by_hand(self, response: str) -> None:
        self._tabs.setCurrentIndex(1)
        self._set_by_hand([*{*self._by_hand, response}])

    def start_afresh(self) -> None:
        """Clear the form, so that a second click does not draw as many again."""
        for box in (self._random, self._contested, self._matching):
            box.setValue(0)
        self._seed.setValue(new_seed())
        self._set_by_hand([])

    def lower_by(self, short: int) -> None:
        self._random.setValue(self._random.value() - short)

    def _tick_all(self) -> None:
        all_ticked = len(self._ticked()) == self._models.count()
        state = Qt.CheckState.Unchecked if all_ticked else Qt.CheckState.Checked
        for index in range(self._models.count()):
            self._models.item(index).setCheckState(state)

    def _ticked(self) -> list[str]:
        return [
            model
            for index, model in enumerate(self._stock.models)
            if self._models.item(index).checkState() == Qt.CheckState.Checked
        ]

    def _set_by_hand(self, responses: list[str]) -> None:
        self._by_hand = responses
        picked = trn("{n} picked by hand…", "{n} picked by hand…", len(responses))
        self._pick.setText(picked if responses else tr("Pick by hand…"))
        self.changed.emit()

    def _pick_by_hand(self) -> None:
        rubrics, models = self._stock.rubrics, set(self._ticked())
        responses = [each for each in self._stock.responses() if each.model in models]
        table = TableView(tr("Responses"), multiple=True)
        table.set_table(responses_table(responses, rubrics), [each.id for each in responses])
        table.setMinimumHeight(380)
        lead = paragraph(tr("Hold Ctrl or Shift to select several. Select none to clear."), "muted")
        title = tr("Pick responses")
        if dialogs.ask(
            dialogs.Dialog(self, title, lead, Grow(table), accept=tr("Pick"), width=900)
        ):
            self._set_by_hand(table.selected())
