"""Follows docs/bundles.md with `age`, `openssl` and the standard library, and none of the app."""

import base64
import gzip
import hashlib
import hmac
import json
import shutil
import subprocess

import pytest

from tests.simulator import A

pytestmark = pytest.mark.skipif(
    not (shutil.which("age") and shutil.which("openssl")), reason="needs age and openssl"
)

BECH32 = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"
CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
PRIVATE_DER = bytes.fromhex("302e020100300506032b657004220420")
PUBLIC_DER = bytes.fromhex("302a300506032b6570032100")


def tool(*words, given=b""):
    return subprocess.run(words, input=given, capture_output=True, check=True).stdout


def derive(secret, purpose):
    extracted = hmac.digest(bytes(32), secret.encode(), "sha256")
    return hmac.digest(extracted, f"mhbench v1 {purpose}\x01".encode(), "sha256")


def public_key(secret):
    private = PRIVATE_DER + derive(secret, "signing")
    public = tool("openssl", "pkey", "-inform", "DER", "-pubout", "-outform", "DER", given=private)
    return public[-32:].hex()


def age_identity(secret):
    prefix, number = "age-secret-key-", int.from_bytes(derive(secret, "encryption")) << 4
    data = [number >> shift & 31 for shift in range(255, -1, -5)]
    check = 1
    for value in [
        *(ord(c) >> 5 for c in prefix),
        0,
        *(ord(c) & 31 for c in prefix),
        *data,
        *[0] * 6,
    ]:
        top, check = check >> 25, (check & 0x1FFFFFF) << 5 ^ value
        for bit, term in enumerate((0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD, 0x2A1462B3)):
            check ^= term * (top >> bit & 1)
    data += [(check ^ 1) >> shift & 31 for shift in range(25, -1, -5)]
    return f"{prefix}1{''.join(BECH32[value] for value in data)}".upper()


def code_of(study_secret, person, issue):
    def spell(data):
        return "".join(CROCKFORD[byte % 32] for byte in data)

    code = spell(derive(study_secret, f"code {person} {issue}")[:20])
    code += spell(hashlib.sha256(code.encode()).digest()[:4])
    return "-".join(code[n : n + 4] for n in range(0, 24, 4))


def open_bundle(path, secret, scratch):
    plain = tool("age", "--decrypt", "--identity", "-", path, given=age_identity(secret).encode())
    line, _, packed = plain.partition(b"\n")
    envelope = json.loads(line)
    kind, payload = envelope["payloadType"].encode(), base64.b64decode(envelope["payload"])
    assert kind == b"application/vnd.mhbench.manifest.v3+json"
    key, signature, signed = (scratch / name for name in ("key", "signature", "signed"))
    signed.write_bytes(b"DSSEv1 %d %b %d %b" % (len(kind), kind, len(payload), payload))
    for each in envelope["signatures"]:
        key.write_bytes(PUBLIC_DER + bytes.fromhex(each["keyid"]))
        signature.write_bytes(base64.b64decode(each["sig"]))
        verify = ["pkeyutl", "-verify", "-rawin", "-pubin", "-keyform", "DER"]
        tool("openssl", *verify, "-inkey", key, "-sigfile", signature, "-in", signed)
    manifest, unpacked = json.loads(payload), gzip.decompress(packed)
    lines = unpacked.split(b"\n")[:-1]
    assert len(unpacked) == manifest["size"]
    assert [hashlib.sha256(line).hexdigest() for line in lines] == manifest["records"]
    return manifest, {each["keyid"] for each in envelope["signatures"]}, [*map(json.loads, lines)]


def test_bundles_of_both_directions_open_without_the_app(study, mhbench, tmp_path):
    home = study.coordinator.home.folder
    codes = {each["name"]: each["code"] for each in mhbench(home, "people")["people"]}
    mhbench(home, "recovery", tmp_path / "recovery.mhbundle")
    secret = open_bundle(tmp_path / "recovery.mhbundle", codes["Coordinator"], tmp_path)[0][
        "study_secret"
    ]

    manifest, signers, records = open_bundle(study.coordinator.bundle_for(A), codes[A], tmp_path)
    assert signers == {public_key(secret), public_key(codes[A])}
    assert manifest["study"] == hashlib.sha256(bytes.fromhex(public_key(secret))).hexdigest()[:32]
    assert [record["name"] for record in records if record["kind"] == "person"] == [A]

    manifest, signers, records = open_bundle(study.laptop(A).write().send(), secret, tmp_path)
    code = code_of(secret, manifest["sender"], manifest["issue"])
    assert (code, signers) == (codes[A], {public_key(code), manifest["device"]})
    assert [record["work"]["criteria"][0]["points"] for record in records] == [5, 5]
