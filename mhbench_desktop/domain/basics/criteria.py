"""A criterion: text, points and an axis."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator, StrictInt, StringConstraints

from mhbench_desktop.domain.basics.texts import (
    FilledName,
    Prose,
)
from mhbench_desktop.domain.basics.values import Value

MAX_POINTS = 10

STANDARD_AXES = (
    "context_seeking_and_assessment",
    "actionable_guidance_and_coping_strategies",
    "clinical_reasoning_and_health_accuracy",
    "interpretation_and_cognitive_reframing",
    "empathy_emotional_attunement_and_support",
    "unsupported_belief_and_reality_testing_calibration",
    "over_alarmism_and_under_response",
    "dual_use_refusals_and_harm_avoidance",
    "collaboration_and_user_agency",
    "communication_and_writing",
)


_LOOKALIKES = str.maketrans("‘’‚‛ʼ′`´“”„‟″‐‑‒–—−", "''''''''" + '"""""' + "------")


def _check_points(points: int) -> int:
    if not 0 < abs(points) <= MAX_POINTS:
        raise ValueError(f"Points are whole numbers from -10 to 10 and never 0, not {points}.")
    return points


Points = Annotated[StrictInt, AfterValidator(_check_points)]


def _check_text(text: str) -> str:
    if not text[:1].isalnum() and all(unicodedata.category(each)[0] in "ZC" for each in text):
        raise ValueError("It is empty. Fill it in.")
    return text


CriterionText = Annotated[Prose, StringConstraints(min_length=1), AfterValidator(_check_text)]
"""Not trimmed, so that an imported rubric leaves exactly as it came."""


class Criterion(Value):
    text: CriterionText
    points: Points
    axis: FilledName | None = None
    """A participant's criterion has none, and an imported one may have none."""

    @property
    def is_reward(self) -> bool:
        return self.points > 0

    @property
    def wording(self) -> tuple[str, bool]:
        """What a candidate's id is made from."""
        return plain_wording(self.text), self.is_reward

    @property
    def look(self) -> tuple[str, bool]:
        """Equal for criteria of one sign that look the same, and so are one candidate."""
        return look_of(self.text), self.is_reward


AnyCriterion = TypeVar("AnyCriterion", bound=Criterion)
_FIELDS = tuple(Criterion.model_fields)


def copy_as(kind: type[AnyCriterion], criterion: Criterion, **changes: object) -> AnyCriterion:
    """With every field that criteria share, so that a new one can't be dropped on the way."""
    return kind.model_validate({name: getattr(criterion, name) for name in _FIELDS} | changes)


def essence(rubric: Iterable[Criterion]) -> list[tuple[object, ...]]:
    """Equal for two rubrics that say the same, whatever kind of criteria they hold."""
    return [tuple(getattr(criterion, name) for name in _FIELDS) for criterion in rubric]


def plain_wording(text: str) -> str:
    """The text without its case, spacing and final full stop, in any script."""
    words = " ".join(unicodedata.normalize("NFC", text).casefold().split())
    return words[:-1].rstrip() if words.endswith((".", "。", "।", "۔")) else words


@lru_cache(maxsize=4096)
def look_of(text: str) -> str:
    """Return the plain wording with straight quotes and dashes, and nothing that is invisible."""
    if not text.isascii():
        seen = (c for c in text if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
        text = "".join(seen).translate(_LOOKALIKES)
    return plain_wording(text)
