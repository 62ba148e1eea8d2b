"""The likenesses that travel with a ballot, so that reviewers install nothing."""

from mhbench_desktop.domain.basics.answers import Candidate
from mhbench_desktop.domain.basics.likeness import Vectors, likeness
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Ballot, BallotHints
from mhbench_desktop.domain.desk.papers import hints_for, hints_of, others_beside
from mhbench_desktop.domain.rubrics.panels import authors, sitting
from mhbench_desktop.domain.rubrics.standing import set_aside


def ballots_without_hints(study: Study) -> list[Ballot]:
    """Return the ballots that await an answer, and that have wordings still to be compared."""
    sittings = (sitting(study, c) for c in study.conversations if not set_aside(study, c))
    ballots = (s.ballot for now in sittings for s in now.voting if s.ballot and not s.is_complete)
    return [b for b in ballots if len(compared_on(study, b)) > 1 and not hints_for(study, b)]


def compared_on(study: Study, ballot: Ballot) -> list[Candidate]:
    return [*ballot.candidates, *others_beside(study, ballot)]


def make_hints(study: Study, ballot: Ballot, vectors: Vectors) -> BallotHints:
    writers = authors(study, ballot.conversation)
    return hints_of(ballot, likeness(compared_on(study, ballot), vectors, writers))
