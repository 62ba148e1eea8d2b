"""How a coordinator has panels work. Reviewers get only the tasks and ballots that come of it."""

from typing import Annotated

from pydantic import Field, PositiveInt

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.core.setup_records import AboutConversation, Identified

FEWEST_WRITERS = 2


class Writing(AboutConversation):
    """Only some of the panel write. An app that lacks this merely asks for more writers."""

    kind = "writing"
    is_help = True
    cycle: PositiveInt = 1
    writers: Annotated[int, Field(ge=FEWEST_WRITERS)]
    voters: tuple[str, ...] = ()
    """Those whose place is kept until the ballot opens."""


class StandingCriterion(Identified):
    """Joins the first ballot of every conversation that has these labels."""

    kind = "standing_criterion"
    is_help = True
    criterion: Criterion
    labels: Labels = Labels()
    """One that is not given sets no condition."""
    ended: bool = False
