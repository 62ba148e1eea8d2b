import gzip
import json
import tracemalloc

import pyrage
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mhbench_desktop.bundles import envelope, refusals
from mhbench_desktop.bundles.codes import code_for, read_code
from mhbench_desktop.bundles.envelope import COORDINATORS, sign
from mhbench_desktop.bundles.keys import keys_of, new_secret
from mhbench_desktop.bundles.opening import open_bundle
from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.core.records import Record, make_record, record_id
from mhbench_desktop.domain.core.task_records import Answer, Recall
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.exchange.merge import merge
from mhbench_desktop.workflows.exchange.send import contents, seal_for
from mhbench_desktop.workflows.setup.people import code_of
from tests.simulator import A, B, criterion

CODE = code_for("a secret", "a person", 1)


def refusal(study, data, workspace=None):
    """Why these bytes are refused. Checks that nothing changes."""
    workspace = workspace or study.workspace
    path, before = study.folder / "tried.mhbundle", workspace.path.read_bytes()
    path.write_bytes(data)
    (outcome,) = merge(workspace, [path])
    assert outcome.outcome == "refused"
    assert workspace.path.read_bytes() == before
    return outcome.problem


def resealed(study, laptop, signers=None, packed=None, **changes):
    """A reviewer's bundle as an altered app would write it."""
    me, original = laptop.workspace.identity, laptop.send().read_bytes()
    bundle = open_bundle(original, keyring(study.workspace))
    signers = signers or [keys_of(me.code), keys_of(me.device_secret)]
    packed = packed or gzip.compress(b"".join(record.data + b"\n" for record in bundle.records))
    plain = sign(bundle.manifest.model_copy(update=changes), signers).encode() + b"\n" + packed
    return pyrage.encrypt(plain, [pyrage.x25519.Recipient.from_str(me.reply_to)])


def test_a_code_is_read_in_any_case_spacing_and_digits():
    arabic_digits = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
    assert read_code(f" {CODE.lower().replace('-', ' ')}\n") == CODE
    assert read_code(CODE.replace("-", "–").replace("0", "O").replace("1", "l")) == CODE
    assert read_code(CODE.translate(arabic_digits)) == CODE


def test_every_single_typing_mistake_is_noticed():
    typos = [CODE[:n] + new + CODE[n + 1 :] for n in range(len(CODE)) for new in ("", "X", "7")]
    for typo in {t for t in typos if t.replace("-", "") != CODE.replace("-", "")} | {""}:
        with pytest.raises(refusals.MistypedCode):
            read_code(typo)


def test_someone_elses_code_is_told_from_a_typo_and_creates_nothing(study):
    laptop, bundle = study.new_laptop(A), study.coordinator.bundle_for(A)

    (wrong,) = laptop.merge(bundle, code=code_of(study.workspace, study.id_of(B)))
    (typo,) = laptop.merge(bundle, code=code_of(study.workspace, study.id_of(A))[:-1])

    assert isinstance(wrong.problem, refusals.WrongCode)
    assert isinstance(typo.problem, refusals.MistypedCode)
    assert not laptop.home.folder.exists()


def test_a_bundle_for_someone_else_or_from_another_study_is_refused(simulate, study):
    for_b = study.coordinator.bundle_for(B).read_bytes()
    foreign = simulate().laptop(A).write().send().read_bytes()

    assert isinstance(refusal(study, for_b, study.laptop(A).workspace), refusals.ForSomeoneElse)
    assert isinstance(refusal(study, foreign), refusals.ForSomeoneElse)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(place=st.floats(0, 1, exclude_max=True), bit=st.integers(0, 7), cut=st.booleans())
def test_a_bundle_cut_or_altered_anywhere_is_refused(study, place, bit, cut):
    if not study.post:
        study.laptop(A).write().send()
    data = bytearray(study.post[0].read_bytes())
    at = int(place * len(data))
    data[at] ^= 1 << bit

    assert isinstance(refusal(study, bytes(data[:at] if cut else data)), refusals.Refusal)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(plain=st.binary() | st.text().map(lambda text: json.dumps({"payload": text}).encode()))
def test_anything_at_all_inside_the_encryption_is_refused(study, plain):
    recipient = pyrage.x25519.Recipient.from_str(study.workspace.identity.reply_to)

    assert isinstance(refusal(study, pyrage.encrypt(plain, [recipient])), refusals.Damaged)


def test_a_bad_bundle_does_not_stop_the_rest(study):
    cut = study.laptop(A).write().send()
    cut.write_bytes(cut.read_bytes()[:-20])
    study.laptop(B).write().send()

    first, second = study.merge_all()

    assert "cut short" in first.reason
    assert (second.outcome, second.reason) == ("merged", "From Clinician B: 2 new answers.")


def test_a_bundle_in_anothers_name_is_refused(study):
    laptop = study.laptop(A).write()
    assert isinstance(
        refusal(study, resealed(study, laptop, sender=study.id_of(B))), refusals.Forged
    )


def test_a_bundle_needs_the_named_devices_signature(study):
    laptop = study.laptop(A).write()
    signers = [keys_of(laptop.workspace.identity.code), keys_of(new_secret())]

    assert isinstance(refusal(study, resealed(study, laptop, signers)), refusals.Forged)


def test_records_that_the_manifest_does_not_list_are_refused(study):
    laptop = study.laptop(A).write()
    lines = b"".join(record.data + b"\n" for record in contents(laptop.workspace, COORDINATORS))
    altered = gzip.compress(lines.replace(b'"points":5', b'"points":9'))

    assert isinstance(refusal(study, resealed(study, laptop, packed=altered)), refusals.Damaged)


@pytest.mark.parametrize(("size", "reason"), [(100, refusals.Damaged), (2**27, refusals.TooLarge)])
def test_a_small_bundle_that_unpacks_to_a_huge_one_is_refused_in_little_memory(study, size, reason):
    bomb = resealed(study, study.laptop(A), packed=gzip.compress(bytes(2**20)) * 2000, size=size)

    tracemalloc.start()
    problem = refusal(study, bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert isinstance(problem, reason)
    assert peak < 20 * 2**20


def test_a_reviewer_can_add_neither_answers_to_anothers_task_nor_other_records(study):
    workspace = study.laptop(A).workspace
    me, theirs = workspace.identity, study.now.tasks_of(study.id_of(B))[0]
    answer = {"device": me.device, "task": theirs.id, "at": clock.now()}
    work = Work(criteria=[criterion("Mine")])

    for body in (
        Answer(author=me.person, work=work, **answer),
        Answer(author=theirs.person, work=work, **answer),
        Recall(task=theirs.id),
    ):
        data = seal_for(workspace, COORDINATORS, [make_record(me.study, body)])
        assert "someone else's task" in str(refusal(study, data))


@pytest.mark.parametrize("change", [{"kind": "sketch"}, {"mood": "calm"}])
def test_an_unknown_kind_or_field_asks_for_an_update(study, change):
    workspace = study.laptop(A).write().workspace
    data = json.dumps(json.loads(contents(workspace, COORDINATORS)[0].data) | change).encode()

    bundle = seal_for(workspace, COORDINATORS, [Record(record_id(data), "", "", data)])

    assert "update the app" in str(refusal(study, bundle))


def test_a_newer_format_asks_for_an_update(study, monkeypatch):
    laptop = study.laptop(A)
    with monkeypatch.context() as newer:
        newer.setattr(envelope, "_PAYLOAD_TYPES", ["application/vnd.mhbench.manifest.v4+json"])
        bundle = laptop.send().read_bytes()

    assert "update the app" in str(refusal(study, bundle))
