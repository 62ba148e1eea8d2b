"""What a draw asks of the clinicians, and what it will give."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mhbench_desktop.domain.checks.correction import FEWEST_CHECKS
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Checklist, Task

CHARACTERS_A_MINUTE = 1000
VERDICTS_A_MINUTE = 3
UNGRADED = (
    "Responses that could not be drawn, because a verdict on them is missing: {n}. Neither the "
    "score nor its correction includes them, and they may be the worst. Finish the grading."
)


@dataclass(frozen=True)
class Load:
    responses: int
    checks: int
    verdicts: int
    characters: int
    clinicians: int
    most_for_one: int
    unassigned: int
    """Places that nobody can take for now. `assign` tries again."""

    @property
    def hours(self) -> float:
        """Guess the hours from the two rates above, which are assumed and not measured."""
        return (self.characters / CHARACTERS_A_MINUTE + self.verdicts / VERDICTS_A_MINUTE) / 60


@dataclass(frozen=True)
class Outlook:
    model: str
    at_random: int
    targeted: int
    random_in_all: int
    """With the earlier draws."""
    margin: float | None
    """Half the corrected score's interval, once all of those are checked."""


@dataclass(frozen=True)
class Draw:
    seed: int
    load: Load
    outlooks: Sequence[Outlook]
    short: int
    """How many fewer responses there were than asked for."""
    uncheckable: int
    """Responses left out because no clinician is eligible for their conversation."""
    ungraded: int = 0

    @property
    def cautions(self) -> list[str]:
        few = sum(
            0 < each.at_random <= each.random_in_all < FEWEST_CHECKS for each in self.outlooks
        )
        cautions = [
            ("Fewer responses qualify than you asked for. Short by: {n}.", self.short),
            (
                "Models that stay under 30 random checks, and so get no corrected score: {n}. "
                "Draw more, or choose fewer models.",
                few,
            ),
            (
                "Checks that no eligible clinician is free to take: {n}. They are assigned once "
                "someone is.",
                self.load.unassigned,
            ),
            (
                "Responses left out because no clinician is eligible for them: {n}.",
                self.uncheckable,
            ),
            (UNGRADED, self.ungraded),
        ]
        return [sentence.format(n=n) for sentence, n in cautions if n]


def load_of(
    study: Study,
    tasks: Sequence[Task],
    checklists: Mapping[str, Checklist],
    texts: Mapping[str, str],
) -> Load:
    """Add up the work in these tasks. `texts` has each response's text, by the checklist's id."""
    given = [checklists[task.subject] for task in tasks]
    read = [texts[each.response] for each in given]
    read += [item.text for each in given for item in each.criteria]
    read += [turn.content for task in tasks for turn in study.messages(task.conversation)]
    each_has = Counter(task.person for task in tasks)
    return Load(
        responses=len(texts),
        checks=len(tasks),
        verdicts=sum(len(each.criteria) for each in given),
        characters=sum(map(len, read)),
        clinicians=len(each_has),
        most_for_one=max(each_has.values(), default=0),
        unassigned=0,
    )
