import random
from collections import Counter
from itertools import combinations

import pytest

from mhbench_desktop.domain.basics.labels import ACUITIES, Labels
from mhbench_desktop.domain.basics.people import Limits
from mhbench_desktop.domain.rubrics.staffing import Opening, Staffer, staff
from mhbench_desktop.domain.setup.eligibility import eligible

CALM = Labels(acuity="non_acute")


@pytest.mark.parametrize(
    ("limits", "labels", "expected"),
    [
        (Limits(), Labels(language="hi"), True),
        (Limits(languages=("pt",)), Labels(), True),
        (Limits(languages=("pt",)), Labels(language="pt-BR"), True),
        (Limits(languages=("pt",)), Labels(language="es"), False),
        (Limits(), Labels(user_profile="teen"), False),
        (Limits(youth_expertise=True), Labels(user_profile="teen"), True),
        (Limits(max_acuity="high_acuity"), Labels(acuity="high_acuity"), True),
        (Limits(max_acuity="high_acuity"), Labels(acuity="emergent"), False),
        (Limits(max_acuity="high_acuity"), Labels(), False),
    ],
)
def test_who_is_eligible(limits, labels, expected):
    assert eligible(limits, labels) == expected


def test_what_is_lacking_is_named():
    people = [Staffer(name, Limits(languages=("en",), capacity=1)) for name in "abc"]
    teen = Labels(acuity="non_acute", language="hi", user_profile="teen")

    result = staff([Opening("1", CALM, 3), Opening("2", CALM, 3), Opening("3", teen, 3)], people)

    assert result.seats == {"1": ("a", "b", "c")}
    assert "too few have capacity left" in result.unstaffed["2"]
    assert "Hindi and youth expertise, and nobody is available" in result.unstaffed["3"]


def test_a_started_panel_is_refilled_before_a_new_one_is_opened():
    people = [Staffer(name, Limits(capacity=1)) for name in "abc"]
    refill = Opening("started", CALM, 1, seated=frozenset("xy"), barred=frozenset("ab"))

    assert staff([Opening("new", Labels(), 3), refill], people).seats == {"started": ("c",)}


def test_load_emergent_material_and_company_are_spread_whatever_the_order():
    openings = [
        Opening(str(n), Labels(acuity=ACUITIES[n % 3], language="es" if n < 40 else "en"), 3)
        for n in range(240)
    ]
    people = [Staffer(str(n), Limits(languages=("en", "es")[: 1 + n % 2])) for n in range(20)]

    seats = staff(openings, people).seats

    assert seats == staff(openings[::-1], people[::-1]).seats
    assert set(Counter(p for panel in seats.values() for p in panel).values()) == {36}
    assert set(Counter(p for n in range(2, 240, 3) for p in seats[str(n)]).values()) == {12}
    meetings = Counter(pair for panel in seats.values() for pair in combinations(panel, 2))
    assert len(meetings) >= 185, "of the 190 possible pairs"


def small_study(seed):
    chance = random.Random(seed)
    languages = ["en", "es", "hi"]
    people = [
        Staffer(
            name,
            Limits(languages=tuple(chance.sample(languages, 2)), capacity=chance.randint(1, 3)),
            {"old": CALM} if chance.random() < 0.2 else {},
        )
        for name in "abcdef"
    ]
    openings = [
        Opening(
            str(n),
            Labels(acuity=chance.choice(ACUITIES), language=chance.choice(languages)),
            chance.randint(1, 3),
            barred=frozenset(chance.sample("abcdef", chance.randint(0, 2))),
        )
        for n in range(chance.randint(3, 5))
    ]
    return openings, people


def candidates(opening, people):
    return [
        p.id for p in people if eligible(p.limits, opening.labels) and p.id not in opening.barred
    ]


def can_fill(openings, people, room):
    if not openings:
        return True
    free = [person for person in candidates(openings[0], people) if room[person]]
    return any(
        can_fill(openings[1:], people, room - Counter(panel))
        for panel in combinations(free, openings[0].places)
    )


def test_brute_force_can_add_nothing_that_was_left_out():
    for seed in range(600):
        openings, people = small_study(seed)
        room = Counter({p.id: p.limits.capacity - len(p.holds) for p in people})

        seats = staff(openings, people).seats

        filled = [opening for opening in openings if opening.conversation in seats]
        assert Counter(p for panel in seats.values() for p in panel) <= room
        for opening in openings:
            if opening in filled:
                seated = set(seats[opening.conversation]) & set(candidates(opening, people))
                assert len(seated) == opening.places, seed
            else:
                assert not can_fill([*filled, opening], people, room), seed
