"""Which of the kept manifests still prove something.

Each lists all of a laptop's current work, so keeping every one would grow with its square. A
record names its earlier versions by their hashes, so signing it vouches for those too.
"""

import json
from base64 import b64decode
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mhbench_desktop.domain.core.ledger import Ledger
from mhbench_desktop.domain.core.records import Record
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.trust_records import KeptManifest


class Signed(NamedTuple):
    device: str
    issue: int
    records: frozenset[str]


def signed_in(record: Record[KeptManifest]) -> Signed:
    """Read a kept manifest, without checking its signatures."""
    manifest = json.loads(b64decode(json.loads(record.body.envelope)["payload"]))
    return Signed(manifest["device"], manifest["issue"], frozenset(manifest["records"]))


def vouched_for(ledger: Ledger, ids: Iterable[str]) -> set[str]:
    return {each for id in ids for each in (id, *(ledger[id].replaces if id in ledger else ()))}


def spare_manifests(study: Study) -> set[str]:
    """Return the ids of the manifests that later ones supersede, the same on every laptop."""
    ledger = study.ledger
    theirs = (ledger.versions(KeptManifest, person) for person in ledger.slots(KeptManifest))
    return {id for manifests in theirs for id in _superseded(ledger, manifests)}


def _superseded(ledger: Ledger, manifests: Sequence[Record[KeptManifest]]) -> set[str]:
    if len(manifests) < 2:
        return set()
    signed = {record.id: signed_in(record) for record in manifests}
    proves = {id: vouched_for(ledger, each.records) for id, each in signed.items()}
    kept: list[str] = []
    for id in sorted(signed, key=lambda id: (-len(proves[id]), id)):
        if not any(signed[k].device == signed[id].device and proves[id] <= proves[k] for k in kept):
            kept.append(id)
    return signed.keys() - kept
