"""A draft while it is being made. Only the wordings that have been sorted have a mark."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from mhbench_desktop.domain.basics.answers import Candidate, Phrasing, Stance, Vote
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.desk.opened_task import OpenedBallot
from mhbench_desktop.domain.desk.papers import chosen_for
from mhbench_desktop.domain.rubrics.drafting import heaviest, starting_points
from mhbench_desktop.domain.rubrics.marks import Mark, Marks
from mhbench_desktop.domain.rubrics.voting import Voting


class Sorting(Voting):
    """What a voter can only ask for, an editor does."""

    @classmethod
    def resume(cls, ballot: OpenedBallot, marks: Marks, answers: Mapping[int, bool]) -> Self:
        under = {id: mark.same_as for id, mark in marks.items()}
        flat = {
            id: Mark(same_as=chosen_for(id, under)) if mark.same_as else mark
            for id, mark in marks.items()
        }
        # The first wording has nothing to go under.
        return cls(ballot, flat or {heaviest(ballot.candidates)[0].id: Mark()})

    @cached_property
    def unsorted(self) -> Sequence[Candidate]:
        return heaviest(each for each in self.ballot.candidates if each.id not in self.marks)

    @property
    def stance_with_words(self) -> Stance | None:
        return None

    def votes(self) -> tuple[Vote, ...]:
        under = ((id, mark.same_as) for id, mark in self.marks.items() if mark.same_as)
        members = (Vote(candidate=id, stance="neutral", same_as=lead) for id, lead in under)
        return (*super().votes(), *members)

    def mark_same(self, id: str, other: str | None) -> Self:
        """Put a wording, with all that is under it, under an idea. With none, it starts one."""
        if other is None:
            return self if id in self.ideas else self._with(id, Mark())
        if other == id:
            return self
        moving = [id, *(each for each, mark in self.marks.items() if mark.same_as == id)]
        return replace(self, marks=self.marks | dict.fromkeys(moving, Mark(same_as=other)))

    def split_off(self, id: str, member: str) -> Self:
        return self.mark_same(member, None)

    def prefer(self, id: str, member: str) -> Self:
        """Make this the idea's wording. The vote was on the idea, and stays."""
        return self._with(member, self.marks[id].without_words()).mark_same(id, member)

    def rubric(self) -> list[Criterion]:
        """Return all that the others will see, but for what the editor votes against."""
        return [i.criterion for i in self.ideas.values() if i.act in (None, "accept")]

    def _grouped(self) -> Iterator[tuple[Candidate, tuple[Phrasing, ...]]]:
        """Yield the ideas by their heaviest wordings, so that none moves while it is edited."""
        ideas: dict[str, list[Candidate]] = {}
        for each in heaviest(c for c in self.ballot.candidates if c.id in self.marks):
            ideas.setdefault(self.marks[each.id].same_as or each.id, []).append(each)
        for id, wordings in ideas.items():
            lead = next(each for each in wordings if each.id == id)
            whole = {
                "points": starting_points(lead, wordings),
                "is_standing": any(each.is_standing for each in wordings),
            }
            yield lead.model_copy(update=whole), tuple(w for w in wordings if w is not lead)


def voting_on(ballot: OpenedBallot) -> type[Voting]:
    return Sorting if ballot.step == "draft" else Voting
