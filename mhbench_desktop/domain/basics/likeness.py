"""How alike wordings are. A likeness only orders what a person is offered, and decides nothing."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import combinations, permutations
from typing import Any

from mhbench_desktop.domain.basics.answers import Phrasing
from mhbench_desktop.domain.basics.criteria import plain_wording

NEAREST = 3
Likeness = Mapping[tuple[str, str], float]
"""For each pair of ids, both ways round. Higher is more alike."""
Vectors = Mapping[str, Any]
"""By text, each a numpy array of length 1."""

_SAME_AXIS = 0.08
_OTHER_SIGN = 0.05
_SAME_WRITER = 0.3
_PER_POINT_APART = 0.02
_MOST_POINTS_APART = 4


def likeness(
    wordings: Sequence[Phrasing],
    vectors: Vectors | None = None,
    writers: Mapping[str, Set[str]] | None = None,
) -> Likeness:
    """Compare wordings by meaning if there are `vectors`, and else by their letters.

    A shared axis, sign and weight are evidence too, and one person seldom writes an idea twice.
    """
    wrote = writers or {}
    alike = by_letters(wordings) if vectors is None else _by_meaning(wordings, vectors, wrote)
    # Letters score lower than meanings, so the other evidence is scaled down with them.
    weight = 0.5 if vectors is None else 1

    def evidence(a: Phrasing, b: Phrasing) -> float:
        return (
            _SAME_AXIS * (a.axis == b.axis)
            - _OTHER_SIGN * (a.is_reward != b.is_reward)
            - _PER_POINT_APART * min(abs(abs(a.points) - abs(b.points)), _MOST_POINTS_APART)
            - _SAME_WRITER * bool(wrote.get(a.id, set()) & wrote.get(b.id, set()))
        )

    pairs = permutations(wordings, 2)
    return {(a.id, b.id): alike[a.id, b.id] + weight * evidence(a, b) for a, b in pairs}


def nearest(id: str, among: Iterable[str], alike: Likeness) -> list[str]:
    """Return the others, the likeliest twin first."""
    others = (other for other in among if other != id)
    return sorted(others, key=lambda other: -alike.get((id, other), -1))


def by_letters(wordings: Sequence[Phrasing]) -> Likeness:
    """Return the cosines of the wordings' runs of three letters, which suits Chinese too.

    A run counts for less the more wordings have it, or "Asks whether" would make all alike.
    """
    runs = {each.id: _runs(each.text) for each in wordings}
    spread = Counter(run for found in runs.values() for run in found)
    weight = {run: math.log(1 + len(runs) / count) ** 2 for run, count in spread.items()}
    size = {id: math.sqrt(math.fsum(weight[run] for run in found)) for id, found in runs.items()}
    alike = {}
    for a, b in combinations(runs, 2):
        shared = math.fsum(weight[run] for run in runs[a] & runs[b])
        alike[a, b] = alike[b, a] = shared / (size[a] * size[b])
    return alike


def _runs(text: str) -> set[str]:
    padded = f"  {plain_wording(text)} "
    return {padded[start : start + 3] for start in range(len(padded) - 2)}


def _by_meaning(
    wordings: Sequence[Phrasing], vectors: Vectors, writers: Mapping[str, Set[str]]
) -> Likeness:
    """Return the mean of two cosines: plain, and with each writer's manner and language out.

    The second alone fails on a small ballot, where a writer's mean is nearly all that they said.
    """
    import numpy as np

    plain = np.array([vectors[each.text] for each in wordings])
    wrote = np.array([min(writers.get(each.id) or {""}) for each in wordings])
    manners = [plain[wrote == each if each else slice(None)].mean(axis=0) for each in wrote]
    centred = plain - manners
    centred /= np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-3)
    cosines = ((plain @ plain.T + centred @ centred.T) / 2).tolist()
    return {
        (a.id, b.id): cosines[min(i, j)][max(i, j)]
        for (i, a), (j, b) in permutations(enumerate(wordings), 2)
    }
