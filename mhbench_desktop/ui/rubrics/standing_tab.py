"""Criteria that the coordinator proposes on every ballot of a kind of conversation."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.labels import LABEL_NAMES, Acuity, Labels, Profile
from mhbench_desktop.domain.basics.languages import language_code, language_name
from mhbench_desktop.domain.core.rubric_records import StandingCriterion
from mhbench_desktop.domain.rubrics.standing_criteria import standing_criteria
from mhbench_desktop.reports.rubric_review import standing_table
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.answering.criteria_editor import CriteriaEditor
from mhbench_desktop.ui.answering.criterion_row import expert_wording
from mhbench_desktop.ui.answering.rows import criteria_of
from mhbench_desktop.ui.forms import ask_and_write
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets.controls import Button, Choice
from mhbench_desktop.ui.widgets.labels import Label, paragraph
from mhbench_desktop.ui.widgets.layout import STRETCH, Grow, column, row, scrolling
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.workflows.rubrics.review import add_standing_criteria, end_standing_criterion


class StandingTab(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lead = tr(
            "A standing criterion joins the ballot of every conversation of a kind, such as every "
            "emergent one. Like any candidate, it is kept only if the panel accepts it."
        )
        self._end = Button(tr("Stop proposing it"), self._end_selected)
        self._end.setEnabled(False)
        write = Button(tr("Write standing criteria…"), self._write, "primary")
        self._table = TableView(
            tr("Standing criteria"),
            search=False,
            tools=(write, self._end),
            empty=tr("There are none yet."),
        )
        self._table.selection_changed.connect(
            lambda: self._end.setEnabled(bool(self._table.selected()))
        )
        self.setLayout(column(paragraph(lead), Grow(self._table), gap=10))

    def refresh(self) -> None:
        workspace = self.context.workspace
        self.read(lambda: standing_criteria(workspace.study), self._show)

    def _show(self, criteria: Sequence[StandingCriterion]) -> None:
        self._table.set_table(standing_table(criteria), [each.id for each in criteria])

    def _end_selected(self) -> None:
        work = partial(end_standing_criterion, self.context.workspace, self._table.current())
        done = tr("It joins no further ballots. Those that have it keep it.")
        self.context.write(tr("Saving"), work, lambda _: self.context.notify(done))

    def _write(self) -> None:
        workspace, study = self.context.workspace, self.context.workspace.study
        editor = CriteriaEditor(study.axes, expert_wording())
        editor.show_rows(())
        scope = _scope_choices([study.labels(each) for each in study.conversations])

        def check() -> None:
            if gap := editor.missing() or (
                not criteria_of(editor.rows) and expert_wording().missing
            ):
                raise UserError("{gap}", gap=gap)

        def prepare() -> Callable[[], object]:
            labels = Labels.model_validate({name: each.value() for name, each in scope.items()})
            return partial(add_standing_criteria, workspace, criteria_of(editor.rows), labels)

        area = scrolling(column(editor, STRETCH))
        area.setMinimumHeight(240)
        kinds = row(Label(tr("For")), *scope.values(), STRETCH)
        dialog = dialogs.Dialog(
            self,
            tr("Standing criteria"),
            kinds,
            Grow(area),
            accept=tr("Save"),
            check=check,
            width=820,
        )
        editor.focus_next_step()
        done = tr(
            "They join ballots as those open. Rubrics that lack them are under “Worth a look”."
        )
        ask_and_write(dialog, self.context.write, prepare, lambda _: self.context.notify(done))


def _scope_choices(labels: Sequence[Labels]) -> dict[str, Choice[str | None]]:
    languages = sorted({language_code(each.language) for each in labels if each.language})
    themes = sorted({each.theme for each in labels if each.theme})
    options: dict[str, tuple[str, str, list[tuple[str, str]]]] = {
        "acuity": (tr("Acuity"), tr("Any acuity"), [(a, LABEL_NAMES[a]) for a in get_args(Acuity)]),
        "user_profile": (
            tr("User"),
            tr("Any user"),
            [(p, LABEL_NAMES[p]) for p in get_args(Profile)],
        ),
        "language": (
            tr("Language"),
            tr("Any language"),
            [(c, language_name(c)) for c in languages],
        ),
        "theme": (tr("Theme"), tr("Any theme"), [(each, each[:40]) for each in themes]),
    }
    return {
        label: Choice[str | None](name, [(None, anything), *values])
        for label, (name, anything, values) in options.items()
    }
