"""A run from start to end: ask, say what it will cost, run it, and say what it did."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from mhbench_desktop.domain.basics.errors import Cancelled, UserError
from mhbench_desktop.domain.basics.values import Progress
from mhbench_desktop.llm.connection import Connection, connect
from mhbench_desktop.llm.grading import DEFAULT_GRADER, GraderSetup
from mhbench_desktop.llm.prompts import EDITIONS
from mhbench_desktop.llm.runner import Tally
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinating.connection_form import ConnectionForm
from mhbench_desktop.ui.evaluation import outcomes
from mhbench_desktop.ui.evaluation.run_forms import (
    GradingForm,
    ModelField,
    SamplingForm,
    name_for,
    show_prompt,
)
from mhbench_desktop.ui.language import explain, tr, trn
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import Notice, paragraph, rule
from mhbench_desktop.ui.worker import progress
from mhbench_desktop.workflows.evaluation import batches, grading, responding, results
from mhbench_desktop.workflows.evaluation.grading import GradingPlan
from mhbench_desktop.workflows.evaluation.responding import ResponsePlan

Work = Callable[[Connection, Tally, int, Progress], None]


class Runs:
    """Keeps its forms between runs, so that a trial is followed by the rest in two clicks."""

    def __init__(self, screen: Screen, notice: Notice) -> None:
        self._screen, self._notice = screen, notice
        self._context, self._workspace = screen.context, screen.context.workspace
        self._sampling, self._grading = SamplingForm(), GradingForm()
        self._model_server = ConnectionForm(self._workspace, "responses")
        self._grader_server = ConnectionForm(self._workspace, "grading")
        for form, server in (
            (self._sampling, self._model_server),
            (self._grading, self._grader_server),
        ):
            form.model.list_wanted.connect(partial(self._list_models, form.model, server))
        self._grading.reading_wanted.connect(self._read_prompt)

    def respond(self) -> None:
        lead = tr("The conversations are sent to the server below. Only missing samples are made.")
        if self._ask(tr("Get a model's responses"), lead, self._sampling, self._model_server):
            self._plan_responses()

    def grade(self, *, checked_only: bool = False) -> None:
        self._grading.checked_only.setChecked(checked_only)
        self._offer_grading()
        lead = tr("One call is made for each criterion that this grader has not yet judged.")
        if self._ask(tr("Grade responses"), lead, self._grading, self._grader_server):
            self._plan_grading(self._start_grading)

    def write_batch(self) -> None:
        self._offer_grading()
        lead = tr("Upload the files to the provider's Batch API, then import what it gives back.")
        if self._ask(tr("Write Batch files"), lead, self._grading):
            self._plan_grading(self._start_batch)

    def _offer_grading(self) -> None:
        self._grading.offer(results.models(self._workspace))
        self._grading.show_edition(grading.edition_in(self._workspace))

    def _list_models(self, field: ModelField, server: ConnectionForm) -> None:
        choice = server.choice()
        self._screen.read(
            lambda: responding.offered_models(connect(choice.base_url, choice.api_key)),
            field.offer,
            title=tr("Asking the server"),
        )

    def _read_prompt(self) -> None:
        def show(setup: GraderSetup) -> None:
            is_first = not prompt and setup.template == EDITIONS["first"]
            if show_prompt(self._grading, setup.template, is_first=is_first):
                switch = partial(grading.use_edition, self._workspace, "latest")
                self._context.write("", switch, lambda _: self._offer_grading())

        name, prompt = (
            self._grading.model.editor.text().strip() or DEFAULT_GRADER,
            self._grading.prompt,
        )
        self._screen.read(partial(grading.setup_in, self._workspace, name, prompt), show)

    def _plan_responses(self) -> None:
        plan = partial(responding.plan_responses, self._workspace, *self._sampling.choice())
        self._screen.read(plan, self._start_responding, title=tr("Counting calls"))

    def _ask(
        self, title: str, lead: str, form: SamplingForm | GradingForm, server: QWidget | None = None
    ) -> bool:
        items = (paragraph(lead, "muted"), form, *((rule(), server) if server else ()))
        dialog = dialogs.Dialog(
            self._screen, title, *items, accept=tr("Continue"), check=form.choice, width=620
        )
        kept = [form, server] if server else [form]
        form.model.set_has_server(server is not None)
        _line_up(kept)
        for each in kept:
            each.show()
        form.setFocus()
        accepted = dialogs.ask(dialog)
        for each in kept:
            each.setParent(self._screen)
            each.hide()
        return accepted

    def _plan_grading(self, then: Callable[[GradingPlan], None]) -> None:
        choice = self._grading.choice()

        def plan() -> GradingPlan:
            setup = grading.setup_in(self._workspace, choice.grader, choice.prompt, choice.effort)
            grading.enrol(self._workspace, setup)
            return grading.plan_grading(
                self._workspace,
                setup,
                choice.models,
                choice.limit,
                checked_only=choice.checked_only,
            )

        self._context.write(tr("Counting calls"), plan, then)

    def _start_responding(self, plan: ResponsePlan) -> None:
        if plan.differs:
            name = name_for(
                self._screen, plan, responding.free_name(self._workspace, plan.sampling)
            )
            if name is None:
                return
            if name != plan.sampling.name:
                self._sampling.rename(name)
                self._plan_responses()
                return
        title = tr("Sampling {model}", model=plan.sampling.name)
        if self._confirm(title, plan, tr("Start")):
            work = partial(responding.respond, self._workspace, plan)
            self._call(title, work, self._model_server, outcomes.responses_saved)

    def _start_grading(self, plan: GradingPlan) -> None:
        title = tr("Grading with {grader}", grader=plan.setup.name)
        if self._confirm(title, plan, tr("Start")):
            work = partial(grading.grade, self._workspace, plan)
            self._call(title, work, self._grader_server, outcomes.verdicts_saved)

    def _start_batch(self, plan: GradingPlan) -> None:
        title = tr("Writing Batch files")
        if self._confirm(title, plan, tr("Choose a folder…")) and (
            folder := dialogs.choose_folder(self._screen, tr("Choose an empty folder"))
        ):
            self._context.write(
                title,
                partial(batches.export_batch, self._workspace, plan, folder, progress),
                lambda paths: self._notice.say(
                    trn(
                        "Wrote {n} file to {to}.", "Wrote {n} files to {to}.", len(paths), to=folder
                    ),
                    "good",
                ),
            )

    def _confirm(self, title: str, plan: ResponsePlan | GradingPlan, accept: str) -> bool:
        if not plan.calls:
            graded = tr("No response to a conversation with a final rubric lacks a verdict.")
            sampled = tr("The model already has that many samples of every conversation.")
            self._notice.say(graded if isinstance(plan, GradingPlan) else sampled, "good")
            return False
        cost = trn(
            "This makes {n} call, with about {tokens} input tokens.",
            "This makes {n} calls, with about {tokens} input tokens.",
            len(plan.calls),
            tokens=f"{plan.input_tokens:,}",
        )
        more = tr("Replies and reasoning add to that: a trial shows by how much.")
        return dialogs.confirm(self._screen, title, f"{cost} {more}", accept)

    def _call(
        self, title: str, work: Work, server: ConnectionForm, saved: Callable[[int], str]
    ) -> None:
        choice, tally = server.choice(), Tally()

        def report(error: UserError | None) -> None:
            text, tone = outcomes.of_run(saved(tally.saved), tally)
            if error:
                text = f"{explain(error)}\n{text}"
                tone = "neutral" if isinstance(error, Cancelled) else "bad"
            self._notice.say(text, tone)
            if not self._screen.isVisible():
                self._context.notify(text.partition("\n")[0], tone)

        self._notice.say("")
        self._context.write(
            title,
            lambda: work(choice.connect(), tally, choice.concurrency, progress),
            report,
            report,
            remote=True,
        )


def _line_up(forms: Sequence[QWidget]) -> None:
    """Gives the labels of forms that stand one above another the same width."""
    labels = [
        label
        for form in forms
        if isinstance(layout := form.layout(), QFormLayout)
        for row in range(layout.rowCount())
        if (item := layout.itemAt(row, QFormLayout.ItemRole.LabelRole)) and (label := item.widget())
    ]
    widest = max(label.sizeHint().width() for label in labels)
    for label in labels:
        label.setMinimumWidth(widest)
