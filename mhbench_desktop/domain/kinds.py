"""Every kind of record."""

from mhbench_desktop.domain import (
    check_records,
    panel_records,
    setup_records,
    task_records,
    trust_records,
)
from mhbench_desktop.domain.records import KINDS

__all__ = [
    "KINDS", "check_records", "panel_records", "setup_records", "task_records", "trust_records",
]  # fmt: skip
