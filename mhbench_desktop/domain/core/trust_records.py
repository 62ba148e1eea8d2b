"""Whose work counts, the proof of where it came from, and erasures."""

from pydantic import Field, PositiveInt

from mhbench_desktop.domain.basics.texts import (
    Id,
    Prose,
)
from mhbench_desktop.domain.core.body import Body, Rules, nothing
from mhbench_desktop.domain.core.setup_records import AboutConversation, AboutPerson, its_person


class Admission(AboutPerson):
    kind = "admission"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="nothing", needs=its_person)
    device: Id


class Withdrawal(AboutPerson):
    kind = "withdrawal"
    rules = Rules(seen_by="person", undo="reverts", affects="rubrics", needs=its_person)
    device: Id | None = None
    """None withdraws the person."""
    counted: tuple[Id, ...] = ()
    """The records that still count: dates prove nothing."""
    discard: bool = False

    @property
    def slot(self) -> str:
        return withdrawal_slot(self.person, self.device)


def withdrawal_slot(person: str, device: str | None) -> str:
    return f"{person}/{device or ''}"


class LostLaptops(AboutPerson):
    """Every laptop that holds this code or an earlier one is to be withdrawn, once it is known."""

    kind = "lost_laptops"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="rubrics", needs=nothing)
    issue: PositiveInt
    discard: bool = False


class App(AboutPerson):
    """The app that wrote a laptop's bundle."""

    kind = "app"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="nothing", needs=nothing)
    device: Id | None = None
    """None for a coordinator, whose bundles name no laptop."""
    version: Id = ""
    reads: PositiveInt
    """The newest format that it reads."""


class KeptManifest(AboutPerson):
    """The signed envelope of a reviewer's bundle that brought something new."""

    kind = "manifest"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="nothing", needs=its_person)
    envelope: Id


class ErasedPhrase(Body):
    """Recognises an erased phrase without holding it. Reviewers never get it."""

    kind = "erased_phrase"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="rubrics", needs=nothing)
    digest: Id
    length: int
    note: Prose = ""

    @property
    def slot(self) -> str:
        return self.digest


class ErasedWords(AboutConversation):
    """Lets those who had a conversation find an erased phrase in what they have not sent."""

    kind = "erased_words"
    rules = Rules(seen_by="past_holders", undo="lasts", affects="rubrics", needs=nothing)
    digest: Id
    length: int


class GradedAs(AboutConversation):
    """How format 2 kept verdict keys across an erasure or a correction. It is only read."""

    kind = "graded_as"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="releases", needs=nothing)
    version: Id
    """The id of the conversation's record."""
    digest: Id
    keys: dict[Id, Id] = Field(default_factory=dict)
    """By a candidate's id, or an imported rubric's id and a place in it."""


class Erasure(Body):
    kind = "erasure"
    rules = Rules(seen_by="as_target", undo="lasts", affects="releases", needs=nothing)
    target: Id
    redacted: Id
    """The JSON that stands in for the target record, under its id."""

    @property
    def slot(self) -> str:
        return self.target
