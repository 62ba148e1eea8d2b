import gzip
import json
from contextlib import contextmanager

import pytest

from mhbench_desktop.bundles import sealing
from mhbench_desktop.bundles.opening import open_bundle
from mhbench_desktop.domain.core.records import Record, is_help, record_id
from mhbench_desktop.domain.exchange.apps import on_old_apps
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.exchange.send import contents, seal_for
from tests.simulator import A, B, C, Laptop


@pytest.fixture
def as_first_release(monkeypatch):
    """Whatever is sent meanwhile has a gzip header that names no app."""

    @contextmanager
    def sending():
        with monkeypatch.context() as old:
            old.setattr(sealing, "pack", gzip.compress)
            yield

    return sending


def opened(path, reader):
    """Its format, and the kinds of its helps."""
    bundle = open_bundle(path.read_bytes(), keyring(reader.workspace))
    format = json.loads(bundle.envelope)["payloadType"].removesuffix("+json")[-1]
    return int(format), {each.kind for each in bundle.records if is_help(each)}


def sent_to(study, name):
    return opened(study.coordinator.bundle_for(name), study.laptop(name))


def test_a_laptop_gets_the_first_format_until_it_is_heard_to_read_the_second(
    study, as_first_release
):
    assert sent_to(study, A) == (1, set())
    with as_first_release():
        study.everyone(Laptop.write, [A])
    study.everyone(Laptop.write, [B, C])

    assert (sent_to(study, A), sent_to(study, B)) == ((1, set()), (2, {"ballot_hints"}))
    assert [each.name for each in on_old_apps(study.now)] == [A]

    study.everyone(lambda laptop: None, [A])
    assert (sent_to(study, A), on_old_apps(study.now)) == ((2, {"ballot_hints"}), [])


def test_a_reviewer_always_writes_what_an_old_coordinator_reads(study):
    laptop = study.everyone(Laptop.write).laptop(A).fetch().vote()

    assert opened(laptop.send(), study.coordinator) == (1, set())


def test_a_help_of_an_unknown_kind_is_kept_and_passed_over(study, tmp_path):
    laptop = study.everyone(Laptop.write).laptop(A)
    heading = {"study": study.workspace.identity.study, "kind": "later_aid", "replaces": []}
    data = json.dumps(heading | {"help": True, "anything": 1}).encode()
    records = [*contents(study.workspace, laptop.id), Record(record_id(data), "", "", data)]
    (path := tmp_path / "later.mhbundle").write_bytes(seal_for(study.workspace, laptop.id, records))

    assert laptop.merge(path)[0].outcome == "merged"

    assert laptop.workspace.study.ledger[record_id(data)].data == data
    assert len(laptop.tasks("vote")) == 2
