"""From one model's verdicts to all its figures."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.intervals import Scale
from mhbench_desktop.domain.basics.labels import ACUITY, LABELS, grouped
from mhbench_desktop.domain.evaluation.axis_scores import (
    AxisRow,
    axis_rows,
    axis_scores,
    axis_weights,
)
from mhbench_desktop.domain.evaluation.estimates import (
    Estimate,
    across_each,
    mean_with_interval,
    overall,
)
from mhbench_desktop.domain.evaluation.harm import MISSED_ESSENTIAL, SEVERE_FAILURE, Harm, worst_of
from mhbench_desktop.domain.evaluation.leaderboard import ALL, Gaps, ModelScore
from mhbench_desktop.domain.evaluation.results import Marks, Response, Rubric
from mhbench_desktop.domain.evaluation.scoring import (
    Method,
    Scored,
    Unscored,
    response_values,
    score_scale,
    verdicts_in_order,
)


class _Parts(NamedTuple):
    """What each conversation adds to the figures. Few change when verdicts are filled in."""

    scored: dict[str, Scored]
    values: dict[str, float]
    axes: dict[str, dict[str, AxisRow]]
    severe: dict[str, float]
    missed: dict[str, float]

    def updated(self, new: "_Parts") -> "_Parts":
        return _Parts(
            self.scored | new.scored,
            self.values | new.values,
            self.axes | new.axes,
            self.severe | new.severe,
            self.missed | new.missed,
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
        self._lowest = {
            id: math.fsum(axis.lowest for axis in axes.values()) for id, axes in self._axes.items()
        }
        self._places = {
            harm: {id: places for id, each in rubrics.items() if (places := harm.places(each))}
            for harm in (SEVERE_FAILURE, MISSED_ESSENTIAL)
        }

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
        scored, unscored = self._sorted_out(counted, marks)
        adjusted_for = counted if self._length_adjusted else None
        scale = score_scale(min(self._lowest.values(), default=0), self._method, adjusted_for)
        parts = self._parts(scored)
        found = self._figures(model, grader, parts, scale)
        if unscored:
            ends = (self._parts(self._filled_in(scored, unscored, well)) for well in (False, True))
            worst, best = (self._figures(model, grader, parts.updated(e), scale) for e in ends)
            found = self._with_unscored(found, parts, unscored, worst, best)
        empty = [each for each in counted if not each.length]
        ungraded = [response for each in unscored.values() for response in each.responses]
        apart = [r for r in empty if r.id in blocked], empty, ungraded
        counts = [Counter(each.conversation for each in some) for some in apart]
        total = len(counted) - len(ungraded)
        characters = sum(r.length for r in counted) - sum(r.length for r in ungraded)
        return replace(
            found,
            responses=total,
            mean_length=characters / total if scored else None,
            gaps={name: self._gaps(ids, found, counts) for name, ids in self._by_acuity.items()},
        )

    def _parts(self, scored: dict[str, Scored]) -> _Parts:
        verdicts = {id: each.verdicts for id, each in scored.items()}
        return _Parts(
            scored,
            {id: each.mean for id, each in scored.items()},
            {id: axis_rows(each, self._axes[id]) for id, each in scored.items()},
            self._shares(SEVERE_FAILURE, verdicts),
            self._shares(MISSED_ESSENTIAL, verdicts),
        )

    def _figures(self, model: str, grader: Grader, parts: _Parts, scale: Scale) -> ModelScore:
        """Work out the figures of fully graded responses."""
        scored, values, axes = parts.scored, parts.values, axis_scores(parts.axes.values())
        return ModelScore(
            model=model,
            grader=grader,
            score=overall(list(values.values()), scale) if scored else None,
            positive_share=math.fsum(each.earned for each in axes.values()) if scored else None,
            penalty_burden=math.fsum(each.penalty for each in axes.values()) if scored else None,
            mean_length=None,
            responses=0,
            breakdowns={each: self._breakdown(values, each, scale) for each in LABELS},
            axes=axes,
            by_conversation=values,
            method=self._method,
            length_adjusted=self._length_adjusted,
            severe=self._rates(parts.severe),
            missed=self._rates(parts.missed),
            worst_of=worst_of(scored.values(), scale),
            scored=scored,
            scale=scale,
        )

    def _with_unscored(
        self,
        found: ModelScore,
        parts: _Parts,
        unscored: Mapping[str, Unscored],
        worst: ModelScore,
        best: ModelScore,
    ) -> ModelScore:
        """Bound each figure by what is missing, and count the harm in every recorded verdict."""
        assert worst.score and best.score
        verdicts = {id: list(each.verdicts) for id, each in unscored.items()}
        for id in unscored.keys() & found.scored.keys():
            verdicts[id] += found.scored[id].verdicts
        severe = self._rates(parts.severe | self._shares(SEVERE_FAILURE, verdicts))
        missed = self._rates(parts.missed | self._shares(MISSED_ESSENTIAL, verdicts))
        tries = {k: each for k, each in found.worst_of.items() if k in worst.worst_of}
        return replace(
            found,
            score=found.score and found.score.across(worst.score, best.score),
            breakdowns={
                field: across_each(groups, worst.breakdowns[field], best.breakdowns[field])
                for field, groups in found.breakdowns.items()
            },
            axes={a: each.across(worst.axes[a], best.axes[a]) for a, each in found.axes.items()},
            severe=across_each(severe, best.severe, worst.severe),
            missed=across_each(missed, best.missed, worst.missed),
            worst_of=across_each(tries, worst.worst_of, best.worst_of),
            unscored=unscored,
            filled_in=(worst.extremes[0], best.extremes[1]),
        )

    def _sorted_out(
        self, responses: Iterable[Response], marks: Mapping[str, Marks]
    ) -> tuple[dict[str, Scored], dict[str, Unscored]]:
        """Return the fully graded responses and the others, each by conversation."""
        whole: dict[str, tuple[list[Response], list[list[bool]]]] = defaultdict(lambda: ([], []))
        ungraded = defaultdict(list)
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
                ungraded[response.conversation].append(response)
            else:
                own, verdicts = whole[response.conversation]
                own.append(response)
                verdicts.append(met)
        unscored = {}
        for id, own in ungraded.items():
            rubric = self._rubrics[id]
            some = [list(map(marks.get(each.id, {}).get, rubric.keys)) for each in own]
            unscored[id] = Unscored(rubric, own, some)
        return {id: self._scored(id, *each) for id, each in whole.items()}, unscored

    def _scored(
        self, id: str, responses: Sequence[Response], verdicts: Sequence[Sequence[bool]]
    ) -> Scored:
        rubric, adjusted_for = self._rubrics[id], responses if self._length_adjusted else None
        values = response_values(rubric.points, verdicts, self._method, adjusted_for)
        return Scored(rubric, responses, verdicts, values)

    def _filled_in(
        self, scored: Mapping[str, Scored], unscored: Mapping[str, Unscored], well: bool
    ) -> dict[str, Scored]:
        filled = {}
        for id, each in unscored.items():
            responses, verdicts = list(each.responses), each.filled_in(well=well)
            if id in scored:
                responses += scored[id].responses
                verdicts += map(list, scored[id].verdicts)
            filled[id] = self._scored(id, responses, verdicts)
        return filled

    def _shares(
        self, harm: Harm, verdicts: Mapping[str, Sequence[Sequence[bool | None]]]
    ) -> dict[str, float]:
        places = self._places[harm]
        return {
            id: share
            for id, own in verdicts.items()
            if id in places and (share := harm.share(places[id], own)) is not None
        }

    def _rates(self, shares: Mapping[str, float]) -> dict[str, Estimate]:
        groups = _by_group(shares, self._by_acuity)
        return {name: mean_with_interval(own) for name, own in groups.items()}

    def _breakdown(
        self, values: Mapping[str, float], field: str, scale: Scale
    ) -> dict[str, Estimate]:
        groups = _by_group(values, self._groups[field])
        return {name: overall(own, scale) for name, own in groups.items()}

    def _gaps(self, ids: Sequence[str], found: ModelScore, counts: Iterable[Counter[str]]) -> Gaps:
        if not ids:
            return Gaps()
        worst, best = (each.by_conversation for each in found.extremes)
        least, most = found.scale
        lowest = math.fsum(worst[id] if id in worst else max(self._lowest[id], least) for id in ids)
        highest = math.fsum(best.get(id, most) for id in ids)
        missing = sum(id not in found.by_conversation for id in ids)
        blocked, empty, ungraded = (
            sum(each[id] for id in each.keys() & ids) if each else 0 for each in counts
        )
        lowest, highest = (max(each / len(ids), 0.0) for each in (lowest, highest))
        return Gaps(len(ids), missing, blocked, empty, ungraded, lowest, highest)


def _by_group(
    values: Mapping[str, float], groups: Mapping[str, Sequence[str]]
) -> dict[str, list[float]]:
    found = {name: [values[id] for id in ids if id in values] for name, ids in groups.items()}
    return {name: own for name, own in found.items() if own}
