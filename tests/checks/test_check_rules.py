from collections import Counter

import pytest

from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.checks.checked import Hearing
from mhbench_desktop.domain.checks.draws import (
    Suspect,
    chance_of_selection,
    draw_at_random,
    most_telling_first,
    split_evenly,
)

OLD, NEW = list("abcdef"), list("uvwxyz")


def test_a_seed_repeats_its_draw_whatever_the_order_of_the_pool():
    assert draw_at_random(OLD, [], 3, seed=1) == draw_at_random(OLD[::-1], [], 3, seed=1)
    assert len({draw_at_random(OLD, [], 3, seed).drawn for seed in range(9)}) > 1


def test_recorded_chances_are_the_true_ones_when_responses_arrive_between_draws():
    seen, trials = Counter(), 1500
    for seed in range(trials):
        first = draw_at_random(OLD, [], 3, seed)
        second = draw_at_random(OLD + NEW, [first], 3, seed)
        assert not set(first.drawn) & set(second.drawn)
        seen.update(first.drawn + second.drawn)

    chances = {key: chance_of_selection(key, [first, second]) for key in OLD + NEW}

    assert (chances["a"], chances["z"]) == pytest.approx((2 / 3, 1 / 3))
    assert {key: seen[key] / trials for key in chances} == pytest.approx(chances, abs=0.04)


def test_what_a_small_model_cannot_supply_goes_to_the_others():
    assert split_evenly(20, {"a": 2, "b": 50, "c": 50}, seed=0) == {"a": 2, "b": 9, "c": 9}
    assert sorted(split_evenly(10, dict.fromkeys("abc", 50), seed=0).values()) == [3, 3, 4]
    assert split_evenly(99, {"a": 2, "b": 5}, seed=0) == {"a": 2, "b": 5}


def test_a_targeted_draw_starts_with_heavy_criteria_and_emergencies():
    suspects = [
        Suspect("light", Labels(acuity="emergent"), (2, 2)),
        Suspect("heavy", Labels(acuity="non_acute"), (9,)),
        Suspect("heavy and emergent", Labels(acuity="emergent"), (-9,)),
    ]

    assert most_telling_first(suspects) == ["heavy and emergent", "heavy", "light"]


@pytest.mark.parametrize(
    ("graders", "clinicians", "awaited", "standing", "verdict", "to_add"),
    [
        ([True, False], [], 1, "unchecked", None, 0),
        ([True], [True], 0, "agreed", True, 0),
        ([True], [False], 0, "disputed", None, 2),
        ([True, False], [True], 0, "disputed", None, 2),
        ([True], [None], 0, "disputed", None, 2),
        ([True], [False], 1, "disputed", None, 1),
        ([True], [True, False], 0, "disputed", None, 1),
        ([True], [False, False], 0, "settled", False, 1),
        ([True], [False, True, True], 0, "settled", True, 0),
        ([True], [None, False, False], 0, "settled", False, 0),
        ([True], [None, True, False], 0, "unsettled", None, 0),
        ([True], [None, None, True], 0, "unsettled", None, 0),
        ([True], [True, True, False, False], 0, "unsettled", None, 0),
    ],
)
def test_settling(graders, clinicians, awaited, standing, verdict, to_add):
    hearing = Hearing(graders, clinicians, awaited)

    assert (hearing.standing, hearing.verdict, hearing.judges_to_add) == (standing, verdict, to_add)
