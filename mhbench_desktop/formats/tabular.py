"""Rows into conversations: a row for each turn, question, transcript or criterion."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from mhbench_desktop.domain.basics.errors import BadInput, Place
from mhbench_desktop.domain.basics.labels import LABELS
from mhbench_desktop.formats.benchmark_lines import RubricItem
from mhbench_desktop.formats.columns import Cells, columns_of, no_turns_found
from mhbench_desktop.formats.fields import inside, parse, whole_number
from mhbench_desktop.formats.reading import Ambiguous, Findings, Reading
from mhbench_desktop.formats.turns import Said, in_transcript

_PER_ROW = ("speaker", "text", "order", "question", "answer", "transcript")
_OF_A_CRITERION = {"criterion": "criterion_text", "points": "points", "axis": "behavior_axis"}
Rows = Sequence[tuple[Place, Cells]]


class Draft(NamedTuple):
    """A conversation as it was found. Without turns, it is a rubric for one that is elsewhere."""

    place: Place
    said: Sequence[Said] | None
    fields: dict[str, Any]
    is_exact: bool = False
    """Its fields are a benchmark's line, which is kept exactly as it is."""


def drafts_in(rows: Rows, place: Place, reading: Reading, found: Findings) -> Iterator[Draft]:
    headings = list(dict.fromkeys(heading for _, cells in rows for heading in cells))
    columns = columns_of(headings, [cells for _, cells in rows], place, reading)
    has_turns = any(role in columns for role in _PER_ROW)
    if has_turns or "criterion" not in columns:
        found.headings, found.columns = headings, columns
    if not has_turns and not {"criterion", "id"} <= columns.keys():
        raise no_turns_found(headings, place, found)
    for heading in (columns[role] for role in _PER_ROW if role in columns):
        if nested := next(
            (at for at, row in rows if isinstance(row.get(heading), list | dict)), None
        ):
            problem = "This is neither text nor a list of turns that each have a speaker and words."
            raise BadInput(inside(nested, heading), problem)
    for id, group in _grouped(rows, columns):
        fields = _shared(group, columns) | ({"id": id} if id else {})
        if "criterion" in columns:
            fields["rubric_items"] = list(_criteria(group, columns))
        said = _said(group, columns, reading, found) if has_turns else None
        yield Draft(group[0][0], said, fields)


def _text(cells: Cells, columns: Mapping[str, str], role: str) -> str:
    value = cells.get(columns.get(role, ""))
    return "" if value is None else str(value).strip()


def _grouped(rows: Rows, columns: Mapping[str, str]) -> Iterator[tuple[str, Rows]]:
    """Group rows by conversation. An empty id continues the row above, as in merged cells."""
    groups: dict[tuple[str, str], list[tuple[Place, Cells]]] = {}
    key, latest = ("", ""), dict[str, tuple[str, str]]()
    for place, cells in rows:
        id = _text(cells, columns, "id")
        opening = _text(cells, columns, "transcript") or _text(cells, columns, "question")
        if "speaker" in columns or ("order" in columns and "id" in columns):
            key = (id, "") if id else key
        elif opening or "criterion" not in columns:
            key = id, opening
        elif id:
            key = latest.get(id, (id, ""))
        latest[key[0]] = key
        groups.setdefault(key, []).append((place, cells))
    return ((id, group) for (id, _), group in groups.items())


def _said(group: Rows, columns: Mapping[str, str], reading: Reading, found: Findings) -> list[Said]:
    def cell(row: tuple[Place, Cells], role: str) -> str:
        return _text(row[1], columns, role)

    if "transcript" in columns:
        return in_transcript(cell(group[0], "transcript"), group[0][0], reading, found)
    places = [whole_number(cell(row, "order")) for row in group]
    if None not in places:
        if len(set(places)) < len(places) and "id" not in columns and "speaker" in columns:
            raise Ambiguous(
                group[0][0],
                "The turns' numbers start again, so a column must name each conversation.",
                "--column id=HEADING",
                found,
            )
        group = sorted(group, key=lambda row: whole_number(cell(row, "order")) or 0)
    if "speaker" in columns:
        named = [cell(row, "speaker") for row in group]
        speakers = accumulate(named, _latest)
        return [
            (who, cell(row, "text"))
            for who, row in zip(speakers, group, strict=True)
            if cell(row, "text")
        ]
    if "order" not in columns or "id" not in columns:
        for row in group[1:]:
            if cell(row, "answer") not in ("", cell(group[0], "answer")):
                found.skip("A further answer to the same question", row[0])
            elif "criterion" not in columns:
                found.skip("The same as an earlier one", row[0])
        group = group[:1]
    return [
        said
        for row in group
        for said in (("user", cell(row, "question")), ("assistant", cell(row, "answer")))
    ]


def _latest(last: str, own: str) -> str:
    return own or last


def _criteria(group: Rows, columns: Mapping[str, str]) -> Iterator[dict[str, Any]]:
    for place, cells in group:
        if _text(cells, columns, "criterion") or _text(cells, columns, "points"):
            item = {name: _text(cells, columns, role) for role, name in _OF_A_CRITERION.items()}
            # Checked here, where its own line is known.
            yield parse(RubricItem, item, place).model_dump(exclude_none=True)


def _shared(group: Rows, columns: Mapping[str, str]) -> dict[str, Any]:
    """Return the labels, and each other column whose value is the same in all the rows."""
    roles = {heading: role for role, heading in columns.items()}
    fields: dict[str, Any] = {}
    for heading in dict.fromkeys(heading for _, cells in group for heading in cells):
        role = roles.get(heading)
        values = [cells[heading] for _, cells in group if cells.get(heading) not in (None, "")]
        agree = all(each == values[0] for each in values)
        if role and role in LABELS and not LABELS[role].is_prose and not agree:
            problem = "The rows of this conversation differ in this label. Give it one."
            raise BadInput(inside(group[0][0], heading), problem)
        if values and (role in LABELS or (role is None and agree)):
            fields[role or heading] = values[0]
    return fields
