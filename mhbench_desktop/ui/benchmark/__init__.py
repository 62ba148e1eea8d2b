"""The coordinator's screens for running the benchmark and reading its results."""
