"""A conversation's ballots as they are published, and its rubric counted again from them."""

from collections.abc import Mapping, Sequence

from mhbench_desktop.domain.basics.answers import Candidate, Vote, Work
from mhbench_desktop.domain.basics.criteria import Criterion, look_of
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.core.setup_records import Rule
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import PANEL_SIZE, Ballot, BallotStep, Question
from mhbench_desktop.domain.rubrics.ballots import Poll
from mhbench_desktop.domain.rubrics.consensus import count_votes
from mhbench_desktop.domain.rubrics.panels import sitting


class Cast(Vote):
    reviewer: str


class PublishedBallot(Value):
    round: int
    candidates: tuple[Candidate, ...]
    votes: tuple[Cast, ...]
    step: BallotStep | None = None
    questions: tuple[Question, ...] = ()
    takes_changes: bool = False


class PublishedVotes(Value):
    id: str
    ballots: tuple[PublishedBallot, ...]
    """None, for a rubric that was imported as it is."""
    canary_string: str


def published_ballots(
    study: Study, conversation: str, names: Mapping[str, str]
) -> tuple[PublishedBallot, ...]:
    """Return the ballots with no reasons, and no wording that was not put to the panel."""
    found = sitting(study, conversation).polls
    wordings = {look_of(c.text) for poll in found for c in poll.ballot.candidates}
    withheld: dict[str, int] = {}

    def cast(person: str, vote: Vote, ballot: Ballot) -> Cast:
        reword = vote.reword
        if reword and (look := look_of(reword)) not in wordings:
            # Asking for the same words in place of two candidates marks those as one idea.
            number = withheld.setdefault(look, len(withheld) + 1)
            reword = f"[wording {number}, never voted on]" if ballot.step else None
        return Cast(**dict(vote) | {"reason": None, "reword": reword, "reviewer": names[person]})

    def voters(poll: Poll) -> list[str]:
        """Order them as they were counted, or as an earlier release's package has them."""
        return list(poll.works) if poll.ballot.step else sorted(poll.works, key=names.__getitem__)

    return tuple(
        PublishedBallot(
            round=poll.ballot.round,
            candidates=tuple(c.model_copy(update={"reasons": ()}) for c in poll.ballot.candidates),
            votes=tuple(
                cast(person, vote, poll.ballot)
                for person in voters(poll)
                for vote in poll.works[person].votes
            ),
            step=poll.ballot.step,
            questions=poll.ballot.questions,
            takes_changes=bool(poll.ballot.step and poll.ballot.rewording),
        )
        for poll in found
    )


def recount(votes: PublishedVotes, rule: Rule, axes: Sequence[str]) -> Sequence[Criterion]:
    """Count a rubric again. A ballot on which fewer than a panel voted keeps nothing."""
    polls, editors = [], set[str]()
    for ballot in votes.ballots:
        # In the order in which they were counted, which can decide where a new wording hangs.
        voters = dict.fromkeys(each.reviewer for each in ballot.votes)
        works = {v: Work(votes=tuple(c for c in ballot.votes if c.reviewer == v)) for v in voters}
        paper = Ballot(
            conversation=votes.id,
            cycle=1,
            round=ballot.round,
            step=ballot.step,
            candidates=ballot.candidates,
            questions=ballot.questions,
            rewording=ballot.takes_changes,
        )
        is_draft = ballot.step == "draft"
        polls.append(Poll(paper, works, is_draft or len(voters.keys() | editors) >= PANEL_SIZE))
        editors = set(voters) if is_draft else set()
    return count_votes(polls, rule, axes).rubric
