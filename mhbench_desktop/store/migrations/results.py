"""The schema of responses and graders' verdicts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils


def create_results(db: "sqlite_utils.Database") -> None:
    db.create_table(
        "graders",
        {"number": int, "name": str, "prompt": str, "effort": str},
        pk="number",
        not_null={"name", "prompt", "effort"},
    ).create_index(["name", "prompt", "effort"], unique=True)

    described = {"model": str, "conversation": str, "sample": int, "id": str, "length": int}
    responses = db.create_table(
        "responses", {"number": int, **described, "text": str}, pk="number", not_null=set(described)
    )
    responses.create_index(["id"], unique=True)
    responses.create_index(["model", "conversation", "sample"], unique=True)

    question = {"grader": int, "response": int, "criterion": str}
    verdicts = db.create_table(
        "verdicts",
        {**question, "met": int, "explanation": str},
        pk=tuple(question),
        not_null={*question, "met", "explanation"},
    )
    db.create_table(
        "grading_failures",
        {**question, "reason": str, "raw": str},
        pk=tuple(question),
        not_null={*question, "reason", "raw"},
    )

    # Scoring reads these two alone, and so never pages through the long texts.
    responses.create_index(list(described), "responses_without_text")
    verdicts.create_index([*question, "met"], "verdicts_without_text")


STEPS: list[Callable[["sqlite_utils.Database"], None]] = [create_results]
