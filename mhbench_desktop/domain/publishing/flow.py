"""From all that was brought in or written to what was kept, with every exclusion."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Fate, Task
from mhbench_desktop.domain.exchange.counting import current_answers, fixed_answer
from mhbench_desktop.domain.publishing.withheld import flagged
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.retired import voted_to_the_end, with_retired
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric, rubrics, standing
from mhbench_desktop.domain.setup.curated import kept_apart


@dataclass(frozen=True)
class Stop:
    """Each is counted by itself, so that adding them up is a check."""

    name: str
    n: int
    left: Mapping[str, int] = field(default_factory=dict)
    """On the way to the next stop, by reason."""
    joined: Mapping[str, int] = field(default_factory=dict)


_FATES: Mapping[Fate, str] = {
    "rejected": "Rejected by a voter",
    "too_few_accepts": "Too few accepted",
    "duplicate": "The same idea as one that was kept",
    "reworded": "Replaced by a new wording",
    "closed": "Wanted by all, and closed with no wording agreed",
    "unasked": "Proposed too late for a vote",
}


def conversation_flow(study: Study, release: Release | None = None) -> list[Stop]:
    whole, final = with_retired(study), rubrics(study)
    early, late = Counter[str](), Counter[str]()
    for id in study.conversations:
        stage, is_retired = standing(whole, id).stage, study.labelling(id).retired
        if stage == "no_positive":
            late["No positive criterion was kept"] += 1
        elif stage == "final":
            late["Retired afterwards"] += is_retired
        elif stage == "practice":
            early["Used for practice"] += 1
        elif is_retired:
            early["Retired before a decision"] += 1
        else:
            reasons = {
                "conflict": "Two versions conflict",
                "stuck": "Stuck on a wording",
                "flagged": "Flagged as a real person",
            }
            early[reasons.get(stage, "Not finished")] += 1
    decided = sum(
        standing(whole, id).stage in ("final", "no_positive") for id in study.conversations
    )
    stops = [
        Stop("Conversations imported or made", len(study.conversations), +early),
        Stop("Voted on, or imported with a rubric", decided, +late),
    ]
    if release is None:
        return [*stops, Stop("With a final rubric", len(final))]
    published = set(release.published)
    left_out = {
        "Held out": set(release.held_out),
        "With an open flag": flagged(study),
        "Kept apart": kept_apart(study),
    }
    why = Counter(
        next((reason for reason, ids in left_out.items() if id in ids), "A third party's")
        for id in final
        if id not in published
    )
    return [*stops, Stop("With a final rubric", len(final), why), Stop("Published", len(published))]


def criterion_flow(study: Study) -> list[Stop]:
    whole, final, voted = with_retired(study), rubrics(study), voted_to_the_end(study)
    decided = {id: decisions(whole, id) for id in voted}
    written, unpooled, from_writers = 0, Counter[str](), 0
    for id in study.conversations:
        on_ballot = {each.candidate.look for each in decided.get(id, ())}
        pooled: list[tuple[str, bool]] = []
        for task, criteria in written_for(study, id):
            written += len(criteria)
            if id not in decided:
                unpooled["Their conversation's vote was not finished"] += len(criteria)
            elif task.subject != sitting(whole, id).writing.subject:
                unpooled["Set aside when writing was reopened"] += len(criteria)
            else:
                pooled += (each.look for each in criteria)
        reached = [look for look in pooled if look in on_ballot]
        unpooled["Changed or received after the ballot opened"] += len(pooled) - len(reached)
        unpooled["The same words as another"] += len(reached) - len(set(reached))
        from_writers += len(set(reached))
    fates = Counter(each.fate for found in decided.values() for each in found)
    kept = {id: sum(each.fate == "kept" for each in found) for id, found in decided.items()}
    others = {"Proposed in a vote, imported or standing": fates.total() - from_writers}
    lost = {"Their conversation was excluded": sum(n for id, n in kept.items() if id not in final)}
    imported = {
        "Imported, with no vote": sum(len(r) for id, r in final.items() if kept_rubric(study, id))
    }
    return [
        Stop("Criteria written", written, +unpooled, +Counter(others)),
        Stop("Candidates voted on", fates.total(), +Counter({_FATES[f]: fates[f] for f in _FATES})),
        Stop("Kept by the panels", sum(kept.values()), +Counter(lost), +Counter(imported)),
        Stop("In the final rubrics", sum(map(len, final.values()))),
    ]


def written_for(study: Study, conversation: str) -> Iterator[tuple[Task, Sequence[Criterion]]]:
    """Yield what each member wrote in each round of writing: as it was pooled, if it was."""
    latest = {}
    for task in sorted(study.tasks_about(conversation), key=lambda each: each.round):
        if (task.type, task.purpose) == ("write", "panel") and (
            answer := fixed_answer(study, task) or next(iter(current_answers(study, task)), None)
        ):
            latest[task.subject, task.person] = task, answer.body.work.criteria
    return iter(latest.values())
