"""What a stored text is. Each text field says so in its type, and that decides what erases it.

- `Prose` is written freely, by a person or a model. An erasure rewrites it.
- A `Name` is chosen by a person, and something is found or reached by it. An erasure would break
  that, so it leaves the name and says where it stands.
- An `Id` is made by the app, and holds nobody's words.
"""

from enum import Enum, auto
from typing import Annotated

from pydantic import JsonValue, StringConstraints


class Holds(Enum):
    PROSE = auto()
    PROSE_OR_ADDRESS = auto()
    """A name if the whole text is a mail address, and else prose."""
    NAME = auto()
    ID = auto()


FILLED = StringConstraints(strip_whitespace=True, min_length=1)

Prose = Annotated[str, Holds.PROSE]
FilledProse = Annotated[str, FILLED, Holds.PROSE]
Name = Annotated[str, Holds.NAME]
FilledName = Annotated[str, FILLED, Holds.NAME]
Id = Annotated[str, Holds.ID]
Extra = Annotated[dict[Name, JsonValue], Holds.PROSE]
"""Fields of an imported file that the app does not use, kept for the export."""
RosterCell = Annotated[str, Holds.PROSE_OR_ADDRESS]
