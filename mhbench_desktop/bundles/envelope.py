"""The manifest, and the DSSE envelope that signs it."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Literal

from pydantic import AwareDatetime, ConfigDict, NonNegativeInt, PositiveInt

from mhbench_desktop.bundles.codes import code_for
from mhbench_desktop.bundles.keys import Keys, is_signed, keys_of
from mhbench_desktop.bundles.refusals import Damaged, Forged, NewerFormat
from mhbench_desktop.domain.basics.values import Value

FORMAT_VERSION = 3
_PAYLOAD_TYPES = [
    f"application/vnd.mhbench.manifest.v{n}+json" for n in range(1, FORMAT_VERSION + 1)
]
"""Every one is read, and the last is written."""
COORDINATORS = "coordinators"

_ANY_VERSION = re.compile(r"application/vnd\.mhbench\.manifest\.v\d+\+json")


class Manifest(Value):
    study: str
    direction: Literal["to_person", "to_coordinators"]
    sender: str
    recipient: str
    issue: PositiveInt
    """Of the code whose person key signed."""
    written_at: AwareDatetime
    size: NonNegativeInt
    records: tuple[str, ...]
    device: str | None = None
    """To the coordinators: the laptop that signed."""
    reply_to: str | None = None
    """To a person: the study's age recipient."""
    study_secret: str | None = None
    """To a coordinator only."""
    app: str | None = None
    """The version that wrote it. Formats 1 and 2 have none."""


class Signature(Value):
    model_config = ConfigDict(extra="ignore")
    keyid: str
    sig: str


class Envelope(Value):
    """As DSSE requires, keys that it does not know are ignored."""

    model_config = ConfigDict(extra="ignore")
    payloadType: str
    payload: str
    signatures: tuple[Signature, ...]


def sign(manifest: Manifest, signers: Iterable[Keys]) -> str:
    payload = manifest.model_dump_json(exclude_none=True).encode()
    message = signed_bytes(payload, _PAYLOAD_TYPES[-1])
    signatures = tuple(
        Signature(keyid=keys.public, sig=b64encode(keys.sign(message)).decode()) for keys in signers
    )
    return Envelope(
        payloadType=_PAYLOAD_TYPES[-1],
        payload=b64encode(payload).decode(),
        signatures=signatures,
    ).model_dump_json()


def verify(line: str | bytes) -> tuple[Manifest, set[str]]:
    """Return the manifest and the public keys that signed it. The caller checks whose they are."""
    try:
        envelope = Envelope.model_validate_json(line)
        if envelope.payloadType not in _PAYLOAD_TYPES:
            raise NewerFormat if _ANY_VERSION.fullmatch(envelope.payloadType) else Damaged
        payload = b64decode(envelope.payload, validate=True)
        message = signed_bytes(payload, envelope.payloadType)
        if len(envelope.signatures) != 2 or not all(
            is_signed(each.keyid, b64decode(each.sig), message) for each in envelope.signatures
        ):
            raise Forged
        return Manifest.model_validate_json(payload), {each.keyid for each in envelope.signatures}
    except ValueError as error:
        raise Damaged from error


def check_reviewer(manifest: Manifest, signers: set[str], study_secret: str) -> None:
    """Raises unless the sender's person key and the named device key signed."""
    person = keys_of(code_for(study_secret, manifest.sender, manifest.issue))
    if manifest.direction != "to_coordinators" or signers != {person.public, manifest.device}:
        raise Forged


def signed_bytes(payload: bytes, type: str) -> bytes:
    """DSSE's pre-authentication encoding."""
    return b"DSSEv1 %d %b %d %b" % (len(type), type.encode(), len(payload), payload)
