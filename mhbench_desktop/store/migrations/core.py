"""The schema of records, and of what never leaves this laptop."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils


def create_records(db: "sqlite_utils.Database") -> None:
    columns = {"id": str, "kind": str, "slot": str, "data": bytes}
    db.create_table(
        "records", {"number": int, **columns, "erasure": str}, pk="number", not_null=set(columns)
    ).create_index(["id"], unique=True)
    db.create_table("local", {"key": str, "value": str}, pk="key", not_null={"value"})
    db.create_table("drafts", {"task": str, "draft": str}, pk="task", not_null={"draft"})
    db.create_table("deliveries", {"record": str, "state": str}, pk="record", not_null={"state"})
    db.create_table("held", {"id": str, "data": bytes}, pk="id", not_null={"data"})
    db.create_table(
        "activity",
        {"device": str, "day": str, "seconds": float},
        pk=("device", "day"),
        not_null={"seconds"},
    )


STEPS: list[Callable[["sqlite_utils.Database"], None]] = [create_records]
