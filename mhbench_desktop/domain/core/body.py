"""What a record says. Each kind of record is a subclass, and declares its own rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from mhbench_desktop.domain.basics.values import Value

KINDS: dict[str, type["Body"]] = {}

Audience = Literal[
    "coordinators", "everyone", "person", "holder", "past_holders", "desk", "author", "as_target"
]


class Need(NamedTuple):
    """Something that a record rests on: of the versions that fit, one must be in effect."""

    kind: str
    slot: str
    fits: Callable[[Any], bool] = lambda body: True


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a kind of record allows. Nothing has a default, so a new kind must decide each."""

    seen_by: Audience
    """Who gets it besides the coordinators.

    - `person`: the person whose id begins its slot.
    - `holder`: whoever was given the task that is its slot.
    - `past_holders`: whoever has had a task on the conversation that is its slot.
    - `desk`: whoever has a live task that needs it.
    - `author`: the reviewer who wrote it. A reviewer's bundle can add only these.
    - `as_target`: whoever may have the record that is its slot.
    """

    undo: Literal["reverts", "marks", "lasts"]
    """What an undo does to it.

    - `reverts`: saves its earlier values as a new version, or marks it if it is the first.
    - `marks`: takes it out of effect, though it has earlier versions.
    - `lasts`: nothing.
    """

    affects: Literal["releases", "rubrics", "people", "nothing"]
    """How far it reaches.

    - `releases`: also the versions that were frozen before it was made.
    - `rubrics`: rubrics and scores, which are worked out again after it.
    - `people`: only what is said of people and their doings.
    - `nothing`: no figure and no open task, so a release leaves it out.
    """

    needs: Callable[[Any], Iterable[Need]]
    """Returns what a body of this kind rests on, which an undo must not take from under it."""


def nothing(body: object) -> Iterable[Need]:
    return ()


class Body(Value):
    """What a record says. Fields at their default are not written, so a default never changes."""

    kind: ClassVar[str]
    rules: ClassVar[Rules]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "kind" in vars(cls):
            if "rules" not in vars(cls):
                raise TypeError(f"{cls.__name__} has to declare its rules.")
            KINDS[cls.kind] = cls

    @property
    def slot(self) -> str:
        """What this is about. Records of one kind and slot are versions of one thing."""
        raise NotImplementedError
