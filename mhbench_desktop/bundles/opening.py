"""The bytes of a bundle in; its verified records, or a refusal, out."""

import gzip
import io
import zlib
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from mhbench_desktop.bundles.encryption import AGE_HEADER, decrypt
from mhbench_desktop.bundles.envelope import Manifest, check_reviewer, verify
from mhbench_desktop.bundles.keys import keys_of, study_id
from mhbench_desktop.bundles.refusals import (
    Damaged,
    Forged,
    ForSomeoneElse,
    NewerFormat,
    NotABundle,
    TooLarge,
)
from mhbench_desktop.domain.core.records import Record, UnknownKind, read_record, record_id
from mhbench_desktop.domain.core.task_records import Recall

MAX_BUNDLE_BYTES = 500 * 2**20
MAX_UNPACKED_BYTES = {"to_person": 1000 * 2**20, "to_coordinators": 50 * 2**20}


@dataclass(frozen=True)
class Keyring:
    codes: Sequence[str]
    study: str | None = None
    """None until a first bundle has pinned it."""
    study_secret: str | None = None


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    envelope: str
    records: list[Record[Any]]


def open_bundle(data: bytes, keyring: Keyring, known: Container[str] = ()) -> Bundle:
    """Decrypt and verify a bundle. Records whose ids are `known` are checked and left out."""
    envelope, _, packed = _decrypt(data, keyring).partition(b"\n")
    manifest, signers = verify(envelope)
    _check_signers(manifest, signers, keyring)
    lines = _unpack(packed, manifest)
    records = [_read(line, manifest) for id, line in lines.items() if id not in known]
    return Bundle(manifest, envelope.decode(), list(_unwrapped(records, manifest)))


def _unwrapped(records: Iterable[Record[Any]], manifest: Manifest) -> Iterator[Record[Any]]:
    """Format 1 carried the records of later kinds as recalls, with their JSON for a task."""
    for record in records:
        is_wrapped = record.kind == Recall.kind and record.slot.startswith("{")
        yield _read(record.slot.encode(), manifest) if is_wrapped else record


def _decrypt(data: bytes, keyring: Keyring) -> bytes:
    if not data.startswith(AGE_HEADER):
        raise Damaged if AGE_HEADER.startswith(data) else NotABundle
    return decrypt(data, filter(None, (keyring.study_secret, *keyring.codes)))


def _check_signers(manifest: Manifest, signers: set[str], keyring: Keyring) -> None:
    if keyring.study not in (None, manifest.study):
        raise ForSomeoneElse
    if manifest.direction == "to_coordinators":
        if keyring.study_secret is None:
            raise ForSomeoneElse
        check_reviewer(manifest, signers, keyring.study_secret)
        return
    # The person key vouches for the study key: only the study's coordinators can derive it.
    others = signers - {keys_of(code).public for code in keyring.codes}
    if [study_id(key) for key in others] != [manifest.study] or len(signers) != 2:
        raise Forged


def _unpack(packed: bytes, manifest: Manifest) -> dict[str, bytes]:
    if manifest.size > MAX_UNPACKED_BYTES[manifest.direction]:
        raise TooLarge
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(manifest.size + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Damaged from error
    if len(unpacked) != manifest.size or unpacked.count(b"\n") != len(manifest.records):
        raise Damaged
    *lines, rest = unpacked.split(b"\n")
    if rest or tuple(map(record_id, lines)) != manifest.records:
        raise Damaged
    return dict(zip(manifest.records, lines, strict=True))


def _read(line: bytes, manifest: Manifest) -> Record[Any]:
    try:
        record = read_record(line)
    except UnknownKind as error:
        raise NewerFormat from error
    except ValidationError as error:
        has_new_field = any(each["type"] == "extra_forbidden" for each in error.errors())
        raise (NewerFormat if has_new_field else Damaged) from error
    except ValueError as error:
        raise Damaged from error
    if record.content.study != manifest.study:
        raise ForSomeoneElse
    return record
