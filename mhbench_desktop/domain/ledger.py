"""An immutable set of records, indexed by kind and slot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar, cast

from mhbench_desktop.domain.records import Body, Record

B = TypeVar("B", bound=Body)
T = TypeVar("T")


def unreplaced(records: Sequence[Record[B]]) -> list[Record[B]]:
    """Those that none of the others replaces, lowest id first."""
    if len(records) < 2:
        return list(records)
    replaced = {earlier for record in records for earlier in record.replaces}
    return sorted((r for r in records if r.id not in replaced), key=lambda record: record.id)


class _Shelf:
    """One kind's records. Ledgers share it, and what is derived from it, until it changes."""

    def __init__(self, slots: dict[str, tuple[Record[Any], ...]]) -> None:
        self.slots = slots
        self.derived: dict[object, object] = {}


_EMPTY = _Shelf({})


class Ledger:
    def __init__(self) -> None:
        self._records: dict[str, Record[Any]] = {}
        self._shelves: dict[str, _Shelf] = {}

    def plus(self, records: Iterable[Record[Any]]) -> "Ledger":
        new = {record.id: record for record in records if record.id not in self._records}
        if not new:
            return self
        changed = {
            kind: _Shelf(self._shelves.get(kind, _EMPTY).slots.copy())
            for kind in {record.kind for record in new.values()}
        }
        for record in new.values():
            slots = changed[record.kind].slots
            slots[record.slot] = (*slots.get(record.slot, ()), record)
        ledger = Ledger()
        ledger._records = self._records | new
        ledger._shelves = self._shelves | changed
        return ledger

    def __iter__(self) -> Iterator[Record[Any]]:
        return iter(self._records.values())

    def __contains__(self, record_id: object) -> bool:
        return record_id in self._records

    def __getitem__(self, record_id: str) -> Record[Any]:
        return self._records[record_id]

    def slots(self, kind: type[Body]) -> list[str]:
        """Sorted, so that nothing depends on the order in which records arrived."""
        return sorted(self._shelves.get(kind.kind, _EMPTY).slots)

    def versions(self, kind: type[B], slot: str) -> tuple[Record[B], ...]:
        return self._shelves.get(kind.kind, _EMPTY).slots.get(slot, ())

    def current(self, kind: type[B], slot: str) -> list[Record[B]]:
        """More than one means that they were made without knowing of each other."""
        return unreplaced(self.versions(kind, slot))

    def one(self, kind: type[B], slot: str) -> B | None:
        """The current version; of concurrent ones, that with the lowest id."""
        current = self.current(kind, slot)
        return current[0].body if current else None

    def each(self, kind: type[B]) -> list[B]:
        return [self.current(kind, slot)[0].body for slot in self.slots(kind)]

    def derived(self, kind: type[Body], build: Callable[["Ledger"], T]) -> T:
        """`build(self)`, remembered for as long as the records of `kind`, its only input, stand."""
        shelf = self._shelves.get(kind.kind)
        if shelf is None:
            return build(self)
        if build not in shelf.derived:
            shelf.derived[build] = build(self)
        return cast(T, shelf.derived[build])
