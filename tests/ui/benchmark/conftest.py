from tests.benchmark.conftest import bench, gate, new_bench, no_real_keys, server  # noqa: F401
