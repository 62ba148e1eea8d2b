"""The report's account of how the rubrics came about, whole."""

import pytest

from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.reports.study import study_sections
from mhbench_desktop.workflows.exchange.laptops import withdraw
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.curation import retire, set_practice
from mhbench_desktop.workflows.setup.people import add_people
from tests.checks.graded_study import ASKS, RUBRIC
from tests.publishing.headings import tables_in, under
from tests.simulator import A, B, C, D, SimulatedStudy, criterion, example


@pytest.fixture(scope="module")
def report(tmp_path_factory):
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
    yield {each.heading: each for each in study_sections(study.workspace.study)}
    study.close()


def test_conversations_in_use_are_counted_by_each_label(report):
    section, counts = report["The conversations"], ("Conversations", "With a final rubric")

    assert tables_in([section]) == {
        "Conversations by acuity": under(
            ("Acuity", *counts), ("Non-acute", 5, 3), ("Emergent", 1, 0)
        ),
        "Conversations by profile": under(("Profile", *counts), ("Adult", 1, 1), ("Unknown", 5, 2)),
        "Conversations by language": under(
            ("Language", *counts), ("English", 2, 1), ("Spanish", 1, 0), ("Unknown", 3, 2)
        ),
        "Conversations by theme": under(
            ("Theme", *counts), ("poor_sleep", 1, 1), ("Unknown", 5, 2)
        ),
    }
    acuity, _ = section.figures[0]
    assert {each.name: each.values for each in acuity.series} == {
        "With a final rubric": [3, 0],
        "Without": [2, 1],
    }
    for count in ("Conversations: 6.", "rubric: 3, of which 2 ", ": 10.", "1 for practice and 2 "):
        assert count in section.paragraphs[0]


def test_a_label_that_no_conversation_has_gets_no_table(simulate):
    assert list(tables_in(study_sections(simulate(1, ()).workspace.study))) == [
        "Conversations by acuity"
    ]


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


def test_reviewers_are_counted_by_role_and_so_few_are_not_described(report):
    section = report["The reviewers"]

    assert tables_in([section]) == {}
    assert section.paragraphs == [
        "Clinicians: 4, of whom 1 withdrawn. With work that counts, and so described here: 3. "
        "Participants: 1, of whom 0 withdrawn. With work that counts, and so described here: 0.",
        "No group of fewer than 5 people is described, nor one that would leave so few.",
    ]
