"""Two coordinators changed the same thing while apart: one of them chooses."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.domain.basics.labels import ACUITY, LABELS, LANGUAGE
from mhbench_desktop.domain.core.records import Record
from mhbench_desktop.domain.core.setup_records import Labelling
from mhbench_desktop.domain.core.study import Study, released_first
from mhbench_desktop.domain.core.task_records import Answer, Counted
from mhbench_desktop.domain.setup.conflicts import conflicts
from mhbench_desktop.reports.rubric_review import differing_votes
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinating.fields import Options
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.names import moment_name
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets import STRETCH, Button, Grow, Notice, column, paragraph, scrolling
from mhbench_desktop.workflows.setup.curation import settle_conflict

Conflicts = list[tuple[str, dict[str, str]]]
"""What each is about, and what sets each of its rival versions apart, by id."""

_SUBJECTS = {
    "settings": translatable("The study's settings"),
    "conversation": translatable("The messages of {name}"),
    "labelling": translatable("The labels of {name}"),
    "imported_rubric": translatable("The imported rubric of {name}"),
    "counted": translatable("Which votes were counted on {name}"),
    "person": translatable("The name or role of {name}"),
    "qualifications": translatable("The details of {name}"),
}
_FIELDS = {
    "capacity": translatable("Most conversations"),
    "consent": translatable("Consent text"),
    "criteria": translatable("Criteria"),
    "instructions": translatable("Instructions"),
    "languages": translatable("Languages"),
    "max_acuity": translatable("Highest acuity"),
    "messages": translatable("Messages"),
    "name": translatable("Name"),
    "practice": translatable("Practice"),
    "retired": translatable("Retired"),
    "role": translatable("Role"),
    "rule": translatable("Rule"),
    "support": translatable("Support contact"),
    "use": translatable("Use of the rubric"),
    "youth_expertise": translatable("Youth expertise"),
    **{field: label.title for field, label in LABELS.items()},
}


class ConflictNotice(Notice):
    """Hidden unless there is a conflict to settle."""

    def __init__(self, screen: Screen) -> None:
        super().__init__("", "warning", Button(tr("Settle…"), self._settle_first))
        self._screen = screen
        self._found: Conflicts = []

    def show_conflicts(self, found: Conflicts) -> None:
        self._found = found
        text = trn(
            "{n} thing was changed in two ways by different coordinators.",
            "{n} things were changed in two ways by different coordinators.",
            len(found),
        )
        self.say(text if found else "")

    def _settle_first(self) -> None:
        subject, versions = self._found[0]
        chosen = Options(
            (id, tr("Version {number}", number=number), differences)
            for number, (id, differences) in enumerate(versions.items(), 1)
        )
        shown = scrolling(column(chosen, STRETCH))
        shown.setMinimumHeight(220)
        lead = paragraph(tr("Choose the version to keep. Only what differs is shown."), "muted")
        if dialogs.ask(
            dialogs.Dialog(
                self, subject, lead, Grow(shown), accept=tr("Keep this version"), width=620
            )
        ):
            work = partial(settle_conflict, self._screen.context.workspace, chosen.value())
            self._screen.context.write(tr("Settling the conflict"), work)


def named_conflicts(study: Study) -> Conflicts:
    def subject(record: Record[Any]) -> str:
        about = record.body.conversation if isinstance(record.body, Counted) else record.slot
        person = study.people.get(about)
        return tr(_SUBJECTS[record.kind], name=person.name if person else about)

    def versions(rivals: list[Record[Any]]) -> dict[str, str]:
        # The version in use comes first, so that a hasty Enter changes no acuity and no rubric.
        if isinstance(rivals[0].body, Counted):
            return {r.id: _votes_counted(study, r, rivals) for r in released_first(study, rivals)}
        return {each.id: _differences(each, rivals) for each in sorted(rivals, key=is_overruled)}

    def is_overruled(record: Record[Any]) -> bool:
        return isinstance(record.body, Labelling) and record.body != study.labelling(record.slot)

    return [(subject(each[0]), versions(each)) for each in conflicts(study)]


def _votes_counted(study: Study, version: Record[Counted], among: list[Record[Counted]]) -> str:
    """Say whose answers only this version counted, and how they differ from the others'."""
    own, lines = version.body, []
    elsewhere = {id for each in among if each != version for id in each.body.answers}
    for task in study.tasks_on(own.ballot):
        answers = study.ledger.versions(Answer, task.id)
        other = next((each.body.work for each in answers if each.id in elsewhere), Work())
        for answer in (a.body for a in answers if a.id in own.answers and a.id not in elsewhere):
            lines.append(f"{study.people[task.person].name}, {moment_name(answer.at)}")
            lines += differing_votes(study, own.conversation, answer.work, other)
    return "\n".join(lines)


def _differences(version: Record[Any], among: Sequence[Record[Any]]) -> str:
    own = dict(_flattened(version.body.model_dump()))
    every = [dict(_flattened(each.body.model_dump())) for each in among]
    return "\n".join(
        f"{tr(_FIELDS[name]) if name in _FIELDS else name}: {_in_words(name, own.get(name))}"
        for name in dict.fromkeys(name for fields in every for name in fields)
        if any(fields.get(name) != own.get(name) for fields in every)
    )


def _flattened(fields: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in fields.items():
        yield from _flattened(value) if isinstance(value, dict) else [(name, value)]


def _in_words(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if value in (None, "", ()):
        return "–"
    if label := ACUITY if name == "max_acuity" else LABELS.get(name):
        return label.name_of(label.group_of(value))
    match name:
        case "languages":
            return ", ".join(map(LANGUAGE.name_of, value))
        case "messages":
            return "".join(f"\n{message['content']}" for message in value)
        case "criteria":
            return "".join(f"\n{each['text']} ({each['points']:+})" for each in value)
    return str(value)
