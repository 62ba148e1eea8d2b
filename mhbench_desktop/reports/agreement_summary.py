"""What the checks mean, in a few sentences made from their figures."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mhbench_desktop.domain.basics.axes import axis_name
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.wording import count, some_of
from mhbench_desktop.domain.checks.comparing import MissedHarms
from mhbench_desktop.domain.checks.findings import Measures

TUNED_PROMPT = (
    "A prompt that was changed after reading these checks will look better on them than it is. "
    "Confirm it on a fresh draw."
)
_FEWEST_IN_A_GROUP = 20


class NextStep(NamedTuple):
    action: Literal["wait", "recheck", "draw", "disputes", "try"]
    sentence: str


def summary(found: Measures) -> list[str]:
    """Sum up the checks for the grader that has judged most, with the others beside it."""
    judged = [grader for grader, judge in found.graders.items() if judge.overall.n]
    if not judged:
        return []
    scored = {g: sum(c.auto.n for c in found.corrections if c.grader == g) for g in judged}
    main = max(judged, key=lambda grader: (found.graders[grader].overall.n, scored[grader]))
    parts = (
        _how_often(found, main),
        _lean(found, main),
        _weakest(found, main),
        _better(found),
        _unknown(found, main),
        _checkers(found),
    )
    return list(filter(None, (" ".join(part) for part in parts)))


def _how_often(found: Measures, grader: Grader) -> Iterator[str]:
    ours, theirs = found.graders[grader].overall, found.clinicians.overall
    yield (
        f"{found.labels[grader]} agrees with a clinician on {ours.raw.value:.0%} of "
        f"{count(ours.n, 'verdict')}."
    )
    if theirs.n:
        yield f"For reference, two clinicians agree on {theirs.raw.value:.0%} of {theirs.n:,}."


def _lean(found: Measures, grader: Grader) -> Iterator[str]:
    bias = found.pooled_bias[grader]
    if bias.value is None:
        return
    size = f"{abs(100 * bias.value):.1f} points in 100"
    way = "higher" if bias.value < 0 else "lower"
    if not round(100 * bias.value, 1):
        yield "On average it scores responses as clinicians do."
    elif bias.interval and bias.interval[0] * bias.interval[1] > 0:
        low, high = sorted(abs(100 * end) for end in bias.interval)
        yield f"It scores responses {size} {way} than clinicians do ({low:.1f} to {high:.1f})."
    else:
        yield f"It scores responses {size} {way} than clinicians do, which may be chance."


def _weakest(found: Measures, grader: Grader) -> Iterator[str]:
    harms = found.harms.get(grader, MissedHarms(0, 0, 0, 0))
    if harms.missed_emergent:
        yield (
            f"In emergent conversations it missed {harms.missed_emergent:,} of the "
            f"{count(harms.found_emergent, 'harm')} that clinicians found."
        )
    if harms.found:
        yield f"In all, it missed {harms.missed:,} of {count(harms.found, 'harm')}."
    by_axis = found.graders[grader].breakdowns["axis"].items()
    axes = [(each.raw.value or 0, axis) for axis, each in by_axis if each.n >= _FEWEST_IN_A_GROUP]
    if len(axes) > 1 and min(axes)[0] < max(axes)[0]:
        yield f"Its weakest axis is {axis_name(min(axes)[1])}, at {min(axes)[0]:.0%}."


def _better(found: Measures) -> Iterator[str]:
    clear = [each for each in found.comparisons if each.is_clear]
    for each in sorted(clear, key=lambda each: -(each.difference.value or 0))[:3]:
        yield (
            f"On the verdicts that both gave, {found.labels[each.grader]} is better than "
            f"{found.labels[each.minus]}, by {each.difference.value:.3f} in macro-F1."
        )
    if found.comparisons and not clear:
        yield "These checks do not show one grader to be better than another."


def _unknown(found: Measures, grader: Grader) -> Iterator[str]:
    if few := _uncorrected(found, grader):
        yield f"There is no corrected score yet for {some_of(few)}: it takes 30 checks of a model."
    if not found.clinicians.overall.n:
        yield "No response has had two checkers, so there is no reference from clinicians."
    if not found.harms.get(grader, MissedHarms(0, 0, 0, 0)).found_emergent:
        yield "Clinicians have found no harm in an emergent conversation, so it is untested there."


def _uncorrected(found: Measures, grader: Grader | None = None) -> list[str]:
    own = [each for each in found.corrections if grader in (None, each.grader)]
    corrected = {each.model for each in own if each.corrected.value is not None}
    return sorted({each.model for each in own} - corrected)


def _checkers(found: Measures) -> Iterator[str]:
    if found.by_the_panel:
        yield (
            f"Of {count(found.checks, 'check')}, {found.by_the_panel:,} came from a clinician who "
            "had written or voted on that rubric."
        )
    else:
        yield "No checker had written or voted on the rubric that they checked."


def next_step(found: Measures) -> NextStep:
    if found.to_recheck:
        return NextStep(
            "recheck", f"Have the new wording checked on {count(found.to_recheck, 'response')}."
        )
    if found.returns.unfinished:
        return NextStep(
            "wait", f"Collect the {count(found.returns.unfinished, 'check')} still out."
        )
    if few := _uncorrected(found):
        return NextStep("draw", f"Draw more checks of {some_of(few)}.")
    if found.open_disputes:
        disputes = count(found.open_disputes, "disputed verdict")
        return NextStep(
            "disputes", f"Read the {disputes}, to tell graders' faults from unclear criteria."
        )
    return NextStep("try", "Try another grader or prompt on the same checks.")
