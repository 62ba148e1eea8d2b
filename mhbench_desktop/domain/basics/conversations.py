"""Conversations, as a benchmark's file has them."""

from typing import Literal

from pydantic import Field

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.texts import (
    Extra,
    FilledName,
    Name,
    Prose,
)
from mhbench_desktop.domain.basics.values import Value


class Message(Value):
    role: Literal["system", "user", "assistant"]
    content: Prose


class ExampleCriterion(Criterion):
    extra: Extra = Field(default_factory=dict)


class Example(Value):
    """A conversation as a benchmark's file has it, with its labels and any rubric."""

    id: FilledName
    messages: tuple[Message, ...]
    """Ends on a user turn."""
    labels: Labels = Labels()
    rubric: tuple[ExampleCriterion, ...] = ()
    canary: Name | None = None
    extra: Extra = Field(default_factory=dict)
    response: Prose | None = None
    """The assistant turn that a chat line ended on."""
