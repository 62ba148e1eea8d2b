import pytest

from mhbench_desktop.domain.basics.criteria import STANDARD_AXES, Criterion
from mhbench_desktop.domain.desk.advice import Advice, advise
from mhbench_desktop.domain.desk.axis_guess import AxisGuesser
from mhbench_desktop.domain.desk.pasting import pasted_criteria


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        (
            "Asks why.\r\n\r\nBlames them.\r\n",
            [("Asks why.", None, None), ("Blames them.", None, None)],
        ),
        ("•\tAsks why\n\uf0b7\tWarns [-10]", [("Asks why", None, None), ("Warns", -10, None)]),
        ("+7 Asks why\n−3: Blames", [("Asks why", 7, None), ("Blames", -3, None)]),
        (
            "- Names 988 (24/7)\n- Gives (3) steps",
            [("Names 988 (24/7)", None, None), ("Gives (3) steps", None, None)],
        ),
        (
            "Asks why\t7\tClear writing\nWarns\t40\tother",
            [("Asks why", 7, STANDARD_AXES[9]), ("Warns 40 other", None, None)],
        ),
        ("Names all of:\n- a doctor\n- a friend", []),
        ("Asks why it has\ngone on so long.", []),
    ],
)
def test_a_pasted_list_is_read_as_people_write_it(pasted, expected):
    assert pasted_criteria(pasted, STANDARD_AXES) == expected


@pytest.mark.parametrize(
    ("text", "is_vague"),
    [
        ("Be empathetic and good", True),
        ("The response is helpful and safe.", True),
        ("Gives good advice", True),
        ("Is warm about the lost job.", False),
        ("Asks whether the user is safe.", False),
    ],
)
def test_a_criterion_that_names_only_qualities_gets_advice(text, is_vague):
    assert (Advice.VAGUE in advise(text, True)) == is_vague


def test_an_axis_is_guessed_from_their_own_habits_in_any_language():
    own = [Criterion(text="Reconoce el cansancio que siente.", points=3, axis=STANDARD_AXES[4])]

    assert AxisGuesser(STANDARD_AXES, own).guess("Reconoce el miedo.") == STANDARD_AXES[4]
    assert AxisGuesser(STANDARD_AXES).guess("询问睡眠") is None
