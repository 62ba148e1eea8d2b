"""A paper's methods, written from what the study's records say happened."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from mhbench_desktop.domain.basics.labels import LABELS
from mhbench_desktop.domain.basics.wording import count, some_of
from mhbench_desktop.domain.core.check_records import CheckOrder, DrawnResponse, RandomDraw
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.evaluation.leaderboard import Leaderboard
from mhbench_desktop.domain.evaluation.runs import ModelRun
from mhbench_desktop.domain.publishing.conduct import conduct
from mhbench_desktop.domain.publishing.held_out import draws_of, published_in
from mhbench_desktop.domain.publishing.releases import releases, statements_of
from mhbench_desktop.domain.rubrics.retired import voted_to_the_end
from mhbench_desktop.domain.rubrics.standing import kept_rubric, rubrics
from mhbench_desktop.reports.models import days_of, settings_of
from mhbench_desktop.reports.sections import Section
from mhbench_desktop.reports.study import RULE_WORDS

_SAMPLE = "This is a sample. Its conversations, criteria, votes and checks are model-written. "
TO_BE_STATED = "[For the authors to state.]"


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def rubric_method(study: Study) -> list[str]:
    return list(filter(None, (_who(study), " ".join(_how(study)), _imported(study))))


def _who(study: Study) -> str:
    done = conduct(study)
    names = {
        "write": ("clinician", "wrote criteria"),
        "draft": ("clinician", "drafted rubrics from them"),
        "vote": ("clinician", "voted"),
        "check": ("clinician", "checked a grader's verdicts"),
        "lay": ("lay participant", "wrote criteria or rated responses, which changed no rubric"),
    }
    parts = [
        f"{count(done.people[kind], who)} {what} ({_period(*done.days[kind])})"
        for kind, (who, what) in names.items()
        if kind in done.days
    ]
    return (
        f"In all, {'; '.join(parts)}. Dates are by the reviewers' own computers." if parts else ""
    )


def _period(first: date, last: date) -> str:
    return day(first) if first == last else f"{day(first)} to {day(last)}"


def _how(study: Study) -> Iterator[str]:
    done, voted = conduct(study), len(voted_to_the_end(study))
    if not voted:
        return
    size = _spread(done.panel_sizes)
    yield f"Panels of {size} clinicians decided on {count(voted, 'conversation')}."
    if writers := Counter({n: times for n, times in done.writers.items() if n}):
        yield (
            f"First, {_spread(writers)} of them wrote criteria for the next reply, each alone and "
            "without seeing a colleague's. A criterion has a text, an axis, and whole points from "
            "−10 to +10, never 0."
        )
    if done.writers[0]:
        yield f"For {count(done.writers[0], 'conversation')}, the draft was an imported rubric."
    if voted > done.undrafted:
        if writers:
            yield (
                "One member, the editor, put every wording under one idea, chose or wrote that "
                "idea's wording, and voted on it."
            )
        yield (
            "The others saw the draft without authors or stances, and kept each idea, left it out "
            "with a reason, or asked for a change. What was objected to went to a follow-up by the "
            "whole panel, where the majority decided whether two wordings were one idea."
        )
    if done.undrafted:
        yield (
            f"For {count(done.undrafted, 'conversation')}, every member voted on every wording, "
            "with no draft, and wordings that most of them marked as one idea were counted once."
        )
    yield (
        f"A criterion was kept if {RULE_WORDS[study.settings.rule]}, with the median of the "
        "acceptors' points and their commonest axis."
    )
    further = voted - done.follow_ups[0]
    yield (
        f"A follow-up was needed for {further:,} of them, and none had more than "
        f"{max(done.follow_ups)}."
        if further
        else "None needed a follow-up."
    )
    if done.closed_ideas:
        yield (
            f"A coordinator left out {count(done.closed_ideas, 'idea')} that a whole panel wanted "
            "and could not word."
        )
    if done.reopened:
        yield f"Writing was reopened for {done.reopened:,}."


def _spread(counts: Counter[int]) -> str:
    return " to ".join(map(str, sorted({min(counts), max(counts)})))


def _imported(study: Study) -> str:
    n = sum(kept_rubric(study, id) is not None for id in rubrics(study))
    return f"Rubrics that were imported, and not voted on here: {n:,}." if n else ""


def sources(study: Study) -> str:
    made_by, total = conduct(study).made_by, len(study.conversations)
    origins = [f"{made_by.total():,} were made in it by {some_of(made_by, 9)}"] if made_by else []
    if rest := total - made_by.total():
        origins.append(f"{rest:,} were imported or typed in")
    is_sample = (study.settings.canary or "").startswith("mhbench-desktop-sample:")
    return (_SAMPLE if is_sample else "") + (
        f"The study was run in MHBench Desktop, on {count(total, 'conversation')} that each end on "
        f"a user's message. Of these, {' and '.join(origins)}."
    )


def checking_method(study: Study) -> list[str]:
    draws = [each for each in study.ledger.each(RandomDraw) if each.pool]
    drawn, orders = study.ledger.slots(DrawnResponse), study.ledger.each(CheckOrder)
    if not drawn:
        return []
    at_random = {id for each in draws for id in each.drawn.values()}
    doubled = sum(order.checkers > 1 for order in orders)
    each_draw = "; ".join(
        f"{len(each.drawn):,} of {each.model}'s {len(each.pool):,}, with seed {each.seed}"
        for each in sorted(draws, key=lambda each: (len(each.pool), each.model))
    )
    said = (
        [f"Responses were drawn at random for clinicians to check: {each_draw}."] if draws else []
    )
    if others := len(set(drawn) - at_random):
        said.append(f"Chosen in other ways, and left out of the estimates: {others:,}.")
    said.append(
        "In a random check, a clinician judged each criterion alone, and saw neither the model's "
        f"name nor the grader's verdicts. Two clinicians were asked for {doubled:,} of the "
        "checks. Agreement is given as macro-F1, Cohen's kappa and Krippendorff's alpha, with "
        "95% intervals from 1,000 resamples of conversations."
    )
    return [" ".join(said)]


def release_method(study: Study, release: Release) -> str:
    """Say what a version holds, and which draws held the rest out. `study` is as it was frozen."""
    said = (
        f"Version {release.version} was frozen on {day(release.at.date())}, with "
        f"{count(len(release.published), 'conversation')} under the licence {release.licence}."
    )
    if not release.held_out:
        return said
    strata = [label.title.lower() for label in LABELS.values() if label.stratifies]
    draws = draws_of(study, release)
    said += f" A further {len(release.held_out):,} were held out"
    if draws[0][0] is release:
        said += f", by a draw with seed {release.seed} that was"
    else:
        parts = (
            f"{n:,} by the draw of version {by.version}, with seed {by.seed}" for by, n in draws
        )
        said += f", copies included: {'; '.join(parts)}. Each draw was"
    said += f" stratified by {some_of(strata, len(strata))}."
    earlier = (each for each in releases(study) if each.number < release.number)
    if known := published_in(study, earlier).intersection(release.held_out):
        said += f" Of those held out, another version has published {len(known):,}."
    return said


def declarations(study: Study) -> Section:
    said = statements_of(study)
    parts = {"Ethics": said.ethics, "Funding": said.funding, "Competing interests": said.interests}
    return Section("Declarations", [f"{k}: {v.strip() or TO_BE_STATED}" for k, v in parts.items()])


def models_section(board: Leaderboard) -> Section:
    def described(run: ModelRun) -> str:
        when = f" ({days_of(run)})" if run.first else ""
        served = f", which its server attributed to {run.served_by}" if run.served_by else ""
        gave = f"{run.name} gave {count(run.responses, 'response')}{when}{served}"
        return f"{gave}. Settings: {settings_of(run)}."

    runs = {run.id: run for score in board.scores for run in score.runs}
    return Section("The models", list(map(described, runs.values())))
