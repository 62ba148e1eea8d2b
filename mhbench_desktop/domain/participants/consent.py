"""A participant accepts the study's consent text before any task, and again if it changes."""

from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Consent


def has_consented(study: Study, person: str) -> bool:
    given = study.ledger.versions(Consent, person)
    return any(record.body.text == study.settings.consent for record in given)


def consent_due(study: Study, person: str) -> str | None:
    """Return the consent text if this person has yet to accept it."""
    asked = study.people[person].role == "participant" and study.settings.consent
    return study.settings.consent if asked and not has_consented(study, person) else None
