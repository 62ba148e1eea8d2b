"""What a stored text is. Each text field says so in its type, and that decides what erases it.

- `Prose` is written freely, by a person or a model. An erasure rewrites it.
- A `Name` is chosen by a person, and something is found or reached by it. An erasure would break
  that, so it leaves the name and says where it stands.
- An `Id` is made by the app, and holds nobody's words.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel, JsonValue, StringConstraints

_ADDRESS = r"[\w!#$%&'*+/^`{|}~-][\w!#$%&'*+/=^`{|}~.-]*@[\w-]+(?:\.[\w-]+)+"
_AS_PASTED = r"(?:[^<>@]*<)?(?:mailto:)?([^<>\s]+?)>?[.,;]?"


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


Shape = Holds | Mapping[str, "Shape"]
"""What each text in some JSON holds: the same throughout, or by key, with "*" for any other."""


class Unclassified(TypeError):
    """A text field's type does not say what it holds."""


@cache
def fields_of(kind: type) -> dict[str, Shape]:
    """Return the shape of each field of a `Value` or a named tuple. Raises `Unclassified`."""
    if issubclass(kind, BaseModel):
        hints = {name: info.rebuild_annotation() for name, info in kind.model_fields.items()}
    else:
        hints = get_type_hints(kind, include_extras=True)
    return {name: _shape(hint, f"{kind.__name__}.{name}") for name, hint in hints.items()}


def _shape(hint: Any, field: str) -> Shape:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        marks = [each for each in parts[1:] if isinstance(each, Holds)]
        return marks[0] if marks else _shape(parts[0], field)
    if hint in (str, Any, object, JsonValue):
        raise Unclassified(field)
    if origin is dict:
        return {"*": _shape(parts[1], field)}
    if origin not in (None, Literal):
        (shape,) = [_shape(each, field) for each in parts if each not in (NoneType, ...)]
        return shape
    is_value = isinstance(hint, type) and issubclass(hint, BaseModel | tuple)
    return fields_of(hint) if is_value else Holds.ID


def loosely(*kinds: type, ids: Iterable[str] = ()) -> Shape:
    """Return a shape for JSON that borrows these types' field names, such as a draft.

    All of it is prose, but for `ids` and the fields that are not prose in those types.
    """
    loose: dict[str, Shape] = dict.fromkeys(ids, Holds.ID)
    shapes: list[Mapping[str, Shape]] = [fields_of(kind) for kind in kinds]
    while shapes:
        for name, shape in shapes.pop().items():
            if isinstance(shape, Mapping):
                shapes.append(shape)
            elif shape in (Holds.ID, Holds.NAME):
                loose[name] = shape
    loose["*"] = loose
    return loose


def map_texts(value: Any, shape: Shape, change: Callable[[str, Holds], str]) -> Any:
    """Return parsed JSON with `change` applied to each text. One that has no shape is prose."""
    if isinstance(value, list):
        return [map_texts(item, shape, change) for item in value]
    if isinstance(value, dict):
        fields = {"*": shape} if isinstance(shape, Holds) else shape
        other = fields.get("*", Holds.PROSE)
        return {key: map_texts(item, fields.get(key, other), change) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    if shape is Holds.PROSE_OR_ADDRESS:
        return change(value, Holds.NAME if mail_address_in(value) else Holds.PROSE)
    return change(value, shape if isinstance(shape, Holds) else Holds.PROSE)


def mail_address_in(typed: str) -> str | None:
    """Return the one address that this text is, also as it is pasted from a mail program."""
    pasted = re.fullmatch(_AS_PASTED, typed.strip(), re.IGNORECASE)
    return pasted[1] if pasted and re.fullmatch(_ADDRESS, pasted[1]) else None
