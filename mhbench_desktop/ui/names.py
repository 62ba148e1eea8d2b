"""Plain names for a conversation's labels, and for moments in time."""

from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.labels import (
    ACUITY,
    LABELS,
    UNKNOWN,
    Label,
    Labels,
)
from mhbench_desktop.domain.basics.wording import word_count
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.theme import Tone

_SEVERITY_TONES: tuple[Tone, ...] = ("good", "warning", "bad")


def group_name(label: Label, group: str) -> str:
    return _translated(label.name_of(group), group)


def captions(labels: Labels) -> dict[Label, str]:
    """Word the labels that a reviewer sees at a glance: any that is set and is not prose."""
    return {
        label: _translated(label.caption(label.group_in(labels)), label.group_in(labels))
        for label in LABELS.values()
        if label.value_in(labels) and not label.is_prose
    }


def _translated(name: str, group: str) -> str:
    # A group with no name of its own is users' text, which must never be taken for a template.
    return name if name == group else tr(name)


def acuity_chip(labels: Labels) -> tuple[str, Tone]:
    if (group := ACUITY.group_in(labels)) == UNKNOWN:
        return tr("Acuity unknown"), "neutral"
    return group_name(ACUITY, group), _SEVERITY_TONES[labels.severity]


def moment_name(at: datetime) -> str:
    """Word a moment in local time, with the month by name, since 3/4 is two different days."""
    local = at.astimezone()
    time = f"{local:%H:%M}"
    if local.date() == date.today():
        return tr("today, {time}", time=time)
    return f"{QLocale().toString(QDate(local.year, local.month, local.day), 'd MMM yyyy')}, {time}"


def length_name(messages: Sequence[Message]) -> str:
    turns = sum(message.role != "system" for message in messages)
    words = sum(word_count(message.content) for message in messages)
    return " · ".join([trn("{n} turn", "{n} turns", turns), trn("{n} word", "{n} words", words)])
