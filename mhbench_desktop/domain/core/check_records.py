"""What coordinators know about a check and a blind reader must not. No reviewer gets these."""

from typing import Literal

from pydantic import PositiveInt

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.texts import (
    Id,
    Name,
    Prose,
)
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.core.body import Body, Need, Rules, nothing
from mhbench_desktop.domain.core.setup_records import Identified, its_conversation

Mode = Literal["blind", "open"]


def _its_checklist(order: "CheckOrder") -> list[Need]:
    return [Need("checklist", order.id)]


def _its_responses(draw: "RandomDraw") -> list[Need]:
    return [Need(DrawnResponse.kind, id) for id in draw.drawn.values()]


class KeyedCriterion(Criterion):
    id: Id
    """The key under which graders' verdicts are kept."""


class DrawnResponse(Identified):
    """Who wrote the `ShownResponse` with this id, and its rubric when it was drawn."""

    kind = "drawn_response"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=its_conversation)
    response: Id
    """Its id in the results tables."""
    model: Name
    conversation: Name
    criteria: tuple[KeyedCriterion, ...]


class CheckOrder(Identified):
    """A draw wants the `Checklist` with this id judged. One without an order is an escalation."""

    kind = "check_order"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=_its_checklist)
    mode: Mode
    checkers: PositiveInt


class RandomDraw(Identified):
    kind = "random_draw"
    rules = Rules(seen_by="coordinators", undo="reverts", affects="rubrics", needs=_its_responses)
    model: Name
    seed: int
    chance: float
    """Of being drawn this time, for a response in the pool that was not drawn before."""
    drawn: dict[Id, Id]
    """The id of each `DrawnResponse`, by its id in the results tables."""
    pool: tuple[Id, ...]
    """Kept so that chances stay right when responses are added before a later draw."""


class KeptVerdict(Value):
    met: bool
    explanation: Prose = ""


class GraderVerdicts(Body):
    """Copied from the results tables, which another coordinator may not have."""

    kind = "grader_verdicts"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="rubrics", needs=nothing)
    drawn: Id
    grader: Grader
    verdicts: dict[Id, KeptVerdict]

    @property
    def slot(self) -> str:
        return f"{self.drawn}/{self.grader.id}"
