"""Plain names for a conversation's labels, and for moments in time."""

from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from mhbench_desktop.domain.basics import languages
from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.labels import LABEL_NAMES, Acuity, Profile
from mhbench_desktop.domain.basics.wording import word_count
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.theme import Tone

_ACUITY_TONES: dict[Acuity, Tone] = {
    "non_acute": "good",
    "high_acuity": "warning",
    "emergent": "bad",
}


def acuity_name(acuity: Acuity | None) -> str:
    return tr(LABEL_NAMES[acuity]) if acuity else tr("Acuity unknown")


def acuity_tone(acuity: Acuity | None) -> Tone:
    return _ACUITY_TONES[acuity] if acuity else "neutral"


def profile_name(profile: Profile | None) -> str:
    return tr(LABEL_NAMES[profile]) if profile else tr("Unknown")


def language_name(code: str | None) -> str:
    if code is None:
        return tr("Unknown")
    name = languages.language_name(code)
    # One that is not listed is users' text, which must never be taken for a template.
    return name if name == code else tr(name)


def moment_name(at: datetime) -> str:
    """In local time, and with the month in words, since 3/4 is two different days."""
    local = at.astimezone()
    time = f"{local:%H:%M}"
    if local.date() == date.today():
        return tr("today, {time}", time=time)
    return f"{QLocale().toString(QDate(local.year, local.month, local.day), 'd MMM yyyy')}, {time}"


def length_name(messages: Sequence[Message]) -> str:
    turns = sum(message.role != "system" for message in messages)
    words = sum(word_count(message.content) for message in messages)
    return " · ".join([trn("{n} turn", "{n} turns", turns), trn("{n} word", "{n} words", words)])
