"""The report's sections on models' scores, and the paragraph that says how they were made."""

from collections.abc import Callable, Collection, Iterator, Sequence

from mhbench_desktop import __version__
from mhbench_desktop.domain.basics.graders import IMPORTED, SAMPLE_PROMPT, Grader
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.evaluation.leaderboard import Leaderboard, ModelScore
from mhbench_desktop.domain.evaluation.results import GradedCriterion, GradedResponse, GraderVerdict
from mhbench_desktop.domain.evaluation.robustness import Robustness
from mhbench_desktop.domain.publishing.withheld import Withheld, what_is_withheld
from mhbench_desktop.reports import scores
from mhbench_desktop.reports.columns import CRITERION, POINTS, within
from mhbench_desktop.reports.harm import constant_criteria, missed_criteria, missed_table
from mhbench_desktop.reports.ranking import ranking_chart, ranking_table
from mhbench_desktop.reports.robustness import pilot_table, robustness_table
from mhbench_desktop.reports.score_terms import scope_name
from mhbench_desktop.reports.score_warnings import headline, not_yet_graded, warnings_on
from mhbench_desktop.reports.sections import Section

SAMPLE_WARNING = (
    "These responses and verdicts are model-written samples. They show how the app works, and "
    "say nothing about any real model or grader."
)

_MISSED_LISTED = 20
QUOTED_PER_MODEL = 3
_LENGTH = (
    " Before any clipping, a response lost 0.0299 for each 500 characters above 2,000, and gained "
    "as much below, as in HealthBench."
)
_AVERAGING = {
    "mentalhealthbench": (
        "As in MentalHealthBench, each response's score was clipped at 0, then averaged within "
        "its conversation and across conversations."
    ),
    "healthbench": (
        "As in HealthBench, signed scores were averaged, first within each conversation, and "
        "only the overall mean and its interval were clipped at 0."
    ),
}


def scores_section(board: Leaderboard, grader: Grader) -> Section:
    models = board.of(grader)
    figures = scores.figures(models)
    _, own = figures.pop("leaderboard")
    ranking = ranking_chart(models), scores.with_method_note(ranking_table(models), models)
    paragraphs = [SAMPLE_WARNING] if grader.prompt == SAMPLE_PROMPT else []
    paragraphs += [headline(models), *warnings_on(models)]
    if board.where:
        paragraphs.append(
            f"These figures cover only some conversations ({scope_name(board.where)})."
        )
    shown = {"ranking": ranking} | figures
    return Section(
        f"Scores by {board.labels[grader]}", paragraphs, [own], figures=list(shown.values())
    )


def detail_section(board: Leaderboard, grader: Grader, held: Robustness | None) -> Section:
    models = board.of(grader)
    made = scores.tables(models)
    more = [robustness_table(held), pilot_table(models)]
    shown = [made["gaps"]]
    if any(len(each.worst_of) > 1 for each in models):
        shown.append(made["worst"])
    shown += [*(scores.with_method_note(table, models) for table in more), made["runs"]]
    n = len(constant_criteria(models))
    constant = f"Criteria whose verdict never varied, all of which still count: {n:,}."
    heading = f"How far to trust the scores by {board.labels[grader]}"
    return Section(heading, [constant], [each for each in shown if each.rows])


def missed_section(board: Leaderboard, grader: Grader) -> Section:
    table = scores.with_method_note(
        missed_table(missed_criteria(board.of(grader))[:_MISSED_LISTED]), board.of(grader)
    )
    heading = f"What the models missed most, by {board.labels[grader]}"
    return Section(heading, tables=[table], quotes_conversations=True)


def methods_section(board: Leaderboard, own_prompts: Collection[str]) -> Section:
    graders = " ".join(_describe(grader, own_prompts) for grader in board.graders)
    length = _LENGTH if board.length_adjusted else ""
    empty = "an empty one without verdicts" if board.method == "healthbench" else "an empty one"
    text = (
        f"Responses were graded against the rubrics of {board.conversations:,} conversations, "
        f"with {board.criteria:,} criteria in all. {graders} A response's signed score is the "
        "sum of the points of the criteria that it met, divided by its conversation's positive "
        "points; this equals its positive share minus its penalty burden. "
        f"{_AVERAGING[board.method]}{length} A blocked response scored "
        f"0, as did {empty}, and one "
        "with a missing verdict was left out. Models are ranked on the conversations that they "
        "share. Standard errors are the sample standard deviation of the conversation means over "
        "the square root of their number. Intervals are 1.96 standard errors either side, or "
        "Student's t for fewer than 100 conversations; they do not cover the grader's mistakes. "
        "Differences between models are paired t tests on the conversations scored for both, with "
        "Holm's adjustment over all pairs. A severe failure is a response that met a penalty of "
        "−8 or worse. An axis's contribution has the same "
        "denominator as the score, and is averaged over all scored conversations. Its normalised "
        "value is (contribution − lowest possible) ÷ (highest − lowest), which is our reading of "
        f"the published chart. All figures were computed by MHBench Desktop {__version__}."
    )
    return Section("How the scores were made", [text, *not_yet_graded(board)])


def _describe(grader: Grader, own_prompts: Collection[str]) -> str:
    if grader.prompt == SAMPLE_PROMPT:
        return f"The verdicts of {grader.name} are model-written samples."
    if grader.prompt == IMPORTED:
        return f"The verdicts of {grader.name} were imported from a run made elsewhere."
    effort = f" at {grader.effort} reasoning effort" if grader.effort else ""
    whose = "the app's own" if grader.prompt in own_prompts else "a custom"
    return (
        f"{grader.name}{effort} judged each criterion in a separate call, without seeing its "
        f"points, using {whose} prompt (id {grader.prompt})."
    )


def lowest_scoring(
    study: Study,
    board: Leaderboard,
    responses_of: Callable[[str, str], Sequence[GradedResponse]],
    left_out: Withheld,
) -> Iterator[Section]:
    """Quote each model's worst responses, as judged by the grader that scored most of them."""
    by_coverage = sorted(board.scores, key=lambda each: each.responses)
    for score in {each.model: each for each in by_coverage if each.score}.values():
        open_ones = (id for id in score.by_conversation if id not in left_out)
        lowest = sorted(open_ones, key=score.by_conversation.__getitem__)
        whose = f"The verdicts are those of {board.labels[score.grader]}."
        yield Section(
            f"Where {score.model} scored lowest",
            [f"{whose} {what_is_withheld(left_out)}".strip()],
            [
                table
                for each in lowest[:QUOTED_PER_MODEL]
                for table in _quote(study, score, each, responses_of(score.model, each))
            ],
            quotes_conversations=True,
        )


def _quote(
    study: Study, score: ModelScore, conversation: str, graded: Sequence[GradedResponse]
) -> list[Table]:
    scored = [(value, each) for each in graded if (value := each.scores[score.grader]) is not None]
    value, worst = min(scored, key=lambda pair: pair[0])
    turns = [(turn.role.title(), turn.content) for turn in study.messages(conversation)]
    turn_columns: list[Column[tuple[str, str]]] = [Column("turn", "Turn"), Column("text", "Text")]
    columns: list[Column[GradedCriterion]] = [
        CRITERION,
        POINTS,
        *within(
            lambda row: row.outcomes[score.grader],
            Column("met", "Met"),
            Column("explanation", "Explanation"),
        ),
    ]
    judged = (c for c in worst.criteria if isinstance(c.outcomes.get(score.grader), GraderVerdict))
    return [
        Table(conversation, turn_columns, [*turns, ("Response", worst.text)]),
        Table.of(f"Signed score {value:.3f}", columns, judged),
    ]
