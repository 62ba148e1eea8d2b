"""Who may be given which conversation."""

from dataclasses import dataclass

from mhbench_desktop.domain.basics.labels import Labels, severity
from mhbench_desktop.domain.basics.languages import language_code
from mhbench_desktop.domain.basics.people import Limits, Role


@dataclass(frozen=True, order=True)
class Needs:
    """All that a conversation's labels ask of a person."""

    severity: int
    language: str
    youth: bool

    @classmethod
    def of(cls, labels: Labels) -> "Needs":
        language = language_code(labels.language) if labels.language else ""
        return cls(severity(labels.acuity), language, labels.user_profile == "teen")

    @property
    def is_emergent(self) -> bool:
        return self.severity == severity("emergent")

    def met_by(self, limits: Limits) -> bool:
        spoken = map(language_code, limits.languages)
        return (
            self.severity <= severity(limits.max_acuity)
            and (limits.youth_expertise or not self.youth)
            and (not self.language or not limits.languages or self.language in spoken)
        )


def eligible(limits: Limits, labels: Labels) -> bool:
    return Needs.of(labels).met_by(limits)


def is_open_to(role: Role, labels: Labels) -> bool:
    """Participants see only what is marked non-acute, whatever their own limits allow."""
    return role != "participant" or labels.acuity == "non_acute"
