"""From a panel's ballots to its rubric, and to what it still has to be asked.

- A wording enters the rubric only by passing the study's rule, and an idea has one wording in it.
- An idea is left out only by a vote against it, or by a coordinator closing a stuck rubric.
- One voter's doubt is enough to ask, and one follow-up is all that is asked.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from mhbench_desktop.domain.basics.answers import Candidate, Phrasing, Why
from mhbench_desktop.domain.basics.criteria import copy_as
from mhbench_desktop.domain.core.setup_records import Rule
from mhbench_desktop.domain.core.task_records import Ballot, Closed, Fate, Question
from mhbench_desktop.domain.rubrics.ballots import Count, Decision, Pair, Poll, heaviest_first
from mhbench_desktop.domain.rubrics.earlier_ballots import count_as_before
from mhbench_desktop.domain.rubrics.tally import Tally, ordered


def count_votes(
    polls: Sequence[Poll], rule: Rule, axes: Sequence[str], closed: Sequence[Closed] = ()
) -> Count:
    if polls and polls[0].ballot.step is None:
        return count_as_before(polls, rule, axes)
    tally = Tally(polls, rule, axes)
    ideas = [_Idea(tally, ids, rule) for ids in tally.tree.ideas(tally.wordings)]
    is_complete = all(poll.complete for poll in polls)
    asked = {id: why for idea in ideas for id, why in idea.to_ask().items() if is_complete}
    decisions = [each for idea in ideas for each in idea.decisions(asked, closed)]
    follow_up = [each for idea in ideas if asked for each in idea.on_follow_up(asked)]
    return Count(
        sorted(decisions, key=heaviest_first),
        _doubted(tally, decisions),
        sorted(follow_up, key=lambda each: each.id),
        [_question(tally, *pair) for pair in sorted(tally.doubts) if is_complete],
    )


class _Idea:
    """The wordings that are one idea after all the ballots so far."""

    def __init__(self, tally: Tally, ids: Sequence[str], rule: Rule) -> None:
        self._tally, self._ids, self._rule = tally, ids, rule
        self._wordings = [tally.wordings[id] for id in ids]
        self._kept = tally.winner(ids)
        self._lead = self._kept or max(self._last or self._wordings, key=lambda d: d.accepts)

    @cached_property
    def _voted(self) -> list[Decision]:
        return [each for each in self._wordings if each.votes]

    @cached_property
    def _round(self) -> int:
        return max((each.round for each in self._voted), default=0)

    @cached_property
    def _last(self) -> list[Decision]:
        return [each for each in self._voted if each.round == self._round]

    @cached_property
    def _voters(self) -> set[str]:
        return {voter for each in self._last for voter in each.votes}

    def to_ask(self) -> dict[str, Why]:
        """Return the wordings that need a follow-up, each with the reason."""
        tally = self._tally
        asked: dict[str, Why] = {
            id: "paired" for pair in tally.doubts for id in pair if id in self._ids
        }
        if not self._kept and self._last:
            ballot, against = tally.ballots[self._round], self._against()
            is_at_stake = bool(against) and self._is_weighty(ballot)
            deserves_another = not against or (is_at_stake and against != self._voters)
            if (
                asked
                or any(map(tally.unvoted.get, self._ids))
                or (ballot.rewording and deserves_another)
            ):
                why: Why = "at_stake" if is_at_stake else "no_wording"
                asked |= {each.candidate.id: why for each in self._last}
        return asked | {id: tally.unvoted[id] for id in self._ids if id in tally.unvoted}

    def _against(self) -> set[str]:
        """Return the voters who accept none of its wordings, and ask for no change.

        A neutral voter is among them only where it fails for want of them.
        """
        accepting = (v for d in self._voted for v in d.votes if d.votes[v].stance == "accept")
        askers = {v for id in self._ids for v in self._tally.askers.get((self._round, id), ())}
        wanting = self._voters.intersection([*accepting, *askers])
        lacks_accepts = not askers and any(d.fate == "too_few_accepts" for d in self._last)
        if self._rule == "unanimous" or len(wanting) < 2 or lacks_accepts:
            return self._voters - wanting
        rejecting = {v for d in self._last for v in d.votes if d.votes[v].stance == "reject"}
        return rejecting - wanting

    def _is_weighty(self, ballot: Ballot) -> bool:
        """Say whether this is the vote, and the idea is standing or most of the writers' own."""
        is_standing = any(each.candidate.is_standing for each in self._last)
        writers = sum(each.candidate.writers for each in self._last)
        return ballot.step == "vote" and (is_standing or 2 * writers > ballot.writers)

    def decisions(self, asked: Collection[str], closed: Sequence[Closed]) -> Iterator[Decision]:
        lead = self._lead.candidate
        otherwise = "duplicate" if self._kept else self._fate_if_not_kept(asked, closed)
        for each in self._wordings:
            id, fate = each.candidate.id, each.fate
            if each is not self._kept and fate not in ("unasked", "pending"):
                fate = "reworded" if self._kept and id in lead.rewords else otherwise
            under = None if id == lead.id else lead.id
            gave_way_to = under if self._kept else None
            yield Decision(
                each.candidate, each.round, each.votes, fate, each.criterion, gave_way_to, under
            )

    def _fate_if_not_kept(self, asked: Collection[str], closed: Sequence[Closed]) -> Fate:
        if any(each.fate == "pending" or each.candidate.id in asked for each in self._wordings):
            return "pending"
        if not self._last:
            return "unasked"
        if against := self._against():
            stances = {d.votes[voter].stance for d in self._last for voter in against}
            return "rejected" if "reject" in stances else "too_few_accepts"
        standing = (each for each in closed if each.round >= self._round)
        return (
            "closed" if any(set(each.wordings) & set(self._ids) for each in standing) else "stuck"
        )

    def on_follow_up(self, asked: Mapping[str, Why]) -> Iterator[Candidate]:
        here = [each for each in self._wordings if each.candidate.id in asked]
        reasons = {v.reason for each in self._voted for v in each.votes.values() if v.reason}
        rest = [w.candidate for w in self._wordings if w.fate == "duplicate" and w not in here]
        first = next(iter([each for each in here if each.votes] or here), None)
        for each in here:
            why = asked[each.candidate.id]
            members = tuple(copy_as(Phrasing, c, id=c.id) for c in rest if each is first)
            yield each.candidate.model_copy(
                update={
                    "why": why,
                    "rewords": each.candidate.rewords if why == "proposed" else (),
                    "reasons": tuple(sorted(reasons)) if each is first else (),
                    "stands_for": members if each.votes else (),
                }
            )


def _question(tally: Tally, a: str, b: str) -> Question:
    """Ask of the lesser wording whether it is the same as the one that more people chose."""
    wording, other = sorted(
        (a, b), key=lambda id: (bool(tally.wordings[id].votes), tally.pointed_to[id])
    )
    return Question(wording=wording, other=other, were_one=tally.tree.are_one(a, b))


def _doubted(tally: Tally, decisions: Sequence[Decision]) -> list[Pair]:
    kept = {
        d.candidate.id: d.gave_way_to or d.candidate.id
        for d in decisions
        if d.gave_way_to or d.fate == "kept"
    }
    pairs = (ordered(kept[a], kept[b]) for a, b in tally.late_doubts if a in kept and b in kept)
    return sorted({(a, b) for a, b in pairs if a != b})
