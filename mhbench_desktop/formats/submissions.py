"""The lines that `submit` reads."""

from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from mhbench_desktop.domain.answers import Rating, Stance, Verdict, Vote, Work
from mhbench_desktop.domain.criteria import Criterion
from mhbench_desktop.domain.errors import BadInput, Place
from mhbench_desktop.domain.values import Text
from mhbench_desktop.formats.fields import LenientAxis, LenientPoints, inside, one_of, parse
from mhbench_desktop.formats.json_lines import read_objects


class Submission(NamedTuple):
    place: Place
    task: str
    work: Work


class _Part(BaseModel):
    # A misspelt field would otherwise drop part of an answer without a word.
    model_config = ConfigDict(extra="forbid", defer_build=True, str_strip_whitespace=True)


class _Criterion(_Part):
    text: Text = Field(alias="criterion_text")
    points: LenientPoints
    axis: LenientAxis | None = Field(None, alias="behavior_axis")


class _Vote(_Part):
    candidate: str
    stance: Annotated[Stance, one_of("accept", "neutral", "reject")]
    points: LenientPoints | None = None
    axis: LenientAxis | None = Field(None, alias="behavior_axis")
    same_as: str | None = None
    reword: Text | None = None
    reason: str | None = None


class _Line(_Part):
    task: str
    criteria: list[_Criterion] = Field(default_factory=list)
    votes: list[_Vote] = Field(default_factory=list)
    verdicts: tuple[Verdict, ...] = ()
    rating: Rating | None = None


def read_submissions(path: Path) -> list[Submission]:
    by_task: dict[str, Submission] = {}
    for place, value in read_objects(path):
        line = parse(_Line, value, place)
        work = Work(
            criteria=tuple(Criterion(**dict(criterion)) for criterion in line.criteria),
            votes=tuple(Vote(**dict(v) | {"reason": v.reason or None}) for v in line.votes),
            verdicts=line.verdicts,
            rating=line.rating,
        )
        first = by_task.setdefault(line.task, Submission(place, line.task, work))
        if first.work != work:
            problem = f"Line {first.place.line} answers this task differently. Keep one of them."
            raise BadInput(inside(place, "task"), problem)
    return list(by_task.values())
