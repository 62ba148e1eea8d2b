"""What the random checks say of the graders. Nothing else may enter these figures."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, cycle, permutations
from typing import NamedTuple

from mhbench_desktop.domain.basics.agreement import Agreement, Pair, agreement
from mhbench_desktop.domain.basics.answers import Verdict
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.basics.labels import ACUITY, LANGUAGE, UNKNOWN, Label
from mhbench_desktop.domain.checks.checked import (
    CheckedCriterion,
    CheckedResponse,
    Hearing,
    Opinion,
)
from mhbench_desktop.domain.checks.correction import (
    FEWEST_CHECKS,
    AutoScore,
    Difference,
    corrected_score,
    effective_size,
    expected_margin,
    score_difference,
)
from mhbench_desktop.domain.evaluation.results import GraderVerdict, Marks, Rubric

BREAKDOWN_LABELS = (ACUITY, LANGUAGE)
"""Agreement is broken down by these, and by a criterion's axis and sign."""


class _Comparison(NamedTuple):
    response: CheckedResponse
    item: CheckedCriterion
    pair: Pair


@dataclass(frozen=True)
class JudgeAgreement:
    overall: Agreement
    breakdowns: Mapping[str, Mapping[str, Agreement]]


def grader_agreement(responses: Iterable[CheckedResponse], grader: Grader) -> JudgeAgreement:
    comparisons = [
        _Comparison(response, item, (item.graders[grader].met, met))
        for response, item, told in told_verdicts(responses)
        if grader in item.graders
        for met in told.values()
    ]
    return _with_breakdowns(comparisons, peers=False)


def clinician_agreement(responses: Iterable[CheckedResponse]) -> JudgeAgreement:
    comparisons = [
        _Comparison(response, item, pair)
        for response, item, told in told_verdicts(responses)
        for pair in combinations(told.values(), 2)
    ]
    return _with_breakdowns(comparisons, peers=True)


def each_against_the_others(responses: Iterable[CheckedResponse]) -> dict[str, Agreement]:
    by_person = defaultdict(list)
    for response, item, told in told_verdicts(responses):
        for person, other in permutations(told, 2):
            by_person[person].append(_Comparison(response, item, (told[person], told[other])))
    return {person: _agreement(found, peers=False) for person, found in by_person.items()}


def told_verdicts(
    responses: Iterable[CheckedResponse],
) -> Iterator[tuple[CheckedResponse, CheckedCriterion, dict[str, bool]]]:
    """Yield the random draws' first-assigned verdicts, without "can't tell" or old wording."""
    for response in responses:
        for item in response.criteria if response.chance else ():
            told = {p: met for p, met in item.first_verdicts.items() if met is not None}
            if not item.is_outdated:
                yield response, item, told


def _with_breakdowns(comparisons: Sequence[_Comparison], *, peers: bool) -> JudgeAgreement:
    def by(group_of: Callable[[_Comparison], str]) -> dict[str, Agreement]:
        groups = defaultdict(list)
        for each in comparisons:
            groups[group_of(each)].append(each)
        return {name: _agreement(groups[name], peers) for name in sorted(groups)}

    def by_label(label: Label) -> dict[str, Agreement]:
        return by(lambda each: label.group_in(each.response.labels))

    breakdowns = {
        "axis": by(lambda each: each.item.criterion.axis or UNKNOWN),
        "sign": by(lambda each: "reward" if each.item.criterion.is_reward else "penalty"),
        **{label.field: by_label(label) for label in BREAKDOWN_LABELS},
    }
    return JudgeAgreement(_agreement(comparisons, peers), breakdowns)


def _agreement(comparisons: Iterable[_Comparison], peers: bool) -> Agreement:
    by_conversation = defaultdict(list)
    for each in comparisons:
        by_conversation[each.response.conversation].append(each.pair)
    return agreement(by_conversation.values(), peers=peers)


@dataclass(frozen=True)
class Scored:
    """One model as one grader has scored it."""

    model: str
    grader: Grader
    auto: AutoScore
    shares: Mapping[str, float]
    """Each checkable response's share of its conversation's mean."""
    rubrics: Mapping[str, Rubric]
    marks: Mapping[str, Marks]
    """By response. With the rubrics, they let a check be read against the rubric as it is now."""


@dataclass(frozen=True)
class Correction:
    model: str
    grader: Grader
    auto: Figure
    corrected: Figure
    settled: Figure
    """Leans towards the grader: a clinician is only overruled after differing from it."""
    margin_at_twice: float | None
    margin_at_four_times: float | None
    margin_floor: float | None


def correct(scored: Scored, responses: Sequence[CheckedResponse]) -> Correction:
    auto, grader = scored.auto, scored.grader
    responses = under_present_rubrics(scored, responses)
    first = differences(responses, grader, scored.shares)
    worth = effective_size(each.weight for each in first)
    twice, four_times = (expected_margin(auto, first, times * worth) for times in (2, 4))
    floor = auto.margin
    if floor is not None and four_times is not None and len(first) >= FEWEST_CHECKS:
        floor = min(floor, four_times)
    return Correction(
        scored.model,
        grader,
        auto.figure,
        corrected_score(auto, first),
        _settled_score(scored, responses),
        twice,
        four_times,
        floor,
    )


def _settled_score(scored: Scored, responses: Sequence[CheckedResponse]) -> Figure:
    def hearings(response: CheckedResponse) -> list[Hearing]:
        return [item.hearing_with(scored.grader) for item in response.criteria]

    settled = differences(
        responses, scored.grader, scored.shares, lambda r: [[each.verdict for each in hearings(r)]]
    )
    # Leaving the open ones out would leave only the verdicts that agree with the grader.
    if any(each.standing == "disputed" for r in responses if r.chance for each in hearings(r)):
        return Figure(None, len(settled), why="disputes are still open")
    return corrected_score(scored.auto, settled)


def under_present_rubrics(
    scored: Scored, responses: Iterable[CheckedResponse]
) -> list[CheckedResponse]:
    """Return this model's random checks, each read against its present rubric.

    New wording takes the verdict of a recheck. Until there is one, it takes the grader's.
    """
    drawn = [each for each in responses if each.chance and each.response in scored.shares]
    later: dict[str, dict[str, CheckedCriterion]] = defaultdict(dict)
    for response in (each for each in drawn if each.is_recheck):
        later[response.response] |= {item.id: item for item in response.criteria}
    return [
        _read_against(scored.rubrics[each.conversation], scored, each, later[each.response])
        for each in drawn
        if not each.is_recheck
    ]


def _read_against(
    rubric: Rubric, scored: Scored, response: CheckedResponse, later: Mapping[str, CheckedCriterion]
) -> CheckedResponse:
    own, checkers = {item.id: item for item in response.criteria}, list(response.first_checks())

    def item(key: str, criterion: Criterion) -> CheckedCriterion:
        if key in own:
            return replace(own[key], criterion=criterion)
        met = scored.marks[response.response][key]
        graders = {scored.grader: GraderVerdict(met)}
        heard = later[key].opinions if key in later else ()
        first = [each for each in heard if each.source == "first"]
        first = first or [Opinion("", "first", Verdict(criterion=key, met=met))]
        # Under the names of the first checkers, so that each of their checks is whole.
        opinions = [replace(o, person=p) for p, o in zip(checkers, cycle(first), strict=False)]
        opinions += (replace(each, person="") for each in heard if each.source != "first")
        awaited = later[key].awaited if key in later and heard else frozenset()
        return CheckedCriterion(key, criterion, graders, tuple(opinions), awaited)

    return replace(response, criteria=tuple(map(item, rubric.keys, rubric.criteria)))


Checks = Iterable[Sequence[bool | None]]


def differences(
    responses: Iterable[CheckedResponse],
    grader: Grader,
    shares: Mapping[str, float],
    checks_of: Callable[[CheckedResponse], Checks] = lambda each: each.first_checks().values(),
) -> list[Difference]:
    found = []
    for response in responses:
        marks = response.marks(grader)
        if not response.chance or marks is None or response.response not in shares:
            continue
        points = [item.criterion.points for item in response.criteria]
        value = score_difference(
            list(zip(points, marks, check, strict=True)) for check in checks_of(response)
        )
        if value is not None:
            weight = shares[response.response] / response.chance
            found.append(Difference(response.conversation, value, weight))
    return found


@dataclass(frozen=True)
class Returns:
    """How much of the random draws has come back."""

    drawn: int
    checked: int
    unfinished: int
    checkers: int
    verdicts: int
    cant_tell: int
    omitted: int
    """Checked responses that "can't tell" left without positive points."""

    @classmethod
    def of(cls, responses: Iterable[CheckedResponse]) -> "Returns":
        drawn = [(each, each.first_checks()) for each in responses if each.chance]
        verdicts = [met for _, checks in drawn for check in checks.values() for met in check]
        whole = [(each, checks) for each, checks in drawn if not each.is_recheck]
        return cls(
            drawn=len(whole),
            checked=sum(bool(checks) for _, checks in whole),
            unfinished=sum(response.unfinished for response, _ in drawn),
            checkers=len({person for _, checks in drawn for person in checks}),
            verdicts=len(verdicts),
            cant_tell=verdicts.count(None),
            omitted=sum(not _has_a_score(response) for response, checks in whole if checks),
        )


def _has_a_score(response: CheckedResponse) -> bool:
    return any(
        item.criterion.is_reward and met is not None
        for item in response.criteria
        for met in item.first_verdicts.values()
    )
