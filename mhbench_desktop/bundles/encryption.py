"""Files that only a study's coordinators can read, in the age format."""

from collections.abc import Iterable

import pyrage

from mhbench_desktop.bundles.keys import keys_of
from mhbench_desktop.bundles.refusals import Damaged, ForSomeoneElse

AGE_SUFFIX = ".age"
AGE_HEADER = b"age-encryption.org/v1"


def encrypt(data: bytes, *recipients: str) -> bytes:
    sealed: bytes = pyrage.encrypt(data, list(map(pyrage.x25519.Recipient.from_str, recipients)))
    return sealed


def decrypt(data: bytes, secrets: Iterable[str]) -> bytes:
    try:
        plain: bytes = pyrage.decrypt(data, [keys_of(secret).identity for secret in secrets])
    except (pyrage.DecryptError, OSError) as error:
        raise (ForSomeoneElse if "No matching keys" in str(error) else Damaged) from error
    return plain
