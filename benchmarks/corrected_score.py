"""How often the corrected score's interval covers its target, in simulated studies.

    python -m benchmarks.corrected_score

The draw, the differences and the intervals are the app's own. Only the judges are simulated.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from math import isnan, nan
from statistics import fmean

import numpy as np

from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.checks.correction import (
    AutoScore,
    Difference,
    corrected_score,
    mean_difference,
    score_difference,
)
from mhbench_desktop.domain.checks.draws import Lottery, chance_of_selection, draw_at_random

MOST_CRITERIA = 15
PENALTY_SHARE = 0.3
CLINICIAN_ERROR = 0.10
GRADER_ERROR = 0.10
GRADER_BIAS = 0.05
DOUBLED_SHARE = 0.2
STUDIES = 300


@dataclass(frozen=True)
class Scenario:
    score: float
    conversations: int = 400
    samples: int = 2
    checks: int = 150
    late_responses: bool = False
    """Half the checks are drawn when only half the conversations, the easier, have responses."""
    top_up: int = 0
    """If set, that many of the checks are left for the second draw, and not half."""


@dataclass(frozen=True)
class World:
    ability: float = 0.0
    leniency: float = 0.0
    """The chance that the grader lets a fault pass, on top of its errors in both directions."""


@dataclass(frozen=True)
class Benchmark:
    """Arrays by conversation, sample and criterion. True is the verdict that helps a response."""

    points: np.ndarray
    truth: np.ndarray
    grader: np.ndarray

    def met(self, helps: np.ndarray) -> np.ndarray:
        return helps == (self.points > 0)

    def scores(self, helps: np.ndarray) -> np.ndarray:
        earned = (self.points * self.met(helps)).sum(axis=2)
        return np.clip(earned / self.points.clip(min=0).sum(axis=2), 0, None)


def make_benchmark(rng: np.random.Generator, world: World, size: int, samples: int) -> Benchmark:
    shape = (size, samples, MOST_CRITERIA)
    # Rubrics of 2 to 15 criteria and 4.3 on average, as in MentalHealthBench.
    used = np.arange(MOST_CRITERIA) < 2 + rng.poisson(2.3, (size, 1, 1))
    signs = np.where(rng.random((size, 1, MOST_CRITERIA)) < PENALTY_SHARE, -1, 1)
    signs[:, :, 0] = 1
    points = rng.integers(1, 11, signs.shape) * signs * used
    ease = np.sort(rng.normal(0, 1, size))[::-1, None, None]
    quality = world.ability + ease + rng.normal(0, 0.5, (size, samples, 1))
    truth = rng.random(shape) < 1 / (1 + np.exp(-quality))
    grader = (truth ^ (rng.random(shape) < GRADER_ERROR)) | (rng.random(shape) < world.leniency)
    return Benchmark(points, truth, grader)


def clinician(rng: np.random.Generator, truth: np.ndarray) -> np.ndarray:
    return truth ^ (rng.random(truth.shape) < CLINICIAN_ERROR)


def long_run_scores(world: World, size: int, seed: int) -> tuple[float, float]:
    """What one clinician gives on average, which is the target, and what the grader gives."""
    rng = np.random.default_rng(seed)
    benchmark = make_benchmark(rng, world, size, 1)
    by_clinician = benchmark.scores(clinician(rng, benchmark.truth))
    return float(by_clinician.mean()), float(benchmark.scores(benchmark.grader).mean())


def calibrate(score: float, size: int) -> World:
    def solve(measure: Callable[[float], float], wanted: float, low: float, high: float) -> float:
        for _ in range(12):
            middle = (low + high) / 2
            low, high = (middle, high) if measure(middle) < wanted else (low, middle)
        return middle

    ability = solve(lambda value: long_run_scores(World(value), size, 0)[0], score, -4, 6)
    leniency = solve(
        lambda value: long_run_scores(World(ability, value), size, 0)[1], score + GRADER_BIAS, 0, 1
    )
    return World(ability, leniency)


def draw(scenario: Scenario, seed: int) -> list[Lottery]:
    pool = [str(index) for index in range(scenario.conversations * scenario.samples)]
    if not scenario.late_responses:
        return [draw_at_random(pool, [], scenario.checks, seed)]
    early = scenario.checks - scenario.top_up if scenario.top_up else scenario.checks // 2
    first = draw_at_random(pool[: len(pool) // 2], [], early, seed)
    return [first, draw_at_random(pool, [first], scenario.checks - len(first.drawn), seed)]


def run_study(scenario: Scenario, world: World, seed: int) -> tuple[AutoScore, list[Difference]]:
    rng = np.random.default_rng(seed)
    benchmark = make_benchmark(rng, world, scenario.conversations, scenario.samples)
    means = benchmark.scores(benchmark.grader).mean(axis=1).tolist()
    auto = AutoScore(
        {str(index): mean for index, mean in enumerate(means)},
        scenario.conversations * scenario.samples,
    )
    by_grader = benchmark.met(benchmark.grader)
    lotteries = draw(scenario, seed)
    differences = []
    for key in (key for lottery in lotteries for key in lottery.drawn):
        row, sample = divmod(int(key), scenario.samples)
        points = benchmark.points[row, 0]
        verdicts = [
            clinician(rng, benchmark.truth[row, sample]) == (points > 0)
            for _ in range(1 + (rng.random() < DOUBLED_SHARE))
        ]
        value = score_difference(
            list(zip(points.tolist(), by_grader[row, sample].tolist(), met.tolist(), strict=True))
            for met in verdicts
        )
        weight = 1 / scenario.samples / chance_of_selection(key, lotteries)
        differences.append(Difference(str(row), value, weight))
    return auto, differences


@dataclass(frozen=True)
class Coverage:
    corrected: float
    margin: float
    uncorrected: float
    bias: float
    bias_margin: float


def coverage(
    studies: Iterable[tuple[AutoScore, list[Difference]]], target: float, by_grader: float
) -> Coverage:
    def held(figure: Figure, truth: float) -> tuple[float, float]:
        low, high = figure.interval or (nan, nan)
        return (low <= truth <= high if figure.interval else nan), (high - low) / 2

    results = [
        (
            *held(corrected_score(auto, differences), target),
            held(auto.figure, target)[0],
            *held(mean_difference(differences), target - by_grader),
        )
        for auto, differences in studies
    ]
    given = ([each for each in column if not isnan(each)] for column in zip(*results, strict=True))
    return Coverage(*(fmean(each) if each else nan for each in given))


@cache
def _world(score: float, precision: int) -> tuple[World, float, float]:
    world = calibrate(score, precision // 4)
    target, by_grader = np.mean([long_run_scores(world, precision, s) for s in range(1, 6)], axis=0)
    return world, target, by_grader


def simulate(scenario: Scenario, studies: int, precision: int = 40_000) -> Coverage:
    world, target, by_grader = _world(scenario.score, precision)
    found = (run_study(scenario, world, seed=1000 + study) for study in range(studies))
    return coverage(found, target, by_grader)


def rare_misses(checks: int, rate: float, studies: int) -> Coverage:
    """The grader gives 0.8 or 1, and is right but for a harm that takes the score to 0."""

    def study(seed: int) -> tuple[AutoScore, list[Difference]]:
        rng = np.random.default_rng(seed)
        means = {str(n): score for n, score in enumerate(rng.choice([0.8, 1], 400).tolist())}
        drawn = draw_at_random(list(means), [], checks, seed).drawn
        missed = [Difference(key, -means[key] * (rng.random() < rate), 1) for key in drawn]
        return AutoScore(means, len(means)), missed

    return coverage(map(study, range(studies)), 0.9 * (1 - rate), 0.9)


def _row(name: str, found: Coverage) -> str:
    pairs = (found.corrected, found.margin), (found.bias, found.bias_margin)
    cells = (
        "None given" if isnan(held) else f"{held:.1%}, ±{margin:.3f}" for held, margin in pairs
    )
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    usual = Scenario(0.5)
    scenarios = {
        **{f"{n} checks": replace(usual, checks=n) for n in (5, 30, 150)},
        "150 checks, score near 0.8": Scenario(0.8),
        "150 checks of 60 conversations": replace(usual, conversations=60, samples=4),
        "100 checks, more responses, 10 more checks": replace(
            usual, checks=110, late_responses=True, top_up=10
        ),
    }
    print("| Scenario | Corrected score | Pooled bias |\n|---|---|---|")
    for name, scenario in scenarios.items():
        print(_row(name, simulate(scenario, STUDIES)), flush=True)
    for checks, rate in ((10, 0.05), (30, 0.05), (30, 0.12), (100, 0.05), (300, 0.01)):
        name = f"{checks} checks, harm missed in {rate:.0%}"
        print(_row(name, rare_misses(checks, rate, STUDIES)), flush=True)


if __name__ == "__main__":
    main()
