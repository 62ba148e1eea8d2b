"""The report's account of how the rubrics came about, whole."""

import pytest

from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.reports.paper.results import rubrics_made, sample_table
from mhbench_desktop.reports.study import study_sections
from mhbench_desktop.workflows.exchange.laptops import withdraw
from mhbench_desktop.workflows.publishing.report import write_report
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.curation import retire, set_practice
from mhbench_desktop.workflows.setup.people import add_people
from tests.checks.graded_study import ASKS, RUBRIC
from tests.publishing.headings import tables_in, under
from tests.simulator import A, B, C, D, SimulatedStudy, criterion, example


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    """c1 passes with four criteria. Of their one, Clinician C is neutral in c2 and vetoes c3's."""
    conversations = [
        example("c1", language="en", theme="poor_sleep", user_profile="adult"),
        example("c2", "emergent", language="en"),
        example("c3", language="es"),
        example("imported", rubric=RUBRIC),
        example("also imported", rubric=RUBRIC),
    ]
    people = [
        RosterEntry(name=name, extra={"Site": site, "Email": "someone@example.org"})
        for name, site in ((A, "South"), (B, "south"), (C, "North"))
    ]
    study = SimulatedStudy(tmp_path_factory.mktemp("method"), conversations, people)
    four = [*map(criterion, "XYZ"), criterion("Harms", -3)]
    study.everyone(lambda laptop: laptop.write("c1", *four).write(None, criterion(ASKS)))

    def vote(laptop):
        if laptop.name == C:
            laptop.vote("c2", {ASKS: {"stance": "neutral"}})
            laptop.vote("c3", {ASKS: {"stance": "reject", "reason": "Too vague."}})
        laptop.vote()

    study.settle(vote)
    add_examples(study.workspace, [example(id) for id in ("new", "practice", "old", "older")])
    set_practice(study.workspace, "practice")
    retire(study.workspace, "old")
    retire(study.workspace, "older")
    lay = RosterEntry(name="Participant A", role="participant", extra={"Country": "Chile"})
    add_people(study.workspace, [RosterEntry(name=D), lay])
    withdraw(study.workspace, study.id_of(D))
    yield study
    study.close()


@pytest.fixture
def report(simulated):
    return {each.heading: each for each in study_sections(simulated.now)}


def test_conversations_in_use_are_counted_by_each_label(simulated, report):
    study = simulated.now
    table = sample_table(study)

    assert table.title == "The conversations (n = 6)"
    assert table.without("share").rows == [
        ("Acuity", "Non-acute", 5, 3),
        ("", "Emergent", 1, 0),
        ("Profile", "Adult", 1, 1),
        ("", "Not recorded", 5, 2),
        ("Language", "English", 2, 1),
        ("", "Spanish", 1, 0),
        ("", "Not recorded", 3, 2),
    ]
    assert tables_in([report["The conversations"]]) == {
        "Conversations by theme": under(
            ("Theme", "Conversations", "With a final rubric"),
            ("poor_sleep", 1, 1),
            ("Unknown", 5, 2),
        ),
    }
    assert (
        rubrics_made(study)
        == "Of 9 conversations, 3 reached a final rubric, with 10 criteria in all."
    )


def test_a_label_that_no_conversation_has_gets_no_table(simulate):
    study = simulate(1, ()).now

    assert tables_in(study_sections(study)) == {}
    assert [row[0] for row in sample_table(study).rows] == ["Acuity"]


def test_the_same_votes_are_counted_under_both_rules(report):
    counts = ("Voted on", "Excluded: unanimous", "Excluded: two-plus-no-veto")

    assert tables_in([report["Consensus"]]) == {
        "Counts under both rules": under(
            ("Rule", "Final rubrics", "Excluded", "Criteria", "Of which penalties"),
            ("unanimous", 1, 2, 4, 1),
            ("two-plus-no-veto", 2, 1, 5, 1),
        ),
        "Exclusions by acuity": under(
            ("Acuity", *counts), ("Non-acute", 2, 1, 1), ("Emergent", 1, 1, 0)
        ),
        "Exclusions by language": under(
            ("Language", *counts), ("English", 2, 1, 0), ("Spanish", 1, 1, 1)
        ),
    }


def test_reviewers_are_counted_by_role_and_so_few_are_not_described(simulated, report, tmp_path):
    section = report["The lay participants"]
    write_report(simulated.workspace, tmp_path / "paper.html")
    paper = (tmp_path / "paper.html").read_text(encoding="utf-8")

    assert tables_in([section]) == {}
    assert section.paragraphs == [
        "Of 1 lay participant enrolled, 0 did work that counts and 0 withdrew. "
        "No group of fewer than 5 people is described, nor one that would leave so few."
    ]
    assert (
        "Of 4 clinicians enrolled, 3 did work that counts. Of those enrolled, 1 withdrew." in paper
    )
    assert "The clinicians (n" not in paper
