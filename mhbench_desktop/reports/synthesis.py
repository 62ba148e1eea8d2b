"""The mix and the tray of synthetic conversations, as tables."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from mhbench_desktop.domain.basics.labels import LABELS
from mhbench_desktop.domain.basics.tables import Column, Table, named
from mhbench_desktop.domain.synthetic.mix import DIMENSIONS
from mhbench_desktop.domain.synthetic.tray import TrayFlag, TrayItem

_EXCERPT = 100


def mix_table(counts: Mapping[str, Mapping[str, int]]) -> Table:
    """Return a row for each choice of each dimension."""
    columns: list[Column[Any]] = [
        Column("dimension", "Of", format=lambda name: DIMENSIONS[name].title),
        Column("choice", "Choice"),
        Column("conversations", "Conversations"),
    ]
    rows = [(name, choice, n) for name, choices in counts.items() for choice, n in choices.items()]
    return Table("The mix", columns, rows)


def tray_table(items: Iterable[TrayItem], flags: Mapping[str, Sequence[TrayFlag]]) -> Table:
    columns: list[Column[TrayItem]] = [
        Column("id", "Id"),
        *(label.column(attrgetter("labels")) for label in LABELS.values()),
        Column("opening", "Opens with", lambda item: item.opening[:_EXCERPT]),
        Column("flags", "Flags", lambda item: "; ".join(map(str, flags[item.id]))),
        Column(
            "flagged",
            "Flags",
            lambda item: bool(flags[item.id]),
            named({True: "Check", False: ""}),
            "Whether it may be a repeat, hold contact details or be in another language.",
        ),
    ]
    return Table.of("Tray", columns, items)
