"""Records in, the bytes of a bundle out."""

import gzip
from collections.abc import Sequence
from typing import Any

from mhbench_desktop import __version__
from mhbench_desktop.bundles.encryption import encrypt
from mhbench_desktop.bundles.envelope import Manifest, sign
from mhbench_desktop.bundles.keys import Keys
from mhbench_desktop.domain.core.records import Record

SUFFIX = ".mhbundle"
# Higher levels take three times as long and save a fifth.
_GZIP_LEVEL = 1


def seal(
    records: Sequence[Record[Any]],
    signers: Sequence[Keys],
    encrypt_to: str,
    /,
    **heading: Any,
) -> bytes:
    """Sign and encrypt a bundle. `heading` is what its manifest says of sender and recipient."""
    lines = b"".join(record.data + b"\n" for record in records)
    ids = tuple(record.id for record in records)
    manifest = Manifest(size=len(lines), records=ids, app=__version__, **heading)
    packed = gzip.compress(lines, _GZIP_LEVEL, mtime=0)
    return encrypt(sign(manifest, signers).encode() + b"\n" + packed, encrypt_to)
