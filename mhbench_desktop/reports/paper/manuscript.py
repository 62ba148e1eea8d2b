"""The paper: a structured abstract, methods, results, limitations, declarations and references."""

from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.publishing.releases import releases, statements_of
from mhbench_desktop.domain.rubrics.retired import voted_to_the_end
from mhbench_desktop.domain.rubrics.standing import kept_rubric, rubrics
from mhbench_desktop.reports import agreement_summary
from mhbench_desktop.reports.paper.document import Document
from mhbench_desktop.reports.paper.evidence import Evidence
from mhbench_desktop.reports.paper.limitations import limitations
from mhbench_desktop.reports.paper.methods import add_methods, scope
from mhbench_desktop.reports.paper.references import References
from mhbench_desktop.reports.paper.results import add_results, rubrics_made
from mhbench_desktop.reports.score_claims import claims_about
from mhbench_desktop.reports.score_sections import SAMPLE_WARNING

ABSTRACT, LIMITATIONS, DECLARATIONS = "Abstract", "Limitations", "Declarations"
TO_BE_STATED = "[For the authors to state.]"


def write_paper(found: Evidence, example: str | None = None) -> Document:
    """`example` is the conversation whose rubric and last message are quoted."""
    paper, references, gaps = Document(found.study.settings.name), References(), limitations(found)
    paper.say(", ".join(filter(None, statements_of(found.today).authors.splitlines())))
    if not found.study.conversations:
        paper.say("The study has nothing to report yet.")
        return paper
    if found.has_sample_verdicts:
        paper.say(SAMPLE_WARNING, lead="A sample.")
    _add_abstract(paper, found, [said[0] for said in gaps.values()])
    add_methods(paper, found, references)
    add_results(paper, found, example)
    paper.heading(LIMITATIONS)
    for subject, said in gaps.items():
        paper.say(*said, lead=f"{subject}.")
    _add_declarations(paper, found)
    references.list_in(paper)
    return paper


def _add_abstract(paper: Document, found: Evidence, chief_gaps: list[str]) -> None:
    aim = "To set down, as rubrics, what a response to each of a set of conversations should do."
    results = [rubrics_made(found.study)]
    if found.grader:
        aim = "To assess language models' responses to conversations against a rubric for each."
        results += claims_about(found.scores, found.board.labels[found.grader]).paragraphs
    paper.heading(ABSTRACT)
    paper.say(aim, lead="Objective.")
    paper.say(*_design(found), lead="Methods.")
    paper.say(*results, *agreement_summary.summary(found.checks)[:2], lead="Results.")
    paper.say(*chief_gaps, lead="Limitations.")
    paper.say(TO_BE_STATED, lead="Conclusions.")


def _design(found: Evidence) -> list[str]:
    study, said = found.study, []
    if voted := len(voted_to_the_end(study)):
        said.append(
            f"Panels drawn from {count(len(found.worked('clinician')), 'clinician')} voted on "
            f"weighted criteria for {count(voted, 'conversation')}."
        )
    if imported := sum(kept_rubric(study, id) is not None for id in rubrics(study)):
        said.append(f"Rubrics were imported for {count(imported, 'conversation')}.")
    if found.grader:
        said.append(
            f"Responses of {count(len(found.scores), 'model')} were scored from the verdicts of a "
            f"grader, {found.board.labels[found.grader]}, on each criterion."
        )
        said.append(scope(found))
    if checked := found.checks.returns.checked:
        said.append(f"Clinicians judged a random {count(checked, 'response')} blind.")
    return said or ["No rubric has been decided on yet."]


def _add_declarations(paper: Document, found: Evidence) -> None:
    said = statements_of(found.today)
    release = found.release or next(reversed(releases(found.today)), None)
    data = TO_BE_STATED
    if release:
        data = (
            f"Version {release.version} has the licence {release.licence} and the SHA-256 digest "
            f"{release.digest}. Where it is deposited: {TO_BE_STATED}"
        )
    parts = {
        "Ethics": said.ethics,
        "Funding": said.funding,
        "Competing interests": said.interests,
        "Data availability": data,
    }
    paper.heading(DECLARATIONS)
    for subject, text in parts.items():
        paper.say(text.strip() or TO_BE_STATED, lead=f"{subject}.")
