"""Participants' criteria beside the experts', and which of them may say the same thing."""

from collections.abc import Mapping
from dataclasses import dataclass

from mhbench_desktop.domain.basics.answers import Phrasing
from mhbench_desktop.domain.basics.criteria import Criterion, copy_as
from mhbench_desktop.domain.basics.likeness import Likeness, Vectors, by_letters
from mhbench_desktop.domain.basics.texts import Id, Name
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.core.participant_records import Match, Relation

WORTH_SUGGESTING = 0.15
"""Of the likeness of two texts. A wrong suggestion costs more than a blank."""
_WORTH_SUGGESTING_BY_MEANING = 0.40


class Suggestion(Value):
    """Counts for nothing until the coordinator makes a match of it."""

    relation: Relation
    expert: Id | None = None
    axis: Name | None = None
    model: Name | None = None
    """None if it comes from comparing the two on this laptop."""
    by_meaning: bool = False


@dataclass(frozen=True)
class LayCriterion:
    id: str
    criterion: Criterion
    match: Match | None = None
    writer: int = 0
    """Which of the conversation's participants."""


@dataclass(frozen=True)
class RubricPair:
    """One conversation's final rubric, by criterion id, and all that participants wrote for it."""

    conversation: str
    experts: Mapping[str, Criterion]
    lay: tuple[LayCriterion, ...]
    participants: int

    def match_of(self, lay: LayCriterion) -> Match | None:
        """Return a criterion's match, unless the experts' criterion was reworded or dropped."""
        holds = lay.match and (lay.match.expert is None or lay.match.expert in self.experts)
        return lay.match if holds else None

    @property
    def unmatched(self) -> list[LayCriterion]:
        return [lay for lay in self.lay if self.match_of(lay) is None]


def suggest_by_text(pair: RubricPair) -> dict[str, Suggestion]:
    """Suggest, for each participant's criterion, the experts' one that reads most like it."""
    texts = {**pair.experts, **{lay.id: lay.criterion for lay in pair.lay}}
    alike = by_letters([copy_as(Phrasing, c, id=id) for id, c in texts.items()])
    return _nearest(pair, alike, by_meaning=False)


def suggest_by_meaning(pair: RubricPair, vectors: Vectors) -> dict[str, Suggestion]:
    alike = {
        (lay.id, id): float(vectors[lay.criterion.text] @ vectors[expert.text])
        for lay in pair.lay
        for id, expert in pair.experts.items()
    }
    return _nearest(pair, alike, by_meaning=True)


def _nearest(pair: RubricPair, alike: Likeness, *, by_meaning: bool) -> dict[str, Suggestion]:
    suggestions = {}
    for lay in pair.lay:
        score, nearest = max((alike[lay.id, id], id) for id in pair.experts)
        if score >= (_WORTH_SUGGESTING_BY_MEANING if by_meaning else WORTH_SUGGESTING):
            expert = pair.experts[nearest]
            agrees = expert.is_reward == lay.criterion.is_reward
            suggestions[lay.id] = Suggestion(
                relation="aligned" if agrees else "contradictory",
                expert=nearest,
                axis=expert.axis,
                by_meaning=by_meaning,
            )
    return suggestions
