"""Conversations, as a benchmark's file has them."""

from typing import Literal

from pydantic import Field, JsonValue

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.values import Text, Value


class Message(Value):
    role: Literal["system", "user", "assistant"]
    content: str


class ExampleCriterion(Criterion):
    extra: dict[str, JsonValue] = Field(default_factory=dict)
    """Fields of the file that the app does not use, kept for the export."""


class Example(Value):
    """A conversation as a benchmark's file has it, with its labels and any rubric."""

    id: Text
    messages: tuple[Message, ...]
    """Ends on a user turn."""
    labels: Labels = Labels()
    rubric: tuple[ExampleCriterion, ...] = ()
    canary: str | None = None
    extra: dict[str, JsonValue] = Field(default_factory=dict)
    """Fields of the file that the app does not use, kept for the export."""
    response: str | None = None
    """The assistant turn that a chat line ended on."""
