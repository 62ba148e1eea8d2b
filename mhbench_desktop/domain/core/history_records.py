"""What coordinators did, and what they took back."""

from typing import Literal

from pydantic import AwareDatetime, PositiveInt

from mhbench_desktop.domain.basics.texts import (
    Id,
    Prose,
)
from mhbench_desktop.domain.core.body import Body, Rules, nothing

Lasting = Literal["erasure", "lost_laptop", "code", "admission"]


class Undo(Body):
    """Takes a record out of effect on odd turns, and puts it back on even ones.

    The highest turn holds, so neither the order of bundles nor an old one matters.
    """

    kind = "undo"
    rules = Rules(seen_by="as_target", undo="marks", affects="rubrics", needs=nothing)
    target: Id
    turn: PositiveInt

    @property
    def slot(self) -> str:
        return self.target


class Action(Body):
    """One thing that a coordinator did. Reviewers never get it."""

    kind = "action"
    rules = Rules(seen_by="coordinators", undo="lasts", affects="people", needs=nothing)
    number: PositiveInt
    """Above that of every action that its laptop knew, since clocks can be wrong."""
    by: Id
    at: AwareDatetime
    summary: Prose
    reason: Prose = ""
    records: tuple[Id, ...] = ()
    undoes: Id | None = None
    lasting: Lasting | None = None
    """Why it can't be undone."""

    @property
    def slot(self) -> str:
        return f"{self.number:08}"
