"""The coordinator's screens for running a study."""
