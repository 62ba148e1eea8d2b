"""What a person can say of how a file is to be read, and what reading it came to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mhbench_desktop.domain.basics.errors import BadInput, Place
from mhbench_desktop.domain.basics.labels import SHEET_LABELS

ROLES = (
    *("id", "speaker", "text", "order", "question", "answer", "transcript"),
    *("criterion", "points", "axis"),
    *(label.field for label in SHEET_LABELS),
)
"""What a column can hold."""


@dataclass(frozen=True)
class Reading:
    encoding: str | None = None
    users: tuple[str, ...] = ()
    """The speakers who seek help. If any is named, the others are the assistant."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """Headings by role. An empty one says that no column has that role."""
    sheet: str | None = None


@dataclass
class Findings:
    """Filled in as a file is read. Nothing is passed over without a line here."""

    encoding: str | None = None
    headings: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    sheets: list[str] = field(default_factory=list)
    speakers: dict[str, str | None] = field(default_factory=dict)
    """Each one's side, by the name in the file."""
    skipped: dict[str, list[Place]] = field(default_factory=dict)
    """By reason."""
    notes: dict[str, list[Place]] = field(default_factory=dict)

    def skip(self, reason: str, place: Place) -> None:
        self.skipped.setdefault(reason, []).append(place)

    def note(self, remark: str, place: Place) -> None:
        self.notes.setdefault(remark, []).append(place)


class Ambiguous(BadInput):
    """A question for `Reading` to settle. The window asks it, and a command names its option."""

    def __init__(self, place: Place, question: str, option: str, findings: Findings) -> None:
        super().__init__(place, f"{question} Say so with {option}.")
        self.question, self.findings = question, findings
