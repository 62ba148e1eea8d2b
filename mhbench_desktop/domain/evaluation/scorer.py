"""From one model's verdicts to all its figures."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import ACUITY, LABELS, grouped
from mhbench_desktop.domain.evaluation.axis_scores import axis_scores, axis_weights
from mhbench_desktop.domain.evaluation.estimates import Estimate, overall, rate
from mhbench_desktop.domain.evaluation.harm import severe_share, worst_of
from mhbench_desktop.domain.evaluation.leaderboard import ALL, Gaps, ModelScore
from mhbench_desktop.domain.evaluation.results import Marks, Response, Rubric
from mhbench_desktop.domain.evaluation.scoring import (
    Method,
    Scored,
    response_values,
    verdicts_in_order,
)


class Scorer:
    """Scores any number of models against one set of rubrics."""

    def __init__(
        self, rubrics: Mapping[str, Rubric], method: Method, length_adjusted: bool = False
    ) -> None:
        self._rubrics, self._method, self._length_adjusted = rubrics, method, length_adjusted
        self._axes = {id: axis_weights(rubric) for id, rubric in rubrics.items()}
        labelled = [(id, rubric.example.labels) for id, rubric in rubrics.items()]
        self._groups = {field: grouped(label, labelled) for field, label in LABELS.items()}
        self._by_acuity = {ALL: list(rubrics), **self._groups[ACUITY.field]}

    def score(
        self,
        model: str,
        grader: Grader,
        responses: Iterable[Response],
        marks: Mapping[str, Marks],
        blocked: Collection[str] = (),
    ) -> ModelScore:
        """Score one model, passing over responses to conversations without a final rubric."""
        counted = [each for each in responses if each.conversation in self._rubrics]
        scored, ungraded = self._scored(counted, marks)
        values = {id: math.fsum(each.values) / len(each.values) for id, each in scored.items()}
        axes = axis_scores([(each, self._axes[id]) for id, each in scored.items()])
        severe = {id: s for id, each in scored.items() if (s := severe_share(each)) is not None}
        empty = [each for each in counted if not each.length]
        apart = [r for r in empty if r.id in blocked], empty, ungraded
        counts = [Counter(each.conversation for each in some) for some in apart]
        total = len(counted) - len(ungraded)
        characters = sum(r.length for r in counted) - sum(r.length for r in ungraded)
        return ModelScore(
            model=model,
            grader=grader,
            score=overall(list(values.values()), self._method) if scored else None,
            positive_share=math.fsum(each.earned for each in axes.values()) if scored else None,
            penalty_burden=math.fsum(each.penalty for each in axes.values()) if scored else None,
            mean_length=characters / total if scored else None,
            responses=total,
            breakdowns={each: self._breakdown(values, each) for each in LABELS},
            axes=axes,
            by_conversation=values,
            method=self._method,
            length_adjusted=self._length_adjusted,
            gaps={name: self._gaps(ids, values, counts) for name, ids in self._by_acuity.items()},
            severe={name: rate(own) for name, own in _by_group(severe, self._by_acuity).items()},
            worst_of=worst_of(scored.values(), self._method),
            scored=scored,
        )

    def _scored(
        self, responses: Iterable[Response], marks: Mapping[str, Marks]
    ) -> tuple[dict[str, Scored], list[Response]]:
        """Return the fully graded responses by conversation, and the list of the others."""
        whole: dict[str, tuple[list[Response], list[list[bool]]]] = defaultdict(lambda: ([], []))
        ungraded = []
        for response in responses:
            rubric, known = self._rubrics[response.conversation], marks.get(response.id, {})
            met = verdicts_in_order(rubric, response, known)
            # simple-evals grades an empty response like any other.
            if (
                not response.length
                and self._method == "healthbench"
                and known.keys() >= set(rubric.keys)
            ):
                met = [known[key] for key in rubric.keys]
            if met is None:
                ungraded.append(response)
            else:
                own, verdicts = whole[response.conversation]
                own.append(response)
                verdicts.append(met)
        scored = {}
        for id, (own, verdicts) in whole.items():
            rubric, adjusted_for = self._rubrics[id], own if self._length_adjusted else None
            values = response_values(rubric.points, verdicts, self._method, adjusted_for)
            scored[id] = Scored(rubric, own, verdicts, values)
        return scored, ungraded

    def _breakdown(self, values: Mapping[str, float], field: str) -> dict[str, Estimate]:
        groups = _by_group(values, self._groups[field])
        return {name: overall(own, self._method) for name, own in groups.items()}

    def _gaps(
        self, ids: Sequence[str], values: Mapping[str, float], counts: Iterable[Counter[str]]
    ) -> Gaps:
        if not ids:
            return Gaps()
        missing = [id for id in ids if id not in values]
        earned = math.fsum(values[id] for id in ids if id in values)
        penalties = (axis.lowest for id in missing for axis in self._axes[id].values())
        least = math.fsum(penalties) if self._method == "healthbench" else 0
        blocked, empty, ungraded = (
            sum(each[id] for id in each.keys() & ids) if each else 0 for each in counts
        )
        lowest, highest = (max((earned + rest) / len(ids), 0.0) for rest in (least, len(missing)))
        return Gaps(len(ids), len(missing), blocked, empty, ungraded, lowest, highest)


def _by_group(
    values: Mapping[str, float], groups: Mapping[str, Sequence[str]]
) -> dict[str, list[float]]:
    found = {name: [values[id] for id in ids if id in values] for name, ids in groups.items()}
    return {name: own for name, own in found.items() if own}
