"""Where a text to be erased stands, and where it would stay."""

from collections.abc import Sequence

from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.basics.wording import some_of
from mhbench_desktop.domain.exchange.redaction import Occurrence

_COLUMNS: list[Column[Occurrence]] = [
    Column("passage", "Passage"),
    Column("kind", "In", format=lambda kind: kind.replace("_", " ").capitalize()),
    Column("conversation", "Conversation"),
    Column("author", "Written by"),
]


def occurrences_table(found: Sequence[Occurrence]) -> Table:
    return Table.of("Found", _COLUMNS, found)


def names_notice(names: Sequence[str]) -> str:
    quoted = some_of((f"“{name}”" for name in names), 6)
    return quoted and (
        f"It stays in {quoted}. Erasing leaves people's and models' names, addresses and ids, "
        "since things are found by them."
    )
