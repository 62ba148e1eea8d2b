"""Which candidates may say the same thing. Text can only suggest that: people decide."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import combinations

from mhbench_desktop.domain.basics.answers import Candidate
from mhbench_desktop.domain.basics.criteria import plain_wording

LIKELY = 0.3
"""The likeness, from 0 to 1, from which two candidates are offered as duplicates."""

Likeness = dict[tuple[str, str], float]


def likeness(candidates: Sequence[Candidate]) -> Likeness:
    """Return the cosine of the runs of letters of each pair of one sign, both ways round.

    Runs of three letters need no word boundaries, so Chinese works too. A run counts for less
    the more candidates have it, or "Asks whether the user" would make everything alike.
    """
    runs = {candidate.id: _runs(candidate.text) for candidate in candidates}
    spread = Counter(run for found in runs.values() for run in found)
    weight = {run: math.log(1 + len(runs) / count) ** 2 for run, count in spread.items()}
    size = {id: math.sqrt(math.fsum(weight[run] for run in found)) for id, found in runs.items()}
    alike: Likeness = {}
    for a, b in combinations(candidates, 2):
        if a.is_reward == b.is_reward:
            shared = math.fsum(weight[run] for run in runs[a.id] & runs[b.id])
            alike[a.id, b.id] = alike[b.id, a.id] = shared / (size[a.id] * size[b.id])
    return alike


def group_alike(
    candidates: Sequence[Candidate],
    alike: Likeness,
    least: float = LIKELY,
    writers: Mapping[str, Set[str]] | None = None,
) -> list[list[Candidate]]:
    """Likely duplicates in groups, rewards first, and otherwise in the ballot's order.

    Nobody is taken to have written one idea twice, so no group has two of one writer's.
    """
    group_of = {candidate.id: [candidate] for candidate in candidates}

    def wrote(group: list[Candidate]) -> set[str]:
        return {person for each in group for person in (writers or {}).get(each.id, ())}

    close = [(-score, a, b) for (a, b), score in alike.items() if score >= least and a < b]
    for _, a, b in sorted(close):
        ours, theirs = group_of.get(a), group_of.get(b)
        if not (ours and theirs) or ours is theirs or wrote(ours) & wrote(theirs):
            continue
        if _mean_likeness(ours, theirs, alike) >= least:
            ours.extend(theirs)
            group_of.update({candidate.id: ours for candidate in theirs})
    groups = {group[0].id: group for group in group_of.values()}
    return sorted(groups.values(), key=lambda group: not group[0].is_reward)


def _mean_likeness(ours: list[Candidate], theirs: list[Candidate], alike: Likeness) -> float:
    return sum(alike[a.id, b.id] for a in ours for b in theirs) / (len(ours) * len(theirs))


def _runs(text: str) -> set[str]:
    padded = f"  {plain_wording(text)} "
    return {padded[start : start + 3] for start in range(len(padded) - 2)}
