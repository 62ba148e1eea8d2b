"""A conversation's ballots as they are published, and its rubric counted again from them.

Only the final rubric's wording is published. Any other wording is a number, and so is every id,
since ids are made from wordings. Both keep their order, which settles ties.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from mhbench_desktop.domain.basics.answers import Candidate, Phrasing, Vote, Work
from mhbench_desktop.domain.basics.criteria import Criterion, look_of, plain_wording
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.core.setup_records import Rule
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import PANEL_SIZE, Ballot, BallotStep, Question
from mhbench_desktop.domain.desk.papers import wordings_on
from mhbench_desktop.domain.rubrics.ballots import Poll
from mhbench_desktop.domain.rubrics.consensus import count_votes
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.standing import rubrics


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
    wordings: tuple[str, ...] = ()
    """In the order of their own words. Earlier packages have the words themselves instead."""


def candidate_numbers(study: Study, conversation: str) -> dict[str, str]:
    """Return the id under which each wording is published."""
    ids = wordings_on(poll.ballot for poll in sitting(study, conversation).polls)
    return {id: f"w{n:04}" for n, id in enumerate(sorted(ids), 1)}


def published_votes(
    study: Study, conversation: str, names: Mapping[str, str], canary: str
) -> PublishedVotes:
    polls, rubric = sitting(study, conversation).polls, rubrics(study)[conversation]
    numbers = candidate_numbers(study, conversation)
    texts, wordings = _published_texts(polls, {each.text for each in rubric})

    def known(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(numbers[id] for id in ids if id in numbers)

    def phrasing(each: Phrasing) -> dict[str, object]:
        return {"id": numbers[each.id], "text": texts[each.text]}

    def candidate(each: Candidate) -> Candidate:
        members = tuple(m.model_copy(update=phrasing(m)) for m in each.stands_for)
        rest = {"reasons": (), "rewords": known(each.rewords), "stands_for": members}
        return each.model_copy(update=phrasing(each) | rest)

    def cast(person: str, vote: Vote) -> Cast:
        return Cast(
            reviewer=names[person],
            candidate=numbers[vote.candidate],
            stance=vote.stance,
            points=vote.points,
            axis=vote.axis,
            same_as=numbers.get(vote.same_as or ""),
            reword=vote.reword and texts[vote.reword],
            split=known(vote.split),
        )

    def question(each: Question) -> Question:
        ids = {"wording": numbers[each.wording], "other": numbers[each.other]}
        return each.model_copy(update=ids)

    ballots = tuple(
        PublishedBallot(
            round=poll.ballot.round,
            candidates=tuple(map(candidate, poll.ballot.candidates)),
            votes=tuple(
                cast(person, vote)
                # By pseudonym, since any other order could link conversations.
                for person in sorted(poll.works, key=names.__getitem__)
                for vote in poll.works[person].votes
                if vote.candidate in numbers
            ),
            step=poll.ballot.step,
            questions=tuple(map(question, poll.ballot.questions)),
            takes_changes=bool(poll.ballot.step and poll.ballot.rewording),
        )
        for poll in polls
    )
    return PublishedVotes(id=conversation, ballots=ballots, canary_string=canary, wordings=wordings)


def _sameness(step: BallotStep | None) -> Callable[[str], str]:
    """Return what makes two texts one wording, on ballots that begin with this step."""
    return look_of if step else plain_wording


def _published_texts(
    polls: Sequence[Poll], final: set[str]
) -> tuple[dict[str, str], tuple[str, ...]]:
    """Return what stands for each text, and one such for each wording, in order."""
    if not polls:
        return {}, ()
    same = _sameness(polls[0].ballot.step)
    listed = [w.text for poll in polls for c in poll.ballot.candidates for w in c.wordings]
    votes = (vote for poll in polls for work in poll.works.values() for vote in work.votes)
    asked = sorted(vote.reword for vote in votes if vote.reword)
    spelling = {same(text): text for text in (*asked, *listed, *sorted(final))}
    shown = {
        same(text): text if text in final else f"[wording {n}, not in the rubric]"
        for n, text in enumerate(sorted(spelling.values()), 1)
    }
    texts = {text: text if text in final else shown[same(text)] for text in (*asked, *listed)}
    return texts, tuple(shown.values())


def recount(votes: PublishedVotes, rule: Rule, axes: Sequence[str]) -> Sequence[Criterion]:
    """Count a rubric again. A ballot on which fewer than a panel voted keeps nothing."""
    ranked = _with_ranks(votes) if votes.wordings else votes
    texts = {each.id: each.text for ballot in votes.ballots for each in ballot.candidates}
    rubric = (
        each.criterion.model_copy(update={"text": texts[each.candidate.id]})
        for each in count_votes(list(_polls(ranked)), rule, axes).decisions
        if each.fate == "kept" and each.criterion
    )
    return sorted(rubric, key=lambda each: (-each.points, each.text))


def _with_ranks(votes: PublishedVotes) -> PublishedVotes:
    """Put each text's place among the wordings in its stead."""
    same = _sameness(votes.ballots[0].step)
    ranks = {same(text): f"{n:06}" for n, text in enumerate(votes.wordings)}
    ballots = votes.model_dump(mode="json")["ballots"]
    for ballot in ballots:
        for each in (w for c in ballot["candidates"] for w in (c, *c["stands_for"])):
            each["text"] = ranks[same(each["text"])]
        for vote in ballot["votes"]:
            vote["reword"] = vote["reword"] and ranks[same(vote["reword"])]
    return PublishedVotes.model_validate(dict(votes) | {"ballots": ballots})


def _polls(votes: PublishedVotes) -> Iterator[Poll]:
    editors = set[str]()
    for ballot in votes.ballots:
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
        yield Poll(paper, works, is_draft or len(voters.keys() | editors) >= PANEL_SIZE)
        editors = set(voters) if is_draft else set()
