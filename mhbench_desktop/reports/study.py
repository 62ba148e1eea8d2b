"""How the rubrics came about, for the report."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from mhbench_desktop.domain.basics.labels import LABEL_NAMES
from mhbench_desktop.domain.basics.languages import language_name
from mhbench_desktop.domain.basics.tables import Cell, Table
from mhbench_desktop.domain.core.setup_records import RULES, Qualifications
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.oversight.coverage import coverage, grouped_by, in_use
from mhbench_desktop.domain.oversight.progress import count_stages
from mhbench_desktop.domain.publishing.anonymity import (
    is_personal,
)
from mhbench_desktop.domain.publishing.conduct import conduct
from mhbench_desktop.domain.rubrics.retired import voted_to_the_end, with_retired
from mhbench_desktop.domain.rubrics.standing import kept_rubric, rubrics, standing
from mhbench_desktop.reports.charts import BarChart, Series
from mhbench_desktop.reports.sections import Section

_NUMBER = re.compile(r"\d+(?:[.,]\d{1,2})?")
RULE_WORDS = {
    "unanimous": "every member of its panel accepted it",
    "two-plus-no-veto": "at least two members of its panel accepted it and none rejected it",
}


def study_sections(study: Study) -> list[Section]:
    if not in_use(study):
        return []
    return [
        Section("The conversations", [_summary(study)], figures=list(_coverage_figures(study))),
        *_consensus_sections(study),
        *_reviewer_sections(study),
    ]


def _coverage_figures(study: Study) -> Iterator[tuple[BarChart, Table]]:
    """By each label that some conversation has."""
    for facet, counts in coverage(study).items():
        if counts.keys() <= {None}:
            continue
        names = [value_name(facet, value) for value in counts]
        series = [
            Series("With a final rubric", [final for _, final in counts.values()]),
            Series("Without", [total - final for total, final in counts.values()]),
        ]
        title = f"Conversations by {facet}"
        rows = [(name, *count) for name, count in zip(names, counts.values(), strict=True)]
        yield (
            BarChart(title, names, series, "Conversations", stacked=True),
            Table(title, (facet.capitalize(), "Conversations", "With a final rubric"), rows),
        )


def value_name(facet: str, value: str | None) -> str:
    if value is None:
        return "Unknown"
    if facet == "language":
        return language_name(value)
    return value if facet == "theme" else LABEL_NAMES[value]


def _summary(study: Study) -> str:
    final, stages = rubrics(study), count_stages(study)
    imported = sum(kept_rubric(study, id) is not None for id in final)
    return (
        f"Conversations: {len(in_use(study)):,}. With a final rubric: {len(final):,}, of which "
        f"{imported:,} were imported with theirs and not voted on here. Criteria in those rubrics: "
        f"{sum(map(len, final.values())):,}. Not counted: {stages['practice']:,} for practice and "
        f"{stages['retired']:,} retired."
    )


def _consensus_sections(study: Study) -> list[Section]:
    decided, study = list(voted_to_the_end(study)), with_retired(study)
    if not decided:
        return []
    rule = study.settings.rule
    method = (
        f"Conversations whose voting is complete: {len(decided):,}. Under this study's rule, "
        f"{rule}, a criterion was kept if {RULE_WORDS[rule]}. A conversation left with no "
        "positive criterion can't be scored and is excluded, whether or not it was then "
        "retired. The same votes are also counted "
        "under the other rule."
    )
    tables = [_under_both_rules(study, decided)]
    tables += (_exclusions(study, decided, facet) for facet in ("acuity", "language"))
    return [Section("Consensus", [method], tables)]


def _under_both_rules(study: Study, decided: list[str]) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for rule in RULES:
        final = list(filter(None, (standing(study, id, rule).rubric for id in decided)))
        criteria = [criterion for rubric in final for criterion in rubric]
        penalties = sum(not criterion.is_reward for criterion in criteria)
        rows.append((rule, len(final), len(decided) - len(final), len(criteria), penalties))
    columns = ("Rule", "Final rubrics", "Excluded", "Criteria", "Of which penalties")
    return Table("Counts under both rules", columns, rows)


def _exclusions(study: Study, decided: list[str], facet: str) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for value, ids in grouped_by(study, decided, facet).items():
        excluded = (sum(not standing(study, id, rule).rubric for id in ids) for rule in RULES)
        rows.append((value_name(facet, value), len(ids), *excluded))
    columns = (facet.capitalize(), "Voted on", *(f"Excluded: {rule}" for rule in RULES))
    return Table(f"Exclusions by {facet}", columns, rows)


def _reviewer_sections(study: Study) -> list[Section]:
    tables, counts = [], []
    for role in ("clinician", "participant"):
        people = [person.id for person in study.people.values() if person.role == role]
        worked = [person.id for person in conduct(study).worked if person.role == role]
        if people:
            withdrawn = sum(map(study.is_withdrawn, people))
            counts.append(
                f"{role.capitalize()}s: {len(people):,}, of whom {withdrawn:,} withdrawn. "
                f"With work that counts, and so described here: {len(worked):,}."
            )
            tables += roster_tables(study, worked, f"{role.capitalize()}s")
    return [Section("The reviewers", [" ".join(counts)], tables)] if counts else []


def roster_tables(study: Study, people: list[str], who: str, smallest: int = 1) -> list[Table]:
    """Groups under `smallest` are left out, and then so are the extremes of numbers."""
    columns: dict[str, list[str]] = {}
    for qualifications in filter(None, (study.ledger.one(Qualifications, id) for id in people)):
        for heading, value in qualifications.extra.items():
            columns.setdefault(heading.casefold(), []).append(value)
    tables, ranges = [], list[Sequence[Cell]]()
    for heading, values in sorted(columns.items()):
        numbers = [float(each.replace(",", ".")) for each in values if _NUMBER.fullmatch(each)]
        if is_personal(heading, values):
            continue
        if 2 * len(numbers) <= len(values):
            rows = [row for row in _tally(values, len(people)) if row[1] >= smallest]
            tables += [Table(f"{who} by {heading}", (heading.capitalize(), who), rows)] * bool(rows)
        elif len(numbers) >= smallest:
            spread = f"{min(numbers):g} to {max(numbers):g}" if smallest == 1 else None
            ranges.append((heading.capitalize(), len(numbers), f"{median(numbers):g}", spread))
    return tables + [Table(f"{who} in numbers", ("", "n", "Median", "Range"), ranges)] * bool(
        ranges
    )


def _tally(values: list[str], people: int) -> list[tuple[str, int]]:
    """Spellings that differ only in case are one value."""
    spelling = {value.casefold(): value for value in sorted(values, reverse=True)}
    counts = Counter(spelling[value.casefold()] for value in sorted(values))
    return counts.most_common() + [("Not given", people - len(values))] * (people > len(values))
