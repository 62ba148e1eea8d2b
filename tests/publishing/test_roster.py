"""What the report and the card say of the people who did the work."""

import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.people import Limits, RosterEntry
from mhbench_desktop.domain.publishing.anonymity import large_groups
from mhbench_desktop.reports.study import roster_tables
from mhbench_desktop.workflows.publishing.releasing import Choices, release
from mhbench_desktop.workflows.publishing.report import write_report
from mhbench_desktop.workflows.setup.people import add_people
from mhbench_desktop.workflows.setup.start import change_any_settings
from tests.simulator import Laptop


@pytest.mark.parametrize(
    ("values", "people", "told"),
    [
        ("aaaaA", 5, [("A", 5)]),
        ("aaaa", 4, []),
        ("aaaaab", 6, []),
        ("aaaaa", 9, []),
        ("aaaaabcde", 10, [("a", 5)]),
        ("aaaaaabbbbbc", 12, [("a", 6)]),
    ],
)
def test_no_group_under_five_is_told_or_left_over(values, people, told):
    assert large_groups(values, people) == told


def test_languages_expertise_and_chosen_columns_are_described(coordinator):
    def entry(n):
        limits = Limits(languages=("es", "en") if n else ("es",), youth_expertise=n < 5)
        extra = {"Site": "North" if n < 6 else f"Clinic {n}", "Years": str(n), "Employer": "One"}
        return RosterEntry(name=f"Clinician {n}", limits=limits, extra=extra)

    add_people(coordinator, list(map(entry, range(11))))
    people = [each.id for each in coordinator.study.active("clinician")]
    tables = roster_tables(coordinator.study, people, "Clinicians", "site, YEARS")

    assert {table.title: list(table.rows) for table in tables} == {
        "Clinicians by language": [("Spanish", 11)],
        "Clinicians by expertise": [("Youth", 5)],
        "Clinicians by site": [("North", 6), ("Other, or not given", 5)],
        "Clinicians in numbers": [("Years", 11, "5")],
    }


def test_a_column_is_published_once_it_is_chosen_and_only_of_those_who_worked(simulate, tmp_path):
    people = [RosterEntry(name=f"Clinician {n}", extra={"Site": "Ridge"}) for n in "ABCDEF"]
    study = simulate(2, people[:5]).everyone(Laptop.write).settle()
    add_people(study.workspace, people[5:])

    def published(version):
        release(study.workspace, version, tmp_path / version, "MIT", Choices())
        write_report(study.workspace, tmp_path / "report.html")
        return [(tmp_path / n).read_text() for n in (f"{version}/README.md", "report.html")]

    assert not any("Ridge" in each for each in published("1"))
    with pytest.raises(UserError, match=r"no column sight\. Its further columns: site"):
        change_any_settings(study.workspace, describe="sight")
    change_any_settings(study.workspace, describe="Site")
    card, report = published("2")
    assert "| Ridge | 5 |" in card and "Ridge" in report
