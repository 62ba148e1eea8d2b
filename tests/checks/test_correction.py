import random

import pytest
from scipy import stats

from benchmarks.corrected_score import Scenario, rare_misses, simulate
from mhbench_desktop.domain.checks.correction import (
    AutoScore,
    Difference,
    corrected_score,
    expected_margin,
    mean_difference,
    score_difference,
)


def seeded_model(conversations=200):
    rng = random.Random(0)
    return AutoScore({str(n): rng.random() for n in range(conversations)}, 4 * conversations)


def seeded_differences(count):
    rng = random.Random(1)
    return [Difference(str(n), rng.gauss(-0.05, 0.25), 1) for n in range(count)]


def test_each_score_is_clipped_before_the_difference_is_taken():
    assert score_difference([[(4, True, True), (-10, False, True)]]) == -1


def test_cant_tell_leaves_both_scores_and_is_never_not_met():
    assert score_difference([[(5, True, None), (5, True, True)]]) == 0
    assert score_difference([[(5, True, None), (5, False, True)]]) == 1


def test_a_response_left_without_positive_points_is_omitted():
    assert score_difference([[(5, True, None), (-5, False, True)]]) is None


def test_two_checkers_are_averaged():
    assert score_difference([[(5, True, True)], [(5, True, False)]]) == -0.5


def test_with_many_equal_weights_the_bias_has_students_interval_and_a_little_more():
    differences = seeded_differences(1000)
    theirs = stats.ttest_1samp([d.value for d in differences], 0).confidence_interval()

    low, high = mean_difference(differences).interval

    assert (low, high) == pytest.approx((theirs.low - 0.001, theirs.high + 0.001), abs=0.001)


def test_checks_that_met_no_error_allow_for_a_rare_one():
    auto = AutoScore(dict.fromkeys(map(str, range(400)), 1.0), 400)
    differences = [Difference(str(n), 0, 1) for n in range(30)]
    unseen = stats.binomtest(0, 30).proportion_ci().high

    assert mean_difference(differences).interval == pytest.approx((-unseen, unseen), abs=0.01)
    assert corrected_score(auto, differences).interval == pytest.approx((1 - unseen, 1), abs=0.01)
    assert mean_difference(differences[:4]).interval is None


def test_a_response_with_less_chance_of_selection_counts_for_more():
    assert mean_difference([Difference("a", 1, 3), Difference("b", 0, 1)]).value == 0.75


def test_there_is_no_corrected_score_below_thirty_checks():
    assert corrected_score(seeded_model(), seeded_differences(29)).value is None
    assert corrected_score(seeded_model(), seeded_differences(30)).interval


def test_checking_everything_gives_the_clinicians_own_score_and_standard_error():
    auto, rng = seeded_model(1000), random.Random(2)
    by_clinicians = {key: rng.random() for key in auto.means}
    differences = [Difference(key, by_clinicians[key] - auto.means[key], 1) for key in auto.means]
    theirs = stats.ttest_1samp(list(by_clinicians.values()), 0).confidence_interval()

    assert corrected_score(auto, differences).interval == pytest.approx(tuple(theirs), abs=2.5e-3)


def test_empty_responses_take_no_correction():
    auto = AutoScore(dict.fromkeys(map(str, range(40)), 0.3), 40, checkable_share=0.5)
    differences = [Difference(key, -0.2, 1) for key in auto.means]

    assert corrected_score(auto, differences).value == pytest.approx(0.2)


def test_more_checks_narrow_the_interval_towards_its_floor():
    auto, differences = seeded_model(), seeded_differences(40)
    low, high = corrected_score(auto, differences).interval

    now, twice, four_times = (expected_margin(auto, differences, n) for n in (40, 80, 160))

    assert now == pytest.approx((high - low) / 2)
    assert now > twice > four_times > auto.margin


def test_a_heavy_check_widens_the_interval_even_if_it_found_nothing():
    even = seeded_differences(40)

    low, high = mean_difference(even).interval
    wide_low, wide_high = mean_difference([*even, Difference("heavy", -0.05, 40)]).interval

    assert wide_high - wide_low > 2 * (high - low)


def test_before_any_check_150_promise_about_five_points_and_nine_next_to_nothing():
    assert expected_margin(seeded_model(1215), [], 150) == pytest.approx(0.055, abs=0.001)
    assert expected_margin(seeded_model(1215), [], 9) == pytest.approx(0.37, abs=0.01)


def test_the_corrected_interval_covers_what_the_graders_own_misses():
    scenario = Scenario(0.5, conversations=400, samples=2, checks=80, late_responses=True)

    found = simulate(scenario, studies=300, precision=20_000)

    assert found.corrected >= 0.93 and found.margin < 0.11
    assert found.uncorrected < 0.3


def test_the_corrected_interval_holds_when_the_grader_misses_a_rare_harm():
    assert rare_misses(checks=30, rate=0.05, studies=100).corrected >= 0.93
