from itertools import count

import pytest

from tests.benchmark.bench import LINES, Bench, only_asks
from tests.benchmark.fixtures import gate, no_real_keys, server  # noqa: F401


@pytest.fixture
def new_bench(tmp_path, mhbench, server):  # noqa: F811
    numbers = count()
    return lambda lines=LINES: Bench(tmp_path / f"laptop {next(numbers)}", mhbench, server, lines)


@pytest.fixture
def bench(new_bench):
    made = new_bench()
    made.server.answer = only_asks
    return made
