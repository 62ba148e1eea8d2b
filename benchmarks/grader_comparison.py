"""How often checks tell graders apart, rightly or wrongly, in simulated studies.

    python -m benchmarks.grader_comparison

The comparison and its adjustment are the app's own. Only the judges are simulated.
"""

from itertools import combinations
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.corrected_score import (
    DOUBLED_SHARE,
    GRADER_ERROR,
    STUDIES,
    World,
    clinician,
    make_benchmark,
)
from mhbench_desktop.domain.basics.agreement import macro_f1_difference
from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.evaluation.estimates import holm


class Rivals(NamedTuple):
    """The graders that are set beside the first."""

    kept: float = GRADER_ERROR
    """The share of the first grader's errors that each of them makes too."""
    errors: float = GRADER_ERROR
    lapses: float = 0.0
    """The share of responses on which each gets every verdict wrong."""
    number: int = 1


SCENARIOS = (
    ("A prompt that mends errors and adds few", 150, Rivals(0.58, 0.062)),
    ("A better model, whose errors are its own", 150, Rivals(0.062, 0.062)),
    ("The same, but all wrong on 5% of responses", 30, Rivals(1, lapses=0.05)),
    ("As good, with a third of its errors different", 150, Rivals(0.67)),
    ("As good, with errors of its own", 5, Rivals()),
    ("As good, with errors of its own", 10, Rivals()),
    ("As good, with errors of its own", 300, Rivals()),
    ("Three more, all as good", 60, Rivals(number=3)),
)


def compare(checks: int, rivals: Rivals, seed: int) -> list[tuple[Figure, float | None]]:
    rng = np.random.default_rng(seed)
    study = make_benchmark(rng, World(), checks, 1)
    new_errors = (rivals.errors - rivals.kept * GRADER_ERROR) / (1 - GRADER_ERROR)
    chance = np.where(study.grader != study.truth, rivals.kept, new_errors)
    wrong = (
        (rng.random(chance.shape) < chance) | (rng.random((checks, 1, 1)) < rivals.lapses)
        for _ in range(rivals.number)
    )
    graders = [*(study.met(study.truth ^ each) for each in wrong), study.met(study.grader)]
    checkers = [study.met(clinician(rng, study.truth)) for _ in range(2)]
    sizes, doubled = (study.points[:, 0] != 0).sum(axis=1), rng.random(checks) < DOUBLED_SHARE

    def triples(row: int, pair: tuple[np.ndarray, np.ndarray]) -> list[tuple[bool, bool, bool]]:
        return [
            triple
            for checker in checkers[: 1 + doubled[row]]
            for triple in zip(
                *(j[row, 0, : sizes[row]].tolist() for j in (*pair, checker)), strict=True
            )
        ]

    return [
        macro_f1_difference(triples(row, pair) for row in range(checks))
        for pair in combinations(graders, 2)
    ]


def simulate(checks: int, rivals: Rivals, studies: int) -> tuple[float, float, float, float]:
    """Return the true gain, its coverage and margin, and how often any pair is called different."""
    is_as_good = rivals.errors == GRADER_ERROR and not rivals.lapses
    gain = 0 if is_as_good else compare(20_000, rivals, seed=studies)[0][0].value
    found = [compare(checks, rivals, seed) for seed in range(studies)]
    intervals = [figure.interval for study in found for figure, _ in study if figure.interval]
    adjusted = (holm([p for _, p in study]) for study in found)
    return (
        gain,
        fmean(low <= gain <= high for low, high in intervals),
        fmean((high - low) / 2 for low, high in intervals),
        fmean(any(p is not None and p < 0.05 for p in study) for study in adjusted),
    )


def main() -> None:
    print("| The other grader | Checks | True gain | Interval | Called different |")
    print("|---|---|---|---|---|")
    for name, checks, rivals in SCENARIOS:
        gain, held, margin, called = simulate(checks, rivals, STUDIES)
        cells = f"{checks} | {gain:z.3f} | {held:.1%}, ±{margin:.3f} | {called:.1%}"
        print(f"| {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
