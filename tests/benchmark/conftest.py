from tests.benchmark.fixtures import gate, no_real_keys, server  # noqa: F401
