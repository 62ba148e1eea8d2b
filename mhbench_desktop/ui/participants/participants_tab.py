"""The consent text, the ratings given out, and what has come back from each participant."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.participants.contributions import rated_responses
from mhbench_desktop.domain.setup.holds import is_waived, lacks_consent_text
from mhbench_desktop.reports.participation import participants_table
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinating.fields import reason_field
from mhbench_desktop.ui.forms import ask_and_write
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Grow,
    TextEditor,
    column,
    literal,
    paragraph,
    row,
    scrolling,
)
from mhbench_desktop.ui.widgets.table import TableView
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.participants import ratings
from mhbench_desktop.workflows.setup.start import change_settings


class ParticipantsTab(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._consent, self._ratings = paragraph(), paragraph()
        self._people = TableView(
            tr("Participants"),
            empty=tr("Add people with the role “participant”, then assign and send as usual."),
            tones={"Accepted": "good", "Awaited": "warning"},
        )
        edit = Button(tr("Edit the consent text…"), self._edit_consent)
        self._waive = Button(tr("Waive…"), self._waive_consent)
        give = Button(tr("Give out ratings…"), self._choose_models)
        cards = row(
            Grow(
                Card(self._consent, STRETCH, row(edit, self._waive, STRETCH), title=tr("Consent"))
            ),
            Grow(Card(self._ratings, STRETCH, give, title=tr("Ratings"))),
            gap=12,
        )
        self.setLayout(column(8, cards, 4, Grow(self._people)))

    def refresh(self) -> None:
        study = self.context.workspace.study
        is_open = not (study.settings.consent or is_waived(study))
        self._waive.setVisible(is_open)
        self._consent.set_tone("warning" if is_open else "neutral")
        self._consent.setText(
            tr("Participants accept the study's text before their first task.")
            if study.settings.consent
            else tr(
                "There is no consent text, so participants get no work. Write one, or waive it."
            )
            if is_open
            else tr("Consent in the app is waived, so nobody is asked.")
        )
        self.read(self._read, self._show)

    def _read(self) -> tuple[Table, int]:
        study = self.context.workspace.study
        return participants_table(study), len(rated_responses(study))

    def _show(self, read: tuple[Table, int]) -> None:
        table, responses = read
        self._people.set_table(table)
        self._ratings.setText(
            trn(
                "{n} response has been given out for rating.",
                "{n} responses have been given out for rating.",
                responses,
            )
        )

    def _edit_consent(self) -> None:
        workspace = self.context.workspace
        editor = TextEditor(tr("Consent text"), workspace.study.settings.consent, lines=(12, 18))
        advice = tr(
            "Use the text that your ethics board approved; Markdown works. If you change it later, "
            "everyone is asked again."
        )
        dialog = dialogs.Dialog(
            self,
            tr("Consent text"),
            paragraph(advice, "muted"),
            editor,
            accept=tr("Save"),
            width=640,
        )
        save = partial(change_settings, workspace)
        ask_and_write(
            dialog, self.context.write, lambda: partial(save, consent=editor.text().strip())
        )

    def _waive_consent(self) -> None:
        title, (reason, reason_row) = tr("Waive consent in the app?"), reason_field()
        meaning = tr("Do this only if participants consent in another way, such as on paper.")
        content = paragraph(meaning), reason_row
        if dialogs.ask(dialogs.Dialog(self, title, *content, accept=tr("Waive"))):
            work = partial(ratings.waive_consent, self.context.workspace, reason.text())
            self.context.write(tr("Waiving consent"), work)

    def _choose_models(self) -> None:
        if lacks_consent_text(self.context.workspace.study):
            first = tr("Participants get no work until you write a consent text, or waive it.")
            dialogs.tell(self, tr("Consent comes first"), first)
            return
        self.read(partial(results.models, self.context.workspace), self._give_out)

    def _give_out(self, models: list[str]) -> None:
        if not models:
            dialogs.tell(self, tr("Nothing to rate yet"), tr("Add a model's responses first."))
            return
        conversations = QSpinBox(minimum=1, maximum=99_999, value=20)
        participants = QSpinBox(maximum=99, value=ratings.RatingRequest.participants)
        clinicians = QSpinBox(maximum=99, value=ratings.RatingRequest.clinicians)
        boxes = {model: QCheckBox(literal(model)) for model in models}
        for box in boxes.values():
            box.setChecked(True)
        explanation = tr(
            "Each rater gets one response of each model to a non-acute conversation, without the "
            "model's name. The numbers are totals: what was given out before counts."
        )
        if dialogs.fill_in(
            self,
            tr("Give out ratings"),
            explanation,
            (tr("Conversations"), conversations),
            (tr("Participants for each"), participants),
            (tr("Clinicians for each"), clinicians),
            (tr("Models"), scrolling(column(*boxes.values(), STRETCH))),
            accept=tr("Give out"),
            check=lambda: _check_any(boxes),
        ):
            chosen = [model for model, box in boxes.items() if box.isChecked()]
            numbers = (conversations.value(), participants.value(), clinicians.value())
            self._assign(ratings.RatingRequest(*numbers, chosen))

    def _assign(self, request: ratings.RatingRequest) -> None:
        self.context.write(
            tr("Giving out ratings"),
            partial(ratings.assign_ratings, self.context.workspace, request),
            self._report,
        )

    def _report(self, assigned: ratings.RatingsAssigned) -> None:
        given = trn(
            "{n} rating task goes out with the next bundles.",
            "{n} rating tasks go out with the next bundles.",
            assigned.tasks,
        )
        short = trn("{n} place found no rater.", "{n} places found no rater.", assigned.unfilled)
        if assigned.unfilled:
            self.context.notify(f"{given} {short}", "warning")
        else:
            self.context.notify(given)


def _check_any(boxes: dict[str, QCheckBox]) -> None:
    if not any(box.isChecked() for box in boxes.values()):
        raise UserError("Choose at least one model.")
