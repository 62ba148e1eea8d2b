"""What only coordinators know of the user panel's work."""

from typing import Literal, Self, get_args

from pydantic import model_validator

from mhbench_desktop.domain.basics.texts import (
    FilledName,
    Id,
    Name,
)
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.core.body import Body, Rules, nothing
from mhbench_desktop.domain.core.setup_records import Identified

Relation = Literal["aligned", "contradictory", "user_only"]
RELATIONS: tuple[Relation, ...] = get_args(Relation)


class Match(Value):
    """What the coordinator makes of one participant's criterion."""

    relation: Relation
    expert: Id | None = None
    """The id of the experts' criterion that it agrees or conflicts with."""
    axis: FilledName

    @model_validator(mode="after")
    def _names_its_counterpart(self) -> Self:
        if (self.expert is None) != (self.relation == "user_only"):
            raise ValueError("Only an aligned or contradictory match names an expert criterion.")
        return self


class RatedSource(Identified):
    """Which model gave the `ShownResponse` of this id."""

    kind = "rated_source"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=nothing)
    model: Name
    response: Id


class LayMatch(Identified):
    """The id is that of a participant's criterion."""

    kind = "lay_match"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=nothing)
    match: Match | None = None
    """A version without one withdraws the earlier match."""


class ConsentWaiver(Body):
    """A coordinator's word that participants need not accept a text in the app."""

    kind = "consent_waiver"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=nothing)

    @property
    def slot(self) -> str:
        return ""
