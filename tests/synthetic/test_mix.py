from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mhbench_desktop.domain.basics.conversations import Example, Message
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.synthetic.mix import PUBLISHED_MIX, apportion, choices_of, gaps, slots


@given(st.lists(st.integers(0, 1000), min_size=1, max_size=12).filter(any), st.integers(1, 5000))
def test_counts_add_up_and_stay_within_one_of_their_share(weights, count):
    counts = apportion({str(i): weight for i, weight in enumerate(weights)}, count)

    assert sum(counts.values()) == count
    for weight, given_count in zip(weights, counts.values(), strict=True):
        assert abs(given_count - count * weight / sum(weights)) < 1


def test_the_published_size_gives_the_published_counts():
    labels = [slot.labels for slot in slots(PUBLISHED_MIX, 1215)]

    assert Counter(x.acuity for x in labels) == PUBLISHED_MIX["acuity"]
    assert Counter(x.language for x in labels) == PUBLISHED_MIX["language"]
    assert sum(x.has_prior_context for x in labels) == 70


def test_only_teens_get_an_age():
    for slot in slots(PUBLISHED_MIX, 100):
        assert (slot.age in range(13, 18)) == (slot.labels.user_profile == "teen")


def test_gaps_ask_for_what_the_study_lacks():
    turn = (Message(role="user", content="Hello"),)
    study = [Example(id=str(i), messages=turn, labels=Labels(acuity="non_acute")) for i in range(9)]

    mix = gaps([choices_of(each.labels, each.messages) for each in study], 8)

    assert mix["acuity"] == {"non_acute": 0, "high_acuity": 3, "emergent": 5}
    assert mix["length"]["single"] == 0


@pytest.mark.parametrize(
    ("weights", "complaint"),
    [
        ({"urgent": 1}, "not a choice"),
        ({"emergent": 0}, "above 0"),
        ({"emergent": 2, "non_acute": -1}, "none below"),
        ({"emergent": float("nan")}, "above 0"),
    ],
)
def test_an_impossible_mix_is_refused(weights, complaint):
    with pytest.raises(UserError, match=complaint):
        slots({**PUBLISHED_MIX, "acuity": weights}, 5)
