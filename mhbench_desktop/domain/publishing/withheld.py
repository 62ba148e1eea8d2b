"""The conversations whose text an export or a report leaves out. Their numbers stay in."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.publishing.releases import kept_secret
from mhbench_desktop.domain.setup.curated import kept_apart
from mhbench_desktop.domain.setup.holds import may_be_real

Withheld = Mapping[str, str]
"""By conversation, why."""


def withheld(study: Study, held_out: bool, *, apart: bool = False) -> Withheld:
    """`held_out` and `apart` say whether those were asked for."""
    reasons = {
        "kept apart": () if apart else kept_apart(study),
        "held out by a release": () if held_out else kept_secret(study),
        "retired": [id for id in study.conversations if study.labelling(id).retired],
        "flagged as a real person": [id for id in study.conversations if may_be_real(study, id)],
    }
    return {id: why for why, ids in reasons.items() for id in ids}


def what_is_withheld(left_out: Withheld) -> str:
    parts = (f"{n:,} {why}" for why, n in sorted(Counter(left_out.values()).items()))
    return f"Conversations whose text is left out: {', '.join(parts)}." if left_out else ""


def quotable(table: Table, left_out: Withheld) -> Table:
    """Return a table that quotes conversations without the rows of these, and with a note."""
    if "conversation" not in table.keys:
        return table
    at = table.keys.index("conversation")
    gone = {id: left_out[id] for row in table.rows if (id := str(row[at])) in left_out}
    rows = [row for row in table.rows if row[at] not in gone]
    return replace(table, rows=rows, note=f"{table.note} {what_is_withheld(gone)}".strip())
