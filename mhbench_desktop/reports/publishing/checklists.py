"""Which items of two reporting guidelines the report answers, and which are the authors' own."""

from collections.abc import Collection

from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.reports.sections import Section

_Item = tuple[str, str, str, str]
"""Its number, its subject, the section that answers it, and what the authors still must add."""
_COLUMNS: list[Column[_Item]] = [
    Column("item", "Item"),
    Column("subject", "Subject"),
    Column("section", "Answered from"),
    Column("rest", "Left to the authors"),
]
_SCORES, _CHECKS, _PEOPLE = (
    "How the scores were made",
    "How the grader was checked",
    "The reviewers",
)
_TRIPOD: tuple[_Item, ...] = (
    ("1–4", "Title, abstract, background, aims", "", "All; the summary is a start"),
    (
        "5a, 5c",
        "Where and when the data arose",
        "Methods",
        "The origin and dates of imported conversations",
    ),
    ("5b, 16b", "What the data are like", "The conversations", ""),
    ("5d", "Preparation and quality checks", "", "Whatever was done before import"),
    ("5e", "Missing data", _SCORES, ""),
    (
        "6a, 6c, 6d",
        "Models, settings, outputs",
        "The models",
        "Any setting that was not recorded; training cut-offs",
    ),
    (
        "6b, 6e, 10, 11, 18",
        "Development, thresholds, summarising, tuning, updating",
        "",
        "If they apply",
    ),
    ("7a, 7c, 7e", "Measures, outcomes, comparisons", _SCORES, ""),
    ("7b", "Relevance to real use", "", "All"),
    ("7d", "Who judged, and how they agreed", _CHECKS, ""),
    ("8a, 8b", "How labelling was done, and by how many", "Methods", "The instructions given"),
    ("8c", "Reviewers' backgrounds", _PEOPLE, "Recruitment, training and pay"),
    (
        "9a, 9b",
        "The prompt and its development",
        "The grader's prompt",
        "Any tuning of it, and on what",
    ),
    ("12", "Compute", _SCORES, "Cost and hardware"),
    ("13, 14a, 14b", "Ethics, funding, interests", "Declarations", "Any marked as not stated"),
    ("14c, 14d, 14f", "Protocol, registration, code", "", "All"),
    ("14e", "Access to the data", "The release", "Where it is deposited"),
    ("15", "Involving patients and the public", "", "All"),
    ("16a, 16d", "Flow, and numbers analysed", "What was kept and excluded", ""),
    ("16c", "Development against evaluation data", "", "If it applies"),
    ("17", "Performance", _SCORES, ""),
    ("19", "Interpretation and limits", "", "All"),
)
_GRRAS: tuple[_Item, ...] = (
    ("1, 5", "Title, abstract, what is known", "", "All"),
    ("2", "The instrument", "Methods", ""),
    ("3, 4", "The populations of interest", "", "All"),
    ("6", "Sample size", _CHECKS, "Why it was chosen"),
    ("7–10", "Sampling, rating, independence, analysis", _CHECKS, ""),
    ("11", "Numbers of raters and subjects", "Methods", ""),
    (
        "12",
        "Who and what they were",
        _PEOPLE,
        "Training and experience, unless the roster had them",
    ),
    ("13", "Estimates with their uncertainty", "Agreement on the ballots", ""),
    ("14", "Practical relevance", "", "All"),
    ("15", "Detailed results", "", "Attach the tidy tables"),
)


def checklists(headings: Collection[str]) -> Section:
    def table(title: str, items: tuple[_Item, ...]) -> Table:
        rows = [
            (number, subject, where, rest or None)
            if where in headings
            else (number, subject, None, "All" if where else rest)
            for number, subject, where, rest in items
        ]
        return Table(title, _COLUMNS, rows)

    lead = (
        "The subjects are our shorthand for TRIPOD-LLM (Gallifant et al., Nature Medicine, 2025) "
        "and GRRAS (Kottner et al., Journal of Clinical Epidemiology, 2011). Fill in the official "
        "forms."
    )
    return Section(
        "Reporting checklists", [lead], [table("TRIPOD-LLM", _TRIPOD), table("GRRAS", _GRRAS)]
    )
