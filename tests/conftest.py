import gc
import json
import os
import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import settings

from mhbench_desktop.bundles import keys
from mhbench_desktop.cli.main import main
from tests.simulator import SimulatedStudy

pytest_plugins = [
    "tests.earlier_releases",
    "tests.evaluation.benches",
    "tests.keyrings",
    "tests.mail.servers",
    "tests.stand_ins",
    "tests.studies",
    "tests.tiny_model",
    "tests.ui.driver",
    "tests.ui.sitting",
    "tests.ui.starting",
    "tests.ui.visiting",
]

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As in the app: walking all the imported modules at each collection only costs time."""
    gc.freeze()
    gc.set_threshold(20_000)


def _seed_secrets(seed):
    """Ids, and so the order of people and the make-up of panels, come from the study secret."""
    chance = random.Random(f"{seed} {os.environ.get('MHBENCH_TEST_SEED', '')}")
    keys.secrets = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    if fixturedef.scope != "function":
        _seed_secrets(fixturedef.argname)


@pytest.fixture(autouse=True)
def _seeded_secrets(request):
    _seed_secrets(request.node.nodeid)


@pytest.fixture(autouse=True)
def _no_real_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("MHBENCH_HOME", str(tmp_path_factory.getbasetemp() / "unused-home"))


@pytest.fixture
def real_data():
    """Files written by others, which may not be republished and so live beside the checkout."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data files are not beside this checkout")
    return folder


@pytest.fixture
def simulate(tmp_path):
    """Starts a `SimulatedStudy`, assigned and not yet sent."""
    studies = []

    def start(*args, **options):
        studies.append(SimulatedStudy(tmp_path / f"study {len(studies)}", *args, **options))
        return studies[-1]

    yield start
    for study in studies:
        study.close()


@pytest.fixture
def study(simulate):
    """Two conversations, c1 and c2, and Clinicians A, B and C."""
    return simulate()


@pytest.fixture
def mhbench():
    """Runs a command with --json in a data folder, checks its exit status, returns the object."""

    def run(home, *arguments, status=0):
        words = ["--home", home, *arguments, "--json"]
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        assert "Something unexpected" not in result.output, result.output
        return json.loads(result.stdout)

    return run
