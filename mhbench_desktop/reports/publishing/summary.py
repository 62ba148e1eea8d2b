"""What a study found, in a few sentences."""

from mhbench_desktop.domain.basics.graders import SAMPLE_PROMPT
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.checks.findings import Measures
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.evaluation.leaderboard import Leaderboard
from mhbench_desktop.domain.publishing.conduct import conduct
from mhbench_desktop.domain.rubrics.ballot_agreement import ballot_agreement
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.reports import agreement_summary
from mhbench_desktop.reports.columns import figure_text
from mhbench_desktop.reports.score_claims import claims_about
from mhbench_desktop.reports.score_sections import SAMPLE_WARNING
from mhbench_desktop.reports.sections import Section


def summary_section(
    study: Study, board: Leaderboard, checks: Measures, release: Release | None, held_out: bool
) -> Section:
    final, votes = rubrics(study), ballot_agreement(study)
    clinicians = sum(person.role == "clinician" for person in conduct(study).worked)
    criteria = count(sum(map(len, final.values())), "criterion", "criteria")
    made = (
        f"Of {count(len(study.conversations), 'conversation')}, {len(final):,} reached a final "
        f"rubric, with {criteria} in all. Clinicians who took part: {clinicians:,}."
    )
    if votes.stances_raw.value is not None:
        made += (
            f" Two voters took the same stance on a criterion {votes.stances_raw.value:.0%} of the "
            f"time. Krippendorff's alpha and its 95% interval: {figure_text(votes.stances_alpha)}."
        )
    if release:
        ids, which = (
            (release.held_out, "held out of") if held_out else (release.published, "published in")
        )
        made += f" Scores are on the {len(ids):,} {which} version {release.version}."
    are_samples = any(grader.prompt == SAMPLE_PROMPT for grader in board.graders)
    scored = [
        " ".join(claims_about(board.of(g), board.labels[g]).paragraphs) for g in board.graders
    ]
    said = [SAMPLE_WARNING] if are_samples else []
    said += [made, *scored, " ".join(agreement_summary.summary(checks)[:2])]
    return Section("Summary", list(filter(None, said)))
