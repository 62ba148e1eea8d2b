"""Named versions of a study's rubrics, and what its paper declares. Reviewers never get them."""

from pydantic import AwareDatetime, PositiveInt

from mhbench_desktop.domain.basics.texts import (
    Id,
    Name,
    Prose,
)
from mhbench_desktop.domain.core.body import Body, Rules, nothing

ID_START = 12


class Release(Body):
    """A frozen version. Two coordinators may each have frozen one under the same name."""

    kind = "release"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="rubrics", needs=nothing)
    version: Name
    number: PositiveInt
    """Above that of every release that its laptop knew."""
    at: AwareDatetime
    licence: Name
    records: Id
    """The starts of the ids of the records that the study then had, with spaces between."""
    published: tuple[Name, ...]
    held_out: tuple[Name, ...] = ()
    share: float = 0
    seed: int = 0
    edition: Id
    """Of the grader's prompt."""
    text: Prose = ""
    """The dataset card."""
    digest: Id = ""
    """Of the package's list of checksums."""
    is_discreet: bool = False
    """False if its first package had dropped wordings, and pseudonyms across conversations."""

    @property
    def slot(self) -> str:
        return self.version

    def holds(self, record_id: str) -> bool:
        return record_id[:ID_START] in self.records


class Statements(Body):
    kind = "statements"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=nothing)
    authors: Prose = ""
    """One on each line."""
    ethics: Prose = ""
    funding: Prose = ""
    interests: Prose = ""
    describe: Name = ""
    """The roster's columns that the report and the card describe, with commas between."""

    @property
    def slot(self) -> str:
        return ""


class LookedAt(Body):
    """A coordinator has read a text that looks as if it names someone, and it can be published."""

    kind = "looked_at"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="nothing", needs=nothing)
    digest: Id
    """Of the whole turn or criterion, so that a changed one needs another look."""

    @property
    def slot(self) -> str:
        return self.digest
