"""The conversations of any file, as examples."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from unicodedata import normalize

from mhbench_desktop.domain.basics.conversations import Example, ExampleCriterion
from mhbench_desktop.domain.basics.errors import BadInput, Place
from mhbench_desktop.domain.basics.labels import SHEET_LABELS
from mhbench_desktop.domain.basics.tables import Cell, Column, Table
from mhbench_desktop.domain.basics.values import content_id
from mhbench_desktop.formats.benchmark_lines import (
    parse_example,
    unknown_labels,
)
from mhbench_desktop.formats.drafts import drafts_at
from mhbench_desktop.formats.fields import inside, is_blank, quote, squash
from mhbench_desktop.formats.reading import Findings, Reading
from mhbench_desktop.formats.spreadsheets import write_tables
from mhbench_desktop.formats.tabular import Draft
from mhbench_desktop.formats.turns import as_messages


@dataclass(frozen=True)
class Examples:
    examples: list[Example]
    encoding: str | None
    rubrics: dict[str, tuple[ExampleCriterion, ...]] = field(default_factory=dict)
    """By id, for conversations that are not in the file."""
    findings: Findings = field(default_factory=Findings, compare=False)


def read_examples(
    path: Path, encoding: str | None = None, reading: Reading | None = None
) -> Examples:
    reading = reading or Reading()
    reading, findings = replace(reading, encoding=encoding or reading.encoding), Findings()
    found: dict[str, tuple[Place, Example]] = {}
    rubrics: dict[str, tuple[ExampleCriterion, ...]] = {}
    for draft in drafts_at(path, reading, findings):
        if draft.said is None and not draft.is_exact:
            alone = parse_example(
                draft.fields | {"messages": [{"role": "user", "content": "."}]}, draft.place
            )
            rubrics[alone.id] = (*rubrics.get(alone.id, ()), *alone.rubric)
        elif example := _example(draft, reading, findings):
            _keep(found, example, draft, findings)
    _check_columns(path, reading, findings)
    if not (found or rubrics):
        why = "".join(f" {reason}: {len(at):,}." for reason, at in findings.skipped.items())
        raise BadInput(Place(str(path)), f"The file holds no conversations.{why}")
    examples = [
        each.model_copy(update={"rubric": each.rubric + rubrics.pop(id)}) if id in rubrics else each
        for id, (_, each) in found.items()
    ]
    return Examples(examples, findings.encoding, rubrics, findings)


def _example(draft: Draft, reading: Reading, findings: Findings) -> Example | None:
    place, fields = draft.place, dict(draft.fields)
    if draft.is_exact:
        return parse_example(fields, place)
    messages = as_messages(draft.said or (), place, reading, findings)
    asked = messages[:-1] if messages and messages[-1]["role"] == "assistant" else messages
    if not asked or asked[-1]["role"] != "user":
        findings.skip("The person who seeks help says nothing", place)
        return None
    for key in [key for key in fields if squash(key) in ("conversation", "messages", "prompt")]:
        fields[f"{key} as given"] = fields.pop(key)
    for key in unknown_labels(fields):
        findings.note(
            f"The {key} {quote(fields[key])} is not understood, and is left unknown", place
        )
        fields[f"{key} as given"] = fields.pop(key)
    if is_blank(fields.get("id")):
        parts = (normalize("NFKC", part) for turn in asked for part in turn.values())
        fields["id"] = content_id(*parts)[:12]
    return parse_example(fields | {"messages": messages}, place)


def _keep(
    found: dict[str, tuple[Place, Example]], example: Example, draft: Draft, findings: Findings
) -> None:
    if example.id not in found:
        found[example.id] = draft.place, example
        return
    first_place, first = found[example.id]
    if first == example:
        findings.skip("The same as an earlier one", draft.place)
    elif not draft.is_exact and (first.messages, first.rubric) == (
        example.messages,
        example.rubric,
    ):
        findings.skip("The same conversation as an earlier one, with other details", draft.place)
    else:
        raise BadInput(
            inside(draft.place, "prompt_id" if "prompt_id" in draft.fields else "id"),
            f"The id {quote(example.id)} is also on line {first_place.line}, with different "
            "content. Remove one of the two, or give it an id of its own.",
        )


def _check_columns(path: Path, reading: Reading, findings: Findings) -> None:
    for heading in filter(None, reading.columns.values()):
        if squash(heading) not in map(squash, findings.headings):
            raise BadInput(Place(str(path)), f"There is no column {quote(heading)}.")


def write_conversation_template(path: Path) -> None:
    keys = ["id", "speaker", "text", *(label.field for label in SHEET_LABELS)]
    examples, blank = [label.example for label in SHEET_LABELS], [None] * len(SHEET_LABELS)
    rows: list[list[Cell]] = [
        ["example", "client", "I keep waking at four.", *examples],
        ["example", "therapist", "How long has that gone on?", *blank],
        ["example", "client", "About a month. What can I do?", *blank],
    ]
    tables = [Table("Conversations", [Column(key, key) for key in keys], rows)]
    if path.suffix.lower() == ".xlsx":
        columns: list[Column[object]] = [
            Column(k, k) for k in ("id", "criterion", "points", "axis")
        ]
        tables.append(Table("Rubrics (optional)", columns, []))
    write_tables(path, tables)
