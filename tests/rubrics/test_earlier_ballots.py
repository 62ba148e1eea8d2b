"""Ballots that earlier releases stored are counted as they were, and their studies finish."""

import pytest

from mhbench_desktop.domain.basics.answers import Vote, Work
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.rubrics.ballots import Poll, pool
from mhbench_desktop.domain.rubrics.consensus import count_votes
from mhbench_desktop.domain.rubrics.earlier_ballots import follow_up_as_before
from tests.earlier_releases import CommandStudy, conversation_line
from tests.rubrics.paper_panel import AXES, NEUTRAL, REJECT, under
from tests.simulator import criterion

WRITTEN = [criterion("X", 3), criterion("Y", 5), criterion("Z", 8), criterion("Bad", -5)]
BY_A, BY_B, BY_C = (f"Asks about sleep, as {name} would." for name in "ABC")


def poll(candidates, *said, round=1):
    ids = {each.text: each.id for each in candidates}

    def vote(text, fields):
        mark = {"same_as": ids.get(fields.get("same_as"))}
        return Vote(candidate=ids[text], **{"stance": "accept"} | fields | mark)

    works = {
        who: Work(votes=[vote(text, theirs.get(text, {})) for text in ids])
        for who, theirs in zip("ABC", said, strict=True)
    }
    asked = {"candidates": candidates, "rewording": round == 1}
    return Poll(Ballot(conversation="c1", cycle=1, round=round, **asked), works)


def kept(*polls):
    return [each.text for each in count_votes(polls, "unanimous", AXES).rubric]


@pytest.mark.parametrize(
    ("said", "rubric"),
    [
        ([under("Y", "X", "Z"), under("Z", "X") | under("Y", "Z"), {}], ["Y", "Bad"]),
        ([under("X", "Y"), {}, {}], ["Z", "Y", "X", "Bad"]),
        ([under("X", "Bad")] * 3, ["Z", "Y", "X", "Bad"]),
        ([under("Y", "X"), under("Y", "X", "Z"), under("Y", "Z") | {"Y": REJECT}], ["X", "Bad"]),
        ([{"X": NEUTRAL | {"same_as": "Y"}}, {"Y": NEUTRAL | {"same_as": "X"}}, {}], ["Z", "Bad"]),
        ([{"X": {"reword": "y."}}] * 2 + [{}], ["Z", "Y", "Bad"]),
    ],
    ids=["joined", "lone mark", "mirror", "through a rejected one", "own words", "reworded into"],
)
def test_marks_mean_what_they_meant_and_ask_nothing_more(said, rubric):
    first = poll(pool("c1", WRITTEN, AXES), *said)

    assert kept(first) == rubric
    assert follow_up_as_before(first, [first.ballot], AXES) == ()


@pytest.mark.parametrize(("said", "stands"), [({}, "New"), ({"New": REJECT}, "X")])
def test_a_rewording_is_followed_up_alone(said, stands):
    first = poll(pool("c1", WRITTEN[:1], AXES), {"X": {"reword": "New"}}, {}, {})

    proposed = follow_up_as_before(first, [first.ballot], AXES)

    assert kept(first, poll(proposed, {}, said, {}, round=2)) == [stands]


def test_proposals_that_differed_only_in_an_apostrophe_reopen_nothing():
    straight, curly = {"X": {"reword": "It's"}}, {"Y": {"reword": "It’s"}}
    first = poll(pool("c1", WRITTEN[:2], AXES), straight, curly, {})
    proposed = follow_up_as_before(first, [first.ballot], AXES)
    second = poll(proposed, {}, {}, {}, round=2)

    assert kept(first, second) == ["It’s", "It's"]
    assert follow_up_as_before(first, [first.ballot, second.ballot], AXES) == ()


@pytest.mark.slow
@pytest.mark.parametrize("rounds_done", [0, 1, 2], ids=["writing", "vote", "follow-up"])
def test_a_study_updated_in_any_step_finishes_and_no_final_rubric_changes(
    earlier_release, mhbench, tmp_path, rounds_done
):
    study = CommandStudy(tmp_path, earlier_release, [conversation_line("final")])
    lead, (a, b, _) = study.lead, study.clinicians
    said = {BY_A: {"reword": "New."}, BY_B: REJECT}
    lead("assign")
    for _ in range(3):
        study.round(said)
    before = lead.rubrics()["final"]
    lead("import", "conversations", study.file([conversation_line("open")]))
    lead("assign")
    for _ in range(rounds_done):
        study.round(said)
    a.fetch().answer(said).give()
    b.fetch().answer(said)

    study.update(mhbench)
    assert lead.rubrics() == {"final": before}
    for _ in range(4 - rounds_done):
        study.round(said)

    rubrics = lead.rubrics()
    assert rubrics["final"] == before
    for rubric in rubrics.values():
        assert {each["criterion_text"] for each in rubric} == {"New.", BY_C}
    assert len(rubrics) == 2
