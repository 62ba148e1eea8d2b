"""The tray of conversations being made, and a model's suggested matches. Neither is sent."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def create_tray_and_suggestions(db: Database) -> None:
    db.create_table("tray", {"id": str, "item": str}, pk="id", not_null={"item"})
    db.create_table(
        "match_suggestions",
        {"criterion": str, "suggestion": str},
        pk="criterion",
        not_null={"suggestion"},
    )


STEPS: list[Callable[[Database], None]] = [create_tray_and_suggestions]
