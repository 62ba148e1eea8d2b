"""Where the paper answers each item of two reporting guidelines."""

from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.reports.paper.document import Document
from mhbench_desktop.reports.paper.manuscript import ABSTRACT, DECLARATIONS, LIMITATIONS
from mhbench_desktop.reports.paper.methods import ANALYSIS, CHECKS, CONVERSATIONS, MODELS, RUBRICS
from mhbench_desktop.reports.paper.references import GRRAS, TRIPOD_LLM, References
from mhbench_desktop.reports.paper.results import CLINICIANS, GRADER, SAMPLE, SCORES

PROMPT = "The grader's prompt"

_Item = tuple[str, str, str, str]
"""Its number, its subject, the section that answers it, and what the authors still must add."""
_COLUMNS: list[Column[_Item]] = [
    Column("item", "Item"),
    Column("subject", "Subject"),
    Column("section", "Section"),
    Column("rest", "Not covered there"),
]
_TRIPOD: tuple[_Item, ...] = (
    ("1–4", "Title, abstract, background, aims", ABSTRACT, "Background"),
    (
        "5a, 5c",
        "Where and when the data arose",
        CONVERSATIONS,
        "The origin and dates of imported conversations",
    ),
    ("5b, 16b", "What the data are like", SAMPLE, ""),
    ("5d", "Preparation and quality checks", "", "Whatever was done before import"),
    ("5e", "Missing data", SCORES, ""),
    (
        "6a, 6c, 6d",
        "Models, settings, outputs",
        MODELS,
        "Any setting that was not recorded; training cut-offs",
    ),
    (
        "6b, 6e, 10, 11, 18",
        "Development, thresholds, summarising, tuning, updating",
        "",
        "If they apply",
    ),
    ("7a, 7c, 7e", "Measures, outcomes, comparisons", MODELS, ""),
    ("7b", "Relevance to real use", "", "All"),
    ("7d", "Who judged, and how they agreed", GRADER, ""),
    ("8a, 8b", "How labelling was done, and by how many", RUBRICS, "The instructions given"),
    ("8c", "Reviewers' backgrounds", CLINICIANS, "Recruitment, training and pay"),
    (
        "9a, 9b",
        "The prompt and its development",
        PROMPT,
        "Any tuning of it, and on what",
    ),
    ("12", "Compute", "The models", "Cost and hardware"),
    ("13, 14a, 14b", "Ethics, funding, interests", DECLARATIONS, "Any marked as not stated"),
    ("14c, 14d, 14f", "Protocol, registration, code", "", "All"),
    ("14e", "Access to the data", DECLARATIONS, "Where it is deposited"),
    ("15", "Involving patients and the public", "", "All"),
    ("16a, 16d", "Flow, and numbers analysed", SAMPLE, ""),
    ("16c", "Development against evaluation data", "", "If it applies"),
    ("17", "Performance", SCORES, ""),
    ("19", "Interpretation and limits", LIMITATIONS, "Interpretation"),
)
_GRRAS: tuple[_Item, ...] = (
    ("1, 5", "Title, abstract, what is known", ABSTRACT, "What is known"),
    ("2", "The instrument", RUBRICS, ""),
    ("3, 4", "The populations of interest", "", "All"),
    ("6", "Sample size", CHECKS, "Why it was chosen"),
    ("7–9", "Sampling, rating, independence", CHECKS, ""),
    ("10", "Analysis", ANALYSIS, ""),
    ("11", "Numbers of raters and subjects", GRADER, ""),
    (
        "12",
        "Who and what they were",
        CLINICIANS,
        "Training and experience, unless the roster had them",
    ),
    ("13", "Estimates with their uncertainty", GRADER, ""),
    ("14", "Practical relevance", "", "All"),
    ("15", "Detailed results", "", "The single verdicts"),
)


def add_checklists(supplement: Document, paper: Document) -> None:
    places = {each: f"Supplement: {each}" for each in supplement.headings}
    places |= {each: each for each in paper.headings}

    def cited(title: str, items: tuple[_Item, ...]) -> str:
        rows = [
            (number, subject, places[where], rest or None)
            if where in places
            else (number, subject, None, "All" if where else rest)
            for number, subject, where, rest in items
        ]
        return supplement.cite(Table(title, _COLUMNS, rows))

    references = References()
    supplement.heading("Reporting checklists")
    supplement.say(
        f"{cited('TRIPOD-LLM', _TRIPOD)} and {cited('GRRAS', _GRRAS)} show where the items of "
        f"TRIPOD-LLM {references.cite(TRIPOD_LLM)} and GRRAS {references.cite(GRRAS)} are "
        "reported. The subjects are shorthand for the guidelines' own wording."
    )
    references.list_in(supplement)
