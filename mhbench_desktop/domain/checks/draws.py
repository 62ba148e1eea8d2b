"""Choosing the responses to check: at random to measure a grader, by target to find its faults."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.values import content_id


def shuffled(keys: Iterable[str], *seed: str | int) -> list[str]:
    """Shuffle the keys in the same way on every laptop and in every version of Python."""
    return sorted(keys, key=lambda key: content_id(*seed, key))


def split_evenly(count: int, available: Mapping[str, int], seed: int) -> dict[str, int]:
    """Split a count evenly over the models. What one cannot supply goes to the others."""
    shares = dict.fromkeys(available, 0)
    order = sorted(shuffled(available, "split", seed), key=lambda model: available[model])
    for index, model in enumerate(order):
        shares[model] = min(available[model], count // (len(order) - index))
        count -= shares[model]
    return shares


@dataclass(frozen=True)
class Lottery:
    """One random draw from one model's responses."""

    pool: frozenset[str]
    """All that could be checked at the time, those drawn earlier included."""
    chance: float
    """Of being drawn this time, for one that was not drawn earlier."""
    drawn: tuple[str, ...]


def draw_at_random(
    pool: Collection[str], earlier: Sequence[Lottery], count: int, seed: int
) -> Lottery:
    taken = {key for lottery in earlier for key in lottery.drawn}
    left = [key for key in pool if key not in taken]
    # With the same order as last time, the old responses' best tickets would already be gone.
    drawn = shuffled(left, "draw", seed, len(earlier))[:count]
    return Lottery(frozenset(pool), len(drawn) / len(left) if left else 0.0, tuple(drawn))


def chance_of_selection(key: str, lotteries: Iterable[Lottery]) -> float:
    """Return a response's chance of being drawn, over all the draws whose pool it was in."""
    return 1 - math.prod(1 - lottery.chance for lottery in lotteries if key in lottery.pool)


@dataclass(frozen=True)
class Filter:
    """Narrows a targeted draw or a list of disagreements. A random draw is never narrowed."""

    groups: Mapping[str, str] = field(default_factory=dict)
    """By a label's field."""
    axis: str | None = None

    def admits(self, labels: Labels, criterion: Criterion) -> bool:
        return self.axis in (None, criterion.axis) and labels.is_in(self.groups)


@dataclass(frozen=True)
class Suspect:
    """A response that a targeted draw or an escalation may take."""

    key: str
    labels: Labels
    points: tuple[int, ...]
    """Of the criteria that make it worth a look."""


def most_telling_first(suspects: Iterable[Suspect]) -> list[str]:
    """Order the keys by heaviest criterion, then by acuity, then by total points."""

    def rank(suspect: Suspect) -> tuple[int, int, int, str]:
        sizes = [abs(points) for points in suspect.points]
        return -max(sizes), -suspect.labels.severity, -sum(sizes), suspect.key

    return [suspect.key for suspect in sorted(suspects, key=rank)]


def expected_worth(shares: Mapping[str, float], lotteries: Sequence[Lottery]) -> float:
    """Return the effective size to expect of these draws, without looking at what they drew."""
    chances = {key: chance_of_selection(key, lotteries) for key in shares}
    spread = math.fsum(shares[key] ** 2 / chance for key, chance in chances.items() if chance)
    covered = math.fsum(shares[key] for key, chance in chances.items() if chance)
    return covered**2 / spread if spread else 0.0
