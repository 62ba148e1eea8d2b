"""Every kind of record. Whatever reads records imports this, so that it knows them all."""

from mhbench_desktop.domain import (
    check_records,
    panel_records,
    setup_records,
    task_records,
    trust_records,
)

__all__ = ["check_records", "panel_records", "setup_records", "task_records", "trust_records"]
