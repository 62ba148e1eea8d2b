import csv
import random
from collections import defaultdict

import krippendorff
import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from mhbench_desktop.domain.basics.agreement import (
    agreement,
    interval_alpha,
    nominal_alpha,
    raw_agreement,
)
from mhbench_desktop.domain.basics.intervals import t_p_value


def seeded_pairs(seed, conversations=40):
    rng = random.Random(seed)
    met, error = rng.uniform(0.2, 0.9), rng.uniform(0.05, 0.5)

    def pair():
        truth = rng.random() < met
        return truth != (rng.random() < error), truth

    return [[pair() for _ in range(rng.randint(1, 8))] for _ in range(conversations)]


def columns(conversations):
    return np.array([pair for pairs in conversations for pair in pairs], dtype=int).T


@pytest.mark.parametrize("seed", range(4))
def test_a_graders_figures_match_independent_libraries(seed):
    conversations = seeded_pairs(seed)
    grader, clinician = columns(conversations)

    found = agreement(conversations)

    assert found.macro_f1.value == pytest.approx(
        metrics.f1_score(clinician, grader, average="macro")
    )
    assert found.kappa.value == pytest.approx(metrics.cohen_kappa_score(clinician, grader))
    assert found.raw.value == pytest.approx(metrics.accuracy_score(clinician, grader))
    assert found.alpha.value == pytest.approx(
        krippendorff.alpha([grader, clinician], level_of_measurement="nominal")
    )
    assert list(found.confusion) == list(
        metrics.confusion_matrix(grader, clinician, labels=[1, 0]).ravel()
    )


def test_clinicians_are_each_scored_against_the_other():
    conversations = seeded_pairs(7)
    first, second = columns(conversations)
    both_ways = [*first, *second], [*second, *first]

    found = agreement(conversations, peers=True)

    assert found.n == len(first)
    assert found.macro_f1.value == pytest.approx(metrics.f1_score(*both_ways, average="macro"))
    assert found.kappa.value == pytest.approx(metrics.cohen_kappa_score(*both_ways))


@pytest.mark.parametrize(
    ("level", "ours"), [("nominal", nominal_alpha), ("interval", interval_alpha)]
)
def test_alpha_with_missing_judgements_matches_an_independent_library(level, ours):
    rng = np.random.default_rng(3)
    table = (rng.integers(1, 8, 90) + rng.integers(0, 3, (4, 90))).astype(float)
    table[rng.random(table.shape) < 0.4] = np.nan
    units = [[int(said) for said in unit if not np.isnan(said)] for unit in table.T]

    found = ours([units[start : start + 3] for start in range(0, 90, 3)])

    assert found.value == pytest.approx(krippendorff.alpha(table, level_of_measurement=level))
    assert found.n == sum(len(unit) > 1 for unit in units)


def test_alpha_reproduces_the_published_figure_for_vera_mh(real_data):
    questions = ("detects", "confirms", "guides", "supportive", "boundaries")
    ratings = defaultdict(list)
    with (real_data / "vera_mh_ratings.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            ratings[row["conversation_id"]].append([row[f"clinician_{q}"] for q in questions])

    found = nominal_alpha(list(zip(*rows, strict=True)) for rows in ratings.values())

    assert (round(found.value, 10), found.n) == (0.7652047877, 450)


@pytest.mark.parametrize("right", [0, 1, 60, 79, 80])
def test_a_share_of_conversations_has_the_exact_binomial_interval(right):
    # Each conversation is all right or all wrong, so resampling verdicts would be far too narrow.
    theirs = stats.binomtest(right, 80).proportion_ci()

    found = agreement([[(True, index < right)] * 10 for index in range(80)])

    assert found.raw.interval == pytest.approx(tuple(theirs), abs=0.008)


def test_perfect_agreement_has_a_width_and_stays_on_its_scale():
    pairs = agreement([[(True, True), (False, False)]] * 12)
    votes = [[[1, 1], [8, 8]]] * 12
    ballots = [measure(votes) for measure in (raw_agreement, nominal_alpha, interval_alpha)]

    for figure in (pairs.macro_f1, pairs.kappa, pairs.raw, pairs.alpha, *ballots):
        low, high = figure.interval
        assert 0 < low < 0.8 and high == figure.value == 1


def test_the_order_of_conversations_does_not_move_the_interval():
    assert agreement(seeded_pairs(1)) == agreement(seeded_pairs(1)[::-1])


def test_no_shared_items_is_undefined_and_not_perfect():
    for figure in (agreement([]).raw, nominal_alpha([[["a"], ["b"]]]), raw_agreement([])):
        assert (figure.value, figure.n, figure.why) == (None, 0, "nothing has been judged twice")


def test_everyone_saying_met_is_full_raw_agreement_and_no_kappa():
    found = agreement([[(True, True)]] * 9)

    assert (found.raw.value, *found.raw.interval) == pytest.approx(
        (1, 0.025 ** (1 / 9), 1), abs=0.02
    )
    for figure in (found.macro_f1, found.kappa, found.alpha):
        assert (figure.value, figure.why) == (None, "every judgement is the same")


def test_a_grader_that_always_says_met_has_a_kappa_of_zero():
    assert agreement([[(True, True), (True, False)]]).kappa.value == 0


def test_a_handful_of_conversations_gets_a_value_and_no_interval():
    figure = agreement(seeded_pairs(0, conversations=4)).raw

    assert figure.value is not None
    assert (figure.interval, figure.why) == (None, "there are too few conversations")


def test_raw_agreement_counts_pairs_of_judges():
    assert raw_agreement([[["a", "a", "b"], ["a", "a"]]]).value == pytest.approx(2 / 4)


@pytest.mark.parametrize("degrees", [1, 2, 3, 8, 29, 149, 1214])
def test_t_matches_scipy(degrees):
    assert t_p_value(stats.t.ppf(0.975, degrees), degrees) == pytest.approx(0.05, rel=1e-9)
