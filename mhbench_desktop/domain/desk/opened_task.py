"""Everything that a reviewer is shown for one task."""

from dataclasses import dataclass, field

from mhbench_desktop.domain.basics.answers import Candidate, Work
from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES, Criterion
from mhbench_desktop.domain.basics.grouping import Grouping
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.core.task_records import CandidateFate, Purpose, TaskType


@dataclass(frozen=True)
class CriterionToCheck:
    id: str
    text: str
    is_reward: bool
    grader_met: bool | None = None
    """Like the explanation, given in an open check only."""
    explanation: str = ""


@dataclass(frozen=True)
class OwnOutcome:
    rubric: tuple[Criterion, ...]
    own: tuple[tuple[Criterion, CandidateFate], ...]
    """What they wrote, added or proposed."""


@dataclass(frozen=True)
class OpenedTask:
    id: str
    type: TaskType
    purpose: Purpose
    conversation: str
    messages: tuple[Message, ...]
    labels: Labels
    axes: tuple[str, ...] = STANDARD_AXES
    answers: tuple[Work, ...] = ()
    """The reviewer's current answers. Two mean that they have to choose."""
    worked_example: tuple[Criterion, ...] = ()
    """Given for a practice task once it is answered."""
    worked_example_note: str = ""
    candidates: tuple[Candidate, ...] = ()
    earlier_candidates: tuple[Candidate, ...] = ()
    """Those of the earlier ballots."""
    grouping: Grouping = field(default_factory=Grouping, kw_only=True)
    own_criteria: tuple[Criterion, ...] = ()
    """What this reviewer wrote, added or proposed for the conversation."""
    may_reword: bool = True
    response: str | None = None
    """The text to check or rate."""
    criteria: tuple[CriterionToCheck, ...] = ()
    outcome: OwnOutcome | None = field(default=None, kw_only=True)
    is_locked: bool = field(default=False, kw_only=True)
    """It is written and its ballot is open, so a change would count for nothing."""

    @property
    def groups(self) -> list[list[str]]:
        """The suggested groups among the ballot's own candidates."""
        own = {each.id for each in self.candidates}
        here = ([id for id in group if id in own] for group in self.grouping.groups)
        return [group for group in here if len(group) > 1]
