"""Taking a panel's ballots in, one after another: the votes, and the changes that they ask for.

- A mark or a split that more than half of the voters made is done. Any other is a doubt.
- A wording that is split off, added or proposed has had no vote, and waits for one.
- A question is decided by the majority of its ballot's voters, and a tie changes nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from mhbench_desktop.domain.basics.answers import Candidate, Vote, Why, Work
from mhbench_desktop.domain.basics.criteria import Criterion, copy_as
from mhbench_desktop.domain.basics.pairs import connected
from mhbench_desktop.domain.core.setup_records import Rule
from mhbench_desktop.domain.core.task_records import Ballot, Fate
from mhbench_desktop.domain.desk.papers import editors_votes, reworded, wordings_on
from mhbench_desktop.domain.rubrics.ballots import Decision, Pair, Poll, judge, pool
from mhbench_desktop.domain.rubrics.idea_tree import IdeaTree

Votes = Mapping[str, Mapping[str, Vote]]
"""By voter, and then by candidate."""


class Tally:
    def __init__(self, polls: Sequence[Poll], rule: Rule, axes: Sequence[str]) -> None:
        self._rule, self._axes = rule, axes
        self.wordings: dict[str, Decision] = {}
        """Each with the fate that it has by itself."""
        self.tree = IdeaTree()
        self.ballots = {poll.ballot.round: poll.ballot for poll in polls}
        self.pointed_to = Counter[str]()
        self.askers: dict[tuple[int, str], set[str]] = defaultdict(set)
        """By round and wording, those who asked for a change to it, and so are not against it."""
        self.unvoted: dict[str, Why] = {}
        self.doubts: set[Pair] = set()
        """Like the unvoted wordings, for a follow-up."""
        self.late_doubts: set[Pair] = set()
        """Raised on a follow-up, and so only shown to the coordinator."""
        self._linked: set[str] = set()
        self._ids_by_look: dict[tuple[str, bool], str] = {}
        draft: Mapping[str, Work] = {}
        is_complete = True
        for poll in polls:
            is_complete = is_complete and poll.complete
            if poll.ballot.step == "draft":
                self._take_draft(poll, is_in_use=poll is not polls[-1])
                draft = poll.works
                continue
            votes = {who: editors_votes(poll.ballot, work) for who, work in draft.items()}
            votes |= {who: {v.candidate: v for v in w.votes} for who, w in poll.works.items()}
            self._take_vote(replace(poll, complete=is_complete), votes)
            draft = {}
        self._join_lookalikes()

    def winner(self, ids: Iterable[str]) -> Decision | None:
        """Return the passing wording that stands for an idea, if it has one."""
        decided = [self.wordings[id] for id in ids]
        replaced = {old for each in decided for old in each.candidate.rewords}
        return min(
            (each for each in decided if each.criterion),
            key=lambda each: (
                -each.round,
                -each.accepts,
                -self.pointed_to[each.candidate.id],
                each.candidate.id in replaced,
                each.candidate.text,
                each.candidate.id,
            ),
            default=None,
        )

    def _take_draft(self, poll: Poll, is_in_use: bool) -> None:
        """Note every wording. One that the vote does not take up came too late for it."""
        for candidate in poll.ballot.candidates:
            self._note(candidate, poll.ballot.round, "unasked" if is_in_use else "pending")
        for work in poll.works.values():
            for vote in (each for each in work.votes if each.same_as and each.reword):
                old = self.wordings[vote.candidate].candidate
                self._propose(poll, reworded(old, vote), "added", is_due=False)

    def _take_vote(self, poll: Poll, votes: Votes) -> None:
        ballot = poll.ballot
        self._reopen(ballot)
        for candidate in ballot.candidates:
            cast = {who: theirs[candidate.id] for who, theirs in votes.items()}
            self._seat(candidate, ballot)
            self.wordings[candidate.id] = judge(candidate, poll, cast, self._rule, self._axes)
        if not poll.complete:
            return
        questions = [(each.wording, each.other) for each in ballot.questions]
        were_one = [pair for pair in questions if self.tree.are_one(*pair)]
        for pair in were_one:
            self.tree.part(*pair)
        for doubts in (self.doubts, self.late_doubts):
            doubts.difference_update(ordered(*pair) for pair in questions)
        marks = [self._marks(poll, who, theirs) for who, theirs in votes.items()]
        self._split(poll, votes)
        self._join(ballot, marks, questions, were_one)
        for work in poll.works.values():
            for criterion in work.criteria:
                self._propose(poll, criterion, "added")

    def _reopen(self, ballot: Ballot) -> None:
        """When an idea's kept wording is asked again, no older pass can take its place."""
        again = {each.id for each in ballot.candidates} & self.wordings.keys()
        for ids in self.tree.ideas(self.wordings) if again else ():
            if (kept := self.winner(ids)) and kept.candidate.id in again:
                for each in (self.wordings[id] for id in ids if self.wordings[id].criterion):
                    self._note(each.candidate, each.round, "duplicate")

    def _seat(self, candidate: Candidate, ballot: Ballot) -> None:
        self._ids_by_look[candidate.look] = candidate.id
        self.unvoted.pop(candidate.id, None)
        for member in candidate.stands_for if ballot.step == "vote" else ():
            self._note(copy_as(Candidate, member, id=member.id), ballot.round, "duplicate")
            self.tree.join(member.id, candidate.id)
        # Only once, or a wording that was parted from its original would rejoin it.
        if candidate.rewords and candidate.id not in self._linked:
            self._linked.add(candidate.id)
            self.tree.join(candidate.id, candidate.rewords[0])

    def _marks(self, poll: Poll, voter: str, votes: Mapping[str, Vote]) -> list[Pair]:
        """Return the pairs that a voter holds to be one idea, and note the words they ask for."""
        pairs, ballot = [], poll.ballot
        split_off = {id for vote in votes.values() for id in vote.split}
        for own in ballot.candidates:
            vote = votes[own.id]
            preferred, changed = [vote.same_as], [own.id]
            if vote.reword:
                preferred.append(self._propose(poll, reworded(own, vote), "proposed", own.id))
            for id in (id for id in preferred if id and id != own.id and id in self.wordings):
                other = id if id in split_off else self._asked_for(poll, id, own)
                pairs.append((own.id, other))
                changed.append(other)
                self.pointed_to[other] += other == id and id not in self.unvoted
            if ballot.rewording and (vote.same_as or vote.reword or vote.split):
                for id in changed:
                    self.askers[ballot.round, id].add(voter)
        return pairs

    def _asked_for(self, poll: Poll, id: str, own: Candidate) -> str:
        """Return what a mark on this wording means: under another idea, it means that idea."""
        if self.wordings[id].votes:
            return id
        if self.tree.are_one(id, own.id):
            if id not in self.unvoted:
                self._await_vote(poll, id, "proposed", own.id)
            return id
        voted = (i for i, each in self.wordings.items() if each.votes and self.tree.are_one(i, id))
        return next(voted, id)

    def _join(
        self,
        ballot: Ballot,
        marks: Sequence[Sequence[Pair]],
        questions: Sequence[Pair],
        were_one: Sequence[Pair],
    ) -> None:
        """Join what most voters marked. Marks on two wordings of one idea are the same mark."""
        joiners = Counter(
            pair
            for theirs in marks
            for group in connected(self._as_ideas(theirs))
            for pair in combinations(sorted(group), 2)
        )
        one_on_a_tie = self._as_ideas(were_one)
        for pair, voters in sorted(joiners.items()):
            if 2 * voters > len(marks) or (2 * voters == len(marks) and pair in one_on_a_tie):
                self.tree.join(*sorted(pair, key=self.pointed_to.__getitem__))
        for pair in self._as_ideas(joiners) - self._as_ideas(questions):
            if not self.tree.are_one(*pair):
                (self.doubts if ballot.rewording else self.late_doubts).add(pair)

    def _as_ideas(self, pairs: Iterable[Pair]) -> set[Pair]:
        return {ordered(self._lead(a), self._lead(b)) for a, b in pairs}

    def _lead(self, id: str) -> str:
        """Return the wording by which to ask about this one's idea."""
        if self.unvoted.get(id) == "split":
            return id
        ids = [other for other in self.wordings if self.tree.are_one(other, id)]
        if kept := self.winner(ids):
            return kept.candidate.id
        return min(ids, key=lambda other: (not self.wordings[other].votes, other))

    def _join_lookalikes(self) -> None:
        """One wording is one idea, though an erasure can leave it on two candidates."""
        first: dict[tuple[str, bool], str] = {}
        for id, each in self.wordings.items():
            if each.criterion:
                self.tree.join(id, first.setdefault(each.candidate.look, id))

    def _split(self, poll: Poll, votes: Votes) -> None:
        doubts = self.doubts if poll.ballot.rewording else self.late_doubts
        for idea in poll.ballot.candidates:
            splits = [theirs[idea.id].split for theirs in votes.values()]
            times = Counter(id for split in splits for id in split if id in self.wordings)
            done = [id for id in sorted(times) if 2 * times[id] > len(votes)]
            for id in done:
                self.tree.part(id, idea.id)
                # The draft had them as one, and that stands until the panel says otherwise.
                self.tree.join(id, done[0])
            for id in sorted(times):
                self._await_vote(poll, id, "split")
                if id not in done:
                    doubts.add(ordered(id, idea.id))
            doubts.update(ordered(*pair) for split in splits for pair in combinations(split, 2))

    def _propose(
        self, poll: Poll, new: Criterion, why: Why, instead_of: str = "", is_due: bool = True
    ) -> str:
        """Note a wording that a voter brings, unless it is known, and return its id."""
        if known := self._ids_by_look.get(new.look):
            if poll.ballot.rewording and is_due and self.wordings[known].fate == "unasked":
                self._await_vote(poll, known, why, instead_of)
            return known
        (candidate,) = pool(poll.ballot.conversation, [new], self._axes)
        # A later ballot has it under the id that it had before any erasure.
        later = wordings_on(b for round, b in self.ballots.items() if round > poll.ballot.round)
        id = next((id for id, each in later.items() if each.look == new.look), candidate.id)
        self._note(candidate.model_copy(update={"id": id}), poll.ballot.round, "unasked")
        if is_due:
            self._await_vote(poll, id, why, instead_of)
        return id

    def _await_vote(self, poll: Poll, id: str, why: Why, instead_of: str = "") -> None:
        rewords = (instead_of,) if instead_of else ()
        candidate = self.wordings[id].candidate.model_copy(update={"rewords": rewords})
        self._note(candidate, poll.ballot.round, "pending" if poll.ballot.rewording else "unasked")
        if poll.ballot.rewording:
            self.unvoted[id] = why
        if instead_of:
            self._linked.add(id)
            self.tree.join(id, instead_of)

    def _note(self, candidate: Candidate, round: int, fate: Fate) -> None:
        """Note a wording that has no votes of its own."""
        self.wordings[candidate.id] = Decision(candidate, round, {}, fate)
        self._ids_by_look[candidate.look] = candidate.id


def ordered(a: str, b: str) -> Pair:
    return (a, b) if a < b else (b, a)
