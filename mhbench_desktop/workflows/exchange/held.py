"""Bundles from a further laptop, which wait for it to be admitted.

They are kept opened, so that an erasure can reach them. A redacted record stands under its
original's id, as it does in a study.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from mhbench_desktop.bundles.envelope import verify
from mhbench_desktop.bundles.opening import Bundle, open_bundle
from mhbench_desktop.domain.core.records import Record, make_record, read_record, record_id
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.trust_records import Erasure
from mhbench_desktop.store import local
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.keyring import keyring


def held_bundles(workspace: Workspace) -> Iterator[tuple[bytes, Bundle]]:
    """Yield each held bundle, as it is stored and as it was opened."""
    for data in local.held(workspace.db):
        if not data.startswith(b"{"):
            # The first release kept them sealed.
            yield data, open_bundle(data, keyring(workspace), workspace.study.ledger)
            continue
        kept = json.loads(data)
        records = [replace(read_record(text.encode()), id=id) for id, text in kept["records"]]
        manifest, _ = verify(kept["envelope"])
        yield data, Bundle(manifest, kept["envelope"], records)


def hold(workspace: Workspace, bundle: Bundle) -> None:
    records = [(record.id, record.data.decode()) for record in bundle.records]
    kept = {"envelope": bundle.envelope, "records": records}
    local.hold(workspace.db, json.dumps(kept).encode())


def redact_held(
    workspace: Workspace, erasures: Callable[[list[Record[Any]]], Iterable[Erasure | None]]
) -> list[Record[Any]]:
    """Apply erasures to the held bundles, and return the records that changed."""
    changed: list[Record[Any]] = []
    for data, bundle in held_bundles(workspace):
        copies = {
            each.target: replace(read_record(each.redacted.encode()), id=each.target)
            for each in filter(None, erasures(bundle.records))
        }
        if copies:
            local.release(workspace.db, data)
            hold(workspace, replace(bundle, records=[copies.get(r.id, r) for r in bundle.records]))
            workspace.database.note_removal()
            changed += copies.values()
    return changed


def as_stored(study: Study, record: Record[Any]) -> Record[Any]:
    """Return the record, or for a redacted copy the erasure in which it enters a study."""
    if record.id == record_id(record.data):
        return record
    return make_record(study.id, Erasure(target=record.id, redacted=record.data.decode()))
