"""People, and what each may be given."""

from typing import Literal

from pydantic import Field, NonNegativeInt

from mhbench_desktop.domain.conversations import Acuity
from mhbench_desktop.domain.values import Text, Value

Role = Literal["coordinator", "clinician", "participant"]


class Limits(Value):
    """An empty field sets no limit, but gives no youth expertise."""

    languages: tuple[str, ...] = ()
    youth_expertise: bool = False
    max_acuity: Acuity | None = None
    capacity: NonNegativeInt | None = None


class RosterEntry(Value):
    name: Text
    role: Role = "clinician"
    limits: Limits = Limits()
    extra: dict[str, str] = Field(default_factory=dict)
    """Further columns, such as site or country."""
