"""Codes and fingerprints, in a form that survives being read aloud."""

import hashlib
import unicodedata
from functools import lru_cache

from mhbench_desktop.bundles.keys import derive
from mhbench_desktop.bundles.refusals import MistypedCode

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LOOKALIKES = str.maketrans("OIL", "011")
_SECRET_LENGTH = 20  # 100 bits
_CHECK_LENGTH = 4


@lru_cache(maxsize=1024)
def code_for(study_secret: str, person: str, issue: int) -> str:
    return _with_check(_spell(derive(study_secret, f"code {person} {issue}"), _SECRET_LENGTH))


def read_code(typed: str) -> str:
    """The standard form of a code typed in any case, with any spaces, dashes or digits."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    characters = "".join(str(unicodedata.digit(c, c)) for c in plain if c.isalnum())
    code = _with_check(characters[:_SECRET_LENGTH])
    if code != _grouped(characters):
        raise MistypedCode
    return code


def is_code(text: str) -> bool:
    try:
        read_code(text)
    except MistypedCode:
        return False
    return True


def fingerprint(device: str) -> str:
    return _grouped(_spell(hashlib.sha256(device.encode()).digest(), 16))


def _with_check(secret: str) -> str:
    return _grouped(secret + _spell(hashlib.sha256(secret.encode()).digest(), _CHECK_LENGTH))


def _spell(data: bytes, length: int) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in data[:length])


def _grouped(characters: str) -> str:
    return "-".join(characters[start : start + 4] for start in range(0, len(characters), 4))
