"""People, and what each may be given."""

import unicodedata
from typing import Literal

from pydantic import Field, NonNegativeInt

from mhbench_desktop.domain.basics.labels import Acuity
from mhbench_desktop.domain.basics.texts import (
    Name,
)
from mhbench_desktop.domain.basics.values import Text, Value

Role = Literal["coordinator", "clinician", "participant"]

# What exports and pasting leave in a name. The joiners are not here: Persian and Hindi need them.
_UNSEEN = dict.fromkeys([0, 0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0xFEFF])


class Limits(Value):
    """An empty field sets no limit, but gives no youth expertise."""

    languages: tuple[Name, ...] = ()
    youth_expertise: bool = False
    max_acuity: Acuity | None = None
    capacity: NonNegativeInt | None = None


class RosterEntry(Value):
    name: Text
    role: Role = "clinician"
    limits: Limits = Limits()
    extra: dict[str, str] = Field(default_factory=dict)
    """Further columns, such as site or country."""


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).translate(_UNSEEN).split())


def name_key(name: str) -> str:
    """Equal for two spellings of a name that differ only in case or spacing."""
    return tidy_name(name).casefold()
