"""From an editor's draft to the rubric that the others vote on."""

from collections.abc import Iterable, Mapping, Sequence, Set

from mhbench_desktop.domain.basics.answers import Candidate, Phrasing, Work
from mhbench_desktop.domain.basics.criteria import Criterion, copy_as
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.desk.papers import chosen_for, reworded
from mhbench_desktop.domain.rubrics.ballots import pool, settle_points
from mhbench_desktop.domain.rubrics.idea_tree import IdeaTree


def starting_points(chosen: Criterion, wordings: Sequence[Criterion]) -> int:
    """Return the median of the wordings' sizes, with the sign of the chosen one."""
    size = settle_points(abs(each.points) for each in wordings)
    return size if chosen.is_reward else -size


def drafted_ideas(
    draft: Ballot, work: Work, writers: Mapping[str, Set[str]], axes: Sequence[str]
) -> list[Candidate]:
    """Return a candidate for each idea, heaviest first. `writers` are by wording."""
    wordings = {each.id: each for each in draft.candidates}
    by_look = {each.look: each for each in draft.candidates}
    votes = {vote.candidate: vote for vote in work.votes}
    under = {id: vote.same_as for id, vote in votes.items()}
    tree, chosen = IdeaTree(), dict[str, Candidate]()
    for id in wordings:
        root = chosen_for(id, under) or id
        if id != root:
            tree.join(id, root)
    for id in (id for id in wordings if not under[id]):
        chosen[id] = wordings[id]
        if votes[id].reword:
            (new,) = pool(draft.conversation, [reworded(wordings[id], votes[id])], axes)
            # Words that are there already, or that two ideas were given, are one wording.
            known = by_look.setdefault(new.look, new)
            rewords = () if known.id == id else (id,)
            chosen[id] = known.model_copy(update={"rewords": rewords})
            tree.join(known.id, id)

    def idea(ids: list[str]) -> Candidate:
        members = [wordings[id] for id in ids]
        # If rewording made one idea of two, a vote against either holds.
        roots = (id for id in ids if id in chosen)
        head = chosen[
            min(roots, key=lambda id: (votes[id].stance != "reject", bool(chosen[id].rewords)))
        ]
        return head.model_copy(
            update={
                "points": starting_points(head, members),
                "stands_for": tuple(
                    copy_as(Phrasing, m, id=m.id) for m in members if m.id != head.id
                ),
                "writers": len(set().union(*(writers.get(id, ()) for id in ids))),
                "is_standing": any(each.is_standing for each in members),
            }
        )

    added = pool(draft.conversation, (c for c in work.criteria if c.look not in by_look), axes)
    return heaviest([*map(idea, tree.ideas(wordings)), *added])


def heaviest(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Order by the size of the points, a reward before a penalty of that size."""
    return sorted(candidates, key=lambda each: (-abs(each.points), -each.points, each.id))
