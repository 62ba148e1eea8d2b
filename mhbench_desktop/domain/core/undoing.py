"""Taking records out of effect, and putting them back."""

from collections.abc import Iterable
from typing import Any

from mhbench_desktop.domain.core.history_records import Undo
from mhbench_desktop.domain.core.ledger import Ledger
from mhbench_desktop.domain.core.records import Record
from mhbench_desktop.domain.core.task_records import Recall, Task


def turned(ledger: Ledger, ids: Iterable[str], *, undone: bool) -> list[Undo]:
    """Return the undo records that put these out of effect, or back, skipping any that are so."""
    return [
        Undo(target=id, turn=ledger.turn(id) + 1)
        for id in sorted(set(ids))
        if (id in ledger.undone) != undone
    ]


def putting_back(ledger: Ledger, records: Iterable[Record[Any]]) -> list[Undo]:
    """Return the undo records that revive these: doing a thing again makes the same records."""
    again = [record for record in records if record.id in ledger.undone]
    recalls = (r.id for t in again if t.kind == Task.kind for r in ledger.versions(Recall, t.slot))
    return [
        *turned(ledger, (record.id for record in again), undone=False),
        *turned(ledger, recalls, undone=True),
    ]
